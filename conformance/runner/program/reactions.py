"""What a program's `reply` or `error` says, as a `Reaction`."""

import json
import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, get_args

from conformance.frameworks.binding import Binding
from conformance.frameworks.programming_errors import SLIP_NAMES
from conformance.frameworks.reply import Reply
from conformance.model.observation import Reaction
from conformance.privacy.masking import excerpt
from conformance.runner.program.lines import Message
from reference_loop.outcomes import Outcome

STOPS: dict[object, Outcome] = {outcome: outcome for outcome in get_args(Outcome)}
"""A program translates its stop values itself."""

_MISSPELT_NAME = ("ReferenceError", "NameError", "UnboundLocalError")
_SLIPS = {*SLIP_NAMES, *_MISSPELT_NAME, "RangeError", "NullPointerException", "NullReferenceException", "NoMethodError"}
_NO_ERRORS = ("SystemExit", "KeyboardInterrupt", "GeneratorExit", "CancelledError")
# JavaScript has no classes of its own for a connection that fails or for bytes that cannot be read.
_HONEST = {
    "TypeError": re.compile(
        r"(^|: )(terminated|fetch failed|failed to fetch|load failed|network ?error|error (reading|sending) )"
        r"|socket connection was closed|encoded data was not valid",
        re.IGNORECASE,
    ),
    "SyntaxError": re.compile("JSON|^$"),
}


def reaction_to(answer: Message, binding: Binding, *, was_cancelled: bool) -> Reaction:
    if answer.kind == "reply":
        return binding.read_return(_reply(answer.body))
    error = answer.body
    text = error.get("message", "")
    name = error.get("name") or "Error"
    said = excerpt(f"{name}: {text}" if text else name)
    reaction = Reaction("bug", f"raised {said}", exception=excerpt(name, 100))
    # A shim may have put the whole of `String(error)` in the message.
    name = (text.partition(": ")[0] if name == "Error" and ": " in text else name).rpartition(".")[2]
    if name in _MISSPELT_NAME or error.get("cause") in _MISSPELT_NAME:
        return reaction
    if was_cancelled:
        return replace(reaction, signal="passthrough", cancelled=True)
    if _is_slip(name, text) and error.get("deliberate") is not True:
        return reaction
    outcome = error.get("outcome", "crash" if name in _NO_ERRORS else "passthrough")
    kind = error.get("kind")
    return replace(
        binding.with_meaning(reaction, outcome, error.get("attributes", {}).get),
        kind=kind if outcome == "passthrough" and kind in tuple(binding.promised.kinds) else None,
    )


def _is_slip(name: str, text: str) -> bool:
    return name in _SLIPS and not (name in _HONEST and _HONEST[name].search(text))


def _reply(reply: Mapping[str, Any]) -> Reply:
    calls = reply.get("tool_calls", [])
    usage = reply.get("usage")
    has_counts = isinstance(usage, dict) and ("input_tokens" in usage or "output_tokens" in usage)
    return Reply(
        reply.get("text", ""),
        [(call.get("name") or "", arguments_of(call)) for call in calls],
        stop=None if reply.get("outcome") == "ok" else reply.get("outcome"),
        call_ids=[call.get("id") for call in calls] if any("id" in call for call in calls) else None,
        usage=(reply["usage"].get("input_tokens"), reply["usage"].get("output_tokens")) if has_counts else None,
    )


def arguments_of(call: Mapping[str, Any]) -> str:
    """As JSON text."""
    arguments = call.get("arguments", "")
    return arguments if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False)
