"""What runs on a case's own thread: building the subject, calling it, and closing it."""

import asyncio
import threading
from collections.abc import Awaitable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from inspect import isasyncgen, isawaitable, iscoroutinefunction, isgenerator
from typing import Any

import pytest

from conformance.frameworks.binding import Binding
from conformance.frameworks.library import library_of
from conformance.model.call import Call
from conformance.model.endpoint import Endpoint
from conformance.model.errors import UsageError
from conformance.model.observation import Reaction, SetupFailure
from conformance.privacy.tracebacks import describe
from conformance.runner.in_process.guard import Watch
from conformance.runner.in_process.lifecycle import Caller
from conformance.runner.interface import Job
from conformance.runner.workbench import Build, Workbench

_TURNS_TO_CATCH_UP = 30
"""Turns of the event loop. A chunk takes a few to get from the socket to the client's own code."""
_POLL_SECONDS = 0.05
_POLLS_TO_BLOCKED = 30


@dataclass(frozen=True)
class _Raised:
    error: BaseException


class Attempt:
    def __init__(
        self, job: Job, binding: Binding, build: Build, endpoint: Endpoint, watch: Watch, bench: Workbench
    ) -> None:
        self._watch, self._bench = watch, bench
        self._job, self._binding, self._build, self._endpoint = job, binding, build, endpoint
        self._cancelled: set[Call] = set()
        self._is_loop_blocked = False
        self._failure: SetupFailure | None = None
        self.reactions: list[Reaction] = []
        self.library: tuple[str, ...] = ()
        self.skip: BaseException | None = None

    @property
    def setup_failure(self) -> SetupFailure | None:
        if self._failure or self.reactions:
            return self._failure
        return SetupFailure("factory-failed", "The adapter raised something that could not be read.")

    def run(self, runner: asyncio.Runner) -> None:
        caller = Caller(runner)
        try:
            made = self._build(self._endpoint)
            with caller.opened(made) as subject:
                self._use(subject, caller)
                if self._job.watches_tools:
                    caller.linger()
                if self._binding.close and not (self._failure or isgenerator(made) or isasyncgen(made)):
                    caller.settle(self._binding.close(subject))
        except pytest.skip.Exception as skip:
            # A skip during clean-up must not take back the verdict.
            self.skip = None if self.reactions or self._failure else skip
        except BaseException as error:
            self._bench.error = error
            doing = "Closing the adapter" if self.reactions else "Building the adapter"
            self._failure = self._failure or SetupFailure("factory-failed", f"{doing} raised {describe(error)}")

    def _use(self, subject: object, caller: Caller) -> None:
        try:
            if subject is None:
                raise UsageError("The factory gave None. Return or yield the client.")
            if self._binding.check:
                self._binding.check(subject)
            self.library = library_of(type(subject), *self._binding.outcomes)
            for step in self._job.steps:
                self._take(step, subject, caller)
        except UsageError as error:
            self._failure = SetupFailure("wrong-framework", str(error))
        except BaseException as error:
            self._failure = SetupFailure("wrong-framework", f"The binding could not read the reply: {describe(error)}")

    def _take(self, step: Sequence[Call], subject: object, caller: Caller) -> None:
        if self.reactions or len(step) > 1:
            self._bench.begin_call(self._job.is_stuck)
        for call in step:
            call.begin()
        try:
            if len(step) > 1:
                endings = caller.settle(self._call_together(subject, step))
            else:
                value = self._binding.call(subject, step[0].prompt)
                endings = [caller.settle(self._await(step[0], value)) if isawaitable(value) else value]
        except BaseException as error:
            endings = [_Raised(error)] * len(step)
        if self._watch.abandoned:
            # Whatever the subject did last was a reaction to being stopped.
            raise SystemExit
        for call, ending in zip(step, endings, strict=True):
            self.reactions.append(self._read(subject, call, ending))
            call.end(self.reactions[-1])

    async def _call_together(self, subject: object, calls: Sequence[Call]) -> list[object]:
        """Async calls share the loop, and sync ones get a thread each."""

        async def make(call: Call) -> object:
            start = partial(self._binding.call, subject, call.prompt)
            try:
                value = start() if iscoroutinefunction(self._binding.call) else await asyncio.to_thread(start)
                return await self._await(call, value) if isawaitable(value) else value
            except BaseException as error:
                return _Raised(error)
            finally:
                if not self._watch.abandoned:
                    call.ended.set()

        return await asyncio.gather(*map(make, calls))

    async def _await(self, call: Call, value: Awaitable[Any]) -> Any:
        loop, task = asyncio.get_running_loop(), asyncio.current_task()
        assert task is not None

        def cancel() -> None:
            self._cancelled.add(call)
            loop.call_soon_threadsafe(task.cancel)

        call.cancel, call.catch_up = cancel, partial(self._catch_up, loop, call)
        return await value

    def _read(self, subject: object, call: Call, ending: object) -> Reaction:
        if not isinstance(ending, _Raised):
            return self._binding.read_return(ending)
        if isinstance(ending.error, UsageError):
            raise ending.error
        if call in self._cancelled and isinstance(ending.error, asyncio.CancelledError):
            return Reaction("passthrough", "was cancelled", cancelled=True)
        self._bench.error = ending.error
        return self._binding.read_error(subject, ending.error)

    def _catch_up(self, loop: asyncio.AbstractEventLoop, call: Call) -> None:
        """From another thread, wait for the loop to deal with what is already in its sockets."""
        self._is_loop_blocked = self._is_loop_blocked or not _has_turned(loop)
        if self._is_loop_blocked:
            # A sync client inside a coroutine is as sync as any other.
            call.cancel = None


def _has_turned(loop: asyncio.AbstractEventLoop) -> bool:
    done = threading.Event()

    def count_down(turns: int) -> None:
        if turns:
            loop.call_soon(count_down, turns - 1)
        else:
            done.set()

    with suppress(RuntimeError):
        loop.call_soon_threadsafe(count_down, _TURNS_TO_CATCH_UP)
    # The loop stops when its calls end.
    return any(done.wait(_POLL_SECONDS) or not loop.is_running() for _ in range(_POLLS_TO_BLOCKED))
