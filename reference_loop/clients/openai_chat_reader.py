"""Reads a chat completion or its chunks, in the dialects of the servers that send them."""

from reference_loop.classify import classify_stop
from reference_loop.clients.bodies import DONE, reported_error
from reference_loop.clients.conversation import parsed_object
from reference_loop.clients.draft import LOCAL_ID_PREFIX, BlockDraft, CallDraft, Draft, Json, other_fields

_REASONING_FIELDS = ("reasoning_content", "reasoning", "reasoning_text", "reasoning_opaque")
# An unknown native reason is most often another word for a normal stop, so only these count as a stopped reply.
_STOPPED_UPSTREAM = {
    "content_filter",
    "malformed_function_call",
    "prohibited_content",
    "recitation",
    "refusal",
    "safety",
}


class ChatReader:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._open_calls: dict[int | None, int] = {}
        """For each index on the wire, the key in the draft of the call that it last spoke of."""
        self._calls_by_id: dict[tuple[int | None, str], int] = {}
        self._repeated_names: dict[int | None, str] = {}
        self._open_details: dict[tuple[object, object], BlockDraft] = {}
        self._gives_reasons = False
        """Whether the server has shown that it knows `finish_reason`, if only by a null."""
        self._has_choices = False
        self._has_deltas = False
        self._content_key = 0

    def read(self, event: Json) -> None:
        draft = self._draft
        if event == DONE:
            self._end()
            return
        usage = event.get("usage") or (event.get("x_groq") or {}).get("usage") or {}
        draft.count(usage.get("prompt_tokens"), usage.get("completion_tokens"))
        choices = [choice for choice in event.get("choices") or () if not choice.get("index")]
        is_whole = False
        for choice in choices:
            # Perplexity sends both: an empty `delta` in a plain reply, and all the text so far in each chunk.
            self._has_deltas = self._has_deltas or _says_anything(choice.get("delta"))
            is_whole = bool(choice.get("message")) and not self._has_deltas
            self._read_message(choice.get("message" if is_whole else "delta") or {}, is_whole)
            self._read_stop(choice)
            if draft.stop_reason and choice.get("message") and choice.get("delta"):
                draft.stop_in_doubt = True  # Perplexity also says `stop` for text that the budget cut.
        # Mistral, SGLang and others send errors flat, with no `error` key.
        if event.get("error") or ("choices" not in event and event.keys() & {"message", "detail"}):
            raise reported_error(event)
        if is_whole and not draft.stop_reason:
            self._allow_no_reason()
        # A stop reason alone may be one of many, or be followed by a filter's verdict. The usage comes last.
        if usage and draft.stop_reason and not draft.overtaken_stop:
            draft.may_have_ended = True

    def _end(self) -> None:
        self._draft.end()
        self._allow_no_reason()

    def _allow_no_reason(self) -> None:
        """Snowflake never gives a stop reason. A broken stream may end in `[DONE]` too, but has no usage."""
        if self._has_choices and not self._gives_reasons and self._draft.usage.output_tokens:
            self._draft.stop_in_doubt = True

    def _read_message(self, message: Json, is_whole: bool) -> None:
        self._read_reasoning(message, is_whole)
        content = message.get("content")
        for chunk in content if isinstance(content, list) else [{"text": content}]:
            self._read_content(chunk)
        self._read_content({"text": message.get("refusal")})
        for position, call in enumerate(message.get("tool_calls") or ()):
            self._read_call(call, position if is_whole else call.get("index"))
        if function := message.get("function_call"):
            self._read_call({"function": function}, None)

    def _read_content(self, chunk: Json) -> None:
        if chunk.get("type") != "thinking":
            self._draft.write(chunk.get("text"), self._content_key)
            return
        # Mistral puts its reasoning among the content. Thinking that follows text begins a new pair of blocks.
        if ("text", self._content_key) in self._draft.blocks:
            self._content_key += 1
        block = self._draft.opaque_block(self._content_key)
        block.fields |= other_fields(chunk, "thinking")
        thinking = chunk.get("thinking") or ""
        block.pieces["thinking"] += [thinking] if isinstance(thinking, str) else [c.get("text", "") for c in thinking]

    def _read_reasoning(self, message: Json, is_whole: bool) -> None:
        for name in _REASONING_FIELDS:
            if (thought := message.get(name)) and isinstance(thought, str):
                self._draft.opaque_block(name).pieces[name].append(thought)
        if signed := message.get("extra_content"):
            self._draft.opaque_block("extra_content").fields = {"extra_content": signed}
        for detail in message.get("reasoning_details") or ():
            self._read_detail(detail, is_whole)

    def _read_detail(self, detail: Json, is_whole: bool) -> None:
        """OpenRouter streams text and summaries in pieces, and may give several blocks the same index."""
        streamed = detail.keys() & {"text", "summary"}
        place = detail.get("type"), detail.get("index")
        block = self._open_details.get(place)
        follows_a_signature = block is not None and "signature" in block.fields and any(map(detail.get, streamed))
        if block is None or is_whole or follows_a_signature or (detail.get("data") and not streamed):
            block = self._open_details[place] = self._draft.opaque_block(object())
            block.fields["type"] = "reasoning.text"
        self._draft.progress += 1
        block.fields |= {name: value for name, value in other_fields(detail).items() if value != ""}
        for name in streamed:
            block.pieces[name].append(detail[name] or "")

    def _read_call(self, delta: Json, index: int | None) -> None:
        function = delta.get("function") or {}
        call_id, name, arguments = delta.get("id"), function.get("name"), function.get("arguments")
        signature = ((delta.get("extra_content") or {}).get("google") or {}).get("thought_signature")
        if not (call_id or name or arguments or signature):
            return  # Some servers fill in every field, and so send a call with nothing in it.
        key = self._calls_by_id.get((index, call_id or ""), self._open_calls.get(index))
        if key is not None and name == self._draft.calls[key].name and not (call_id or arguments or signature):
            # Only the arguments that follow, if any do, show whether this name begins a call or repeats the last.
            self._repeated_names[key] = name
            return
        name = name or self._repeated_names.pop(key, None)
        if key is None or _begins_another(self._draft.calls[key], call_id, name, arguments):
            key = len(self._draft.calls)
        self._open_calls[index] = key
        if call_id:
            self._calls_by_id[index, call_id] = key
        call = self._draft.call(key)
        if _restates(call, arguments):
            call.pieces.clear()
        call.update(call_id, name, arguments)
        call.signature = signature or call.signature

    def _read_stop(self, choice: Json) -> None:
        reason, native = choice.get("finish_reason"), choice.get("native_finish_reason")
        self._has_choices = True
        self._gives_reasons |= choice.get("finish_reason", "") != ""
        # OpenRouter can give a cut or failed reply a normal reason, and keep the truth in the upstream's own word.
        if native and classify_stop(reason) == "ok" and _is_bad_news(native):
            reason = native
        self._draft.stop(reason)
        if choice.get("error"):
            raise reported_error({"error": choice["error"]})


def _is_bad_news(native_reason: str) -> bool:
    return classify_stop(native_reason) not in ("ok", "incomplete") or native_reason.lower() in _STOPPED_UPSTREAM


def _says_anything(delta: Json | None) -> bool:
    return any(value for name, value in (delta or {}).items() if name != "role")


def _begins_another(call: CallDraft, call_id: str | None, name: str | None, arguments: object) -> bool:
    """Some servers give every call the same index or none, and the same id or none. Others repeat both each time."""
    if not (name and call.name):
        return False
    if name != call.name or (call_id and call_id != call.id and not call.id.startswith(LOCAL_ID_PREFIX)):
        return True
    if not call_id and not call.id.startswith(LOCAL_ID_PREFIX):
        return False
    so_far = _whole_arguments(call)
    if so_far is None:
        return False
    return not call_id or (bool(arguments) and not _restates(call, arguments))


def _restates(call: CallDraft, arguments: object) -> bool:
    """Whether a chunk has the whole arguments once more, or has them in place of a first `{}`."""
    if not (isinstance(arguments, str) and arguments.startswith("{")):
        return False
    so_far = _whole_arguments(call)
    return so_far is not None and (not so_far or so_far == parsed_object(arguments))


def _whole_arguments(call: CallDraft) -> Json | None:
    if not call.pieces or not call.pieces[-1].rstrip().endswith("}"):
        return None
    return parsed_object("".join(call.pieces))
