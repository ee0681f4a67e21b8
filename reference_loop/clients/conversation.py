"""A conversation in the shape that every provider accepts: one system prompt, no empty text, roles that alternate."""

import json
from base64 import b64encode
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby

from reference_loop.clients.draft import Json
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

Turn = UserMessage | AssistantMessage | ToolMessage


@dataclass(frozen=True)
class Conversation:
    system: str
    turns: list[Turn]

    @classmethod
    def of(cls, messages: Sequence[Message]) -> "Conversation":
        system = _paragraphs([message.content for message in messages if isinstance(message, SystemMessage)])
        spoken = [message for message in messages if not isinstance(message, SystemMessage) and not _silent(message)]
        if not spoken:
            raise ValueError("The conversation has nothing to answer. Add a UserMessage.")
        return cls(system, [turn for _, run in groupby(spoken, lambda turn: turn.role) for turn in _merge(list(run))])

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
        return Conversation(self.system, Conversation.of(turns).turns)

    def with_calls_as_text(self) -> "Conversation":
        """For protocols that reject calls in the history of a request that offers no tools."""
        return Conversation(self.system, Conversation.of([_as_text(turn) for turn in self.turns]).turns)


def _as_text(turn: Turn) -> Turn:
    if isinstance(turn, ToolMessage):
        return UserMessage(content=[f"Result of {turn.name}:", *parts_of(flagged_content(turn))])
    if isinstance(turn, AssistantMessage) and turn.tool_calls:
        calls = [f"Called {call.name} with {call.arguments}" for call in turn.tool_calls]
        return AssistantMessage(content=_paragraphs([turn.content, *calls]))
    return turn


def _silent(turn: Turn) -> bool:
    return isinstance(turn, AssistantMessage) and not turn.content.strip() and not turn.tool_calls


def _merge(run: list[Turn]) -> list[Turn]:
    if replies := [turn for turn in run if isinstance(turn, AssistantMessage)]:
        merged = AssistantMessage(
            content=_paragraphs([reply.content for reply in replies]),
            tool_calls=[call for reply in replies for call in reply.tool_calls],
            reasoning=[block for reply in replies for block in reply.reasoning],
        )
        return [merged]
    if run[0].role == "tool":
        return [turn.model_copy(update={"content": _visible(turn.content) or "(no output)"}) for turn in run]
    # A blank user turn is kept: without it, the model would be asked to continue its own last reply.
    return [UserMessage(content=[part for turn in run for part in _visible(turn.content)] or "(no text)")]


def _visible(content: Content) -> list[str | Image]:
    return [part for part in parts_of(content) if isinstance(part, Image) or part.strip()]


def _paragraphs(texts: list[str]) -> str:
    return "\n\n".join(text for text in texts if text.strip())


def text_of(content: Content) -> str:
    return _paragraphs([part for part in parts_of(content) if isinstance(part, str)])


def images_of(content: Content) -> list[Image]:
    return [part for part in parts_of(content) if isinstance(part, Image)]


def flagged_content(result: ToolMessage) -> Content:
    """A result's content, for protocols that have no field to say that the tool failed."""
    return ["The tool failed.", *parts_of(result.content)] if result.is_error else result.content


def parsed_arguments(call: ToolCall) -> Json | None:
    """The call's arguments, or None unless they are a whole JSON object."""
    try:
        arguments = json.loads(call.arguments)
    except (ValueError, RecursionError):
        return None
    return arguments if isinstance(arguments, dict) else None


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
