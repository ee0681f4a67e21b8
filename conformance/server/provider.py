"""The provider's side of one case: which request gets which reply, and a log of what was asked."""

import json
import threading
from collections.abc import Callable
from dataclasses import dataclass, replace

from conformance.cases.digest import digest_of
from conformance.model.conversation import Query
from conformance.model.observation import Observation, SeenRequest
from conformance.model.result import RoundTrip
from conformance.model.wire import Request, Response
from conformance.privacy.masking import excerpt
from conformance.protocols.base import WireProtocol
from conformance.protocols.validity import request_faults
from conformance.server.connection import Paced

Script = Callable[[Request, Query, int], Response | Paced]
"""Gives the reply to a model call, from the request and how many came before it."""

MAX_REQUESTS = 40

# The OpenAI and Anthropic SDKs obey these, and so neither sleep nor, unless the script wants it, retry.
_NO_WAIT = {"retry-after-ms": "1", "retry-after": "0"}
_NO_RETRY = {"x-should-retry": "false", **_NO_WAIT}
_LONGEST_SHOWN = 3000
_LONGEST_TEXT = 200
_DEEPEST_SHOWN = 8
_SCHEMAS = ("parameters", "parametersJsonSchema", "parameters_json_schema", "input_schema", "inputSchema")
_MOST_SHOWN = 12


@dataclass(frozen=True)
class Served:
    request: Request
    query: Query
    response: Response


class Provider:
    def __init__(
        self,
        protocol: WireProtocol,
        script: Script,
        *,
        model: str,
        stream: bool,
        most_requests: int = MAX_REQUESTS,
        invites_retries: bool = False,
        takes_either_mode: bool = False,
    ) -> None:
        self.protocol = protocol
        self.model = model
        self.stream = stream
        self.served: list[Served] = []
        self.side_requests: list[str] = []
        self.exhausted = False
        """A request was refused for being one too many. That error is the kit's, so it can earn no pass."""
        self._script = script
        self._most_requests = most_requests
        self.error_headers = _NO_WAIT if invites_retries else _NO_RETRY
        self._takes_either_mode = takes_either_mode
        self._lock = threading.Lock()

    def answer(self, request: Request) -> Response | Paced:
        with self._lock:
            if self.protocol.is_model_call(request):
                return self._reply(request)
            if listing := self.protocol.listing(request, self.model):
                return listing
            if len(self.side_requests) < MAX_REQUESTS:
                self.side_requests.append(f"{request.method} {request.path}")
            return Response.of_json({"error": {"message": f"Not a route of {self.protocol.name}."}}, 404, _NO_RETRY)

    def observation(self) -> Observation:
        """What could be seen from the provider's side."""
        requests = tuple(map(self._seen, list(self.served)))
        side_requests = _distinct(self.side_requests)
        return Observation(self.stream, requests=requests, side_requests=side_requests, exhausted=self.exhausted)

    def traffic(self, last: int | None = None) -> tuple[RoundTrip, ...]:
        """The requests up to the `last`, with their replies, cut to a size that a report can carry."""
        return tuple(
            RoundTrip(_shown(served.request), digest_of(self.protocol, served.response))
            for served in self.served[:last][-_MOST_SHOWN:]
        )

    def _reply(self, request: Request) -> Response | Paced:
        if len(self.served) >= self._most_requests:
            self.exhausted = True
            return self.protocol.reject("invalid_request", "The replay server has no more replies for this case.")
        query = self.protocol.read_request(request)
        reply: Response | Paced
        if not self._takes_either_mode and (self.served[0].query if self.served else query).stream != self.stream:
            reply = self.protocol.reject("invalid_request", "This case is for the other mode, plain or streamed.")
        else:
            reply = self._script(request, query, len(self.served))
        response = reply.response if isinstance(reply, Paced) else reply
        self.served.append(Served(request, query, response))
        response = self.protocol.framed_for(request, response)
        if response.is_error:
            response = replace(response, headers={**response.headers, **self.error_headers})
        return replace(reply, response=response) if isinstance(reply, Paced) else response

    def _seen(self, served: Served) -> SeenRequest:
        query = served.query
        budgets = tuple(budget for budget in (query.max_tokens, query.second_budget) if budget is not None)
        faults = _distinct(request_faults(self.protocol, served.request, query))
        return SeenRequest(query.model, query.stream, budgets, faults, query.features)


def _distinct(texts: list[str]) -> tuple[str, ...]:
    return tuple(excerpt(text) for text in list(dict.fromkeys(texts))[:10])


def _shown(request: Request) -> str:
    body = json.dumps(_shortened(request.json, 0), ensure_ascii=False) if request.json else repr(request.body[:200])
    return excerpt(f"{request.method} {request.path} {body}", _LONGEST_SHOWN)


def _shortened(value: object, depth: int) -> object:
    """The settings and the latest turns are what a reader looks for, so long texts and early turns give way."""
    if isinstance(value, str):
        return value if len(value) <= _LONGEST_TEXT else excerpt(value, _LONGEST_TEXT)
    if isinstance(value, list | dict) and depth > _DEEPEST_SHOWN:
        return "..."
    if isinstance(value, list):
        kept = value if len(value) <= 6 else [*value[:2], f"({len(value) - 6} more)", *value[-4:]]
        return [_shortened(item, depth + 1) for item in kept]
    if isinstance(value, dict):
        return {key: "..." if key in _SCHEMAS else _shortened(item, depth + 1) for key, item in value.items()}
    return value
