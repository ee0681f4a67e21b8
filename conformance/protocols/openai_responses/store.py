"""What OpenAI keeps of a conversation, so that a request may name it, a response or an item in place of sending it."""

from dataclasses import replace

from conformance.model.wire import Request, Response, parse_json
from conformance.protocols.base import Store
from conformance.protocols.framing import encode, read_events
from conformance.protocols.json_fields import Json, object_at, objects_at, text_at


class ResponseStore(Store):
    def __init__(self) -> None:
        self._conversations: dict[str, list[Json]] = {}
        self._items: dict[str, Json] = {}
        self._named = ""
        """The `conversation` of the latest request, which its reply joins."""

    def keep(self, request: Request, response: Response) -> None:
        for event in read_events(response)[-1:]:
            data = parse_json(event.data)
            reply = object_at(data, "response") or object_at(data)
            output = objects_at(reply, "output")
            self._conversations[text_at(reply, "id")] = input_items(request.json) + output
            if self._named:
                self._conversations[self._named] = input_items(request.json) + output
            self._items |= {text_at(item, "id"): item for item in output}

    def in_full(self, request: Request) -> Request:
        body, items = dict(request.json), input_items(request.json)
        whole = [
            self._items.get(text_at(item, "id"), item) if kind_of(item) == "item_reference" else item for item in items
        ]
        if (previous := text_at(body, "previous_response_id")) and previous in self._conversations:
            whole[:0] = self._conversations[body.pop("previous_response_id")]
        self._named = text_at(body, "conversation") or text_at(body, "conversation", "id")
        if self._named:
            del body["conversation"]
            whole[:0] = self._conversations.get(self._named, [])
        return request if whole == items and not self._named else replace(request, body=encode(body | {"input": whole}))


def input_items(body: Json) -> list[Json]:
    return (
        [{"role": "user", "content": body["input"]}]
        if isinstance(body.get("input"), str)
        else objects_at(body, "input")
    )


def kind_of(item: Json) -> str:
    return text_at(item, "type") or ("message" if "content" in item or "role" in item else "item_reference")
