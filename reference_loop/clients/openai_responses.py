"""OpenAI Responses."""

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
from reference_loop.clients.draft import Draft, Json, other_fields
from reference_loop.clients.json_api import JsonApiClient
from reference_loop.clients.model_turn import ModelTurn, Opaque, Text
from reference_loop.clients.openai_responses_reader import ResponsesReader
from reference_loop.messages import Content, ToolMessage, parts_of
from reference_loop.tools import Tool


class OpenAIResponsesClient(JsonApiClient):
    _protocol = "openai-responses"
    _sdk_class = AsyncOpenAI
    _http_class = DefaultAsyncHttpxClient
    _stream_class = AsyncStream[object]
    _budget_names = ("max_output_tokens",)

    def _resource(self) -> tuple[Any, Json]:
        return self._sdk.responses, {"input": []}

    def _request(self, conversation: Conversation, tools: list[Tool]) -> Json:
        stored = self._options.get("store") is not False
        return {
            "instructions": conversation.system or None,
            "input": [item for turn in conversation.turns for item in _items(turn, stored)],
            # Strict mode is the default here, and it would make every optional parameter required.
            "tools": [{"type": "function", **declaration(tool, "parameters"), "strict": False} for tool in tools],
        }

    async def _read(self, events: AsyncIterator[Json], draft: Draft) -> None:
        reader = ResponsesReader(draft, self.max_tokens)
        try:
            async for event in events:
                reader.read(event)
        finally:
            reader.fill_draft()


def _items(turn: Turn, stored: bool) -> list[Json]:
    if isinstance(turn, ToolMessage):
        output = _content(flagged_content(turn))
        return [{"type": "function_call_output", "call_id": turn.tool_call_id, "output": output}]
    if isinstance(turn, ModelTurn):
        return _with_sendable_reasoning(_output_items(turn), stored)
    return [{"role": "user", "content": _content(turn.content)}]


def _output_items(turn: ModelTurn) -> list[Json]:
    items: list[Json] = []
    for piece in turn.without_blank_text():
        if isinstance(piece, Opaque):
            items.append(piece.fields)
        elif not isinstance(piece, Text):
            call = {"call_id": piece.id, "name": piece.name, "arguments": argument_text(piece)}
            items.append({"type": "function_call", **call, **piece.fields})
        elif "id" not in (item := piece.fields.get("item", {})):
            # Only an item with an id may have the shape of an output.
            items.append({"role": "assistant", "content": piece.text, **other_fields(item, "type", "status")})
        else:
            if not items or other_fields(items[-1], "content") != item:
                items.append(item | {"content": []})
            part = piece.fields["part"]
            items[-1]["content"].append(part | {"refusal" if part["type"] == "refusal" else "text": piece.text})
    return items


def _with_sendable_reasoning(items: list[Json], stored: bool) -> list[Json]:
    """OpenAI ties a reasoning item to the next item by their ids, and rejects either without the other."""
    kept: list[Json] = []
    lost_reasoning = False
    following: Json | None = None
    for item in reversed(items):
        if item.get("type") != "reasoning":
            following = item
            kept.append(item)
        elif following is None:
            if "format" in item:  # OpenRouter's, which puts Gemini's signature after the text.
                kept.append(item)
        elif item.get("encrypted_content") or item.get("content"):
            has_lost_its_message = "id" not in following and "role" in following and item.get("encrypted_content")
            kept.append(other_fields(item, "id") if has_lost_its_message else item)
        elif stored and "id" in following:  # A bare id refers to what the server has stored.
            kept.append(item)
        else:
            lost_reasoning = True
    kept.reverse()
    if lost_reasoning:
        return [other_fields(item, "id") if item.get("type") in ("function_call", "message") else item for item in kept]
    return kept


def _content(content: Content) -> str | list[Json]:
    if not images_of(content):
        return text_of(content)
    return [
        {"type": "input_text", "text": part}
        if isinstance(part, str)
        else {"type": "input_image", "image_url": data_url(part), "detail": "auto"}
        for part in parts_of(content)
    ]
