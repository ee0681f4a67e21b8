from collections.abc import Iterator
from urllib.parse import quote, unquote

from conformance.model.conversation import Answer, Call, Fault, Query, Thought, ToolSpec, Turn
from conformance.model.wire import Request, Response, parse_json
from conformance.protocols import writing
from conformance.protocols.anthropic import protocol as claude
from conformance.protocols.anthropic.reasoning import ClaudeThinking
from conformance.protocols.base import WireProtocol, asked_for, listed_model, only_one
from conformance.protocols.bedrock.rules import RULES
from conformance.protocols.drafts import AnswerDraft, TurnDraft, read_role
from conformance.protocols.faults import AWS_ERROR_HEADER
from conformance.protocols.framing import AWS_EVENTS, aws_event, aws_exception, streamed
from conformance.protocols.json_fields import (
    Json,
    at,
    image_at,
    int_at,
    json_text_at,
    object_at,
    objects_at,
    text_at,
    texts_at,
)
from conformance.protocols.writing import Block, present

_INVALID = "ValidationException"
_INTERNAL = "InternalServerException"
_USAGE = ("inputTokens", "outputTokens")


class Bedrock(WireProtocol):
    name = "bedrock"
    owner = "bedrock"
    host = "https://bedrock-runtime.us-east-1.amazonaws.com"
    url_variables = ("AWS_ENDPOINT_URL_BEDROCK_RUNTIME", "AWS_ENDPOINT_URL_BEDROCK", "AWS_BEDROCK_RUNTIME_ENDPOINT")
    sdk = "boto3"
    default_model = "us.anthropic.claude-sonnet-4-5-20250929-v1:0"
    call_path = "/converse(-stream)?"
    rules = RULES
    reasoning = ClaudeThinking("us.anthropic.claude-sonnet-5", "additionalModelRequestFields")
    stop_words = {
        "text": "end_turn",
        "tool_call": "tool_use",
        "stop_sequence": "stop_sequence",
        "output_limit": "max_tokens",
        "filter": "content_filtered",
    }
    more_stop_words = {"guardrail_intervened": "filter", "model_context_window_exceeded": "window_full"}
    overflow_wording = "(input|prompt) is too long"
    last_events = ("messageStop",)
    rejections = {
        "context_overflow": (400, Fault("Input is too long for requested model.", _INVALID)),
        "image_count": (400, Fault("too many images and documents: 21 + 0 > 20", _INVALID)),
        "request_size": (400, Fault("too many total text bytes: 10000002 > 9000000", _INVALID)),
        "invalid_request": (400, Fault("The provided model identifier is invalid.", _INVALID)),
        "auth": (403, Fault("The security token included in the request is invalid.", "UnrecognizedClientException")),
        "rate_limit": (429, Fault("Too many requests, please wait before trying again.", "ThrottlingException")),
        "server_error": (500, Fault("The system encountered an unexpected error during processing.", _INTERNAL)),
    }

    def listing(self, request: Request, model: str) -> Response | None:
        if (asked := listed_model(request, "foundation-models")) is None:
            return None
        name = asked or model
        entry = {
            "modelArn": f"arn:aws:bedrock:us-east-1::foundation-model/{name}",
            "modelId": name,
            "responseStreamingSupported": True,
        }
        return Response.of_json({"modelDetails": entry} if asked else {"modelSummaries": [entry]})

    def read_request(self, request: Request) -> Query:
        body = request.json
        route, _, action = request.path.rstrip("/").rpartition("/")
        system = [{"role": "system", "content": body["system"]}] if body.get("system") else []
        extra, tools = object_at(body, "additionalModelRequestFields"), objects_at(body, "toolConfig", "tools")
        stop_sequences = texts_at(body, "inferenceConfig", "stopSequences")
        json_schema = _read_json_schema(object_at(body, "outputConfig", "textFormat"), extra)
        blocks = [block for message in objects_at(body, "messages") for block in objects_at(message, "content")]
        features = asked_for(
            citations=any(at(block, "document", "citations", "enabled") for block in blocks),
            schema=json_schema or any(at(tool, "toolSpec", "strict") for tool in tools),
            server_tools=any("systemTool" in tool for tool in tools),
            stop_sequences=stop_sequences,
        )
        return Query(
            model=unquote(route.partition("/model/")[2]),
            turns=tuple(turn for message in system + objects_at(body, "messages") for turn in _read_turns(message)),
            max_tokens=int_at(body, "inferenceConfig", "maxTokens") or int_at(extra, "max_tokens"),
            stream=action == "converse-stream",
            tools=tuple(
                ToolSpec(text_at(spec, "name"), text_at(spec, "description"), object_at(spec, "inputSchema", "json"))
                for tool in tools
                if (spec := object_at(tool, "toolSpec"))
            ),
            stop_sequences=stop_sequences,
            features=claude.read_features(extra) | features,
            forced_tool=_read_forced_tool(object_at(body, "toolConfig", "toolChoice"), tools),
            json_schema=json_schema,
        )

    def write_request(self, query: Query, api_key: str = "") -> Request:
        messages = [{"role": role, "content": content} for role, content in writing.alternating(query.turns, _content)]
        system = writing.system_text(query.turns)
        specs = [
            {"name": tool.name, **present(description=tool.description), "inputSchema": {"json": tool.parameters}}
            for tool in query.tools
        ]
        options = present(
            system=system and [{"text": system}],
            inferenceConfig=present(maxTokens=query.max_tokens, stopSequences=query.stop_sequences),
            toolConfig=present(tools=[{"toolSpec": spec} for spec in specs]),
        )
        path = f"/model/{quote(query.model, safe='')}/{'converse-stream' if query.stream else 'converse'}"
        return writing.post(path, {"messages": messages, **options}, writing.bearer(api_key))

    def read_event(self, draft: AnswerDraft, name: str, data: Json) -> None:
        slot, delta = int_at(data, "contentBlockIndex"), object_at(data, "delta")
        draft.count(object_at(data, "usage"), *_USAGE)
        draft.stop(text_at(data, "stopReason"))
        blocks = [*objects_at(data, "output", "message", "content"), object_at(data, "start"), delta]
        for position, block in enumerate(blocks):
            thought = object_at(block, "reasoningContent")
            for part in (block, *objects_at(block, "citationsContent", "content")):
                draft.say("text", text_at(part, "text"), position if slot is None else slot)
            draft.say("reasoning", text_at(thought, "reasoningText", "text") or text_at(thought, "text"))
            if block is not delta and (call := _read_call(block)):
                draft.start_call(call, slot)
        draft.extend_call(text_at(delta, "toolUse", "input"), slot)
        if name == "contentBlockStop":
            draft.close_call(slot)

    def write_response(self, answer: Answer, *, model: str, stream: bool) -> Response:
        answer = writing.filled(answer, "", "tooluse_")
        metadata = {"usage": writing.usage(answer, *_USAGE, "totalTokens"), "metrics": {"latencyMs": 250}}
        if stream:
            return streamed(AWS_EVENTS, _stream(answer, metadata))
        if answer.fault:
            return self.write_fault(answer.fault, 200)
        message = {"role": "assistant", "content": [_whole(block) for block in writing.blocks_of(answer)]}
        return Response.of_json(
            {"output": {"message": message}, **present(stopReason=writing.stop_of(answer)), **metadata}
        )

    def write_fault(self, fault: Fault, status: int) -> Response:
        kind = fault.type or _INTERNAL
        header = f"{kind[0].upper()}{kind[1:]}:http://internal.amazon.com/coral/com.amazon.bedrock/"
        return Response.of_json({"message": fault.message}, status, {AWS_ERROR_HEADER: header})


def _read_forced_tool(choice: Json, tools: list[Json]) -> str | None:
    if "any" in choice:
        return only_one(text_at(tool, "toolSpec", "name") for tool in tools if "cachePoint" not in tool)
    return text_at(choice, "tool", "name") or None


def _read_json_schema(text_format: Json, extra: Json) -> Json | None:
    if not text_format:
        return claude.read_json_schema(extra)
    return object_at(parse_json(json_text_at(text_format, "structure", "jsonSchema", "schema")))


def _read_turns(message: Json) -> list[Turn]:
    draft, results = TurnDraft(read_role(text_at(message, "role"))), []
    for block in objects_at(message, "content"):
        if "toolResult" not in block:
            _read_block(draft, block)
            continue
        if draft.role == "assistant" and text_at(block, "toolResult", "type"):
            # The result of a tool that the server ran.
            draft.opaque = True
            continue
        result = TurnDraft("tool", answers=text_at(block, "toolResult", "toolUseId"))
        result.failed = {"error": True, "success": False}.get(text_at(block, "toolResult", "status"))
        for inner in objects_at(block, "toolResult", "content"):
            _read_block(result, inner)
        results.append(result.finish())
    return draft.after(results)


def _read_block(draft: TurnDraft, block: Json) -> None:
    if "text" in block or "json" in block:
        draft.texts.append(text_at(block, "text") or json_text_at(block, "json"))
    elif source := object_at(block, "image", "source"):
        draft.images.append(image_at(source, "bytes") or image_at(source, "s3Location", "uri"))
    elif call := _read_call(block):
        draft.calls.append(call)
    elif redacted := text_at(block, "reasoningContent", "redactedContent"):
        draft.think(Thought(redacted, redacted=True))
    elif "reasoningContent" in block:
        thought = object_at(block, "reasoningContent", "reasoningText")
        draft.think(Thought(text_at(thought, "signature"), text_at(thought, "text")))
    elif block.keys() - {"cachePoint"}:
        draft.opaque = True


def _read_call(block: Json) -> Call | None:
    """The call in a block, unless the server runs that tool itself."""
    use = object_at(block, "toolUse")
    if not use or use.get("type") == "server_tool_use":
        return None
    return Call(text_at(use, "name"), json_text_at(use, "input"), text_at(use, "toolUseId"))


def _content(turn: Turn) -> list[Json]:
    blocks: list[Json] = [{"text": turn.text}] if turn.text else []
    for image in turn.images:
        source = {"bytes": writing.image_base64(image)}
        blocks.append({"image": {"format": writing.image_format(image), "source": source}})
    if turn.role == "tool":
        return [{"toolResult": {"toolUseId": turn.answers, "content": blocks}}]
    return blocks + [_tool_use(call) for call in turn.calls]


def _tool_use(call: Call) -> Json:
    return {"toolUse": {"toolUseId": call.id, "name": call.name, "input": writing.complete_members(call)}}


def _whole(block: Block) -> Json:
    if isinstance(block.kind, Call):
        return _tool_use(block.kind)
    if (thought := block.thought) and thought.redacted:
        return {"reasoningContent": {"redactedContent": thought.signature}}
    if thought:
        return {"reasoningContent": {"reasoningText": {"text": thought.text, "signature": thought.signature}}}
    return {"text": block.text}


def _stream(answer: Answer, metadata: Json) -> Iterator[bytes]:
    yield aws_event("messageStart", {"role": "assistant"})
    for index, block in enumerate(writing.blocks_of(answer)):
        where = {"contentBlockIndex": index}
        if isinstance(call := block.kind, Call):
            yield aws_event(
                "contentBlockStart", {**where, "start": {"toolUse": {"toolUseId": call.id, "name": call.name}}}
            )
        yield from (aws_event("contentBlockDelta", {**where, "delta": delta}) for delta in _deltas(block))
        if block.closed:
            yield aws_event("contentBlockStop", where)
    if answer.stops:
        yield aws_event("messageStop", {"stopReason": answer.stops[0]})
    if answer.fault:
        # In a stream, an exception's name starts with a small letter.
        kind = answer.fault.type or _INTERNAL
        yield aws_exception(kind[0].lower() + kind[1:], answer.fault.message)
    elif answer.stops:
        yield aws_event("metadata", metadata)


def _deltas(block: Block) -> list[Json]:
    pieces = writing.pieces(block.text)
    if isinstance(block.kind, Call):
        return [{"toolUse": {"input": piece}} for piece in pieces]
    if (thought := block.thought) and thought.redacted:
        return [_whole(block)]
    if thought:
        signed = [{"reasoningContent": {"signature": thought.signature}}] if block.closed else []
        return [{"reasoningContent": {"text": piece}} for piece in pieces] + signed
    return [{"text": piece} for piece in pieces]


PROTOCOL = Bedrock()
