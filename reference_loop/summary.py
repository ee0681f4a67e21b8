"""Asking a model to summarise a history that it has just refused.

The request is one plain transcript with no images and no tool blocks. So it can be cut anywhere and stay valid, and it
suits the providers that reject tool blocks when no tools are offered.
"""

from collections.abc import Awaitable, Callable, Sequence

from reference_loop.errors import CompactionRequiredError, ContextOverflowError
from reference_loop.messages import (
    AssistantMessage,
    Content,
    Image,
    Message,
    SummaryMessage,
    SystemMessage,
    ToolMessage,
    UserMessage,
    parts_of,
)

Ask = Callable[[list[Message]], Awaitable[AssistantMessage]]
"""Sends one request with no tools."""

_MAX_SHRINKS = 4
_FITS_ANY_WINDOW = 1000
_SHORTEST_ENTRY = 400
_CUT = " [cut] "
_REQUEST = """\
<task>
{task}
</task>

<transcript>
{transcript}
</transcript>

Do not work on the task now. Write a brief summary that will replace the transcript: what was asked, what was done \
and found, and what remains. Keep exact names and values, and whatever still matters from an earlier summary. \
Reply with text only."""


async def summarise(
    history: Sequence[Message], tasks: Sequence[UserMessage], ask: Ask, context_window_tokens: int
) -> str:
    """The summary, or "" if the model answered with no text or with tool calls. Its errors are raised."""
    system: list[Message] = [message for message in history if isinstance(message, SystemMessage)]
    earlier = "\n\n".join(_text(message.content) for message in history if isinstance(message, SummaryMessage))
    task = _join([_text(task.content) for task in tasks])
    task_ids = set(map(id, tasks))
    entries = [
        _entry(m) for m in history if id(m) not in task_ids and not isinstance(m, SystemMessage | SummaryMessage)
    ]
    transcript = _join([earlier, *entries])
    lengths = _shorter_lengths(len(transcript), context_window_tokens)
    while True:
        request = UserMessage(content=_REQUEST.format(task=task, transcript=transcript))
        try:
            reply = await ask([*system, request])
        except (ContextOverflowError, CompactionRequiredError):
            lengths = [length for length in lengths if 0 < length < len(transcript)]
            if not lengths:
                raise
            transcript = _shrink(earlier, entries, lengths.pop(0))
        else:
            return "" if reply.tool_calls else reply.content.strip()


def _shorter_lengths(length: int, context_window_tokens: int) -> list[int]:
    """Half at first, then by equal ratios to a length that any window holds: the stated one may be far too large."""
    first = min(length // 2, 2 * context_window_tokens)  # Most text has more than two characters a token.
    ratio = max(3, (first / _FITS_ANY_WINDOW) ** (1 / (_MAX_SHRINKS - 1)))
    return [int(first / ratio**shrinks) for shrinks in range(_MAX_SHRINKS)]


def shortened(summary: SummaryMessage) -> SummaryMessage:
    return summary.model_copy(update={"content": _clip(_text(summary.content), _FITS_ANY_WINDOW)})


def _shrink(earlier: str, entries: list[str], length: int) -> str:
    """Cut the long entries first, then the middle of the whole. An earlier summary has first claim on the room."""
    earlier = _clip(earlier, length * 3 // 4)
    room = length - len(earlier)
    share = max(room // len(entries), _SHORTEST_ENTRY)
    return _join([earlier, _clip(_join([_clip(entry, share) for entry in entries]), room)])


def _clip(text: str, length: int) -> str:
    side = (length - len(_CUT)) // 2
    if len(text) <= length or side <= 0:
        return text[:length]
    return text[:side] + _CUT + text[-side:]


def _join(entries: list[str]) -> str:
    return "\n\n".join(filter(None, entries))


def _entry(message: Message) -> str:
    text = _text(message.content)
    if isinstance(message, ToolMessage):
        return f"{message.name} {'failed' if message.is_error else 'returned'}: {text}"
    lines = [f"{message.role}: {text}"] if text else []
    if isinstance(message, AssistantMessage):
        lines += [f"assistant called {call.name}: {call.arguments}" for call in message.tool_calls]
    return "\n".join(lines)


def _text(content: Content) -> str:
    return "\n".join("[image removed]" if isinstance(part, Image) else part for part in parts_of(content))
