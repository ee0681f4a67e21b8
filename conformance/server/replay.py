"""The loopback transport: one port for the run, and a URL for each case."""

import secrets
import socket
from collections.abc import Iterator
from contextlib import contextmanager

import h11

from conformance.model.endpoint import API_KEY, CONTEXT_WINDOW_TOKENS, Endpoint
from conformance.model.wire import Request, Response
from conformance.protocols.base import WireProtocol
from conformance.server.connection import Connection, Paced
from conformance.server.loopback import HOST, Listener, headers_of
from conformance.server.provider import Provider

own_ports: set[int] = set()
"""Where this process replays, as opposed to the user's own servers on loopback."""


class ReplayServer:
    def __init__(self) -> None:
        self._providers: dict[str, Provider] = {}
        self._listener = Listener("replay", self._handle)
        self.port = self._listener.port
        own_ports.add(self.port)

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
        own_ports.discard(self.port)
        self._listener.close()

    def _handle(self, client: socket.socket, head: h11.Request, body: bytes) -> None:
        send_response(client, self._answer(head, body))

    def _answer(self, head: h11.Request, body: bytes) -> Response | Paced:
        target, _, query = head.target.decode("latin-1").partition("?")
        token, _, path = target.lstrip("/").partition("/")
        if (provider := self._providers.get(token)) is None:
            message = "No running case has this URL. Use all of endpoint.base_url, and build the client in the factory."
            return Response.of_json({"error": {"message": message}}, 404)
        return provider.answer(Request(head.method.decode(), f"/{path}", body, headers_of(head), query))


def endpoint_at(
    root_url: str, protocol: WireProtocol, model: str, max_tokens: int, stream: bool, timeout: float = Endpoint.timeout
) -> Endpoint:
    return Endpoint(
        model=model,
        max_tokens=max_tokens,
        context_window_tokens=CONTEXT_WINDOW_TOKENS,
        api_key=API_KEY,
        stream=stream,
        base_url=root_url + protocol.base_path,
        root_url=root_url,
        protocol=protocol.name,
        timeout=timeout,
    )


def send_response(client: socket.socket, reply: Response | Paced) -> None:
    Connection(client).deliver(reply)
