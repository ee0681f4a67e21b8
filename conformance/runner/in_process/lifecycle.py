"""Calling a user's code, which may be sync or async, on the case's own thread."""

import asyncio
import contextvars
import inspect
import threading
from collections.abc import AsyncGenerator, Awaitable, Iterator
from contextlib import AbstractContextManager, asynccontextmanager, contextmanager, nullcontext
from functools import cached_property
from typing import Any, cast

from conformance.runner.in_process.leftovers import busy_threads
from conformance.runner.in_process.loop import CaseLoop
from conformance.system.internals import has_ready_callbacks, timers_of, transports_of

_LINGER_SECONDS = 0.2
_POLL_SECONDS = 0.005


class Caller:
    """Sync code runs while the loop stands still, so it may start a loop of its own."""

    def __init__(self, runner: asyncio.Runner) -> None:
        self._runner = runner
        self._loop = cast(CaseLoop, runner.get_loop())
        self._from_the_factory: set[object] = set()
        """The tasks and threads that were there before the first call."""

    @cached_property
    def _context(self) -> contextvars.Context:
        return contextvars.copy_context()

    def settle(self, value: Any) -> Any:
        """The value, awaited if it has to be."""
        return self._runner.run(_await(value), context=self._context) if inspect.isawaitable(value) else value

    def linger(self) -> None:
        """Give what is about to act a moment, before the client's `close` can cancel it. The rest is watched later."""
        loop = self._loop
        loop.watches_tools = True
        end = loop.time() + _LINGER_SECONDS
        # A heartbeat that the factory started gets one more beat, and not the whole wait.
        next_beat = max((timer.when() for timer in timers_of(loop) if timer.when() < end), default=0)
        if has_ready_callbacks(loop):
            loop.run_for(0)
        while loop.time() < next_beat or (loop.time() < end and self._calls_left_work(end)):
            loop.run_for(_POLL_SECONDS)

    def _calls_left_work(self, end: float) -> bool:
        loop = self._loop
        if loop.tasks - self._from_the_factory and (
            has_ready_callbacks(loop)
            or loop.awaits_a_thread
            or transports_of(loop)
            or any(timer.when() < end for timer in timers_of(loop))
        ):
            return True
        return any(
            not (isinstance(thread, threading.Timer) and thread.interval > _LINGER_SECONDS)
            for thread in busy_threads()
            if thread not in self._from_the_factory
        )

    @contextmanager
    def opened(self, made: Any) -> Iterator[Any]:
        """What a factory returned or yielded. One that yields goes on afterwards."""
        opening: AbstractContextManager[Any]
        if inspect.isgenerator(made):
            opening = contextmanager(lambda: made)()
        elif inspect.isasyncgen(made):
            opening = self._held_open(made)
        else:
            opening = nullcontext(self.settle(made))
        with opening as subject:
            self._from_the_factory = {*self._loop.tasks, *threading.enumerate()}
            yield subject

    @contextmanager
    def _held_open(self, made: AsyncGenerator[Any, Any]) -> Iterator[Any]:
        """One task runs both halves, as task groups and cancel scopes demand."""
        loop = self._loop
        ready, release = loop.create_future(), loop.create_future()

        async def hold() -> None:
            async with asynccontextmanager(lambda: made)() as subject:
                ready.set_result(subject)
                await release

        holder = loop.create_task(hold(), context=self._context)
        self.settle(asyncio.wait([ready, holder], return_when=asyncio.FIRST_COMPLETED))
        try:
            yield ready.result() if ready.done() else holder.result()
        finally:
            release.set_result(None)
            self.settle(holder)


async def _await(value: Awaitable[Any]) -> Any:
    return await value
