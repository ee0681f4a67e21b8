"""Stop reasons. The protocols and their dialects do not contradict each other, so one table serves them all."""

from __future__ import annotations

from enum import Enum

from .outcomes import Outcome

_WORDS: dict[Outcome, str] = {
    "ok": "stop stop_sequence end_turn eos eos_token complete completed tool_call tool_calls tool_use function_call",
    "output_limit": "length max_tokens max_output_tokens max_completion_tokens",
    # The window filled while the model wrote: compaction helps, and a larger budget does not.
    "context_overflow": "model_context_window_exceeded model_length context_length_exceeded",
    # The server failed, or the reply has not ended. Unlike with an incomplete reply, asking again may help.
    "passthrough": "error network_error server_error failed queued in_progress",
}
_OUTCOMES = {word: outcome for outcome, words in _WORDS.items() for word in words.split()}


def stop_word(reason: str | None) -> str:
    # google-genai hands out string enums, whose str() is "FinishReason.STOP".
    return str(reason.value if isinstance(reason, Enum) else reason or "")


def classify_stop(reason: str | None) -> Outcome:
    """The outcome of a raw stop reason. An unknown one is `incomplete`; none at all is a cut stream, `passthrough`."""
    word = stop_word(reason).strip().lower()
    return _OUTCOMES.get(word, "incomplete") if word else "passthrough"
