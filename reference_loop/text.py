"""Text that can be sent and saved. A Python string may hold surrogates, and UTF-8 may not."""

from typing import Any


def well_formed(text: str) -> str:
    """Joins the halves of a character that came in two deltas. A lone half, as in an undecodable name, becomes "?"."""
    if text.isascii():
        return text
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass").encode(errors="replace").decode()


def well_formed_throughout(value: Any) -> Any:
    """A copy of nested dicts and lists, with every string well formed."""
    if isinstance(value, str):
        return well_formed(value)
    if isinstance(value, dict):
        return {well_formed_throughout(key): well_formed_throughout(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [well_formed_throughout(item) for item in value]
    return value
