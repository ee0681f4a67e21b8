"""One case in full, as plain text, and its wire cut to a size that a report can carry."""

import json

from conformance.cases.model import Case
from conformance.judge.contract import duty
from conformance.model.result import mode_name
from conformance.privacy.masking import mask, one_line
from conformance.protocols import get_protocol
from conformance.report.model import CaseWire

_LONGEST_LINE = 4000
_LINES_AT_EACH_END = 100


def case_page(case: Case) -> str:
    meta = case.meta
    calls = [f"{call.name}({json.dumps(call.arguments, ensure_ascii=False)})" for call in meta.tool_calls]
    facts = {
        "case": f"{meta.id} ({' and '.join(map(mode_name, case.modes))})",
        "provider": f"{meta.provider} ({meta.level}, {meta.provenance})",
        "expected": duty(meta.expected),
        "provider_reason": " or ".join(meta.provider_reasons),
        "text": meta.text,
        "whole calls": ", ".join(calls),
        "why": meta.why,
        "source": meta.source,
        "file": case.path,
    }
    lines = [f"{label + ':':<17}{value}" for label, value in facts.items() if value]
    return "\n".join(map(one_line, [*lines, "", *wire_lines(case)]))


def wire_lines(case: Case) -> list[str]:
    """The exchange, with `>` before the request and `<` before the reply."""
    request, response = case.request, case.response
    sent = [f"{request.method} {case.url}{request.path}", *request.body.decode(errors="replace").splitlines()]
    got = [f"HTTP {response.status}", *(f"{name}: {value}" for name, value in response.headers.items())]
    got += [line for event in get_protocol(case.meta.protocol).events(response) for line in event.splitlines()]
    if response.ending == "dropped":
        got.append("(the connection drops)")
    return [*(f"> {line}" for line in sent), "", *(f"< {line}" for line in got)]


def exchange_of(case: Case) -> CaseWire:
    lines = wire_lines(case)
    if (extra := len(lines) - 2 * _LINES_AT_EACH_END) > 1:
        lines[_LINES_AT_EACH_END:-_LINES_AT_EACH_END] = [f"({extra} lines left out)"]
    source, *wire = (_shorten(mask(line)) for line in (case.meta.source, *lines))
    return CaseWire(case.meta.protocol, case.meta.id, tuple(map(mode_name, case.modes)), source, tuple(wire))


def _shorten(line: str) -> str:
    """The stop reason is at the end, so the middle goes."""
    half = _LONGEST_LINE // 2
    return one_line(line if len(line) <= _LONGEST_LINE else f"{line[:half]} ... {line[-half:]}")
