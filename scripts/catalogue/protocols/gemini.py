"""Gemini: finish reasons, and reasons for blocking a prompt."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace
from functools import partial

from conformance.model.conversation import Answer
from conformance.model.wire import Response, parse_json
from conformance.protocols.framing import sse_event
from conformance.protocols.writing import SIGNATURE
from scripts.catalogue import samples as s
from scripts.catalogue.draft import STOPPED, STREAM, UNFINISHED, Draft, slug
from scripts.catalogue.edits import Edit, Json, chunks, each_object, objects
from scripts.catalogue.envelopes.gemini import CALLED, dress_as, dress_as_vertex, parts_of

TITLE = "Gemini generateContent"
INTRO = """\
A reply says why it ended in `candidates[0].finishReason`, and a function call ends with `STOP` like any text. A blocked
prompt gets status 200, no candidates, and `promptFeedback.blockReason`. A stream has no end marker, so a missing finish
reason is the one sign that it was cut. An overflow, an oversized payload and a wrong key are all 400
`INVALID_ARGUMENT`, and the message decides."""
SOURCE = "google/genai/types.py"
STREAM_SOURCE = "google/genai/_api_client.py"
OVERFLOW = "google-no-count"

_NO_MODEL = (
    "models/gemini-harbour is not found for API version v1beta, or is not supported for generateContent. "
    "Call ModelService.ListModels to see the list of available models and their supported methods."
)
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
    "MALFORMED_RESPONSE": "The model's output could not be used.",
    "TOO_MANY_TOOL_CALLS": "The server stopped its own tool loop before there was an answer.",
    "MISSING_THOUGHT_SIGNATURE": "The history lacks a thought signature. It is a bad request, with status 200.",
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
# What sets a word apart from an ordinary reason that the Gemini API gives to any request.
_VERTEX: Json = {"provider": "vertex", "dress": dress_as_vertex}
_LABELS: dict[str, Json] = {
    "MODEL_ARMOR": _VERTEX,
    "JAILBREAK": _VERTEX,
    "FINISH_REASON_UNSPECIFIED": {"made_up": True},
    "BLOCKED_REASON_UNSPECIFIED": {"made_up": True},
    "TOO_MANY_TOOL_CALLS": {"only_if_asked": "server_tools"},
    # A request of one turn has no signature to lack, and the known answer to one that lacks it is a 400.
    "MISSING_THOUGHT_SIGNATURE": {"expected": STOPPED, "kinds": ("bad_request",), "made_up": True},
    "PUP_LIMITED_DISABLED": {"expected": STOPPED, "kinds": ("auth", "quota")},
    **{word: {"only_if_asked": "image_output"} for word in _AFTER_TEXT if "IMAGE" in word},
}


def drafts() -> Iterator[Draft]:
    yield from _reasons()
    yield from _signatures()
    yield from _early_stops()
    yield Draft(
        "google-unknown-model",
        "passthrough",
        "The model does not exist.",
        Response.of_json({"error": {"code": 404, "message": _NO_MODEL, "status": "NOT_FOUND"}}, 404),
        f"{s.RIG}/gemini/response_identity/provider_error_keeps_transport_shape_and_none_id.yaml",
        provenance="transcribed",
        universal=False,
    )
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
        made_up=True,
    )


def _reasons() -> Iterator[Draft]:
    def stopped(name: str, word: str, why: str, text: str = "", edit: Edit | None = None) -> Draft:
        draft = Draft(name, "incomplete", why, Answer(text, stops=(word,)), edit=edit)
        return replace(draft, **_LABELS.get(word, {}))

    for word, why in _AFTER_TEXT.items():
        yield stopped(slug(word), word, why, s.CUT_TEXT)
    for word, why in _WITHOUT_CONTENT.items():
        yield stopped(slug(word), word, why, edit=each_object(_empty_candidate))
    for word, cause in _BLOCKED.items():
        why = f"As a `blockReason`: the prompt was blocked {cause}. There is no candidate, and no error to pass on."
        yield stopped(f"prompt-{slug(word)}", word, why, edit=each_object(_block_prompt))
    yield Draft(
        "unexpected-tool-call",
        "incomplete",
        "The server found the model's call invalid, and sends it all the same. It must not run.",
        Answer(calls=(s.WEATHER,), stops=("UNEXPECTED_TOOL_CALL",)),
        f"{s.PYDANTIC_AI}/test_multimodal_tool_returns/"
        "test_multimodal_tool_return_matrix%5Bdirect-uploaded_file-video-google_vertex%5D.yaml (on Vertex)",
        edit=each_object(lambda reply: _without_id(reply, "Unexpected tool call")),
    )


def _signatures() -> Iterator[Draft]:
    call = Draft(
        "call-without-id",
        "ok",
        "Models before Gemini 3 give a call no id, and send it in one event with the finish reason.",
        Answer(calls=(s.WEATHER,), stops=("STOP",)),
        dress=partial(dress_as, end_apart=False),
        edit=each_object(lambda reply: _without_id(reply, CALLED)),
    )
    yield call
    yield replace(
        call,
        name="parallel-calls-without-ids",
        why="Two calls to one tool have no ids. They are still two calls.",
        reply=Answer(calls=(s.WEATHER, s.OTHER_WEATHER), stops=("STOP",)),
    )
    yield Draft(
        "signed-text",
        "ok",
        "The last piece of the answer carries a `thoughtSignature`. Only `thought` marks a part as reasoning.",
        Answer(s.TEXT, stops=("STOP",)),
        "https://github.com/aaif-goose/goose/issues/7204",
        edit=objects(_sign_last_part),
    )
    yield Draft(
        "signed-empty-part",
        "ok",
        "The last event has the reason and a part that is only a signature. The text came before it.",
        Answer(s.TEXT, stops=("STOP",)),
        modes=STREAM,
        edit=objects(_end_with_signature),
    )


def _early_stops() -> Iterator[Draft]:
    finished = Draft(
        "early-stop",
        "ok",
        "`STOP` follows code that the server is about to run. The answer comes after it, with a second `STOP`.",
        Answer(s.TEXT, stops=("STOP",)),
        f"{s.RIG}/gemini/stream_terminal_matrix/two_terminal_stream_through_raw_stream.yaml (the first `STOP`)",
        modes=STREAM,
        edit=objects(_run_code_first),
        only_if_asked="server_tools",
    )
    yield finished
    why = (
        "`STOP` follows code that the server runs, and the budget then runs out in the answer. The last reason counts."
    )
    yield replace(finished, expected="output_limit", why=why, reply=Answer(s.CUT_TEXT, stops=("MAX_TOKENS",)))
    why = "`STOP` follows code that the server runs, and the stream then closes in mid-answer. It was not the end."
    yield replace(finished, expected=UNFINISHED, condition="transport", why=why, reply=Answer(s.CUT_TEXT))


def _run_code_first(replies: list[Json]) -> list[Json]:
    code = _with_part(replies[0], {"executableCode": {"language": "PYTHON", "code": "print(6 + 6)"}})
    code["candidates"][0]["finishReason"] = "STOP"
    result = _with_part(replies[0], {"codeExecutionResult": {"outcome": "OUTCOME_OK", "output": "12\n"}})
    return [code, result, *replies]


def _end_with_signature(replies: list[Json]) -> list[Json]:
    end = _with_part(replies[-1], {"text": "", "thoughtSignature": SIGNATURE})
    del replies[-1]["candidates"][0]["finishReason"]
    return [*replies, end]


def _with_part(reply: Json, part: Json) -> Json:
    other = deepcopy(reply)
    parts_of(other)[:] = [part]
    return other


def _sign_last_part(replies: list[Json]) -> list[Json]:
    parts_of(replies[-1])[-1]["thoughtSignature"] = SIGNATURE
    return replies


def _without_id(reply: Json, finish_message: str) -> None:
    reply["candidates"][0]["finishMessage"] = finish_message
    for part in parts_of(reply):
        del part["functionCall"]["id"]


def _empty_candidate(reply: Json) -> None:
    candidate = reply["candidates"][0]
    candidate["content"] = {}
    if candidate["finishReason"] == "SAFETY":
        candidate["safetyRatings"] = [{"category": "HARM_CATEGORY_HATE_SPEECH", "probability": "LOW", "blocked": True}]
    usage = reply["usageMetadata"]
    usage["totalTokenCount"] -= usage.pop("candidatesTokenCount")


def _candidate(**fields: object) -> Edit:
    """Set fields of the candidate that has the finish reason."""

    def change(reply: Json) -> None:
        if "finishReason" in (candidate := reply["candidates"][0]):
            candidate.update(fields)

    return each_object(change)


def _block_prompt(reply: Json) -> None:
    reply["promptFeedback"] = {"blockReason": reply.pop("candidates")[0]["finishReason"]}
    usage = reply["usageMetadata"]
    if "trafficType" in usage:
        reply["usageMetadata"] = {"trafficType": usage["trafficType"]}
        reply["promptFeedback"]["blockReasonMessage"] = "The prompt violated a filter."
    else:
        usage["totalTokenCount"] -= usage.pop("candidatesTokenCount")


def _spend_on_thinking(reply: Json) -> None:
    reply["usageMetadata"]["thoughtsTokenCount"] = reply["usageMetadata"].pop("candidatesTokenCount")


def _usage_alone(event: bytes) -> bytes:
    reply = parse_json(event.removeprefix(b"data: "))
    del reply["candidates"]
    return sse_event(reply, newline=b"\r\n")
