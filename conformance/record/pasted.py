"""Reading what people have at hand: `curl -i` output, an SDK's line in a log, or a bare body."""

import ast
import json
import re
from dataclasses import replace
from typing import Any, NamedTuple

from conformance.errors import UsageError
from conformance.protocols.base import WireProtocol
from conformance.protocols.conversation import Fault
from conformance.protocols.faults import AWS_ERROR_HEADER
from conformance.protocols.framing import is_sse, read_json_values, split_aws_frames
from conformance.record.cassettes import status_from
from conformance.record.exchange import decoded, decompressed
from conformance.wire import Response, parse_json

_CURL_START = re.compile(rb"\A(?:(?![ \t]*[{\[])[^\n]*\n){0,20}?[ \t]*(?=HTTP/[\d.]+ \d{3})", re.IGNORECASE)
_HEAD = re.compile(rb"\s*HTTP/[\d.]+ (\d{3})[^\n]*(?:\n|\Z)((?:[ \t]*[\w-]+:[^\n]*(?:\n|\Z))*)(?:[ \t\r]*\n)?", re.I)
_SDK_LINES = (
    # The OpenAI and Anthropic SDKs, google-genai, Ollama's client and botocore.
    re.compile(r"Error\scode:\s+(?P<status>\d{3})\b(?:\s+[-\u2013\u2014]\s+(?P<said>))?", re.IGNORECASE),
    re.compile(r"\b(?P<status>[45]\d\d) [A-Z][A-Za-z_ ]{2,40}\. (?P<said>)(?=[{\[])"),
    re.compile(r"^(?:[^\n]*?ResponseError: )?+(?P<said>)[^\n]*\(status code: (?P<status>\d{3})\)", re.MULTILINE),
    re.compile(r"An error occurred \((?P<kind>\w+)\) when calling the \w+ operation(?: \([^)\n]*\))?: (?P<said>)"),
)
_TOKENS = re.compile(r"""'(?:[^'\\]|\\.)*+'?|"(?:[^"\\]|\\.)*+"?|[{}\[\]]""", re.DOTALL)
_LOG_FIELDS = {"level", "levelname", "severity", "time", "timestamp", "@timestamp", "asctime", "ts"}
_COLOURS = re.compile(rb"\x1b\[[\d;]*m")
_FENCE = re.compile(r"\A```\w*\r?\n(.*)\n```\Z", re.DOTALL)
_LONGEST_LITERAL = 2**20


class Pasted(NamedTuple):
    response: Response
    note: str = ""
    """What the user should know about how it was read."""


def read_pasted(data: bytes, protocol: WireProtocol, status: int | None) -> Pasted:
    if b"\0" not in data:
        data = _COLOURS.sub(b"", data if b"\n" in data else data.replace(b"\r", b"\n"))
    if start := _CURL_START.match(data):
        return Pasted(_from_curl(data, start.end(), status))
    if b"\0" in data or data.startswith(b"\x1f\x8b"):
        if b"\0" in (body := b"".join(decompressed([data], ""))) and not any(split_aws_frames(body)):
            raise UsageError("it is binary, and neither a compressed body nor an event stream.")
        return Pasted(decoded(status_from(None, status), {}, [body]))
    text = _FENCE.sub(r"\1", data.decode().strip())
    if not text:
        raise UsageError("it is empty. For an error with no body, paste its status line, such as `HTTP/1.1 413`.")
    values = [parse_json(event.data) for event in read_json_values(text)] if text[0] in "{[" else [None]
    if logged := [value for value in values if isinstance(value, dict) and value.keys() & _LOG_FIELDS]:
        lines = "\n".join(item for value in logged for item in value.values() if isinstance(item, str))
        if found := _from_log(lines, protocol, status):
            return found
    # A body may itself quote an SDK's line, as a gateway's does.
    is_body = is_sse(text) or text.startswith("<") or all(isinstance(value, dict) for value in values)
    return (not is_body and _from_log(text, protocol, status)) or Pasted(_from_body(text, is_body, status))


def _from_curl(data: bytes, position: int, status: int | None) -> Response:
    """The last head counts. Those before it are a proxy's, a redirect or `100 Continue`."""
    stated, lines = None, b""
    while head := _HEAD.match(data, position):
        stated, lines, position = int(head[1]), head[2], head.end()
    pairs = [line.partition(":") for line in lines.decode("latin-1").splitlines()]
    headers: dict[str, str] = {}
    for name, value in ((name.strip().lower(), value.strip()) for name, _, value in pairs):
        headers[name] = f"{headers[name]}, {value}" if name in headers else value
    response = decoded(status_from(stated, status), headers, [data[position:]])
    if "json" not in headers.get("content-type", "") or response.is_stream or not response.body.strip():
        return response
    text = response.body.decode(errors="replace").strip()
    if text[0] not in "{[":
        return response
    # A terminal adds its prompt after the body.
    return replace(response, chunks=(_json_at_start(text).encode(errors="backslashreplace"),))


def _from_log(text: str, protocol: WireProtocol, status: int | None) -> Pasted | None:
    if not (matches := next(filter(None, (list(line.finditer(text)) for line in _SDK_LINES)), None)):
        return None
    # An error may quote another on its own line, so the first of the last line counts.
    line_start = text.rfind("\n", 0, matches[-1].start()) + 1
    match = next(match for match in matches if match.start() >= line_start)
    fields = match.groupdict()
    status = status_from(int(fields["status"]) if "status" in fields else None, status)
    note = "the last of several errors in it" if match is not matches[0] else ""
    said = text[match.start("said") :] if fields["said"] is not None else ""
    if not said:
        return Pasted(Response(status, {}, (b"",)), note)
    if re.match(r"\[?\s*\{", said):
        body = _json_at_start(said).encode(errors="backslashreplace")
        return Pasted(Response(status, {"content-type": "application/json"}, (body,)), note)
    if said.startswith("<"):
        return Pasted(_from_body(said, True, status), note)
    message = said.splitlines()[0].strip().removesuffix(f" (status code: {status})")
    if protocol.name == "ollama":
        return Pasted(protocol.write_fault(Fault(message), status), note)
    if protocol.name == "bedrock":
        kind = {AWS_ERROR_HEADER: fields["kind"]} if "kind" in fields else {}
        return Pasted(Response.of_json({"message": message}, status, kind), note)
    lacks = "the line has only the message, so the case lacks the error's type and code"
    return Pasted(Response.of_json({"error": {"message": message}}, status), "; ".join(filter(None, (note, lacks))))


def _from_body(text: str, is_body: bool, status: int | None) -> Response:
    if not is_body and text[0] == "{":
        text = _json_at_start(text)
    elif not is_body and (status is None or status < 400 or len(text.splitlines()) > 3):
        raise UsageError(
            "it is no vcrpy cassette, `curl -i` output, JSON body or SDK error line. "
            "For a short error in plain text, give --status."
        )
    kind = "text/html" if text[0] == "<" else "application/json" if text[0] in "{[" else "text/plain"
    if is_sse(text):
        # An event counts only once a blank line ends it, and pasting loses that.
        text, kind = f"{text}\n\n", "text/event-stream"
    return decoded(status_from(None, status), {"content-type": kind}, [text.encode(errors="backslashreplace")])


def _json_at_start(text: str) -> str:
    """The object that the text starts with, in JSON or as Python prints it, as JSON."""
    depth = 0
    for token in _TOKENS.finditer(text):
        depth += (token[0] in ("{", "[")) - (token[0] in ("}", "]"))
        if depth == 0:
            literal = text[: token.end()]
            if parse_json(literal) is not None:
                return literal
            if len(literal) <= _LONGEST_LITERAL and (value := _python_value(literal)) is not None:
                return value
            break
    raise UsageError("its body is cut off, or is not valid JSON. Paste the whole of it, with straight quotes.")


def _python_value(literal: str) -> str | None:
    try:
        value: Any = ast.literal_eval(literal)
        return json.dumps(value, ensure_ascii=False)
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        return None
