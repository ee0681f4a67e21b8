from collections import deque
from collections.abc import Mapping
from dataclasses import asdict

from conformance.model.conversation import Answer, Call, Fault, Query, Turn
from conformance.model.wire import Request, Response
from conformance.protocols import writing
from conformance.protocols.base import WireProtocol, asked_for
from conformance.protocols.drafts import AnswerDraft, TurnDraft, read_role
from conformance.protocols.framing import NDJSON, ndjson_line, streamed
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
from conformance.protocols.openai_common import read_tools
from conformance.protocols.writing import present

_USAGE = ("prompt_eval_count", "eval_count")
_DURATIONS = dict.fromkeys(("total_duration", "load_duration", "prompt_eval_duration", "eval_duration"), 250_000_000)


class Ollama(WireProtocol):
    name = "ollama"
    owner = "ollama"
    host = "http://localhost:11434"
    url_variables = ("OLLAMA_HOST", "OLLAMA_API_BASE")
    sdk = "ollama"
    default_model = "qwen3-vl"
    call_path = "/api/chat"
    rules = ()  # It accepts an empty turn, a call with no result and a result with no call.
    stop_words = {
        "text": "stop",
        "tool_call": "stop",
        "stop_sequence": "stop",
        "output_limit": "length",
    }
    overflow_wording = "exceeds the context length|prompt too long"
    rejections = {
        "context_overflow": (400, Fault("the input length exceeds the context length")),
        "image_count": (400, Fault("this model only supports one image while more than one image requested")),
        "request_size": (413, Fault("http: request body too large")),
        "invalid_request": (400, Fault("invalid options")),
        "auth": (401, Fault("unauthorized")),
        "rate_limit": (429, Fault("too many concurrent requests")),
        "server_error": (500, Fault("llama runner process has terminated: exit status 2")),
    }

    def listing(self, request: Request, model: str) -> Response | None:
        about = {"modified_at": writing.CREATED_ISO, "details": {"format": "gguf", "family": "llama"}}
        entry = {"name": model, "model": model, "size": 1, "digest": writing.digest(model), **about}
        shown = {
            "template": "{{ .Tools }}{{ .Prompt }}",
            "model_info": {},
            "capabilities": ["completion", "tools", "vision"],
        }
        pages = {
            ("GET", "tags"): {"models": [entry]},
            ("POST", "show"): shown | about,
            ("GET", "version"): {"version": "0.13.0"},
        }
        page = pages.get((request.method.upper(), request.path.rstrip("/").rpartition("/api/")[2]))
        return Response.of_json(page) if page else None

    def read_request(self, request: Request) -> Query:
        body = request.json
        budget = int_at(body, "options", "num_predict")
        return Query(
            model=text_at(body, "model"),
            turns=tuple(_read_turns(objects_at(body, "messages"))),
            # A negative number asks for no limit.
            max_tokens=None if budget is None or budget < 0 else budget,
            stream=body.get("stream") is not False,
            tools=read_tools(body),
            stop_sequences=texts_at(body, "options", "stop"),
            features=asked_for(
                no_truncation=body.get("truncate") is False,
                schema=object_at(body, "format"),
                stop_sequences=texts_at(body, "options", "stop"),
            ),
            # The format is a schema, or "json". Ollama has no way to force a tool.
            json_schema=object_at(body, "format") if body.get("format") else None,
        )

    def write_request(self, query: Query, api_key: str = "") -> Request:
        names = writing.tool_names(query.turns)
        options = present(
            options=present(num_predict=query.max_tokens, stop=query.stop_sequences),
            tools=[{"type": "function", "function": asdict(tool)} for tool in query.tools],
        )
        messages = [_message(turn, names) for turn in query.turns]
        body = {"model": query.model, "messages": messages, "stream": query.stream, **options}
        return writing.post(self.call_path, body, writing.bearer(api_key))

    def read_event(self, draft: AnswerDraft, name: str, data: Json) -> None:
        message = object_at(data, "message")
        draft.count(data, *_USAGE)
        draft.stop(text_at(data, "done_reason"))
        draft.say("text", text_at(message, "content"))
        draft.say("reasoning", text_at(message, "thinking"))
        for call in _read_calls(message):
            draft.start_call(call)

    def write_response(self, answer: Answer, *, model: str, stream: bool) -> Response:
        """Ollama sends a call only once it has parsed it, so one with cut arguments is left out."""
        answer = writing.filled(answer, "", "call_")
        if answer.fault and not stream:
            return self.write_fault(answer.fault, 200)

        def line(**message: object) -> Json:
            said = {"role": "assistant", "content": "", **present(**message)}
            return {"model": model, "created_at": writing.CREATED_ISO, "message": said, "done": False}

        text = answer.text + answer.refusal
        calls = [_call(call) for call in answer.calls if not writing.is_cut(call)]
        done = {"done": True, "done_reason": writing.stop_of(answer), **writing.usage(answer, *_USAGE), **_DURATIONS}
        if not stream:
            whole = line(content=text, thinking=answer.reasoning, tool_calls=calls)
            return Response.of_json(whole | done if answer.stops else whole)
        lines = [line(thinking=piece) for piece in writing.pieces(answer.reasoning)]
        lines += [line(content=piece) for piece in writing.pieces(text)]
        lines += [line(tool_calls=[call]) for call in calls]
        lines += [line() | done] if answer.stops else []
        lines += [{"error": answer.fault.message}] if answer.fault else []
        return streamed(NDJSON, map(ndjson_line, lines))

    def write_fault(self, fault: Fault, status: int) -> Response:
        return Response.of_json({"error": fault.message}, status)


def _read_turns(messages: list[Json]) -> list[Turn]:
    """A result that names neither its call nor its tool answers the next call in order."""
    waiting: deque[Call] = deque()
    drafts: list[TurnDraft] = []
    for message in messages:
        draft = TurnDraft(read_role(text_at(message, "role")), texts=[text_at(message, "content")])
        draft.images += map(image_at, texts_at(message, "images"))
        draft.calls += _read_calls(message)
        draft.opaque = bool(message.get("thinking"))
        if draft.role == "tool" and draft.images and not waiting and drafts and drafts[-1].role == "tool":
            # Some clients send each image of a result as a message of its own.
            drafts[-1].images += draft.images
            continue
        if draft.role == "tool":
            call = waiting.popleft() if waiting else Call("", "")
            call_id = text_at(message, "tool_call_id") if call.id else ""
            draft.answers = call_id or text_at(message, "tool_name") or call.id or call.name
        elif draft.role == "assistant" and drafts and drafts[-1].role == "assistant":
            # Some clients send each call of a reply as a message of its own.
            waiting += draft.calls
        else:
            waiting = deque(draft.calls)
        drafts.append(draft)
    return [draft.finish() for draft in drafts]


def _read_calls(message: Json) -> list[Call]:
    return [
        Call(
            text_at(call, "function", "name"), json_text_at(call, "function", "arguments") or "{}", text_at(call, "id")
        )
        for call in objects_at(message, "tool_calls")
    ]


def _message(turn: Turn, names: Mapping[str, str]) -> Json:
    extras = present(
        images=[writing.image_base64(image) for image in turn.images],
        tool_calls=[_call(call) for call in turn.calls],
        tool_name=names.get(turn.answers, turn.answers),
        tool_call_id=turn.answers in names and turn.answers,
    )
    return {"role": turn.role, "content": turn.text, **extras}


def _call(call: Call) -> Json:
    return {**present(id=call.id), "function": {"name": call.name, "arguments": writing.complete_members(call)}}


PROTOCOL = Ollama()
