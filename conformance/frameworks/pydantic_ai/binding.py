"""pydantic-ai models, judged through `Agent`, which is where stop reasons become exceptions."""

from collections.abc import AsyncIterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from pydantic import BaseModel
from pydantic_ai import Agent, NativeOutput, PromptedOutput, capture_run_messages, exceptions
from pydantic_ai.messages import BinaryContent, ModelRequest, ModelResponse, TextPart, ToolCallPart, UserPromptPart
from pydantic_ai.models import Model
from pydantic_ai.usage import UsageLimits

from conformance import Binding, ErrorKind, Meaning, Prompt, Reply, classes_in, expecting, read_stop_word
from reference_loop import Outcome

PROMISES = {
    "context_overflow": "ModelContextWindowExceededError, in pydantic_ai/exceptions.py",
    "output_limit:standard": "OutputTokenLimitExceeded and IncompleteToolCall, in pydantic_ai/exceptions.py",
    "incomplete:refusal": "ContentFilterError, in pydantic_ai/exceptions.py",
    "incomplete:*-without-content": "ContentFilterError, in pydantic_ai/exceptions.py",
    "incomplete:prompt-*": "ContentFilterError, in pydantic_ai/exceptions.py",
}

# The agent acts on every whole call, whatever ended the reply. It does so for any model.
_ONLY_THE_CUT_CALL = "check_incomplete_tool_call, in pydantic_ai/_agent_graph.py"
_ONLY_WITH_NO_OUTPUT = "ContentFilterError, in pydantic_ai/exceptions.py"
CONCESSIONS = {
    "unnoticed:*/output-limit/between-calls": _ONLY_THE_CUT_CALL,
    # Gemini leaves the cut call out.
    "unnoticed:gemini/output-limit/after-whole-call": _ONLY_THE_CUT_CALL,
    "unnoticed:gemini/output-limit/text-and-call": _ONLY_THE_CUT_CALL,
    "unnoticed:*/incomplete/filter-with-call": _ONLY_WITH_NO_OUTPUT,
}

_ERRORS: dict[str, Meaning] = {
    "ModelContextWindowExceededError": "context_overflow",
    "OutputTokenLimitExceeded": "output_limit",
    "IncompleteToolCall": "output_limit",
    "ContentFilterError": "incomplete",
}
_KINDS: dict[str, ErrorKind] = {
    "ModelAuthenticationError": "auth",
    "ModelRateLimitError": "rate_limit",
    "ModelQuotaExceededError": "quota",
    "ModelRequestRejectedError": "bad_request",
    "ModelServerError": "server",
    "ModelUnavailableError": "server",
    "ModelConnectionError": "connection",
    "ModelTimeoutError": "timeout",
    "ModelRequestTimeout": "timeout",
}
_CUT_STREAM = "state=incomplete"


@dataclass
class _Run:
    messages: list[Any]
    """Those that came after the history."""
    output: object = None


def _as_json_text(model: Any, schema: type) -> Any:
    # A profile is a dataclass before 2.0.
    profile = model.profile if isinstance(model.profile, Mapping) else vars(model.profile)
    return (NativeOutput if profile.get("supports_json_schema_output") else PromptedOutput)(schema)


async def drain(context: object, events: AsyncIterable[object]) -> None:
    """An `event_stream_handler`. Having one makes `Agent.run` stream its requests."""
    async for _ in events:
        pass


async def _by_run(agent: Any, prompt: Prompt, **run: Any) -> object:
    return (await agent.run(event_stream_handler=drain if prompt.stream else None, **run)).output


async def _by_run_stream(agent: Any, prompt: Prompt, **run: Any) -> object:
    async with agent.run_stream(**run) as result:
        return await result.get_output()


async def _call(model: Any, prompt: Prompt, *, start: Any = _by_run, json_text: bool = False) -> _Run:
    schema = _as_json_text(model, prompt.schema) if json_text and prompt.schema else prompt.schema
    agent = Agent(model, tools=[tool.function for tool in prompt.tools], output_type=schema or str, retries=0)
    images = [BinaryContent(image, media_type="image/png") for image in prompt.images]
    history = [
        ModelRequest([UserPromptPart(turn["content"])])
        if turn["role"] == "user"
        else ModelResponse([TextPart(turn["content"])])
        for turn in prompt.history
    ]
    output = None
    # Only an agent that went on after its first reply reaches the limit, and the first reply is what is judged.
    with capture_run_messages() as messages, suppress(exceptions.UsageLimitExceeded):
        output = await start(
            agent,
            prompt,
            user_prompt=[prompt.text, *images] if images else prompt.text,
            message_history=history,
            usage_limits=UsageLimits(request_limit=2),
        )
    return _Run(messages[len(history) :], output)


def stop_of(response: Any) -> object:
    """The provider's raw word counts only where pydantic-ai has none of its own, or says no more than `error`."""
    reason, raw = response.finish_reason, (response.provider_details or {}).get("finish_reason")
    if reason is None and not raw and getattr(response, "state", None) == "incomplete":
        return _CUT_STREAM
    return raw if raw and reason in (None, "error") else reason


def _reply(run: _Run) -> Reply:
    first, *later = [message for message in run.messages if isinstance(message, ModelResponse)]
    stop, usage = stop_of(first), (first.usage.input_tokens, first.usage.output_tokens)
    if isinstance(run.output, BaseModel):
        return Reply(run.output.model_dump_json(), stop=stop, usage=usage)
    text = "".join(part.content for part in first.parts if isinstance(part, TextPart))
    if isinstance(run.output, str) and not later:
        text = run.output
    # The agent is what runs calls, so the kit sees by itself what became of those in an unfinished reply.
    calls = [part for part in first.parts if isinstance(part, ToolCallPart) and _meaning_of(stop) == "ok"]
    ids = [call.tool_call_id for call in calls]
    return Reply(text, [(call.tool_name, call.args or {}) for call in calls], stop, ids, usage)


def _meaning_of(stop: object) -> Outcome:
    return "passthrough" if stop == _CUT_STREAM else read_stop_word(stop)


BINDING = Binding(
    name="pydantic-ai",
    call=_call,
    reply=_reply,
    check=expecting("a pydantic-ai `Model`", lambda model: isinstance(model, Model)),
    outcomes=classes_in(exceptions, _ERRORS),
    stops=_meaning_of,
    kinds=classes_in(exceptions, _KINDS),
    attributes={"model_slug": None, "max_tokens": None, "provider_reason": None},
    promises=PROMISES,
    concedes=CONCESSIONS,
)
RUN_STREAM = replace(BINDING, call=partial(_call, start=_by_run_stream))
"""`Agent.run_stream`, which takes the first output that it sees for the last, and ends the run by its own path."""
JSON_TEXT = replace(BINDING, call=partial(_call, json_text=True))
"""Structured output as `NativeOutput` or `PromptedOutput`, where the default is a tool call."""
