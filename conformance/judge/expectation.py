"""What one call must come to: its case, as it was delivered."""

from dataclasses import dataclass
from functools import cached_property

from conformance.cases.model import Case, Metadata
from conformance.cases.sequence import CANCELLATIONS, STALLS, Delivery
from conformance.judge.contract import EVENTS, HINTS
from conformance.model.wire import parse_json
from conformance.protocols import get_protocol


@dataclass(frozen=True)
class Expectation:
    case: Case
    delivery: Delivery = "whole"
    is_reshaped: bool = False
    """The case's text was put into the structured output that the request asked for."""
    earlier: tuple[Case, ...] = ()
    """The replies that the same client had before."""

    @property
    def output(self) -> str | None:
        """The JSON that a structured reply holds, as text or as a call's arguments."""
        if self.is_reshaped:
            return self.case.answer.calls[0].arguments if self.case.answer.calls else self.case.answer.text
        is_structured = "structured_output" in self.meta.needs and parse_json(self.meta.text or "") is not None
        return self.meta.text if is_structured else None

    @cached_property
    def meta(self) -> Metadata:
        meta = self.case.meta
        if self.delivery in (*STALLS, *CANCELLATIONS):
            return meta.model_copy(update={"expected": ("passthrough",), "kinds": ("timeout", "connection")})
        # Where the official SDK itself reads on until the connection closes, a timeout is a fair end.
        waits_for_close = not (meta.held_open or get_protocol(meta.protocol).sdk_stops_at_last_event)
        if self.delivery == "keeps-alive" or (self.delivery == "held-open" and waits_for_close):
            return meta.model_copy(update={"expected": (*meta.expected, "passthrough"), "kinds": ()})
        return meta

    @property
    def outcomes(self) -> tuple[str, ...]:
        return ("cancelled",) if self.delivery in CANCELLATIONS else self.meta.expected

    @property
    def event(self) -> str:
        """For the title of a problem."""
        return "a reply that stalls" if self.delivery in STALLS else EVENTS[self.meta.expected[0]]

    @property
    def advice(self) -> str:
        """For the hint of a problem."""
        if self.delivery in STALLS:
            return "A timeout is an error. Only a stop reason ends a reply."
        hint = HINTS[self.meta.expected[0]]
        # An overflow may come as a stop reason, and a cut or a filter as an error.
        if self.meta.expected[0] in ("ok", "passthrough"):
            return hint
        function = "classify_error" if self.case.answer.fault else "classify_stop"
        return f"{hint} `{function}` does this, and `llm-conformance vendor` copies it into your project."

    @property
    def is_malformed(self) -> bool:
        """Whether the reply breaks its protocol, so that a client may trip over it."""
        meta, response = self.case.meta, self.case.response
        if meta.deviation or meta.condition == "transport" or response.ending == "dropped":
            return True
        if response.is_error:
            return not isinstance(parse_json(response.body), dict)
        return not self.case.answer.stops and not (response.is_stream and self.case.answer.fault)
