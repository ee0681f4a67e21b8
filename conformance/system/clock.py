"""A monotonic clock that goes on while a fixture has frozen time."""

import time
from collections.abc import Callable
from functools import partial

# freezegun replaces `time.monotonic` in every module that holds it, but does not look into a partial.
now: Callable[[], float] = (
    partial(time.clock_gettime, time.CLOCK_MONOTONIC) if hasattr(time, "clock_gettime") else partial(time.monotonic)
)
