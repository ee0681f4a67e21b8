"""Clients that are written to Stirrup's `LLMClient`, whose four exceptions are the contract."""

from collections.abc import Mapping
from typing import Any

from pydantic import Field, create_model
from stirrup.core import exceptions, models

from conformance import Binding, Meaning, OfferedTool, Prompt, Reply, UsageError, classes_in, expecting, framework_of

_ERRORS: dict[str, Meaning] = {
    "ContextOverflowError": "context_overflow",
    "CompactionRequiredError": "compaction",
    "OutputTokenLimitError": "output_limit",
    "IncompleteResponseError": "incomplete",
}


def _is_client(client: object) -> bool:
    return framework_of(client) in (None, "stirrup") and callable(getattr(client, "generate", None))


def _tool(tool: OfferedTool) -> Any:
    fields: dict[str, Any] = {
        name: (type(default), Field(default, description=tool.describe(name)))
        for name, default in tool.defaults.items()
    }
    return models.Tool(
        name=tool.name,
        description=tool.description,
        parameters=create_model(tool.name, **fields),
        executor=lambda arguments: models.ToolResult(content=tool.function(**arguments.model_dump())),
    )


def _earlier(turn: Mapping[str, str]) -> Any:
    if turn["role"] == "user":
        return models.UserMessage(content=turn["content"])
    if hasattr(models, "TextBlock"):
        return models.AssistantMessage(blocks=[models.TextBlock(text=turn["content"])])
    return models.AssistantMessage(content=turn["content"])


def _call(client: Any, prompt: Prompt) -> Any:
    images = [models.ImageContentBlock(data=image) for image in prompt.images]
    message = models.UserMessage(content=[prompt.text, *images] if images else prompt.text)
    return client.generate([*map(_earlier, prompt.history), message], {tool.name: _tool(tool) for tool in prompt.tools})


def _reply(message: Any) -> Reply:
    if not isinstance(message, models.AssistantMessage):
        raise UsageError(f"`generate` returned a {type(message).__name__}, not Stirrup's `AssistantMessage`.")
    reply: Any = message
    if hasattr(reply, "blocks"):
        text = "\n".join(block.text for block in reply.blocks if block.kind == "text")
        calls = [block for block in reply.blocks if block.kind == "tool_call"]
    else:
        text, calls = reply.content, reply.tool_calls
    ids, usage = [call.tool_call_id for call in calls], (reply.token_usage.input, reply.token_usage.output)
    return Reply(text, [(call.name, call.arguments) for call in calls], call_ids=ids, usage=usage)


BINDING = Binding(
    name="stirrup",
    call=_call,
    reply=_reply,
    check=expecting("a Stirrup `LLMClient`", _is_client),
    outcomes=classes_in(exceptions, _ERRORS),
)
