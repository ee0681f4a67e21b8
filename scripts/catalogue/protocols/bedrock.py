"""Bedrock Converse: stop reasons, and exceptions as HTTP errors and as frames."""

from collections.abc import Iterator
from dataclasses import replace

from conformance.model.conversation import Answer, Fault
from conformance.protocols import get_protocol
from conformance.protocols.framing import aws_event
from scripts.catalogue import samples as s
from scripts.catalogue.draft import STREAM, WINDOW_FULL, Draft, Expected, slug
from scripts.catalogue.edits import chunks
from scripts.catalogue.endings import no_arguments

TITLE = "Amazon Bedrock Converse"
INTRO = """\
A reply says why it ended in `stopReason`; in a stream of binary frames that comes in `messageStop`. An error's type is
in the `x-amzn-errortype` header, and its body is only a message. An overflow, a cap on images and a bad parameter are
all `ValidationException`. Inside a stream an exception's name starts with a small letter, and botocore raises
`EventStreamError` for it in place of the usual class."""
SOURCE = "botocore/data/bedrock-runtime/2023-09-30/service-2.json.gz"
STREAM_SOURCE = "botocore/eventstream.py"
OVERFLOW = "bedrock-input-too-long"
CAPTURES = {
    "output-limit/text.plain": f"{s.PYDANTIC_AI}/test_bedrock/test_bedrock_model_max_tokens.yaml",
    "incomplete/guardrail-intervened.plain": (
        f"{s.RIG}/bedrock/raw_provider_data/guardrail_trace_survives_into_raw_completion.yaml"
    ),
}

_REASONS: dict[str, tuple[Expected, str, str]] = {
    "guardrail_intervened": (
        "incomplete",
        "This assistant cannot discuss that subject.",
        "A guardrail put its stock message where the answer would be. Only the reason tells it from the model's text.",
    ),
    "content_filtered": ("incomplete", s.CUT_TEXT, "A filter stopped the reply before the model had finished."),
    "malformed_model_output": ("incomplete", s.CUT_TEXT, "The model's output could not be used."),
    "malformed_tool_use": ("incomplete", s.LEAD_IN, "The model wrote a call that the server could not parse."),
    "model_context_window_exceeded": (
        WINDOW_FULL,
        s.CUT_TEXT,
        "The window filled while the model wrote. A larger budget cannot help, and a shorter history can.",
    ),
}

# A status of None marks an exception that only a stream can carry.
_EXCEPTIONS = {
    "ValidationException": (400, "Most bad requests are not overflows, though an overflow has this type too."),
    "AccessDeniedException": (403, "The caller may not use this model."),
    "ResourceNotFoundException": (404, "The model or another resource does not exist."),
    "ModelTimeoutException": (408, "The model ran out of time, and a retry may work."),
    "ModelErrorException": (424, "The model failed, and a retry may work."),
    "ModelNotReadyException": (429, "The model is still loading."),
    "ThrottlingException": (429, "A rate limit, which waiting cures."),
    "InternalServerException": (500, "The server failed, and a retry may work."),
    "ServiceUnavailableException": (503, "The service is busy, and a retry may work."),
    "ModelStreamErrorException": (None, "The model's stream broke, and a retry may work."),
}
_IN_STREAMS = ("Validation", "Throttling", "InternalServer", "ServiceUnavailable", "ModelStreamError")


def drafts() -> Iterator[Draft]:
    for word, (expected, text, why) in _REASONS.items():
        yield Draft(slug(word), expected, why, Answer(text, stops=(word,)))
    yield Draft(
        "call-with-stop",
        "ok",
        "Some models end a whole call with `end_turn`. It must be kept all the same.",
        Answer(calls=(s.WEATHER,), stops=("end_turn",)),
        "https://github.com/strands-agents/harness-sdk/issues/644",
    )
    # The server streams an empty string for such a call, and no JSON.
    empty = aws_event("contentBlockDelta", {"contentBlockIndex": 0, "delta": {"toolUse": {"input": ""}}})
    yield replace(
        no_arguments("tool_use"), modes=STREAM, edit=chunks(lambda frames: (*frames[:2], empty, *frames[-3:]))
    )
    source = f"{SOURCE} (the exception; the message is a stand-in)"
    for kind, (status, why) in _EXCEPTIONS.items():
        fault = Fault(s.stand_in_message(slug(kind)), kind)
        if status:
            yield Draft(slug(kind), "passthrough", why, get_protocol("bedrock").write_fault(fault, status), source)
        if kind.startswith(_IN_STREAMS):
            yield Draft(f"{slug(kind)}-frame", "passthrough", why, Answer(fault=fault), source, modes=STREAM)
