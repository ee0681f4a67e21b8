"""`diff`: what broke and what was fixed between two runs."""

import argparse
from pathlib import Path
from typing import Any


def register(commands: Any) -> None:
    parser = commands.add_parser("diff", help="show what broke and what was fixed between two JSON reports")
    parser.add_argument("old", type=Path, metavar="OLD.json")
    parser.add_argument("new", type=Path, metavar="NEW.json")
    parser.add_argument("--allow-missing", action="store_true", help="accept that NEW lacks cases that OLD has")
    parser.set_defaults(run=_diff)


def _diff(options: argparse.Namespace) -> int:
    from conformance.report.comparison import compare
    from conformance.report.reading import read_report

    comparison = compare(read_report(options.old), read_report(options.new), allow_missing=options.allow_missing)
    print("\n".join(comparison.lines()).rstrip())
    return comparison.exit_status
