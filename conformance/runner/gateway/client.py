"""The kit as a gateway's client. It keeps what an SDK would hide: the bytes so far, and how the connection ended."""

import socket
import ssl
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from urllib.parse import urlsplit

import h11

from conformance.model.endpoint import Route
from conformance.model.wire import Request, Response
from conformance.server.loopback import headers_of

_MOST_BYTES = 16 * 2**20
_CONNECT_SECONDS = 5
_POLL_SECONDS = 0.2


@dataclass(frozen=True)
class Received:
    response: Response
    """Its status is 0 if no HTTP reply came."""
    is_unending: bool = False
    """The kit gave up on it, for its time or its size."""


def send(
    route: Route, request: Request, is_whole: Callable[[Response], bool], is_overdue: Callable[[], bool]
) -> Received:
    """Raises `OSError` if it cannot connect. A reply that `is_whole` need not be closed."""
    url = urlsplit(route.base_url)
    target = url.path.rstrip("/") + request.path + (f"?{url.query}" if url.query else "")
    headers = {"host": url.netloc.rpartition("@")[2], "user-agent": "pytest-llm-conformance", **request.headers}
    headers |= {"accept-encoding": "gzip", "connection": "close", "content-length": str(len(request.body))}
    headers |= {name.lower(): value for name, value in route.headers.items()}
    http = h11.Connection(h11.CLIENT)
    head = h11.Request(method=request.method, target=target, headers=list(headers.items()))
    with _connect(route) as server:
        # A gateway may answer and hang up before it has read the whole request.
        with suppress(OSError):
            server.sendall(http.send(head) + http.send(h11.Data(request.body)) + http.send(h11.EndOfMessage()))
        server.settimeout(_POLL_SECONDS)
        return _receive(server, http, is_whole, is_overdue)


def _connect(route: Route) -> socket.socket:
    url = urlsplit(route.base_url)
    is_secure = url.scheme == "https"
    server = socket.create_connection((url.hostname, url.port or (443 if is_secure else 80)), _CONNECT_SECONDS)
    return ssl.create_default_context().wrap_socket(server, server_hostname=url.hostname) if is_secure else server


def _receive(
    server: socket.socket, http: h11.Connection, is_whole: Callable[[Response], bool], is_overdue: Callable[[], bool]
) -> Received:
    head, body = Response(0, {}, ()), bytearray()
    while len(body) <= _MOST_BYTES and not is_overdue():
        try:
            event = http.next_event()
            if event is h11.NEED_DATA:
                http.receive_data(server.recv(2**16))
            elif isinstance(event, h11.Response):
                head = Response(event.status_code, headers_of(event), ())
            elif isinstance(event, h11.Data):
                body += event.data
            elif isinstance(event, h11.EndOfMessage | h11.ConnectionClosed):
                return Received(_with_body(head, body))
        except TimeoutError:
            if is_whole(so_far := _with_body(head, body)):
                return Received(so_far)
        except (OSError, h11.RemoteProtocolError):
            return Received(replace(_with_body(head, body), ending="dropped"))
    return Received(_with_body(head, body), is_unending=True)


def _with_body(head: Response, body: bytearray) -> Response:
    if head.headers.get("content-encoding", "").lower() not in ("gzip", "deflate"):
        return replace(head, chunks=(bytes(body),))
    try:
        return replace(head, chunks=(zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(body, _MOST_BYTES),))
    except zlib.error:
        return replace(head, ending="dropped")
