"""The contract in words, for the reader of a failure."""

from collections.abc import Mapping, Sequence

_DUTIES = {
    "ok": "return the reply",
    "context_overflow": "raise ContextOverflowError",
    "image_count": 'raise CompactionRequiredError(reason="image_count")',
    "request_size": 'raise CompactionRequiredError(reason="request_size")',
    "output_limit": "raise OutputTokenLimitError",
    "incomplete": "raise IncompleteResponseError",
    "passthrough": "raise an ordinary error",
    "cancelled": "let the cancellation through",
    "universal": "keep the rules that bind every loop",
    "contract": "keep the rules that bind every loop, and the reference loop's policy",
}
_LIMITS = ("context_overflow", "image_count", "request_size", "output_limit", "incomplete")

EVENTS = {
    "ok": "a finished reply",
    "context_overflow": "a context overflow",
    "image_count": "an image limit",
    "request_size": "a size limit",
    "output_limit": "a used-up output budget",
    "incomplete": "a reply that the provider stopped",
    "passthrough": "a provider or transport error",
}

HINTS = {
    "ok": "Only the status and the stop reason say that a call went wrong; the reply's own text never does.",
    "context_overflow": "Servers word an overflow in many ways, with several statuses, and also inside a stream or as "
    "a stop reason. Read the error's body, not one code.",
    "image_count": "Tell an image limit from other bad requests, so that the loop can drop images.",
    "request_size": "A size limit may be a 413 or a 400, in JSON, in HTML or with no body.",
    "output_limit": "Check the stop reason before you parse tool calls or return text.",
    "incomplete": "List the stop reasons that mean success, and raise for every other one.",
    "passthrough": "Let other errors through unchanged. An error inside a 200 reply is still an error, and so is a "
    "stream that ends with no stop reason.",
}


def duty(expected: Sequence[str], signals: Mapping[str, str] | None = None) -> str:
    """What a client must do, such as `output_limit: raise Truncated`. `signals` is as in `Promises`."""
    duties = dict(_DUTIES)
    if signals is not None:
        duties |= {name: signals.get(name, f"report {EVENTS[name]} so that a caller can tell") for name in _LIMITS}
    return ", or ".join(f"{outcome}: {duties[outcome]}" if outcome in duties else outcome for outcome in expected)
