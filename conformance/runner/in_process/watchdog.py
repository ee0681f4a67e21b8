"""Keeping the run alive when a case would take the whole process with it.

While C code holds the interpreter, as a runaway regular expression does, no other thread runs, the deadline's included.
A CPU timer's signal still reaches the thread that is at it, and a handler at the C level stops that thread for good.
The same handler stops a thread that crashes. Where all that fails, faulthandler's timer ends the run with a stack.
"""

import ctypes
import faulthandler
import os
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from conformance.runner.in_process.guard import works_for_a_case
from conformance.system.clock import now

_TICK_SECONDS = 0.25
_LIBC = ctypes.CDLL(None) if os.name == "posix" else None
_SIGACTION_BYTES = 256
"""More than the structure takes on any system."""


class Watchdog:
    def __init__(self, deadline: float, terminal: int = 2, *, may_use_faulthandler: bool = True) -> None:
        self._deadline = deadline
        self._terminal = terminal
        self._process = os.getpid()
        self._may_use_faulthandler = may_use_faulthandler
        self._last_resort_set_at: float | None = None
        self._stopped_a_thread = threading.Event()
        # Python's own handlers run only on the main thread, which is the one that cannot run.
        self._handler = ctypes.CFUNCTYPE(None, ctypes.c_int)(self._stop_this_thread)
        self.incident: str | None = None
        """What the latest case did that leaves the process in doubt."""

    @contextmanager
    def armed(self) -> Iterator[None]:
        self._stopped_a_thread.clear()
        with self._catching_exit(), self._catching_signals():
            self._set_timers()
            try:
                yield
            finally:
                if _LIBC:
                    signal.setitimer(signal.ITIMER_VIRTUAL, 0)

    def rest(self) -> None:
        """Setting faulthandler's timer starts a thread, so it runs on from case to case until this is called."""
        if self._last_resort_set_at is not None:
            self._last_resort_set_at = None
            faulthandler.cancel_dump_traceback_later()

    def has_stopped_a_thread(self) -> bool:
        """The waiting thread calls this often, which shows that it still gets to run."""
        if _LIBC and signal.getitimer(signal.ITIMER_VIRTUAL)[0] < 2 * _TICK_SECONDS:
            # The timer has fired, and its handler is what let this thread run.
            self._stopped_a_thread.wait(1)
        self._set_timers()
        return self._stopped_a_thread.is_set()

    def stand_down(self) -> None:
        """A debugger may take any time."""
        self._may_use_faulthandler = False
        faulthandler.cancel_dump_traceback_later()

    def _set_timers(self) -> None:
        if _LIBC:
            signal.setitimer(signal.ITIMER_VIRTUAL, self._deadline + 2, _TICK_SECONDS)
        is_stale = self._last_resort_set_at is None or now() - self._last_resort_set_at > 1
        if self._may_use_faulthandler and is_stale:
            self._last_resort_set_at = now()
            faulthandler.dump_traceback_later(3 * self._deadline + 30, file=self._terminal, exit=True)

    @contextmanager
    def _catching_exit(self) -> Iterator[None]:
        leave = os._exit

        def end_only_the_thread(status: int) -> None:
            if os.getpid() != self._process:
                leave(status)
            if works_for_a_case():
                self.incident = "tried to end the process"
                raise SystemExit(status)
            # With a status of 0, the run would look like one that passed.
            os.write(self._terminal, b"\nllm-conformance: the process was ended in a case, so the run is incomplete.\n")
            leave(2)

        os._exit = end_only_the_thread  # type: ignore[assignment]
        try:
            yield
        finally:
            os._exit = leave

    @contextmanager
    def _catching_signals(self) -> Iterator[None]:
        if _LIBC is None:
            yield
            return
        # A runtime that needs SIGSEGV for itself, such as Java's, is run with faulthandler off.
        crashes = [signal.SIGABRT, signal.SIGSEGV] if faulthandler.is_enabled() else []
        before = {number: ctypes.create_string_buffer(_SIGACTION_BYTES) for number in (signal.SIGVTALRM, *crashes)}
        for number, action in before.items():
            _LIBC.sigaction(number, None, action)
            _LIBC.signal(number, self._handler)
        try:
            yield
        finally:
            for number, action in before.items():
                _LIBC.sigaction(number, action, None)

    def _stop_this_thread(self, number: int) -> None:
        is_a_crash = number != signal.SIGVTALRM
        if threading.current_thread() is not threading.main_thread() and os.getpid() == self._process:
            if is_a_crash:
                self.incident = f"crashed with {signal.Signals(number).name}"
            else:
                self.incident = "held the interpreter past its deadline, as a runaway regular expression does"
            self._stopped_a_thread.set()
            threading.Event().wait()
        elif is_a_crash and _LIBC:
            _LIBC.signal(number, None)
            signal.raise_signal(number)
