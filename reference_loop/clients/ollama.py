"""Ollama's own chat API."""

from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing

import httpx
from ollama import AsyncClient, ResponseError

from reference_loop.clients.base import BaseClient
from reference_loop.clients.bodies import json_object, reported_error, whole_lines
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
from reference_loop.clients.model_turn import ModelTurn
from reference_loop.clients.progress import reply_has_begun
from reference_loop.clients.tls import shared_tls_context
from reference_loop.messages import ToolMessage
from reference_loop.tools import Tool

# Every other option is one of the model's, such as `temperature`.
_REQUEST_FIELDS = {"format", "keep_alive", "logprobs", "shift", "think", "top_logprobs", "truncate"}


class OllamaClient(BaseClient):
    """Ollama's SDK never retries, so `max_retries` has no effect."""

    _protocol = "ollama"
    _budget_names = ("num_predict",)

    def _connect(
        self, base_url: str | None, api_key: str | None, max_retries: int, timeout: float | None
    ) -> AsyncClient:
        headers = {"authorization": f"Bearer {api_key}"} if api_key else None
        return AsyncClient(base_url, headers=headers, timeout=self._timeout, verify=shared_tls_context())

    @property
    def _http(self) -> httpx.AsyncClient:
        """The SDK's `chat` cannot send `truncate` or `shift`, and drops much of a tool's schema."""
        http: httpx.AsyncClient = self._sdk._client
        return http

    async def _disconnect(self) -> None:
        await self._http.aclose()

    def _request(self, conversation: Conversation, tools: list[Tool]) -> Json:
        system = [{"role": "system", "content": conversation.system}] if conversation.system else []
        model_options = {name: value for name, value in self._options.items() if name not in _REQUEST_FIELDS}
        declared = [{"type": "function", "function": declaration(tool, "parameters")} for tool in tools]
        declared += model_options.pop("tools", None) or ()
        return {
            "model": self.model_slug,
            "messages": system + [_message(turn) for turn in conversation.with_tool_images_moved().turns],
            "tools": declared,
            "stream": self.stream,
            "options": model_options | {"num_predict": self.max_tokens},
            # By default the server drops whatever does not fit the window, and says nothing.
            "truncate": False,
            "shift": False,
        } | {name: value for name, value in self._options.items() if name in _REQUEST_FIELDS}

    async def _events(self, request: Json) -> AsyncGenerator[Json]:
        async with self._http.stream("POST", "/api/chat", json=request) as response:
            if not response.is_success:
                await response.aread()
                raise ResponseError(response.text, response.status_code)
            reply_has_begun()
            if not self.stream:
                yield json_object(await response.aread())
                return
            # httpx's own lines also end at U+0085 and U+2028, which a JSON string may hold unescaped.
            async with aclosing(whole_lines(response.aiter_bytes(), b"\n")) as pieces:
                async for lines in pieces:
                    for line in filter(bytes.strip, lines.split(b"\n")):
                        yield json_object(line)

    async def _read(self, events: AsyncIterator[Json], draft: Draft) -> None:
        async for line in events:
            _read(line, draft)


def _message(turn: Turn) -> Json:
    if isinstance(turn, ToolMessage):
        content = text_of(flagged_content(turn))
        return {"role": "tool", "content": content, "tool_name": turn.name, "tool_call_id": turn.tool_call_id}
    extras: Json = {"images": [base64_of(image) for image in images_of(turn.content)]}
    if isinstance(turn, ModelTurn):
        extras["thinking"] = "".join(block.get("thinking", "") for block in turn.opaque)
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
    if thought := message.get("thinking"):
        draft.opaque_block(None).pieces["thinking"].append(thought)
    draft.write(message.get("content"))
    for call in message.get("tool_calls") or ():
        function = call["function"]
        draft.call(len(draft.calls)).update(call.get("id"), function.get("name"), function.get("arguments"))
    draft.count(line.get("prompt_eval_count"), line.get("eval_count"))
    if line.get("done"):
        draft.stop(line.get("done_reason"))
        draft.end()
