"""OpenAI Chat Completions, and the many servers that speak it."""

from collections.abc import AsyncIterator
from typing import Any

from openai import AsyncOpenAI, AsyncStream, DefaultAsyncHttpxClient

from reference_loop.clients.conversation import (
    Conversation,
    Turn,
    argument_text,
    data_url,
    declaration,
    flagged_content,
    images_of,
    text_of,
)
from reference_loop.clients.draft import Draft, Json
from reference_loop.clients.json_api import JsonApiClient
from reference_loop.clients.model_turn import ModelTurn, Opaque, Text
from reference_loop.clients.openai_chat_reader import ChatReader
from reference_loop.messages import Image, ToolCall, ToolMessage, parts_of
from reference_loop.tools import Tool


class OpenAIChatClient(JsonApiClient):
    _protocol = "openai-chat"
    _sdk_class = AsyncOpenAI
    _http_class = DefaultAsyncHttpxClient
    _stream_class = AsyncStream[object]
    _budget_names = ("max_completion_tokens", "max_tokens")

    def _resource(self) -> tuple[Any, Json]:
        return self._sdk.chat.completions, {"messages": []}

    def _request(self, conversation: Conversation, tools: list[Tool]) -> Json:
        system = [{"role": "system", "content": conversation.system}] if conversation.system else []
        return {
            "messages": system + [_message(turn) for turn in conversation.with_tool_images_moved().turns],
            "tools": [{"type": "function", "function": declaration(tool, "parameters")} for tool in tools],
            "stream_options": {"include_usage": True} if self.stream else None,
        }

    async def _read(self, events: AsyncIterator[Json], draft: Draft) -> None:
        reader = ChatReader(draft)
        async for event in events:
            reader.read(event)


def _message(turn: Turn) -> Json:
    if isinstance(turn, ToolMessage):
        return {"role": "tool", "tool_call_id": turn.tool_call_id, "content": text_of(flagged_content(turn))}
    if isinstance(turn, ModelTurn):
        return _assistant_message(turn)
    content = [_part(part) for part in parts_of(turn.content)] if images_of(turn.content) else text_of(turn.content)
    return {"role": "user", "content": content}


def _part(part: str | Image) -> Json:
    if isinstance(part, str):
        return {"type": "text", "text": part}
    return {"type": "image_url", "image_url": {"url": data_url(part)}}


def _assistant_message(turn: ModelTurn) -> Json:
    """Reasoning goes back under the name that it came by. Each server knows its own name, and may reject another."""
    message: Json = {"role": "assistant", "content": turn.content or None}
    chunks: list[Json] = []
    for piece in turn.pieces:
        if isinstance(piece, Text):
            chunks.append(_part(piece.text))
        elif isinstance(piece, Opaque) and "thinking" in piece.fields:
            chunks.append(piece.fields | {"thinking": [_part(piece.fields["thinking"])]})
            message["content"] = chunks
        elif isinstance(piece, Opaque) and "type" in piece.fields:
            message.setdefault("reasoning_details", []).append(piece.fields)
        elif isinstance(piece, Opaque):
            message |= piece.fields
    if "reasoning_details" in message:
        message.pop("reasoning", None)  # OpenRouter's unsigned copy of the same text.
    if turn.tool_calls:
        message["tool_calls"] = [_call(call) for call in turn.tool_calls]
    return message


def _call(call: ToolCall) -> Json:
    signed = {"extra_content": {"google": {"thought_signature": call.signature}}} if call.signature else {}
    function = {"name": call.name, "arguments": argument_text(call)}
    return {"id": call.id, "type": "function", "function": function, **signed}
