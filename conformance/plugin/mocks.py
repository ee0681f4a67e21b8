"""Getting past the fixtures that block sockets or mock HTTP for the tests beside the cases.

pytest-socket, pytest-recording, respx, pytest-httpx, responses, requests-mock and aioresponses each replace some of
the names below. A mock keeps every request but those for the replay server.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import pytest

from conformance.server.loopback import HOST

_SOCKETS = ["socket", "socket.connect", "socket.connect_ex", "getaddrinfo", "gethostbyname", "create_connection"]
_HTTPX = ["HTTPTransport.handle_request", "AsyncHTTPTransport.handle_async_request"]
_HTTPCORE = [
    *("ConnectionPool.handle_request", "AsyncConnectionPool.handle_async_request"),
    *("HTTPConnection.handle_request", "AsyncHTTPConnection.handle_async_request"),
]
_SEAMS = {
    "socket": _SOCKETS,
    "httpx": _HTTPX,
    "httpx2": _HTTPX,
    "httpcore": _HTTPCORE,
    "httpcore2": _HTTPCORE,
    "requests": ["Session.send", "adapters.HTTPAdapter.send"],
    "aiohttp": ["ClientSession._request"],
}


class Mocks:
    """Make this after collection, when the mocks have imported their libraries and no fixture has run."""

    def __init__(self) -> None:
        self._originals: list[tuple[str, Any, str, Any]] = []
        for library, paths in _SEAMS.items():
            for path in paths:
                *parents, name = path.split(".")
                owner = sys.modules.get(library)
                for parent in parents:
                    owner = getattr(owner, parent, None)
                if original := getattr(owner, name, None):
                    self._originals.append((library, owner, name, original))

    @contextmanager
    def bypassed(self, replay_port: Callable[[], int]) -> Iterator[None]:
        patches = pytest.MonkeyPatch()
        for library, owner, name, original in self._originals:
            if (mock := getattr(owner, name)) is not original:
                # The kit's guard stands in for one on sockets.
                patches.setattr(owner, name, original if library == "socket" else _either(original, mock, replay_port))
        try:
            yield
        finally:
            patches.undo()

    def made_at_import(self) -> Iterator[str]:
        """Notes on the mocks that were there before any fixture, which leave the kit no original to use."""
        for library, owner, name, original in self._originals:
            maker = (getattr(original, "__module__", None) or library).partition(".")[0]
            if maker not in (library, "_socket"):
                yield f"{maker} replaced {owner.__name__}.{name} before the tests began. Start it in a fixture instead."


def _either(original: Any, mock: Any, replay_port: Callable[[], int]) -> Callable[..., Any]:
    def send(*args: Any, **kwargs: Any) -> Any:
        urls = (str(getattr(value, "url", value)) for value in (*args[1:], *kwargs.values()))
        is_for_replay = any(HOST in url and str(replay_port()) in url for url in urls)
        return (original if is_for_replay else mock)(*args, **kwargs)

    return send
