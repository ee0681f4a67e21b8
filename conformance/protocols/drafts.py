"""Gathers the pieces of a reply or of a message, in the order in which they arrive."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from typing import Literal

from conformance.model.conversation import Answer, Call, Fault, Role, Thought, Turn
from conformance.model.wire import parse_json
from conformance.protocols.json_fields import Json, int_at

Prose = Literal["text", "reasoning", "refusal"]


@dataclass
class CallDraft:
    name: str = ""
    id: str = ""
    arguments: list[str] = field(default_factory=list)

    @property
    def is_whole(self) -> bool:
        return self.arguments[-1].rstrip().endswith("}") and isinstance(parse_json("".join(self.arguments)), dict)

    def finish(self) -> Call:
        arguments = "".join(self.arguments)
        # Groq sends null for a tool without parameters.
        return Call(self.name, "{}" if arguments == "null" else arguments, self.id)


@dataclass
class AnswerDraft:
    """Pieces are filed under the slot that the protocol gives them, such as the index of their block."""

    prose: defaultdict[tuple[Prose, Hashable], list[str]] = field(default_factory=lambda: defaultdict(list))
    calls: list[CallDraft] = field(default_factory=list)
    open_calls: dict[Hashable, CallDraft] = field(default_factory=dict)
    stops: list[str] = field(default_factory=list)
    fault: Fault | None = None
    input_tokens: int | None = None
    output_tokens: int | None = None
    id: str = ""
    block: int = 0
    """The slot of the current block, for a protocol that does not number them."""

    @property
    def is_blank(self) -> bool:
        return not (self.prose or self.calls)

    def say(self, kind: Prose, piece: str, slot: Hashable = None) -> None:
        if piece:
            self.prose[kind, self.block if slot is None else slot].append(piece)

    def withdraw_stop(self, ordinary: str) -> None:
        """Some servers put their ordinary stop word on every chunk. It does not count once the reply goes on."""
        if self.stops[:1] == [ordinary]:
            self.stops.clear()

    def stop(self, *words: str) -> None:
        self.stops += filter(None, words)

    def start_call(self, call: Call, slot: Hashable = None) -> None:
        self.open_calls[slot] = CallDraft(call.name, call.id, [call.arguments])
        self.calls.append(self.open_calls[slot])

    def extend_call(self, piece: str, slot: Hashable) -> None:
        if piece and (call := self.open_calls.get(slot)):
            call.arguments.append(piece)

    def close_call(self, slot: Hashable) -> None:
        """A call that is closed before any arguments came has none."""
        if (call := self.open_calls.pop(slot, None)) and not any(call.arguments):
            call.arguments = ["{}"]

    def forget_content(self) -> None:
        self.prose.clear()
        self.calls.clear()
        self.open_calls.clear()

    def count(self, usage: Json, input_key: str, output_key: str) -> None:
        # Some servers end a stream with a zero for the input, which they counted at its start.
        if (tokens := int_at(usage, input_key)) is not None:
            self.input_tokens = tokens or self.input_tokens or 0
        if (tokens := int_at(usage, output_key)) is not None:
            self.output_tokens = tokens

    def fail(self, fault: Fault | None) -> None:
        """The first error that has a message is the cause."""
        if fault and not (self.fault and self.fault.message):
            self.fault = fault

    def finish(self) -> Answer:
        return Answer(
            text=self._joined("text"),
            text_blocks=sum(kind == "text" and any(pieces) for (kind, _), pieces in self.prose.items()),
            calls=tuple(call.finish() for call in self.calls),
            reasoning=self._joined("reasoning"),
            refusal=self._joined("refusal"),
            stops=tuple(dict.fromkeys(self.stops)),
            fault=self.fault,
            input_tokens=self.input_tokens,
            output_tokens=self.output_tokens,
            id=self.id,
        )

    def _joined(self, wanted: Prose) -> str:
        return "".join(piece for (kind, _), pieces in self.prose.items() if kind == wanted for piece in pieces)


@dataclass
class TurnDraft:
    role: Role
    answers: str = ""
    texts: list[str] = field(default_factory=list)
    images: list[bytes] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)
    opaque: bool = False
    thoughts: list[Thought] = field(default_factory=list)
    failed: bool | None = None

    @property
    def is_blank(self) -> bool:
        return not (self.texts or self.images or self.calls or self.opaque)

    def think(self, thought: Thought) -> None:
        self.thoughts.append(replace(thought, before_call=len(self.calls), after_text=any(self.texts)))
        self.opaque = True

    def finish(self) -> Turn:
        text = "\n".join(filter(None, self.texts))
        images, calls, thoughts = tuple(self.images), tuple(self.calls), tuple(self.thoughts)
        return Turn(self.role, text, images, calls, self.answers, self.opaque, thoughts, self.failed)

    def after(self, results: list[Turn]) -> list[Turn]:
        """The turns of a message that may also hold tool results."""
        return results if results and self.is_blank else [*results, self.finish()]


def read_role(word: str) -> Role:
    roles: dict[str, Role] = {
        "system": "system",
        "developer": "system",
        "assistant": "assistant",
        "model": "assistant",
        "tool": "tool",
        "function": "tool",
    }
    return roles.get(word.lower(), "user")
