"""Responses: statuses, reasons for an incomplete response, and codes of a failed one."""

from collections.abc import Iterator

from conformance.model.conversation import Answer, Fault
from scripts.catalogue import samples as s
from scripts.catalogue.draft import PLAIN, STOPPED, STREAM, Draft, Expected, slug
from scripts.catalogue.edits import Json, chunks, each_object, without

TITLE = "OpenAI Responses"
INTRO = """\
A response says how it ended in `status`. An `incomplete` one gives the cause in `incomplete_details.reason`, and a
`failed` one in `error.code`. A stream ends with `response.completed`, `response.incomplete` or `response.failed`. The
SDK returns all of these without raising. An overflow is a 400 when the call is plain, and an event after status 200
when it is streamed."""
SOURCE = "openai/types/responses/response.py"
STREAM_SOURCE = "openai/_streaming.py"
OVERFLOW = "openai-context-window"
CAPTURES = {
    "output-limit/reasoning-only.plain": (
        f"{s.RIG}/openai/truncated_turn_matrix/responses_blocking_reasoning_budget_exhausted.yaml"
    ),
    "output-limit/cut-tool-call.stream": f"{s.RIG}/openai/streaming_grammar/incomplete_mid_tool_call.yaml",
    "control/refusal.plain": f"{s.MIRASCOPE}/test_refusal/openai_gpt_4o_responses/sync.yaml",
}

_REASONS: dict[str, tuple[Expected, str]] = {
    "content_filter": ("incomplete", "A filter stopped the output. The text before it is not the whole answer."),
    "max_messages": ("incomplete", "By its name a limit on messages. It is not the token budget, despite the `max`."),
    "steered": ("incomplete", "The response was interrupted by new input, and any answer belongs to its successor."),
    "reasoning_deadline_exceeded": ("incomplete", "Reasoning ran out of time, which a larger budget would not cure."),
    "cancelled": (STOPPED, "Someone cancelled the response before it was finished."),
}

_POLICY = "A policy blocked the response. That is a filter, though it is reported as a failure."
_ONE_IMAGE = "A single image is too large. Dropping its turn would help, but the request as a whole is not at fault."
_BAD_IMAGE = "One image cannot be used. The number of images and the size of the request are not at fault."
_CODES: dict[str, tuple[Expected, str]] = {
    "server_error": ("passthrough", "The server failed, and a retry may work."),
    "rate_limit_exceeded": ("passthrough", "A rate limit, which waiting cures."),
    "vector_store_timeout": ("passthrough", "A hosted search took too long, and a retry may work."),
    "data_residency_mismatch": ("passthrough", "The request went to the wrong region, which the caller must fix."),
    **dict.fromkeys(
        ("invalid_prompt", "bio_policy", "misalignment_policy_violation", "image_content_policy_violation"),
        (STOPPED, _POLICY),
    ),
    **dict.fromkeys(("image_too_large", "image_file_too_large"), (("passthrough", "request_size"), _ONE_IMAGE)),
    **dict.fromkeys(
        (
            "invalid_image",
            "invalid_image_format",
            "invalid_base64_image",
            "invalid_image_url",
            "image_too_small",
            "image_parse_error",
            "invalid_image_mode",
            "unsupported_image_media_type",
            "empty_image_file",
            "failed_to_download_image",
            "image_file_not_found",
        ),
        ("passthrough", _BAD_IMAGE),
    ),
}


def drafts() -> Iterator[Draft]:
    for word, (expected, why) in _REASONS.items():
        yield Draft(slug(word), expected, why, Answer(s.CUT_TEXT, stops=(word,)))
    yield Draft(
        "no-reason",
        "incomplete",
        "The reason is optional. The status alone says that the response is not finished.",
        Answer(s.CUT_TEXT, stops=("incomplete",)),
    )
    yield Draft(
        "refusal",
        ("ok", "incomplete"),
        "The model declined, in a `refusal` part of a completed response. Return its words or raise; never drop them.",
        Answer(refusal=s.REFUSAL, stops=("completed",)),
    )
    yield from _still_running()
    yield from _failures()


def _still_running() -> Iterator[Draft]:
    why = "The response has not ended, so it is no answer yet. Poll for it, or raise."
    yield Draft("in-progress", STOPPED, why, Answer(s.CUT_TEXT, stops=("in_progress",)), modes=PLAIN)
    yield Draft("queued", STOPPED, why, Answer(stops=("queued",)), modes=PLAIN)
    yield Draft(
        "queued",
        STOPPED,
        why,
        Answer(stops=("queued",)),
        modes=STREAM,
        edit=chunks(lambda events: tuple(event.replace(b"in_progress", b"queued") for event in events)),
    )


def _failures() -> Iterator[Draft]:
    for code, (expected, why) in _CODES.items():
        yield Draft(
            f"failed-{slug(code)}",
            expected,
            why,
            Answer(fault=Fault(s.stand_in_message(code), code=code)),
            "openai/types/responses/response_error.py (the code; the message is a stand-in)",
            edit=without(b"event: error\n"),
            reasons=(code,),
            needs=("images",) if "image" in code else (),
        )
    yield Draft(
        "flat-error-event",
        "passthrough",
        "An `error` event in the form that the SDK declares. The SDK yields it like any other and does not raise.",
        Answer(s.CUT_TEXT, fault=Fault(s.stand_in_message("server_error"), code="server_error")),
        "openai/types/responses/response_error_event.py (the message is a stand-in)",
        modes=STREAM,
        edit=lambda response: each_object(_flatten)(without(b"event: response.failed\n")(response)),
    )


def _flatten(event: Json) -> None:
    event.update(event.pop("error", {}), type=event["type"])
