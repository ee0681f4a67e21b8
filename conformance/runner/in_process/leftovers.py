"""The threads and loops that cases leave running. One of them may yet run a tool, or keep the process from ending."""

import atexit
import os
import sys
import threading
from collections import deque
from contextlib import suppress

from conformance.runner.in_process.guard import threads_left_by_cases
from conformance.runner.in_process.loop import CaseLoop
from conformance.system.clock import now
from conformance.system.internals import before_threads_are_joined, is_idle, timers_of

_KITS_THREADS = {"case", "exit", "proxy", "replay"}
_MOST_LOOPS = 48
"""Each holds three file descriptors."""
_DAEMON_SECONDS = 2
_THREAD_SECONDS = 10
_EXIT_SECONDS = 2


def busy_threads() -> list[threading.Thread]:
    """The threads, besides pytest's and the kit's, that will act without being given more work."""
    main = threading.main_thread()
    others = [thread for thread in threading.enumerate() if thread is not main and thread.name not in _KITS_THREADS]
    frames = sys._current_frames() if others else {}
    return [thread for thread in others if thread.ident in frames and not is_idle(frames[thread.ident])]


class Leftovers:
    def __init__(self) -> None:
        self._loops: deque[CaseLoop] = deque()
        self._latest: float | None = None

    def add(self, loop: CaseLoop) -> None:
        """Take the loop of a case whose tools must not run, once the case has ended."""
        self._latest = now()
        self._loops = deque(each for each in (*self._loops, loop) if each.is_running())
        if len(self._loops) > _MOST_LOOPS:
            _stop(self._loops.popleft())

    def wait(self) -> None:
        """Once in a run, give work that is under way the time to end. It counts from the latest such case."""
        if self._latest is None:
            return
        while True:
            # The pause comes first, since a thread that was just handed a job still looks idle.
            threading.Event().wait(0.01)
            if not self._is_worth_waiting(now() - self._latest):
                return

    def _is_worth_waiting(self, waited: float) -> bool:
        # The interpreter would wait for one that is no daemon anyway, after pytest has given its verdict.
        if any(waited < (_DAEMON_SECONDS if thread.daemon else _THREAD_SECONDS) for thread in busy_threads()):
            return True
        left = _DAEMON_SECONDS - waited
        return any(timer.when() < loop.time() + left for loop in self._loops for timer in timers_of(loop)) and left > 0

    def close(self) -> None:
        while self._loops:
            _stop(self._loops.pop())


def _stop(loop: CaseLoop) -> None:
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
