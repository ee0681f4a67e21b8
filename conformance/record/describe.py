"""A case's metadata, from a label and from what is on the wire."""

import re
from dataclasses import dataclass

from conformance.cases.kinds import kinds_of_status
from conformance.cases.model import FORMAT, Feature, Metadata, Provenance, WholeCall
from conformance.cases.prompts import shared_prompts
from conformance.model.errors import UsageError
from conformance.model.observation import ErrorKind
from conformance.model.wire import Response, parse_json
from conformance.protocols.base import WireProtocol
from conformance.protocols.framing import read_events
from conformance.protocols.json_fields import text_at
from conformance.record.capture import Capture
from conformance.record.signs import Label, recognise, stop_signs

UNNAMED_PROVIDER = "custom"

_WORDS_OF_KINDS: dict[ErrorKind, str] = {
    "auth": "api.?key|authenticat|unauthori[sz]ed|credential",
    "rate_limit": "rate.?limit|throttl|too many requests",
    "quota": "quota|credit|billing|balance",
    "timeout": "timed?.?out|deadline",
}
_SPARE_TOKENS = 317
_LARGEST_BUDGET = 8191
"""Anthropic's SDK refuses a plain request with a much larger one before it sends anything."""
_MENDS_CUT_ARGUMENTS = ("anthropic", "bedrock")


@dataclass(frozen=True)
class Origin:
    group: str
    """Its segment of the id, which keeps a user's cases apart from shipped ones."""
    provenance: Provenance
    source: str
    provider: str | None = None
    recipe: str | None = None


def slug(text: str) -> str:
    """Text as a segment of an id, and as a file name on any system."""
    return re.sub(r"[^A-Za-z0-9._+-]+", "-", text).strip("._+-")[:100]


def describe(capture: Capture, label: Label, origin: Origin) -> Metadata:
    """The id still lacks the case's name, which depends on what the folder holds."""
    protocol, answer, expected = capture.protocol, capture.answer, label.expected
    condition = {"ok": "control"}.get(expected[0], expected[0].replace("_", "-"))
    needs: tuple[Feature, ...] = ("tools",) if answer.calls else ("images",) if "image_count" in expected else ()
    text = answer.text or answer.refusal
    called = dict.fromkeys(call.name for call in answer.calls if call.name)
    return Metadata(
        format=FORMAT,
        id=f"{protocol.name}/{'transport' if label.sign == 'transport' else condition}/{origin.group}",
        protocol=protocol.name,
        provider=origin.provider or UNNAMED_PROVIDER,
        level="disputed" if len(expected) > 1 else "core" if origin.provider == protocol.owner else "dialect",
        provenance=origin.provenance,
        source=origin.source,
        why=label.why,
        expected=expected,
        kinds=_kinds(capture) if "passthrough" in expected else (),
        provider_reasons=_reasons(capture, label),
        # Clients differ on half a surrogate pair, and no file can hold one.
        text=text if text and "ok" in expected and not re.search("[\\ud800-\\udfff]", text) else None,
        tool_calls=_whole_calls(capture, finished="ok" in expected),
        universal=origin.provider is None,
        needs=needs,
        tools=tuple(name for name in called if name not in shared_prompts()["offered_tools"]),
        model=capture.query.model or model_for(protocol, capture.response),
        max_tokens=_budget(capture, used_up="output_limit" in expected),
        recipe=origin.recipe,
    )


def _kinds(capture: Capture) -> tuple[ErrorKind, ...]:
    """What the status says, and besides that what the words say. An error inside a 200 reply says too little."""
    response, fault = capture.response, capture.answer.fault
    if not (response.is_error and fault):
        return ("connection",) if response.ending == "dropped" and not (fault or capture.answer.stops) else ()
    words = f"{fault.type} {fault.code} {fault.message}"
    named = (kind for kind, pattern in _WORDS_OF_KINDS.items() if re.search(pattern, words, re.IGNORECASE))
    return tuple(dict.fromkeys((*kinds_of_status(response.status), *named)))


def _reasons(capture: Capture, label: Label) -> tuple[str, ...]:
    stops = capture.answer.stops
    if "ok" not in label.expected and stop_signs(capture) == {"finished"}:
        # The server's own word is wrong here, so a client may well give another.
        return ()
    # A Responses reply's status only says that there is a reason.
    return tuple(word for word in stops if word != "incomplete") or stops


def _whole_calls(capture: Capture, *, finished: bool) -> tuple[WholeCall, ...]:
    calls = [(call.name, parse_json(call.arguments or "{}")) for call in capture.answer.calls]
    # A cut call may arrive with no arguments, or as an object of those that were complete.
    is_mended = capture.protocol.name in _MENDS_CUT_ARGUMENTS and not capture.response.is_stream
    if calls and not finished and (is_mended or not calls[-1][1]):
        calls.pop()
    return tuple(WholeCall(name=name, arguments=value) for name, value in calls if isinstance(value, dict))


def model_for(protocol: WireProtocol, response: Response) -> str:
    """For a reply whose request is unknown: the model that it names, or else one that the protocol's clients know."""
    first = next((parse_json(event.data) for event in read_events(response)), None)
    paths = (("model",), ("modelVersion",), ("message", "model"), ("response", "model"))
    return next(filter(None, (text_at(first, *path) for path in paths)), protocol.default_model)


def _budget(capture: Capture, *, used_up: bool) -> int:
    sent, spent = max(capture.query.max_tokens or 0, 0), max(capture.answer.output_tokens or 0, 0)
    budget = sent or (spent if used_up and spent else spent + _SPARE_TOKENS)
    return _LARGEST_BUDGET if budget > _LARGEST_BUDGET > spent else budget


def check_playable(capture: Capture) -> None:
    """Raises `UsageError` if no adapter could be judged by this reply, whatever its label."""
    response = capture.response
    if not (response.status == 200 or 400 <= response.status <= 599):
        raise UsageError(f"status {response.status} is neither a model's reply nor an error.")
    if response.status == 200 and not response.is_stream and response.body.lstrip().startswith(b"["):
        raise UsageError("the reply is a JSON array, which no SDK's stream reads. For Gemini, record with alt=sse.")


def check_possible(capture: Capture, label: Label) -> None:
    """Raises `UsageError` if the exchange plainly cannot have the outcome that the user expects."""
    response, answer, seen = capture.response, capture.answer, recognise(capture)
    faults = {
        f"the reply is an error with status {response.status}": response.is_error,
        "the reply holds an error": answer.fault,
        f"the reply has no stop reason of {capture.protocol.name}; check --protocol": not answer.stops,
        f"the reply stopped with {' / '.join(answer.stops)}": stop_signs(capture) - {"finished"},
        "the reply has a tool call whose arguments are cut": capture.has_broken_call,
        "the connection dropped before the body ended": response.ending == "dropped" and not response.is_stream,
    }
    is_unfinished = "incomplete" in label.expected and any(
        (answer.text, answer.calls, answer.reasoning, answer.refusal)
    )
    if "ok" in label.expected:
        if reason := next((reason for reason, holds in faults.items() if holds), None):
            raise UsageError(f"cannot be `ok`: {reason}.")
    elif seen and seen.sign == "finished":
        raise UsageError(
            f"cannot be `{label.expected[0]}`: the reply finished normally, with {' / '.join(answer.stops)}. "
            "If you meant an earlier exchange of a cassette, give --exchange."
        )
    elif not (answer.fault or answer.stops or "passthrough" in label.expected or is_unfinished):
        raise UsageError(
            f"cannot be `{label.expected[0]}`: the reply has no error, and no stop reason of "
            f"{capture.protocol.name}. Check --protocol and --status."
        )
