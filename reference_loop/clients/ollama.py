"""Ollama's own chat API."""

from collections.abc import AsyncIterator

import httpx
from ollama import AsyncClient, ResponseError

from reference_loop.clients.base import BaseClient
from reference_loop.clients.bodies import json_object, reported_error
from reference_loop.clients.conversation import (
    Conversation,
    Turn,
    base64_of,
    declaration,
    flagged_content,
    images_of,
    parsed_arguments,
    text_of,
)
from reference_loop.clients.draft import Draft, Json
from reference_loop.clients.tls import shared_tls_context
from reference_loop.messages import AssistantMessage, ToolMessage
from reference_loop.tools import Tool

# Every other option is one of the model's, such as `temperature`.
_REQUEST_FIELDS = {"format", "keep_alive", "logprobs", "shift", "think", "top_logprobs", "truncate"}


class OllamaClient(BaseClient):
    """Ollama's SDK never retries, so `max_retries` has no effect."""

    _budget_names = ("num_predict",)

    def _connect(self, base_url: str | None, api_key: str | None, max_retries: int, timeout: float) -> None:
        headers = {"authorization": f"Bearer {api_key}"} if api_key else None
        # The SDK's `chat` cannot send `truncate` or `shift`, and drops much of a tool's schema. So requests go through
        # the HTTP client that the SDK sets up.
        self._http: httpx.AsyncClient = AsyncClient(
            base_url, headers=headers, timeout=timeout, verify=shared_tls_context()
        )._client

    async def aclose(self) -> None:
        await self._http.aclose()

    def _request(self, conversation: Conversation, tools: list[Tool]) -> Json:
        system = [{"role": "system", "content": conversation.system}] if conversation.system else []
        model_options = {name: value for name, value in self._options.items() if name not in _REQUEST_FIELDS}
        return {
            "model": self.model_slug,
            "messages": system + [_message(turn) for turn in conversation.with_tool_images_moved().turns],
            "tools": [{"type": "function", "function": declaration(tool, "parameters")} for tool in tools],
            "stream": self.stream,
            "options": model_options | {"num_predict": self.max_tokens},
            # By default the server drops whatever does not fit the window, and says nothing.
            "truncate": False,
            "shift": False,
        } | {name: value for name, value in self._options.items() if name in _REQUEST_FIELDS}

    async def _receive(self, request: Json, draft: Draft) -> None:
        async with self._http.stream("POST", "/api/chat", json=request) as response:
            if not response.is_success:
                await response.aread()
                raise ResponseError(response.text, response.status_code)
            if not self.stream:
                _read(json_object(await response.aread()), draft)
                return
            async for line in _lines(response):
                if line.strip():
                    _read(json_object(line), draft)


async def _lines(response: httpx.Response) -> AsyncIterator[bytes]:
    """httpx's own lines also end at U+0085 and U+2028, which a JSON string may hold unescaped."""
    pending = bytearray()
    async for chunk in response.aiter_bytes():
        pending += chunk
        if b"\n" in chunk:
            *whole, pending = pending.split(b"\n")
            for line in whole:
                yield bytes(line)
    yield bytes(pending)


def _message(turn: Turn) -> Json:
    if isinstance(turn, ToolMessage):
        content = text_of(flagged_content(turn))
        return {"role": "tool", "content": content, "tool_name": turn.name, "tool_call_id": turn.tool_call_id}
    extras: Json = {"images": [base64_of(image) for image in images_of(turn.content)]}
    if isinstance(turn, AssistantMessage):
        extras["thinking"] = "".join(block.get("thinking", "") for block in turn.reasoning)
        extras["tool_calls"] = [
            {"id": call.id, "function": {"name": call.name, "arguments": parsed_arguments(call) or {}}}
            for call in turn.tool_calls
        ]
    message = {"role": turn.role, "content": text_of(turn.content)}
    return message | {name: value for name, value in extras.items() if value}


def _read(line: Json, draft: Draft) -> None:
    if line.get("error"):
        raise reported_error(line)
    message = line.get("message") or {}
    draft.write(message.get("content"))
    if thought := message.get("thinking"):
        draft.reasoning[0].pieces["thinking"].append(thought)
    for call in message.get("tool_calls") or ():
        function = call["function"]
        draft.calls[len(draft.calls)].update(call.get("id"), function.get("name"), function.get("arguments"))
    draft.count(line.get("prompt_eval_count"), line.get("eval_count"))
    if line.get("done"):
        draft.stop(line.get("done_reason"))
