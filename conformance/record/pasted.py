"""Reading what people have at hand: `curl -i` output, an SDK's line in a log, or a bare body."""

import re
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from conformance.model.errors import UsageError
from conformance.model.wire import Response, parse_json
from conformance.privacy.literals import end_of_brackets
from conformance.protocols.base import WireProtocol
from conformance.protocols.faults import AWS_ERROR_HEADER
from conformance.protocols.framing import SSE, body_text, encode, is_sse, read_json_values, read_sse, split_aws_frames
from conformance.record.capture import decoded, decompressed
from conformance.record.cassettes import status_from
from conformance.record.logs import (
    LOG_FIELDS,
    LOG_LEVELS,
    Logged,
    check_is_no_log_line,
    is_log_line,
    json_at_start,
    last_body,
    last_error,
    stated_statuses,
    without_client_prefix,
)

_CURL_START = re.compile(rb"\A(?:(?![ \t]*[{\[])[^\n]*\n){0,20}?[ \t]*HTTP/[\d.]+ \d{3}", re.IGNORECASE)
_HEAD = re.compile(
    rb"^[ \t]*HTTP/[\d.]+ (\d{3})[^\n]*(?:\n|\Z)((?:[ \t]*[\w-]+:[^\n]*(?:\n|\Z))*)(?:[ \t\r]*\n)?", re.I | re.M
)
_CURL_BROKE_OFF = re.compile(rb"curl: \((?:18|56|92)\) ")
_EVENT_LINE = re.compile(r"^(?:data:|\{).*", re.MULTILINE)
_PAGE_END = re.compile(r"(?<=</html>).+", re.IGNORECASE | re.DOTALL)
_NEW_LINE = re.compile(r"\s\s|[\u2502\u2503]|data:|event:")
_SSE_FIELD = re.compile(r"(?:data|event|id|retry)?:")
_MISFRAMED = re.compile(r"^[ \t]+data:|^event:.*\n\r?\n|(?:\r?\n){3}", re.MULTILINE)
_TERMINAL_WIDTHS = (80, 100, 120, 132, 160, 200)
_NARROWEST_TERMINAL = 40
_COLOURS = re.compile(rb"\x1b\[[\d;]*m")
_FENCE = re.compile(r"\A```\w*\r?\n(.*)\n```\Z", re.DOTALL)


class Pasted(NamedTuple):
    response: Response
    note: str = ""
    """What the user should know about how it was read."""


def read_pasted(data: bytes, protocol: WireProtocol, status: int | None) -> Pasted:
    if b"\0" not in data:
        data = _COLOURS.sub(b"", data if b"\n" in data else data.replace(b"\r", b"\n"))
    if _CURL_START.match(data):
        return Pasted(_from_curl(data, status))
    if b"\0" in data or data.startswith(b"\x1f\x8b"):
        if b"\0" in (body := b"".join(decompressed([data], ""))) and not any(split_aws_frames(body)):
            raise UsageError("it is binary, and neither a compressed body nor an event stream.")
        return Pasted(decoded(status_from(None, status), {}, [body]))
    text = _FENCE.sub(r"\1", data.decode().strip())
    if not text:
        raise UsageError("it is empty. For an error with no body, paste its status line, such as `HTTP/1.1 413`.")
    unwrapped = _unwrapped(text)
    pasted = _from_text(unwrapped, protocol, status)
    return pasted if unwrapped == text else pasted._replace(note=pasted.note or "lines that a terminal cut were joined")


def _from_text(text: str, protocol: WireProtocol, status: int | None) -> Pasted:
    values = [parse_json(event.data) for event in read_json_values(text)] if text[0] in "{[" else [None]
    fields = {name for value in values if isinstance(value, dict) for name in value}
    is_record = bool(fields & (LOG_LEVELS | {"responseBody", "response_body"}))
    is_body = is_sse(text) or text.startswith("<") or all(isinstance(value, dict) for value in values)
    # A body may itself quote an SDK's line, as a gateway's does.
    logged = last_error(text) if not is_body or fields & LOG_FIELDS else None
    if (is_record or not is_body) and not (logged and logged.said) and (status or 400) >= 400:
        logged = last_body(text) or logged
    if logged:
        return _from_log(logged, protocol, status_from(logged.status, status))
    if is_record:
        raise UsageError("it is a log's record with no error body in it. Paste only what the server sent.")
    if is_body:
        return Pasted(_from_body(text, status_from(None, status)))
    if text[0] == "{":
        return Pasted(_from_body(json_at_start(text), status_from(None, status)))
    return Pasted(_from_plain_text(text, status))


def _from_plain_text(text: str, status: int | None) -> Response:
    if brace := re.search(r"""\{\s*["']""", text):
        # Raises if the JSON is cut, which says more than what follows.
        json_at_start(text[brace.start() :])
    message = without_client_prefix(text)
    stated = stated_statuses(text.removesuffix(message))
    if brace or len(text.splitlines()) > 3 or not (stated or (status or 0) >= 400):
        advice = "Paste only what the server sent" + ("." if status else ", and give its status with --status.")
        raise UsageError(f"it is no vcrpy cassette, `curl -i` output, JSON body or SDK error line. {advice}")
    check_is_no_log_line(message)
    return _from_body(message, status_from(stated[-1] if stated else None, status))


def _unwrapped(text: str) -> str:
    """A terminal cuts each long line at its last column, even inside a word."""
    lines = text.replace("\r\n", "\n").split("\n")
    width = max(map(len, lines))
    cuts = {
        number
        for number, (line, following) in enumerate(pairwise(lines))
        if len(line) == width and following and not _starts_afresh(following, line)
    }
    is_cut_in_json = any(
        "{" in lines[number] and end_of_brackets(lines[number] + " ", lines[number].index("{")) > width
        for number in cuts
    )
    # One line of that length may be chance. So may a full line of text that was wrapped between words.
    is_sure = any(number + 1 in cuts for number in cuts) or (is_cut_in_json and width in _TERMINAL_WIDTHS)
    if width < _NARROWEST_TERMINAL or not is_sure:
        return text
    return "".join(line if number in cuts else f"{line}\n" for number, line in enumerate(lines)).strip()


def _starts_afresh(line: str, previous: str) -> bool:
    return bool(_NEW_LINE.match(line)) or is_log_line(line) or line[:6] == previous[:6]


def _from_curl(data: bytes, status: int | None) -> Response:
    """The last head counts. Those before it are a proxy's, a redirect, `100 Continue` or an earlier try."""
    *_, head = _HEAD.finditer(data)
    headers: dict[str, str] = {}
    for line in head[2].decode("latin-1").splitlines():
        name, _, value = (part.strip() for part in line.partition(":"))
        headers[name.lower()] = ", ".join(filter(None, (headers.get(name.lower()), value)))
    body, *complaint = _CURL_BROKE_OFF.split(data[head.end() :], maxsplit=1)
    response = decoded(status_from(int(head[1]), status), headers, [body], "dropped" if complaint else "clean")
    return response if complaint else _without_surroundings(response)


def _from_log(logged: Logged, protocol: WireProtocol, status: int) -> Pasted:
    notes = ["the last of several errors in it"] if logged.is_one_of_several else []
    if logged.is_body:
        response = _from_body(logged.said if logged.said[0] == "<" else json_at_start(logged.said), status)
    elif not logged.said:
        response = Response(status, {}, (b"",))
    elif protocol.name == "bedrock":
        kind = {AWS_ERROR_HEADER: logged.kind} if logged.kind else {}
        response = Response(status, {"content-type": "application/json"} | kind, (encode({"message": logged.said}),))
    elif protocol.name == "ollama":
        response = _from_body(encode({"error": logged.said}).decode(), status)
    else:
        response = _from_body(encode({"error": {"message": logged.said}}).decode(), status)
        notes.append("the line has only the message, so the case lacks the error's type and code")
    return Pasted(response, "; ".join(notes))


def _from_body(text: str, status: int) -> Response:
    kind = SSE if is_sse(text) else {"<": "text/html", "{": "application/json", "[": "application/json"}.get(text[0])
    return _without_surroundings(decoded(status, {"content-type": kind or "text/plain"}, [encode(text)]))


def _reframed(text: str) -> str:
    """Logs and editors drop the blank line that ends each event, add others, indent the lines and wrap them."""
    if not _MISFRAMED.search(text) and all(_is_whole(event.data) for event in read_sse(text)):
        return text
    newline = "\r\n" if "\r\n" in text else "\n"
    lines: list[str] = []
    is_open = False
    given = list(filter(None, (line.strip(" \t\r") for line in text.split("\n"))))
    for number, line in enumerate(given, 1):
        starts_event = line.startswith(("event:", "data: {", "data:{", "data: [DONE]"))
        # What follows a cut event may be the shell's prompt, which is no part of it.
        if is_open and not _SSE_FIELD.match(line) and (number < len(given) or line.endswith("}")):
            lines[-1] += f" {line}"
        else:
            # An event that is broken in itself must not take the next one with it.
            lines += ["", line] if is_open and starts_event else [line]
        is_open = lines[-1].startswith("data:") and not _is_whole(lines[-1].removeprefix("data:"))
        if lines[-1].startswith("data:") and not is_open:
            lines.append("")
    return newline.join(lines)


def _is_whole(data: str) -> bool:
    return data.strip() == "[DONE]" or (data.rstrip().endswith("}") and isinstance(parse_json(data), dict))


def _without_surroundings(response: Response) -> Response:
    """A terminal adds its prompt after a body, and a log goes on."""
    text, length = body_text(response).strip(), response.headers.get("content-length", "")
    if b"\0" in response.body or not text:
        return response
    if response.is_stream and is_sse(text):
        text = _reframed(text)
    if response.is_stream and (ends := [line.end() for line in _EVENT_LINE.finditer(text)]):
        # An event counts only once its line breaks end it, and pasting loses them.
        text = text[: ends[-1]].rstrip() + ("\n\n" if is_sse(text) else "\n")
    elif text[0] in "{[" and "json" in response.headers.get("content-type", ""):
        text = json_at_start(text)
    elif text[0] == "<":
        text = _PAGE_END.sub("", text)
    elif re.fullmatch(r"[0-9]{1,8}", length) and b"\n" not in (sent := response.body[: int(length)]).strip():
        # Only on one line does the length still hold, since line breaks change as text is saved.
        return replace(response, chunks=(sent,))
    return replace(response, chunks=(encode(text),))
