"""Reads what a message is about: which thing exceeded which limit."""

from __future__ import annotations

import re

from . import vocabulary as says
from .outcomes import Outcome

_SENTENCE_END = re.compile(r"[.!?]\s|\n")
# A gateway's preamble ("Provider (name: x) returned:") ends, and the upstream's own sentence starts.
_SENTENCE_START = re.compile(rf"{_SENTENCE_END.pattern}|\): |returned:|exception - ")


def is_about_account(words: str) -> bool:
    """Whether the limit is the account's (rate, quota, credit, key), whatever it is measured in."""
    if says.ACCOUNT.search(words):
        return True
    return bool(says.ACCOUNT_HOLDER.search(words) and says.TOKENS.search(words) and not says.WINDOW.search(words))


def blames_only_the_window(words: str) -> bool:
    """Whether the message says that the model's window is too small, and nothing of who asked."""
    if not says.WINDOW.search(words) or says.ACCOUNT.search(words) or says.ACCOUNT_HOLDER.search(words):
        return False
    return not says.ACCESS.search(words) and read_message(words, "") == "context_overflow"


def read_message(words: str, blamed_field: str) -> Outcome | None:
    """The outcome that a message points to, or None if it does not tell."""
    if says.NEGATIVE_BUDGET.search(words):
        return "context_overflow"
    complaint = says.ADVICE.sub("", words)
    if says.FILTERED.search(complaint):
        return "passthrough" if says.OUTAGE.search(complaint) else "incomplete"
    if says.BUDGET_SPENT.search(complaint) and not (says.WINDOW.search(complaint) or says.INPUT_SIZE.search(complaint)):
        return "output_limit"
    if outcome := _what_exceeded(f"{blamed_field}: {complaint}"):
        return outcome
    return "context_overflow" if says.SHORTEN_INPUT.search(words) else None


def _what_exceeded(complaint: str) -> Outcome | None:
    excess = says.EXCESS.search(complaint)
    if not excess and not says.UNSUPPORTED.search(complaint):
        excess = says.IMPLIED_EXCESS.search(complaint)
    if not excess:
        return None
    if says.BUDGET.search(complaint):
        return "context_overflow" if says.INPUT_SIZE.search(complaint) else "passthrough"
    before = _SENTENCE_START.split(complaint[: excess.start()])[-1]
    after = _SENTENCE_END.split(complaint[excess.start() :])[0]
    if says.OTHER_LIMIT.search(before + after):
        return "passthrough"
    if says.IMAGE_COUNT.search(before + after) and not says.BYTES.search(complaint):
        return "context_overflow" if says.TOKENS.search(before + after) else "image_count"
    if _subject_is_another_part(before, after):
        return "passthrough"
    return _by_unit(complaint, before + after)


def _subject_is_another_part(before: str, after: str) -> bool:
    """The subject is the last thing named before the comparison ("x.id is too long"), or else the first after it."""
    parts = list(says.OTHER_PART.finditer(before))
    if any(before.startswith(":", part.end()) for part in parts):  # The field that heads the complaint is blamed.
        return True
    if not parts:
        part = says.OTHER_PART.search(after)
        return bool(part and not says.WHOLE.search(before + after[: part.start()]))
    ahead, behind = before[: parts[-1].start()], before[parts[-1].end() :]
    if says.INPUT.match(behind.lstrip()):  # "Audio input" is the audio.
        return True
    # In "the input with its tools exceeds" and "the tools and messages exceed", the part is one term of a sum.
    return not (says.WHOLE.search(behind) or (says.WHOLE.search(ahead) and says.SUM.search(ahead)))


def _by_unit(complaint: str, sentence: str) -> Outcome | None:
    """Tokens are the window's measure. Bytes and characters are the transport's."""
    of_input, of_request = says.INPUT.search(complaint), says.REQUEST.search(complaint)
    if says.WINDOW.search(complaint):
        return "context_overflow"
    if says.TOKENS.search(complaint):
        return "context_overflow" if of_input or of_request or says.OF_THE_CALL.search(complaint) else None
    if says.IMAGE.search(complaint):
        # Compaction is no cure for one image that is too large.
        return "request_size" if says.IN_ALL.search(complaint) else "passthrough"
    if says.BYTES.search(complaint) or says.CHARACTERS.search(complaint):
        return "request_size" if of_input or of_request or says.IN_ALL.search(complaint) else None
    if says.SMALL_LIMIT.search(sentence):
        return None
    if says.BODY.search(complaint) and says.SIZE.search(complaint):
        return "request_size"
    if of_input and says.LENGTH.search(complaint):
        return "context_overflow"
    return "request_size" if (of_request or of_input) and says.SIZE.search(complaint) else None
