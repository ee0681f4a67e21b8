"""The reference clients, with seams at which a mutant goes wrong. As they stand here, they are correct."""

from dataclasses import dataclass

from reference_loop import (
    CompactionRequiredError,
    ContextOverflowError,
    IncompleteResponseError,
    OutputTokenLimitError,
    clients,
)
from reference_loop.classify import classify_exception, contract_error
from reference_loop.clients import ollama
from reference_loop.clients.bodies import DONE, json_object

CONTRACT_ERRORS = (CompactionRequiredError, ContextOverflowError, IncompleteResponseError, OutputTokenLimitError)


@dataclass
class Rejection:
    """A provider's error, as the SDK raised it."""

    error: Exception

    @property
    def outcome(self):
        """What a correct client makes of it."""
        return classify_exception(self.error)

    @property
    def text(self):
        return f"{self.error} {getattr(self.error, 'body', '')}"

    @property
    def status(self):
        response = getattr(self.error, "response", None)
        if isinstance(response, dict):
            return response.get("ResponseMetadata", {}).get("HTTPStatusCode")
        return getattr(self.error, "status_code", None) or getattr(response, "status_code", None)

    def says(self, *phrases):
        return any(phrase in self.text.lower() for phrase in phrases)


class Seams:
    async def around(self, ask):
        """The whole call. `ask()` makes a correct one."""
        return await ask()

    def classify(self, rejection):
        """Another outcome for a provider's error, or None for the right one."""

    def overlooks(self, error):
        """Whether the unfinished reply that comes with this contract error is returned all the same."""
        return False

    def see(self, event):
        """Change an event, or a whole plain reply, before the client reads it."""

    def settle(self, draft):
        """Change the reply once it has all arrived, before its ending is checked."""

    def swallows(self, error):
        """Whether this error is taken for the normal end of the reply."""
        return False

    async def generate(self, messages, tools):
        self.tools, self.seen = tools, []
        correct = super().generate
        try:
            return await self.around(lambda: correct(messages, tools))
        except CONTRACT_ERRORS as error:
            if getattr(error, "partial", None) and not error.__cause__ and self.overlooks(error):
                return error.partial
            raise

    async def _receive(self, request, draft):
        try:
            await super()._receive(request, draft)
        except Exception as error:
            if not self.swallows(error):
                raise
            draft.stop("stop")
        self.settle(draft)

    def _raise_for_failure(self, error, draft):
        if (outcome := self.classify(Rejection(error))) is None:
            super()._raise_for_failure(error, draft)
            return
        attributes = {"model_slug": self.model_slug, "max_tokens": self.max_tokens, "provider_reason": str(error)}
        if translated := contract_error(outcome, str(error), partial=None, **attributes):
            raise translated from error

    def _tap(self, event):
        self.see(event)
        self.seen.append(event)
        return event


class JsonSeams(Seams):
    async def _read(self, events, draft):
        await super()._read((event if event == DONE else self._tap(event) async for event in events), draft)


class Chat(JsonSeams, clients.OpenAIChatClient):
    pass


class Responses(JsonSeams, clients.OpenAIResponsesClient):
    pass


class Anthropic(JsonSeams, clients.AnthropicClient):
    pass


class Gemini(JsonSeams, clients.GeminiClient):
    pass


class Bedrock(JsonSeams, clients.BedrockClient):
    def _tap(self, event):
        super()._tap(event.get("response", event))
        return event


class OllamaLines(clients.OllamaClient):
    async def lines(self, response):
        """The JSON documents of a reply."""
        for line in (await response.aread()).splitlines() if self.stream else [await response.aread()]:
            yield line

    async def _receive(self, request, draft):
        async with self._http.stream("POST", "/api/chat", json=request) as response:
            if not response.is_success:
                raise ollama.ResponseError((await response.aread()).decode(), response.status_code)
            async for line in self.lines(response):
                ollama._read(self._tap(json_object(line)), draft)


class Ollama(Seams, OllamaLines):
    pass
