"""`init`: a starter test file and a workflow."""

import argparse
from pathlib import Path
from typing import Any


def register(commands: Any) -> None:
    parser = commands.add_parser("init", help="write a starter test file and a GitHub workflow")
    parser.add_argument("--framework", metavar="NAME", help="write the starter for this one, not the one installed")
    parser.set_defaults(run=_init)


def _init(options: argparse.Namespace) -> int:
    from conformance.cli import scaffold
    from conformance.system.files import write_atomically

    framework, starter = scaffold.choose_starter(options.framework)
    test = Path("tests" if Path("tests").is_dir() else "", "test_conformance.py")
    repository = scaffold.repository_root()
    workflow = repository / ".github" / "workflows" / "llm-conformance.yml"
    source = scaffold.kit_source(repository)
    texts = {
        test: scaffold.test_file(framework, starter),
        workflow: scaffold.workflow(starter, test, repository, source),
    }
    for path, text in texts.items():
        if path.exists() or path.is_symlink():
            print(f"Kept {path}, which already exists.")
            continue
        write_atomically(path, text)
        if path == test:
            print(f"Wrote {path}, for {framework.name}. Put your own client in its factory.")
        else:
            print(f"Wrote {path}." + ("" if source else " Fill in its KIT line: CI cannot reach this copy of the kit."))
    print(f'Plain `pytest` uses the baseline only if its settings name it: llm_baseline = "{scaffold.BASELINE}".')
    print("\nNext, accept today's faults as the baseline, and commit all three files:\n")
    print(f"  llm-conformance check {test.as_posix()} --baseline {scaffold.BASELINE} --update-baseline")
    return 0
