"""Weighs the parts of an error: the account first, then machine codes, then the wording, then a bare 413."""

from __future__ import annotations

import re
from typing import NamedTuple

from .envelope import unwrap
from .outcomes import Outcome
from .prose import own_words
from .wording import blames_only_the_window, is_about_account, read_message

# Payment, permission, model name, time and rate. Such errors often speak of tokens, yet no shorter history cures them.
_UNRELATED_STATUSES = {402, 403, 404, 408, 429}

# Codes are matched without case or separators, so that snake_case, CamelCase and a vendor's prefix all fit.
_ACCOUNT_CODE = re.compile(
    "ratelimit|throttl|quota|toomanyrequests|resourceexhausted|billing|credit|balance(?!r)|payment|usagelimit"
    "|unauthori|apikey|permission|accessdenied|overloaded"
)
_PRECISE_CODES: dict[Outcome, re.Pattern[str]] = {
    "context_overflow": re.compile(
        "context(length|window|size|limit)?(exceed|overflow|too(long|large|big))|exceeds?(ed)?(max)?context"
        "|(prompt|input)(is)?toolong|(prompt|input)(tokens?|length)(limit)?exceed|toomany(prompt|input)tokens"
    ),
    "image_count": re.compile("toomanyimages|imagecount(limit)?exceed|maximagesexceed"),
    "incomplete": re.compile(
        "content(filter|policy|blocked)|policyviolation|(cyber|bio)policy|datainspectionfailed|^refusal$"
    ),
}
# Servers also use these for too many input tokens, so the wording comes first.
_VAGUE_CODES: dict[Outcome, re.Pattern[str]] = {
    "output_limit": re.compile("^max(output)?tokens(exceeded|reached)"),
    "request_size": re.compile("(request|payload|entity|body|content)toolarge"),
}
# Without a message that names the model's window, this is OpenRouter's spending cap.
_SPENDING_CODE = "tokenlimitexceeded"
# A code that stands in the prose: `litellm.ContextWindowExceededError:`, `[prompt_too_long]`, or the whole message.
_LABEL = re.compile(r"\b[a-z]+(?:error|exception)(?=:)|(?<=\[)[a-z_]+(?=\])|^[a-z_]+(?=:|$)")

# Real errors have a handful of each. Reading no more than this bounds the work on a hostile body.
_MAX_PARTS = 32


class Diagnosis(NamedTuple):
    outcome: Outcome
    reason: str = ""
    """The provider's code or message that decided."""


def classify_error(status: int | None, body: object) -> Outcome:
    """The outcome of an error body: parsed JSON, text or bytes. Never `ok`.

    `status` is None or 200 for an error that came inside a successful reply or stream.
    """
    return examine(status, body).outcome


def examine(status: int | None, body: object) -> Diagnosis:
    parts = unwrap(body)
    statuses = {status, *parts.statuses}
    codes = _first_distinct(parts.codes)
    messages = {own_words(message): message for message in _first_distinct(parts.messages)}

    if statuses & _UNRELATED_STATUSES or any(_ACCOUNT_CODE.search(_plain(code)) for code in codes):
        return Diagnosis("passthrough")
    if 401 in statuses or any("authenticat" in _plain(code) for code in codes):
        # Kimi reports a full window as a failure to authenticate. Only the plainest wording is believed.
        return Diagnosis("context_overflow" if any(map(blames_only_the_window, messages)) else "passthrough")
    if coded := _by_code(codes, _PRECISE_CODES):
        return coded
    if any(map(is_about_account, messages)):
        return Diagnosis("passthrough")
    if _SPENDING_CODE in map(_plain, codes) and not re.search("context|model", " ".join(messages)):
        return Diagnosis("passthrough")

    # A 413 blames the request, even if the message does not say what was measured.
    blamed = next(filter(None, parts.fields), "request" if 413 in statuses else "")
    read = _by_wording(messages, own_words(blamed))
    if read and read.outcome != "passthrough":
        return read
    # A gateway's label is its own guess at the upstream's message, so it counts only if that message says nothing.
    labels = [] if read else [label for words in messages for label in _LABEL.findall(words)]
    return (
        _by_code(labels, _PRECISE_CODES)
        or _by_code(codes + labels, _VAGUE_CODES)
        or Diagnosis("request_size" if 413 in statuses else "passthrough")
    )


def _by_code(codes: list[str], table: dict[Outcome, re.Pattern[str]]) -> Diagnosis | None:
    for outcome, pattern in table.items():
        for code in codes:
            if pattern.search(_plain(code)):
                return Diagnosis(outcome, code)
    return None


def _by_wording(messages: dict[str, str], blamed_field: str) -> Diagnosis | None:
    """Innermost first: the upstream knows what went wrong, and a gateway only passes it on."""
    for words, message in reversed(messages.items()):
        if outcome := read_message(words, blamed_field):
            return Diagnosis(outcome, message)
    return None


def _plain(code: str) -> str:
    return re.sub("[^a-z]", "", code.lower())


def _first_distinct(texts: list[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, texts)))[:_MAX_PARTS]
