"""Weighs the parts of an error: the account first, then machine codes, then the wording, then a bare 413."""

import re
from typing import NamedTuple

from reference_loop.classify.envelope import unwrap
from reference_loop.classify.prose import own_words
from reference_loop.classify.wording import is_about_account, read_message
from reference_loop.outcomes import Outcome

# Key, payment, permission and rate. Such errors often speak of tokens, yet no change to the history cures them.
_ACCOUNT_STATUSES = {401, 402, 403, 429}

# Codes are matched without case or separators, so that snake_case, CamelCase and a vendor's prefix all fit.
_ACCOUNT_CODE = re.compile(
    "ratelimit|throttl|quota|toomanyrequests|resourceexhausted|billing|credit|balance|payment|budgetexceeded"
    "|authenticat|unauthori|apikey|permission|accessdenied|overloaded|usagelimit"
)
_CODES: dict[Outcome, re.Pattern[str]] = {
    "context_overflow": re.compile(
        "context(length|window|size|limit)?(exceed|overflow|toolong)|exceeds?(ed)?(max)?context"
        "|(prompt|input)(is)?toolong|(prompt|input)(tokens?|length)(limit)?exceed|toomany(prompt|input)tokens"
    ),
    "image_count": re.compile("toomanyimages|imagecount(limit)?exceed|maximagesexceed"),
    "output_limit": re.compile("^max(output)?tokens(exceeded|reached)"),
    "incomplete": re.compile("content(filter|policy)|policyviolation|(cyber|bio)policy|datainspectionfailed|^refusal$"),
}
# These only restate status 413, which servers also send for too many tokens, so the wording comes first.
_SIZE_CODE = re.compile("(request|payload|entity|body|content)toolarge")
# Without a message that names the model's window, this is OpenRouter's spending cap.
_SPENDING_CODE = "tokenlimitexceeded"

# Real errors have a handful of each. Reading no more than this bounds the work on a hostile body.
_MAX_PARTS = 32


class Finding(NamedTuple):
    outcome: Outcome
    reason: str = ""
    """The provider's code or message that decided."""


def classify_error(status: int | None, body: object) -> Outcome:
    """The outcome of an error body: parsed JSON, text or bytes. Never `ok`.

    `status` is None or 200 for an error that came inside a successful reply or stream.
    """
    return examine(status, body).outcome


def examine(status: int | None, body: object) -> Finding:
    parts = unwrap(body)
    statuses = {status, *parts.statuses}
    codes = {re.sub("[^a-z]", "", code.lower()): code for code in _first_distinct(parts.codes)}
    messages = {own_words(message): message for message in _first_distinct(parts.messages)}

    if statuses & _ACCOUNT_STATUSES or any(map(_ACCOUNT_CODE.search, codes)):
        return Finding("passthrough")
    for outcome, pattern in _CODES.items():
        for code in filter(pattern.search, codes):
            return Finding(outcome, codes[code])
    if any(map(is_about_account, messages)):
        return Finding("passthrough")
    blamed = " ".join(_first_distinct(parts.fields)).lower()
    for words, message in messages.items():
        if _SPENDING_CODE in codes and not re.search("context|model", words):
            return Finding("passthrough")
        if read := read_message(words, blamed):
            return Finding(read, message)
    return Finding("request_size" if 413 in statuses or any(map(_SIZE_CODE.search, codes)) else "passthrough")


def _first_distinct(texts: list[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, texts)))[:_MAX_PARTS]
