"""Making a history smaller in the measure that a provider refused. Nothing here changes the history it is given."""

from collections.abc import Sequence
from dataclasses import dataclass

from reference_loop.errors import CompactionRequiredError, ContextOverflowError
from reference_loop.messages import (
    AssistantMessage,
    Image,
    Message,
    NoteMessage,
    SummaryMessage,
    SystemMessage,
    ToolMessage,
    Trigger,
    UserMessage,
    parts_of,
)
from reference_loop.summary import Ask, shortened, summarise
from reference_loop.tasks import is_final_answer, unanswered_tasks, unfinished_tasks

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
    history: Sequence[Message], trigger: Trigger, ask: Ask, context_window_tokens: int, *, may_drop_a_task: bool
) -> Compaction | None:
    """A smaller history, or None if there is none. The system prompt and every unfinished task stay as they are.

    The exception is a task that was too large ever to get a reply, which would otherwise fail every later run too.
    """
    without_task = _without_oversized_task(history, trigger) if may_drop_a_task else None
    try:
        compaction = await _without_turns(history, trigger, ask, context_window_tokens)
    except (ContextOverflowError, CompactionRequiredError):  # The request for a summary holds the tasks too.
        if without_task is None:
            raise
        return without_task
    has_turns = any(isinstance(message, AssistantMessage) for message in history)
    if compaction and without_task and not has_turns:
        return min(compaction, without_task, key=lambda each: _size(each.history, trigger))
    return compaction or without_task


def _without_oversized_task(history: Sequence[Message], trigger: Trigger) -> Compaction | None:
    """Drops the largest of the tasks that never got a reply, with any near its size, unless the latest is larger."""
    sizes = {id(task): _size([task], trigger) for task in unanswered_tasks(history)}
    if len(sizes) < 2:
        return None
    _, latest = sizes.popitem()
    least = max(latest, max(sizes.values()) // 2)
    note = _dropped_note([])
    smaller = [message for message in history if sizes.get(id(message), 0) <= least]
    smaller.insert(len(smaller) - 1, note)
    return Compaction(smaller, note) if _size(smaller, trigger) < _size(history, trigger) else None


async def _without_turns(
    history: Sequence[Message], trigger: Trigger, ask: Ask, context_window_tokens: int
) -> Compaction | None:
    """Drop the latest turn and summarise the rest. A turn is a reply with all its tool results."""
    tasks = unfinished_tasks(history)
    pinned = {id(message) for message in history if isinstance(message, SystemMessage)} | set(map(id, tasks))
    failed_size = _size(history, trigger)

    def if_smaller(messages: list[Message], added: UserMessage) -> Compaction | None:
        return Compaction(messages, added) if _size(messages, trigger) < failed_size else None

    turns = [index for index, message in enumerate(history) if isinstance(message, AssistantMessage)]
    start = turns[-1] if turns else len(history)
    end = start + 1
    while end < len(history) and isinstance(history[end], ToolMessage):
        end += 1
    before, after = history[:start], history[end:]
    note = _dropped_note(history[start:end])
    if turns and is_final_answer(history, start):
        note.about = "dropped_answer"

    if len(turns) < 2:
        dropped = [*before, note, *after]
        freed = failed_size - _size(dropped, trigger)
        # Without a turn of this run, the history is one that the provider has accepted.
        if freed <= 0 or unanswered_tasks(after):
            dropped = _without_earlier_bulk(dropped, pinned | {id(note)}, tasks, trigger, freed)
        return if_smaller(dropped, note)

    def around(summary: UserMessage) -> list[Message]:
        kept = [[message for message in side if id(message) in pinned] for side in (before, after)]
        return [*kept[0], summary, *kept[1]]

    if not if_smaller(around(note), note):
        return None  # The excess is in what must stay, such as the task's own images: no summary can help.
    text = await summarise([*before, *after], tasks, ask, context_window_tokens)
    if not text:
        return None
    summary = SummaryMessage(content=f"Summary of the work so far:\n{text}\n\n{note.content}", trigger=trigger)
    return if_smaller(around(summary), summary)


def _without_earlier_bulk(
    history: list[Message], pinned: set[int], tasks: list[UserMessage], trigger: Trigger, freed: int
) -> list[Message]:
    """Drops finished tasks, and cuts a summary, where they are what makes the history too large."""
    current = next((index for index, message in enumerate(history) if tasks and message is tasks[-1]), 0)
    earlier, own = history[:current], history[current:]
    kept: list[Message] = [m for m in earlier if id(m) in pinned or _stands_for_work(m)]
    if _size(earlier, trigger) - _size(kept, trigger) > freed:
        earlier = kept
    bulk = max(freed, _size([*earlier, *own], trigger) // 2)
    return [shortened(m) if isinstance(m, SummaryMessage) and _size([m], trigger) > bulk else m for m in earlier] + own


def _stands_for_work(message: Message) -> bool:
    return isinstance(message, SummaryMessage) or (isinstance(message, NoteMessage) and message.about == "dropped_turn")


def _dropped_note(turn: Sequence[Message]) -> NoteMessage:
    """Short, because it must take less room than the smallest turn that it replaces."""
    if not turn:
        return NoteMessage(content="[Earlier messages were dropped: too large.]", about="dropped_messages")
    names = dict.fromkeys(message.name for message in turn if isinstance(message, ToolMessage))
    ran = f" Its tools did run: {', '.join(names)}." if names else ""
    return NoteMessage(content=f"[Your last turn was dropped: too large.{ran}]", about="dropped_turn")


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
            text += sum(len(str(block.fields)) for block in message.blocks if block.kind == "opaque")
    return {
        "token_overflow": text + images * _IMAGE_AS_TEXT,
        "image_count": images,
        "request_size": text + image_bytes * 4 // 3,  # Images travel as base64.
    }[trigger]
