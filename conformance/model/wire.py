"""HTTP as the kit sees it, on any protocol."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, Self

Ending = Literal["clean", "dropped"]

STREAM_TYPES = ("text/event-stream", "application/x-ndjson", "application/vnd.amazon.eventstream")


def parse_json(text: str | bytes) -> Any:
    """The JSON value in `text`, or None if there is none."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


@dataclass(frozen=True)
class Request:
    method: str
    path: str
    """Without the host and the query."""
    body: bytes = b""
    headers: Mapping[str, str] = field(default_factory=dict)
    """Names are lower case."""
    query: str = ""

    @property
    def target(self) -> str:
        """The path with its query."""
        return f"{self.path}?{self.query}" if self.query else self.path

    @cached_property
    def json(self) -> dict[str, Any]:
        """The body, or an empty object if it is no JSON object."""
        value = parse_json(self.body)
        return value if isinstance(value, dict) else {}


@dataclass(frozen=True)
class Response:
    status: int
    headers: Mapping[str, str]
    """Names are lower case."""
    chunks: tuple[bytes, ...]
    """The decoded body, split where the server split it."""
    ending: Ending = "clean"

    @classmethod
    def of_json(cls, value: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Self:
        body = json.dumps(value, ensure_ascii=False).encode()
        return cls(status, {"content-type": "application/json", **(headers or {})}, (body,))

    @property
    def body(self) -> bytes:
        return b"".join(self.chunks)

    def broken_off(self) -> Self:
        """The reply as a dropped connection leaves it: a stream after its events, and a plain body halfway."""
        chunks = self.chunks if self.is_stream else (self.body[: len(self.body) // 2],)
        return replace(self, chunks=chunks, ending="dropped")

    @property
    def is_error(self) -> bool:
        return self.status >= 400

    @property
    def is_stream(self) -> bool:
        return self.headers.get("content-type", "").lower().startswith(STREAM_TYPES)
