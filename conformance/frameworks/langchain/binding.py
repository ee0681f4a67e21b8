"""LangChain chat models, which report most endings as a value in `response_metadata`."""

from contextlib import suppress
from dataclasses import replace
from functools import partial, reduce
from operator import add
from typing import Any

import openai
from langchain_core import exceptions
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import BaseMessage, HumanMessage

from conformance import Binding, ErrorKind, Meaning, Prompt, Reply, classes_in, expecting, read_stop_word

PROMISES = {
    "context_overflow": "ContextOverflowError, in langchain_core/exceptions.py",
}

_OUTCOMES: dict[type[BaseException], Meaning] = {
    **classes_in(exceptions, {"ContextOverflowError": "context_overflow", "ModelRefusalError": "incomplete"}),
    # Structured output lets the SDK's own errors for these two endings through.
    **classes_in(openai, {"LengthFinishReasonError": "output_limit", "ContentFilterFinishReasonError": "incomplete"}),
}
with suppress(ImportError):
    from langchain_openai.chat_models import base

    _OUTCOMES |= classes_in(base, {"OpenAIRefusalError": "incomplete"})

_KINDS: dict[str, ErrorKind] = {
    "ModelAuthenticationError": "auth",
    "ModelPermissionDeniedError": "auth",
    "ModelInvalidRequestError": "bad_request",
    "ModelNotFoundError": "bad_request",
    "ModelRateLimitError": "rate_limit",
    "ModelAPIError": "server",
    "ModelConnectionError": "connection",
    "IncompleteStreamError": "connection",
    "ModelTimeoutError": "timeout",
}
# Where provider packages document their own word, in `response_metadata`.
_RAW_KEYS = ("finish_reason", "stop_reason", "stopReason", "done_reason", "status")
# Like a general exception, this tells the caller that something went wrong, and not what.
_BROKEN_CALL = "invalid_tool_calls"


def _prepared(model: Any, prompt: Prompt, **structured: str) -> tuple[Any, list[Any]]:
    images = [{"type": "image_url", "image_url": {"url": url}} for url in prompt.image_urls]
    question = HumanMessage([{"type": "text", "text": prompt.text}, *images] if images else prompt.text)
    if prompt.structured:
        model = model.with_structured_output(prompt.schema, **structured)
    elif prompt.tools:
        model = model.bind_tools([tool.function for tool in prompt.tools])
    return model, [*prompt.history, question]


async def _call(model: Any, prompt: Prompt, **structured: str) -> list[Any]:
    model, messages = _prepared(model, prompt, **structured)
    return [chunk async for chunk in model.astream(messages)] if prompt.stream else [await model.ainvoke(messages)]


def _call_sync(model: Any, prompt: Prompt) -> list[Any]:
    model, messages = _prepared(model, prompt)
    return list(model.stream(messages)) if prompt.stream else [model.invoke(messages)]


def stop_of(metadata: dict[str, Any]) -> object:
    """The provider's raw word counts only where LangChain has none of its own, or a vague one."""
    normalized = metadata.get("normalized_finish_reason")
    if normalized not in (None, "other", "error"):
        return normalized
    reason = (metadata.get("incomplete_details") or {}).get("reason")
    blocked = (metadata.get("prompt_feedback") or {}).get("block_reason")
    return next(filter(None, (reason, *map(metadata.get, _RAW_KEYS), blocked)), normalized)


def _reply(chunks: list[Any]) -> Reply:
    # Structured output gives the object, or ever fuller forms of it, with no metadata.
    if not chunks or chunks[-1] is None:
        return Reply()
    if not isinstance(chunks[-1], BaseMessage):
        return Reply(chunks[-1].model_dump_json())
    message = reduce(add, chunks)
    parts = [message.additional_kwargs, *(block for block in message.content if isinstance(block, dict))]
    text = str(message.text) or "".join(part.get("refusal") or "" for part in parts)
    calls = [(call["name"], call["args"]) for call in message.tool_calls]
    # Adding chunks joins the words of a server that repeats its reason, as in `stopstop`.
    stop = stop_of({key: value for chunk in chunks for key, value in chunk.response_metadata.items() if value})
    if message.invalid_tool_calls and read_stop_word(stop) == "ok":
        stop = _BROKEN_CALL
    usage = message.usage_metadata or {}
    ids = [call["id"] for call in message.tool_calls]
    return Reply(text, calls, stop, ids, (usage.get("input_tokens"), usage.get("output_tokens")))


BINDING = Binding(
    name="langchain",
    call=_call,
    reply=_reply,
    check=expecting("a LangChain `BaseChatModel`", lambda model: isinstance(model, BaseChatModel)),
    outcomes=_OUTCOMES,
    kinds=classes_in(exceptions, _KINDS),
    stops=lambda stop: "passthrough" if stop == _BROKEN_CALL else read_stop_word(stop),
    attributes={"model_slug": None, "max_tokens": None, "provider_reason": None},
    promises=PROMISES,
)
SYNC = replace(BINDING, call=_call_sync)
"""`invoke` and `stream`, which most packages write out a second time."""
JSON_SCHEMA = replace(BINDING, call=partial(_call, method="json_schema"))
"""Structured output as JSON text, for a model whose default is a tool call."""
