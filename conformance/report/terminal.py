"""Results as plain text."""

from collections import Counter
from collections.abc import Iterator, Sequence

from conformance.model.result import Result
from conformance.report import sections
from conformance.report.escaping import for_log
from conformance.report.model import WORST_FIRST, Report
from conformance.report.sections import Finding, findings_in, plural

Line = tuple[str, str]
"""Text, and the verdict whose colour it takes, if any."""

_CASES_NAMED = 4


def explain(result: Result) -> str:
    """A result that is no plain pass, in full."""
    lines = [sections.headline(result), *_facts(result), sections.advice_on(result)]
    return "\n".join(for_log(line) for line in lines if line)


def summary(report: Report, *, verbose: bool = False) -> Iterator[Line]:
    return ((for_log(text), verdict) for text, verdict in _summary(report, verbose))


def _summary(report: Report, verbose: bool) -> Iterator[Line]:
    yield from _against_baseline(report, verbose) if report.baseline else _findings(report.results, verbose)
    yield from ((remark, "") for remark in sections.remarks_on(report))
    for adapter, totals in report.totals_by_adapter.items():
        worst = next(verdict for verdict in WORST_FIRST if totals[verdict])
        yield f"{adapter}: {sections.counts(totals)}", worst
    if report.results:
        yield f"Versions: {sections.versions_line(report)}", ""
    yield from ((interruption, "error") for interruption in report.interruptions)
    if report.interruptions or (report.baseline and (report.results or report.stale)):
        yield sections.status_of(report), "pass" if report.passed else "fail"


def _against_baseline(report: Report, verbose: bool) -> Iterator[Line]:
    for name, results in sections.sections_of(report).items():
        topic = sections.TOPICS[name]
        yield f"{topic.title} ({len(results)}). {topic.advice}".rstrip(), "fail"
        if name == "fixed":
            yield from ((f"  {result.adapter} {result.label}", "") for result in results)
        yield "", ""
        yield from _findings(results, verbose)
    if report.stale:
        yield f"{sections.STALE_TITLE} ({len(report.stale)}). {sections.STALE_ADVICE}", "fail"
        yield from ((f"  {sections.stale_line(report, entry)}", "") for entry in report.stale)
        yield "", ""
    if report.stale or any(result.change and result.fails_run for result in report.results):
        yield "In pytest, --update-baseline is --llm-update-baseline.", ""
    if verbose:
        yield from _findings([result for result in report.results if result.verdict == "known"], verbose)


def _findings(results: Sequence[Result], verbose: bool) -> Iterator[Line]:
    for finding in findings_in(results):
        example = finding.example
        count = plural(len(finding.results), "case")
        yield f"{example.verdict.upper()} {', '.join(finding.by_adapter)}: {finding.cause} ({count})", example.verdict
        yield from ((f"  {line}", "") for line in _finding(finding, verbose))
        yield "", ""


def _finding(finding: Finding, verbose: bool) -> Iterator[str]:
    example, others = finding.example, finding.results[1:]
    by_adapter = finding.by_adapter
    if sections.is_failed_control(example):
        yield sections.advice_on(example)
    if len(by_adapter) > 1:
        yield f"{'adapter:':<10}{example.adapter}"
    yield from _facts(example)
    names = [result.label for result in by_adapter.pop(example.adapter)[1:]]
    if len(names) > _CASES_NAMED and not verbose:
        names[_CASES_NAMED - 1 :] = [f"and {len(names) - _CASES_NAMED + 1} more (-v lists them)"]
    for adapter, results in by_adapter.items():
        if verbose or len(results) == 1:
            names += [f"{adapter} {result.label}" for result in results]
        else:
            names.append(f"{adapter} {results[0].label} and {len(results) - 1} more")
    yield from (f"{'' if index else 'also:':<10}{name}" for index, name in enumerate(names))
    shown = {problem.cause for problem in example.problems}
    further = Counter(problem.cause for result in others for problem in result.problems if problem.cause not in shown)
    yield from (f"{'and:':<10}{cause} ({plural(count, 'case')})" for cause, count in further.items())


def _facts(result: Result) -> list[str]:
    return [f"{label + ':':<10}{text}" for label, text in sections.facts_of(result)]
