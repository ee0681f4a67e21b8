"""A gateway from its start to its end, and getting each case through it."""

import os
import tempfile
import threading
from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from conformance.cases.digest import digest_of
from conformance.cases.prompts import shared_prompts
from conformance.judge.gateway_reading import read_reply
from conformance.model.conversation import Query, Turn
from conformance.model.endpoint import Route
from conformance.model.wire import Request, Response
from conformance.privacy.tracebacks import describe
from conformance.protocols.base import WireProtocol
from conformance.runner.gateway.client import Received, send
from conformance.runner.gateway.factory import RunningFactory
from conformance.runner.gateway.upstream import Play, Upstream
from conformance.runner.trial import Streaming
from conformance.runner.workbench import Build, Workbench
from conformance.server.replay import endpoint_at
from conformance.system.clock import now

_MAX_TOKENS = 256
_DEADLINES_TO_START = 4
_SECONDS_TO_LISTEN = 5
_LONGEST_COOL_DOWN = 6
"""In seconds. LiteLLM's default is 5."""
_DEADLINES_OF_COOL_DOWNS = 2
_SECONDS_ONCE_IT_HAS_HUNG = 5
_POLL_SECONDS = 0.1


@dataclass(frozen=True, eq=False)
class Settings:
    front: WireProtocol
    upstream: WireProtocol
    stream: Streaming
    port: int | None


@dataclass(frozen=True)
class Passage:
    """One request to the gateway, and what came of it on both sides."""

    request: Request
    received: Received
    play: Play

    @property
    def reached_upstream(self) -> bool:
        return bool(self.play.provider.served)

    @property
    def silence(self) -> str:
        """How the gateway failed to answer, if it did."""
        if self.received.is_unending:
            return "gave no whole reply in time"
        return "" if self.received.response.status else "hung up without a reply"


class UnjudgedError(Exception):
    """A case did not get through. Unless it `is_only_this_case`, no later one will."""

    def __init__(self, key: str, message: str, *, is_only_this_case: bool = False) -> None:
        super().__init__(message)
        self.key, self.is_only_this_case = key, is_only_this_case


class RunningGateway:
    def __init__(self, settings: Settings, bench: Workbench) -> None:
        self._settings, self._bench = settings, bench
        self._cleanup = ExitStack()
        self._route: Route | None = None
        self._has_worked = self._has_hung = False
        self._slowest = 0.0
        self.seconds_cooling = 0.0
        self.reason_to_skip = ""
        """Set once no further case can run."""

    def close(self) -> None:
        self._cleanup.close()

    def carry(self, build: Build, query: Query, replies: Mapping[bool, Response]) -> Passage:
        """Send the query, and have the upstream give one of the replies. Raises `UnjudgedError`."""
        if self._route is None:
            self._route = self._start(build)
        passage = self._send(query, replies)
        if not passage.reached_upstream:
            self._wait_until_it_works(passage)
            passage = self._send(query, replies)
        if not passage.reached_upstream:
            raise UnjudgedError("no-request.refused", self._account_of(passage), is_only_this_case=True)
        if passage.received.is_unending or passage.received.response.ending == "dropped":
            self._check_that_it_lives(query.stream)
        return passage

    def _start(self, build: Build) -> Route:
        protocol, bench = self._settings.upstream, self._bench
        self._upstream = self._open_upstream()
        root_url = self._upstream.root_url
        streams = self._settings.stream is True
        endpoint = endpoint_at(root_url, protocol, protocol.default_model, _MAX_TOKENS, streams, bench.deadline)
        self._cleanup.enter_context(bench.environment.applied(protocol.redirect(root_url)))
        factory = RunningFactory(lambda: build(endpoint))
        self._cleanup.callback(factory.close)
        end = now() + _DEADLINES_TO_START * bench.deadline
        try:
            route = factory.start(lambda: now() > end and not bench.is_debugging)
        except pytest.skip.Exception as skip:
            self.reason_to_skip = skip.msg or "its factory skips it"
            raise
        except (Exception, pytest.fail.Exception) as error:
            bench.error = error
            raise UnjudgedError("factory-failed.gateway", f"Starting it raised {describe(error)}") from None
        if not isinstance(route, Route):
            raise UnjudgedError("factory-failed.gateway", f"The factory gave a {type(route).__name__}, not a Route.")
        return route

    def _open_upstream(self) -> Upstream:
        port = self._settings.port
        if port and (run := os.environ.get("PYTEST_XDIST_TESTRUNUID")):
            from filelock import FileLock

            # Only one worker at a time can have the port.
            self._cleanup.enter_context(FileLock(Path(tempfile.gettempdir(), f"llm-conformance-{run}-{port}.lock")))
        try:
            upstream = Upstream(self._settings.upstream, port)
        except OSError as error:
            message = f"The kit cannot open port {port} for the upstream: {os.strerror(error.errno or 0)}."
            raise UnjudgedError("factory-failed.gateway", f"{message} `port=` is not the gateway's own.") from None
        self._cleanup.callback(upstream.close)
        return upstream

    def _send(self, query: Query, replies: Mapping[bool, Response]) -> Passage:
        route, front = self._route, self._settings.front
        assert route is not None
        with self._upstream.playing(replies) as play:
            turns = tuple(replace(turn, text=f"{play.mark}: {turn.text}") for turn in query.turns)
            model = route.model or self._settings.upstream.default_model
            request = front.write_request(replace(query, model=model, turns=turns), route.api_key)
            passage = Passage(request, self._exchange(route, request, play), play)
        self._has_worked |= passage.reached_upstream
        return passage

    def _exchange(self, route: Route, request: Request, play: Play) -> Received:
        front, began = self._settings.front, now()

        def is_overdue() -> bool:
            return now() - began > self._patience(has_asked=bool(play.provider.served))

        while True:
            try:
                received = send(route, request, lambda part: read_reply(front, part).is_over, is_overdue)
                break
            except OSError as error:
                if self._has_worked or is_overdue() or now() - began > _SECONDS_TO_LISTEN:
                    address = urlsplit(route.base_url).netloc.rpartition("@")[2]
                    message = f"The kit cannot connect to {address}{' any more' if self._has_worked else ''}"
                    raise UnjudgedError("gateway-down", f"{message}: {describe(error)}") from None
                threading.Event().wait(_POLL_SECONDS)
        if received.is_unending:
            self._has_hung |= bool(play.provider.served)
        else:
            self._slowest = max(self._slowest, now() - began)
        return received

    def _patience(self, *, has_asked: bool) -> float:
        deadline = self._bench.deadline
        if self._has_hung:
            # A gateway that hangs on one kind of reply would cost the whole deadline for each of them.
            return min(deadline, max(_SECONDS_ONCE_IT_HAS_HUNG, 3 * self._slowest))
        # A request that has not reached the upstream is sent again, so giving up on it early decides no verdict.
        return deadline if has_asked else deadline / 4

    def _probe(self, stream: bool) -> Passage:
        """The simplest request, with a finished reply."""
        return self._send(Query("", (Turn("user", shared_prompts()["text"]),), _MAX_TOKENS, stream), {})

    def _check_that_it_lives(self, stream: bool) -> None:
        """A crash looks like a drop that was passed on."""
        if silence := self._probe(stream).silence:
            raise UnjudgedError("gateway-down", f"It has not answered since this case: it {silence}.")

    def _wait_until_it_works(self, refused: Passage) -> None:
        stream, began = bool(refused.request.json.get("stream")), now()
        left = _DEADLINES_OF_COOL_DOWNS * self._bench.deadline - self.seconds_cooling
        end = began + min(_LONGEST_COOL_DOWN, left) if self._has_worked else began
        while not (probe := self._probe(stream)).reached_upstream:
            if probe.silence:
                raise UnjudgedError("gateway-down", self._account_of(probe))
            if now() > end:
                key = "cooling-down" if self._has_worked else "no-request.gateway"
                raise UnjudgedError(key, self._account_of(probe))
            threading.Event().wait(_POLL_SECONDS)
            self.seconds_cooling += _POLL_SECONDS

    def _account_of(self, passage: Passage) -> str:
        """Of a request that the upstream never saw."""
        reply = passage.silence or f"gave {digest_of(self._settings.front, passage.received.response)}"
        account = f"Asked at Route.base_url + {passage.request.path}, it {reply}"
        if others := passage.play.provider.side_requests:
            protocol = self._settings.upstream.name
            return f"It asked the upstream for {others[0]}, which is no model call on {protocol}. {account}"
        return f"No request reached the upstream. {account}"
