"""Reads JSON of any shape. What is missing, or of the wrong type, reads as empty."""

import base64
import json
from typing import Any

Json = dict[str, Any]


def at(value: Any, *path: str) -> Any:
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def text_at(value: Any, *path: str) -> str:
    found = at(value, *path)
    return found if isinstance(found, str) else ""


def int_at(value: Any, *path: str) -> int | None:
    found = at(value, *path)
    return int(found) if type(found) is int or (type(found) is float and found.is_integer()) else None


def object_at(value: Any, *path: str) -> Json:
    found = at(value, *path)
    return found if isinstance(found, dict) else {}


def objects_at(value: Any, *path: str) -> list[Json]:
    """A list of objects, where one object may stand for a list of one."""
    return [item for item in _listed(at(value, *path)) if isinstance(item, dict)]


def texts_at(value: Any, *path: str) -> tuple[str, ...]:
    return tuple(item for item in _listed(at(value, *path)) if isinstance(item, str))


def parts_at(value: Any, *path: str) -> list[Json]:
    """Content as typed parts, where a string stands for one text part."""
    items = _listed(at(value, *path))
    parts = ({"type": "text", "text": item} if isinstance(item, str) else item for item in items)
    return [part for part in parts if isinstance(part, dict)]


def json_text_at(value: Any, *path: str) -> str:
    """A value that one server sends as JSON text and another as JSON."""
    found = at(value, *path)
    if found is None or isinstance(found, str):
        return found or ""
    try:
        return json.dumps(found, ensure_ascii=False)
    except RecursionError:
        return ""


def image_at(value: Any, *path: str) -> bytes:
    """The bytes in a data URL or in base64 of either alphabet. Any other reference gives its own bytes."""
    source = text_at(value, *path)
    data = source.partition(",")[2] if source.startswith("data:") else source
    try:
        return base64.b64decode("".join(data.split()), altchars=b"-_", validate=True)
    except ValueError:
        return source.encode(errors="replace")


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
