"""LiteLLM's `acompletion`. A factory gives its keyword arguments, or an async function that takes the rest of them."""

import os
from collections.abc import Mapping
from functools import partial
from importlib.resources import files
from typing import Any
from unittest.mock import patch

from conformance import Binding, Prompt, Reply, expecting, framework_of, read_stop_word
from conformance.frameworks.litellm import FRAMEWORK

# This module loads before any case has begun, and importing LiteLLM downloads a price table.
with patch.dict(os.environ, FRAMEWORK.offline):
    import litellm
# LiteLLM sets this on import too, so that tiktoken downloads nothing.
os.environ.setdefault("TIKTOKEN_CACHE_DIR", str(files("litellm") / "litellm_core_utils" / "tokenizers"))

PROMISES = {
    "context_overflow": "ContextWindowExceededError, in https://docs.litellm.ai/docs/exception_mapping",
}


def _request(prompt: Prompt) -> dict[str, Any]:
    images = [{"type": "image_url", "image_url": {"url": url}} for url in prompt.image_urls]
    content = [{"type": "text", "text": prompt.text}, *images] if images else prompt.text
    functions = [{"name": t.name, "description": t.description, "parameters": t.parameters} for t in prompt.tools]
    request = {
        "messages": [{"role": "user", "content": content}],
        "tools": [{"type": "function", "function": function} for function in functions],
        "response_format": prompt.schema,
        "stream": prompt.stream,
    }
    return {name: value for name, value in request.items() if value}


async def _call(client: Any, prompt: Prompt) -> list[Any]:
    complete = partial(litellm.acompletion, **client) if isinstance(client, Mapping) else client
    response = await complete(**_request(prompt))
    return [chunk async for chunk in response] if hasattr(response, "__aiter__") else [response]


def _reply(chunks: list[Any]) -> Reply:
    """A plain response reads as a stream of one chunk."""
    text, stop = "", None
    calls: dict[int, tuple[str, str]] = {}
    for choice in (chunk.choices[0] for chunk in chunks if chunk.choices):
        streamed = hasattr(choice, "delta")
        part = choice.delta if streamed else choice.message
        refusal = getattr(part, "refusal", None) or (part.get("provider_specific_fields") or {}).get("refusal")
        text += part.content or refusal or ""
        for position, call in enumerate(part.tool_calls or ()):
            index = call.index if streamed else position
            name, arguments = calls.get(index, ("", ""))
            calls[index] = (name or call.function.name, arguments + (call.function.arguments or ""))
        stop = choice.finish_reason or stop
    # Empty arguments are no JSON, and only a finished reply makes them mean that there are none.
    return Reply(text, [call for call in calls.values() if call[1] or read_stop_word(stop) == "ok"], stop)


BINDING = Binding(
    name="litellm",
    call=_call,
    reply=_reply,
    check=expecting(
        "a dict of arguments for `litellm.acompletion`, or a function like it",
        lambda client: isinstance(client, Mapping) or (callable(client) and not framework_of(client)),
    ),
    outcomes={
        litellm.ContextWindowExceededError: "context_overflow",
        litellm.ContentPolicyViolationError: "incomplete",
    },
    stops=read_stop_word,
    promises=PROMISES,
)
