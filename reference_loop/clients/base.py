"""What every client shares: its settings, and the decision on how a reply ended."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Self

from reference_loop.classify import classify_stop, raise_for_error, raise_for_stop
from reference_loop.clients.conversation import Conversation, parsed_arguments
from reference_loop.clients.draft import Draft, Json
from reference_loop.errors import ContextOverflowError, IncompleteResponseError, OutputTokenLimitError
from reference_loop.messages import AssistantMessage, Message
from reference_loop.tools import Tool


class BaseClient(ABC):
    """A protocol supplies the request and reads the reply into a `Draft`. It never decides the outcome."""

    _budget_names: ClassVar[tuple[str, ...]]
    """The protocol's names for the output budget, the usual one first."""

    def __init__(
        self,
        model: str,
        max_tokens: int = 4096,
        context_window_tokens: int = 128_000,
        base_url: str | None = None,
        api_key: str | None = None,
        stream: bool = False,
        *,
        max_retries: int = 2,
        timeout: float = 600.0,
        options: Mapping[str, Any] | None = None,
    ) -> None:
        self._options = dict(options or {})
        # A budget among the options becomes the client's own, so that an error reports the one that was sent.
        budgets = {name: self._options.pop(name) for name in self._budget_names if name in self._options}
        self._budget_name, budget = next(iter(budgets.items()), (self._budget_names[0], max_tokens))
        if not isinstance(budget, int) or budget < 1:
            raise ValueError(f"max_tokens must be a positive integer, not {budget!r}.")
        if "stream" in self._options:
            raise ValueError("Pass stream= to the client itself, not in options.")
        self.model_slug = model
        self.max_tokens = budget
        self.context_window_tokens = context_window_tokens
        self.stream = stream
        self._connect(base_url, api_key, max_retries, timeout)

    @abstractmethod
    def _connect(self, base_url: str | None, api_key: str | None, max_retries: int, timeout: float) -> None:
        """Build the SDK's client."""

    @abstractmethod
    def _request(self, conversation: Conversation, tools: list[Tool]) -> Json:
        """Translate a conversation into the protocol's request."""

    @abstractmethod
    async def _receive(self, request: Json, draft: Draft) -> None:
        """Send the request and fill the draft, raising any error that the provider reports."""

    @abstractmethod
    async def aclose(self) -> None:
        """Release the client's connections."""

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()

    async def generate(self, messages: Sequence[Message], tools: Mapping[str, Tool]) -> AssistantMessage:
        """Return a finished reply, or raise. `reference_loop.errors` says which error fits which ending."""
        request = self._request(Conversation.of(messages), list(tools.values()))
        draft = Draft()
        try:
            await self._receive(request, draft)
        except Exception as error:
            self._raise_for_failure(error, draft)
            raise
        reply = draft.message()
        self._raise_for_stop(reply)
        self._raise_for_hidden_cut(reply, draft.marked_unfinished)
        for call in reply.tool_calls:
            call.arguments = call.arguments.strip() or "{}"
        return reply

    def _raise_for_stop(self, reply: AssistantMessage) -> None:
        raise_for_stop(reply.stop_reason, model_slug=self.model_slug, max_tokens=self.max_tokens, partial=reply)

    def _raise_for_failure(self, error: Exception, draft: Draft) -> None:
        reply = draft.message()
        if classify_stop(reply.stop_reason) not in ("ok", "passthrough"):
            # The reply had already ended badly, and whatever broke afterwards does not change why.
            try:
                self._raise_for_stop(reply)
            except (ContextOverflowError, IncompleteResponseError, OutputTokenLimitError) as ending:
                raise ending from error
        partial = None if reply == AssistantMessage() else reply
        raise_for_error(error, model_slug=self.model_slug, max_tokens=self.max_tokens, partial=partial)

    def _raise_for_hidden_cut(self, reply: AssistantMessage, marked_unfinished: bool) -> None:
        """Some servers label a reply as finished although they cut it. Its content and usage give that away."""
        calls = reply.tool_calls
        broken = marked_unfinished or any(call.arguments.strip() and parsed_arguments(call) is None for call in calls)
        # A server that cannot parse a cut call drops the arguments, or the whole call.
        hollow = not parsed_arguments(calls[-1]) if calls else not reply.content.strip()
        if (broken or hollow) and reply.usage.output_tokens >= self.max_tokens:
            raise OutputTokenLimitError(
                model_slug=self.model_slug,
                max_tokens=self.max_tokens,
                provider_reason=str(reply.stop_reason),
                partial=reply,
            )
        if broken:
            raise IncompleteResponseError(
                f"{self.model_slug} ended with {reply.stop_reason!r}, but part of its reply is cut off or malformed",
                provider_reason=reply.stop_reason,
                partial=reply,
            )
