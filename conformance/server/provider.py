"""The provider's side of one case: which request gets which reply, and a log of what was asked."""

import threading
from collections.abc import Callable
from dataclasses import replace

from conformance.model.conversation import Query
from conformance.model.observation import Observation, SeenRequest
from conformance.model.wire import Request, Response
from conformance.privacy.masking import excerpt
from conformance.protocols.base import WireProtocol
from conformance.protocols.validity import request_faults

Script = Callable[[Request, Query, int], Response]
"""Gives the reply to a model call, from the request and how many came before it."""

MAX_REQUESTS = 40

# The OpenAI and Anthropic SDKs obey these, and so neither retry nor sleep.
_NO_RETRY = {"x-should-retry": "false", "retry-after-ms": "1", "retry-after": "0"}


class Provider:
    def __init__(self, protocol: WireProtocol, script: Script, *, model: str, stream: bool) -> None:
        self.protocol = protocol
        self.calls: list[tuple[Request, Query]] = []
        self.side_requests: list[str] = []
        self._script = script
        self.model = model
        self.stream = stream
        self._lock = threading.Lock()

    def answer(self, request: Request) -> Response:
        with self._lock:
            response = self._route(request)
        return replace(response, headers={**response.headers, **_NO_RETRY}) if response.is_error else response

    def observation(self) -> Observation:
        """What could be seen from the provider's side."""
        requests = tuple(self._seen(request, query) for request, query in list(self.calls))
        return Observation(self.stream, requests=requests, side_requests=_distinct(self.side_requests))

    def _seen(self, request: Request, query: Query) -> SeenRequest:
        budgets = tuple(budget for budget in (query.max_tokens, query.second_budget) if budget is not None)
        return SeenRequest(query.model, query.stream, budgets, _distinct(request_faults(self.protocol, request)))

    def _route(self, request: Request) -> Response:
        if self.protocol.is_model_call(request):
            return self._reply(request)
        if listing := self.protocol.listing(request, self.model):
            return listing
        if len(self.side_requests) < MAX_REQUESTS:
            self.side_requests.append(f"{request.method} {request.path}")
        return Response.of_json({"error": {"message": f"Not a route of {self.protocol.name}."}}, 404)

    def _reply(self, request: Request) -> Response:
        earlier = len(self.calls)
        if earlier >= MAX_REQUESTS:
            return self.protocol.reject("invalid_request", "The replay server has no more replies for this case.")
        query = self.protocol.read_request(request)
        self.calls.append((request, query))
        if self.calls[0][1].stream != self.stream:
            return self.protocol.reject("invalid_request", "This case is for the other mode, plain or streamed.")
        return self.protocol.framed_for(request, self._script(request, query, earlier))


def _distinct(texts: list[str]) -> tuple[str, ...]:
    return tuple(excerpt(text) for text in list(dict.fromkeys(texts))[:10])
