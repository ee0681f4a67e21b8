"""The HTTP plumbing that the replay server and the recording proxy share."""

import socket
import threading
from collections.abc import Callable
from contextlib import suppress

import h11

HOST = "127.0.0.1"

FRAMING_HEADERS = frozenset({"content-length", "transfer-encoding", "connection", "keep-alive"})
"""They describe one connection, so they never carry over to another."""

_IDLE_SECONDS = 60

Handler = Callable[[socket.socket, h11.Request, bytes], None]
"""Answers one request, given its head and body. The connection closes afterwards."""


class Listener:
    """A loopback port, with a thread for each connection."""

    def __init__(self, name: str, handler: Handler, port: int = 0) -> None:
        self._socket = socket.create_server((HOST, port))
        self.port: int = self._socket.getsockname()[1]
        self._name = name
        self._handler = handler
        self._is_open = True
        self._acceptor = threading.Thread(target=self._accept, name=name, daemon=True)
        self._acceptor.start()

    def close(self) -> None:
        self._is_open = False
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
            # The next socket gets the same descriptor, and a thread that lingered would take its connections.
            self._acceptor.join(1)
        self._socket.close()

    def _accept(self) -> None:
        while self._is_open:
            with suppress(OSError):
                client, _ = self._socket.accept()
                threading.Thread(target=self._handle, args=(client,), name=self._name, daemon=True).start()

    def _handle(self, client: socket.socket) -> None:
        # A client that hangs up or speaks no HTTP has made no request.
        with client, suppress(OSError, h11.RemoteProtocolError):
            client.settimeout(_IDLE_SECONDS)
            client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            if received := _receive(client):
                self._handler(client, *received)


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


def headers_of(head: h11.Request | h11.Response) -> dict[str, str]:
    """Lower-case names, with the values of a repeated header joined."""
    values: dict[str, list[str]] = {}
    for name, value in head.headers:
        values.setdefault(name.decode("latin-1"), []).append(value.decode("latin-1"))
    return {name: ", ".join(listed) for name, listed in values.items()}
