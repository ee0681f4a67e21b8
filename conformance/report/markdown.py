"""A summary for a pull request. All text that is not the kit's own goes into code spans."""

from collections.abc import Iterable, Iterator

from conformance.report import sections
from conformance.report.escaping import code_span
from conformance.report.model import VERDICTS, Report
from conformance.report.sections import Finding, findings_in

LIMIT = 60_000
"""In bytes. A comment on GitHub may have 65,536 characters, and a step summary 1 MiB."""

_TOTALS_ROOM = 12_000
_REMARKS_ROOM = 3_000
_LEAST_ROOM = 2_500
_CASES_NAMED = 30
_LONGEST_TEXT = 600
_LONGEST_NAME = 250


def to_markdown(report: Report) -> str:
    opening = f"## {'✅' if report.passed else '❌'} LLM conformance\n\n**{sections.status_of(report)}.**\n\n"
    if report.interruptions:
        opening += _fit(map(_bullet, report.interruptions), _REMARKS_ROOM) + "\n"
    closing = _totals(report)
    parts = list(_parts(report))
    room = LIMIT - _size(opening + closing)
    body = ""
    for index, (heading, blocks) in enumerate(parts, 1):
        # An earlier section comes first, but leaves each later one enough room to be seen.
        body += heading + _fit(blocks, room - _size(body + heading) - _LEAST_ROOM * (len(parts) - index)) + "\n"
    return opening + body + closing


def _parts(report: Report) -> Iterator[tuple[str, Iterable[str]]]:
    for name, results in sections.sections_of(report).items():
        topic = sections.TOPICS[name]
        fixes = (_bullet(f"{result.adapter} {result.label}") for result in results)
        blocks = fixes if name == "fixed" else map(_finding, findings_in(results))
        yield _heading(topic.title, len(results), topic.advice), blocks
    if report.stale:
        lines = (_bullet(sections.stale_line(report, entry)) for entry in report.stale)
        yield _heading(sections.STALE_TITLE, len(report.stale), sections.STALE_ADVICE), lines


def _heading(title: str, count: int, advice: str) -> str:
    return f"### {title} ({count})\n\n" + (f"{advice}\n\n" if advice else "")


def _finding(finding: Finding) -> str:
    example = finding.example
    text = f"{_span(', '.join(finding.by_adapter), _LONGEST_TEXT)}: {_span(finding.cause, _LONGEST_NAME)}\n\n"
    if sections.is_failed_control(example):
        text += f"**{sections.advice_on(example)}**\n\n"
    text += _cases(finding) + "\n<details><summary>The first in detail</summary>\n\n"
    text += "".join(f"- {label}: {_span(fact, _LONGEST_TEXT)}\n" for label, fact in sections.facts_of(example))
    return text + "\n</details>\n\n"


def _cases(finding: Finding) -> str:
    results, is_shared = finding.results, len(finding.by_adapter) > 1
    named = "".join(_bullet(f"{r.adapter} {r.label}" if is_shared else r.label) for r in results[:_CASES_NAMED])
    return named + (f"- and {len(results) - _CASES_NAMED} more\n" if len(results) > _CASES_NAMED else "")


def _totals(report: Report) -> str:
    def row(name: str, numbers: Iterable[object]) -> str:
        return f"| {name} | {' | '.join(map(str, numbers))} |\n"

    by_adapter = report.totals_by_adapter.items()
    # In a table, a bar ends the cell even inside a code span.
    rows = (row(_span(a.replace("|", "¦"), _LONGEST_NAME), (t[v] for v in VERDICTS)) for a, t in by_adapter)
    totals = report.totals
    text = "### Totals\n\n" + row("Adapter", VERDICTS) + row("---", ["---:"] * len(VERDICTS))
    if len(by_adapter) != 1:
        text += row("**All**", (totals[verdict] for verdict in VERDICTS))
    remarks = list(sections.remarks_on(report))
    if report.results:
        remarks.append(f"Versions: {sections.versions_line(report)}")
    return f"{text}{_fit(rows, _TOTALS_ROOM)}\n{_fit(map(_bullet, remarks), _REMARKS_ROOM)}"


def _fit(blocks: Iterable[str], room: int) -> str:
    """Whole blocks only, so that no cut opens a code span."""
    notice = "\nThe rest does not fit here. The HTML and JSON reports have it all.\n"
    kept: list[str] = []
    room -= len(notice) + 1
    for block in blocks:
        if (room := room - _size(block)) < 0:
            return "".join(kept) + notice
        kept.append(block)
    return "".join(kept)


def _bullet(text: str) -> str:
    return f"- {_span(text, _LONGEST_TEXT)}\n"


def _span(text: str, limit: int) -> str:
    return code_span(text if len(text) <= limit else text[:limit] + "...")


def _size(text: str) -> int:
    return len(text.encode())
