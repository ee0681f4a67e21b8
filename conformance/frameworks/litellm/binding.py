"""LiteLLM's `acompletion`. A factory gives its keyword arguments, or an async function that takes the rest of them."""

import os
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from importlib.resources import files
from typing import Any
from unittest.mock import patch

from conformance import (
    Binding,
    ErrorKind,
    Prompt,
    Reply,
    ToolCallJoiner,
    classes_in,
    expecting,
    framework_of,
    read_stop_word,
)
from conformance.frameworks.litellm import FRAMEWORK

# This module loads before any case has begun, and importing LiteLLM downloads a price table.
with patch.dict(os.environ, FRAMEWORK.offline):
    import litellm
# LiteLLM sets this on import too, so that tiktoken downloads nothing.
os.environ.setdefault("TIKTOKEN_CACHE_DIR", str(files("litellm") / "litellm_core_utils" / "tokenizers"))

PROMISES = {
    "context_overflow": "ContextWindowExceededError, in https://docs.litellm.ai/docs/exception_mapping",
}


# These endings have no word among OpenAI's, so LiteLLM says `stop` and keeps the provider's word beside it.
_NATIVE = "native_finish_reason, in https://docs.litellm.ai/docs/completion/output"
CONCESSIONS = {"unnoticed:*/incomplete/malformed-*": _NATIVE, "unnoticed:*/incomplete/unexpected-tool-call": _NATIVE}

# APIConnectionError is not here, since it also stands for every error that LiteLLM cannot place.
_KINDS: dict[str, ErrorKind] = {
    "AuthenticationError": "auth",
    "PermissionDeniedError": "auth",
    "RateLimitError": "rate_limit",
    "PaymentRequiredError": "quota",
    "BadRequestError": "bad_request",
    "NotFoundError": "bad_request",
    "UnprocessableEntityError": "bad_request",
    "InternalServerError": "server",
    "BadGatewayError": "server",
    "ServiceUnavailableError": "server",
    "Timeout": "timeout",
}
_CLASSES = classes_in(litellm.exceptions, _KINDS)


def _kind_of_original(error: Any) -> ErrorKind | None:
    return next((_CLASSES[kind] for kind in type(error.original_exception).__mro__ if kind in _CLASSES), None)


def _request(prompt: Prompt) -> dict[str, Any]:
    images = [{"type": "image_url", "image_url": {"url": url}} for url in prompt.image_urls]
    content = [{"type": "text", "text": prompt.text}, *images] if images else prompt.text
    functions = [{"name": t.name, "description": t.description, "parameters": t.parameters} for t in prompt.tools]
    request = {
        "messages": [*prompt.history, {"role": "user", "content": content}],
        "tools": [{"type": "function", "function": function} for function in functions],
        "response_format": prompt.schema,
        "stream": prompt.stream,
        "stream_options": {"include_usage": True} if prompt.stream else None,
    }
    return {name: value for name, value in request.items() if value}


async def _call(client: Any, prompt: Prompt) -> list[Any]:
    complete = partial(litellm.acompletion, **client) if isinstance(client, Mapping) else client
    response = await complete(**_request(prompt))
    return [chunk async for chunk in response] if hasattr(response, "__aiter__") else [response]


def _call_sync(arguments: Mapping[str, Any], prompt: Prompt) -> list[Any]:
    response = litellm.completion(**arguments, **_request(prompt))
    return list(response) if prompt.stream else [response]


def _reply(chunks: list[Any]) -> Reply:
    """A plain response reads as a stream of one chunk."""
    text, stop, joiner = "", None, ToolCallJoiner()
    for choice in (chunk.choices[0] for chunk in chunks if chunk.choices):
        streamed = hasattr(choice, "delta")
        part = choice.delta if streamed else choice.message
        refusal = getattr(part, "refusal", None) or (part.get("provider_specific_fields") or {}).get("refusal")
        text += part.content or refusal or ""
        for position, call in enumerate(part.tool_calls or ()):
            index = call.index if streamed else position
            joiner.add(index, call_id=call.id, name=call.function.name, arguments=call.function.arguments)
        stop = choice.finish_reason or stop
    usage = next(filter(None, (getattr(chunk, "usage", None) for chunk in reversed(chunks))), None)
    reply = joiner.reply(text, stop, (usage.prompt_tokens, usage.completion_tokens) if usage else (None, None))
    if read_stop_word(stop) == "ok":
        return reply
    # Empty arguments are no JSON, and only a finished reply makes them mean that there are none.
    return replace(reply, tool_calls=[call for call in reply.tool_calls if call[1]], call_ids=None)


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
    kinds={**_CLASSES, **classes_in(litellm.exceptions, {"MidStreamFallbackError": _kind_of_original})},
    promises=PROMISES,
    concedes=CONCESSIONS,
)
SYNC = replace(BINDING, call=_call_sync)
"""`completion`, which has its own HTTP client and stream reader. The factory gives the arguments."""
