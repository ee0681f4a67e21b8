"""One case in full, as plain text."""

import json

from conformance.cases.model import Case
from conformance.judge.contract import duty
from conformance.model.result import mode_name
from conformance.privacy.masking import one_line
from conformance.protocols import get_protocol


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
