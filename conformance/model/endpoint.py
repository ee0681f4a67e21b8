"""What a factory is given, and what a gateway's factory gives."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit

from conformance.model.errors import UsageError

API_KEY = "replay-key"
CONTEXT_WINDOW_TOKENS = 128_000


@dataclass(frozen=True)
class Endpoint:
    """Where the provider is for one case, and what to ask of it. It stops answering when the case ends."""

    model: str
    max_tokens: int
    context_window_tokens: int
    api_key: str
    stream: bool
    base_url: str
    """As the protocol's official SDK takes it."""
    root_url: str
    """Without the protocol's prefix, such as `/v1`."""
    protocol: str
    timeout: float = field(default=30.0, repr=False, compare=False, kw_only=True)
    """The seconds after which the client should give up on a silent server.

    The cases that stall run only for a factory that reads it, and it is short only in those.
    """


@dataclass(frozen=True)
class AgentEndpoint(Endpoint):
    """The same for one loop scenario, with what the agent is to be built from."""

    tools: list[Any]
    """In the framework's own form. By default, plain typed functions."""
    system_prompt: str
    max_turns: int
    recovery: bool
    """Whether to add the agent's recovery from cut replies. Never true unless the decorator says that it has one."""


@dataclass(frozen=True)
class Route:
    """How a client reaches the kit's upstream through a gateway."""

    base_url: str
    """As the front protocol's official SDK takes it."""
    model: str = ""
    """The gateway's name for the upstream's model. By default, the upstream's own."""
    api_key: str = field(default=API_KEY, repr=False)
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    """Any others that the gateway wants with each request."""

    def __post_init__(self) -> None:
        url = urlsplit(self.base_url if isinstance(self.base_url, str) else "")
        if url.scheme not in ("http", "https") or not url.hostname or url.port == 0:
            raise UsageError(f"base_url is {self.base_url!r}, and should be a string like 'http://127.0.0.1:4000/v1'.")
