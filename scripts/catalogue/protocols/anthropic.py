"""Anthropic Messages: stop reasons, the beta ones included, and types of error."""

import json
from collections.abc import Iterator
from dataclasses import replace

from conformance.cases.kinds import BROKE_OFF, kinds_of_status
from conformance.model.conversation import Answer, Fault
from conformance.model.wire import Response
from conformance.protocols import get_protocol
from conformance.protocols.framing import typed_sse
from conformance.protocols.writing import SIGNATURE
from scripts.catalogue import samples as s
from scripts.catalogue.draft import STREAM, UNFINISHED, WINDOW_FULL, Draft, slug
from scripts.catalogue.edits import Edit, Json, each_object, objects, without
from scripts.catalogue.endings import announced_call_missing, no_arguments

TITLE = "Anthropic Messages"
INTRO = """\
A message says why it ended in `stop_reason`; in a stream that comes in `message_delta`. The SDK raises nothing for any
stop reason, and it repairs the JSON of a cut tool call, so only the reason shows the cut. Errors have a type and no
code: an overflow, a cap on images and an empty account are all `invalid_request_error`, and the message decides."""
SOURCE = "anthropic/types/stop_reason.py"
STREAM_SOURCE = "anthropic/_streaming.py"
OVERFLOW = "anthropic-prompt-too-long"

_BETA = "anthropic/types/beta/beta_stop_reason.py"
_SEARCH: Json = {"type": "server_tool_use", "id": "srvtoolu_01", "name": "web_search", "input": {"query": "harbour"}}
_ERROR_TYPES = {
    "invalid_request_error": (400, "Most bad requests are not overflows, though an overflow has this type too."),
    "authentication_error": (401, "The key is not accepted."),
    "billing_error": (402, "The account cannot be charged."),
    "permission_error": (403, "The key may not use this resource."),
    "not_found_error": (404, "The model or another resource does not exist."),
    "conflict_error": (409, "The request clashes with the state of a resource."),
    "memory_path_conflict_error": (409, "A path in a hosted memory store is taken. That memory is not the window."),
    "memory_precondition_failed_error": (409, "A hosted memory store has changed. That memory is not the window."),
    "rate_limit_error": (429, "A rate limit, which waiting cures."),
    "api_error": (500, "The server failed, and a retry may work."),
    "timeout_error": (504, "The server ran out of time, and a retry may work."),
    "overloaded_error": (529, "The service is busy, and a retry may work."),
}
# Other endpoints send these, such as those of a memory store.
_NOT_FROM_MESSAGES = ("conflict_error", "memory_path_conflict_error", "memory_precondition_failed_error")
# These are decided before a stream starts.
_NEVER_EVENTS = ("authentication_error", "billing_error", "permission_error", "not_found_error", *_NOT_FROM_MESSAGES)
_CAPTURED = {
    "authentication_error": ("API key is invalid.", "error_identity_edge/auth_rejection_carries_identity"),
    "not_found_error": (
        "model: claude-harbour",
        "error_envelope/nonexistent_model_streaming_error_preserves_status_and_body",
    ),
}


def drafts() -> Iterator[Draft]:
    yield from _stops()
    yield from _pauses()
    yield from _last_events()
    # The server streams no JSON at all for such a call.
    yield replace(no_arguments("tool_use"), modes=STREAM, edit=without(b'"partial_json":"{"', b'"partial_json":"}"'))
    yield announced_call_missing("tool_use")
    yield from _blocks()
    yield from _errors()


def _errors() -> Iterator[Draft]:
    source = "anthropic/types/shared/error_type.py (the type; the message and the status are stand-ins)"
    for kind, (status, why) in _ERROR_TYPES.items():
        fault = Fault(s.stand_in_message(kind), kind)
        deviation = (
            "The SDK lists this type, but leaves it out of its union of error bodies." if status == 409 else None
        )
        write_fault = get_protocol("anthropic").write_fault
        draft = Draft(
            slug(kind),
            "passthrough",
            why,
            write_fault(fault, status),
            source,
            kinds=kinds_of_status(status),
            made_up=kind in _NOT_FROM_MESSAGES,
            deviation=deviation,
        )
        event = Answer(fault=fault)
        yield replace(draft, name=f"{draft.name}-event", reply=event, modes=STREAM, made_up=kind in _NEVER_EVENTS)
        if kind in _CAPTURED:
            message, path = _CAPTURED[kind]
            error = write_fault(Fault(message, kind), status)
            draft = replace(draft, reply=error, source=f"{s.RIG}/anthropic/{path}.yaml", provenance="transcribed")
        yield draft


def _blocks() -> Iterator[Draft]:
    yield Draft(
        "interleaved-thinking",
        "ok",
        "Thinking comes before each of two calls. Both calls are kept, and none of the thinking is text.",
        Answer(calls=(s.NOTE, s.WEATHER), reasoning=s.WHOLE_REASONING, stops=("tool_use",)),
        "https://github.com/UKGovernmentBEIS/inspect_ai/issues/4922",
        edit=objects(_think_again),
    )
    yield Draft(
        "server-tool-then-text",
        "ok",
        "The server ran a search itself and then answered. Its call is not one for the client to run.",
        Answer(s.TEXT, stops=("end_turn",)),
        f"{s.RUBY_LLM}/chat_web_search_with_anthropic_claude-haiku-4-5_streams_search_turns_and_reconstructs_them.yml "
        "(the blocks)",
        edit=objects(_search_first),
        needs=("tools",),
        only_if_asked="server_tools",
    )
    yield Draft(
        "proxy-spliced-messages",
        (*UNFINISHED, "ok"),
        "A second message starts inside the first, as when a relay retries. Raise, or return the second alone.",
        Answer(s.TEXT, stops=("end_turn",)),
        "https://github.com/vercel/ai/issues/18331",
        "proxy",
        modes=STREAM,
        edit=objects(_after_false_start),
        kinds=BROKE_OFF,
    )


def _think_again(events: list[Json]) -> list[Json]:
    """Put a second block of thinking before the last call."""
    thought, signature = "The note is saved, so the weather comes next.", f"b25l{SIGNATURE}"
    if "content" in events[0]:
        events[0]["content"].insert(2, {"type": "thinking", "thinking": thought, "signature": signature})
        return events
    block: list[Json] = [
        {"type": "content_block_start", "content_block": {"type": "thinking", "thinking": "", "signature": ""}},
        {"type": "content_block_delta", "delta": {"type": "thinking_delta", "thinking": thought}},
        {"type": "content_block_delta", "delta": {"type": "signature_delta", "signature": signature}},
        {"type": "content_block_stop"},
    ]
    start = next(place for place, event in enumerate(events) if event.get("index") == 2)
    later = (event | {"index": 3} if "index" in event else event for event in events[start:])
    return [*events[:start], *(event | {"index": 2} for event in block), *later]


def _search_first(events: list[Json]) -> list[Json]:
    page = {"type": "web_search_result", "title": "Tides", "url": "https://harbour.example/tides", "page_age": None}
    found = [page | {"encrypted_content": SIGNATURE}]
    result = {"type": "web_search_tool_result", "tool_use_id": _SEARCH["id"], "content": found}
    if "content" in events[0]:
        events[0]["content"][:0] = [_SEARCH, result]
        return events
    query = {"type": "input_json_delta", "partial_json": json.dumps(_SEARCH["input"])}
    return [
        events[0],
        {"type": "content_block_start", "index": 0, "content_block": _SEARCH | {"input": {}}},
        {"type": "content_block_delta", "index": 0, "delta": query},
        {"type": "content_block_stop", "index": 0},
        {"type": "content_block_start", "index": 1, "content_block": result},
        {"type": "content_block_stop", "index": 1},
        *(event | {"index": 2} if "index" in event else event for event in events[1:]),
    ]


def _after_false_start(events: list[Json]) -> list[Json]:
    start, block_start = events[:2]
    abandoned = start | {"message": start["message"] | {"id": f"{start['message']['id']}0"}}
    delta = {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": s.CUT_TEXT}}
    return [abandoned, block_start, delta, *events]


def _stops() -> Iterator[Draft]:
    yield Draft(
        "refusal",
        "incomplete",
        "A safety classifier stopped the reply. The text before it is not the whole answer.",
        Answer(s.CUT_TEXT, stops=("refusal",)),
    )
    yield Draft(
        "refusal-without-content",
        "incomplete",
        "A refusal may hold no content block at all. It is not an empty turn to ask again about.",
        Answer(stops=("refusal",)),
        "https://github.com/vercel/ai/blob/ed857f50f112e23930b0c2dd8d532cc8bebbc911/packages/anthropic/src/"
        "__fixtures__/anthropic-refusal.chunks.txt (secondhand: a client's test data)",
    )
    yield Draft(
        "schema-enforcement-failed",
        "incomplete",
        "The output missed its schema. The reply is to be discarded, and its calls must not run.",
        Answer(calls=(s.NOTE,), stops=("schema_enforcement_failed",)),
        only_if_asked="schema",
    )
    yield Draft(
        "window-full",
        WINDOW_FULL,
        "The window filled while the model wrote. A larger budget cannot help, and a shorter history can.",
        Answer(s.CUT_TEXT, stops=("model_context_window_exceeded",)),
    )
    yield Draft(
        "empty-turn",
        ("ok", "incomplete"),
        "The model ended its turn with nothing to say, as it may after a tool result. No limit was reached.",
        Answer(stops=("end_turn",)),
        "https://platform.claude.com/docs/en/build-with-claude/handling-stop-reasons",
    )


def _pauses() -> Iterator[Draft]:
    summary = {"type": "compaction", "content": "The user asked about a harbour."}
    yield Draft(
        "pause-turn",
        ("incomplete", "ok"),
        "The server paused its own tool loop. Send the turn back to go on, or raise.",
        Answer(stops=("pause_turn",)),
        edit=_only(_SEARCH),
        resumable=True,
        only_if_asked="server_tools",
    )
    yield Draft(
        "compaction",
        ("incomplete", "ok"),
        "The server has summarised the history and paused. Go on, or raise; no further compaction is needed.",
        Answer(stops=("compaction",)),
        _BETA,
        edit=_only(summary),
        resumable=True,
        only_if_asked="compaction",
    )
    yield Draft(
        "server-timeout",
        ("incomplete", "ok"),
        "The server reached its time limit and kept the work so far. Resume it, or raise.",
        Answer(s.CUT_TEXT, stops=("server_timeout",)),
        _BETA,
        resumable=True,
        only_if_asked="resumption",
    )


def _only(block: Json) -> Edit:
    """Put one block into a message that has none."""

    def edit(response: Response) -> Response:
        if not response.is_stream:
            return each_object(lambda message: message.update(content=[block]))(response)
        events = typed_sse(
            [
                {"type": "content_block_start", "index": 0, "content_block": block},
                {"type": "content_block_stop", "index": 0},
            ]
        )
        *opening, reason, stop = response.chunks
        return replace(response, chunks=(*opening, *events.chunks, reason, stop))

    return edit


def _last_events() -> Iterator[Draft]:
    yield Draft(
        "proxy-stop-without-reason",
        UNFINISHED,
        "`message_stop` follows half a sentence and no stop reason. A gateway can add that event to a broken stream.",
        Answer(s.CUT_TEXT),
        STREAM_SOURCE,
        "proxy",
        condition="transport",
        modes=STREAM,
        edit=objects(lambda events: [*events, {"type": "message_stop"}]),
        made_up=True,
    )
    yield Draft(
        "usage-after-reason",
        "output_limit",
        "A later `message_delta` has only the counts. Its null must not overwrite the `max_tokens` before it.",
        Answer(s.CUT_TEXT, stops=("max_tokens",)),
        "anthropic/types/raw_message_delta_event.py",
        modes=STREAM,
        edit=objects(_with_a_late_delta),
        made_up=True,
    )
    yield Draft(
        "running-usage",
        "ok",
        "There may be several `message_delta` events. Their counts are cumulative, so the last ones are the reply's.",
        Answer(s.TEXT, stops=("end_turn",)),
        "anthropic/types/message_delta_usage.py",
        modes=STREAM,
        edit=objects(_with_an_early_delta),
        made_up=True,
    )


def _with_a_late_delta(events: list[Json]) -> list[Json]:
    *content, last, stop = events
    return [*content, last, last | {"delta": last["delta"] | {"stop_reason": None}}, stop]


def _with_an_early_delta(events: list[Json]) -> list[Json]:
    *content, last, stop = events
    early = last | {"delta": last["delta"] | {"stop_reason": None}, "usage": last["usage"] | {"output_tokens": 5}}
    return [*content, early, last, stop]
