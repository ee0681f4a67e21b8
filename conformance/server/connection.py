"""Writing a reply to a socket. The kit does the framing itself, since a dropped connection has to break it."""

import socket
import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from http.client import responses

from conformance.model.wire import Response
from conformance.server.loopback import FRAMING_HEADERS

_PAUSE_SECONDS = 0.002
_MAX_PAUSES = 50
_NEVER = threading.Event()


@dataclass(frozen=True)
class Paced:
    """A reply that is not simply sent at once."""

    response: Response
    send: Callable[["Connection", Response], None]


class Connection:
    def __init__(self, client: socket.socket) -> None:
        self._client = client
        self._pending = bytearray()
        self._pauses = 0

    def deliver(self, reply: Response | Paced) -> None:
        if isinstance(reply, Paced):
            reply.send(self, reply.response)
        elif reply.is_stream or len(reply.chunks) > 1 or reply.ending == "dropped":
            self.begin(reply, will_drop=reply.ending == "dropped")
            self.write(reply.chunks)
            self.end(reply)
        else:
            self._write_head(reply, {"content-length": str(len(reply.body)), "connection": "close"})
            self._client.sendall(self._pending + reply.body)

    def begin(self, response: Response, *, will_drop: bool) -> None:
        # With no connection left open, a client that is never closed has nothing to complain of later. But once it has
        # been told to expect the close, Node's `fetch` takes a drop for a clean end.
        closing = {} if will_drop else {"connection": "close"}
        self._write_head(response, {"transfer-encoding": "chunked", **closing})

    def write(self, chunks: Iterable[bytes]) -> None:
        for chunk in filter(None, chunks):
            self._pending += b"%x\r\n%b\r\n" % (len(chunk), chunk)
            # Some HTTP libraries merge chunks that arrive together, which would mend a line that was split on purpose.
            if self._pauses < _MAX_PAUSES and not chunk.endswith(b"\n") and b"\0" not in chunk:
                self._pauses += 1
                self.flush()
                pause()

    def flush(self) -> None:
        self._client.sendall(self._pending)
        self._pending.clear()

    def end(self, response: Response) -> None:
        if response.ending == "dropped":
            self.flush()
            pause()
            self._client.shutdown(socket.SHUT_WR)
        else:
            self._pending += b"0\r\n\r\n"
            self.flush()

    def is_hung_up(self) -> bool:
        self._client.setblocking(False)
        try:
            return not self._client.recv(1)
        except OSError as error:
            return not isinstance(error, BlockingIOError)

    def _write_head(self, response: Response, framing: dict[str, str]) -> None:
        headers = {name: value for name, value in response.headers.items() if name not in FRAMING_HEADERS} | framing
        lines = [f"HTTP/1.1 {response.status} {responses.get(response.status, '')}", *map(": ".join, headers.items())]
        self._pending += "\r\n".join([*lines, "", ""]).encode()


def pause() -> None:
    """Let the client's thread or process run. It is no `time.sleep`, which users' fixtures often replace."""
    _NEVER.wait(_PAUSE_SECONDS)
