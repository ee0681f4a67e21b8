"""The commands that read saved reports: `diff` compares two, and `merge` joins several."""

import argparse
from pathlib import Path
from typing import Any

from pytest_llm_conformance.options import REPORT_OPTIONS, report_files


def register(commands: Any) -> None:
    parser = commands.add_parser("diff", help="show what broke and what was fixed between two JSON reports")
    parser.add_argument("old", type=Path, metavar="OLD.json")
    parser.add_argument("new", type=Path, metavar="NEW.json")
    parser.add_argument("--allow-missing", action="store_true", help="accept that NEW lacks cases that OLD has")
    parser.set_defaults(run=_diff)

    parser = commands.add_parser("merge", help="join JSON reports into one, or turn one into another format")
    parser.add_argument("reports", nargs="+", type=Path, metavar="REPORT.json")
    parser.add_argument("--allow-missing", action="store_true", help="accept that no report ran some known cases")
    parser.add_argument("-v", "--verbose", action="store_true", help="name every case")
    for name, settings in REPORT_OPTIONS.items():
        parser.add_argument(f"--{name}", **settings)
    parser.set_defaults(run=_merge)


def _diff(options: argparse.Namespace) -> int:
    from conformance.report.comparison import Comparison
    from conformance.report.reading import read_report

    comparison = Comparison(read_report(options.old), read_report(options.new), allow_missing=options.allow_missing)
    print("\n".join(comparison.lines()).rstrip())
    return comparison.exit_status


def _merge(options: argparse.Namespace) -> int:
    from conformance.report import github, saving, terminal
    from conformance.report.merging import merge
    from conformance.report.reading import read_report
    from pytest_llm_conformance.step import claim_github_step

    files = report_files(options, Path())
    paths = {path.as_posix(): path for path in options.reports}
    saving.reserve(files, inputs=options.reports, merged_from=sorted(paths))
    report = merge({name: read_report(path) for name, path in paths.items()}, allow_missing=options.allow_missing)
    saving.save(report, files)
    with claim_github_step() as is_on_github:
        if is_on_github:
            github.write_step_summary(report)
            print(*github.annotations(report, Path()), sep="\n")
    print("\n".join(text for text, _ in terminal.summary(report, verbose=options.verbose)))
    return report.exit_status
