"""How the provider reads a request: what it holds, and how large it is."""

import json
from collections.abc import Collection, Sequence
from dataclasses import replace

from conformance.model.conversation import Query, Turn
from conformance.model.wire import Request
from conformance.protocols.base import WireProtocol
from conformance.protocols.validity import request_faults
from conformance.server.strict.transcript import SeenQuery

CHARACTERS_PER_TOKEN = 4
_TOKENS_PER_TURN = 4
_TOKENS_PER_IMAGE = 85


class QueryReader:
    def __init__(self, protocol: WireProtocol, tool_names: Collection[str]) -> None:
        self._protocol = protocol
        self._tool_names = tool_names
        self._stored: dict[str, tuple[Turn, ...]] = {}

    def read(self, request: Request, query: Query) -> SeenQuery:
        faults = request_faults(self._protocol, request)
        stored = self._stored.get(query.continues or "", ())
        start = _instructions_in(request)
        turns = (*query.turns[:start], *stored, *query.turns[start:])
        if stored:
            whole = replace(query, turns=turns, continues=None)
            faults = faults or request_faults(self._protocol, self._protocol.write_request(whole))
        elif query.continues:
            faults.append("The request continues a stored response that does not exist.")
        images = sum(len(turn.images) for turn in turns)
        schemas = sum(len(tool.name + tool.description + json.dumps(tool.parameters)) for tool in query.tools)
        tokens = (_characters(turns) + schemas) // CHARACTERS_PER_TOKEN + _TOKENS_PER_TURN * len(turns)
        stored_bytes = _characters(stored) + sum(len(image) * 4 // 3 for turn in stored for image in turn.images)
        return SeenQuery(
            turns=turns,
            size={
                "context_overflow": tokens + _TOKENS_PER_IMAGE * images,
                "image_count": images,
                "request_size": len(request.body) + stored_bytes,
            },
            budget=query.max_tokens,
            offers_tools=any(tool.name in self._tool_names for tool in query.tools),
            faults=tuple(faults),
        )

    def store(self, reply_id: str, request: Request, query: Query, reply: Turn) -> None:
        """Keep the conversation for a request that continues it."""
        sent = query.turns[_instructions_in(request) :]
        said = [reply] if reply.text or reply.calls else []
        self._stored[reply_id] = (*self._stored.get(query.continues or "", ()), *sent, *said)


def _instructions_in(request: Request) -> int:
    """How many of its turns come before a stored conversation, and hold for this request only."""
    return 1 if request.json.get("instructions") else 0


def _characters(turns: Sequence[Turn]) -> int:
    return sum(len(turn.text) + sum(len(call.name + call.arguments) for call in turn.calls) for turn in turns)
