"""The reports of several jobs as one, which is green only if each of them was."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from conformance.model.result import Key, Result
from conformance.report.model import WORST_FIRST, BaselineSummary, Report


def merge(reports: Mapping[str, Report]) -> Report:
    """`reports` go by their file names. Their order does not matter."""
    parts = [reports[name] for name in sorted(reports)]
    results: dict[Key, Result] = {}
    versions: defaultdict[str, set[str]] = defaultdict(set)
    for report in parts:
        for result in report.results:
            results[result.key] = max(results.get(result.key, result), result, key=_badness)
        for package, version in report.versions.items():
            versions[package].update(version.split(" / "))
    ran = {(result.adapter, result.protocol, case) for result in results.values() for case in (result.case, "")}
    skipped = {s for report in parts for s in report.skipped if (s.adapter, s.protocol, s.case) not in ran}
    exchanges = {(e.protocol, e.case, e.modes): e for report in parts for e in report.exchanges}
    return Report(
        results=tuple(results[key] for key in sorted(results)),
        skipped=tuple(sorted(skipped)),
        versions={name: " / ".join(sorted(versions[name])) for name in versions},
        interruptions=tuple(f"{name}: {why}" for name in sorted(reports) for why in _shortfalls(reports[name])),
        baseline=_baseline_summary([report.baseline for report in parts if report.baseline]),
        exchanges=tuple(sorted(exchanges.values())),
    )


def _shortfalls(report: Report) -> tuple[str, ...]:
    return report.interruptions or (() if report.results or report.stale else ("No case ran.",))


def _badness(result: Result) -> tuple[bool, int]:
    return result.fails_run, -WORST_FIRST.index(result.verdict)


def _baseline_summary(parts: Sequence[BaselineSummary]) -> BaselineSummary | None:
    if len(parts) < 2:
        return next(iter(parts), None)
    stale = {entry.key: entry for part in parts for entry in part.stale}
    files = ", ".join(sorted({part.file for part in parts}))
    return BaselineSummary(files, tuple(stale[key] for key in sorted(stale)))
