"""A thread and an event loop for each case, so that whatever an adapter does costs only that case."""

import asyncio
import atexit
import ctypes
import os
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import suppress
from types import FrameType
from typing import Any

from conformance.runner.in_process.guard import Watch, claim_this_thread, threads_left_by_cases
from conformance.system.internals import before_threads_are_joined, transports_of

_CLEANUP_SECONDS = 1
_EXIT_SECONDS = 2


def run_until(deadline: float, work: Callable[[asyncio.Runner], None], watch: Watch) -> traceback.StackSummary | None:
    """Run `work` for at most `deadline` seconds. If it is still going then, return where it was."""
    loop = asyncio.SelectorEventLoop()
    # Clients that were never closed try to close on a later case's loop, and fail there.
    loop.set_exception_handler(lambda loop, context: None)
    finished = threading.Event()

    def main() -> None:
        claim_this_thread(watch)
        asyncio.set_event_loop(loop)
        with suppress(BaseException), asyncio.Runner(loop_factory=lambda: loop) as runner:
            try:
                work(runner)
            finally:
                finished.set()
                for transport in transports_of(loop):
                    transport.abort()

    thread = threading.Thread(target=main, name="case", daemon=True)
    thread.start()
    try:
        if not finished.wait(deadline):
            return traceback.StackSummary.extract((frame, frame.f_lineno) for frame in _frames(thread, loop))
        thread.join(_CLEANUP_SECONDS)
        return None
    finally:
        if thread.is_alive():
            watch.abandoned = True
            _interrupt(thread, loop)


def _frames(thread: threading.Thread, loop: asyncio.AbstractEventLoop) -> Iterator[FrameType]:
    """The suspended coroutines of the loop and then the thread's stack, each from the outside in."""
    for task in asyncio.all_tasks(loop):
        awaited: Any = task.get_coro()
        while frame := getattr(awaited, "cr_frame", None):
            yield frame
            awaited = awaited.cr_await
    if top := sys._current_frames().get(thread.ident or 0):
        yield from reversed([frame for frame, _ in traceback.walk_stack(top)])


def _interrupt(thread: threading.Thread, loop: asyncio.AbstractEventLoop) -> None:
    """Ask the thread to end. It may not, but one that spins would slow down every later case."""
    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread.ident or 0), ctypes.py_object(SystemExit))
    with suppress(RuntimeError):
        loop.call_soon_threadsafe(loop.stop)


_exit_status = 0


def exit_despite_stuck_threads(status: int) -> None:
    """If threads that adapters left behind block the interpreter's exit, end the process with `status`."""
    global _exit_status
    _exit_status = status
    if not threads_left_by_cases():
        return
    joining, joined = threading.Event(), threading.Event()

    def watch_exit() -> None:
        joining.wait()
        if not joined.wait(_EXIT_SECONDS):
            sys.stdout.flush()
            os._exit(_exit_status)

    threading.Thread(target=watch_exit, name="exit", daemon=True).start()
    before_threads_are_joined(joining.set)
    atexit.register(joined.set)
