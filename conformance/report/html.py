"""One self-contained page. Its scripts draw the results, and set all of the report's text as text."""

import json
from base64 import b64encode
from hashlib import sha256
from html import escape
from importlib.resources import files
from string import Template
from typing import Any

from conformance.privacy.masking import one_line
from conformance.report import sections
from conformance.report.model import CaseWire, Report

_SCRIPTS = ("data", "parts", "overview", "cases", "compare", "app")


def to_html(report: Report) -> str:
    style, page = _asset("report.css"), _asset("report.html")
    script = "\n".join(['"use strict";', *(_asset(f"{name}.js") for name in _SCRIPTS)])
    alerts = [*report.interruptions, *(f"{sections.stale_line(report, e)} matches no case." for e in report.stale)]
    if report.stale:
        alerts.append(sections.STALE_ADVICE)
    if any(map(sections.is_failed_control, report.results)):
        alerts.insert(0, sections.CONTROL_ADVICE)
    return Template(page).substitute(
        policy=f"default-src 'none'; style-src {_digest(style)}; script-src {_digest(script)}",
        style=style,
        script=script,
        mood="pass" if report.passed else "fail",
        sign="✓" if report.passed else "✗",
        status=sections.status_of(report),
        alerts=_items(alerts),
        remarks=_items([*sections.remarks_on(report), f"Versions: {sections.versions_line(report) or 'unknown'}"]),
        report=_as_data(json.dumps(_data(report), default=vars, separators=(",", ":"))),
    )


def _data(report: Report) -> dict[str, Any]:
    """The results, each with its place in the terminal's order, and the cases' replies."""
    parts = list(sections.sections_of(report).values()) if report.baseline else [list(report.results)]
    parts.append([result for result in report.results if result.verdict == "known"])
    ranks = {result.key: (number, *sections.rank_of(result)) for number, part in enumerate(parts) for result in part}
    rank_numbers = {rank: number for number, rank in enumerate(sorted(set(ranks.values())))}
    findings = [finding for part in parts for finding in sections.findings_in(part)]
    finding_numbers = {result.key: number for number, finding in enumerate(findings) for result in finding.results}
    results = [
        vars(result)
        | {
            "rank": rank_numbers[ranks[result.key]] if result.key in ranks else len(rank_numbers),
            "finding": finding_numbers.get(result.key, len(findings)),
            "duty": sections.duty_of(result),
            "advice": sections.advice_on(result) if result.fails_run else "",
        }
        for result in report.results
    ]
    return {"results": _packed(results), "wires": [_reply_of(wire) for wire in report.exchanges]}


def _packed(records: list[dict[str, Any]]) -> dict[str, Any]:
    """Each value once, and rows of indexes. Adapters share most of their text, and a large page would load slowly."""
    # The type keeps `True` apart from `1`.
    indexes: dict[tuple[type, Any], int] = {}
    rows = [[indexes.setdefault((type(value), value), len(indexes)) for value in r.values()] for r in records]
    return {"fields": list(records[0]) if records else [], "values": [value for _, value in indexes], "rows": rows}


def _reply_of(wire: CaseWire) -> dict[str, Any]:
    """The case's own request is left out, since it is not what any adapter sent."""
    reply = [line.removeprefix("< ") for line in wire.wire if line and not line.startswith("> ")]
    return {"case": wire.case, "modes": wire.modes, "source": wire.source, "deciding": wire.deciding, "reply": reply}


def _asset(name: str) -> str:
    return (files("conformance.report") / "page" / name).read_text(encoding="utf-8")


def _digest(source: str) -> str:
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"


def _items(lines: list[str]) -> str:
    return "".join(f"<li>{escape(one_line(line))}</li>" for line in lines)


def _as_data(document: str) -> str:
    """With no `<`, nothing in it can end its script element."""
    return document.replace("<", "\\u003c")
