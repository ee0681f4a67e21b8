"""Changing the values in a body while its framing, its checksums and its chunk boundaries stay valid."""

import json
import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import Any

from conformance.protocols.framing import encode, join_aws_frame, split_aws_frames

_JSON_START = re.compile(r'(?:^\ufeff?(?:data:)?|\A\s*\[)[ \t,\[]*(?=\{\s*")|\A\s*(?=\[\s*\{)', re.MULTILINE)
# Each failed parse costs time in proportion to the body.
_MOST_FAILURES = 50


@dataclass
class Part:
    """A stretch of a body: one JSON value, or the text between two."""

    raw: bytes
    value: Any
    """The parsed value, or the text. Change it, and set `changed`."""
    is_json: bool
    changed: bool = False
    aws_head: bytes | None = None

    def __bytes__(self) -> bytes:
        if not self.changed:
            return self.raw
        data = encode(self.value) if self.is_json else self.value.encode(errors="surrogateescape")
        return data if self.aws_head is None else join_aws_frame(self.aws_head, data)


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
            position, failures = start + 1, failures + 1
            continue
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
            cuts.add(new_starts[index] + min(cut - old_starts[index], len(written[index])))
    body = b"".join(written)
    return tuple(body[start:end] for start, end in pairwise(sorted(cuts)))


@dataclass(frozen=True)
class Slot:
    """One value inside a part."""

    part: Part
    holder: Any
    key: str | int
    name: str
    """The nearest field name above it."""
    lane: tuple[int, ...]
    """The indexes above it, which tell parallel calls and blocks apart."""

    @property
    def value(self) -> Any:
        return self.holder[self.key]

    def put(self, value: Any) -> None:
        if value != self.value:
            self.holder[self.key] = value
            self.part.changed = True


def slots_of(part: Part) -> Iterator[Slot]:
    """Every value in document order, the part itself first. If the caller replaces one, the new one is entered."""
    waiting = [Slot(part, vars(part), "value", "", ())]
    while waiting:
        yield (slot := waiting.pop())
        value = slot.value
        if isinstance(value, dict):
            indexes = (value.get(name) for name in ("index", "output_index", "contentBlockIndex"))
            lane = (*slot.lane, *(index for index in indexes if isinstance(index, int)))
            waiting += [Slot(part, value, name, name, lane) for name in reversed(value)]
        elif isinstance(value, list):
            waiting += [Slot(part, value, n, slot.name, slot.lane) for n in reversed(range(len(value)))]
