"""Every private name of asyncio, os, threading and pytest that the kit uses, because nothing public serves.

tests/test_internals.py tries each, so that a release that moves one fails there and not in a user's run.
"""

import os
import sys
import threading
from collections.abc import Callable
from functools import lru_cache
from types import FrameType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import asyncio


def timers_of(loop: Any) -> list["asyncio.TimerHandle"]:
    """What `call_later` and `sleep` are still to wake."""
    return [timer for timer in loop._scheduled if not timer.cancelled()]


def has_ready_callbacks(loop: Any) -> bool:
    return bool(loop._ready)


def has_open_generators(loop: Any) -> bool:
    return bool(loop._asyncgens)


def is_idle(top: FrameType) -> bool:
    """Whether a thread with this innermost frame waits, with no timeout, for someone to give it work."""
    place = top.f_globals.get("__name__"), top.f_code.co_name
    if place in (("threading", "wait"), ("selectors", "select")):
        return top.f_locals.get("timeout") in (None, -1)
    return place == ("concurrent.futures.thread", "_worker")


def transports_of(loop: Any) -> list["asyncio.Transport"]:
    return list(loop._transports.values())


def copy_of_environment() -> dict[str, str]:
    """`dict(os.environ)` decodes every variable anew, and each case needs several copies."""
    raw = getattr(os.environ, "_data", os.environ)
    return dict(map(_decoded, raw.copy().items()))


@lru_cache(maxsize=4096)
def _decoded(variable: tuple[Any, Any]) -> tuple[str, str]:
    return os.fsdecode(variable[0]), os.fsdecode(variable[1])


def before_threads_are_joined(callback: Callable[[], None]) -> None:
    """`atexit` is too late: the interpreter first waits for threads and pools."""
    threading._register_atexit(callback)  # type: ignore[attr-defined]


def stop_rewriting_asserts(*packages: str) -> None:
    """pytest rewrites all of a plugin's distribution, and where it cannot keep bytecode it does so in every run."""
    for finder in sys.meta_path:
        if hasattr(finder, "_must_rewrite"):
            finder._must_rewrite.difference_update(packages)


def take_finalizers(item: Any) -> list[Callable[[], object]]:
    """Take over the teardown of a pytest item's function-scoped fixtures. The last in the list is to run first."""
    finalizers, _ = item.session._setupstate.stack.get(item, ([], None))
    taken = list(finalizers)
    finalizers.clear()
    return taken
