"""`check`: pytest and the plugin, with a shorter way to say it."""

import argparse
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from conformance.model.errors import UsageError
from pytest_llm_conformance.options import RUN_OPTIONS, report_files


def register(commands: Any) -> None:
    parser = commands.add_parser("check", help="run the cases against adapters")
    parser.add_argument(
        "targets", nargs="*", metavar="TARGET", help="a Python file of adapters, or a built-in set such as reference"
    )
    parser.add_argument("-k", metavar="EXPR", help="run only the cases that match, as in pytest")
    parser.add_argument("-n", metavar="N", help="run in N processes, or `auto`; needs pytest-xdist")
    parser.add_argument("-v", "--verbose", action="store_true", help="name every case")
    for name, settings in RUN_OPTIONS.items():
        parser.add_argument(f"--{name}", **settings)
    parser.set_defaults(run=_check)


def _check(options: argparse.Namespace) -> int:
    from conformance.cli.launch import run_pytest

    if files := report_files(options, Path()):
        from conformance.report.saving import reserve

        # A bad target or option ends the run before the plugin can do this.
        reserve(files, inputs=map(Path, filter(None, [options.baseline, *options.targets])))
    if not (options.targets or options.program):
        raise UsageError("check needs a Python file of adapters, a built-in set such as reference, or --program.")
    if options.n and not find_spec("xdist"):
        raise UsageError("-n needs pytest-xdist. Run: pip install pytest-xdist")
    arguments = ["-v" if options.verbose else "-q", *([f"-k={options.k}"] if options.k else [])]
    for name in RUN_OPTIONS:
        value = getattr(options, name.replace("-", "_"))
        if value is True:
            arguments.append(f"--llm-{name}")
        elif isinstance(value, list):
            arguments += [f"--llm-{name}={each}" for each in value]
        elif value not in (None, False):
            arguments.append(f"--llm-{name}={value}")
    return run_pytest(options.targets, arguments, workers=options.n)
