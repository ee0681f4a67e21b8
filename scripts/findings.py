"""Updates docs/findings.md from the JSON reports of the built-in sets: `python -m scripts.findings REPORT...`.

It rewrites only the tables between `<!-- NAME -->` and `<!-- /NAME -->`. The rest is prose, and it checks that each
result cited there, as `adapter[case:mode]`, still shows a fault.
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from conformance.frameworks import FRAMEWORKS
from conformance.model.errors import UsageError
from conformance.model.result import Result
from conformance.report.model import Report
from conformance.report.reading import read_report
from conformance.system.files import write_atomically

PAGE = Path(__file__).parents[1] / "docs" / "findings.md"

Reports = Mapping[str, Report]
"""By framework."""


def _totals(reports: Reports) -> str:
    rows = []
    for name, report in reports.items():
        totals = Counter(result.verdict for result in report.results)
        failing = {result.case for result in report.results if result.verdict == "fail"}
        rows.append([name, _release(name, report), totals["pass"], totals["gap"], totals["fail"], len(failing)])
    return _table(["Set", "Release", "Pass", "Gap", "Fail", "Distinct cases that fail"], rows)


def _release(name: str, report: Report) -> str:
    needed = FRAMEWORKS[name].requirement
    return f"{needed.distribution} {report.versions[needed.distribution]}" if needed else ""


def _other_servers(reports: Reports) -> str:
    rows = []
    for name, report in reports.items():
        unclaimed = {(result.provider, result.case) for result in report.results if _is_only_unclaimed(result)}
        by_server = Counter(server for server, _ in sorted(unclaimed))
        most = ", ".join(f"{server} ({count})" for server, count in by_server.most_common(4))
        rows.append([name, len(unclaimed), len(by_server), most])
    return _table(["Set", "Distinct cases", "Servers", "Most of them from"], rows)


def _is_only_unclaimed(result: Result) -> bool:
    """Whether it would fail, if the framework claimed the server."""
    return result.verdict == "gap" and any("does not claim" in problem.leniency for problem in result.problems)


def _table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    return "".join(f"| {' | '.join(map(str, row))} |\n" for row in (headings, ["---"] * len(headings), *rows))


def updated(page: str, reports: Reports) -> str:
    for name, table in {"totals": _totals(reports), "other-servers": _other_servers(reports)}.items():
        before, opening, rest = page.partition(f"<!-- {name} -->\n")
        _, closing, after = rest.partition(f"<!-- /{name} -->")
        if not closing:
            raise UsageError(f"The page needs the two lines <!-- {name} --> and <!-- /{name} -->.")
        page = before + opening + table + closing + after
    return page


def stale_citations(page: str, reports: Reports) -> list[str]:
    """Those of adapters that are in no report, such as a gateway's, are not this script's to judge."""
    results = [result for report in reports.values() for result in report.results]
    adapters = {result.adapter for result in results}
    faults = {(result.adapter, result.label) for result in results if result.verdict in ("fail", "gap")}
    cited = re.findall(r"`(\w+)\[([^\]`]+)\]`", page)
    return [f"{adapter}[{label}]" for adapter, label in cited if adapter in adapters and (adapter, label) not in faults]


def _whole_run(path: Path) -> Report:
    report = read_report(path)
    if report.interruptions or len({result.framework for result in report.results}) != 1:
        raise UsageError(f"{path}: should be the report of one finished `check NAME`.")
    return report


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reports", nargs="+", type=Path, metavar="REPORT")
    parser.add_argument("--page", type=Path, default=PAGE)
    options = parser.parse_args()
    try:
        reports = {report.results[0].framework: report for report in map(_whole_run, options.reports)}
        page = updated(options.page.read_text(encoding="utf-8"), reports)
    except UsageError as error:
        parser.error(str(error))
    write_atomically(options.page, page)
    if stale := stale_citations(page, reports):
        parser.exit(1, "The page cites results that show no fault. Rewrite it for:\n" + "\n".join(stale) + "\n")


if __name__ == "__main__":
    main()
