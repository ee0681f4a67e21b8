"""`check`: pytest and the plugin, with a shorter way to say it."""

import argparse
from typing import Any

from conformance.options import RUN_OPTIONS


def register(commands: Any) -> None:
    parser = commands.add_parser("check", help="run the cases against adapters")
    parser.add_argument(
        "targets", nargs="+", metavar="TARGET", help="a Python file of adapters, or a built-in set such as reference"
    )
    parser.add_argument("-k", metavar="EXPR", help="run only the cases that match, as in pytest")
    parser.add_argument("-v", "--verbose", action="store_true", help="name every case")
    for name, settings in RUN_OPTIONS.items():
        parser.add_argument(f"--{name}", **settings)
    parser.set_defaults(run=_check)


def _check(options: argparse.Namespace) -> int:
    from conformance.cli.launch import run_pytest

    arguments = ["-v" if options.verbose else "-q", *([f"-k={options.k}"] if options.k else [])]
    for name in RUN_OPTIONS:
        value = getattr(options, name.replace("-", "_"))
        values = value if isinstance(value, list) else [value] if value else []
        arguments += [f"--llm-{name}" if value is True else f"--llm-{name}={value}" for value in values]
    return run_pytest(options.targets, arguments)
