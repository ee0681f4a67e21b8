"""The reports of several jobs as one, which is green only if each of them was."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence

from conformance.model.result import Key, Result
from conformance.report.model import WORST_FIRST, BaselineSummary, Report
from conformance.report.sections import plural


def merge(reports: Mapping[str, Report], *, allow_missing: bool = False) -> Report:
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
    interruptions = [f"{name}: {why}" for name in sorted(reports) for why in _shortfalls(reports[name])]
    baseline = _baseline_summary(parts, results.values())
    if baseline and baseline.unchecked and not (allow_missing or interruptions):
        interruptions.append(_not_run(baseline))
    return Report(
        results=tuple(results[key] for key in sorted(results)),
        skipped=tuple(sorted(skipped)),
        versions={name: " / ".join(sorted(versions[name])) for name in versions},
        interruptions=tuple(interruptions),
        baseline=baseline,
        exchanges=tuple(sorted(exchanges.values())),
        merged_from=tuple(sorted(reports)),
    )


def _shortfalls(report: Report) -> tuple[str, ...]:
    return report.interruptions or (() if report.results or report.stale else ("No case ran.",))


def _badness(result: Result) -> tuple[bool, int]:
    return result.fails_run, -WORST_FIRST.index(result.verdict)


def _baseline_summary(reports: Sequence[Report], results: Collection[Result]) -> BaselineSummary | None:
    parts = [report.baseline for report in reports if report.baseline]
    if len(reports) == 1 or not parts:
        return next(iter(parts), None)
    stale = {entry.key: entry for part in parts for entry in part.stale}
    checked = {result.key for result in results} | stale.keys()
    unchecked = sorted({key for part in parts for key in part.unchecked_keys} - checked)
    # Release 0.1.0 counted its unchecked entries without naming them. Each needs a listed result in another report.
    listed = set().union(*map(_listed_in, reports))
    unnamed = [
        report.baseline.unchecked - len(listed - _listed_in(report))
        for report in reports
        if report.baseline and not report.baseline.unchecked_keys
    ]
    files = ", ".join(sorted({part.file for part in parts}))
    count = max([len(unchecked), *unnamed])
    return BaselineSummary(files, tuple(stale[key] for key in sorted(stale)), count, unchecked_keys=tuple(unchecked))


def _listed_in(report: Report) -> set[Key]:
    return {r.key for r in report.results if r.verdict == "known" or r.before} | {entry.key for entry in report.stale}


def _not_run(baseline: BaselineSummary) -> str:
    adapters = Counter(adapter for adapter, _, _ in baseline.unchecked_keys)
    whose = "".join(f", {count} of them for {adapter}" for adapter, count in adapters.items())
    return (
        f"{baseline.file} lists {plural(baseline.unchecked, 'case')} that no report ran{whose}. "
        "Is a job's report missing? If they were left out on purpose, add --allow-missing."
    )
