"""Calling a live server. It follows no redirect, so a key reaches only the host that was named.

It speaks through h11, since the usual clients lose a refusal that comes in mid-upload and cannot call off a wait.
"""

import socket
import ssl
import time
from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from select import select
from urllib.parse import SplitResult, unquote, urlsplit
from urllib.request import getproxies, proxy_bypass

import h11

from conformance.cases.safe_yaml import MAX_BYTES
from conformance.model.errors import UsageError
from conformance.model.wire import Request, Response
from conformance.record.capture import TOO_LARGE, decoded
from conformance.record.live_server import LOCAL_HOSTS
from conformance.server.loopback import headers_of

_POLL_SECONDS = 0.1
_BLOCK = 2**16
_BAD_PROXY = "HTTPS_PROXY should look like http://host:3128. No other kind of proxy can be used."


class NoReplyError(UsageError):
    """The server could not be reached, or gave no HTTP reply."""


class IncomingReply:
    """A reply while it arrives."""

    def __init__(self, sock: socket.socket, connection: h11.Connection, give_up: Callable[[float], bool]) -> None:
        self._socket = sock
        self._connection = connection
        self._give_up = give_up
        self._chunks: list[bytearray] = []
        self._size = 0
        self.dropped = False
        self.abandoned = False
        """We stopped waiting, so nobody knows how the body would have ended."""
        while not isinstance(head := self._next_event(), h11.Response):
            if not isinstance(head, h11.InformationalResponse):
                raise ConnectionError("it closed the connection without a reply")
        self.head = head

    def pieces(self) -> Iterator[bytes]:
        """The body as it arrives, still compressed."""
        chunked = "chunked" in headers_of(self.head).get("transfer-encoding", "")
        try:
            while isinstance(event := self._next_event(), h11.Data):
                self._size += len(event.data)
                if self._size <= MAX_BYTES:
                    # One chunk may take several reads.
                    if event.chunk_start or not chunked or not self._chunks:
                        self._chunks.append(bytearray())
                    self._chunks[-1] += event.data
                yield bytes(event.data)
        except TimeoutError:
            self.abandoned = True
        except (OSError, h11.RemoteProtocolError):
            self.dropped = True

    @property
    def is_too_large(self) -> bool:
        return self._size > MAX_BYTES

    def response(self) -> Response:
        """What has arrived."""
        if self.is_too_large:
            raise UsageError(TOO_LARGE)
        status, headers = self.head.status_code, headers_of(self.head)
        cut = self.dropped or self.abandoned
        response = decoded(status, headers, map(bytes, self._chunks), "dropped" if cut else "clean")
        # Without chunked framing, where the reads of a plain body fell says nothing about the server.
        split = response.is_stream or "transfer-encoding" in headers
        chunks = response.chunks if split else (response.body,)
        return Response(status, response.headers, chunks, "dropped" if self.dropped else "clean")

    def _next_event(self) -> object:
        since = time.monotonic()
        while (event := self._connection.next_event()) is h11.NEED_DATA:
            if self._give_up(time.monotonic() - since):
                raise TimeoutError
            with suppress(TimeoutError):
                self._connection.receive_data(self._socket.recv(_BLOCK))
        return event


@contextmanager
def calling(
    server: SplitResult,
    request: Request,
    *,
    timeout: float,
    give_up: Callable[[float], bool],
) -> Iterator[IncomingReply]:
    """Send a request. `timeout` bounds connecting and sending, and `give_up` hears how long a silence has lasted."""
    connection = h11.Connection(h11.CLIENT)
    framing = {"host": server.netloc, "content-length": str(len(request.body)), "accept-encoding": "identity"}
    headers = [(name.encode(), value.encode("latin-1")) for name, value in {**framing, **request.headers}.items()]
    with closing(_link_to(server, timeout)) as link:
        try:
            head = h11.Request(method=request.method, target=request.target, headers=headers)
            link.connect()
            link.sock.sendall(connection.send(head))
            _send(link.sock, request.body)
            link.sock.settimeout(_POLL_SECONDS)
            reply = IncomingReply(link.sock, connection, give_up)
        except TimeoutError as error:
            raise NoReplyError(f"{server.netloc} did not answer in time (--timeout is {timeout:g} s).") from error
        except (h11.ProtocolError, HTTPException) as error:
            # The text of these errors quotes the bytes, which may be a key.
            raise NoReplyError(f"{server.netloc} closed the connection, or gave no HTTP reply.") from error
        except (OSError, UnicodeError) as error:
            reason = getattr(error, "strerror", None) or error
            raise NoReplyError(f"{server.netloc} cannot be reached: {reason}.") from error
        yield reply


def _link_to(server: SplitResult, timeout: float) -> HTTPConnection:
    host = server.hostname or ""
    if server.scheme == "http":
        # Never through a proxy, which would see the key. One that tunnels TLS does not.
        return HTTPConnection(host, server.port or 80, timeout)
    if not (address := getproxies().get("https")) or host in LOCAL_HOSTS or proxy_bypass(host):
        return HTTPSConnection(host, server.port or 443, timeout=timeout, context=_tls())
    try:
        proxy = urlsplit(address if "://" in address else f"http://{address}")
        port = proxy.port or 80
    except ValueError as error:
        raise NoReplyError(_BAD_PROXY) from error
    if proxy.scheme != "http":
        # Its login would travel in the clear.
        raise NoReplyError(_BAD_PROXY)
    login = b64encode(unquote(f"{proxy.username}:{proxy.password or ''}").encode()).decode()
    link = HTTPSConnection(proxy.hostname or "", port, timeout=timeout, context=_tls())
    link.set_tunnel(host, server.port or 443, {"Proxy-Authorization": f"Basic {login}"} if proxy.username else None)
    return link


@cache
def _tls() -> ssl.SSLContext:
    return ssl.create_default_context()


def _send(sock: socket.socket, data: bytes) -> None:
    """A server may refuse a large request before its end, and then hang up or stop reading. Its reply still counts."""
    # TLS has records of its own to read, so there only the hang-up tells.
    watched = [] if isinstance(sock, ssl.SSLSocket) else [sock]
    rest = memoryview(data)
    with suppress(ConnectionError, ssl.SSLEOFError):
        while rest:
            readable, writable, _ = select(watched, [sock], [], sock.gettimeout())
            if readable and not writable and not sock.recv(12, socket.MSG_PEEK)[9:].startswith(b"1"):
                return
            if not (readable or writable):
                raise TimeoutError
            rest = rest[sock.send(rest[:_BLOCK]) :]
