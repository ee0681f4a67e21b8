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
_MOST_IDLE_THREADS = 3

Handler = Callable[[socket.socket, h11.Request, bytes], None]
"""Answers one request, given its head and body. The connection closes afterwards."""


class Listener:
    """A loopback port with a thread for each connection. Threads are used again, since starting one is slow."""

    def __init__(self, name: str, handler: Handler, port: int = 0) -> None:
        self._socket = socket.create_server((HOST, port))
        self.port: int = self._socket.getsockname()[1]
        self._name = name
        self._handler = handler
        self._is_open = True
        self._idle: set[threading.Thread] = set()
        self._lock = threading.Lock()
        self._add_thread()

    def close(self) -> None:
        with self._lock:
            self._is_open = False
            idle = list(self._idle)
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
            # The next socket gets the same descriptor, and a thread that lingered would take its connections.
            for thread in idle:
                thread.join(1)
        self._socket.close()

    def _add_thread(self) -> None:
        thread = threading.Thread(target=self._serve, name=self._name, daemon=True)
        self._idle.add(thread)
        thread.start()

    def _serve(self) -> None:
        this = threading.current_thread()
        while self._is_open:
            try:
                client, _ = self._socket.accept()
            except OSError:
                continue
            with self._lock:
                self._idle.discard(this)
                if self._is_open and not self._idle:
                    self._add_thread()
            self._handle(client)
            with self._lock:
                if len(self._idle) >= _MOST_IDLE_THREADS:
                    return
                self._idle.add(this)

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
