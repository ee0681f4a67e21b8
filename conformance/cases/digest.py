"""A case's reply in one line: the part that decides its outcome."""

from conformance.cases.model import Case
from conformance.model.wire import Response
from conformance.privacy.masking import excerpt
from conformance.protocols import get_protocol
from conformance.protocols.base import WireProtocol


def digest(case: Case) -> str:
    return digest_of(get_protocol(case.meta.protocol), case.response)


def digest_of(protocol: WireProtocol, response: Response) -> str:
    if response.is_error:
        return excerpt(f"HTTP {response.status} {response.body.decode(errors='replace') or 'with no body'}")
    answer = protocol.read_response(response)
    texts = {"reasoning": answer.reasoning, "text": answer.text, "refusal": answer.refusal}
    parts = [f"{name} {excerpt(text, 60)!r}" for name, text in texts.items() if text]
    parts += [f"call {call.name}({excerpt(call.arguments, 80)})" for call in answer.calls]
    parts.append(f"stop reason {' / '.join(answer.stops)}" if answer.stops else "no stop reason")
    if answer.fault:
        parts.append(f"error {answer.fault.code or answer.fault.type}: {answer.fault.message}")
    if response.ending == "dropped":
        parts.append("then the connection drops")
    return excerpt(f"HTTP {response.status}{' stream' if response.is_stream else ''} with {', '.join(parts)}", 600)
