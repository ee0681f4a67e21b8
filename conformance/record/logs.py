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
_STATED_STATUS = re.compile(
    r"""(?:\b(?:http[ _]?)?status(?:[ _]?code)?|\bHTTP(?:/[\d.]+)?|Error|Exception|\bcode)\\*["']?[\s:=(\[]{1,8}
        ([45]\d\d)\b
      | \b([45]\d\d)[ ]\(?(?-i:Bad|Unauthorized|Forbidden|Too|Request|Payload|Unprocessable|Internal|Service)""",
    re.IGNORECASE | re.VERBOSE,
)
_OBJECT_START = re.compile(r"""\{\s*\\*["'][\w@]""")
_BODY_FIELD = re.compile(r"(?:response|res|resp|error|err|upstream)[_.]?(?:body|data|text)?|body|data", re.IGNORECASE)
_ERROR_FIELDS = {"error", "errors", "message", "Message", "detail", "msg"}
_REQUEST_FIELDS = {"messages", "contents", "role", "input", "prompt"}
_BEFORE_REQUEST = re.compile(
    r"""(?<!many )(?<!bad )\b(?:request|req|payload|sent|sending)\w*\W{0,6}\Z""", re.IGNORECASE
)
_CLIENT_PREFIX = re.compile(r"(?:\w*(?:Error|Exception)\b|\b(?:status(?: code)?|HTTP)\W{1,3}[45]\d\d\b)[^:\n]*: +")
_WRAP = re.compile(r"(?<![ \t\r\u2502\u2503])[ \t\r\u2502\u2503]*+\n[\s\u2502\u2503]*+")
"""A line break with its indentation, and with the sides of any box that a terminal drew around the text."""
_MOST_OBJECTS = 200
LOG_LEVELS = {"level", "levelname", "severity"}
LOG_FIELDS = LOG_LEVELS | {"time", "timestamp", "@timestamp", "asctime", "ts"}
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


def last_error(log: str, quotings: int = 0) -> Logged | None:
    """The last line of an SDK that the kit knows."""
    if not (matches := [match for line in _SDK_LINES for match in line.finditer(log)]):
        return None
    # An error may quote another on its own line, so the first of the last line counts.
    start = log.rfind("\n", 0, max(match.start() for match in matches)) + 1
    match = min((match for match in matches if match.start() >= start), key=re.Match.start)
    several = any(other.start() < start for other in matches)
    fields = match.groupdict()
    # JSON logs, logfmt and `repr` put the error in quotes.
    quoted = _string_around(log[start:].partition("\n")[0], match.start("mark" if "mark" in fields else 0) - start)
    if quoted and quotings < _MOST_QUOTINGS:
        inner = last_error(quoted, quotings + 1)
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


def last_body(log: str, quotings: int = 0) -> Logged | None:
    """The last error in JSON, whichever client printed it, with the status that stands nearest to it."""
    found: list[tuple[int, int, Logged]] = []
    position = 0
    for _ in range(_MOST_OBJECTS):
        if not (match := _OBJECT_START.search(log, position)):
            break
        start = match.start()
        line_start = log.rfind("\n", 0, start) + 1
        position = match.end() if "\\" in match[0] else end_of_brackets(log, start)
        if _BEFORE_REQUEST.search(log[max(start - 30, 0) : start]):
            continue
        # In a string, the body's own quotes or its backslashes are escaped.
        quoted = _string_around(log[line_start:].partition("\n")[0], start - line_start)
        inner = last_body(quoted, quotings + 1) if quoted and quotings < _MOST_QUOTINGS else None
        if logged := inner or _body_in(_WRAP.sub(" ", log[start:position]), quotings):
            found.append((start, position, logged))
    if not found:
        return None
    start, end, logged = found[-1]
    earlier = [other for other in found if other[2].said != logged.said]
    before = stated_statuses(log[earlier[-1][1] if earlier else 0 : start])
    status = logged.status or next(iter([*reversed(before), *stated_statuses(log[end : end + 400])]), None)
    return logged._replace(status=status, is_one_of_several=bool(earlier))


def _body_in(literal: str, quotings: int) -> Logged | None:
    """An error's body, or a log's record that has one in a field."""
    value = value_of(literal)
    if not isinstance(value, dict):
        return None
    if not value.keys() & (LOG_LEVELS | {"responseBody", "response_body"}):
        if value.keys() & _ERROR_FIELDS and not value.keys() & _REQUEST_FIELDS:
            return Logged(None, json_at_start(literal), True)
        return None
    for name, member in reversed(value.items()):
        if isinstance(member, dict) and _BODY_FIELD.fullmatch(name):
            member = json.dumps({name: member} if name == "error" else member, ensure_ascii=False)
        if isinstance(member, str) and quotings < _MOST_QUOTINGS and (logged := last_body(member, quotings + 1)):
            return logged._replace(status=logged.status or next(iter(stated_statuses(literal)), None))
    return None


def stated_statuses(text: str) -> list[int]:
    return [int(match[1] or match[2]) for match in _STATED_STATUS.finditer(text)]


def without_client_prefix(line: str) -> str:
    """A client puts its exception's name and the status before the server's words."""
    prefixes = [match for match in _CLIENT_PREFIX.finditer(line[:400]) if stated_statuses(line[: match.end()])]
    return line[prefixes[0].end() :] if prefixes else line


def _anthropic_body(message: str | None, code: str | None, kind: str | None) -> str:
    if not message:
        return ""
    error = {"type": kind, "message": message.replace("\r", ""), "details": code and {"error_code": code}}
    return json.dumps({"type": "error", "error": {name: value for name, value in error.items() if value}})


def is_log_line(line: str) -> bool:
    return bool(_LOG_PREFIX.match(line))


def check_is_no_log_line(message: str) -> None:
    """The log's own words may be private, and no server sent them."""
    if is_log_line(message):
        raise UsageError("it is not clear where the server's message starts. Delete the log's own words before it.")


def json_at_start(text: str) -> str:
    """The object that the text starts with, in JSON or as Python prints it, as JSON."""
    literal = text[: end_of_brackets(text)]
    # No string of JSON holds a line break, so one there is where a terminal wrapped the line.
    for reading in (literal, _WRAP.sub(" ", literal).replace("\N{NO-BREAK SPACE}", " ")):
        if parse_json(reading) is not None:
            return reading
        if (value := value_of(reading)) is not None:
            return json.dumps(value, ensure_ascii=False)
    raise UsageError("its body is cut off, or is not valid JSON. Paste the whole of it, with straight quotes.")


def _string_around(line: str, position: int) -> str | None:
    """The value of the quoted string that holds a position, if one does."""
    quoted = next((match[0] for match in _QUOTED.finditer(line) if match.start() < position < match.end()), "")
    value = value_of(quoted)
    return value if isinstance(value, str) else None
