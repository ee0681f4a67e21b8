"""Requests and replies in terms that every protocol can express."""

from dataclasses import dataclass
from typing import Any, Literal

Role = Literal["system", "user", "assistant", "tool"]


@dataclass(frozen=True)
class Call:
    name: str
    arguments: str
    """JSON text, which may be cut."""
    id: str = ""


@dataclass(frozen=True)
class Turn:
    """One message of a request. Each tool result is a turn of its own, however the protocol packs it."""

    role: Role
    text: str = ""
    images: tuple[bytes, ...] = ()
    calls: tuple[Call, ...] = ()
    answers: str = ""
    """In a tool turn: the id of its call, or the tool's name where the protocol has no ids."""
    opaque: bool = False
    """It holds something else that a provider accepts as content, such as reasoning or a document."""


@dataclass(frozen=True)
class ToolSpec:
    name: str
    description: str
    parameters: dict[str, Any]


@dataclass(frozen=True)
class Query:
    """What a request asks of the model."""

    model: str
    turns: tuple[Turn, ...]
    max_tokens: int | None = None
    stream: bool = False
    tools: tuple[ToolSpec, ...] = ()
    stop_sequences: tuple[str, ...] = ()
    continues: str | None = None
    """The id of a stored response that holds the earlier turns."""
    second_budget: int | None = None
    """The budget under another of the protocol's names, where a request has both."""


@dataclass(frozen=True)
class Fault:
    """An error as the provider words it, in an error body or inside a 200 reply."""

    message: str
    type: str = ""
    code: str = ""


@dataclass(frozen=True)
class Answer:
    """What a reply says."""

    text: str = ""
    calls: tuple[Call, ...] = ()
    reasoning: str = ""
    refusal: str = ""
    stops: tuple[str, ...] = ()
    """The raw stop words, the protocol's own field first, then any such as `native_finish_reason`."""
    fault: Fault | None = None
    input_tokens: int | None = None
    output_tokens: int | None = None
    id: str = ""
