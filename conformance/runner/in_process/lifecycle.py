"""Calling a user's code, which may be sync or async, on the case's own thread."""

import asyncio
import contextvars
import inspect
from collections.abc import AsyncGenerator, Awaitable, Iterator
from contextlib import asynccontextmanager, contextmanager
from functools import cached_property
from typing import Any

from conformance.runner.in_process.guard import threads_beside_this_one
from conformance.system.internals import timers_of

_LINGER_SECONDS = 0.2
_POLL_SECONDS = 0.005


class Caller:
    """Sync code runs while the loop stands still, so it may start a loop of its own."""

    def __init__(self, runner: asyncio.Runner) -> None:
        self._runner = runner
        self._holders: set[asyncio.Task[None]] = set()

    @cached_property
    def _context(self) -> contextvars.Context:
        return contextvars.copy_context()

    def settle(self, value: Any) -> Any:
        """The value, awaited if it has to be."""
        return self._runner.run(_await(value), context=self._context) if inspect.isawaitable(value) else value

    def linger(self) -> None:
        """Give what the user's code left running a moment to act."""
        loop = self._runner.get_loop()
        end = loop.time() + _LINGER_SECONDS
        while self._has_work_left(loop, end) and loop.time() < end:
            self.settle(asyncio.sleep(_POLL_SECONDS))

    def _has_work_left(self, loop: asyncio.AbstractEventLoop, end: float) -> bool:
        return bool(
            asyncio.all_tasks(loop) - self._holders
            or any(timer.when() < end for timer in timers_of(loop))
            # The loop's own pool is mostly idle, and is joined when the loop closes.
            or any(not thread.name.startswith("asyncio_") for thread in threads_beside_this_one())
        )

    @contextmanager
    def opened(self, made: Any) -> Iterator[Any]:
        """What a factory returned or yielded. One that yields goes on afterwards."""
        if inspect.isgenerator(made):
            with contextmanager(lambda: made)() as subject:
                yield subject
        elif inspect.isasyncgen(made):
            with self._held_open(made) as subject:
                yield subject
        else:
            yield self.settle(made)

    @contextmanager
    def _held_open(self, made: AsyncGenerator[Any, Any]) -> Iterator[Any]:
        """One task runs both halves, as task groups and cancel scopes demand."""
        loop = self._runner.get_loop()
        ready, release = loop.create_future(), loop.create_future()

        async def hold() -> None:
            async with asynccontextmanager(lambda: made)() as subject:
                ready.set_result(subject)
                await release

        holder = loop.create_task(hold(), context=self._context)
        self._holders.add(holder)
        self.settle(asyncio.wait([ready, holder], return_when=asyncio.FIRST_COMPLETED))
        try:
            yield ready.result() if ready.done() else holder.result()
        finally:
            release.set_result(None)
            self.settle(holder)


async def _await(value: Awaitable[Any]) -> Any:
    return await value
