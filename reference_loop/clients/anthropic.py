"""Anthropic Messages."""

from collections.abc import AsyncIterator

from anthropic import AsyncAnthropic, AsyncStream, DefaultAsyncHttpxClient

from reference_loop.clients.bodies import reported_error
from reference_loop.clients.conversation import Conversation, Turn, base64_of, declaration, parsed_arguments
from reference_loop.clients.draft import Draft, Json
from reference_loop.clients.json_api import JsonApiClient
from reference_loop.messages import AssistantMessage, Image, ToolMessage, parts_of
from reference_loop.tools import Tool

_INPUT_COUNTS = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")
_THINKING_BLOCKS = ("thinking", "redacted_thinking")


class AnthropicClient(JsonApiClient):
    _sdk_class = AsyncAnthropic
    _http_class = DefaultAsyncHttpxClient
    _stream_class = AsyncStream[object]
    _path = "/v1/messages"
    _budget_names = ("max_tokens",)

    def _request(self, conversation: Conversation, tools: list[Tool]) -> Json:
        return {
            "system": conversation.system or None,
            "messages": [{"role": role, "content": blocks} for role, blocks in conversation.by_side(_blocks)],
            "tools": [declaration(tool, "input_schema") for tool in tools] or None,
        }

    async def _read(self, events: AsyncIterator[Json], draft: Draft) -> None:
        usage: Json = {}
        async for event in events:
            kind = event.get("type")
            if kind == "error" or event.get("error") or (kind is None and event.keys() & {"message", "detail"}):
                raise reported_error(event)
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


def _blocks(turn: Turn) -> list[Json]:
    content = [_part(part) for part in parts_of(turn.content) if part]
    if isinstance(turn, ToolMessage):
        result = {"tool_use_id": turn.tool_call_id, "content": content, "is_error": turn.is_error}
        return [{"type": "tool_result", **result}]
    if not isinstance(turn, AssistantMessage):
        return content
    calls = [
        {"type": "tool_use", "id": call.id, "name": call.name, "input": parsed_arguments(call) or {}}
        for call in turn.tool_calls
    ]
    # Thinking that was cut off has no signature yet, and is rejected without one.
    thinking = [
        block
        for block in turn.reasoning
        if block.get("type") in _THINKING_BLOCKS and (block.get("signature") or block.get("data"))
    ]
    return [*thinking, *content, *calls]


def _part(part: str | Image) -> Json:
    if isinstance(part, str):
        return {"type": "text", "text": part}
    return {"type": "image", "source": {"type": "base64", "media_type": part.media_type, "data": base64_of(part)}}


def _read_block(block: Json, index: int | None, draft: Draft) -> None:
    if block.get("type") == "text":
        draft.write(block.get("text"))
    elif block.get("type") == "tool_use":
        draft.calls[index].update(block.get("id"), block.get("name"), block.get("input"))
    elif block.get("type") in _THINKING_BLOCKS:
        draft.reasoning[index].fields = block


def _read_delta(delta: Json, index: int | None, draft: Draft) -> None:
    kind = delta.get("type")
    if kind == "text_delta":
        draft.write(delta.get("text"))
    # The server's own tools stream their input in the same way, and are not ours to run.
    elif kind == "input_json_delta" and index in draft.calls:
        draft.calls[index].update(arguments=delta.get("partial_json"))
    elif kind in ("thinking_delta", "signature_delta"):
        name = kind.removesuffix("_delta")
        draft.reasoning[index].pieces[name].append(delta.get(name) or "")
