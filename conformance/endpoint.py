"""What a factory is given."""

from dataclasses import dataclass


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
