"""What the kit needs to know about a wire protocol. Each protocol has one subclass."""

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import ClassVar, Literal
from urllib.parse import unquote

from conformance.model.conversation import Answer, Fault, Query
from conformance.model.wire import Request, Response, parse_json
from conformance.protocols.drafts import AnswerDraft
from conformance.protocols.faults import AWS_ERROR_HEADER, fault_of_event, read_fault
from conformance.protocols.framing import body_text, read_events
from conformance.protocols.json_fields import Json
from conformance.protocols.reasoning import SignedReasoning
from conformance.protocols.rules import Rule

StopKind = Literal["text", "tool_call", "stop_sequence", "output_limit", "filter", "window_full"]
Rejection = Literal[
    "context_overflow", "image_count", "request_size", "invalid_request", "auth", "rate_limit", "server_error"
]


class Store:
    """What a provider remembers between requests. Most remember nothing."""

    def keep(self, request: Request, response: Response) -> None:
        """Take note of a request, in full, and of its reply."""

    def in_full(self, request: Request) -> Request:
        """The request, with the stored parts that it names written out."""
        return request


class WireProtocol(ABC):
    """Readers take whatever an adapter or a server sent, however malformed, and never raise."""

    name: ClassVar[str]
    owner: ClassVar[str]
    """The provider that defines the protocol."""
    host: ClassVar[str]
    """The owner's URL, without a path."""
    base_path: ClassVar[str] = ""
    """What the official SDK expects after the host in its base URL."""
    url_variables: ClassVar[tuple[str, ...]]
    """The environment variables from which SDKs and frameworks take their base URL."""
    sdk: ClassVar[str]
    """The distribution name of the official SDK."""
    default_model: ClassVar[str]
    """A model that frameworks know to take tools and images, since they pick features by a model's name."""
    stop_words: ClassVar[Mapping[StopKind, str]]
    """The owner's raw word for each ordinary way to stop, where it has one."""
    more_stop_words: ClassVar[Mapping[str, StopKind]] = {}
    """The kind of each other word that the owner documents, where it is of one."""
    overflow_wording: ClassVar[str] = ""
    """A pattern for the owner's words for a context overflow, where it has no code for one."""
    last_events: ClassVar[tuple[str, ...]] = ()
    """The events that close a stream, by their name or their data."""
    call_path: ClassVar[str]
    """A pattern for the end of a model call's path."""
    rejections: ClassVar[Mapping[Rejection, tuple[int, Fault]]]
    """The owner's status and wording for each rejection."""
    sdk_stops_at_last_event: ClassVar[bool] = False
    """Whether the official SDK ends a stream at its last event, and does not wait for the connection to close."""
    keep_alive: ClassVar[bytes] = b""
    """What a server sends to keep a silent stream open, where one is known to."""
    rules: ClassVar[tuple[Rule, ...]]
    """What its servers reject in a conversation that fits the schema."""
    reasoning: ClassVar[SignedReasoning | None] = None
    """How it signs reasoning, if it does."""
    store: ClassVar[type[Store]] = Store

    def redirect(self, root_url: str) -> dict[str, str]:
        """The environment that points SDKs and frameworks at `root_url`."""
        return dict.fromkeys(self.url_variables, root_url + self.base_path)

    @cached_property
    def schema(self) -> Json:
        """The JSON Schema of the fields of a request that hold its conversation. It allows what is unknown."""
        schema: Json = json.loads((Path(__file__).parent / self.name.replace("-", "_") / "schema.json").read_bytes())
        return schema

    def is_model_call(self, request: Request) -> bool:
        """Whether the request asks for a reply. Only the method and the end of the path count."""
        return request.method.upper() == "POST" and bool(re.search(rf"(?:{self.call_path})/?$", request.path))

    @abstractmethod
    def listing(self, request: Request, model: str) -> Response | None:
        """The answer to a request that lists or describes models, or None if it is another request."""

    @abstractmethod
    def read_request(self, request: Request) -> Query: ...

    @abstractmethod
    def write_request(self, query: Query, api_key: str = "") -> Request:
        """The request as the official SDK sends it, with its path relative to the base URL."""

    def read_response(self, response: Response) -> Answer:
        """What a plain reply, a stream or an error says, with deltas joined. It classifies nothing."""
        if response.is_error or AWS_ERROR_HEADER in response.headers:
            return Answer(fault=read_fault(response))
        draft = AnswerDraft()
        for event in read_events(response):
            value = parse_json(event.data)
            draft.fail(fault_of_event(event, value))
            if isinstance(value, dict):
                self.read_event(draft, event.name, value)
        return draft.finish()

    @abstractmethod
    def read_event(self, draft: AnswerDraft, name: str, data: Json) -> None:
        """Add one event of a stream, or a whole plain reply, to the draft."""

    @abstractmethod
    def write_response(self, answer: Answer, *, model: str, stream: bool) -> Response:
        """A 200 reply as the owner sends it, one chunk for each event.

        With no `stops`, a stream ends before its final events, and with a `fault` it ends in that error.
        A plain reply with a `fault` is the error's envelope, unless the protocol has a form for a failed reply.
        Where the protocol has no field for a refusal, it is text.
        """

    @abstractmethod
    def write_fault(self, fault: Fault, status: int) -> Response:
        """An error in the owner's envelope."""

    def framed_for(self, request: Request, response: Response) -> Response:
        """The reply in the form that the request asked for, where a protocol has several."""
        return response

    def reject(self, kind: Rejection, detail: str = "") -> Response:
        """An HTTP error in the owner's envelope and wording. `detail` is the message of an `invalid_request`."""
        status, fault = self.rejections[kind]
        return self.write_fault(
            replace(fault, message=detail) if detail and kind == "invalid_request" else fault, status
        )

    def events(self, response: Response) -> list[str]:
        """The body as readable text, one entry for each event of a stream, or one entry in all."""
        events = read_events(response) if response.is_stream else []
        return [f"{event.name}: {event.data}" if event.name else event.data for event in events] or [
            body_text(response)
        ]


def listed_model(request: Request, folder: str = "models") -> str | None:
    """The model that a GET of `/models/ID` asks about, "" for `/models`, and None for any other request."""
    _, found, model = f"{request.path}/".partition(f"/{folder}/")
    return unquote(model.strip("/")) if found and request.method.upper() == "GET" else None


def asked_for(**features: object) -> frozenset[str]:
    return frozenset(name for name, setting in features.items() if setting)


def only_one(names: Iterable[str]) -> str | None:
    """The tool that a request forces by requiring one of these."""
    distinct = set(names)
    return distinct.pop() or None if len(distinct) == 1 else None
