"""OpenAI Chat Completions, and the many servers that speak it."""

from collections.abc import AsyncIterator, Hashable

from openai import AsyncOpenAI, AsyncStream, DefaultAsyncHttpxClient

from reference_loop.classify import classify_stop
from reference_loop.clients.bodies import reported_error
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
from reference_loop.messages import AssistantMessage, Image, ToolCall, ToolMessage, parts_of
from reference_loop.tools import Tool


class OpenAIChatClient(JsonApiClient):
    _sdk_class = AsyncOpenAI
    _http_class = DefaultAsyncHttpxClient
    _stream_class = AsyncStream[object]
    _path = "/chat/completions"
    _budget_names = ("max_completion_tokens", "max_tokens")

    def _request(self, conversation: Conversation, tools: list[Tool]) -> Json:
        system = [{"role": "system", "content": conversation.system}] if conversation.system else []
        return {
            "messages": system + [_message(turn) for turn in conversation.with_tool_images_moved().turns],
            "tools": [{"type": "function", "function": declaration(tool, "parameters")} for tool in tools] or None,
            "stream_options": {"include_usage": True} if self.stream else None,
        }

    async def _read(self, events: AsyncIterator[Json], draft: Draft) -> None:
        reader = _Reader(draft)
        async for event in events:
            reader.read(event)


def _message(turn: Turn) -> Json:
    if isinstance(turn, ToolMessage):
        return {"role": "tool", "tool_call_id": turn.tool_call_id, "content": text_of(flagged_content(turn))}
    if isinstance(turn, AssistantMessage):
        return _assistant_message(turn)
    content = [_part(part) for part in parts_of(turn.content)] if images_of(turn.content) else text_of(turn.content)
    return {"role": "user", "content": content}


def _part(part: str | Image) -> Json:
    if isinstance(part, str):
        return {"type": "text", "text": part}
    return {"type": "image_url", "image_url": {"url": data_url(part)}}


def _assistant_message(turn: AssistantMessage) -> Json:
    message: Json = {"role": "assistant", "content": turn.content or None}
    if not turn.tool_calls:
        return message
    # DeepSeek and OpenRouter demand their reasoning back with the calls that it led to.
    reasoning = {
        "reasoning_content": "".join(block.get("reasoning_content", "") for block in turn.reasoning),
        "reasoning_details": [block for block in turn.reasoning if str(block.get("type")).startswith("reasoning.")],
    }
    message["tool_calls"] = [_call(call) for call in turn.tool_calls]
    return message | {name: value for name, value in reasoning.items() if value}


def _call(call: ToolCall) -> Json:
    signed = {"extra_content": {"google": {"thought_signature": call.signature}}} if call.signature else {}
    function = {"name": call.name, "arguments": argument_text(call)}
    return {"id": call.id, "type": "function", "function": function, **signed}


class _Reader:
    """Reads a completion or its chunks, which differ only in `message` and `delta`."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._open_calls: dict[int | None, Hashable] = {}

    def read(self, event: Json) -> None:
        usage = event.get("usage") or (event.get("x_groq") or {}).get("usage") or {}
        self._draft.count(usage.get("prompt_tokens"), usage.get("completion_tokens"))
        for choice in event.get("choices") or ():
            if not choice.get("index"):
                self._read_choice(choice)
        # Mistral, SGLang and others send errors flat, with no `error` key.
        if event.get("error") or ("choices" not in event and event.keys() & {"message", "detail"}):
            raise reported_error(event)

    def _read_choice(self, choice: Json) -> None:
        message = choice.get("delta") or choice.get("message") or {}
        self._read_text(message)
        self._read_reasoning(message)
        for position, call in enumerate(message.get("tool_calls") or ()):
            self._read_call(call, call.get("index") if choice.get("delta") else position)
        if function := message.get("function_call"):
            self._read_call({"function": function}, None)
        self._read_stop(choice.get("finish_reason"), choice.get("native_finish_reason"))
        if choice.get("error"):
            raise reported_error({"error": choice["error"]})

    def _read_text(self, message: Json) -> None:
        content = message.get("content")
        if isinstance(content, list):
            content = "".join(part.get("text") or "" for part in content)
        self._draft.write(content)
        self._draft.write(message.get("refusal"))

    def _read_reasoning(self, message: Json) -> None:
        if thought := message.get("reasoning_content"):
            self._draft.reasoning["content"].pieces["reasoning_content"].append(thought)
        for detail in message.get("reasoning_details") or ():
            streamed = detail.keys() & {"text", "summary"}
            key = (detail.get("type"), detail.get("index")) if streamed or "data" not in detail else object()
            block = self._draft.reasoning[key]
            block.fields |= {name: value for name, value in detail.items() if value is not None}
            for name in streamed:
                block.pieces[name].append(detail[name] or "")

    def _read_call(self, call: Json, index: int | None) -> None:
        function = call.get("function") or {}
        # Some servers give every call the same index, or none. A new id with a name starts a new call.
        if index not in self._open_calls or (call.get("id") and function.get("name")):
            self._open_calls[index] = (index, call.get("id"))
        target = self._draft.calls[self._open_calls[index]]
        target.update(call.get("id"), function.get("name"), function.get("arguments"))
        google = (call.get("extra_content") or {}).get("google") or {}
        target.signature = google.get("thought_signature") or target.signature

    def _read_stop(self, reason: str | None, native_reason: str | None) -> None:
        # OpenRouter labels a cut call `tool_calls`, and keeps the truth in the upstream provider's own word.
        if classify_stop(reason) == "ok" and classify_stop(native_reason) in ("output_limit", "context_overflow"):
            reason = native_reason
        self._draft.stop(reason)
