"""Changes to a written reply, for what an `Answer` cannot express."""

import json
import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from conformance.model.wire import Response

Json = dict[str, Any]
Edit = Callable[[Response], Response]

_OBJECT = re.compile(rb"\{.*\}", re.DOTALL)


def each_object(change: Callable[[Json], object]) -> Edit:
    """Change a plain body in place, or each event of a stream of text."""

    def rewrite(match: re.Match[bytes]) -> bytes:
        value = json.loads(match[0])
        change(value)
        return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()

    return lambda response: replace(response, chunks=tuple(_OBJECT.sub(rewrite, chunk) for chunk in response.chunks))


def in_two_blocks(text: str, cut: int) -> Edit:
    """Split the block that holds this text, wherever the protocol keeps its blocks."""

    def split(value: object) -> None:
        if isinstance(value, list) and value and value[0].get("text") == text:
            value[:1] = [value[0] | {"text": part} for part in (text[:cut], text[cut:])]
        elif isinstance(value, list | dict):
            for member in value.values() if isinstance(value, dict) else value:
                split(member)

    return each_object(split)


def chunks(change: Callable[[tuple[bytes, ...]], tuple[bytes, ...]]) -> Edit:
    return lambda response: replace(response, chunks=change(response.chunks))


def without(*markers: bytes) -> Edit:
    """Leave out the events that hold one of the markers."""
    return chunks(lambda events: tuple(event for event in events if not any(marker in event for marker in markers)))
