"""Changes to a written reply, for what an `Answer` cannot express."""

from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from typing import Any

from conformance.model.wire import Response, parse_json
from conformance.protocols.framing import NDJSON, encode, ndjson_line, read_events, sse_event

Json = dict[str, Any]
Edit = Callable[[Response], Response]

DONE = "[DONE]"


def objects(change: Callable[[list[Json]], list[Json]]) -> Edit:
    """Replace the events of a stream of text, in the stream's own framing. A plain body is a list of one."""

    def edit(response: Response) -> Response:
        events = read_events(response)
        values = change([parse_json(event.data) for event in events if event.data != DONE])
        if not response.is_stream:
            return replace(response, chunks=tuple(map(encode, values)))
        if response.headers["content-type"].startswith(NDJSON):
            return replace(response, chunks=tuple(map(ndjson_line, values)))
        named = any(event.name for event in events)
        newline = b"\r\n" if response.body.endswith(b"\r\n") else b"\n"
        written = [sse_event(value, value["type"] if named else "", newline) for value in values]
        return replace(response, chunks=(*written, *(sse_event(DONE) for event in events if event.data == DONE)))

    return edit


def each_object(change: Callable[[Json], object]) -> Edit:
    """Change a plain body in place, or each event of a stream of text."""

    def change_all(values: list[Json]) -> list[Json]:
        for value in values:
            change(value)
        return values

    return objects(change_all)


def in_turn(*edits: Edit) -> Edit:
    return lambda response: reduce(lambda edited, edit: edit(edited), edits, response)


def dropped(response: Response) -> Response:
    return replace(response, ending="dropped")


def with_charset(response: Response, charset: str = "utf-8") -> Response:
    return replace(response, headers={"content-type": f"{response.headers['content-type']}; charset={charset}"})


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
