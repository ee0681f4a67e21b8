"""A proxy that lets nothing through but the replay server. It guards what no audit hook sees, such as a program."""

import select
import socket
from collections.abc import Iterator
from contextlib import contextmanager

import h11

from conformance.server.loopback import HOST, Listener

_REFUSAL = b"HTTP/1.1 403 Blocked by pytest-llm-conformance\r\ncontent-length: 0\r\nconnection: close\r\n\r\n"


class RefusingProxy:
    def __init__(self, replay_port: int) -> None:
        self._replay_port = replay_port
        self._replay = f"{HOST}:{replay_port}"
        self._contacts: list[str] = []
        self._listener = Listener("proxy", self._handle)
        self.port = self._listener.port
        url = f"http://{HOST}:{self.port}"
        lower_case = {"http_proxy": url, "https_proxy": url, "no_proxy": self._replay}
        self.variables = lower_case | {name.upper(): value for name, value in lower_case.items()}
        """The environment that sends a client here."""

    @contextmanager
    def noting(self, contacts: list[str]) -> Iterator[None]:
        """Add each address that is refused to `contacts`."""
        self._contacts = contacts
        try:
            yield
        finally:
            self._contacts = []

    def close(self) -> None:
        self._listener.close()

    def _handle(self, client: socket.socket, head: h11.Request, body: bytes) -> None:
        authority, _, path = head.target.decode("latin-1").split("://", 1)[-1].partition("/")
        address = authority.rpartition("@")[2]
        if address != self._replay:
            self._contacts.append(address or "the kit's proxy")
            client.sendall(_REFUSAL)
            return
        # Some clients cannot read a port in `no_proxy`.
        with socket.create_connection((HOST, self._replay_port)) as replay:
            if head.method == b"CONNECT":
                client.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
            else:
                sender = h11.Connection(h11.CLIENT)
                request = h11.Request(method=head.method, target=f"/{path}".encode("latin-1"), headers=head.headers)
                replay.sendall(sender.send(request) + sender.send(h11.Data(body)) + sender.send(h11.EndOfMessage()))
            _relay(client, replay)


def _relay(one: socket.socket, other: socket.socket) -> None:
    while True:
        source = select.select([one, other], [], [])[0][0]
        if not (data := source.recv(2**16)):
            return
        (other if source is one else one).sendall(data)
