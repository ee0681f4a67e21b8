"""How long to wait for a reply. An SDK's timeout counts silence on the socket, which any keep-alive resets."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable
from contextlib import aclosing
from contextvars import ContextVar
from typing import TypeVar

from reference_loop.classify import ProviderError
from reference_loop.clients.draft import Draft

Event = TypeVar("Event")

_SDK_FIRST = 0.05
"""Where the socket is silent too, the SDK's timeout comes first by this much, so that its error is the one raised."""
_LATE_EVENT = 1.0
"""How long to wait for more of a reply that may be whole."""
_END_OF_BODY = 0.05
"""After the last event, the end of the body is worth this wait, since it lets the connection be used again."""
_PRECISION = 0.01
"""A new timer for every event would double the cost of a fast stream."""

_restart_clock: ContextVar[Callable[[], None]] = ContextVar("restart_clock")


class ProgressTimeoutError(ProviderError, TimeoutError):
    """The server kept the connection alive, but added nothing to its reply."""


def reply_has_begun() -> None:
    """Start the current call's clock. Until then the SDK's own timeouts and retries apply."""
    _restart_clock.get()()


async def read_while_progressing(
    events: AsyncGenerator[Event],
    read: Callable[[AsyncIterator[Event], Draft], Awaitable[None]],
    draft: Draft,
    patience: float,
) -> None:
    """Let `read` fill the draft, until the reply ends or `patience` seconds pass with nothing added."""
    loop, deadline = asyncio.get_running_loop(), asyncio.timeout(None)

    def restart_clock() -> None:
        when = loop.time() + _seconds_to_wait(draft, patience)
        if not deadline.expired() and abs(when - (deadline.when() or 0)) > _PRECISION:
            deadline.reschedule(when)

    async def timed_events() -> AsyncGenerator[Event]:
        async for event in events:
            if draft.ended:
                continue
            before = draft.progress, draft.may_have_ended
            yield event
            if draft.ended or before != (draft.progress, draft.may_have_ended) or deadline.when() is None:
                restart_clock()

    token = _restart_clock.set(restart_clock)
    try:
        async with aclosing(events), aclosing(timed_events()) as timed, deadline:
            await read(timed, draft)
    except Exception as error:
        if draft.ended or (draft.may_have_ended and deadline.expired()):
            return
        if deadline.expired():
            raise ProgressTimeoutError(f"The reply made no progress for {patience:g} seconds.") from error
        raise
    finally:
        _restart_clock.reset(token)


def _seconds_to_wait(draft: Draft, patience: float) -> float:
    if draft.ended:
        return _END_OF_BODY
    if draft.may_have_ended:
        return min(_LATE_EVENT, patience / 2)
    return patience + _SDK_FIRST
