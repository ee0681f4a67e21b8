"""What a binding says that a client returned."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Reply:
    """What a client returned."""

    text: str | None = ""
    tool_calls: Sequence[tuple[str, str | Mapping[str, Any]]] = ()
    """The name and the arguments, as JSON text or parsed, of each call that the caller would run."""
    stop: object = None
    """The stop value, for a client that reports endings as values."""
    call_ids: Sequence[str | None] | None = None
    """The id of each call. If it is left out, the ids are not judged."""
    usage: tuple[int | None, int | None] | None = None
    """The input and the output tokens, with None for a count that is lost. If it is left out, usage is not judged."""


class ToolCallJoiner:
    """Joins the pieces of streamed tool calls, for a client that hands its caller the deltas as they came.

    It mends nothing, so arguments that were cut stay cut.
    """

    def __init__(self) -> None:
        self._calls: list[dict[str, str]] = []
        self._at_index: dict[object, dict[str, str]] = {}

    def add(
        self, index: object = None, *, call_id: str | None = None, name: str | None = None, arguments: str | None = None
    ) -> None:
        """Add one delta. Some servers give every call the same index or none, so a new id starts a new call."""
        call = self._at_index.get(index)
        has_new_id = call is not None and bool(call_id and call["id"]) and call_id != call["id"]
        if call is None or has_new_id or (index is None and name and call["name"] and not call_id):
            call = self._at_index[index] = {"id": "", "name": "", "arguments": ""}
            self._calls.append(call)
        call["id"] = call["id"] or call_id or ""
        # Some servers repeat the name with each delta.
        call["name"] += name if name and name != call["name"] else ""
        call["arguments"] += arguments or ""

    def reply(
        self, text: str | None = "", stop: object = None, usage: tuple[int | None, int | None] | None = None
    ) -> Reply:
        """The `Reply` with the calls so far, and with their ids if any delta had one."""
        calls = [call for call in self._calls if any(call.values())]
        ids = [call["id"] for call in calls]
        pairs = [(call["name"], call["arguments"]) for call in calls]
        return Reply(text, pairs, stop, ids if any(ids) else None, usage)
