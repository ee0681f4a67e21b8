"""Takes an error body apart, whatever its envelope and however many gateways wrapped it.

Only keys that describe an error are opened. The others (`input`, `failed_generation`, `output`) echo the user or the
model, whose words must never decide an outcome.
"""

from __future__ import annotations

import json
import re
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from .prose import before_echo

_CODE_KEYS = {"code", "type", "status", "statuscode", "errorcode", "errortype", "originalstatuscode", "httpstatuscode"}
_FIELD_KEYS = {"param", "loc"}
_MESSAGE_KEYS = {
    *("error", "errors", "innererror", "message", "msg", "errormessage", "errormsg", "originalmessage", "statusmsg"),
    *("detail", "details", "title", "reason", "cause", "raw", "body"),
}
_WRAPPER_KEYS = {"metadata", "response", "choices", "data", "baseresp"}
# Groq puts this in place of the model's words when the budget ends inside a JSON reply.
_CUT_DOCUMENT = "max completion tokens reached before generating a valid document"

# Each level of quoting is scanned again, so bounding the levels keeps the time linear.
_MAX_QUOTING = 6

# A key and its value in JSON or in a Python repr. Unlike a parser, this also reads a body that was cut short.
_PAIR = re.compile(
    r"""["'](?P<key>[\w@-]{1,40})["']\s{0,9}:\s{0,9}"""
    r"""(?:"(?P<double>(?:[^"\\]+|\\.)*)"?|'(?P<single>(?:[^'\\]+|\\.)*)'?|(?P<number>\d+))""",
    re.DOTALL,
)
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.)", re.DOTALL)
_EVENT_DATA = re.compile(r"^data: ?(\{.*)", re.MULTILINE)
_STATUS = re.compile(r"[45]\d\d")
_QUOTED_STATUS = re.compile(r"\b(?:error code|status code|status|http)[:= ]{1,3}([45]\d\d)\b", re.IGNORECASE)


@dataclass
class ErrorParts:
    """What an error says, from the outermost envelope inwards."""

    statuses: list[int] = field(default_factory=list)
    codes: list[str] = field(default_factory=list)
    fields: list[str] = field(default_factory=list)
    """The request fields that the error blames."""
    messages: list[str] = field(default_factory=list)


def unwrap(body: object) -> ErrorParts:
    """Collects the parts of a body given as parsed JSON, text or bytes."""
    parts = ErrorParts()
    pending: deque[tuple[str, object, int]] = deque([("body", body, 0)])
    while pending:
        key, value, quoting = pending.popleft()
        if isinstance(value, (bytes, bytearray)):
            value = value.decode("utf-8-sig", errors="replace")
        if key in _FIELD_KEYS:
            steps = value if isinstance(value, list) else [value]
            parts.fields.append(".".join(step for step in steps if isinstance(step, str) and step != "body"))
        elif isinstance(value, (Mapping, list, tuple)):
            pending.extend((name, child, quoting) for name, child in _children(key, value))
        elif key in _CODE_KEYS:
            _add_code(parts, value)
        elif key in _MESSAGE_KEYS and isinstance(value, str) and quoting < _MAX_QUOTING:
            prose, quoted = _split_quoted(value)
            parts.messages.append(prose)
            parts.statuses.extend(map(int, _QUOTED_STATUS.findall(prose)))
            pending.append(("body", quoted, quoting + 1))
    return parts


def _children(
    key: str, value: Mapping[object, object] | list[object] | tuple[object, ...]
) -> Iterator[tuple[str, object]]:
    if not isinstance(value, Mapping):
        yield from ((key, item) for item in value)
        return
    for name, child in value.items():
        plain = str(name).lower().replace("_", "")
        if any(plain in keys for keys in (_MESSAGE_KEYS, _CODE_KEYS, _FIELD_KEYS, _WRAPPER_KEYS)):
            yield plain, child
        elif plain == "failedgeneration" and child == _CUT_DOCUMENT:
            yield "message", child


def _add_code(parts: ErrorParts, value: object) -> None:
    if isinstance(value, str) and not _STATUS.fullmatch(value):
        parts.codes.append(value)
    elif isinstance(value, str) or (isinstance(value, int) and 400 <= value < 600):
        parts.statuses.append(int(value))


def _split_quoted(text: str) -> tuple[str, object]:
    """Separates a message's own prose from the upstream error that it quotes."""
    if text.lstrip().startswith(("{", "[", '"')):
        with suppress(ValueError, RecursionError):
            return "", json.loads(text)
    if events := _EVENT_DATA.findall(text):
        return "", events
    if "b'{" in text or ('{\\"' in text and '{"' not in text):  # A repr of bytes, or JSON quoted once too often.
        text = _unescape(text)
    text = before_echo(text)
    if "{" not in text:
        return text, None
    pairs = [{pair["key"]: _unescape(pair[pair.lastgroup or 0])} for pair in _PAIR.finditer(text)]
    return _PAIR.sub(" ", text), pairs


def _unescape(text: str) -> str:
    def character(escape: re.Match[str]) -> str:
        name = escape[1]
        return chr(int(name[1:], 16)) if len(name) > 1 else {"n": "\n", "r": "\n", "t": " "}.get(name, name)

    return _ESCAPE.sub(character, text)
