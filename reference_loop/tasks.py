"""Which of a history's messages are tasks still to be done. The history alone tells, so a saved one can be resumed."""

from collections.abc import Sequence
from typing import TypeGuard

from reference_loop.messages import AssistantMessage, Message, NoteMessage, SummaryMessage, UserMessage


def unfinished_tasks(history: Sequence[Message]) -> list[UserMessage]:
    """What the user has asked since the last final answer, oldest first."""
    tasks: list[UserMessage] = []
    for index in reversed(range(len(history))):
        if is_final_answer(history, index):
            break
        if _is_task(message := history[index]):
            tasks.append(message)
    return tasks[::-1]


def is_final_answer(history: Sequence[Message], index: int) -> bool:
    """Whether that message ended a run, or stands for one that did."""
    message = history[index]
    if isinstance(message, AssistantMessage):
        return not message.tool_calls and not any(
            _is_note(after, "cut_reply") for after in history[index + 1 : index + 2]
        )
    return _is_note(message, "dropped_answer")


def unanswered_tasks(history: Sequence[Message]) -> list[Message]:
    """The tasks that no provider is known to have accepted, since nothing of a reply follows them."""
    tasks: list[Message] = []
    for message in reversed(history):
        if _is_task(message):
            tasks.append(message)
        elif not _is_note(message, "dropped_messages"):
            break
    return tasks[::-1]


def _is_note(message: Message, about: str) -> bool:
    return isinstance(message, NoteMessage) and message.about == about


def _is_task(message: Message) -> TypeGuard[UserMessage]:
    return isinstance(message, UserMessage) and not isinstance(message, SummaryMessage | NoteMessage)
