"""The provider behind a gateway. Its URL never changes, so a mark in the prompt says which case a request is for."""

import re
import secrets
import socket
import string
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

import h11

from conformance.cases.prompts import shared_prompts
from conformance.model.conversation import Answer, Query
from conformance.model.wire import Request, Response
from conformance.protocols.base import WireProtocol
from conformance.server.connection import Connection
from conformance.server.loopback import HOST, Listener, headers_of
from conformance.server.provider import Provider
from conformance.server.replay import own_ports

# Letters only, since gateways redact what looks like a number or a key. It is random, so that no cache has seen it.
_MARK = re.compile(rb"quay[a-z]{10}", re.IGNORECASE)


class Play:
    """One case's time at the upstream. Every retry gets the same reply."""

    def __init__(self, protocol: WireProtocol, replies: Mapping[bool, Response]) -> None:
        self.mark = "quay" + "".join(secrets.choice(string.ascii_lowercase) for _ in range(10))
        self._protocol, self._replies = protocol, replies
        self.provider = Provider(
            protocol,
            self._reply,
            model=protocol.default_model,
            stream=False,
            takes_either_mode=True,
            invites_retries=True,
        )

    def _reply(self, request: Request, query: Query, earlier: int) -> Response:
        if query.stream in self._replies:
            return self._replies[query.stream]
        stops = (self._protocol.stop_words["text"],)
        answer = Answer(text=shared_prompts()["final_answer"], stops=stops, input_tokens=40, output_tokens=3)
        return self._protocol.write_response(answer, model=self._protocol.default_model, stream=query.stream)


class Upstream:
    def __init__(self, protocol: WireProtocol, port: int | None) -> None:
        self._protocol = protocol
        self._play: Play | None = None
        self._keeps_marks = False
        self._listener = Listener("replay", self._handle, port or 0)
        self.root_url = f"http://{HOST}:{self._listener.port}"
        own_ports.add(self._listener.port)

    @contextmanager
    def playing(self, replies: Mapping[bool, Response]) -> Iterator[Play]:
        """`replies` are by mode. In a mode that has none, a request gets a short finished reply."""
        self._play = Play(self._protocol, replies)
        try:
            yield self._play
        finally:
            self._play = None

    def close(self) -> None:
        own_ports.discard(self._listener.port)
        self._listener.close()

    def _handle(self, client: socket.socket, head: h11.Request, body: bytes) -> None:
        path, _, query = head.target.decode("latin-1").partition("?")
        request = Request(head.method.decode(), path, body, headers_of(head), query)
        # A late retry or a health check gets a finished reply, since an error could start a cool-down.
        play = self._play_of(request) or Play(self._protocol, {})
        Connection(client).deliver(play.provider.answer(request))

    def _play_of(self, request: Request) -> Play | None:
        play, marks = self._play, [mark.decode().lower() for mark in _MARK.findall(request.body)]
        if marks:
            self._keeps_marks = True
            return play if play and play.mark in marks else None
        # For a gateway that replaces the whole prompt, only the time can tell.
        return None if self._keeps_marks and self._protocol.is_model_call(request) else play
