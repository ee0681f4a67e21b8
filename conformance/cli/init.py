"""`init`: a starter and a workflow."""

import argparse
import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from conformance.cli.scaffold import Scaffold


def register(commands: Any) -> None:
    parser = commands.add_parser("init", help="write a starter test file and a GitHub workflow")
    kinds = parser.add_mutually_exclusive_group()
    kinds.add_argument("--framework", metavar="NAME", help="write the starter for this one, not the one installed")
    kinds.add_argument(
        "--binding", action="store_true", help="write a Binding, for a library that the kit does not know"
    )
    kinds.add_argument("--node", action="store_true", help="write a shim, for a client in JavaScript")
    kinds.add_argument("--gateway", action="store_true", help="write the starter for a gateway or a proxy")
    parser.set_defaults(run=_init)


def _chosen(options: argparse.Namespace) -> "Scaffold":
    from conformance.cli import scaffold

    if options.node:
        return scaffold.for_node()
    if options.binding:
        return scaffold.for_binding()
    if options.gateway:
        return scaffold.for_gateway()
    return scaffold.for_framework(options.framework)


def _init(options: argparse.Namespace) -> int:
    from conformance.cli.scaffold import BASELINE, kit_source, repository_root, workflow

    chosen, repository = _chosen(options), repository_root()
    source = kit_source(repository)
    _write(chosen.path, chosen.text, chosen.advice)
    for path, text in chosen.beside.items():
        _write(path, text, "")
    _write(
        repository / ".github" / "workflows" / "llm-conformance.yml",
        workflow(chosen, repository, source),
        "" if source else "Fill in its KIT line: CI cannot reach this copy of the kit.",
    )
    print(f'Plain `pytest` uses the baseline only if its settings name it: llm_baseline = "{BASELINE}".')
    check = f"llm-conformance check {shlex.join(chosen.check)}"
    print("\nOnce your client is in place, see that it returns a finished reply:\n")
    print(f"  {check} -k control/text:")
    print("\nThen accept today's faults as the baseline, and commit all these files:\n")
    print(f"  {check} --baseline {BASELINE} --update-baseline")
    return 0


def _write(path: Path, text: str, advice: str) -> None:
    from conformance.system.files import write_atomically

    if path.exists() or path.is_symlink():
        print(f"Kept {path}, which already exists.")
    else:
        write_atomically(path, text)
        print(f"Wrote {path}. {advice}".strip())
