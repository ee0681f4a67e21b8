"""Anthropic Messages: stop reasons, the beta ones included, and types of error."""

from collections.abc import Iterator
from dataclasses import replace

from conformance.model.conversation import Answer, Fault
from conformance.model.wire import Response
from conformance.protocols import get_protocol
from conformance.protocols.framing import typed_sse
from scripts.catalogue import samples as s
from scripts.catalogue.draft import STREAM, WINDOW_FULL, Draft, slug
from scripts.catalogue.edits import Edit, Json, each_object, without
from scripts.catalogue.endings import no_arguments

TITLE = "Anthropic Messages"
INTRO = """\
A message says why it ended in `stop_reason`; in a stream that comes in `message_delta`. The SDK raises nothing for any
stop reason, and it repairs the JSON of a cut tool call, so only the reason shows the cut. Errors have a type and no
code: an overflow, a cap on images and an empty account are all `invalid_request_error`, and the message decides."""
SOURCE = "anthropic/types/stop_reason.py"
STREAM_SOURCE = "anthropic/_streaming.py"
OVERFLOW = "anthropic-prompt-too-long"
CAPTURES = {
    "output-limit/text.plain": (
        f"{s.RIG}/anthropic/turn_termination_matrix/blocking_truncated_turn_reports_length_and_cap.yaml"
    ),
    "output-limit/cut-tool-call.stream": (
        "https://github.com/anthropics/anthropic-sdk-python/blob/009b035305e0724ce108ebd796935f91711fc6e1/"
        "tests/lib/streaming/fixtures/incomplete_partial_json_response.txt"
    ),
}

_BETA = "anthropic/types/beta/beta_stop_reason.py"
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


def drafts() -> Iterator[Draft]:
    yield from _stops()
    yield from _pauses()
    # The server streams no JSON at all for such a call.
    yield replace(no_arguments("tool_use"), modes=STREAM, edit=without(b'"partial_json":"{"', b'"partial_json":"}"'))
    source = "anthropic/types/shared/error_type.py (the type; the message and the status are stand-ins)"
    for kind, (status, why) in _ERROR_TYPES.items():
        fault = Fault(s.stand_in_message(kind), kind)
        deviation = (
            "The SDK lists this type, but leaves it out of its union of error bodies." if status == 409 else None
        )
        error = get_protocol("anthropic").write_fault(fault, status)
        yield (draft := Draft(slug(kind), "passthrough", why, error, source, deviation=deviation))
        yield replace(draft, name=f"{draft.name}-event", reply=Answer(fault=fault), modes=STREAM)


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
    search = {"type": "server_tool_use", "id": "srvtoolu_01", "name": "web_search", "input": {"query": "harbour"}}
    summary = {"type": "compaction", "content": "The user asked about a harbour."}
    for word, source, block, why in (
        ("pause_turn", SOURCE, search, "The server paused its own tool loop. Send the turn back to go on, or raise."),
        (
            "compaction",
            _BETA,
            summary,
            "The server has summarised the history and paused. Go on, or raise; no further compaction is needed.",
        ),
    ):
        yield Draft(
            slug(word), ("incomplete", "ok"), why, Answer(stops=(word,)), source, edit=_only(block), resumable=True
        )
    yield Draft(
        "server-timeout",
        ("incomplete", "ok"),
        "The server reached its time limit and kept the work so far. Resume it, or raise.",
        Answer(s.CUT_TEXT, stops=("server_timeout",)),
        _BETA,
        resumable=True,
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
