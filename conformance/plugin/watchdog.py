"""The last resort for C code that holds the interpreter, such as a runaway regular expression.

No other thread runs then, the deadline's included. faulthandler's timer needs no interpreter, but can only end the run.
"""

import faulthandler
import os
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

import pytest

_STDERR = 2


class Watchdog:
    def __init__(self, config: pytest.Config, deadline: float) -> None:
        self._seconds = 2 * deadline + 10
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
        if self._is_taken:
            yield
            return
        faulthandler.dump_traceback_later(self._seconds, file=self._terminal, exit=True)
        try:
            yield
        finally:
            faulthandler.cancel_dump_traceback_later()
