"""Bedrock Converse: stop reasons, and exceptions as HTTP errors and as frames."""

from collections.abc import Iterator
from dataclasses import replace

from conformance.cases.kinds import BUSY, SERVER, kinds_of_status
from conformance.model.conversation import Answer, Fault
from conformance.protocols import get_protocol
from conformance.protocols.framing import aws_event
from scripts.catalogue import samples as s
from scripts.catalogue.draft import PLAIN, STREAM, WINDOW_FULL, Draft, Expected, slug
from scripts.catalogue.edits import Json, chunks, each_object
from scripts.catalogue.endings import announced_call_missing, no_arguments

TITLE = "Amazon Bedrock Converse"
INTRO = """\
A reply says why it ended in `stopReason`; in a stream of binary frames that comes in `messageStop`. An error's type is
in the `x-amzn-errortype` header, and its body is only a message. An overflow, a cap on images and a bad parameter are
all `ValidationException`. Inside a stream an exception's name starts with a small letter, and botocore raises
`EventStreamError` for it in place of the usual class."""
SOURCE = "botocore/data/bedrock-runtime/2023-09-30/service-2.json.gz"
STREAM_SOURCE = "botocore/eventstream.py"
OVERFLOW = "bedrock-input-too-long"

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
        yield (draft := Draft(slug(word), expected, why, Answer(text, stops=(word,))))
        if word == "guardrail_intervened":
            blocked = Answer(text, stops=(word,), input_tokens=0, output_tokens=0)
            deviation = "The service leaves out an empty list that its model requires."
            yield replace(draft, reply=blocked, modes=PLAIN, edit=each_object(_trace_guardrail), deviation=deviation)
    yield announced_call_missing("tool_use")
    yield Draft(
        "server-tool-then-call",
        "ok",
        "The first `toolUse` is the server's own, and its result follows. Only the second is for the client to run.",
        Answer(calls=(s.WEATHER,), stops=("tool_use",)),
        modes=PLAIN,
        edit=each_object(_run_code_first),
        only_if_asked="server_tools",
    )
    yield Draft(
        "cited-text",
        "ok",
        "Text that cites a document is inside a `citationsContent` block, and the reply has no other text.",
        Answer(s.TEXT, stops=("end_turn",)),
        modes=PLAIN,
        edit=each_object(_cite),
        only_if_asked="citations",
    )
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
        kinds = kinds_of_status(status) if status else SERVER
        if kind == "ModelNotReadyException":
            kinds = BUSY
        if status:
            error = get_protocol("bedrock").write_fault(fault, status)
            yield Draft(slug(kind), "passthrough", why, error, source, kinds=kinds)
        if kind.startswith(_IN_STREAMS):
            yield Draft(
                f"{slug(kind)}-frame", "passthrough", why, Answer(fault=fault), source, modes=STREAM, kinds=kinds
            )


def _cite(reply: Json) -> None:
    message = reply["output"]["message"]
    place = {"documentChar": {"documentIndex": 0, "start": 0, "end": 11}}
    citation = {"title": "log", "sourceContent": [{"text": "Calm water."}], "location": place}
    message["content"] = [{"citationsContent": {"content": message["content"], "citations": [citation]}}]


def _run_code_first(reply: Json) -> None:
    (call,) = content = reply["output"]["message"]["content"]
    call["toolUse"]["type"] = "tool_use"
    use = {"toolUseId": f"{call['toolUse']['toolUseId']}0"}
    output = {"json": {"stdOut": "12", "stdErr": "", "exitCode": 0, "isError": False}}
    content[:0] = [
        {"toolUse": use | {"name": "nova_code_interpreter", "input": {"snippet": "6 + 6"}, "type": "server_tool_use"}},
        {"toolResult": use | {"content": [output], "status": "success", "type": "nova_code_interpreter_result"}},
    ]


def _trace_guardrail(reply: Json) -> None:
    words = {"customWords": [{"match": "harbour", "action": "BLOCKED", "detected": True}]}
    assessment = {"harbourrules": {"wordPolicy": words}}
    reply["trace"] = {"guardrail": {"actionReason": "Guardrail blocked.", "inputAssessment": assessment}}
