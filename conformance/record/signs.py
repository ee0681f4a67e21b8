"""Reading a condition off a reply, by the statuses and words in the recipes' data. It never guesses."""

import re
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from pydantic import BaseModel

from conformance.cases.prompts import fixture
from conformance.cases.safe_yaml import load_yaml
from conformance.record.capture import Capture
from reference_loop.outcomes import Outcome

_LONGEST_MESSAGE = 8192
_ANNOUNCES_CALL = {"tool_calls", "tool_use"}
_WINDOW = re.compile(r"context (?:length|window|limit|size)\D{0,12}(\d{1,9})")
_VARYING = re.compile(
    r"""
      \b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b
    | \b(?:req|resp|msg|chatcmpl)[-_](?=[a-z]{0,64}[A-Z0-9])[A-Za-z0-9]{8,}
    | \b(?=[A-Za-z]{0,64}\d)[A-Za-z0-9]{12,}\b
    | \d+(?:[.,]\d+)*
    """,
    re.VERBOSE,
)


@dataclass(frozen=True)
class Label:
    expected: tuple[Outcome, ...]
    why: str
    sign: str = ""
    """The sign's name, where one confirmed the label."""


DROPPED = Label(("passthrough",), "The connection breaks in the middle of the reply. A retry may work.", "transport")
NO_FINAL_EVENT = Label(
    ("passthrough", "incomplete"),
    "The stream closes cleanly with no stop reason and no error. The SDK raises nothing, so the adapter must.",
    "transport",
)
MASKED_CUT = Label(
    ("output_limit", "incomplete"),
    "The reply claims to be finished, but the budget is used up and a call's arguments are cut. It must never run.",
    "masked-cut",
)


class Sign(BaseModel, extra="forbid"):
    expected: tuple[Outcome, ...]
    why: str
    stops: frozenset[str] = frozenset()
    statuses: frozenset[int] = frozenset()
    alone: frozenset[int] = frozenset()
    phrases: tuple[str, ...] = ()
    doubts: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()

    def fits_error(self, status: int, words: str) -> bool:
        def says(patterns: tuple[str, ...]) -> bool:
            return any(re.search(pattern, words, re.IGNORECASE) for pattern in patterns)

        is_shown = says(self.phrases) or (status in self.alone and not says(self.doubts))
        return status in self.statuses and is_shown and not says(self.unless)


@cache
def signs() -> dict[str, Sign]:
    return {name: Sign(**sign) for name, sign in load_yaml(fixture("recipes/signs.yaml"), "signs.yaml").items()}


def recognise(capture: Capture) -> Label | None:
    """The one condition that the reply confirms."""
    response, answer = capture.response, capture.answer
    if answer.fault:
        return _of_error(capture)
    if response.status != 200:
        return None
    if response.ending == "dropped":
        return None if capture.is_stopped_stream else DROPPED
    if not answer.stops:
        return NO_FINAL_EVENT if response.is_stream and (answer.text or answer.calls or answer.reasoning) else None
    return _of_stops(capture)


def stop_signs(capture: Capture) -> set[str]:
    """The signs that the reply's stop words belong to."""
    words = {word.lower() for word in capture.answer.stops}
    return {name for name, sign in signs().items() if sign.stops & words}


def _label(name: str) -> Label:
    return Label(signs()[name].expected, signs()[name].why, name)


def _of_error(capture: Capture) -> Label | None:
    fault, response = capture.answer.fault, capture.response
    if fault is None or stop_signs(capture) or (response.is_error and response.ending == "dropped"):
        return None
    words = f"{fault.type} {fault.code} {fault.message[:_LONGEST_MESSAGE]}"
    names = [name for name, sign in signs().items() if sign.fits_error(response.status, words)]
    window = _WINDOW.search(words)
    # No shorter input helps where the budget alone fills the window.
    budget_at_fault = window and (capture.query.max_tokens or 0) >= int(window[1]) > 0
    return _label(names[0]) if len({signs()[name].expected for name in names}) == 1 and not budget_at_fault else None


def _stopped_short(capture: Capture) -> bool:
    """Then the window may have filled. Gemini leaves its thinking out of the count."""
    spent, budget = capture.answer.output_tokens or 0, capture.query.max_tokens or 0
    return 0 < 2 * spent < budget and capture.protocol.name != "gemini"


def _of_stops(capture: Capture) -> Label | None:
    answer, named = capture.answer, stop_signs(capture)
    if len(bad := named - {"finished"}) == 1:
        return None if bad == {"output-limit"} and _stopped_short(capture) else _label(bad.pop())
    if not answer.calls and _ANNOUNCES_CALL.intersection(word.lower() for word in answer.stops):
        return None
    if bad or answer.refusal or not all(word.lower() in signs()["finished"].stops for word in answer.stops):
        return None
    if capture.used_up_budget:
        return MASKED_CUT if capture.has_broken_call else None
    return _label("finished") if (answer.text.strip() or answer.calls) and not capture.has_broken_call else None


class Signature(NamedTuple):
    """What decides a reply's outcome, and nothing that changes from one call to the next."""

    status: str
    error_type: str
    error_code: str
    wording: str
    stop_reason: str
    ending: str

    def changes_since(self, earlier: "Signature") -> list[str]:
        pairs = zip(self._fields, earlier, self, strict=True)
        return [f"{name.replace('_', ' ')}: {old!r} -> {new!r}" for name, old, new in pairs if old != new]


def signature_of(capture: Capture) -> Signature:
    response, fault = capture.response, capture.answer.fault
    return Signature(
        status=str(response.status),
        error_type=fault.type if fault else "",
        error_code=fault.code if fault else "",
        wording=" ".join(_VARYING.sub("#", fault.message).split()) if fault else "",
        stop_reason=" / ".join(capture.answer.stops),
        ending=response.ending,
    )
