from collections.abc import Iterator
from dataclasses import asdict

from conformance.model.conversation import Answer, Call, Fault, Query, Thought, Turn
from conformance.model.wire import Request, Response
from conformance.protocols import writing
from conformance.protocols.base import asked_for
from conformance.protocols.drafts import AnswerDraft, Prose, TurnDraft, read_role
from conformance.protocols.faults import fault_in
from conformance.protocols.framing import sse_event, typed_sse
from conformance.protocols.json_fields import Json, int_at, json_text_at, object_at, objects_at, parts_at, text_at
from conformance.protocols.openai_common import (
    INVALID,
    OpenAIProtocol,
    error_object,
    offers_a_strict_tool,
    offers_server_tools,
    read_content,
    read_forced_tool,
    read_json_schema,
    read_tools,
)
from conformance.protocols.openai_responses.reasoning import ReasoningItems
from conformance.protocols.openai_responses.rules import RULES
from conformance.protocols.openai_responses.store import ResponseStore, input_items, kind_of
from conformance.protocols.writing import Block, present

_OVERFLOW = "Your input exceeds the context window of this model. Please adjust your input and try again."
_USAGE = ("input_tokens", "output_tokens")
_RUNNING = ("queued", "in_progress")
_STATUSES = ("completed", "failed", "cancelled", "incomplete", *_RUNNING)
_DELTAS: dict[str, Prose] = {
    "response.output_text.delta": "text",
    "response.refusal.delta": "refusal",
    "response.reasoning_summary_text.delta": "reasoning",
    "response.reasoning_text.delta": "reasoning",
}


class OpenAIResponses(OpenAIProtocol):
    name = "openai-responses"
    call_path = "/responses"
    # Undocumented, and seen on long requests: https://github.com/openai/openai-node/issues/1964
    keep_alive = sse_event({"type": "keepalive", "sequence_number": 0}, "keepalive")
    rules = RULES
    reasoning = ReasoningItems()
    store = ResponseStore
    stop_words = {
        "text": "completed",
        "tool_call": "completed",
        "output_limit": "max_output_tokens",
        "filter": "content_filter",
    }
    last_events = ("response.completed", "response.incomplete", "response.failed")
    rejections = {
        **OpenAIProtocol.rejections,
        "context_overflow": (400, Fault(_OVERFLOW, INVALID, "context_length_exceeded")),
    }

    def read_request(self, request: Request) -> Query:
        body = request.json
        items = input_items(body)
        system = [{"role": "system", "content": body["instructions"]}] if body.get("instructions") else []
        stored = [
            text_at(body, "previous_response_id"),
            text_at(body, "conversation"),
            text_at(body, "conversation", "id"),
        ]
        stored += [text_at(item, "id") for item in items if kind_of(item) == "item_reference"]
        is_compacting = "compaction_trigger" in map(kind_of, items)
        json_schema = read_json_schema(object_at(body, "text", "format"))
        return Query(
            model=text_at(body, "model"),
            turns=_read_turns(system + items),
            max_tokens=int_at(body, "max_output_tokens"),
            stream=body.get("stream") is True,
            tools=read_tools(body),
            continues=next(filter(None, stored), None),
            features=asked_for(
                background=body.get("background") is True,
                compaction="compaction" in map(kind_of, objects_at(body, "context_management")) or is_compacting,
                image_output="image_generation" in map(kind_of, objects_at(body, "tools")),
                persistent_reasoning=object_at(body, "reasoning", "experimental", "persistent"),
                schema=json_schema or offers_a_strict_tool(body),
                server_tools=offers_server_tools(body),
            ),
            forced_tool=read_forced_tool(body),
            json_schema=json_schema,
        )

    def write_request(self, query: Query, api_key: str = "") -> Request:
        options = present(
            max_output_tokens=query.max_tokens,
            previous_response_id=query.continues,
            stream=query.stream,
            tools=[{"type": "function", **asdict(tool), "strict": False} for tool in query.tools],
        )
        body = {"model": query.model, "input": [item for turn in query.turns for item in _input(turn)], **options}
        return writing.post(self.call_path, body, writing.bearer(api_key))

    def read_event(self, draft: AnswerDraft, name: str, data: Json) -> None:
        kind, slot = text_at(data, "type") or name, int_at(data, "output_index")
        if kind in _DELTAS:
            draft.say(_DELTAS[kind], text_at(data, "delta"), (slot, int_at(data, "content_index") or 0))
        elif kind == "response.function_call_arguments.delta":
            draft.extend_call(text_at(data, "delta"), slot)
        elif kind.startswith("response.output_item."):
            _read_item(draft, object_at(data, "item"), slot)
        elif response := object_at(data, "response"):
            _read_response(draft, response)
            # Every stream opens with one of these, so there they are no way to stop.
            draft.stops = [word for word in draft.stops if word not in _RUNNING]
        elif not kind or data.get("object") == "response":
            _read_response(draft, data)

    def write_response(self, answer: Answer, *, model: str, stream: bool) -> Response:
        answer = writing.filled(answer, "resp_", "call_")
        response = _response(answer, model)
        if not stream:
            return Response.of_json(response)
        return typed_sse({**event, "sequence_number": n} for n, event in enumerate(_stream(answer, response)))


def _read_turns(items: list[Json]) -> tuple[Turn, ...]:
    drafts: list[TurnDraft] = []
    for item in items:
        kind = kind_of(item)
        if kind in ("function_call_output", "custom_tool_call_output"):
            drafts.append(read_content(TurnDraft("tool", answers=text_at(item, "call_id")), item, "output"))
            continue
        role = read_role(text_at(item, "role")) if kind == "message" or "role" in item else "assistant"
        joins = drafts and role == drafts[-1].role == "assistant" and (kind != "message" or not drafts[-1].texts)
        if not joins:
            drafts.append(TurnDraft(role))
        if kind == "message":
            read_content(drafts[-1], item, "content")
        elif kind in ("function_call", "custom_tool_call"):
            drafts[-1].calls.append(_read_call(item))
        elif kind == "reasoning":
            drafts[-1].think(Thought(text_at(item, "encrypted_content"), id=text_at(item, "id")))
        else:
            drafts[-1].opaque = True
    return tuple(draft.finish() for draft in drafts)


def _read_call(item: Json) -> Call:
    return Call(text_at(item, "name"), json_text_at(item, "arguments"), text_at(item, "call_id"))


def _read_response(draft: AnswerDraft, response: Json) -> None:
    draft.id = draft.id or text_at(response, "id")
    draft.count(object_at(response, "usage"), *_USAGE)
    draft.fail(fault_in(response))
    draft.stops.clear()
    draft.stop(text_at(response, "incomplete_details", "reason"), text_at(response, "status"))
    if output := objects_at(response, "output"):
        draft.forget_content()
        for slot, item in enumerate(output):
            _read_item(draft, item, slot)


def _read_item(draft: AnswerDraft, item: Json, slot: int | None) -> None:
    """An item replaces what its deltas said."""
    parts = parts_at(item, "summary") + parts_at(item, "content")
    if item.get("type") == "function_call":
        call = _read_call(item)
        if (known := draft.open_calls.get(slot)) and known.id == call.id:
            known.arguments = [call.arguments]
        else:
            draft.start_call(call, slot)
    elif item.get("type") == "reasoning":
        draft.prose["reasoning", (slot, 0)] = [text_at(part, "text") for part in parts]
    elif item.get("type") == "message":
        for position, part in enumerate(parts):
            draft.prose["text", (slot, position)] = [text_at(part, "text")]
            draft.prose["refusal", (slot, position)] = [text_at(part, "refusal")]


def _input(turn: Turn) -> Iterator[Json]:
    parts = [{"type": "input_text", "text": turn.text}] if turn.text else []
    parts += [{"type": "input_image", "image_url": writing.image_url(image), "detail": "auto"} for image in turn.images]
    content = parts if turn.images else turn.text
    if turn.role == "tool":
        yield {"type": "function_call_output", "call_id": turn.answers, "output": content}
    elif content or not turn.calls:
        yield {"role": turn.role, "content": content}
    yield from map(_call, turn.calls)


def _call(call: Call) -> Json:
    return {"type": "function_call", "call_id": call.id, "name": call.name, "arguments": call.arguments}


def _response(answer: Answer, model: str) -> Json:
    word = writing.stop_of(answer)
    reason = None if word in _STATUSES else word
    status = "failed" if answer.fault else "incomplete" if reason else word
    blocks = writing.blocks_of(answer)
    last = "completed" if status == "completed" else "in_progress" if status in _RUNNING else "incomplete"
    details = {
        "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0},
        "output_tokens_details": {"reasoning_tokens": 0},
    }
    return {
        "id": answer.id,
        "object": "response",
        "created_at": writing.CREATED,
        "status": status,
        "error": answer.fault
        and {"code": answer.fault.code or answer.fault.type or "server_error", "message": answer.fault.message},
        "incomplete_details": {"reason": reason} if reason else None,
        "model": model,
        "output": [
            _item(block, writing.digest(answer.id, n), last if n == len(blocks) else "completed")
            for n, block in enumerate(blocks, 1)
        ],
        "parallel_tool_calls": True,
        "tool_choice": "auto",
        "tools": [],
        "usage": None if status in ("failed", *_RUNNING) else writing.usage(answer, *_USAGE, "total_tokens") | details,
    }


def _item(block: Block, key: str, status: str) -> Json:
    if isinstance(block.kind, Call):
        return {"id": f"fc_{key}", **_call(block.kind), "status": status}
    if isinstance(block.kind, Thought):
        return {"id": block.kind.id, "type": "reasoning", "summary": [], "encrypted_content": block.kind.signature}
    if block.kind == "reasoning":
        return {"id": f"rs_{key}", "type": "reasoning", "summary": [_part(block.kind, block.text)]}
    content = [_part(block.kind, block.text)]
    return {"id": f"msg_{key}", "type": "message", "status": status, "role": "assistant", "content": content}


def _part(kind: Prose, text: str) -> Json:
    if kind == "text":
        return {"type": "output_text", "annotations": [], "logprobs": [], "text": text}
    return {"type": "refusal", "refusal": text} if kind == "refusal" else {"type": "summary_text", "text": text}


def _stream(answer: Answer, response: Json) -> Iterator[Json]:
    status = response["status"]
    opening: Json = {
        **response,
        "status": "in_progress",
        "error": None,
        "incomplete_details": None,
        "output": [],
        "usage": None,
    }
    yield {"type": "response.created", "response": opening}
    yield {"type": "response.in_progress", "response": opening}
    for index, (block, item) in enumerate(zip(writing.blocks_of(answer), response["output"], strict=True)):
        # Unlike Anthropic, OpenAI closes a call that the budget has cut.
        closed = item is not response["output"][-1] or status not in (None, "failed", *_RUNNING)
        opened, closing = _item_events(block, item)
        yield from ({**event, "output_index": index} for event in opened + (closing if closed else []))
    if answer.fault:
        yield {"type": "error", "error": error_object(answer.fault)}
    if status not in (None, *_RUNNING):
        yield {"type": f"response.{'incomplete' if status == 'cancelled' else status}", "response": response}


def _item_events(block: Block, item: Json) -> tuple[list[Json], list[Json]]:
    """The events that open and fill an item, and those that close it."""
    if isinstance(block.kind, Thought):
        # Only the event that closes the item is sure to have all of its encrypted content.
        added = {"type": "response.output_item.added", "item": item | {"encrypted_content": None}}
        return [added], [{"type": "response.output_item.done", "item": item}]
    where: Json = {"item_id": item["id"]}
    empty: Json
    if isinstance(block.kind, Call):
        flow, field, empty = "function_call_arguments", "arguments", {"arguments": "", "status": "in_progress"}
        part_added, part_done = [], []
    else:
        thinks = block.kind == "reasoning"
        flow = {"text": "output_text", "refusal": "refusal", "reasoning": "reasoning_summary_text"}[block.kind]
        field = "refusal" if block.kind == "refusal" else "text"
        empty = {"summary": []} if thinks else {"content": [], "status": "in_progress"}
        where["summary_index" if thinks else "content_index"] = 0
        part = "response.reasoning_summary_part" if thinks else "response.content_part"
        part_added = [{"type": f"{part}.added", **where, "part": _part(block.kind, "")}]
        part_done = [{"type": f"{part}.done", **where, "part": _part(block.kind, block.text)}]
        where |= {"logprobs": []} if block.kind == "text" else {}
    deltas = [{"type": f"response.{flow}.delta", **where, "delta": piece} for piece in writing.pieces(block.text)]
    done = {"type": f"response.{flow}.done", **where, field: block.text}
    return (
        [{"type": "response.output_item.added", "item": item | empty}, *part_added, *deltas],
        [done, *part_done, {"type": "response.output_item.done", "item": item}],
    )


PROTOCOL = OpenAIResponses()
