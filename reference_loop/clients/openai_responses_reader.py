"""Reads a response or its events. Each item may come three times: in deltas, when it is done, and in the last event."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field

from reference_loop.classify import ProviderError, classify_stop
from reference_loop.clients.bodies import DONE, reported_error
from reference_loop.clients.draft import Draft, Json, other_fields

_FINAL_EVENTS = {f"response.{status}": status for status in ("completed", "incomplete", "failed", "cancelled")}
_DELTAS = {
    "response.output_text.delta": "message",
    "response.refusal.delta": "message",
    "response.function_call_arguments.delta": "function_call",
}
_STILL_WAITING = ("response.in_progress", "response.queued", "response.keep_alive", "response.ping")
_OPENAI_ID = re.compile(r"resp_[0-9a-f]{24,}")
_SENTENCE_END = re.compile(r"""[.!?\u3002\uff01\uff1f}\]`]["')*\u201d]*\s*\Z""")
_SMALLEST_BUDGET = 16
"""OpenAI's minimum. LiteLLM raises a smaller budget to it."""


@dataclass
class _Item:
    fields: Json
    deltas: list[str] = field(default_factory=list)
    is_done: bool = False

    @property
    def kind(self) -> str | None:
        return self.fields.get("type")


class ResponsesReader:
    def __init__(self, draft: Draft, max_tokens: int) -> None:
        self._draft = draft
        self._max_tokens = max_tokens
        self._streamed: dict[Hashable, _Item] = {}
        self._keys_by_id: dict[str, Hashable] = {}
        self._response: Json = {}
        self._stop_reason: str | None = None

    def read(self, event: Json) -> None:
        kind = event.get("type") or ""
        if kind in ("error", "response.error"):
            raise reported_error(event)
        if event == DONE:
            self._draft.end()
        elif kind in _FINAL_EVENTS or kind == "response.done":
            self._read_response(event.get("response") or {}, _FINAL_EVENTS.get(kind))
        elif kind == "response.created" and self._streamed:
            raise ProviderError("A second response began inside the first, as when a gateway retries in mid-stream.")
        elif kind.startswith("response."):
            self._read_progress(kind, event)
        elif event.keys() & {"output", "status", "error", "message", "detail"}:
            self._read_response(event, None)

    def _read_progress(self, kind: str, event: Json) -> None:
        """Keep what has arrived, in case the final event never comes or does not repeat the output."""
        if kind in _STILL_WAITING or event.get("delta") == "":
            return
        self._draft.progress += 1
        fields = event.get("item") or {}
        item_id = event.get("item_id") or fields.get("id") or fields.get("call_id") or ""
        key = event.get("output_index", self._keys_by_id.get(item_id, item_id))
        if item_id:
            self._keys_by_id[item_id] = key
        if kind in _DELTAS:
            item = self._streamed.setdefault((_DELTAS[kind], key), _Item({"type": _DELTAS[kind]}))
            item.deltas.append(event.get("delta") or "")
        elif kind in ("response.output_item.added", "response.output_item.done"):
            # Deltas that named no item belong to the first item of their kind that is done.
            if key != "" and (nameless := self._streamed.pop((fields.get("type"), ""), None)):
                self._streamed.setdefault((fields.get("type"), key), nameless)
            item = self._streamed.setdefault((fields.get("type"), key), _Item(fields))
            item.fields, item.is_done = fields, kind.endswith(".done")

    def _read_response(self, response: Json, announced: str | None) -> None:
        """`announced` is the final event's own status."""
        draft, self._response = self._draft, response
        usage = response.get("usage") or {}
        draft.count(usage.get("input_tokens"), usage.get("output_tokens"))
        # Where the event and the response disagree, the worse news is the true one.
        status = response.get("status") or announced if announced in (None, "completed") else announced
        if response.get("error") or status in (None, "failed"):
            # The rest of a response echoes the request, whose words must not be taken for the error's.
            described = {name: response[name] for name in ("error", "error_type") if name in response}
            failure = reported_error(described | {"status": status} if status or "output" in response else response)
            if response.get("error"):
                raise failure
            # Azure sends `response.failed` with a null error, and only then the `error` event.
            draft.failure, draft.may_have_ended = failure, True
        elif status in ("queued", "in_progress"):
            raise ProviderError(f"The response is still {status}, and this client does not poll.")
        else:
            self._stop_reason = (response.get("incomplete_details") or {}).get("reason") or status
            draft.end()

    def fill_draft(self) -> None:
        draft, items = self._draft, self._items()
        # Commentary is what the model says while it works. It is the reply's text only where there is no answer.
        has_answer = any(item.fields.get("phase") != "commentary" and _parts(item) for item in items)
        for key, item in enumerate(items):
            if item.kind == "function_call":
                self._add_call(key, item)
            elif item.kind == "message" and not (has_answer and item.fields.get("phase") == "commentary"):
                self._add_text(key, item)
            elif item.is_done:
                # OpenAI does not take back the status of a reasoning item.
                unwanted = ("status",) if item.kind == "reasoning" else ()
                draft.opaque_block(key).fields = other_fields(item.fields, *unwanted)
        reported = [*(item.fields for item in items), *(self._response.get("output") or ())]
        draft.marked_unfinished = any(fields.get("status") == "incomplete" for fields in reported)
        draft.stop_reason = self._stop_reason
        draft.stop_in_doubt = classify_stop(self._stop_reason) == "ok" and self._may_be_cut()

    def _items(self) -> list[_Item]:
        """The final event's items. Some servers leave a part or all of them out, having streamed them."""
        final = _with_content(_Item(fields, is_done=True) for fields in self._response.get("output") or ())
        streamed = _with_content(self._streamed.values())
        in_final = Counter(item.kind for item in final)
        missing = [item for item in streamed if item.kind not in in_final]
        if missing and in_final <= Counter(item.kind for item in streamed if item.is_done):
            return streamed
        return missing + final

    def _add_call(self, key: int, item: _Item) -> None:
        fields, call = item.fields, self._draft.call(key)
        arguments = fields.get("arguments") if item.is_done else None
        call.update(fields.get("call_id"), fields.get("name"), arguments or "".join(item.deltas))
        call.fields = other_fields(fields, "type", "call_id", "name", "arguments")

    def _add_text(self, key: int, item: _Item) -> None:
        for position, part in enumerate(_parts(item)):
            self._draft.text_block((key, position)).fields = {
                "item": {"role": "assistant", **other_fields(item.fields, "content")},
                "part": {"type": "output_text", **other_fields(part, "text", "refusal", "logprobs")},
            }
            for piece in item.deltas if part is _FROM_DELTAS else [part.get("text") or part["refusal"]]:
                self._draft.write(piece, (key, position))

    def _may_be_cut(self) -> bool:
        """llama.cpp, Ollama, vLLM and LiteLLM say `completed` when the budget or the window has cut the reply."""
        draft = self._draft
        looks_whole = bool(draft.calls or _SENTENCE_END.search("".join(draft.text)[-100:]))
        used = draft.usage.output_tokens
        if used > max(self._max_tokens, _SMALLEST_BUDGET):
            # The server let the reply pass its budget, as xAI does by leaving reasoning out of it.
            details = (self._response.get("usage") or {}).get("output_tokens_details") or {}
            return used - (details.get("reasoning_tokens") or 0) >= self._max_tokens and not looks_whole
        # OpenAI's own word holds, but vLLM's ids look like OpenAI's.
        return not (looks_whole and _OPENAI_ID.fullmatch(str(self._response.get("id"))))


_FROM_DELTAS: Json = {"type": "output_text", "annotations": []}


def _with_content(items: Iterable[_Item]) -> list[_Item]:
    return [item for item in items if item.kind != "message" or _parts(item)]


def _parts(item: _Item) -> list[Json]:
    """The parts of a message that hold text."""
    if item.kind != "message":
        return []
    content = item.fields.get("content") if item.is_done else None
    parts = [part for part in content or () if part.get("text") or part.get("refusal")]
    return parts or ([_FROM_DELTAS] if item.deltas else [])
