import re
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from urllib.parse import parse_qs, unquote

from conformance.model.conversation import Answer, Call, Fault, Query, Thought, ToolSpec, Turn
from conformance.model.wire import Request, Response, parse_json
from conformance.protocols import writing
from conformance.protocols.base import WireProtocol, asked_for, listed_model, only_one
from conformance.protocols.drafts import AnswerDraft, TurnDraft, read_role
from conformance.protocols.framing import SSE, encode, read_events, sse_event, streamed
from conformance.protocols.gemini.reasoning import ThoughtSignatures
from conformance.protocols.gemini.rules import RULES
from conformance.protocols.json_fields import (
    Json,
    image_at,
    int_at,
    json_text_at,
    object_at,
    objects_at,
    text_at,
    texts_at,
)
from conformance.protocols.writing import present

_INVALID = "INVALID_ARGUMENT"
_OVERFLOW = "The input token count (1250074) exceeds the maximum number of tokens allowed (1048576)."
_USAGE = ("promptTokenCount", "candidatesTokenCount")
_CLIENT_TOOLS = {"functionDeclarations", "computerUse"}
_TEXT_FIELDS = ("text", "thought")


class Gemini(WireProtocol):
    name = "gemini"
    owner = "google"
    host = "https://generativelanguage.googleapis.com"
    url_variables = ("GOOGLE_GEMINI_BASE_URL", "GOOGLE_VERTEX_BASE_URL", "GEMINI_API_BASE")
    sdk = "google-genai"
    default_model = "gemini-2.5-flash"
    call_path = r"/([^/]+)(?::|%3[Aa])(generateContent|streamGenerateContent)"
    rules = RULES
    reasoning = ThoughtSignatures()
    stop_words = {
        "text": "STOP",
        "tool_call": "STOP",
        "stop_sequence": "STOP",
        "output_limit": "MAX_TOKENS",
        "filter": "SAFETY",
    }
    more_stop_words = {"RECITATION": "filter", "BLOCKLIST": "filter", "PROHIBITED_CONTENT": "filter", "SPII": "filter"}
    overflow_wording = "input token count .*exceeds the maximum"
    rejections = {
        "context_overflow": (400, Fault(_OVERFLOW, _INVALID)),
        # No capture of this one is known, so the wording is ours.
        "image_count": (400, Fault("Too many images in the request: 3601. The maximum is 3600.", _INVALID)),
        "request_size": (400, Fault("Request payload size exceeds the limit: 20971520 bytes.", _INVALID)),
        "invalid_request": (400, Fault("Request contains an invalid argument.", _INVALID)),
        "auth": (400, Fault("API key not valid. Please pass a valid API key.", _INVALID)),
        "rate_limit": (429, Fault("Resource has been exhausted (e.g. check quota).", "RESOURCE_EXHAUSTED")),
        "server_error": (500, Fault("Internal error encountered.", "INTERNAL")),
    }

    def listing(self, request: Request, model: str) -> Response | None:
        if (asked := listed_model(request)) is None:
            return None
        name = asked or model
        entry = {"name": f"models/{name}", "displayName": name, "supportedGenerationMethods": ["generateContent"]}
        return Response.of_json(entry if asked else {"models": [entry]})

    def read_request(self, request: Request) -> Query:
        body = _camel(request.json)
        call = re.search(self.call_path, request.path)
        config = _camel(object_at(body, "generationConfig"))
        system = [{**content, "role": "system"} for content in objects_at(body, "systemInstruction") if content]
        tools = [_camel(tool) for tool in objects_at(body, "tools")]
        functions = [_camel(function) for tool in tools for function in objects_at(tool, "functionDeclarations")]
        return Query(
            model=unquote(call[1]) if call else "",
            turns=_read_turns(system + objects_at(body, "contents")),
            max_tokens=int_at(config, "maxOutputTokens"),
            stream=call is not None and call[2] == "streamGenerateContent",
            tools=tuple(
                ToolSpec(
                    text_at(f, "name"),
                    text_at(f, "description"),
                    object_at(f, "parametersJsonSchema") or _as_json_schema(f, "parameters"),
                )
                for f in functions
            ),
            stop_sequences=texts_at(config, "stopSequences"),
            features=asked_for(
                image_output="IMAGE" in map(str.upper, texts_at(config, "responseModalities")),
                schema=_read_json_schema(config),
                server_tools=any(tool.keys() - _CLIENT_TOOLS for tool in tools),
                stop_sequences=texts_at(config, "stopSequences"),
            ),
            forced_tool=_read_forced_tool(_camel(object_at(body, "toolConfig")), functions),
            json_schema=_read_json_schema(config),
        )

    def write_request(self, query: Query, api_key: str = "") -> Request:
        runs = writing.alternating(query.turns, partial(_parts, names=writing.tool_names(query.turns)))
        system = writing.system_text(query.turns)
        functions = [
            {"name": tool.name, "description": tool.description, "parametersJsonSchema": tool.parameters}
            for tool in query.tools
        ]
        body = {
            "contents": [{"role": "model" if role == "assistant" else role, "parts": parts} for role, parts in runs],
            **present(
                systemInstruction=system and {"parts": [{"text": system}]},
                tools=functions and [{"functionDeclarations": functions}],
                generationConfig=present(maxOutputTokens=query.max_tokens, stopSequences=query.stop_sequences),
            ),
        }
        method = "streamGenerateContent" if query.stream else "generateContent"
        path = f"/v1beta/models/{query.model.removeprefix('models/')}:{method}"
        return writing.post(
            path, body, {"x-goog-api-key": api_key} if api_key else {}, "alt=sse" if query.stream else ""
        )

    def read_event(self, draft: AnswerDraft, name: str, data: Json) -> None:
        draft.id = draft.id or text_at(data, "responseId")
        draft.count(object_at(data, "usageMetadata"), *_USAGE)
        for candidate in objects_at(data, "candidates")[:1]:
            if int_at(candidate, "index"):
                continue
            parts, reason = objects_at(candidate, "content", "parts"), text_at(candidate, "finishReason")
            if reason or any(part.get("text") or "functionCall" in part for part in parts):
                draft.withdraw_stop("STOP")
            draft.stop(reason)
            for position, part in enumerate(parts):
                # The first text of a chunk goes on from the last one's.
                if position or part.get("thought") or "text" not in part:
                    draft.block += 1
                draft.say("reasoning" if part.get("thought") else "text", text_at(part, "text"))
                if call := object_at(part, "functionCall"):
                    draft.start_call(_read_call(call))
        draft.stop(text_at(data, "promptFeedback", "blockReason"))

    def framed_for(self, request: Request, response: Response) -> Response:
        """Without `alt=sse`, a stream is one JSON array that arrives in pieces.

        Google keeps that body valid JSON (https://cloud.google.com/apis/docs/http#streaming), so an error is the last
        item of a closed array, even under an HTTP error (https://github.com/googleapis/python-aiplatform/issues/5010).
        Only a stream that broke off is left open.
        """
        query = parse_qs(request.query)
        if "streamGenerateContent" not in request.path or "sse" in query.get("alt", query.get("$alt", [])):
            return response
        items = [event.data for event in read_events(response)]
        headers = {**response.headers, "content-type": "application/json"}
        if response.is_error and len(items) == 1 and object_at(parse_json(items[0]), "error"):
            return replace(response, headers=headers, chunks=(encode(f"[{items[0]}\n]"),))
        if response.is_error or not response.is_stream:
            return response
        chunks = [f"\n,\r\n{item}" if number else f"[{item}" for number, item in enumerate(items)] or ["["]
        if response.ending == "clean" and all(parse_json(item) is not None for item in items[-1:]):
            chunks.append("\n]")
        return replace(response, headers=headers, chunks=tuple(map(encode, chunks)))

    def write_response(self, answer: Answer, *, model: str, stream: bool) -> Response:
        """Gemini sends a call whole or not at all, so one with cut arguments is left out."""
        answer = writing.filled(answer, "", "call_")
        if answer.fault and not stream:
            return self.write_fault(answer.fault, 200)
        split = writing.pieces if stream else lambda text: [text] if text else []
        parts: list[Json] = [{"text": piece, "thought": True} for piece in split(answer.reasoning)]
        parts += [{"text": piece} for piece in split(answer.text + answer.refusal)]
        calls = [_function_call(call) for call in answer.calls if not writing.is_cut(call)]
        for call, thought in zip(calls, answer.thoughts, strict=False):
            call["thoughtSignature"] = thought.signature
        if not stream:
            return Response.of_json(_reply(answer, model, parts + calls))
        *early, last = [[part] for part in parts] + ([calls] if calls else []) or [[]]
        events = [_reply(replace(answer, stops=()), model, group) for group in early]
        events += [_reply(answer, model, last)] if last or not answer.fault or answer.stops else []
        events += [_error(answer.fault, 500)] if answer.fault else []
        return streamed(SSE, (sse_event(event, newline=b"\r\n") for event in events))

    def write_fault(self, fault: Fault, status: int) -> Response:
        return Response.of_json(_error(fault, 500 if status == 200 else status), status)


def _camel(fields: Json) -> Json:
    """SDKs send unset fields as null, or not at all."""
    return {
        re.sub("_([a-z])", lambda m: m[1].upper(), key): value for key, value in fields.items() if value is not None
    }


def _read_forced_tool(tool_config: Json, functions: list[Json]) -> str | None:
    calling = _camel(object_at(tool_config, "functionCallingConfig"))
    if text_at(calling, "mode").upper() != "ANY":
        return None
    return only_one(texts_at(calling, "allowedFunctionNames") or (text_at(function, "name") for function in functions))


def _read_json_schema(config: Json) -> Json | None:
    text = next((_camel(object_at(form, "text")) for form in objects_at(config, "responseFormat")), {})
    if not (text_at(config, "responseMimeType") or text_at(text, "mimeType")).lower().endswith("json"):
        return None
    schemas = (object_at(config, "responseJsonSchema"), object_at(text, "schema"), object_at(text, "jsonSchema"))
    return next(filter(None, schemas), None) or _as_json_schema(config, "responseSchema")


def _as_json_schema(fields: Json, key: str) -> Json:
    """Google's own kind of schema spells its types in capitals."""
    return object_at(parse_json(re.sub('"type": "[A-Z]+"', lambda found: found[0].lower(), json_text_at(fields, key))))


def _read_turns(contents: list[Json]) -> tuple[Turn, ...]:
    turns: list[Turn] = []
    call_ids: set[str] = set()
    for content in contents:
        role = read_role(text_at(content, "role"))
        draft, results = TurnDraft("user" if role == "tool" else role), []
        for part in map(_camel, objects_at(content, "parts")):
            if "functionResponse" in part:
                results.append(_read_result(object_at(part, "functionResponse"), call_ids))
            else:
                _read_part(draft, part)
        call_ids.update(call.id for call in draft.calls if call.id)
        turns += draft.after(results)
    return tuple(turns)


def _read_result(result: Json, call_ids: set[str]) -> Turn:
    draft = TurnDraft("tool", answers=text_at(result, "id" if text_at(result, "id") in call_ids else "name"))
    response = object_at(result, "response")
    draft.failed = True if response.get("error") else None
    # A response must be an object, so clients wrap a tool's text in one field, under a name of their choosing.
    draft.texts.append(json_text_at(response, *response) if len(response) == 1 else json_text_at(result, "response"))
    for part in objects_at(result, "parts"):
        _read_part(draft, _camel(part))
    return draft.finish()


def _read_part(draft: TurnDraft, part: Json) -> None:
    media = _camel(object_at(part, "inlineData") or object_at(part, "fileData"))
    if "functionCall" in part:
        if signature := text_at(part, "thoughtSignature"):
            draft.think(Thought(signature))
        draft.calls.append(_read_call(object_at(part, "functionCall")))
    elif text_at(media, "mimeType").startswith("image/"):
        draft.images.append(image_at(media, "data") or text_at(media, "fileUri").encode(errors="replace"))
    elif part.get("thought"):
        draft.opaque = True
    else:
        draft.texts.append(text_at(part, "text"))
        draft.opaque |= any(key not in _TEXT_FIELDS for key in part)


def _read_call(call: Json) -> Call:
    return Call(text_at(call, "name"), json_text_at(call, "args") or "{}", text_at(call, "id"))


def _parts(turn: Turn, names: Mapping[str, str]) -> list[Json]:
    images = [
        {"inlineData": {"mimeType": f"image/{writing.image_format(image)}", "data": writing.image_base64(image)}}
        for image in turn.images
    ]
    if turn.role == "tool":
        result = {"name": names.get(turn.answers, turn.answers), "response": {"output": turn.text}}
        return [{"functionResponse": result | present(id=turn.answers in names and turn.answers, parts=images)}]
    return [*([{"text": turn.text}] if turn.text else []), *images, *map(_function_call, turn.calls)]


def _function_call(call: Call) -> Json:
    return {"functionCall": {"name": call.name, "args": writing.complete_members(call), **present(id=call.id)}}


def _reply(answer: Answer, model: str, parts: list[Json]) -> Json:
    content = {**present(parts=parts), "role": "model"}
    return {
        "candidates": [{"content": content, **present(finishReason=writing.stop_of(answer)), "index": 0}],
        "usageMetadata": writing.usage(answer, *_USAGE, "totalTokenCount"),
        "modelVersion": model,
        "responseId": answer.id,
    }


def _error(fault: Fault, status: int) -> Json:
    code = int(fault.code) if fault.code.isdecimal() else status
    return {"error": {"code": code, "message": fault.message, "status": fault.type or "INTERNAL"}}


PROTOCOL = Gemini()
