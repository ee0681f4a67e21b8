"""Results as plain text."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from conformance.judge.contract import duty
from conformance.redaction import one_line
from conformance.report.findings import Finding, findings_in
from conformance.report.model import Report
from conformance.results import Result, Skip

Line = tuple[str, str]
"""Text, and the verdict whose colour it takes, if any."""

_CASES_NAMED = 4


def explain(result: Result) -> list[str]:
    """One result, for a reader who has never seen the kit."""
    rows = [("case", f"{result.case} ({result.mode}; {result.level}, from {result.provider})")]
    if result.verdict != "error":
        rows += [("sent", result.sent), ("expected", duty(result.expected)), ("why", result.why)]
        rows += [("happened", result.happened)]
    rows += [("problem", f"[{problem.code}] {problem.message}") for problem in result.problems]
    rows += [("hint", hint) for hint in dict.fromkeys(problem.hint for problem in result.problems)]
    rows += [("rerun", result.rerun)]
    return [f"{label + ':':<10}{one_line(text)}" for label, text in rows if text]


def headline(result: Result) -> str:
    return f"{result.verdict}: {result.problems[0].cause}"


def summary(report: Report, *, verbose: bool = False) -> Iterator[Line]:
    for finding in findings_in(report.results):
        yield from _finding(finding, verbose)
    for adapter, note in dict.fromkeys((result.adapter, note) for result in report.results for note in result.notes):
        yield one_line(f"Note on {adapter}: {note}"), ""
    for text in _left_out(report.skipped):
        yield one_line(text), "gap"
    by_adapter: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for result in report.results:
        by_adapter[result.adapter][result.verdict] += 1
    for adapter, totals in by_adapter.items():
        worst = next(verdict for verdict in ("error", "fail", "gap", "known", "pass") if totals[verdict])
        counts = [f"{totals[v]} {v}" for v in ("pass", "fail", "gap", "known", "error") if totals[v]]
        yield one_line(f"{adapter}: {', '.join(counts)}"), worst
    if report.results:
        yield "Versions: " + ", ".join(f"{name} {version}" for name, version in report.versions.items()), ""


def _finding(finding: Finding, verbose: bool) -> Iterator[Line]:
    example, others = finding.example, finding.results[1:]
    count = plural(len(finding.results), "case")
    yield one_line(f"{example.verdict.upper()} {example.adapter}: {finding.cause} ({count})"), example.verdict
    lines = explain(example)
    if example.is_text_control and example.verdict != "error":
        lines.insert(0, "The plain text control failed. Fix this first: until then, the other verdicts mean little.")
    if others:
        lines.append(f"{'also:':<10}{_name_cases(others, verbose)}")
    shown = {problem.cause for problem in example.problems}
    further = Counter(problem.cause for result in others for problem in result.problems if problem.cause not in shown)
    lines += [f"{'and:':<10}{cause} ({plural(count, 'case')})" for cause, count in further.items()]
    yield from ((f"  {line}", "") for line in lines)
    yield "", ""


def _name_cases(results: Sequence[Result], verbose: bool) -> str:
    names = [result.label for result in results]
    if len(names) > _CASES_NAMED and not verbose:
        names[_CASES_NAMED - 1 :] = [f"and {len(names) - _CASES_NAMED + 1} more (-v lists them)"]
    return f"\n{'':<12}".join(names)


def _left_out(skipped: Sequence[Skip]) -> Iterator[str]:
    for (adapter, whole, reason), count in Counter((s.adapter, not s.case, s.reason) for s in skipped).items():
        yield f"Left out {adapter}: {reason}" if whole else f"Left out {plural(count, 'case')} of {adapter}: {reason}"


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
