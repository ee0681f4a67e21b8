"""Responses: statuses, reasons for an incomplete response, and codes of a failed one."""

from collections.abc import Iterator
from dataclasses import replace

from conformance.cases.kinds import BAD_REQUEST, SERVER, TIMED_OUT, Kinds
from conformance.cases.model import OptIn
from conformance.model.conversation import Answer, Fault
from conformance.model.wire import Response
from scripts.catalogue import samples as s
from scripts.catalogue.draft import PLAIN, STOPPED, STREAM, Draft, Expected, slug
from scripts.catalogue.edits import Json, chunks, each_object, in_turn, without
from scripts.catalogue.protocols import responses_shapes

TITLE = "OpenAI Responses"
INTRO = """\
A response says how it ended in `status`. An `incomplete` one gives the cause in `incomplete_details.reason`, and a
`failed` one in `error.code`. A stream ends with `response.completed`, `response.incomplete` or `response.failed`. The
SDK returns all of these without raising. An overflow is a 400 when the call is plain, and an event after status 200
when it is streamed."""
SOURCE = "openai/types/responses/response.py"
STREAM_SOURCE = "openai/_streaming.py"
OVERFLOW = "openai-context-window"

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
_KINDS: dict[str, Kinds] = {
    "server_error": SERVER,
    "rate_limit_exceeded": ("rate_limit",),
    "vector_store_timeout": TIMED_OUT,
    "data_residency_mismatch": ("bad_request", "auth"),
}
# No error is on the wire, so a client that raises one has to choose.
_NOT_ENDED: Kinds = ("server", "timeout", "connection")
_ONLY_IF_ASKED: dict[str, OptIn] = {
    "steered": "steering",
    "cancelled": "background",
    "reasoning_deadline_exceeded": "persistent_reasoning",
    "vector_store_timeout": "server_tools",
}


def drafts() -> Iterator[Draft]:
    for word, (expected, why) in _REASONS.items():
        answer = Answer(s.CUT_TEXT, stops=(word,))
        yield Draft(slug(word), expected, why, answer, kinds=_NOT_ENDED, only_if_asked=_ONLY_IF_ASKED.get(word))
    yield Draft(
        "no-reason",
        "incomplete",
        "The reason is optional. The status alone says that the response is not finished.",
        Answer(s.CUT_TEXT, stops=("incomplete",)),
        made_up=True,
    )
    yield Draft(
        "reasoning-only",
        "output_limit",
        "Reasoning took the whole budget and nothing visible came. The usage may count none of it.",
        Answer(reasoning=s.REASONING, stops=("max_output_tokens",), input_tokens=61, output_tokens=0),
        modes=PLAIN,
        edit=responses_shapes.hide_reasoning,
    )
    yield Draft(
        "refusal",
        ("ok", "incomplete"),
        "The model declined, in a `refusal` part of a completed response. Return its words or raise; never drop them.",
        Answer(refusal=s.REFUSAL, stops=("completed",)),
        only_if_asked="schema",
    )
    yield from _still_running()
    yield from _failures()
    yield from _http_errors()
    yield from responses_shapes.drafts()


def _still_running() -> Iterator[Draft]:
    why = "The response has not ended, so it is no answer yet. Poll for it, or raise."
    queued = Draft("queued", STOPPED, why, Answer(stops=("queued",)), kinds=_NOT_ENDED, only_if_asked="background")
    yield replace(queued, name="in-progress", reply=Answer(s.CUT_TEXT, stops=("in_progress",)), modes=PLAIN)
    yield replace(queued, modes=PLAIN)
    yield replace(
        queued,
        modes=STREAM,
        edit=chunks(lambda events: tuple(event.replace(b"in_progress", b"queued") for event in events)),
    )


def _failures() -> Iterator[Draft]:
    for code, (expected, why) in _CODES.items():
        failed = Draft(
            f"failed-{slug(code)}",
            expected,
            why,
            Answer(fault=Fault(s.stand_in_message(code), code=code)),
            "openai/types/responses/response_error.py (the code; the message is a stand-in)",
            modes=STREAM,
            edit=without(b"event: error\n"),
            reasons=(code,),
            needs=("images",) if "image" in code else (),
            kinds=_KINDS.get(code, BAD_REQUEST),
            only_if_asked=_ONLY_IF_ASKED.get(code),
        )
        yield failed
        # A plain call that waits for its reply is refused with an HTTP error. A failed one is what polling finds.
        yield replace(failed, modes=PLAIN, only_if_asked="background")
    yield Draft(
        "flat-error-event",
        "passthrough",
        "An `error` event in the form that the SDK declares. The SDK yields it like any other and does not raise.",
        Answer(s.CUT_TEXT, fault=Fault(s.stand_in_message("server_error"), code="server_error")),
        "openai/types/responses/response_error_event.py (the message is a stand-in)",
        modes=STREAM,
        edit=in_turn(without(b"event: response.failed\n"), each_object(_flatten)),
        kinds=SERVER,
    )


def _http_errors() -> Iterator[Draft]:
    def error(status: int, message: str, param: str | None, code: str) -> Response:
        fields = {"message": message, "type": "invalid_request_error", "param": param, "code": code}
        return Response.of_json({"error": fields}, status)

    wrong_key = (
        "Incorrect API key provided: invalid-key. You can find your API key at "
        "https://platform.openai.com/account/api-keys."
    )
    yield Draft(
        "openai-auth",
        "passthrough",
        "The key is not accepted, though the type is that of a bad request.",
        error(401, wrong_key, None, "invalid_api_key"),
        f"{s.RUBY_LLM}/chat_error_handling_with_openai_gpt-5-nano_raises_appropriate_auth_error.yml",
        provenance="transcribed",
        universal=False,
    )
    yield Draft(
        "openai-unknown-model",
        "passthrough",
        "The model does not exist. On this protocol that is a 400, as an overflow is.",
        error(400, "The requested model 'gpt-harbour' does not exist.", "model", "model_not_found"),
        f"{s.RIG}/openai/error_envelope/nonexistent_model_error_preserves_status_and_body.yaml",
        provenance="transcribed",
        universal=False,
    )


def _flatten(event: Json) -> None:
    event.update(event.pop("error", {}), type=event["type"])
