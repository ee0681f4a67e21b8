"""What a factory is given."""

from dataclasses import dataclass, field
from typing import Any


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
