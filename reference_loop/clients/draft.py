"""A reply while it arrives. Text is kept in pieces and joined once, so a long stream costs linear time."""

import json
from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any
from uuid import uuid4

from reference_loop.classify import classify_stop
from reference_loop.messages import AssistantMessage, ToolCall, Usage

Json = dict[str, Any]

LOCAL_ID_PREFIX = "local_"
"""Marks a call id that was made up here because the provider sent none."""


@dataclass
class CallDraft:
    id: str = field(default_factory=lambda: LOCAL_ID_PREFIX + uuid4().hex[:24])
    name: str = ""
    signature: str | None = None
    pieces: list[str] = field(default_factory=list)

    def update(self, call_id: str | None = None, name: str | None = None, arguments: object = None) -> None:
        """Take in what one event says. Arguments are a piece of JSON text, or a whole parsed value."""
        self.id = call_id or self.id
        self.name = name or self.name
        if arguments:
            self.pieces.append(arguments if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False))

    def call(self) -> ToolCall:
        return ToolCall(id=self.id, name=self.name, arguments="".join(self.pieces), signature=self.signature)


@dataclass
class ReasoningDraft:
    fields: Json = field(default_factory=dict)
    pieces: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    """The fields that arrive as a stream of text."""

    def block(self) -> Json:
        return self.fields | {name: "".join(pieces) for name, pieces in self.pieces.items()}


@dataclass
class Draft:
    text: list[str] = field(default_factory=list)
    calls: defaultdict[Hashable, CallDraft] = field(default_factory=lambda: defaultdict(CallDraft))
    reasoning: defaultdict[Hashable, ReasoningDraft] = field(default_factory=lambda: defaultdict(ReasoningDraft))
    usage: Usage = field(default_factory=Usage)
    stop_reason: str | None = None
    marked_unfinished: bool = False
    """The provider marked a part of the reply as unfinished, whatever it says of the whole."""

    def write(self, text: str | None) -> None:
        if text:
            self.text.append(text)

    def stop(self, reason: str | None) -> None:
        """A later event may repeat the reason or worsen it, but cannot turn a bad ending into a good one."""
        if reason and (self.stop_reason is None or classify_stop(self.stop_reason) == "ok"):
            self.stop_reason = reason

    def count(self, input_tokens: int | None, output_tokens: int | None) -> None:
        """Counts are running totals, and an event may give only one of them."""
        self.usage.input_tokens = input_tokens or self.usage.input_tokens
        self.usage.output_tokens = output_tokens or self.usage.output_tokens

    def message(self) -> AssistantMessage:
        return AssistantMessage(
            content="".join(self.text),
            tool_calls=[call.call() for call in self.calls.values()],
            stop_reason=self.stop_reason,
            usage=self.usage,
            reasoning=[reasoning.block() for reasoning in self.reasoning.values()],
        )
