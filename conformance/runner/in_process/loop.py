"""A case's event loop. What a client leaves on it after an unfinished reply gets its chance to run a tool."""

import asyncio
import selectors
import threading
from collections.abc import Callable
from typing import Any

from conformance.system.clock import now
from conformance.system.internals import has_open_generators, has_ready_callbacks, timers_of

_HURRIED_TURNS = 300
_SMALLEST_POOL = 5
_START_SECONDS = 0.5
_THROTTLE_SECONDS = 0.005


class _Selector(selectors.DefaultSelector):
    adjust: Callable[[float | None], float | None] | None = None

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        return super().select(self.adjust(timeout) if self.adjust else timeout)


class CaseLoop(asyncio.SelectorEventLoop):
    def __init__(self) -> None:
        self._skipped_seconds = 0.0
        self._waits = _Selector()
        self._jobs: list[asyncio.Future[Any]] = []
        self._tasks: list[asyncio.Task[Any]] = []
        self.watches_tools = False
        super().__init__(self._waits)
        # Clients that were never closed try to close on a later case's loop, and fail there.
        self.set_exception_handler(lambda loop, context: None)

    def time(self) -> float:
        return now() + self._skipped_seconds

    def run_in_executor(self, executor: Any, func: Any, *args: Any) -> asyncio.Future[Any]:  # type: ignore[override]
        started = threading.Event()

        def start() -> Any:
            started.set()
            return func(*args)

        # A full pool starts nothing, and another's may need to pickle the function.
        if executor is not None or sum(not job.done() for job in self._jobs) >= _SMALLEST_POOL:
            job = super().run_in_executor(executor, func, *args)
        else:
            job = super().run_in_executor(None, start)
            # Whether a tool runs, if it is cancelled at once, would otherwise depend on the machine's load.
            started.wait(_START_SECONDS)
        self._jobs.append(job)
        return job

    @property
    def tasks(self) -> set[asyncio.Task[Any]]:
        """Those that `create_task` made. `all_tasks` is slow, since it goes through the dead ones of every loop."""
        return {task for task in self._tasks if not task.done()}

    def create_task(self, coro: Any, **options: Any) -> asyncio.Task[Any]:
        self._tasks.append(task := super().create_task(coro, **options))
        return task

    def finish_quickly(self) -> bool:
        """Close the loop, unless something is under way. `Runner.close` would start a thread, and scan every task."""
        # A job that was cancelled may still be running on its thread.
        if self.tasks or any(job.cancelled() or not job.done() for job in self._jobs):
            return False
        if has_ready_callbacks(self) or has_open_generators(self):
            self.run_until_complete(self.shutdown_asyncgens())
        if self.tasks:
            return False
        self.close()
        return True

    def close(self) -> None:
        super().close()
        self._tasks.clear()
        self._jobs.clear()

    @property
    def awaits_a_thread(self) -> bool:
        return not all(job.done() for job in self._jobs)

    @property
    def has_work_left(self) -> bool:
        return bool(has_ready_callbacks(self) or timers_of(self) or asyncio.all_tasks(self))

    def run_for(self, seconds: float) -> None:
        timer = self.call_later(seconds, self.stop)
        self.run_forever()
        timer.cancel()

    def play_out(self, may_be_woken: Callable[[], bool], on_wait: Callable[[], None]) -> None:
        """Run what is left, with the clock skipping ahead to each timer, until nothing more can happen.

        A job on another thread takes real time, and so does a task that is still going after many turns. The loop
        then calls `on_wait`, and runs on until it is stopped.
        """
        turns = 0

        def adjust(timeout: float | None) -> float | None:
            nonlocal turns
            turns += 1
            if turns <= _HURRIED_TURNS and (timeout == 0 or (timeout and not self.awaits_a_thread)):
                self._skipped_seconds += timeout or 0
                return 0
            if timeout is None and not (self.awaits_a_thread or may_be_woken()):
                self.stop()
                return 0
            on_wait()
            return None if timeout is None else max(timeout, _THROTTLE_SECONDS)

        self._waits.adjust = adjust
        try:
            self.run_forever()
        finally:
            self._waits.adjust = None
