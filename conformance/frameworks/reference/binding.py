"""Clients that are written to `reference_loop.LLMClient`."""

from typing import Any

import reference_loop as loop
from conformance import Binding, Prompt, Reply, UsageError, framework_of


def _refuse_foreign(value: object) -> None:
    if (framework := framework_of(value)) not in (None, "reference"):
        raise UsageError(f'{type(value).__name__} belongs to {framework}. Set framework="{framework}".')


def _check(client: object) -> None:
    _refuse_foreign(client)
    if not callable(getattr(client, "generate", None)):
        raise UsageError(
            f"The factory gave a {type(client).__name__}, which has no `generate(messages, tools)`. Return a "
            "`reference_loop.LLMClient`, or describe your client with `framework=conformance.Binding(...)`."
        )


_ROLES: dict[str, Any] = {"user": loop.UserMessage, "assistant": loop.AssistantMessage}


def _call(client: loop.LLMClient, prompt: Prompt) -> Any:
    images = [loop.Image(data=image) for image in prompt.images]
    message = loop.UserMessage(content=[prompt.text, *images] if images else prompt.text)
    tools = {tool.name: loop.Tool(tool.name, tool.description, tool.parameters, tool.function) for tool in prompt.tools}
    history = [_ROLES[turn["role"]](content=turn["content"]) for turn in prompt.history]
    return client.generate([*history, message], tools)


def _reply(message: Any) -> Reply:
    if not isinstance(message, loop.AssistantMessage):
        _refuse_foreign(message)
        raise UsageError(
            f"`generate` returned a {type(message).__name__}, not a `reference_loop.AssistantMessage`. Return one, "
            "or describe your client with `framework=conformance.Binding(...)`."
        )
    return Reply(
        message.content,
        [(call.name, call.arguments) for call in message.tool_calls],
        call_ids=[call.id for call in message.tool_calls],
        usage=(message.usage.input_tokens, message.usage.output_tokens),
    )


def _foreign_error(error: Exception) -> loop.Outcome:
    """A client that only has Stirrup's shape gives itself away by its errors."""
    if framework_of(error) == "stirrup":
        _refuse_foreign(error)
    return "passthrough"


BINDING = Binding(
    name="reference",
    call=_call,
    reply=_reply,
    check=_check,
    close=lambda client: client.aclose() if hasattr(client, "aclose") else None,
    outcomes={
        loop.ContextOverflowError: "context_overflow",
        loop.CompactionRequiredError: "compaction",
        loop.OutputTokenLimitError: "output_limit",
        loop.IncompleteResponseError: "incomplete",
        Exception: _foreign_error,
    },
)
