"""Taking the user's words out of a server's error, with no request to compare it with.

What an error puts in quotes or brackets counts as the user's, unless it is plainly a name or another server's error.
"""

import json
import re
from typing import Any

from conformance.model.wire import parse_json
from conformance.privacy.literals import end_of_brackets, value_of
from conformance.privacy.patterns import MASK

_INPUT = (
    r"(?:inputs?|contents?|prompts?|texts?|query|arguments|args|instructions|system|completion|generation|output"
    r"|snippet|match|received|got|provided|given|actual|value)"
)
_ECHOED_FIELD = re.compile(rf"(?:\w+_)?{_INPUT}|(?:input|prompt)_(?:value|string)|tool_calls|parts", re.IGNORECASE)
_REQUEST_FIELD = re.compile(r"(?:\w+_)?(?:messages|body|request|payload|data|kwargs|params|history)", re.IGNORECASE)
_ERROR_FIELDS = {"error", "errors", "message", "Message", "msg", "detail", "__type"}

_BEFORE_INPUT = re.compile(
    rf"""(?:\b(?:\w+_)?{_INPUT}|\braw|\bmessages)(?:\[\d+\])?\\*['"`]?(?:[ ](?:was|is))?\s*[:=]?\s*b?\Z""", re.I
)
_BEFORE_ERROR = re.compile(
    r"""(?:error|exception|message|msg|details?|reason|cause|said|says|returned|response|body|status|failed|\b[45]\d\d)
        \\*['"]?\s*[-:=(]?\s*b?\Z|\A\s*b?\Z""",
    re.IGNORECASE | re.VERBOSE,
)
_LOOK_BACK = 40
_API_WORD = re.compile(
    r"system|developer|user|assistant|model|tool|function|text|image|string|object|array|null|none|auto|low|medium|high"
    r"|(?:messages|input|contents|tools)\[\d+\][\w.\[\]]*"
)
_NAME = re.compile(r"(?!.*\d{9})(?:[a-z_$/<-][\w.:/\[\]<>*$-]*|[A-Z_\d]+_[A-Z_\d]+|(?:[A-Z][a-z]+){2,}|\W{0,3})", re.A)
"""A field, a model, a path, a constant or a class. A person's name or a number is none of them."""
_LONGEST_NAME = 100
_CLOSERS = {"'": "'", '"': '"', "`": "`", "\u201c": "\u201d", "\u2018": "\u2019", "«": "»", "「": "」", "『": "』"}
_OPENING = re.compile(
    rf"""
      (?P<brackets>[{{\[](?=[\s{{\[]{{0,40}}+(?:\\*+['"]|\w++[(=]|\w++:[ ]['"]))|(?<=[=:][ ])\{{|(?<==)[{{\[])
    | (?:(?<![A-Za-z0-9])|(?<=\bb))(?P<quote>[{"".join(_CLOSERS)}])
    | (?i:(?:\b(?:received|offending|flagged|rejected|original|full|raw)[ ]{_INPUT}|\b{_INPUT}[ ]was):[ ]*+
         |^[ \t]*(?:prompt|input|user|received):[ ]*+|\b(?:prompt|content|text)=
      )(?P<bare>[^\s'"`{{\[][^\n]*)
    """,
    re.VERBOSE | re.MULTILINE,
)
_PERSONAL = re.compile(
    r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){0,5}\.[A-Za-z]{2,24}\b"
    r"|(?<![\w.-])(?:[2-6]\d{14,15}|\d{4}(?:[ -]\d{4}){3}|\d{3}-\d\d-\d{4})(?![\w-])"
)
"""Addresses, and the numbers of cards and of social security."""
_DEEPEST = 30


def without_quotations(value: Any, depth: int = 0) -> Any:
    """An error's JSON value or its text, with what it repeats of the request masked."""
    if depth > _DEEPEST:
        return MASK
    if isinstance(value, dict):
        return {
            name: MASK if _is_echo(name, member) else without_quotations(member, depth + 1)
            for name, member in value.items()
        }
    if isinstance(value, list):
        return [without_quotations(item, depth + 1) for item in value]
    return _PERSONAL.sub(MASK, _in_text(value, depth + 1)) if isinstance(value, str) else value


def _is_echo(name: str, value: Any) -> bool:
    """Validation errors attach the input that they reject. Some of the same names may hold the error's own words."""
    if _REQUEST_FIELD.fullmatch(name) and isinstance(value, dict | list):
        return bool(value) and not _is_error(value) and not _holds_no_text(value)
    return bool(_ECHOED_FIELD.fullmatch(name)) and not _holds_no_text(value)


def _holds_no_text(value: Any) -> bool:
    if isinstance(value, dict | list):
        return not value
    return not value or (isinstance(value, int | float) and abs(value) < 10**8)


def _is_error(value: Any) -> bool:
    """A list is one if it has an error's objects, or only sentences."""
    if isinstance(value, list):
        return all(isinstance(item, str) or (isinstance(item, dict) and _is_error(item)) for item in value)
    return isinstance(value, dict) and "role" not in value and bool(value.keys() & _ERROR_FIELDS)


def _in_text(text: str, depth: int) -> str:
    kept, position = [], 0
    while opening := _OPENING.search(text, position):
        start = opening.start(opening.lastgroup or 0)
        before = text[max(start - _LOOK_BACK, 0) : start]
        if opening["bare"]:
            end, shown = opening.end(), MASK
        elif opening["brackets"]:
            end = end_of_brackets(text, start)
            shown = _bracketed(text[start:end], before, depth)
        elif text.startswith(('{"', "{'"), start + 1) and not _BEFORE_INPUT.search(before):
            # A gateway puts a body in quotes without escaping the quotes inside it.
            end = end_of_brackets(text, start + 1)
            shown = text[start] + _bracketed(text[start + 1 : end], before, depth)
            if text.startswith(text[start], end):
                end, shown = end + 1, shown + text[start]
        else:
            close = _closing_quote(text, start)
            inner = _quoted(text[start + 1 : close], before, text[close + 1 : close + 2], depth)
            end, shown = close + 1, text[start] + inner + text[close : close + 1]
        kept += [text[position:start], shown]
        position = end
    return "".join(kept) + text[position:]


def _bracketed(literal: str, before: str, depth: int) -> str:
    value = value_of(literal)
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        if all(_is_public(item, before) for item in value):
            return literal
    elif _BEFORE_INPUT.search(before):
        pass
    elif _is_error(value):
        if (clean := without_quotations(value, depth)) == value:
            return literal
        return repr(clean) if parse_json(literal) is None else json.dumps(clean, ensure_ascii=False)
    elif value is None and depth < _DEEPEST:
        # It is cut, escaped or in another language's notation, so only the quotes in it can be judged.
        return literal[0] + _in_text(literal[1:], depth + 1)
    return MASK


def _quoted(inner: str, before: str, after: str, depth: int) -> str:
    is_key = after == ":" and before.rstrip("\\ \n").endswith(("{", ","))
    if _is_public(inner.rstrip("\\"), "" if is_key else before):
        return inner
    if _BEFORE_ERROR.search(before) and not _BEFORE_INPUT.search(before):
        return str(without_quotations(inner, depth))
    return MASK


def _is_public(word: str, before: str) -> bool:
    if _BEFORE_INPUT.search(before):
        return word in ("", MASK) or bool(_API_WORD.fullmatch(word))
    return len(word) <= _LONGEST_NAME and bool(_NAME.fullmatch(word))


def _closing_quote(text: str, start: int) -> int:
    """Servers seldom escape the quotes in a prompt. So a quotation lasts until the next one starts outside it."""
    opener, closer = text[start], _CLOSERS[text[start]]
    depth, close = 1, len(text)
    for mark in re.compile(f"[{opener}{closer}]").finditer(text, start + 1):
        left, right = text[mark.start() - 1], text[mark.end() : mark.end() + 1]
        if left.isalnum() and right.isalnum() and (left + right).isascii():
            continue
        follows_gap = mark.start() > start + 1 and (left.isspace() or left in "([{=:,\\")
        if opener != closer:
            opens = mark[0] == opener
        else:
            opens = follows_gap and bool(right.strip()) and right not in ",.:;)]}"
        if opens and depth <= 0:
            break
        depth += 1 if opens else -1
        if not opens:
            close = mark.start()
    return close if depth <= 0 or close == len(text) else _last_of(closer, text, close)


def _last_of(closer: str, text: str, close: int) -> int:
    """The quotes do not pair up, so the quotation was cut unless the text ends with one."""
    return close if len(text) - close <= 2 and text[close] == closer else len(text)
