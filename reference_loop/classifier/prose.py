"""Reduces a message to what the provider itself says, without markup, links or echoes of the request."""

import html
import re

# A complaint stands at the start of a message, or at the end if gateways have put theirs before it.
_END_LENGTH = 2000

# The request could not be understood. What follows is the offending text, quoted or not.
# Decoding tokens is what a model server does to answer, and no such failure.
_ECHO = re.compile(
    r"\b(?:(?:(?:failed|unable) to|could not|cannot|error) "
    r"(?:pars|decod(?!\w{1,3} (?:\w{1,12} ){0,2}(?:tokens|batch|prompt))|deserializ|unmarshal)"
    r"|(?:unknown|unrecogni[sz]ed|unexpected|unsupported|invalid|malformed) "
    r"(?:json|tool|function|role|character|key|variant|enum|schema|url|regex|grammar)\b"
    r"|(?:unknown|unrecogni[sz]ed) (?:model|field|parameter|name|request argument)|input_value="
    r"|(?:got|received|you sent|arguments|last read|offending \w{1,9}|(?:content|input|prompt|text) was): (?!\W?\d)"
    r"""|(?:input|content|args|arguments|failed_generation)["']: ?[\[{]|invalid value: ["'])"""
    # jsonschema puts the offending text first.
    r"""|^(?=["'\[{].*["'\]}] is (?:not of type|not valid under|not one of|too long - ))""",
    re.IGNORECASE | re.DOTALL,
)
_MARKUP = re.compile(r"<(style|script)\b.*?(?:</\1>|$)|</?[a-z!][^<>]{0,300}>|https?://\S+", re.DOTALL)
_STRAIGHT_QUOTES = str.maketrans("\u2018\u2019\u201c\u201d", "''\"\"")
# A quotation mark that a letter follows is an apostrophe, or opens an inner quotation.
_QUOTATION = re.compile(r"""(?<!\w)(["'`])((?:\\.|(?!\1(?!\w)).)*)\1?""", re.DOTALL)
_INTRODUCES_UPSTREAM = re.compile(r"(?:error|exception|details?|\b[45]\d\d|(?:[,({]|error) ?(?:message|body))\W{0,4}$")
_NAME = re.compile(r"[\w.$\[\]/-]*", re.ASCII)
# Stock phrases in which "input", "message" or "context" is not the thing that was measured.
_STOCK_PHRASE = re.compile(
    r"\b(?:input (?:validation|error|should|value)|(?:malformed|invalid) input(?= request|:)|error message|message[:=]"
    r"|context (?:deadline|cancell?ed)|(?:request|trace|ray)[ _]?id\b|\w*id=\S*|max retries: \d+)"
)


def before_echo(text: str) -> str:
    return _ECHO.split(text, maxsplit=1)[0]


def own_words(message: str) -> str:
    """The message in lower case, less every quotation that the user or the model may have written."""
    if len(message) > 2 * _END_LENGTH:
        message = f"{message[:_END_LENGTH]} {message[-_END_LENGTH:]}"
    text = html.unescape(_MARKUP.sub(" ", message.lower())).translate(_STRAIGHT_QUOTES)
    text = _QUOTATION.sub(_unquote, re.sub(r"[^\S\n]+", " ", text).strip())
    return _STOCK_PHRASE.sub("", text)


def _unquote(quotation: re.Match[str]) -> str:
    """Keeps a field's name, an upstream's message or a message quoted whole, and drops any other quotation."""
    text, start = quotation.string, quotation.start()
    introduced = _INTRODUCES_UPSTREAM.search(text[max(0, start - 20) : start])
    return quotation[2] if introduced or _NAME.fullmatch(quotation[2]) or quotation[0] == text else "_"
