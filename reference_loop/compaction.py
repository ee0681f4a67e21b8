"""Making a history smaller in the measure that a provider refused. Nothing here changes the history it is given."""

from collections.abc import Sequence
from dataclasses import dataclass

from reference_loop.messages import (
    AssistantMessage,
    Image,
    Message,
    SummaryMessage,
    SystemMessage,
    ToolMessage,
    Trigger,
    UserMessage,
    parts_of,
)
from reference_loop.summary import Ask, shortened, summarise

# Rough costs, in bytes of text. They only have to tell which of two histories is the smaller.
_MESSAGE_FRAME = 16
_CALL_FRAME = 64
_IMAGE_AS_TEXT = 4000


@dataclass(frozen=True)
class Compaction:
    history: list[Message]
    added: UserMessage
    """The one new message in it: the summary, or a note of what was dropped."""


async def compact(
    history: Sequence[Message], task: UserMessage, trigger: Trigger, ask: Ask, context_window_tokens: int
) -> Compaction | None:
    """Drop the latest turn and summarise the rest. Returns None if that gives no smaller history.

    A turn is a reply with all its tool results. The system prompt and the current task stay as they are.
    """
    failed_size = _size(history, trigger)

    def if_smaller(messages: list[Message], added: UserMessage) -> Compaction | None:
        return Compaction(messages, added) if _size(messages, trigger) < failed_size else None

    turns = [index for index, message in enumerate(history) if isinstance(message, AssistantMessage)]
    start = turns[-1] if turns else len(history)
    end = start + 1
    while end < len(history) and isinstance(history[end], ToolMessage):
        end += 1
    before, after = history[:start], history[end:]
    note = UserMessage(content=_dropped_note(history[start:end]))

    if len(turns) < 2:
        dropped = [*before, note, *after]
        freed = failed_size - _size(dropped, trigger)
        # Without a turn of this run, the history is one that the provider has accepted.
        if freed <= 0 or any(message is task for message in after):
            dropped = _without_earlier_bulk(dropped, task, note, trigger, freed)
        return if_smaller(dropped, note)

    def around(summary: UserMessage) -> list[Message]:
        kept = [[message for message in side if _is_pinned(message, task)] for side in (before, after)]
        return [*kept[0], summary, *kept[1]]

    if not if_smaller(around(note), note):
        return None  # The excess is in what must stay, such as the task's own images: no summary can help.
    text = await summarise([*before, *after], task, ask, context_window_tokens)
    if not text:
        return None
    summary = SummaryMessage(content=f"Summary of the work so far:\n{text}\n\n{note.content}", trigger=trigger)
    return if_smaller(around(summary), summary)


def _is_pinned(message: Message, task: UserMessage) -> bool:
    return message is task or isinstance(message, SystemMessage)


def _without_earlier_bulk(
    history: list[Message], task: UserMessage, note: UserMessage, trigger: Trigger, freed: int
) -> list[Message]:
    """A task or a summary that was too large stays after its run fails. It must not fail every later run too."""
    current = next((index for index, message in enumerate(history) if message is task), 0)
    earlier, own = history[:current], history[current:]
    kept: list[Message] = [m for m in earlier if m is note or isinstance(m, SystemMessage | SummaryMessage)]
    if _size(earlier, trigger) - _size(kept, trigger) > freed:
        earlier = kept
    bulk = max(freed, _size([*earlier, *own], trigger) // 2)
    return [shortened(m) if isinstance(m, SummaryMessage) and _size([m], trigger) > bulk else m for m in earlier] + own


def _dropped_note(turn: Sequence[Message]) -> str:
    """Short, because it must take less room than the smallest turn that it replaces."""
    if not turn:
        return "[Earlier messages were dropped: too large.]"
    if names := dict.fromkeys(message.name for message in turn if isinstance(message, ToolMessage)):
        return f"[Your last turn was dropped: too large. Its tools did run: {', '.join(names)}.]"
    return "[Your last turn was dropped: too large.]"


def _size(history: Sequence[Message], trigger: Trigger) -> int:
    text = images = image_bytes = 0
    for message in history:
        text += _MESSAGE_FRAME
        for part in parts_of(message.content):
            if isinstance(part, Image):
                images += 1
                image_bytes += len(part.data)
            else:
                text += len(part.encode(errors="replace"))
        if isinstance(message, AssistantMessage):
            text += sum(_CALL_FRAME + len(call.name) + len(call.arguments) for call in message.tool_calls)
    return {
        "token_overflow": text + images * _IMAGE_AS_TEXT,
        "image_count": images,
        "request_size": text + image_bytes * 4 // 3,  # Images travel as base64.
    }[trigger]
