"""Reading what people have at hand: `curl -i` output, an SDK's line in a log, or a bare body."""

import re
from dataclasses import replace
from typing import NamedTuple

from conformance.model.errors import UsageError
from conformance.model.wire import Response, parse_json
from conformance.protocols.base import WireProtocol
from conformance.protocols.faults import AWS_ERROR_HEADER
from conformance.protocols.framing import SSE, body_text, encode, is_sse, read_json_values, split_aws_frames
from conformance.record.capture import decoded, decompressed
from conformance.record.cassettes import status_from
from conformance.record.logs import Logged, check_is_no_log_line, json_at_start, last_error

_CURL_START = re.compile(rb"\A(?:(?![ \t]*[{\[])[^\n]*\n){0,20}?[ \t]*HTTP/[\d.]+ \d{3}", re.IGNORECASE)
_HEAD = re.compile(
    rb"^[ \t]*HTTP/[\d.]+ (\d{3})[^\n]*(?:\n|\Z)((?:[ \t]*[\w-]+:[^\n]*(?:\n|\Z))*)(?:[ \t\r]*\n)?", re.I | re.M
)
_CURL_BROKE_OFF = re.compile(rb"curl: \((?:18|56|92)\) ")
_EVENT_LINE = re.compile(r"^(?:data:|\{).*", re.MULTILINE)
_PAGE_END = re.compile(r"(?<=</html>).+", re.IGNORECASE | re.DOTALL)
_LOG_FIELDS = {"level", "levelname", "severity", "time", "timestamp", "@timestamp", "asctime", "ts"}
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
    values = [parse_json(event.data) for event in read_json_values(text)] if text[0] in "{[" else [None]
    is_body = is_sse(text) or text.startswith("<") or all(isinstance(value, dict) for value in values)
    is_json_log = any(isinstance(value, dict) and value.keys() & _LOG_FIELDS for value in values)
    is_error = (status or 0) >= 400
    # A body may itself quote an SDK's line, as a gateway's does.
    if (is_json_log or not is_body) and (logged := last_error(text, bare_bodies=is_error and not is_body)):
        return _from_log(logged, protocol, status_from(logged.status, status))
    if not is_body and text[0] == "{":
        text = json_at_start(text)
    elif not is_body:
        if not is_error or len(text.splitlines()) > 3:
            raise UsageError(
                "it is no vcrpy cassette, `curl -i` output, JSON body or SDK error line. "
                "For a short error in plain text, give --status."
            )
        check_is_no_log_line(text)
    return Pasted(_from_body(text, status_from(None, status)))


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


def _without_surroundings(response: Response) -> Response:
    """A terminal adds its prompt after a body, and a log goes on."""
    text, length = body_text(response).strip(), response.headers.get("content-length", "")
    if b"\0" in response.body or not text:
        return response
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
