"""Finding the places where a reply repeats its request."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from conformance.privacy.patterns import Span
from conformance.protocols.json_fields import object_at
from conformance.record.bodies import Part
from conformance.record.capture import Capture

_BLOCK = 12
_LONG_ENOUGH = 32
_MOST_ALIKE = 8
# A quotation holds none of JSON's punctuation, so hiding it leaves a call's arguments valid.
_STRETCH = re.compile(r'[^\W\d][^"\\{}\[\]\r\n]*')
_ECHOED_SETTINGS: dict[str, Any] = {"instructions": None, "prompt": None, "input": [], "metadata": {}, "tools": []}


class Echoes:
    """Finds the places where a text quotes a prompt. Each long quotation holds one of the prompt's blocks whole."""

    def __init__(self, capture: Capture) -> None:
        self._blocks: defaultdict[str, list[tuple[str, int]]] = defaultdict(list)
        for passage in dict.fromkeys(_passages(capture)):
            for offset in range(0, len(passage) - _BLOCK + 1, _BLOCK):
                if len(alike := self._blocks[passage[offset : offset + _BLOCK]]) < _MOST_ALIKE:
                    alike.append((passage, offset))

    def spans(self, text: str) -> list[Span]:
        found: list[Span] = []
        position = 0
        while self._blocks and position + _BLOCK <= len(text):
            places = self._blocks.get(text[position : position + _BLOCK], ())
            if places and (spans := [span for place in places if (span := _quotation(text, position, *place))]):
                found += spans
                position = max(end for _, end in spans)
            else:
                position += 1
        return found


def _quotation(text: str, position: int, passage: str, offset: int) -> Span | None:
    """All that the text shares with the passage around one block, if that is too much for chance."""
    shift, start, end = offset - position, position, position + _BLOCK
    while start > max(0, -shift, position - _LONG_ENOUGH) and text[start - 1] == passage[start - 1 + shift]:
        start -= 1
    while end < min(len(text), len(passage) - shift) and text[end] == passage[end + shift]:
        end += 1
    if end - start < min(len(passage), _LONG_ENOUGH):
        return None
    # The letter of an escape stays, and so does the space that parts the quotation from its neighbours.
    return start + (text[start] == " " or text[start - 1 : start] == "\\"), end - (text[end - 1] == " ")


def _passages(capture: Capture) -> Iterator[str]:
    query, is_error = capture.query, capture.answer.fault is not None
    # A model may repeat itself, but an error that quotes any part of the request gives it away.
    texts = [turn.text for turn in query.turns if is_error or turn.role != "assistant"]
    if is_error:
        texts += [call.arguments for turn in query.turns for call in turn.calls]
        texts += [tool.description for tool in query.tools]
    for text in map(str.strip, texts):
        for match in _STRETCH.finditer(text):
            # A single word out of a longer prompt may be a field name or a stop word.
            if " " in (stretch := match[0].strip(" ,:")) or stretch == text or not stretch.isascii():
                yield stretch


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
