"""How streams are cut into events: server-sent events, JSON lines and AWS event-stream frames."""

import json
import re
import struct
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple
from zlib import crc32

from conformance.model.wire import STREAM_TYPES, Response

SSE, NDJSON, AWS_EVENTS = STREAM_TYPES

_LINE_END = re.compile(r"\r\n|\r|\n")
_SSE_START = re.compile(r"\s*(?:data|event|id|retry)?:")
_BETWEEN_VALUES = re.compile(r"[\s,\[\]]*")
_PRELUDE = struct.Struct(">III")
_AWS_STRING = 7
_AWS_FIXED_SIZES = {0: 0, 1: 0, 2: 1, 3: 2, 4: 4, 5: 8, 8: 8, 9: 16}


class Event(NamedTuple):
    data: str
    name: str = ""
    is_exception: bool = False
    """AWS marks errors in the frame, where other protocols mark them in the data."""


def encode(data: object) -> bytes:
    """Text as it is, and anything else as compact JSON."""
    text = data if isinstance(data, str) else json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return text.encode(errors="backslashreplace")


def streamed(content_type: str, chunks: Iterable[bytes]) -> Response:
    return Response(200, {"content-type": content_type}, tuple(chunks))


def sse_event(data: object, name: str = "", newline: bytes = b"\n") -> bytes:
    lines = [b"event: " + encode(name)] if name else []
    lines += [b"data: " + line for line in encode(data).splitlines() or [b""]]
    return newline.join(lines) + newline * 2


def typed_sse(events: Iterable[Mapping[str, Any]]) -> Response:
    """A stream whose events are named after their `type`."""
    return streamed(SSE, (sse_event(event, event["type"]) for event in events))


def ndjson_line(data: object) -> bytes:
    return encode(data) + b"\n"


def aws_event(name: str, data: object) -> bytes:
    return _aws_frame({":event-type": name, ":content-type": "application/json", ":message-type": "event"}, data)


def aws_exception(name: str, message: str) -> bytes:
    headers = {":exception-type": name, ":content-type": "application/json", ":message-type": "exception"}
    return _aws_frame(headers, {"message": message})


def _aws_frame(headers: Mapping[str, str], data: object) -> bytes:
    pairs = ((encode(name), encode(value)) for name, value in headers.items())
    head = b"".join(bytes([len(key)]) + key + struct.pack(">BH", _AWS_STRING, len(text)) + text for key, text in pairs)
    return join_aws_frame(head, encode(data))


def join_aws_frame(head: bytes, payload: bytes) -> bytes:
    sizes = struct.pack(">II", _PRELUDE.size + len(head) + len(payload) + 4, len(head))
    frame = sizes + crc32(sizes).to_bytes(4) + head + payload
    return frame + crc32(frame).to_bytes(4)


def body_text(response: Response) -> str:
    return response.body.decode("utf-8-sig", errors="replace")


def read_events(response: Response) -> list[Event]:
    """The events of a stream, or the JSON values of a plain body.

    The body decides, since gateways mislabel streams and Gemini labels a plain error as one.
    """
    if frames := list(read_aws_frames(response.body)):
        return frames
    text = body_text(response)
    if is_sse(text):
        return list(read_sse(text))
    return list(read_json_values(text))


def is_sse(text: str) -> bool:
    return bool(_SSE_START.match(text))


def read_sse(text: str) -> Iterator[Event]:
    """A last event with no blank line after it counts, and so does bare JSON, which is how Vertex fails mid-stream."""
    name = ""
    data: list[str] = []
    for line in [*_LINE_END.split(text), ""]:
        field, _, value = line.partition(":")
        if not line:
            if data:
                yield Event("\n".join(data), name)
            name, data = "", []
        elif field == "event":
            name = value.strip()
        elif field == "data":
            data.append(value.removeprefix(" "))
        elif field and not field.isidentifier():
            data.append(line)


def read_json_values(text: str) -> Iterator[Event]:
    """One value, one to a line, or the items of an array that may be cut. What is left over is a last event."""
    decoder, end = json.JSONDecoder(), 0
    while (gap := _BETWEEN_VALUES.match(text, end)) and (start := gap.end()) < len(text):
        try:
            _, end = decoder.raw_decode(text, start)
        except (ValueError, RecursionError):
            end = len(text)
        yield Event(text[start:end])


def read_aws_frames(body: bytes) -> Iterator[Event]:
    for head, payload in split_aws_frames(body):
        headers = dict(_aws_headers(head))
        data = payload.decode(errors="replace") or headers.get(":error-message", "")
        error = headers.get(":exception-type") or headers.get(":error-code")
        yield Event(data, error or headers.get(":event-type", ""), is_exception=bool(error))


def split_aws_frames(body: bytes) -> Iterator[tuple[bytes, bytes]]:
    """The header block and payload of each frame, up to the first that is cut or fails its checksum."""
    start = 0
    while start + _PRELUDE.size <= len(body):
        size, head_size, checksum = _PRELUDE.unpack_from(body, start)
        head_end = _PRELUDE.size + head_size
        if checksum != crc32(body[start : start + 8]) or not head_end + 4 <= size <= len(body) - start:
            return
        frame = body[start : start + size]
        if crc32(frame[:-4]) != int.from_bytes(frame[-4:]):
            return
        yield frame[_PRELUDE.size : head_end], frame[head_end:-4]
        start += size


def _aws_headers(head: bytes) -> Iterator[tuple[str, str]]:
    start = 0
    while start < len(head) and (name_end := start + 1 + head[start]) < len(head):
        name, kind, start = head[start + 1 : name_end], head[name_end], name_end + 1
        if kind in _AWS_FIXED_SIZES:
            start += _AWS_FIXED_SIZES[kind]
        else:
            end = start + 2 + int.from_bytes(head[start : start + 2])
            yield name.decode(errors="replace"), head[start + 2 : end].decode(errors="replace")
            start = end
