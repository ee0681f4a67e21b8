"""The network guard: during a case, Python code reaches the replay server and nothing else.

It is an audit hook, so it misses connections that are already open. `proxying` covers child processes and C code.
"""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache, wraps
from typing import Any
from weakref import WeakKeyDictionary

_LOOPBACK = {"127.0.0.1", "localhost", "::1"}
_SENDS = {"socket.connect", "socket.sendto", "socket.sendmsg"}
_LOOKUPS = {"socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr"}
_WATCHED = frozenset(_SENDS | _LOOKUPS | {"import"})


@dataclass(eq=False)
class Watch:
    """The guard's record of one case."""

    port: int
    contacts: list[str] = field(default_factory=list)
    abandoned: bool = False
    """The case outlived its deadline. Its threads stay guarded, since they now see the user's real keys."""
    proxy_port: int | None = None
    on_uvloop: Callable[[], None] | None = None
    """Called if the case imports uvloop, whose sockets raise no audit event."""


_running: Watch | None = None
_context: ContextVar[Watch | None] = ContextVar("watch", default=None)
_threads: WeakKeyDictionary[threading.Thread, Watch] = WeakKeyDictionary()


@contextmanager
def guarding(watch: Watch) -> Iterator[None]:
    global _running
    _add_audit_hook()
    start = threading.Thread.start

    # Nothing public says which thread started another, and Python 3.11 raises no audit event for it.
    @wraps(start)
    def start_for_owner(self: threading.Thread) -> None:
        if owner := _owner():
            _threads[self] = owner
        start(self)

    threading.Thread.start = start_for_owner  # type: ignore[method-assign]
    _running = watch
    try:
        yield
    finally:
        _running = None
        # An abandoned case may still start threads, and a library may have wrapped `start` in its turn.
        if not watch.abandoned and threading.Thread.start is start_for_owner:
            threading.Thread.start = start  # type: ignore[method-assign]


def claim_this_thread(watch: Watch) -> None:
    _context.set(watch)
    _threads[threading.current_thread()] = watch


def works_for_a_case() -> bool:
    return _owner() is not None


def threads_left_by_cases() -> list[threading.Thread]:
    return [thread for thread in threading.enumerate() if thread in _threads]


@cache
def _add_audit_hook() -> None:
    # A hook cannot be removed, so a run with no case never gets one.
    sys.addaudithook(_audit)


def _owner() -> Watch | None:
    of_thread = _threads.get(threading.current_thread())
    return of_thread if of_thread and of_thread.abandoned else _context.get() or of_thread


def _audit(event: str, args: tuple[Any, ...]) -> None:
    if event not in _WATCHED:
        return
    if event == "import":
        if args[0].partition(".")[0] == "uvloop" and _running and _running.on_uvloop:
            _running.on_uvloop()
        return
    owner = _owner()
    # A pool thread that an earlier case started now works for the running case, or for an unrelated test.
    watch = owner if owner and owner.abandoned else _running
    if watch and (address := _stray_address(event, args, (watch.port, watch.proxy_port))):
        # SDKs turn the refusal into a connection error, which would pass as `passthrough`, so it is noted here.
        watch.contacts.append(address)
        raise PermissionError(f"pytest-llm-conformance blocked a connection to {address}")


def _stray_address(event: str, args: tuple[Any, ...], ports: tuple[int | None, ...]) -> str | None:
    if event in _LOOKUPS:
        host = args[0].decode() if isinstance(args[0], bytes) else args[0]
        return None if host in _LOOPBACK else host
    address = args[1]
    if not isinstance(address, tuple) or (address[0] in _LOOPBACK and (address[1] in ports or _in_socketpair())):
        return None
    return f"{address[0]}:{address[1]}"


def _in_socketpair() -> bool:
    """On Windows, each event loop connects to itself over loopback."""
    return sys._getframe(3).f_code.co_name.endswith("socketpair")
