"""How large a request is, by each of the provider's limits."""

import json

from conformance.cases.scenario import Limit
from conformance.model.conversation import Query
from conformance.model.wire import Request

CHARACTERS_PER_TOKEN = 4
_TOKENS_PER_TURN = 4
_TOKENS_PER_IMAGE = 85


def size_of(request: Request, query: Query) -> dict[Limit, int]:
    images = sum(len(turn.images) for turn in query.turns)
    characters = sum(len(tool.name + tool.description + json.dumps(tool.parameters)) for tool in query.tools)
    for turn in query.turns:
        characters += len(turn.text) + sum(len(call.name + call.arguments) for call in turn.calls)
    tokens = characters // CHARACTERS_PER_TOKEN + _TOKENS_PER_TURN * len(query.turns) + _TOKENS_PER_IMAGE * images
    return {"context_overflow": tokens, "image_count": images, "request_size": len(request.body)}
