"""A reply while it arrives. Text is kept in pieces and joined once, so a long stream costs linear time."""

import json
from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, Literal
from uuid import uuid4

from reference_loop.classify import classify_stop
from reference_loop.messages import AssistantMessage, Block, ToolCall, Usage
from reference_loop.text import well_formed

Json = dict[str, Any]

LOCAL_ID_PREFIX = "local_"
"""Marks a call id that was made up here because the provider sent none."""


@dataclass
class CallDraft:
    id: str = field(default_factory=lambda: LOCAL_ID_PREFIX + uuid4().hex[:24])
    name: str = ""
    signature: str | None = None
    pieces: list[str] = field(default_factory=list)
    fields: Json = field(default_factory=dict)

    def update(self, call_id: str | None = None, name: str | None = None, arguments: object = None) -> None:
        """Take in what one event says. Arguments are a piece of JSON text, or a whole parsed value."""
        self.id = call_id or self.id
        self.name = name or self.name
        if arguments:
            self.pieces.append(arguments if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False))

    def call(self) -> ToolCall:
        arguments = "".join(self.pieces)
        return ToolCall(id=self.id, name=self.name, arguments=arguments, signature=self.signature, fields=self.fields)


@dataclass
class BlockDraft:
    fields: Json = field(default_factory=dict)
    pieces: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    """The fields that arrive as a stream of text."""
    start: int = 0
    """Where in the draft's `text` a text block begins."""

    def joined(self) -> Json:
        return self.fields | {name: "".join(pieces) for name, pieces in self.pieces.items()}


@dataclass
class Draft:
    protocol: str
    text: list[str] = field(default_factory=list)
    calls: dict[Hashable, CallDraft] = field(default_factory=dict)
    blocks: dict[tuple[Literal["text", "call", "opaque"], Hashable], BlockDraft] = field(default_factory=dict)
    """In the order of their arrival. Each protocol has its own keys for telling blocks apart."""
    usage: Usage = field(default_factory=Usage)
    stop_reason: str | None = None
    marked_unfinished: bool = False
    """The provider marked a part of the reply as unfinished, whatever it says of the whole."""
    stop_in_doubt: bool = False
    """The server does not say when it cuts a reply, so only the token counts can tell."""
    failure: Exception | None = None
    """The reply has failed, and this is the error unless a later event says more."""
    progress: int = 0
    """Grows with each event that adds something. A keep-alive does not."""
    may_have_ended: bool = False
    """The reply is whole if nothing follows, though something may."""
    ended: bool = False
    """The protocol's last event has come."""
    overtaken_stop: str | None = None
    """A normal stop after which the reply went on. Some servers put one in every chunk."""

    def write(self, text: str | None, key: Hashable = None) -> None:
        if text:
            self.text_block(key)
            self.text.append(text)

    def text_block(self, key: Hashable) -> BlockDraft:
        return self._block("text", key)

    def opaque_block(self, key: Hashable) -> BlockDraft:
        return self._block("opaque", key)

    def call(self, key: Hashable) -> CallDraft:
        self._block("call", key)
        if key not in self.calls:
            self.calls[key] = CallDraft()
        return self.calls[key]

    def _block(self, kind: Literal["text", "call", "opaque"], key: Hashable) -> BlockDraft:
        self.progress += 1
        if self.stop_reason and classify_stop(self.stop_reason) == "ok":
            self.overtaken_stop, self.stop_reason, self.may_have_ended = self.stop_reason, None, False
        if (kind, key) not in self.blocks:
            self.blocks[kind, key] = BlockDraft(start=len(self.text))
        return self.blocks[kind, key]

    def stop(self, reason: str | None) -> None:
        """A later event may repeat the reason or worsen it, but cannot turn a bad ending into a good one."""
        if reason and (self.stop_reason is None or classify_stop(self.stop_reason) == "ok"):
            if reason != self.stop_reason:
                self.progress += 1
            self.stop_reason = reason

    def end(self) -> None:
        self.ended = True
        self.stop_reason = self.stop_reason or self.overtaken_stop

    def count(self, input_tokens: int | None, output_tokens: int | None) -> None:
        """Counts are running totals, and an event may give only one of them."""
        if output_tokens and output_tokens != self.usage.output_tokens:
            self.progress += 1
            self.usage.output_tokens = output_tokens
        if input_tokens:
            self.usage.input_tokens = input_tokens

    def message(self) -> AssistantMessage:
        starts = [block.start for (kind, _), block in self.blocks.items() if kind == "text"]
        lengths = (len(well_formed("".join(self.text[a:b]))) for a, b in pairwise([*starts, len(self.text)]))
        return AssistantMessage(
            content="".join(self.text),
            tool_calls=[call.call() for call in self.calls.values()],
            stop_reason=self.stop_reason,
            usage=self.usage,
            blocks=[
                Block(kind=kind, length=next(lengths) if kind == "text" else 0, fields=block.joined())
                for (kind, _), block in self.blocks.items()
            ],
            protocol=self.protocol,
        )


def other_fields(block: Json, *known: str) -> Json:
    """What a block holds besides the fields that the client reads itself."""
    return {name: value for name, value in block.items() if name not in known and value is not None}
