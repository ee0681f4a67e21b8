"""What every client shares: its settings, and the way from a conversation to a finished reply or an error."""

from abc import ABC, abstractmethod
from collections.abc import AsyncGenerator, AsyncIterator, Mapping, Sequence
from typing import Any, ClassVar, Self

from reference_loop.classify import classify_stop, raise_for_error
from reference_loop.clients.conversation import Conversation
from reference_loop.clients.draft import Draft, Json
from reference_loop.clients.endings import Limits, finished_reply, raise_for_bad_stop
from reference_loop.clients.progress import read_while_progressing
from reference_loop.errors import ContextOverflowError, IncompleteResponseError, OutputTokenLimitError
from reference_loop.messages import AssistantMessage, Message
from reference_loop.text import well_formed_throughout
from reference_loop.tools import Tool

DEFAULT_TIMEOUT = 600.0

# As options, these would replace what the client sends, or be taken for parameters of the model.
_NOT_OPTIONS = {
    **dict.fromkeys(("stream", "timeout"), "Pass {name}= to the client itself"),
    **dict.fromkeys(("model", "modelId"), "Pass model= to the client itself"),
    **dict.fromkeys(("messages", "input", "contents"), "Pass the conversation to generate()"),
    **dict.fromkeys(("extra_headers", "extra_query", "extra_body"), "Set {name} on an sdk_client of your own"),
}
_SYSTEM_OPTIONS = ("system", "instructions", "system_instruction", "systemInstruction")


class BaseClient(ABC):
    """A protocol supplies the request and reads the reply into a `Draft`. It never decides the outcome.

    A client keeps nothing of a call, so it can be used again after any ending, and for several calls at once.
    """

    _protocol: ClassVar[str]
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
        timeout: float | None = None,
        options: Mapping[str, Any] | None = None,
        sdk_client: Any = None,
    ) -> None:
        self._options = self._without_sdk_options(dict(options or {}))
        # A budget among the options becomes the client's own, so that an error reports the one that was sent.
        budgets = {name: self._options.pop(name) for name in self._budget_names if name in self._options}
        self._budget_name, budget = next(iter(budgets.items()), (self._budget_names[0], max_tokens))
        if not isinstance(budget, int) or budget < 1:
            raise ValueError(f"max_tokens must be a positive integer, not {budget!r}.")
        if timeout is not None and timeout <= 0:
            raise ValueError(f"timeout must be a positive number of seconds, not {timeout!r}.")
        for name, advice in _NOT_OPTIONS.items():
            if name in self._options:
                raise ValueError(f"{advice.format(name=name)}, not {name!r} in options.")
        if sdk_client is not None and (base_url or api_key):
            raise ValueError("An sdk_client has its own URL and key. Leave out base_url and api_key.")
        self.model_slug = model
        self.max_tokens = budget
        self.context_window_tokens = context_window_tokens
        self.stream = stream
        self._timeout = timeout or DEFAULT_TIMEOUT
        self._owns_sdk = sdk_client is None
        self._sdk: Any = self._connect(base_url, api_key, max_retries, timeout) if self._owns_sdk else sdk_client

    def _without_sdk_options(self, options: Json) -> Json:
        """Take out the options that are for the SDK, and not for the request's body."""
        return options

    @abstractmethod
    def _connect(self, base_url: str | None, api_key: str | None, max_retries: int, timeout: float | None) -> Any:
        """Build the SDK's client."""

    @abstractmethod
    async def _disconnect(self) -> None:
        """Close what `_connect` built."""

    @abstractmethod
    def _request(self, conversation: Conversation, tools: list[Tool]) -> Json:
        """Translate a conversation into the protocol's request."""

    @abstractmethod
    def _events(self, request: Json) -> AsyncGenerator[Any]:
        """Send the request, and give a stream's events, or a plain reply as the only event."""

    @abstractmethod
    async def _read(self, events: AsyncIterator[Any], draft: Draft) -> None:
        """Fill the draft, raising any error that the provider reports."""

    async def aclose(self) -> None:
        """Release the client's connections. An `sdk_client` that was passed in stays open."""
        if self._owns_sdk:
            await self._disconnect()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()

    async def generate(self, messages: Sequence[Message], tools: Mapping[str, Tool]) -> AssistantMessage:
        """Return a finished reply, or raise. `reference_loop.errors` says which error fits which ending."""
        conversation = Conversation.of(messages, self._protocol)
        for name in _SYSTEM_OPTIONS:
            if conversation.system and self._options.get(name):
                raise ValueError(f"The option {name!r} would replace the conversation's system prompt. Give only one.")
        request = well_formed_throughout(self._request(conversation, list(tools.values())))
        draft = Draft(self._protocol)
        try:
            await self._receive(request, draft)
        except Exception as error:
            self._raise_for_failure(error, draft)
            raise
        return finished_reply(draft, self._limits())

    async def _receive(self, request: Json, draft: Draft) -> None:
        await read_while_progressing(self._events(request), self._read, draft, self._timeout)
        if draft.failure:
            raise draft.failure

    def _limits(self) -> Limits:
        return Limits(self.model_slug, self.max_tokens, self.context_window_tokens)

    def _raise_for_failure(self, error: Exception, draft: Draft) -> None:
        reply = draft.message()
        if classify_stop(reply.stop_reason) not in ("ok", "passthrough"):
            # The reply had already ended badly, and whatever broke afterwards does not change why.
            try:
                raise_for_bad_stop(reply, self._limits())
            except (ContextOverflowError, IncompleteResponseError, OutputTokenLimitError) as ending:
                raise ending from error
        partial = None if reply == AssistantMessage(protocol=self._protocol) else reply
        raise_for_error(error, model_slug=self.model_slug, max_tokens=self.max_tokens, partial=partial)
