"""Gemini: finish reasons, and reasons for blocking a prompt."""

from collections.abc import Iterator

from conformance.model.conversation import Answer
from conformance.model.wire import parse_json
from conformance.protocols.framing import sse_event
from scripts.catalogue import samples as s
from scripts.catalogue.draft import STREAM, Draft, slug
from scripts.catalogue.edits import Edit, Json, chunks, each_object

TITLE = "Gemini generateContent"
INTRO = """\
A reply says why it ended in `candidates[0].finishReason`, and a function call ends with `STOP` like any text. A blocked
prompt gets status 200, no candidates, and `promptFeedback.blockReason`. A stream has no end marker, so a missing finish
reason is the one sign that it was cut. An overflow, an oversized payload and a wrong key are all 400
`INVALID_ARGUMENT`, and the message decides."""
SOURCE = "google/genai/types.py"
STREAM_SOURCE = "google/genai/_api_client.py"
OVERFLOW = "google-no-count"
CAPTURES = {
    "incomplete/safety.plain": f"{s.PYDANTIC_AI}/test_google/test_google_model_safety_settings.yaml",
    "incomplete/prompt-model-armor.plain": (
        f"{s.PYDANTIC_AI}/test_google/test_google_model_armor_prompt_template_text_gets_blocked.yaml"
    ),
    "incomplete/prompt-prohibited-content.stream": "https://github.com/vercel/ai/issues/19758",
    "output-limit/hidden-thinking.plain": (
        f"{s.PYDANTIC_AI}/test_google/test_google_model_max_tokens_thinking_model_empty_response.yaml"
    ),
}

_MADE_IMAGE = "It is about an image that the model makes, never about the number of images in the request."
_AFTER_TEXT = {
    "PROHIBITED_CONTENT": "A filter stopped output that may be prohibited.",
    "BLOCKLIST": "The output held a term from a blocklist.",
    "SPII": "The output may hold sensitive personal data.",
    "ESCALATION": "An escalation rule filtered the request.",
    "MODEL_ARMOR": "Model Armor blocked the output.",
    "RECITATION": "The output may repeat a source word for word, so it was stopped.",
    "LANGUAGE": "The output was in a language that is not supported.",
    "OTHER": "The model was stopped, and the server does not say why.",
    "FINISH_REASON_UNSPECIFIED": "The enum's placeholder. It does not say that the model finished.",
    "IMAGE_SAFETY": f"A safety filter stopped the output. {_MADE_IMAGE}",
    "IMAGE_PROHIBITED_CONTENT": f"The output may be prohibited. {_MADE_IMAGE}",
    "IMAGE_RECITATION": f"The output may copy a source. {_MADE_IMAGE}",
    "IMAGE_OTHER": f"The output stopped for no stated reason. {_MADE_IMAGE}",
    "NO_IMAGE": f"An image was expected and none came. {_MADE_IMAGE}",
}
_WITHOUT_CONTENT = {
    "SAFETY": "A safety filter stopped the output and left the candidate's content empty.",
    "MALFORMED_FUNCTION_CALL": "The model wrote a call that the server could not parse, so no call arrives.",
    "UNEXPECTED_TOOL_CALL": "The model called a tool that it was not offered.",
    "MALFORMED_RESPONSE": "The model's output could not be used.",
    "TOO_MANY_TOOL_CALLS": "The server stopped its own tool loop before there was an answer.",
    "MISSING_THOUGHT_SIGNATURE": "The history lacks a thought signature. A bad request, but with status 200.",
    "PUP_LIMITED_DISABLED": "The account is restricted for breaking policy. It is like an auth error, with status 200.",
}
_BLOCKED = {
    "SAFETY": "by a safety filter",
    "OTHER": "for a reason that the server does not give",
    "BLOCKLIST": "for a term on a blocklist",
    "PROHIBITED_CONTENT": "for prohibited content",
    "IMAGE_SAFETY": "as unsafe for making images",
    "MODEL_ARMOR": "by Model Armor",
    "JAILBREAK": "as an attempt at a jailbreak",
    "BLOCKED_REASON_UNSPECIFIED": "with the enum's placeholder as the reason",
}


def drafts() -> Iterator[Draft]:
    for word, why in _AFTER_TEXT.items():
        yield Draft(slug(word), "incomplete", why, Answer(s.CUT_TEXT, stops=(word,)))
    for word, why in _WITHOUT_CONTENT.items():
        yield Draft(slug(word), "incomplete", why, Answer(stops=(word,)), edit=_candidate(content={}))
    for word, cause in _BLOCKED.items():
        why = f"As a `blockReason`: the prompt was blocked {cause}. There is no candidate, and no error to pass on."
        yield Draft(f"prompt-{slug(word)}", "incomplete", why, Answer(stops=(word,)), edit=each_object(_block_prompt))
    yield Draft(
        "continuation",
        ("incomplete", "ok", "output_limit"),
        "The server's own limit for one request was reached. Follow the token to the end, as the SDK does, or raise.",
        Answer(s.CUT_TEXT, stops=("CONTINUATION",)),
        edit=_candidate(continuationToken="aGFyYm91cg=="),
        resumable=True,
    )
    yield Draft(
        "hidden-thinking",
        "output_limit",
        "Thinking that is not shown took the whole budget. The content has no parts, and usage counts no output.",
        Answer(stops=("MAX_TOKENS",)),
        edit=each_object(_spend_on_thinking),
        unspent=3,
    )
    yield Draft(
        "usage-after-reason",
        "output_limit",
        "A last event holds the usage and no candidate. It must not erase the reason that came before it.",
        Answer(s.CUT_TEXT, stops=("MAX_TOKENS",)),
        STREAM_SOURCE,
        modes=STREAM,
        edit=chunks(lambda events: (*events, _usage_alone(events[-1]))),
    )


def _candidate(**fields: object) -> Edit:
    """Set fields of the candidate that has the finish reason."""

    def change(reply: Json) -> None:
        if "finishReason" in (candidate := reply["candidates"][0]):
            candidate.update(fields)

    return each_object(change)


def _block_prompt(reply: Json) -> None:
    reply["promptFeedback"] = {"blockReason": reply.pop("candidates")[0]["finishReason"]}
    reply["usageMetadata"] = dict.fromkeys(
        ("promptTokenCount", "totalTokenCount"), reply["usageMetadata"]["promptTokenCount"]
    )


def _spend_on_thinking(reply: Json) -> None:
    reply["usageMetadata"]["thoughtsTokenCount"] = reply["usageMetadata"].pop("candidatesTokenCount")


def _usage_alone(event: bytes) -> bytes:
    reply = parse_json(event.removeprefix(b"data: "))
    del reply["candidates"]
    return sse_event(reply, newline=b"\r\n")
