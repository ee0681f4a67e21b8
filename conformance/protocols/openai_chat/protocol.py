from collections.abc import Iterator
from dataclasses import asdict
from itertools import groupby

from conformance.model.conversation import Answer, Call, Fault, Query, Turn
from conformance.model.wire import Request, Response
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
from conformance.protocols.openai_common import INVALID, OpenAIProtocol, error_object, read_content, read_tools
from conformance.protocols.writing import CREATED, bearer, filled, image_url, pieces, post, present, stop_of, usage

_OVERFLOW = (
    "This model's maximum context length is 8192 tokens. However, your messages resulted in 8227 tokens. "
    "Please reduce the length of the messages."
)
_USAGE = ("prompt_tokens", "completion_tokens")


class OpenAIChat(OpenAIProtocol):
    name = "openai-chat"
    call_path = "/chat/completions"
    stop_words = {
        "text": "stop",
        "tool_call": "tool_calls",
        "stop_sequence": "stop",
        "output_limit": "length",
        "filter": "content_filter",
    }
    rejections = {
        **OpenAIProtocol.rejections,
        "context_overflow": (400, Fault(_OVERFLOW, INVALID, "context_length_exceeded")),
    }

    def read_request(self, request: Request) -> Query:
        body = request.json
        return Query(
            model=text_at(body, "model"),
            turns=tuple(_read_turn(message) for message in objects_at(body, "messages")),
            max_tokens=int_at(body, "max_completion_tokens") or int_at(body, "max_tokens"),
            second_budget=int_at(body, "max_tokens") if int_at(body, "max_completion_tokens") else None,
            stream=body.get("stream") is True,
            tools=read_tools(body),
            stop_sequences=texts_at(body, "stop"),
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
            draft.stops += [text_at(choice, "finish_reason"), text_at(choice, "native_finish_reason")]
            draft.fail(fault_in(choice))
            delta = object_at(choice, "delta")
            message = delta or object_at(choice, "message")
            for part in parts_at(message, "content"):
                draft.say("text", text_at(part, "text"))
                draft.say("reasoning", "".join(text_at(thought, "text") for thought in parts_at(part, "thinking")))
            draft.say("reasoning", text_at(message, "reasoning_content") or text_at(message, "reasoning"))
            draft.say("refusal", text_at(message, "refusal"))
            for slot, call in _read_calls(message):
                _add_call(draft, slot, call, whole=not delta)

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


def _read_turn(message: Json) -> Turn:
    draft = read_content(TurnDraft(read_role(text_at(message, "role"))), message, "content")
    draft.texts.append(text_at(message, "refusal"))
    draft.calls += [call for _, call in _read_calls(message)]
    draft.opaque |= any(message.get(key) for key in ("reasoning_content", "reasoning", "reasoning_details", "audio"))
    if draft.role == "tool":
        draft.answers = text_at(message, "tool_call_id") or text_at(message, "name")
    return draft.finish()


def _read_calls(message: Json) -> Iterator[tuple[int | None, Call]]:
    calls = objects_at(message, "tool_calls")
    if not calls and (deprecated := object_at(message, "function_call")):
        calls = [{"function": deprecated}]
    for call in calls:
        name = text_at(call, "function", "name") or text_at(call, "custom", "name")
        yield int_at(call, "index"), Call(name, json_text_at(call, "function", "arguments"), text_at(call, "id"))


def _add_call(draft: AnswerDraft, slot: int | None, call: Call, *, whole: bool) -> None:
    """Some servers give every call the same index, so a new name with a new id also starts a call."""
    known = draft.open_calls.get(slot)
    if whole or not known or (call.name and known.name and call.id not in ("", known.id)):
        draft.start_call(call, slot)
    else:
        known.name, known.id = known.name or call.name, known.id or call.id
        known.arguments.append(call.arguments)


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
