"""OpenAI Responses."""

from collections.abc import AsyncIterator, Hashable

from openai import AsyncOpenAI, AsyncStream, DefaultAsyncHttpxClient

from reference_loop.classify import ProviderError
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
from reference_loop.messages import AssistantMessage, Content, ToolMessage, parts_of
from reference_loop.tools import Tool

_FINAL_EVENTS = {f"response.{status}": status for status in ("completed", "incomplete", "failed", "cancelled")}


class OpenAIResponsesClient(JsonApiClient):
    _sdk_class = AsyncOpenAI
    _http_class = DefaultAsyncHttpxClient
    _stream_class = AsyncStream[object]
    _path = "/responses"
    _budget_names = ("max_output_tokens",)

    def _request(self, conversation: Conversation, tools: list[Tool]) -> Json:
        return {
            "instructions": conversation.system or None,
            "input": [item for turn in conversation.turns for item in _items(turn)],
            # Strict mode is the default here, and it would make every optional parameter required.
            "tools": [{"type": "function", **declaration(tool, "parameters"), "strict": False} for tool in tools]
            or None,
        }

    async def _read(self, events: AsyncIterator[Json], draft: Draft) -> None:
        failure = None
        async for event in events:
            kind = event.get("type") or ""
            if kind in ("error", "response.error"):
                raise reported_error(event)
            if kind in _FINAL_EVENTS or kind == "response.done":
                failure = _read_response(event.get("response") or {}, _FINAL_EVENTS.get(kind), draft)
            elif kind.startswith("response."):
                _read_progress(kind.removeprefix("response."), event, draft)
            elif event.keys() & {"output", "status", "error", "message", "detail"}:
                failure = _read_response(event, None, draft)
        # Raised last, because Azure sends `response.failed` with a null error and only then the `error` event.
        if failure:
            raise failure


def _items(turn: Turn) -> list[Json]:
    if isinstance(turn, ToolMessage):
        output = _content(flagged_content(turn))
        return [{"type": "function_call_output", "call_id": turn.tool_call_id, "output": output}]
    if not isinstance(turn, AssistantMessage):
        return [{"role": "user", "content": _content(turn.content)}]
    text = [{"role": "assistant", "content": turn.content}] if turn.content else []
    calls = [
        {"type": "function_call", "call_id": call.id, "name": call.name, "arguments": argument_text(call)}
        for call in turn.tool_calls
    ]
    # A reasoning item is accepted only before the calls that it led to, and a bare id only if it was stored.
    reasoning = [
        item
        for item in turn.reasoning
        if calls and item.get("type") == "reasoning" and (item.get("encrypted_content") or item.get("content"))
    ]
    return [*text, *reasoning, *calls]


def _content(content: Content) -> str | list[Json]:
    if not images_of(content):
        return text_of(content)
    return [
        {"type": "input_text", "text": part}
        if isinstance(part, str)
        else {"type": "input_image", "image_url": data_url(part), "detail": "auto"}
        for part in parts_of(content)
    ]


def _read_progress(kind: str, event: Json, draft: Draft) -> None:
    """Keep what has arrived, in case the final event never comes or does not repeat the output."""
    item = event.get("item") or {}
    key = event.get("output_index", event.get("item_id") or item.get("id"))
    if kind in ("output_text.delta", "refusal.delta"):
        draft.write(event.get("delta"))
    elif kind == "function_call_arguments.delta":
        draft.calls[key].update(arguments=event.get("delta"))
    elif kind == "output_item.added" and item.get("type") == "function_call":
        draft.calls[key].update(item.get("call_id"), item.get("name"))
    elif kind == "output_item.done":
        _read_item(item, key, draft, with_text=not draft.text)


def _read_item(item: Json, key: Hashable, draft: Draft, *, with_text: bool) -> None:
    draft.marked_unfinished |= item.get("status") == "incomplete"
    if item.get("type") == "function_call":
        call = draft.calls[key]
        if item.get("arguments"):
            call.pieces.clear()
        call.update(item.get("call_id"), item.get("name"), item.get("arguments"))
    elif item.get("type") == "reasoning":
        draft.reasoning[key].fields = {name: value for name, value in item.items() if name != "status"}
    elif item.get("type") == "message" and with_text:
        for part in item.get("content") or ():
            draft.write(part.get("text") or part.get("refusal"))


def _read_response(response: Json, announced: str | None, draft: Draft) -> ProviderError | None:
    """Read a whole response, and return its error if it has one. `announced` is the final event's own status."""
    whole = Draft()
    for position, item in enumerate(response.get("output") or ()):
        _read_item(item, position, whole, with_text=True)
    draft.text = whole.text or draft.text
    draft.calls = whole.calls or draft.calls
    draft.reasoning = whole.reasoning or draft.reasoning
    draft.marked_unfinished |= whole.marked_unfinished
    usage = response.get("usage") or {}
    draft.count(usage.get("input_tokens"), usage.get("output_tokens"))

    # Where the event and the response disagree, the worse news is the true one.
    status = response.get("status") or announced if announced in (None, "completed") else announced
    if response.get("error") or status in (None, "failed"):
        # The rest of a response echoes the request, whose words must not be taken for the error's.
        described = {name: response[name] for name in ("error", "error_type") if name in response}
        return reported_error(described | {"status": status} if status or "output" in response else response)
    if status in ("queued", "in_progress"):
        return ProviderError(f"The response is still {status}, and this client does not poll.")
    draft.stop_reason = (response.get("incomplete_details") or {}).get("reason") or status
    return None
