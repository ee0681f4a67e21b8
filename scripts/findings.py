"""Writes docs/findings.md from the JSON reports of the built-in sets: `python -m scripts.findings REPORT...`."""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from conformance.model.errors import UsageError
from conformance.model.result import Result
from conformance.report.escaping import code_span
from conformance.report.model import VERDICTS, Report
from conformance.report.reading import read_report
from conformance.system.files import write_atomically

PAGE = Path(__file__).parents[1] / "docs" / "findings.md"

_OPENING = """\
<!-- Written by `python -m scripts.findings`. Change the script, not this file. -->
# Findings

What `llm-conformance check NAME` reports for six frameworks, on the releases named below. A `fail` breaks the contract
where the framework promises otherwise, or where no promise excuses it; a `gap` is short of the contract where the
framework promises nothing. [Frameworks](frameworks.md) has the rules.

The counts are of cases, in each mode, and do not rank the frameworks. They speak different protocols, one missing
wording fails in both modes, and Stirrup is held to the whole contract. Most replies are transcribed or constructed and
not recorded from a hosted provider; `llm-conformance show CASE` gives each one's source.
"""
_LEVELS = ("core", "dialect", "disputed", "hypothetical")
_ACCOUNT_LENGTH = 160


def page(reports: Sequence[Report]) -> str:
    by_name = {report.results[0].framework: report for report in reports}
    sections = (line for name, report in by_name.items() for line in _section(name, report))
    return "\n".join([_OPENING, *_matrix(by_name), *sections]) + "\n"


def _matrix(reports: dict[str, Report]) -> Iterator[str]:
    conditions = sorted({result.condition for report in reports.values() for result in report.results})
    yield _row(["Condition", *(f"[{name}](#{name})" for name in reports)])
    yield _row(["---"] * (len(reports) + 1))
    for condition in conditions:
        cells = (_counts(r for r in report.results if r.condition == condition) for report in reports.values())
        yield _row([condition, *cells])


def _counts(results: Iterable[Result]) -> str:
    totals = Counter(result.verdict for result in results)
    return ", ".join(f"{totals[verdict]} {verdict}" for verdict in VERDICTS if totals[verdict]) or "not run"


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _section(name: str, report: Report) -> Iterator[str]:
    yield f"\n## {name}\n"
    yield ", ".join(f"{package} {version}" for package, version in report.versions.items()) + "."
    faults: defaultdict[tuple[str, str], list[Result]] = defaultdict(list)
    for result in sorted(report.results, key=_clearest_first):
        if result.problems:
            faults[result.verdict, result.problems[0].cause].append(result)
    for verdict, title in (("error", "Errors"), ("fail", "Failures"), ("gap", "Gaps")):
        if found := [(cause, results) for (kind, cause), results in faults.items() if kind == verdict]:
            yield f"\n### {title} of {name}"
            yield from (_fault(cause, results) for cause, results in found)


def _clearest_first(result: Result) -> tuple[int, bool, int]:
    return _LEVELS.index(result.level), result.provenance == "constructed", len(result.case)


def _fault(cause: str, results: Sequence[Result]) -> str:
    example = results[0]
    adapters = ", ".join(f"`{name}` ({count})" for name, count in sorted(Counter(r.adapter for r in results).items()))
    # A traceback in a message holds paths of the machine that ran it.
    account = example.happened.partition("Traceback (most recent call last)")[0][:_ACCOUNT_LENGTH]
    account += "" if account == example.happened else "…"
    return (
        f"\n**{cause[0].upper()}{cause[1:]}.** In {adapters}.\n"
        f"For example: {code_span(account)}\n\n"
        f"```sh\n{example.rerun}\n```"
    )


def _whole_run(path: Path) -> Report:
    report = read_report(path)
    if report.interruptions or len({result.framework for result in report.results}) != 1:
        raise UsageError(f"{path}: should be the report of one finished `check NAME`.")
    return report


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reports", nargs="+", type=Path, metavar="REPORT")
    parser.add_argument("--out", type=Path, default=PAGE)
    options = parser.parse_args()
    try:
        write_atomically(options.out, page([_whole_run(path) for path in options.reports]))
    except UsageError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
