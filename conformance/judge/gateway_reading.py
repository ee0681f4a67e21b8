"""What a reply says to a client that knows only its protocol's standard signals."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from conformance.model.conversation import Answer, Fault
from conformance.model.wire import Response, parse_json
from conformance.protocols.base import WireProtocol
from conformance.protocols.framing import Event, body_text, is_sse, read_events, sse_event
from conformance.protocols.json_fields import text_at

Ending = Literal["finished", "cut", "filtered", "window_full", "stopped", "broken", "error"]
"""`stopped` is any stop reason that has no class of its own, and `broken` is none at all."""

Limit = Literal["context_overflow", "request_size"]

_ENDINGS: dict[str, Ending] = {
    "text": "finished",
    "tool_call": "finished",
    "stop_sequence": "finished",
    "output_limit": "cut",
    "filter": "filtered",
    "window_full": "window_full",
}
_TRANSIENT = re.compile(r"rate_?limit|overloaded|unavailable|timeout|(server|api)_error", re.IGNORECASE)


@dataclass(frozen=True)
class Reading:
    protocol: WireProtocol
    response: Response
    answer: Answer
    ending: Ending
    is_closed: bool
    """It has its protocol's last event, or is a whole JSON object."""

    @property
    def is_stream(self) -> bool:
        return is_sse(body_text(self.response))

    @property
    def is_dropped(self) -> bool:
        return self.response.ending == "dropped" and not self.is_closed

    @property
    def is_over(self) -> bool:
        """Whether a client that has got this much has no reason to wait for more."""
        if not self.is_stream:
            return self.is_closed
        return (self.is_closed or self.ending == "error") and self.response.body.endswith((b"\n\n", b"\r\n\r\n"))

    @property
    def has_early_stop(self) -> bool:
        """Whether some event, taken alone, says that the reply has finished."""
        parts = (replace(self.response, chunks=(chunk,)) for chunk in self.response.chunks)
        return any(_ending(self.protocol, self.protocol.read_response(part)) == "finished" for part in parts)

    @property
    def hides_its_error(self) -> bool:
        """An SDK raises nothing for an error in a plain 200 body."""
        is_plain = isinstance(parse_json(body_text(self.response)), dict)
        return self.ending == "error" and is_plain and not (self.response.is_error or self.answer.stops)

    @property
    def deltas(self) -> str:
        """The text as it was streamed, on a protocol whose later events repeat it."""
        values = (parse_json(event.data) for event in read_events(self.response))
        return "".join(
            text_at(value, "delta") for value in values if text_at(value, "type").endswith("output_text.delta")
        )

    @property
    def fault(self) -> Fault:
        return self.answer.fault or Fault("")

    @property
    def limit(self) -> Limit | None:
        """The limit that an error names in the protocol's own way."""
        code, wording = overflow_code(self.protocol), self.protocol.overflow_wording
        if self.fault.code == code if code else re.search(wording, self.fault.message, re.IGNORECASE):
            return "context_overflow"
        return "request_size" if self._status == 413 else None

    @property
    def is_retryable(self) -> bool | None:
        """By the rule of the OpenAI and Anthropic SDKs. None if nothing standard says."""
        return None if self._status is None else self._status in (408, 409, 429) or self._status >= 500

    @property
    def _status(self) -> int | None:
        """For an error inside a 200 reply, the status that goes with its code or its type."""
        if self.response.is_error:
            return self.response.status
        if re.fullmatch(r"[45]\d\d", self.fault.code):
            return int(self.fault.code)
        usual = self.protocol.rejections.values()
        statuses = {word.lower(): status for status, fault in usual for word in (fault.type, fault.code) if word}
        known = statuses.get(self.fault.code.lower()) or statuses.get(self.fault.type.lower())
        return known or (503 if _TRANSIENT.search(f"{self.fault.code} {self.fault.type}") else None)


def overflow_code(protocol: WireProtocol) -> str:
    return protocol.rejections["context_overflow"][1].code


def endings_of(protocol: WireProtocol) -> dict[str, Ending]:
    """By stop word."""
    kinds = {word: kind for kind, word in protocol.stop_words.items()} | dict(protocol.more_stop_words)
    return {word: _ENDINGS[kind] for word, kind in kinds.items()}


def read_reply(protocol: WireProtocol, response: Response) -> Reading:
    events = read_events(response)
    last = next((place for place, event in enumerate(events) if _is_last(protocol, event)), None)
    if last is not None and protocol.sdk_stops_at_last_event:
        response = replace(response, chunks=tuple(sse_event(event.data, event.name) for event in events[: last + 1]))
    answer = protocol.read_response(response)
    is_closed = last is not None or isinstance(parse_json(body_text(response)), dict)
    return Reading(protocol, response, answer, _ending(protocol, answer), is_closed)


def _is_last(protocol: WireProtocol, event: Event) -> bool:
    names = (event.name, event.data.strip(), text_at(parse_json(event.data), "type"))
    return any(name in protocol.last_events for name in names)


def _ending(protocol: WireProtocol, answer: Answer) -> Ending:
    if answer.fault:
        return "error"
    known = endings_of(protocol)
    endings = [known.get(word, "stopped") for word in answer.stops]
    # Of several stop reasons, a client may go by any one.
    return "finished" if "finished" in endings else next(iter(endings), "broken")
