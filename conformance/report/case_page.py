"""One case in full, as plain text, and its wire cut to a size that a report can carry."""

import json

from conformance.cases.model import Case
from conformance.judge.contract import duty
from conformance.model.result import mode_name
from conformance.model.wire import parse_json
from conformance.privacy.masking import mask, one_line
from conformance.protocols import get_protocol
from conformance.protocols.drafts import AnswerDraft
from conformance.protocols.faults import fault_of_event
from conformance.protocols.framing import read_events
from conformance.report.model import CaseWire

_LONGEST_LINE = 4000
_LINES_AT_EACH_END = 100
_DECIDING_EVENTS = 3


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
    wire, deciding = (tuple(_shorten(mask(line)) for line in part) for part in (lines, _deciding_events(case)))
    modes = tuple(map(mode_name, case.modes))
    return CaseWire(case.meta.protocol, case.meta.id, modes, _shorten(mask(case.meta.source)), wire, deciding)


def _deciding_events(case: Case) -> list[str]:
    """Those with a stop reason or an error. Where there is none, what counts is how the reply ends."""
    protocol, response = get_protocol(case.meta.protocol), case.response
    texts = protocol.events(response)
    if not response.is_stream:
        return [f"HTTP {response.status}", " ".join(texts[0].split())]
    deciding = []
    for event, text in zip(read_events(response), texts, strict=False):
        draft, data = AnswerDraft(), parse_json(event.data)
        if isinstance(data, dict):
            protocol.read_event(draft, event.name, data)
        if (answer := draft.finish()).stops or answer.fault or fault_of_event(event, data):
            deciding.append(text)
    return deciding[-_DECIDING_EVENTS:] or [texts[-1], "(no stop reason follows)"]


def _shorten(line: str) -> str:
    """The stop reason is at the end, so the middle goes."""
    half = _LONGEST_LINE // 2
    return one_line(line if len(line) <= _LONGEST_LINE else f"{line[:half]} ... {line[-half:]}")
