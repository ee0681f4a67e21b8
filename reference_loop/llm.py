"""What a loop needs from a model client."""

from collections.abc import Mapping, Sequence
from typing import Protocol, runtime_checkable

from reference_loop.messages import AssistantMessage, Message
from reference_loop.tools import Tool


@runtime_checkable
class LLMClient(Protocol):
    """A client may also have `async aclose()`, which releases its connections."""

    @property
    def model_slug(self) -> str: ...

    @property
    def context_window_tokens(self) -> int: ...

    async def generate(self, messages: Sequence[Message], tools: Mapping[str, Tool]) -> AssistantMessage:
        """Return a finished reply, or raise. `reference_loop.errors` says which error fits which ending."""
        ...
