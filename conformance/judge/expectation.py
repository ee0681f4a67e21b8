"""What one call must come to: its case, as it was delivered."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from conformance.cases.model import Case, Metadata
from conformance.cases.sequence import Delivery
from conformance.judge.contract import EVENTS, HINTS
from conformance.model.conversation import Answer
from conformance.model.wire import parse_json
from conformance.protocols import get_protocol

_STALLS = ("silent", "stalls")


@dataclass(frozen=True)
class Expectation:
    case: Case
    delivery: Delivery = "whole"
    output: str | None = None
    """The JSON that was sent in place of the case's text, to a request that asked for structured output."""

    @classmethod
    def of(cls, case: Case, delivery: Delivery, *, is_reshaped: bool) -> Self:
        answer: Answer | None = case.answer if is_reshaped else None
        return cls(case, delivery, answer and (answer.calls[0].arguments if answer.calls else answer.text))

    @cached_property
    def meta(self) -> Metadata:
        meta = self.case.meta
        if self.delivery in (*_STALLS, "cancelled"):
            return meta.model_copy(update={"expected": ("passthrough",), "kinds": ("timeout", "connection")})
        # Where the official SDK itself reads on until the connection closes, a timeout is a fair end.
        waits_for_close = not (meta.held_open or get_protocol(meta.protocol).sdk_stops_at_last_event)
        if self.delivery == "keeps-alive" or (self.delivery == "held-open" and waits_for_close):
            return meta.model_copy(update={"expected": (*meta.expected, "passthrough"), "kinds": ()})
        return meta

    @property
    def outcomes(self) -> tuple[str, ...]:
        return ("cancelled",) if self.delivery == "cancelled" else self.meta.expected

    @property
    def words(self) -> dict[str, str]:
        """For the title and the hint of a problem."""
        if self.delivery in _STALLS:
            return {"event": "a reply that stalls", "advice": "A timeout is an error. Only a stop reason ends a reply."}
        return {"event": EVENTS[self.meta.expected[0]], "advice": HINTS[self.meta.expected[0]]}

    @property
    def is_malformed(self) -> bool:
        """Whether the reply breaks its protocol, so that a client may trip over it."""
        meta, response = self.case.meta, self.case.response
        if meta.deviation or meta.condition == "transport" or response.ending == "dropped":
            return True
        if response.is_error:
            return not isinstance(parse_json(response.body), dict)
        return not self.case.answer.stops and not (response.is_stream and self.case.answer.fault)
