"""One self-contained page. Its script draws the JSON report, and sets all of the report's text as text."""

import json
from base64 import b64encode
from hashlib import sha256
from html import escape
from importlib.resources import files
from string import Template

from conformance.judge.contract import duty
from conformance.privacy.masking import one_line
from conformance.report import sections
from conformance.report.model import Report


def to_html(report: Report) -> str:
    style, script, page = (_asset(f"report.{suffix}") for suffix in ("css", "js", "html"))
    outcomes = {outcome for result in report.results for outcome in result.expected}
    words = {
        "duties": {outcome: duty([outcome]) for outcome in sorted(outcomes)},
        "topics": {name: vars(topic) for name, topic in sections.TOPICS.items()},
    }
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
        words=_as_data(json.dumps(words)),
        report=_as_data(report.to_json()),
    )


def _asset(name: str) -> str:
    return (files("conformance.report") / "page" / name).read_text(encoding="utf-8")


def _digest(source: str) -> str:
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"


def _items(lines: list[str]) -> str:
    return "".join(f"<li>{escape(one_line(line))}</li>" for line in lines)


def _as_data(document: str) -> str:
    """With no `<`, nothing in it can end its script element."""
    return document.replace("<", "\\u003c")
