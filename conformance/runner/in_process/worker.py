"""A thread and an event loop for each case, so that whatever an adapter does costs only that case."""

import asyncio
import ctypes
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from types import FrameType
from typing import Any

from conformance.runner.in_process.guard import Watch, claim_this_thread
from conformance.runner.in_process.leftovers import busy_threads
from conformance.runner.in_process.loop import CaseLoop
from conformance.runner.workbench import Workbench
from conformance.system.internals import transports_of

_POLL_SECONDS = 0.1
_CLEANUP_SECONDS = 1


def run_until(bench: Workbench, work: Callable[[asyncio.Runner], None], watch: Watch) -> traceback.StackSummary | None:
    """Run `work` until the bench is overdue. If it is still going then, return where it was."""
    loop = CaseLoop()
    finished, released = threading.Event(), threading.Event()

    def main() -> None:
        claim_this_thread(watch)
        asyncio.set_event_loop(loop)
        runner = asyncio.Runner(loop_factory=lambda: loop)
        with suppress(BaseException):
            work(runner)
        finished.set()
        with suppress(BaseException):
            if loop.watches_tools and not watch.abandoned:
                _play_out(loop, on_wait=released.set)
        with suppress(BaseException):
            _close(loop, runner)
        released.set()

    thread = threading.Thread(target=main, name="case", daemon=True)
    bench.begin_call()
    with bench.watchdog.armed():
        try:
            thread.start()
            # Waiting for `finished` would wake this thread twice in every case.
            while not released.wait(_POLL_SECONDS):
                if finished.is_set():
                    released.wait(_CLEANUP_SECONDS)
                    break
                if bench.watchdog.has_stopped_a_thread() or bench.is_overdue():
                    return traceback.StackSummary.extract((frame, frame.f_lineno) for frame in _frames(thread, loop))
            if loop.watches_tools:
                bench.leftovers.add(loop)
            return None
        finally:
            if not released.is_set():
                watch.abandoned = True
                if not bench.watchdog.has_stopped_a_thread():
                    _interrupt(thread, loop)


def _close(loop: CaseLoop, runner: asyncio.Runner) -> None:
    for transport in transports_of(loop):
        transport.abort()
    if not loop.finish_quickly():
        runner.close()


def _play_out(loop: CaseLoop, on_wait: Callable[[], None]) -> None:
    """Closing the loop would cancel a task that, in production, goes on to run its tool."""
    if not (loop.has_work_left or busy_threads()):
        return
    # The client is closed and its clock is about to be false, so its connections are refused and held against no case.
    claim_this_thread(Watch(port=0, abandoned=True))
    loop.set_default_executor(ThreadPoolExecutor(thread_name_prefix="asyncio"))
    loop.play_out(lambda: bool(busy_threads()), on_wait)


def _frames(thread: threading.Thread, loop: asyncio.AbstractEventLoop) -> Iterator[FrameType]:
    """The suspended coroutines of the loop and then the thread's stack, each from the outside in."""
    for task in asyncio.all_tasks(loop):
        awaited: Any = task.get_coro()
        while frame := getattr(awaited, "cr_frame", None):
            yield frame
            awaited = awaited.cr_await
    if top := sys._current_frames().get(thread.ident or 0):
        yield from reversed([frame for frame, _ in traceback.walk_stack(top)])


def raise_exit_in(thread: threading.Thread) -> None:
    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread.ident or 0), ctypes.py_object(SystemExit))


def _interrupt(thread: threading.Thread, loop: asyncio.AbstractEventLoop) -> None:
    """Ask the thread to end. It may not, but one that spins would slow down every later case."""
    raise_exit_in(thread)
    with suppress(RuntimeError):
        loop.call_soon_threadsafe(loop.stop)
