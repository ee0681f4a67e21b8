"""`merge`: saved reports as one, in any format."""

import argparse
from pathlib import Path
from typing import Any

from conformance.model.options import REPORT_OPTIONS, report_files


def register(commands: Any) -> None:
    parser = commands.add_parser("merge", help="join JSON reports into one, or turn one into another format")
    parser.add_argument("reports", nargs="+", type=Path, metavar="REPORT.json")
    parser.add_argument("-v", "--verbose", action="store_true", help="name every case")
    for name, settings in REPORT_OPTIONS.items():
        parser.add_argument(f"--{name}", **settings)
    parser.set_defaults(run=_merge)


def _merge(options: argparse.Namespace) -> int:
    from conformance.report import github, saving, terminal
    from conformance.report.merging import merge
    from conformance.report.reading import read_report
    from conformance.report.step import claim_github_step

    files = report_files(options, Path())
    saving.reserve(files, inputs=options.reports)
    report = merge({path.as_posix(): read_report(path) for path in options.reports})
    saving.save(report, files)
    with claim_github_step() as is_on_github:
        if is_on_github:
            github.write_step_summary(report)
            print(*github.annotations(report, Path()), sep="\n")
    print("\n".join(text for text, _ in terminal.summary(report, verbose=options.verbose)))
    return report.exit_status
