"""The last resort for a case that takes the whole process with it.

While C code holds the interpreter, as a runaway regular expression does, no other thread runs, the deadline's included.
faulthandler's timer needs no interpreter, but can only end the run.
"""

import faulthandler
import os
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

import pytest

_STDERR = 2


class Watchdog:
    def __init__(self, config: pytest.Config, deadline: float) -> None:
        self._seconds = 3 * deadline + 10  # A loop scenario may be played three times.
        # The process has one such timer, and the user's setting comes first.
        self._is_taken = config.pluginmanager.has_plugin("faulthandler") and bool(
            float(config.getini("faulthandler_timeout") or 0)
        )
        capture = config.pluginmanager.get_plugin("capturemanager")
        with capture.global_and_fixture_disabled() if capture else nullcontext():
            self._terminal = os.dup(_STDERR)
        config.add_cleanup(lambda: os.close(self._terminal))

    @contextmanager
    def armed(self) -> Iterator[None]:
        with self._timer(), self._no_clean_exit():
            yield

    @contextmanager
    def _timer(self) -> Iterator[None]:
        if self._is_taken:
            yield
            return
        faulthandler.dump_traceback_later(self._seconds, file=self._terminal, exit=True)
        try:
            yield
        finally:
            faulthandler.cancel_dump_traceback_later()

    @contextmanager
    def _no_clean_exit(self) -> Iterator[None]:
        """`os._exit(0)` would end the run with the status of one that passed. A forked child may call it."""
        leave, runner = os._exit, os.getpid()

        def leave_unfinished(status: int) -> None:
            if os.getpid() == runner:
                os.write(
                    self._terminal, b"\nllm-conformance: the adapter ended the process, so the run is incomplete.\n"
                )
                status = pytest.ExitCode.INTERRUPTED
            leave(status)

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(os, "_exit", leave_unfinished)
            yield
