"""A conversation in the shape that every provider accepts: one system prompt, no empty text, roles that alternate."""

import json
from base64 import b64encode
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby

from reference_loop.clients.draft import Json
from reference_loop.clients.model_turn import ModelTurn, Text
from reference_loop.messages import (
    AssistantMessage,
    Content,
    Image,
    Message,
    SystemMessage,
    ToolCall,
    ToolMessage,
    UserMessage,
    parts_of,
)
from reference_loop.tools import Tool

Turn = UserMessage | ModelTurn | ToolMessage


@dataclass(frozen=True)
class Conversation:
    system: str
    turns: list[Turn]

    @classmethod
    def of(cls, messages: Sequence[Message], protocol: str) -> "Conversation":
        system = paragraphs([message.content for message in messages if isinstance(message, SystemMessage)])
        turns: list[Turn] = []
        for message in messages:
            if isinstance(message, UserMessage | ToolMessage):
                turns.append(message)
            elif isinstance(message, AssistantMessage) and (message.content.strip() or message.tool_calls):
                turns.append(ModelTurn.of(message, protocol))
        if not turns:
            raise ValueError("The conversation has nothing to answer. Add a UserMessage.")
        return cls(system, _alternating(turns))

    def by_side(self, blocks_of: Callable[[Turn], list[Json]]) -> list[tuple[str, list[Json]]]:
        """Alternating `user` and `assistant` blocks, for protocols on which tool results are the user's."""
        sides = groupby(self.turns, lambda turn: "assistant" if turn.role == "assistant" else "user")
        return [(side, [block for turn in run for block in blocks_of(turn)]) for side, run in sides]

    def with_tool_images_moved(self) -> "Conversation":
        """For protocols whose tool results hold only text.

        The images go into a user message after the last result, since nothing may come between parallel results.
        """
        turns: list[Turn] = []
        for _, run in groupby(self.turns, lambda turn: turn.role == "tool"):
            moved: list[str | Image] = []
            for turn in run:
                if isinstance(turn, ToolMessage) and (images := images_of(turn.content)):
                    moved += [f"Images from {turn.name} (call {turn.tool_call_id}):", *images]
                    turn = turn.model_copy(update={"content": text_of(turn.content) or "(the images follow)"})
                turns.append(turn)
            if moved:
                turns.append(UserMessage(content=moved))
        return Conversation(self.system, _alternating(turns))

    def with_calls_as_text(self) -> "Conversation":
        """For protocols that reject calls in the history of a request that offers no tools."""
        return Conversation(self.system, _alternating([_as_text(turn) for turn in self.turns]))


def _as_text(turn: Turn) -> Turn:
    if isinstance(turn, ToolMessage):
        return UserMessage(content=[f"Result of {turn.name}:", *parts_of(flagged_content(turn))])
    if isinstance(turn, ModelTurn):
        calls = [f"Called {call.name} with {call.arguments}" for call in turn.tool_calls]
        return ModelTurn([Text(paragraphs([turn.content, *calls]))]) if calls else turn
    return turn


def _alternating(turns: list[Turn]) -> list[Turn]:
    return [turn for _, run in groupby(turns, lambda turn: turn.role) for turn in _merge(list(run))]


def _merge(run: list[Turn]) -> list[Turn]:
    if replies := [turn for turn in run if isinstance(turn, ModelTurn)]:
        return [ModelTurn.joined(replies)]
    if results := [turn for turn in run if isinstance(turn, ToolMessage)]:
        return [turn.model_copy(update={"content": _visible(turn.content) or "(no output)"}) for turn in results]
    # A blank user turn is kept: without it, the model would be asked to continue its own last reply.
    return [UserMessage(content=[part for turn in run for part in _visible(turn.content)] or "(no text)")]


def _visible(content: Content) -> list[str | Image]:
    return [part for part in parts_of(content) if isinstance(part, Image) or part.strip()]


def paragraphs(texts: list[str]) -> str:
    return "\n\n".join(text for text in texts if text.strip())


def text_of(content: Content) -> str:
    return paragraphs([part for part in parts_of(content) if isinstance(part, str)])


def images_of(content: Content) -> list[Image]:
    return [part for part in parts_of(content) if isinstance(part, Image)]


def flagged_content(result: ToolMessage) -> Content:
    """A result's content, for protocols that have no field to say that the tool failed."""
    return ["The tool failed.", *parts_of(result.content)] if result.is_error else result.content


def parsed_arguments(call: ToolCall) -> Json | None:
    return parsed_object(call.arguments)


def parsed_object(text: str) -> Json | None:
    """None unless the text is a whole JSON object."""
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


def argument_text(call: ToolCall) -> str:
    """Servers parse the calls in the history, so one that was cut off goes back with no arguments."""
    return "{}" if parsed_arguments(call) is None else call.arguments


def base64_of(image: Image) -> str:
    return b64encode(image.data).decode("ascii")


def data_url(image: Image) -> str:
    return f"data:{image.media_type};base64,{base64_of(image)}"


def declaration(tool: Tool, schema_field: str) -> Json:
    """Protocols declare a tool alike, but for the name of the schema's field."""
    described = {"description": tool.description} if tool.description else {}
    return {"name": tool.name, **described, schema_field: tool.parameters}
