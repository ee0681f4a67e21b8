"""The loopback transport: one port for the run, and a URL for each case."""

import secrets
import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import responses

import h11

from conformance.model.wire import Request, Response
from conformance.server.loopback import FRAMING_HEADERS, HOST, Listener, headers_of
from conformance.server.provider import Provider

_PAUSE_SECONDS = 0.002
_MAX_PAUSES = 50


class ReplayServer:
    def __init__(self) -> None:
        self._providers: dict[str, Provider] = {}
        self._listener = Listener("replay", self._handle)
        self.port = self._listener.port

    @contextmanager
    def serving(self, provider: Provider) -> Iterator[str]:
        """Give the provider a URL. It expires, so that a late request cannot take another case's reply."""
        token = f"case-{secrets.token_hex(6)}"
        self._providers[token] = provider
        try:
            yield f"http://{HOST}:{self.port}/{token}"
        finally:
            del self._providers[token]

    def close(self) -> None:
        self._listener.close()

    def _handle(self, client: socket.socket, head: h11.Request, body: bytes) -> None:
        send_response(client, self._answer(head, body))

    def _answer(self, head: h11.Request, body: bytes) -> Response:
        target, _, query = head.target.decode("latin-1").partition("?")
        token, _, path = target.lstrip("/").partition("/")
        if (provider := self._providers.get(token)) is None:
            message = "No running case has this URL. Use all of endpoint.base_url, and build the client in the factory."
            return Response.of_json({"error": {"message": message}}, 404)
        return provider.answer(Request(head.method.decode(), f"/{path}", body, headers_of(head), query))


def send_response(client: socket.socket, response: Response) -> None:
    """Write the framing ourselves, since a dropped connection has to break it."""
    chunked = response.is_stream or len(response.chunks) > 1 or response.ending == "dropped"
    headers = {name: value for name, value in response.headers.items() if name not in FRAMING_HEADERS}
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
