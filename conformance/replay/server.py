"""The loopback transport: one port for the run, and a URL for each case."""

import secrets
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.client import responses

import h11

from conformance.replay.stage import Stage
from conformance.wire import Request, Response

HOST = "127.0.0.1"

_FRAMING_HEADERS = {"content-length", "transfer-encoding", "connection", "keep-alive"}
_IDLE_SECONDS = 60
_PAUSE_SECONDS = 0.002
_MAX_PAUSES = 50


class ReplayServer:
    def __init__(self) -> None:
        self._listener = socket.create_server((HOST, 0))
        self.port: int = self._listener.getsockname()[1]
        self._stages: dict[str, Stage] = {}
        threading.Thread(target=self._accept, name="replay", daemon=True).start()

    @contextmanager
    def serving(self, stage: Stage) -> Iterator[str]:
        """Give the stage a URL. It expires, so that a late request cannot take another case's reply."""
        token = f"case-{secrets.token_hex(6)}"
        self._stages[token] = stage
        try:
            yield f"http://{HOST}:{self.port}/{token}"
        finally:
            del self._stages[token]

    def close(self) -> None:
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self) -> None:
        while self._listener.fileno() != -1:
            with suppress(OSError):
                client, _ = self._listener.accept()
                threading.Thread(target=self._handle, args=(client,), name="replay", daemon=True).start()

    def _handle(self, client: socket.socket) -> None:
        # A client that hangs up or speaks no HTTP shows in its verdict, as a request that never arrived.
        with client, suppress(OSError, h11.RemoteProtocolError):
            client.settimeout(_IDLE_SECONDS)
            client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            if received := _receive(client):
                _send(client, self._answer(*received))

    def _answer(self, head: h11.Request, body: bytes) -> Response:
        target, _, query = head.target.decode("latin-1").partition("?")
        token, _, path = target.lstrip("/").partition("/")
        if (stage := self._stages.get(token)) is None:
            message = "No running case has this URL. Use all of endpoint.base_url, and build the client in the factory."
            return Response.of_json({"error": {"message": message}}, 404)
        headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in head.headers}
        return stage.answer(Request(head.method.decode(), f"/{path}", body, headers, query))


def _receive(client: socket.socket) -> tuple[h11.Request, bytes] | None:
    connection = h11.Connection(h11.SERVER)
    head, body = None, bytearray()
    while True:
        event = connection.next_event()
        if event is h11.NEED_DATA:
            if connection.they_are_waiting_for_100_continue:
                client.sendall(connection.send(h11.InformationalResponse(status_code=100, headers=[])))
            connection.receive_data(client.recv(2**16))
        elif isinstance(event, h11.Request):
            head = event
        elif isinstance(event, h11.Data):
            body += event.data
        else:
            return (head, bytes(body)) if head else None


def _send(client: socket.socket, response: Response) -> None:
    """Write the framing ourselves, since a dropped connection has to break it."""
    chunked = response.is_stream or len(response.chunks) > 1 or response.ending == "dropped"
    headers = {name: value for name, value in response.headers.items() if name not in _FRAMING_HEADERS}
    headers |= {"transfer-encoding": "chunked"} if chunked else {"content-length": str(len(response.body))}
    # With no connection left open, a client that is never closed has nothing to complain of later.
    headers["connection"] = "close"
    lines = [f"HTTP/1.1 {response.status} {responses.get(response.status, '')}", *map(": ".join, headers.items())]
    pending = bytearray("\r\n".join([*lines, "", ""]).encode())
    if not chunked:
        client.sendall(pending + response.body)
        return
    pauses = 0
    for chunk in filter(None, response.chunks):
        pending += b"%x\r\n%b\r\n" % (len(chunk), chunk)
        # Some HTTP libraries merge chunks that arrive together, which would mend a line that was split on purpose.
        if pauses < _MAX_PAUSES and not chunk.endswith(b"\n") and b"\0" not in chunk:
            pauses += 1
            _flush(client, pending)
    if response.ending == "dropped":
        _flush(client, pending)
    else:
        client.sendall(pending + b"0\r\n\r\n")


def _flush(client: socket.socket, pending: bytearray) -> None:
    client.sendall(pending)
    pending.clear()
    time.sleep(_PAUSE_SECONDS)
