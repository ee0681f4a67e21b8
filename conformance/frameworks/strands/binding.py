"""Strands models, judged through `Agent`, which is where a used-up budget becomes an exception."""

import inspect
from contextlib import ExitStack, aclosing
from typing import Any
from unittest.mock import patch

import strands
from strands.agent.conversation_manager import NullConversationManager
from strands.models.model import Model
from strands.types import exceptions

from conformance import Binding, Prompt, Reply, classes_in, expecting, read_stop_word

PROMISES = {
    "context_overflow": "ContextWindowOverflowException, in strands/types/exceptions.py",
    "output_limit:standard": "MaxTokensReachedException, in strands/types/exceptions.py",
}

_AGENT_TAKES = inspect.signature(strands.Agent).parameters


def without_retries(stack: ExitStack) -> dict[str, Any]:
    """The settings for an `Agent` that does not wait out a rate limit, for as long as `stack` is open."""
    if "retry_strategy" in _AGENT_TAKES:
        return {"retry_strategy": strands.ModelRetryStrategy(max_attempts=1)}
    stack.enter_context(patch("strands.event_loop.event_loop.MAX_ATTEMPTS", 1))
    return {}


async def _call(model: Any, prompt: Prompt) -> tuple[Any, Any]:
    """The model's first message, and the agent's result if it stopped there."""
    images = [{"image": {"format": "png", "source": {"bytes": image}}} for image in prompt.images]
    replies, result = [], None
    with ExitStack() as stack:
        settings = without_retries(stack)
        if "structured_output_model" in _AGENT_TAKES:
            settings["structured_output_model"] = prompt.schema
        agent = strands.Agent(
            model,
            messages=[{"role": turn["role"], "content": [{"text": turn["content"]}]} for turn in prompt.history],
            tools=[strands.tool(tool.function) for tool in prompt.tools],
            conversation_manager=NullConversationManager(),
            callback_handler=None,
            **settings,
        )
        async with aclosing(agent.stream_async([{"text": prompt.text}, *images])) as events:
            async for event in events:
                if "result" in event:
                    result = event["result"]
                elif event.get("message", {}).get("role") == "assistant":
                    replies.append(event["message"])
                    if len(replies) > 1:
                        break
    return replies[0] if replies else {"content": []}, result


def _reply(ending: tuple[Any, Any]) -> Reply:
    message, result = ending
    if result is None:
        text = "\n".join(block["text"] for block in message["content"] if "text" in block)
        uses = [block["toolUse"] for block in message["content"] if "toolUse" in block]
        return Reply(text, [(use["name"], use["input"]) for use in uses], call_ids=[use["toolUseId"] for use in uses])
    # A result's text is its structured output, or else each block of text and a line break.
    text = str(result).removesuffix("\n")
    usage = result.metrics.accumulated_usage
    # The agent is what runs calls, so those of a turn that it stopped at are not runnable.
    return Reply(text, stop=result.stop_reason, usage=(usage["inputTokens"], usage["outputTokens"]))


BINDING = Binding(
    name="strands",
    call=_call,
    reply=_reply,
    check=expecting("a Strands `Model`", lambda model: isinstance(model, Model)),
    outcomes=classes_in(
        exceptions, {"ContextWindowOverflowException": "context_overflow", "MaxTokensReachedException": "output_limit"}
    ),
    stops=read_stop_word,
    kinds=classes_in(exceptions, {"ModelThrottledException": "rate_limit", "ModelNetworkException": "connection"}),
    attributes={"model_slug": None, "max_tokens": None, "provider_reason": None},
    promises=PROMISES,
)
