from collections.abc import Iterator
from dataclasses import asdict
from itertools import groupby

from conformance.model.conversation import Answer, Call, Fault, Query, Turn
from conformance.model.wire import Request, Response
from conformance.protocols.base import asked_for
from conformance.protocols.drafts import AnswerDraft, TurnDraft, read_role
from conformance.protocols.faults import fault_in
from conformance.protocols.framing import SSE, sse_event, streamed
from conformance.protocols.json_fields import (
    Json,
    int_at,
    json_text_at,
    object_at,
    objects_at,
    parts_at,
    text_at,
    texts_at,
)
from conformance.protocols.openai_chat.rules import RULES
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
from conformance.protocols.writing import CREATED, bearer, filled, image_url, pieces, post, present, stop_of, usage

_OVERFLOW = (
    "This model's maximum context length is 8192 tokens. However, your messages resulted in 8227 tokens. "
    "Please reduce the length of the messages."
)
_USAGE = ("prompt_tokens", "completion_tokens")


class OpenAIChat(OpenAIProtocol):
    name = "openai-chat"
    call_path = "/chat/completions"
    sdk_stops_at_last_event = True
    keep_alive = b": OPENROUTER PROCESSING\n\n"
    rules = RULES
    stop_words = {
        "text": "stop",
        "tool_call": "tool_calls",
        "stop_sequence": "stop",
        "output_limit": "length",
        "filter": "content_filter",
    }
    more_stop_words = {"function_call": "tool_call"}
    last_events = ("[DONE]",)
    rejections = {
        **OpenAIProtocol.rejections,
        "context_overflow": (400, Fault(_OVERFLOW, INVALID, "context_length_exceeded")),
    }

    def read_request(self, request: Request) -> Query:
        body = request.json
        json_schema = read_json_schema(object_at(body, "response_format"))
        return Query(
            model=text_at(body, "model"),
            turns=tuple(_read_turn(message) for message in objects_at(body, "messages")),
            max_tokens=int_at(body, "max_completion_tokens") or int_at(body, "max_tokens"),
            second_budget=int_at(body, "max_tokens") if int_at(body, "max_completion_tokens") else None,
            stream=body.get("stream") is True,
            tools=read_tools(body),
            stop_sequences=texts_at(body, "stop"),
            features=asked_for(
                schema=json_schema or offers_a_strict_tool(body),
                server_tools=offers_server_tools(body) or body.get("web_search_options") is not None,
                stop_sequences=texts_at(body, "stop"),
            ),
            forced_tool=read_forced_tool(body),
            json_schema=json_schema,
        )

    def write_request(self, query: Query, api_key: str = "") -> Request:
        options = present(
            max_completion_tokens=query.max_tokens,
            stop=query.stop_sequences,
            stream=query.stream,
            stream_options=query.stream and {"include_usage": True},
            tools=[{"type": "function", "function": asdict(tool)} for tool in query.tools],
        )
        body = {"model": query.model, "messages": list(_messages(query.turns)), **options}
        return post(self.call_path, body, bearer(api_key))

    def read_event(self, draft: AnswerDraft, name: str, data: Json) -> None:
        draft.id = draft.id or text_at(data, "id")
        draft.count(object_at(data, "usage") or object_at(data, "x_groq", "usage"), *_USAGE)
        for choice in objects_at(data, "choices")[:1]:
            if int_at(choice, "index"):
                continue
            draft.count(object_at(choice, "usage"), *_USAGE)
            draft.fail(fault_in(choice))
            delta, reason = object_at(choice, "delta"), text_at(choice, "finish_reason")
            if _says_something(delta) or reason not in ("", "stop"):
                draft.withdraw_stop("stop")
            draft.stop(reason, text_at(choice, "native_finish_reason"))
            # Perplexity sends both: the message so far beside each delta, and an empty delta beside a plain reply.
            if _says_something(delta):
                _read_message(draft, delta, whole=False)
            elif "delta" not in choice or draft.is_blank:
                _read_message(draft, object_at(choice, "message"), whole=True)

    def write_response(self, answer: Answer, *, model: str, stream: bool) -> Response:
        answer = filled(answer, "chatcmpl-", "call_")
        kind = "chat.completion.chunk" if stream else "chat.completion"
        head = {"id": answer.id, "object": kind, "created": CREATED, "model": model}
        counts = {"usage": usage(answer, *_USAGE, "total_tokens")}
        if stream:
            return streamed(SSE, map(sse_event, _stream(answer, head, counts)))
        if answer.fault and not (answer.stops or answer.text or answer.calls):
            return self.write_fault(answer.fault, 200)
        message = {
            "role": "assistant",
            "content": answer.text or (None if answer.calls or answer.refusal else ""),
            **present(reasoning_content=answer.reasoning, tool_calls=[_call(call) for call in answer.calls]),
            "refusal": answer.refusal or None,
            "annotations": [],
        }
        error = present(error=answer.fault and error_object(answer.fault))
        choice = {"index": 0, "message": message, "logprobs": None, **_finish(answer), **error}
        return Response.of_json({**head, "choices": [choice], **counts})


def _says_something(delta: Json) -> bool:
    has_prose = any(delta.get(key) for key in ("content", "reasoning_content", "reasoning", "refusal"))
    return has_prose or any(_read_calls(delta))


def _read_message(draft: AnswerDraft, message: Json, *, whole: bool) -> None:
    for position, part in enumerate(parts_at(message, "content")):
        if position:
            draft.block += 1
        draft.say("text", text_at(part, "text"))
        draft.say("reasoning", "".join(text_at(thought, "text") for thought in parts_at(part, "thinking")))
    draft.say("reasoning", text_at(message, "reasoning_content") or text_at(message, "reasoning"))
    draft.say("refusal", text_at(message, "refusal"))
    for slot, call in _read_calls(message, no_arguments="{}" if whole else ""):
        if whole or slot not in draft.open_calls:
            draft.start_call(call, slot)
        else:
            _add_to_call(draft, slot, call)


def _read_turn(message: Json) -> Turn:
    draft = read_content(TurnDraft(read_role(text_at(message, "role"))), message, "content")
    draft.texts.append(text_at(message, "refusal"))
    draft.calls += [call for _, call in _read_calls(message)]
    draft.opaque |= any(message.get(key) for key in ("reasoning_content", "reasoning", "reasoning_details", "audio"))
    if draft.role == "tool":
        draft.answers = text_at(message, "tool_call_id") or text_at(message, "name")
    return draft.finish()


def _read_calls(message: Json, no_arguments: str = "") -> Iterator[tuple[int | None, Call]]:
    """Less the stubs with nothing in them, which some servers add."""
    for call in objects_at(message, "tool_calls") or [{"function": message.get("function_call")}]:
        function = object_at(call, "function")
        name = text_at(function, "name") or text_at(call, "custom", "name")
        arguments = json_text_at(function, "arguments")
        if name or arguments or text_at(call, "id"):
            arguments = arguments if "arguments" in function else no_arguments
            yield int_at(call, "index"), Call(name, arguments, text_at(call, "id"))


def _add_to_call(draft: AnswerDraft, slot: int | None, piece: Call) -> None:
    """Some servers give every call one index, with or without ids, and some send a call again once it is whole."""
    known = draft.open_calls[slot]
    named_again = bool(piece.name and known.name)
    if named_again and piece.id not in ("", known.id):
        draft.start_call(piece, slot)
    elif named_again and piece.arguments.startswith("{") and known.is_whole:
        if piece.id and piece.name == known.name:
            known.arguments = [piece.arguments]
        else:
            draft.start_call(piece, slot)
    else:
        known.name, known.id = known.name or piece.name, known.id or piece.id
        draft.extend_call(piece.arguments, slot)


def _messages(turns: tuple[Turn, ...]) -> Iterator[Json]:
    for is_result, group in groupby(turns, lambda turn: turn.role == "tool"):
        run = list(group)
        if not is_result:
            yield from map(_message, run)
            continue
        yield from ({"role": "tool", "tool_call_id": turn.answers, "content": turn.text} for turn in run)
        # A tool message holds only text.
        if images := tuple(image for turn in run for image in turn.images):
            yield _message(Turn("user", images=images))


def _message(turn: Turn) -> Json:
    parts: list[Json] = [{"type": "text", "text": turn.text}] if turn.text else []
    parts += [{"type": "image_url", "image_url": {"url": image_url(image)}} for image in turn.images]
    content = parts if turn.images else turn.text or (None if turn.calls else "")
    return {"role": turn.role, "content": content, **present(tool_calls=[_call(call) for call in turn.calls])}


def _call(call: Call) -> Json:
    return {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": call.arguments}}


def _finish(answer: Answer) -> Json:
    return {"finish_reason": stop_of(answer), **present(native_finish_reason="".join(answer.stops[1:2]))}


def _stream(answer: Answer, head: Json, counts: Json) -> Iterator[Json | str]:
    for delta in _deltas(answer):
        yield {**head, "choices": [{"index": 0, "delta": delta, "logprobs": None, "finish_reason": None}]}
    if answer.stops:
        yield {**head, "choices": [{"index": 0, "delta": {}, "logprobs": None, **_finish(answer)}]}
    if answer.fault:
        yield {"error": error_object(answer.fault)}
    elif answer.stops:
        yield {**head, "choices": [], **counts}
        yield "[DONE]"


def _deltas(answer: Answer) -> Iterator[Json]:
    has_content = answer.text or not (answer.calls or answer.refusal)
    yield {"role": "assistant", "content": "" if has_content else None, "refusal": "" if answer.refusal else None}
    for key, text in (("reasoning_content", answer.reasoning), ("content", answer.text), ("refusal", answer.refusal)):
        yield from ({key: piece} for piece in pieces(text))
    for index, call in enumerate(answer.calls):
        yield {"tool_calls": [{"index": index, **_call(Call(call.name, "", call.id))}]}
        for piece in pieces(call.arguments):
            yield {"tool_calls": [{"index": index, "function": {"arguments": piece}}]}


PROTOCOL = OpenAIChat()
