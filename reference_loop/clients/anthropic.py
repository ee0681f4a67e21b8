"""Anthropic Messages."""

from collections.abc import AsyncIterator
from typing import Any

from anthropic import AsyncAnthropic, AsyncStream, DefaultAsyncHttpxClient

from reference_loop.classify import ProviderError
from reference_loop.clients.bodies import reported_error
from reference_loop.clients.conversation import (
    Conversation,
    Turn,
    base64_of,
    declaration,
    parsed_arguments,
    parsed_object,
)
from reference_loop.clients.draft import Draft, Json, other_fields
from reference_loop.clients.json_api import JsonApiClient
from reference_loop.clients.model_turn import ModelTurn, Piece, Text
from reference_loop.messages import Image, ToolCall, ToolMessage, parts_of
from reference_loop.tools import Tool

_INPUT_COUNTS = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")


class AnthropicClient(JsonApiClient):
    _protocol = "anthropic"
    _sdk_class = AsyncAnthropic
    _http_class = DefaultAsyncHttpxClient
    _stream_class = AsyncStream[object]
    _budget_names = ("max_tokens",)

    def _resource(self) -> tuple[Any, Json]:
        return self._sdk.messages, {"messages": [], "max_tokens": self.max_tokens}

    def _request(self, conversation: Conversation, tools: list[Tool]) -> Json:
        return {
            "system": conversation.system or None,
            "messages": [{"role": role, "content": blocks} for role, blocks in conversation.by_side(_blocks)],
            "tools": [declaration(tool, "input_schema") for tool in tools],
        }

    async def _read(self, events: AsyncIterator[Json], draft: Draft) -> None:
        usage: Json = {}
        async for event in events:
            kind = event.get("type")
            if kind == "error" or event.get("error") or (kind is None and event.keys() & {"message", "detail"}):
                raise reported_error(event)
            if kind == "message_start" and draft.blocks:
                raise ProviderError("A second message began inside the first, as when a gateway retries in mid-stream.")
            if kind == "content_block_start":
                _read_block(event["content_block"], event.get("index"), draft)
            elif kind == "content_block_delta":
                _read_delta(event["delta"], event.get("index"), draft)
            else:
                # A plain reply, `message_start` and `message_delta` each hold some of a message's fields.
                message = event | (event.get("message") or event.get("delta") or {})
                for index, block in enumerate(message.get("content") or ()):
                    _read_block(block, index, draft)
                draft.stop(message.get("stop_reason"))
                usage |= {name: count for name, count in (message.get("usage") or {}).items() if count}
                draft.count(sum(usage.get(name, 0) for name in _INPUT_COUNTS), usage.get("output_tokens"))
                draft.may_have_ended = bool(draft.stop_reason and kind != "message_start")
                if kind == "message_stop":
                    draft.end()


def _blocks(turn: Turn) -> list[Json]:
    if isinstance(turn, ModelTurn):
        blocks = [_block(piece) for piece in turn.without_blank_text()]
        # Thinking that was cut off has no signature yet, and is rejected without one.
        return [block for block in blocks if turn.finished or block.get("type") != "thinking" or block.get("signature")]
    content = [_part(part) for part in parts_of(turn.content) if part]
    if isinstance(turn, ToolMessage):
        result = {"tool_use_id": turn.tool_call_id, "content": content, "is_error": turn.is_error}
        return [{"type": "tool_result", **result}]
    return content


def _block(piece: Piece) -> Json:
    if isinstance(piece, Text):
        return {"type": "text", "text": piece.text, **piece.fields}
    if isinstance(piece, ToolCall):
        call = {"id": piece.id, "name": piece.name, "input": parsed_arguments(piece) or {}}
        return {"type": "tool_use", **call, **piece.fields}
    block = dict(piece.fields)
    if streamed_input := block.pop("partial_json", None):
        block["input"] = parsed_object(streamed_input) or {}
    return block


def _part(part: str | Image) -> Json:
    if isinstance(part, str):
        return {"type": "text", "text": part}
    return {"type": "image", "source": {"type": "base64", "media_type": part.media_type, "data": base64_of(part)}}


def _read_block(block: Json, index: int | None, draft: Draft) -> None:
    if block.get("type") == "text":
        draft.text_block(index).fields = {"citations": block["citations"]} if block.get("citations") else {}
        draft.write(block.get("text"), index)
    elif block.get("type") == "tool_use":
        call = draft.call(index)
        call.update(block.get("id"), block.get("name"), block.get("input"))
        call.fields = other_fields(block, "type", "id", "name", "input")
    else:
        # Thinking, and the calls and results of the server's own tools, which are not ours to run.
        draft.opaque_block(index).fields = block


def _read_delta(delta: Json, index: int | None, draft: Draft) -> None:
    kind = delta.get("type")
    if kind == "text_delta":
        draft.write(delta.get("text"), index)
    elif kind == "citations_delta":
        draft.text_block(index).fields.setdefault("citations", []).append(delta.get("citation"))
    elif kind == "input_json_delta" and index in draft.calls:
        draft.call(index).update(arguments=delta.get("partial_json"))
    elif ("opaque", index) in draft.blocks:
        block = draft.opaque_block(index)
        for name, piece in other_fields(delta, "type").items():
            if isinstance(piece, str):
                block.pieces[name].append(piece)
