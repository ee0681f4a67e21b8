"""Requests and replies in terms that every protocol can express."""

from dataclasses import dataclass, field
from typing import Any, Literal

Role = Literal["system", "user", "assistant", "tool"]


@dataclass(frozen=True)
class Call:
    name: str
    arguments: str
    """JSON text, which may be cut."""
    id: str = ""


@dataclass(frozen=True)
class Thought:
    """Reasoning that the provider has signed or encrypted, and wants back as it was."""

    signature: str
    text: str = ""
    before_call: int = 0
    """Its place in the reply: how many calls come first."""
    after_text: bool = False
    redacted: bool = False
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
    thoughts: tuple[Thought, ...] = ()
    failed: bool | None = None
    """In a tool turn: what its error flag or status says, if it has one."""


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
    features: frozenset[str] = frozenset()
    """What it opts into, by the names that a case's `only_if_asked` takes. "steering" is asked for on a WebSocket, so
    no HTTP request has it."""
    forced_tool: str | None = None
    """The tool that the reply must call: the one that is named, or the only one where some tool is required."""
    json_schema: dict[str, Any] | None = None
    """The schema of the JSON reply that it asks for. An empty one stands for any JSON."""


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
    """Both are the protocol's main counts as sent. Some count cached input or reasoning apart, and that is left out."""
    id: str = ""
    # Made-up ids derive from an answer's repr, which these fields stay out of, so that the shipped cases keep theirs.
    thoughts: tuple[Thought, ...] = field(default=(), repr=False)
    """Only writers use it. Readers give the text as `reasoning`."""
    has_call_ids: bool = field(default=True, repr=False)
    """False keeps a writer from making up ids for calls that have none."""
    text_blocks: int = field(default=0, repr=False, compare=False)
    """How many separate blocks or messages the text came in. Only readers set it."""
