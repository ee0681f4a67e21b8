"""Reduces a message to what the provider itself says, without markup, links or echoes of the request."""

import html
import re

# A complaint stands at the start of a message, or at the end if gateways have put theirs before it.
_END_LENGTH = 4000

_MARKUP = re.compile(r"<(style|script)\b.*?(?:</\1>|$)|</?[a-z!][^<>]{0,300}>|https?://\S+", re.DOTALL | re.IGNORECASE)
_QUOTATION = re.compile(r"""(?<!\w)(["'`])((?:(?!\1).|(?<=\w)'(?=\w))*+)\1""", re.DOTALL)
_INTRODUCES_UPSTREAM = re.compile(r"(error|exception|message|details?|reason|body|\b[45]\d\d)\W{0,4}$|^\W*$", re.I)
_NAME = re.compile(r"[\w.\[\]/-]*")
_CLASS_NAME = re.compile(r"\b(?:[A-Z][a-z]+){2,}(?:Error|Exception)\b|\[[a-z_]+\]")

# The request could not be understood. What follows is the offending text, quoted or not.
_ECHO = re.compile(
    r"(?:(?:failed|unable) to|could not|cannot|error) (?:pars|decod|deserializ|unmarshal)"
    r"|(?:unknown|unrecogni[sz]ed|unexpected|unsupported|invalid|malformed) "
    r"(?:json|tool|function|role|character|key|variant|enum|schema|url|regex|grammar)\b"
    r"|(?:unknown|unrecogni[sz]ed) (?:model|field|parameter|name|request argument)"
    r"|\binput_value=|\b(?:got|received|you sent|arguments|last read|offending \w+|user (?:said|text)): (?!\W?\d)"
)


def own_words(message: str) -> str:
    """The message in lower case, less everything that the user or the model may have written."""
    if len(message) > 2 * _END_LENGTH:
        message = f"{message[:_END_LENGTH]} {message[-_END_LENGTH:]}"
    text = html.unescape(_MARKUP.sub(" ", message))
    text = _CLASS_NAME.sub(_spell_out, _QUOTATION.sub(_unquote, text))
    return _ECHO.split(re.sub(r"[^\S\n]+", " ", text.lower()), maxsplit=1)[0]


def _unquote(quotation: re.Match[str]) -> str:
    """Keeps a field's name or an upstream's message, and drops any other quotation."""
    before = quotation.string[max(0, quotation.start() - 20) : quotation.start()]
    return quotation[2] if _NAME.fullmatch(quotation[2]) or _INTRODUCES_UPSTREAM.search(before) else "_"


def _spell_out(name: re.Match[str]) -> str:
    """Gateways name the upstream's code in their prose: `ContextWindowExceededError`, `[input_too_large]`."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", name[0])
