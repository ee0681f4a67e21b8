"""Keeping a user's prompts out of a case, also where the reply repeats them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from conformance.protocols.conversation import Query
from conformance.protocols.loose import object_at
from conformance.record.bodies import Part, Slot
from conformance.record.secrets import Span, shared_start
from conformance.redaction import MASK

_SHORTEST = 12
_LONG_ENOUGH = 32
_MOST_ALIKE = 8
# A quotation holds none of JSON's punctuation, so hiding it leaves a call's arguments valid.
_STRETCH = re.compile(r'[^\W\d][^"\\{}\[\]\r\n]*')
_SENTENCE_START = re.compile(r"(?<=[.!?] )\w")
_ECHOED_SETTINGS: dict[str, Any] = {"instructions": None, "prompt": None, "input": [], "metadata": {}, "tools": []}
_ECHOED_IN_ERRORS = ("input", "contents", "prompt", "flagged_input")
_MAY_BE_ECHOED = ("messages", "body", "request")


class Quotations:
    """Finds the places where a text quotes a prompt, from the start of one of its lines or sentences."""

    def __init__(self, query: Query) -> None:
        self._by_start: defaultdict[str, dict[str, None]] = defaultdict(dict)
        for passage in _passages(query):
            if len(alike := self._by_start[passage[:_SHORTEST]]) < _MOST_ALIKE:
                alike[passage] = None

    def spans(self, text: str) -> list[Span]:
        found, start = [], 0
        while self._by_start and start + _SHORTEST <= len(text):
            size = 0
            for passage in self._by_start.get(text[start : start + _SHORTEST], ()):
                shared = shared_start(passage, text, start)
                size = max(size, shared if shared >= min(len(passage), _LONG_ENOUGH) else 0)
            if size:
                found.append((start, start + size))
            start += size or 1
        return found


def _passages(query: Query) -> Iterator[str]:
    for text in (turn.text.strip() for turn in query.turns if turn.role != "assistant"):
        for match in _STRETCH.finditer(text):
            # A single word out of a longer prompt may be a field name or a stop word.
            if len(stretch := match[0].strip(" ,:")) >= _SHORTEST and (" " in stretch or stretch == text):
                yield stretch
                starts = (sentence.start() for sentence in _SENTENCE_START.finditer(stretch))
                yield from (stretch[n : n + 256] for n in starts if len(stretch) - n >= _LONG_ENOUGH)


def drop_echoed_settings(part: Part) -> None:
    """A Responses reply repeats the request's instructions, tools, schema and metadata."""
    reply = object_at(part.value, "response") or part.value
    if not isinstance(reply, dict) or not (reply.get("object") == "response" or "output" in reply):
        return
    blank = {name: type(empty)() for name, empty in _ECHOED_SETTINGS.items() if reply.get(name)}
    if "schema" in object_at(reply, "text", "format"):
        blank["text"] = {"format": {"type": "text"}}
    reply.update(blank)
    part.changed |= bool(blank)


def drop_echoed_request(slot: Slot) -> None:
    """Validation errors attach the input that they reject. Some of the same names may hold the error's own words."""
    if slot.value and (slot.key in _ECHOED_IN_ERRORS or (slot.key in _MAY_BE_ECHOED and "role" in str(slot.value))):
        slot.put(MASK)
