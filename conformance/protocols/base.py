"""What the kit needs to know about a wire protocol. Each protocol is one module with one subclass."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar, Literal

from conformance.protocols.conversation import Answer, Query
from conformance.wire import Request, Response

StopKind = Literal["text", "tool_call", "stop_sequence", "output_limit", "filter"]
Rejection = Literal[
    "context_overflow", "image_count", "request_size", "invalid_request", "auth", "rate_limit", "server_error"
]


class WireProtocol(ABC):
    """Readers take whatever an adapter or a server sent, however malformed, and never raise."""

    name: ClassVar[str]
    owner: ClassVar[str]
    """The provider that defines the protocol."""
    host: ClassVar[str]
    """The owner's URL, without a path."""
    base_path: ClassVar[str] = ""
    """What the official SDK expects after the host in its base URL."""
    sdk: ClassVar[str]
    """The distribution name of the official SDK."""
    stop_words: ClassVar[Mapping[StopKind, str]]
    """The owner's raw word for each ordinary way to stop, where it has one."""

    @abstractmethod
    def redirect(self, root_url: str) -> dict[str, str]:
        """The environment variables that point SDKs and frameworks at `root_url`."""

    @abstractmethod
    def is_model_call(self, request: Request) -> bool:
        """Whether the request asks for a reply. Only the method and the end of the path count."""

    @abstractmethod
    def listing(self, request: Request, model: str) -> Response | None:
        """The answer to a request that lists or describes models, or None if it is another request."""

    @abstractmethod
    def read_request(self, request: Request) -> Query: ...

    @abstractmethod
    def write_request(self, query: Query, api_key: str = "") -> Request:
        """The request as the official SDK sends it, with its path relative to the base URL."""

    @abstractmethod
    def read_response(self, response: Response) -> Answer:
        """What a plain reply, a stream or an error says, with deltas joined. It classifies nothing."""

    @abstractmethod
    def write_response(self, answer: Answer, *, model: str, stream: bool) -> Response:
        """A 200 reply as the owner sends it, one chunk for each event.

        With no `stops`, a stream ends before its final events, and with a `fault` it ends in that error.
        """

    @abstractmethod
    def reject(self, kind: Rejection, detail: str = "") -> Response:
        """An HTTP error in the owner's envelope and wording. `detail` is the message of an `invalid_request`."""

    @abstractmethod
    def events(self, response: Response) -> list[str]:
        """The body as readable text, one entry for each event of a stream, or one entry in all."""
