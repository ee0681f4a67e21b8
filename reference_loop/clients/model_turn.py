"""A reply on its way back to the provider: its text, calls and opaque blocks, in the order that they came."""

from dataclasses import dataclass, field
from typing import Literal

from reference_loop.classify import classify_stop
from reference_loop.clients.draft import Json
from reference_loop.messages import AssistantMessage, Block, ToolCall


@dataclass(frozen=True)
class Text:
    text: str
    fields: Json = field(default_factory=dict)


@dataclass(frozen=True)
class Opaque:
    fields: Json


Piece = Text | ToolCall | Opaque


@dataclass(frozen=True)
class ModelTurn:
    pieces: list[Piece]
    finished: bool = True
    role: Literal["assistant"] = "assistant"

    @classmethod
    def of(cls, reply: AssistantMessage, protocol: str) -> "ModelTurn":
        """`content` and `tool_calls` say what is sent, even after an edit. The blocks say only how."""
        if reply.protocol != protocol:
            calls = [call.model_copy(update={"fields": {}}) for call in reply.tool_calls]
            return cls([Text(reply.content), *calls] if reply.content.strip() else [*calls])
        return cls(_pieces(reply), finished=classify_stop(reply.stop_reason) == "ok")

    @classmethod
    def joined(cls, turns: list["ModelTurn"]) -> "ModelTurn":
        pieces: list[Piece] = []
        has_text = False
        for turn in turns:
            if has_text and turn.content:
                pieces.append(Text("\n\n"))
            has_text = has_text or bool(turn.content)
            pieces += turn.pieces
        return cls(pieces, finished=all(turn.finished for turn in turns))

    @property
    def content(self) -> str:
        return "".join(piece.text for piece in self.pieces if isinstance(piece, Text))

    @property
    def tool_calls(self) -> list[ToolCall]:
        return [piece for piece in self.pieces if isinstance(piece, ToolCall)]

    @property
    def opaque(self) -> list[Json]:
        return [piece.fields for piece in self.pieces if isinstance(piece, Opaque)]

    def without_blank_text(self) -> list[Piece]:
        """Providers reject a blank text block. White space joins the text before it, if there is any."""
        pieces: list[Piece] = []
        for piece in self.pieces:
            if not isinstance(piece, Text) or piece.text.strip() or "thought_signature" in piece.fields:
                pieces.append(piece)
            elif pieces and isinstance(last := pieces[-1], Text):
                pieces[-1] = Text(last.text + piece.text, last.fields)
        return pieces


def _pieces(reply: AssistantMessage) -> list[Piece]:
    blocks = list(reply.blocks)
    kinds = [block.kind for block in blocks]
    if "text" not in kinds:
        blocks.insert(kinds.index("call") if "call" in kinds else len(blocks), Block(kind="text"))
    text = reply.content if reply.content.strip() else ""
    # Text that was edited no longer fits its blocks, and goes whole into the first of them.
    edited = sum(block.length for block in blocks) != len(text)
    start, calls = 0, iter(reply.tool_calls)
    pieces: list[Piece] = []
    for block in blocks:
        if block.kind == "opaque":
            pieces.append(Opaque(block.fields))
        elif block.kind == "text":
            end = len(text) if edited else start + block.length
            if end > start:
                pieces.append(Text(text[start:end], block.fields))
            start = end
        elif call := next(calls, None):
            pieces.append(call)
    return [*pieces, *calls]
