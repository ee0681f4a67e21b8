"""pydantic-ai models, judged through `Agent`, which is where stop reasons become exceptions."""

from collections.abc import AsyncIterable, Mapping
from contextlib import suppress
from typing import Any

from pydantic_ai import Agent, NativeOutput, PromptedOutput, capture_run_messages, exceptions
from pydantic_ai.messages import BinaryContent, ModelResponse, TextPart, ToolCallPart
from pydantic_ai.models import Model
from pydantic_ai.usage import UsageLimits

from conformance import Binding, Meaning, Prompt, Reply, classes_in, expecting, read_stop_word

PROMISES = {
    "context_overflow": "ModelContextWindowExceededError, in pydantic_ai/exceptions.py",
    "output_limit:standard": "OutputTokenLimitExceeded and IncompleteToolCall, in pydantic_ai/exceptions.py",
    "incomplete:refusal": "ContentFilterError, in pydantic_ai/exceptions.py",
    "incomplete:*-without-content": "ContentFilterError, in pydantic_ai/exceptions.py",
    "incomplete:prompt-*": "ContentFilterError, in pydantic_ai/exceptions.py",
}

_ERRORS: dict[str, Meaning] = {
    "ModelContextWindowExceededError": "context_overflow",
    "OutputTokenLimitExceeded": "output_limit",
    "IncompleteToolCall": "output_limit",
    "ContentFilterError": "incomplete",
}
_CUT_STREAM = "state=incomplete"


def _output_type(model: Any, prompt: Prompt) -> Any:
    if not prompt.structured:
        return str
    # A profile is a dataclass before 2.0.
    profile = model.profile if isinstance(model.profile, Mapping) else vars(model.profile)
    return (NativeOutput if profile.get("supports_json_schema_output") else PromptedOutput)(prompt.schema)


async def drain(context: object, events: AsyncIterable[object]) -> None:
    """An `event_stream_handler`. Having one makes `Agent.run` stream its requests."""
    async for _ in events:
        pass


async def _call(model: Any, prompt: Prompt) -> Any:
    tools = [tool.function for tool in prompt.tools]
    agent = Agent(model, tools=tools, output_type=_output_type(model, prompt), retries=0)
    images = [BinaryContent(image, media_type="image/png") for image in prompt.images]
    # Only an agent that went on after its first reply reaches the limit, and the first reply is what is judged.
    with capture_run_messages() as messages, suppress(exceptions.UsageLimitExceeded):
        await agent.run(
            [prompt.text, *images] if images else prompt.text,
            usage_limits=UsageLimits(request_limit=2),
            event_stream_handler=drain if prompt.stream else None,
        )
    return messages


def stop_of(response: Any) -> object:
    """The provider's raw word counts only where pydantic-ai has none of its own, or says no more than `error`."""
    reason, raw = response.finish_reason, (response.provider_details or {}).get("finish_reason")
    if reason is None and not raw and getattr(response, "state", None) == "incomplete":
        return _CUT_STREAM
    return raw if raw and reason in (None, "error") else reason


def _reply(messages: list[Any]) -> Reply:
    first = next(message for message in messages if isinstance(message, ModelResponse))
    text = "".join(part.content for part in first.parts if isinstance(part, TextPart))
    calls = [(part.tool_name, part.args or {}) for part in first.parts if isinstance(part, ToolCallPart)]
    return Reply(text, calls, stop_of(first))


BINDING = Binding(
    name="pydantic-ai",
    call=_call,
    reply=_reply,
    check=expecting("a pydantic-ai `Model`", lambda model: isinstance(model, Model)),
    outcomes=classes_in(exceptions, _ERRORS),
    stops=lambda stop: "passthrough" if stop == _CUT_STREAM else read_stop_word(stop),
    attributes={"model_slug": None, "max_tokens": None, "provider_reason": None},
    promises=PROMISES,
)
