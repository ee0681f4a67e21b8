"""Changing the values in a body while its framing, its checksums and its chunk boundaries stay valid."""

import json
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import Any

from conformance.cases.safe_yaml import MAX_DEPTH
from conformance.model.errors import UsageError
from conformance.model.wire import parse_json
from conformance.protocols.framing import encode, join_aws_frame, split_aws_frames
from conformance.protocols.json_fields import text_at

_JSON_START = re.compile(r'(?:^\ufeff?(?:data:)?|\A\s*\[)[ \t,\[]*(?=\{\s*(?:"|data:))|\A\s*(?=\[\s*\{)', re.MULTILINE)
_DATA_LINES = re.compile(r"[^\r\n]*+(?:\r?\ndata:[^\r\n]*+)++")
_NEXT_DATA_LINE = re.compile(rb"\r?\ndata: ?")
_SPACED = re.compile(rb'[\[{\s]*"[^"]*": ')
# Each failed parse costs time in proportion to the body.
_MOST_FAILURES = 50
_INDEXES = ("index", "output_index", "content_index", "summary_index", "contentBlockIndex")

DELTA_FIELDS = frozenset(
    {"content", "text", "delta", "arguments", "partial_json", "input", "refusal"}
    | {"thinking", "reasoning", "reasoning_content", "summary"}
)


@dataclass
class Part:
    """A stretch of a body: one JSON value, or the text between two."""

    raw: bytes
    value: Any
    """The parsed value, or the text."""
    is_json: bool
    changed: bool = False
    aws_head: bytes | None = None

    @property
    def is_error(self) -> bool:
        """Whether the whole event is an error, and does not only hold one."""
        kinds = {text_at(self.value, "type"), text_at(self.value, "object")}
        return bool(kinds & {"error", "response.error"}) or b":exception-type" in (self.aws_head or b"")

    def replace(self, value: Any) -> None:
        self.changed |= value != self.value
        self.value = value

    def __bytes__(self) -> bytes:
        if not self.changed:
            return self.raw
        data = self._json() if self.is_json else self.value.encode(errors="surrogateescape")
        return data if self.aws_head is None else join_aws_frame(self.aws_head, data)

    def _json(self) -> bytes:
        """In the server's own style, since a client may trip over an escape, or over an event of several lines."""
        next_line = _NEXT_DATA_LINE.search(self.raw)
        separators = (", ", ": ") if _SPACED.match(self.raw) else (",", ":")
        is_escaped = self.raw.isascii() and b"\\u" in self.raw
        text = json.dumps(self.value, ensure_ascii=is_escaped, separators=separators, indent=0 if next_line else None)
        return encode(text).replace(b"\n", next_line[0]) if next_line else encode(text)


def parts_of(body: bytes) -> list[Part]:
    parts = []
    for head, payload in split_aws_frames(body):
        inner = list(_text_parts(payload))
        whole = inner[0] if len(inner) == 1 else Part(payload, payload.decode(errors="surrogateescape"), False)
        parts.append(Part(join_aws_frame(head, payload), whole.value, whole.is_json, aws_head=head))
    return [*parts, *_text_parts(body[sum(len(part.raw) for part in parts) :])]


def _text_parts(data: bytes) -> Iterator[Part]:
    text, decoder = data.decode(errors="surrogateescape"), json.JSONDecoder()
    done = position = failures = 0

    def part(start: int, end: int, value: Any = None) -> Part:
        raw = text[start:end]
        return Part(raw.encode(errors="surrogateescape"), raw if value is None else value, value is not None)

    while failures < _MOST_FAILURES and (found := _JSON_START.search(text, position)):
        start = found.end()
        try:
            value, position = decoder.raw_decode(text, start)
        except (ValueError, RecursionError):
            # An event may have several `data` lines.
            lines = _DATA_LINES.match(text, start)
            if not lines or (value := parse_json(_NEXT_DATA_LINE.sub(b"\n", encode(lines[0])))) is None:
                position, failures = start + 1, failures + 1
                continue
            position = lines.end()
        if start > done:
            yield part(done, start)
        yield part(start, position, value)
        done = position
    if done < len(text):
        yield part(done, len(text))


def rechunked(chunks: Sequence[bytes], parts: Sequence[Part]) -> tuple[bytes, ...]:
    """The parts' bytes, split at the same places in the same parts as before."""
    if not any(part.changed for part in parts):
        return tuple(chunks)
    written = [bytes(part) for part in parts]
    old_starts = [0, *accumulate(len(part.raw) for part in parts)]
    new_starts = [0, *accumulate(map(len, written))]
    cuts = {0, new_starts[-1]}
    for cut in accumulate(map(len, chunks)):
        if (index := bisect_right(old_starts, cut) - 1) < len(parts):
            cuts.add(new_starts[index] + (cut - old_starts[index]) * len(written[index]) // len(parts[index].raw))
    body = b"".join(written)
    return tuple(body[start:end] for start, end in pairwise(sorted(cuts)))


@dataclass(slots=True)
class Slot:
    """One value inside a part."""

    part: Part
    holder: Any
    key: str | int
    path: tuple[str, ...]
    """The names of the fields above it."""
    lane: tuple[int, ...]
    """The indexes above it, which tell parallel calls and blocks apart."""

    @property
    def name(self) -> str:
        return self.path[-1] if self.path else ""

    @property
    def value(self) -> Any:
        return self.holder[self.key]

    @property
    def is_error(self) -> bool:
        return self.key == "error" or (not self.path and self.part.is_error)

    @property
    def is_delta(self) -> bool:
        """Whether a stream may send it in pieces. Responses repeats the whole text in the events that close it."""
        if self.name not in DELTA_FIELDS or not isinstance(self.value, str):
            return False
        kind = text_at(self.part.value, "type")
        return kind.endswith(".delta") or not kind.startswith("response.")

    def put(self, value: Any) -> None:
        if value != self.value:
            self.holder[self.key] = value
            self.part.changed = True


def slots_of(part: Part, enter: Callable[[Slot], bool] = lambda _: True) -> Iterator[Slot]:
    """Every value in document order, the part itself first. If the caller replaces one, the new one is entered."""
    waiting = [Slot(part, vars(part), "value", (), ())]
    while waiting:
        yield (slot := waiting.pop())
        if not isinstance(value := slot.value, dict | list) or not enter(slot):
            continue
        if len(slot.path) > MAX_DEPTH:
            raise UsageError(f"a body is nested deeper than the limit of {MAX_DEPTH}.")
        if isinstance(value, dict):
            lane = (*slot.lane, *(value[name] for name in _INDEXES if isinstance(value.get(name), int)))
            waiting += [Slot(part, value, name, (*slot.path, name), lane) for name in reversed(value)]
        else:
            waiting += [Slot(part, value, n, slot.path, slot.lane) for n in reversed(range(len(value)))]


def runs_of(slots: Iterable[Slot]) -> Iterable[list[Slot]]:
    """The strings of a stream, with the pieces of each text or call together."""
    runs: defaultdict[Hashable, list[Slot]] = defaultdict(list)
    for number, slot in enumerate(slots):
        # Gemini marks its reasoning, and gives it no field of its own.
        kind = text_at(slot.part.value, "type"), isinstance(slot.holder, dict) and bool(slot.holder.get("thought"))
        runs[(slot.path, slot.lane, kind) if slot.is_delta else number].append(slot)
    return runs.values()
