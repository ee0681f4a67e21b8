import re
from collections.abc import Iterator
from dataclasses import replace
from urllib.parse import unquote

from conformance.model.conversation import Answer, Call, Fault, Query, Thought, ToolSpec, Turn
from conformance.model.wire import Request, Response
from conformance.protocols import writing
from conformance.protocols.anthropic.reasoning import ClaudeThinking
from conformance.protocols.anthropic.rules import RULES
from conformance.protocols.base import WireProtocol, asked_for, listed_model, only_one
from conformance.protocols.drafts import AnswerDraft, TurnDraft, read_role
from conformance.protocols.framing import sse_event, typed_sse
from conformance.protocols.json_fields import (
    Json,
    at,
    image_at,
    int_at,
    json_text_at,
    object_at,
    objects_at,
    parts_at,
    text_at,
    texts_at,
)
from conformance.protocols.writing import Block, present

_STOP_SEQUENCE = "END"  # The one that a written reply says it met.
_INVALID = "invalid_request_error"
_USAGE = ("input_tokens", "output_tokens")
_CLIENT_TOOLS = ("custom", "bash", "browser", "computer", "memory", "text_editor", "wait")
_VERTEX = r"/(?!count-tokens:)([^/:]+)(?::|%3[Aa])(rawPredict|streamRawPredict)"


class Anthropic(WireProtocol):
    name = "anthropic"
    owner = "anthropic"
    host = "https://api.anthropic.com"
    url_variables = ("ANTHROPIC_BASE_URL", "ANTHROPIC_VERTEX_BASE_URL", "ANTHROPIC_API_URL", "ANTHROPIC_API_BASE")
    sdk = "anthropic"
    default_model = "claude-sonnet-4-5"
    call_path = f"/messages|{_VERTEX}"
    keep_alive = sse_event({"type": "ping"}, "ping")
    rules = RULES
    reasoning = ClaudeThinking("claude-sonnet-5")
    stop_words = {
        "text": "end_turn",
        "tool_call": "tool_use",
        "stop_sequence": "stop_sequence",
        "output_limit": "max_tokens",
        "filter": "refusal",
    }
    more_stop_words = {"model_context_window_exceeded": "window_full"}
    overflow_wording = "prompt is too long"
    last_events = ("message_stop",)
    rejections = {
        "context_overflow": (400, Fault("prompt is too long: 208310 tokens > 200000 maximum", _INVALID)),
        "image_count": (400, Fault("Too much media: 0 document pages + 104 images > 100", _INVALID)),
        "request_size": (413, Fault("Request exceeds the maximum size", "request_too_large")),
        "invalid_request": (400, Fault("temperature: range: 0..1", _INVALID)),
        "auth": (401, Fault("invalid x-api-key", "authentication_error")),
        "rate_limit": (429, Fault("Number of requests has exceeded your per-minute rate limit.", "rate_limit_error")),
        "server_error": (500, Fault("Internal server error", "api_error")),
    }

    def listing(self, request: Request, model: str) -> Response | None:
        if (asked := listed_model(request)) is None:
            return None
        name = asked or model
        entry = {
            "type": "model",
            "id": name,
            "display_name": name,
            "created_at": writing.CREATED_ISO,
            "lifecycle": "active",
        }
        return Response.of_json(
            entry if asked else {"data": [entry], "has_more": False, "first_id": name, "last_id": name}
        )

    def read_request(self, request: Request) -> Query:
        body = request.json
        vertex = re.search(_VERTEX, request.path)
        system = [{"role": "system", "content": body["system"]}] if body.get("system") else []
        return Query(
            model=text_at(body, "model") or (unquote(vertex[1]) if vertex else ""),
            turns=tuple(turn for message in system + objects_at(body, "messages") for turn in _read_turns(message)),
            max_tokens=int_at(body, "max_tokens"),
            stream=body.get("stream") is True,
            tools=tuple(
                ToolSpec(text_at(tool, "name"), text_at(tool, "description"), object_at(tool, "input_schema"))
                for tool in objects_at(body, "tools")
            ),
            stop_sequences=texts_at(body, "stop_sequences"),
            continues=text_at(body, "thread", "previous_message_id") or None,
            features=read_features(body),
            forced_tool=_read_forced_tool(body),
            json_schema=read_json_schema(body),
        )

    def write_request(self, query: Query, api_key: str = "") -> Request:
        messages = [{"role": role, "content": content} for role, content in writing.alternating(query.turns, _content)]
        options = present(
            max_tokens=query.max_tokens,
            system=writing.system_text(query.turns),
            stop_sequences=query.stop_sequences,
            stream=query.stream,
            tools=[
                {"name": tool.name, "description": tool.description, "input_schema": tool.parameters}
                for tool in query.tools
            ],
        )
        headers = {"anthropic-version": "2023-06-01", **({"x-api-key": api_key} if api_key else {})}
        return writing.post("/v1/messages", {"model": query.model, "messages": messages, **options}, headers)

    def read_event(self, draft: AnswerDraft, name: str, data: Json) -> None:
        message, delta, slot = object_at(data, "message") or data, object_at(data, "delta"), int_at(data, "index")
        if draft.id and "message" in data and text_at(message, "id") not in ("", draft.id):
            # A relay that retries may splice a second message into the stream of the first.
            draft.forget_content()
            draft.stops.clear()
        draft.id = text_at(message, "id") or draft.id
        draft.count(object_at(message, "usage"), *_USAGE)
        draft.stop(text_at(message, "stop_reason"), text_at(delta, "stop_reason"))
        for position, block in enumerate([*parts_at(message, "content"), object_at(data, "content_block"), delta]):
            draft.say("text", text_at(block, "text"), position if slot is None else slot)
            draft.say("reasoning", text_at(block, "thinking"))
            if block.get("type") == "tool_use":
                call = _read_call(block)
                # In a stream, the opening `{}` only stands in for the deltas.
                draft.start_call(call if slot is None or block.get("input") else replace(call, arguments=""), slot)
        draft.extend_call(text_at(delta, "partial_json"), slot)
        if (text_at(data, "type") or name) == "content_block_stop":
            draft.close_call(slot)

    def write_response(self, answer: Answer, *, model: str, stream: bool) -> Response:
        answer = writing.filled(answer, "msg_", "toolu_")
        head = {"id": answer.id, "type": "message", "role": "assistant", "model": model}
        if stream:
            return typed_sse(_stream(answer, head))
        if answer.fault:
            return self.write_fault(answer.fault, 200)
        content = [_whole(block) for block in writing.blocks_of(answer)]
        return Response.of_json({**head, "content": content, **_stop(writing.stop_of(answer)), "usage": _usage(answer)})

    def write_fault(self, fault: Fault, status: int) -> Response:
        return Response.of_json(_error(fault), status)


def read_features(fields: Json) -> frozenset[str]:
    """Bedrock passes the same fields on to Claude."""
    kinds = [text_at(tool, "type") or "custom" for tool in objects_at(fields, "tools")]
    edits = [text_at(edit, "type") for edit in objects_at(fields, "context_management", "edits")]
    blocks = [block for message in objects_at(fields, "messages") for block in objects_at(message, "content")]
    return asked_for(
        citations=any(at(block, "citations", "enabled") for block in blocks),
        resumption=text_at(fields, "resumption", "type") == "enabled",
        schema=read_json_schema(fields) or any(tool.get("strict") for tool in objects_at(fields, "tools")),
        compaction=fields.get("compaction") or any(edit.startswith("compact") for edit in edits),
        server_tools=fields.get("mcp_servers") or any(not kind.startswith(_CLIENT_TOOLS) for kind in kinds),
        stop_sequences=texts_at(fields, "stop_sequences"),
    )


def read_json_schema(fields: Json) -> Json | None:
    output_format = object_at(fields, "output_config", "format") or object_at(fields, "output_format")
    return object_at(output_format, "schema") if output_format else None


def _read_forced_tool(body: Json) -> str | None:
    if text_at(body, "tool_choice", "type") == "any":
        return only_one(text_at(tool, "name") for tool in objects_at(body, "tools"))
    return text_at(body, "tool_choice", "name") or None


def _read_turns(message: Json) -> list[Turn]:
    """Text before a tool result stays before it, because Anthropic rejects that order."""
    role = read_role(text_at(message, "role"))
    turns, draft = [], TurnDraft(role)
    for block in parts_at(message, "content"):
        if block.get("type") != "tool_result":
            _read_block(draft, block)
            continue
        result = TurnDraft("tool", answers=text_at(block, "tool_use_id"))
        result.failed = block["is_error"] if isinstance(block.get("is_error"), bool) else None
        for inner in parts_at(block, "content"):
            _read_block(result, inner)
        turns += [result.finish()] if draft.is_blank else [draft.finish(), result.finish()]
        draft = TurnDraft(role)
    return draft.after(turns)


def _read_block(draft: TurnDraft, block: Json) -> None:
    match block.get("type"):
        case "text":
            draft.texts.append(text_at(block, "text"))
        case "image":
            reference = text_at(block, "source", "url") or text_at(block, "source", "file_id")
            draft.images.append(image_at(block, "source", "data") or reference.encode(errors="replace"))
        case "tool_use":
            draft.calls.append(_read_call(block))
        case "thinking":
            draft.think(Thought(text_at(block, "signature"), text_at(block, "thinking")))
        case "redacted_thinking":
            draft.think(Thought(text_at(block, "data"), redacted=True))
        case _:
            draft.opaque = True


def _read_call(block: Json) -> Call:
    return Call(text_at(block, "name"), json_text_at(block, "input"), text_at(block, "id"))


def _content(turn: Turn) -> list[Json]:
    blocks: list[Json] = [{"type": "text", "text": turn.text}] if turn.text else []
    for image in turn.images:
        source = {
            "type": "base64",
            "media_type": f"image/{writing.image_format(image)}",
            "data": writing.image_base64(image),
        }
        blocks.append({"type": "image", "source": source})
    if turn.role == "tool":
        return [{"type": "tool_result", "tool_use_id": turn.answers, **present(content=blocks)}]
    return blocks + [_tool_use(call) for call in turn.calls]


def _tool_use(call: Call) -> Json:
    return {"type": "tool_use", "id": call.id, "name": call.name, "input": writing.complete_members(call)}


def _whole(block: Block) -> Json:
    if isinstance(block.kind, Call):
        return _tool_use(block.kind)
    if (thought := block.thought) and thought.redacted:
        return {"type": "redacted_thinking", "data": thought.signature}
    if thought:
        return {"type": "thinking", "thinking": thought.text, "signature": thought.signature}
    return {"type": "text", "text": block.text}


def _stop(word: str | None) -> Json:
    return {
        "stop_reason": word,
        "stop_sequence": _STOP_SEQUENCE if word == "stop_sequence" else None,
        "stop_details": {"type": "refusal", "category": None, "explanation": None} if word == "refusal" else None,
    }


def _usage(answer: Answer) -> Json:
    return {**writing.usage(answer, *_USAGE), "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}


def _error(fault: Fault) -> Json:
    error = {"type": fault.type or "api_error", "message": fault.message}
    return {"type": "error", "error": error, "request_id": f"req_{writing.digest(fault)}"}


def _stream(answer: Answer, head: Json) -> Iterator[Json]:
    opening = {**head, "content": [], **_stop(None), "usage": _usage(replace(answer, output_tokens=1))}
    yield {"type": "message_start", "message": opening}
    yield {"type": "ping"}
    for index, block in enumerate(writing.blocks_of(answer)):
        start, deltas = _in_pieces(block)
        yield {"type": "content_block_start", "index": index, "content_block": start}
        yield from ({"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas)
        if block.closed:
            yield {"type": "content_block_stop", "index": index}
    if answer.stops:
        yield {"type": "message_delta", "delta": _stop(answer.stops[0]), "usage": _usage(answer)}
    if answer.fault:
        yield _error(answer.fault)
    elif answer.stops:
        yield {"type": "message_stop"}


def _in_pieces(block: Block) -> tuple[Json, list[Json]]:
    pieces = writing.pieces(block.text)
    if isinstance(block.kind, Call):
        deltas = [{"type": "input_json_delta", "partial_json": piece} for piece in ["", *pieces]]
        return {**_whole(block), "input": {}}, deltas
    if (thought := block.thought) and thought.redacted:
        return _whole(block), []
    if thought:
        deltas = [{"type": "thinking_delta", "thinking": piece} for piece in pieces]
        signed = [{"type": "signature_delta", "signature": thought.signature}] if block.closed else []
        return {"type": "thinking", "thinking": "", "signature": ""}, deltas + signed
    return {"type": "text", "text": ""}, [{"type": "text_delta", "text": piece} for piece in pieces]


PROTOCOL = Anthropic()
