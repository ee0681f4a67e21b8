"""Keeping the run alive when a case would take the whole process with it.

While C code holds the interpreter, as a runaway regular expression does, no other thread runs, the deadline's included.
A CPU timer's signal still reaches the thread that is at it, and a handler at the C level stops that thread for good.
Where that fails, faulthandler's timer ends the run with a stack.
"""

import ctypes
import faulthandler
import os
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from conformance.runner.in_process.guard import works_for_a_case

_TICK_SECONDS = 0.25
_HAS_CPU_TIMER = hasattr(signal, "setitimer")

_stopped_a_thread = threading.Event()


class Watchdog:
    def __init__(self, deadline: float, terminal: int = 2, *, may_use_faulthandler: bool = True) -> None:
        self._deadline = deadline
        self._terminal = terminal
        self._may_use_faulthandler = may_use_faulthandler
        self.incident: str | None = None
        """What the latest case did that leaves the process in doubt."""

    @contextmanager
    def armed(self) -> Iterator[None]:
        leave, process = os._exit, os.getpid()

        def end_only_the_thread(status: int) -> None:
            if os.getpid() != process:
                leave(status)
            if works_for_a_case():
                self.incident = "tried to end the process"
                raise SystemExit(status)
            # With a status of 0, the run would look like one that passed.
            os.write(self._terminal, b"\nllm-conformance: the process was ended in a case, so the run is incomplete.\n")
            leave(2)

        _stopped_a_thread.clear()
        os._exit = end_only_the_thread  # type: ignore[assignment]
        try:
            self._wind()
            yield
        finally:
            os._exit = leave
            if _HAS_CPU_TIMER:
                signal.setitimer(signal.ITIMER_VIRTUAL, 0)
            if self._may_use_faulthandler:
                faulthandler.cancel_dump_traceback_later()
            if _stopped_a_thread.is_set():
                self.incident = "held the interpreter past its deadline, as a runaway regular expression does"

    def has_stopped_a_thread(self) -> bool:
        """The waiting thread calls this often, which shows that it still gets to run."""
        if _HAS_CPU_TIMER and signal.getitimer(signal.ITIMER_VIRTUAL)[0] < 2 * _TICK_SECONDS:
            # The timer has fired, and its handler is what let this thread run.
            _stopped_a_thread.wait(1)
        self._wind()
        return _stopped_a_thread.is_set()

    def _wind(self) -> None:
        if _HAS_CPU_TIMER:
            _install_handler()
            signal.setitimer(signal.ITIMER_VIRTUAL, self._deadline + 2, _TICK_SECONDS)
        if self._may_use_faulthandler:
            faulthandler.dump_traceback_later(3 * self._deadline + 30, file=self._terminal, exit=True)

    def stand_down(self) -> None:
        """A debugger may take any time."""
        self._may_use_faulthandler = False
        faulthandler.cancel_dump_traceback_later()


@cache
def _install_handler() -> None:
    """Python's own handlers run only on the main thread, which is the one that cannot run."""
    handler = ctypes.CFUNCTYPE(None, ctypes.c_int)(_stop_this_thread)
    # The handler stays installed, so it has to outlive this module.
    ctypes.pythonapi.Py_IncRef(ctypes.py_object(handler))
    ctypes.CDLL(None).signal(int(signal.SIGVTALRM), handler)


def _stop_this_thread(signal_number: int) -> None:
    if threading.current_thread() is not threading.main_thread():
        _stopped_a_thread.set()
        threading.Event().wait()
