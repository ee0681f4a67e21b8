"""Confirmation an SDK's error in a log, and leaving the rest of the log behind."""

import json
import re
from typing import NamedTuple

from conformance.model.errors import UsageError
from conformance.model.wire import parse_json
from conformance.privacy.literals import STRING, end_of_brackets, value_of

_STATUS = r"(?P<status>[45]\d\d)"
_DETAILS = re.compile(
    r"(?:status code \(no body\)|(.{0,4000}?)) \((?:error_code: ([\w.-]+), )?(?:request_id: [\w-]+, )?path: [^\s,]+"
    r"(?:, type: (\w+))?\)",
    re.DOTALL,
)
"""A message of anthropic 2, and the code and type that follow it."""
_SDK_LINES = (
    # openai, and anthropic before version 2
    re.compile(r"Error\scode:\s+(?P<status>\d{3})\b(?:\s+[-\u2013\u2014]\s+(?P<said>))?", re.IGNORECASE),
    # google-genai
    re.compile(rf"\b{_STATUS} [A-Z][A-Za-z_ ]{{2,40}}\. (?P<said>)(?=[{{\[])"),
    # anthropic 2, with and without its class, and the JavaScript SDKs. An HTTPError has no words of the server's.
    re.compile(rf"(?<=Error: )(?<!HTTPError: ){_STATUS} (?P<said>)"),
    re.compile(rf"""(?:^|(?<=[:-] )|(?<=["'])){_STATUS} (?P<said>)(?=.{{0,2000}}?[( ]path: /)""", re.M | re.S),
    # ollama
    re.compile(r"^(?:[^\n]*?ResponseError: )?+(?P<said>)[^\n]*(?P<mark>\(status code: (?P<status>\d{3})\))", re.M),
    # botocore
    re.compile(r"An error occurred \((?P<kind>\w+)\) when calling the \w+ operation(?: \([^)\n]*\))?: (?P<said>)"),
)
_BARE_BODY = re.compile(r"""(?P<said>)\{\s*["'](?:type["']:\s*["'])?error["']""")
_LOG_PREFIX = re.compile(r"\W*(?:\d{4}[-/]\d\d[-/]\d\d|\d\d:\d\d:\d\d|(?:ERROR|WARNING|WARN|INFO|DEBUG)\b|level=)")
_MESSAGE = re.compile(r".*(?:(?:(?<=:)\n|(?<=:\r)\n|\n(?=[ \t]+(?!at |File )\S)).*)*")
"""A message goes on after a line that ends in a colon, and in indented lines other than a stack's."""
_MOST_QUOTINGS = 3
# An apostrophe inside a word starts no string.
_QUOTED = re.compile(rf"(?<!\w)(?:{STRING})")


class Logged(NamedTuple):
    status: int | None
    said: str
    """A message, or else a body with whatever follows it in the log."""
    is_body: bool
    kind: str = ""
    """The error's type, which botocore names beside the message."""
    is_one_of_several: bool = False


def last_error(log: str, *, bare_bodies: bool, quotings: int = 0) -> Logged | None:
    """With `bare_bodies`, an error's JSON counts by itself if no SDK's line is there."""
    matches = [match for line in _SDK_LINES for match in line.finditer(log)]
    if not (matches := matches or (list(_BARE_BODY.finditer(log)) if bare_bodies else [])):
        return None
    # An error may quote another on its own line, so the first of the last line counts.
    start = log.rfind("\n", 0, max(match.start() for match in matches)) + 1
    match = min((match for match in matches if match.start() >= start), key=re.Match.start)
    several = any(other.start() < start for other in matches)
    fields = match.groupdict()
    # JSON logs, logfmt and `repr` put the error in quotes.
    quoted = _string_around(log[start:].partition("\n")[0], match.start("mark" if "mark" in fields else 0) - start)
    if quoted and quotings < _MOST_QUOTINGS:
        inner = last_error(quoted, bare_bodies=bare_bodies, quotings=quotings + 1)
        return inner and inner._replace(is_one_of_several=several or inner.is_one_of_several)
    status = int(fields["status"]) if "status" in fields else None
    said = log[match.start("said") :] if fields["said"] is not None else ""
    if re.match(r"\[?\s*\{|<", said):
        return Logged(status, said, True, "", several)
    if "mark" in fields:
        check_is_no_log_line(said := log[match.start("said") : match.start("mark")])
    if match[0][:1].isdecimal() and (details := _DETAILS.match(said)):
        return Logged(status, _anthropic_body(*details.groups()), bool(details[1]), "", several)
    # Only a quoted message has a known end.
    message = said if quotings else said[: next(_MESSAGE.finditer(said)).end()]
    return Logged(status, message.replace("\r", "").strip(), False, fields.get("kind", ""), several)


def _anthropic_body(message: str | None, code: str | None, kind: str | None) -> str:
    if not message:
        return ""
    error = {"type": kind, "message": message.replace("\r", ""), "details": code and {"error_code": code}}
    return json.dumps({"type": "error", "error": {name: value for name, value in error.items() if value}})


def check_is_no_log_line(message: str) -> None:
    """The log's own words may be private, and no server sent them."""
    if _LOG_PREFIX.match(message):
        raise UsageError("it is not clear where the server's message starts. Delete the log's own words before it.")


def json_at_start(text: str) -> str:
    """The object that the text starts with, in JSON or as Python prints it, as JSON."""
    literal = text[: end_of_brackets(text)]
    if parse_json(literal) is not None:
        return literal
    if (value := value_of(literal)) is not None:
        return json.dumps(value, ensure_ascii=False)
    raise UsageError("its body is cut off, or is not valid JSON. Paste the whole of it, with straight quotes.")


def _string_around(line: str, position: int) -> str | None:
    """The value of the quoted string that holds a position, if one does."""
    quoted = next((match[0] for match in _QUOTED.finditer(line) if match.start() < position < match.end()), "")
    value = value_of(quoted)
    return value if isinstance(value, str) else None
