"""Why a real provider would reject a request's conversation.

What is unknown is allowed, because a false alarm is a wrong verdict.
"""

import json
from functools import cache, lru_cache
from itertools import chain, islice
from typing import TYPE_CHECKING

from conformance.model.conversation import Query
from conformance.model.wire import Request
from conformance.protocols import get_protocol
from conformance.protocols.base import WireProtocol

if TYPE_CHECKING:
    from jsonschema import ValidationError
    from jsonschema.protocols import Validator

MAX_FAULTS = 5


def request_faults(protocol: WireProtocol | str, request: Request, query: Query | None = None) -> list[str]:
    """A sentence for each of the first few faults, or an empty list. `query` is the request, if already read."""
    protocol = get_protocol(protocol) if isinstance(protocol, str) else protocol
    if not request.json:
        return ["The request's body is empty, or is not a JSON object."]
    # Model and budget differ from case to case and the conversation seldom does, so only it is the cache's key.
    conversation = {key: value for key, value in request.json.items() if key in protocol.schema["properties"]}
    try:
        misshapen = _schema_faults(protocol.name, json.dumps(conversation))
    except RecursionError:
        return ["The conversation is nested too deeply to read."]
    query = query or protocol.read_request(request)
    broken = (fault for rule in protocol.rules for fault in rule.check(request.json, query))
    return list(dict.fromkeys(islice(chain(misshapen, broken), MAX_FAULTS)))


@cache
def _validator(name: str) -> "Validator":
    from jsonschema import Draft202012Validator

    return Draft202012Validator(get_protocol(name).schema)


@lru_cache(maxsize=64)
def _schema_faults(name: str, conversation: str) -> tuple[str, ...]:
    return tuple(map(_describe, islice(_validator(name).iter_errors(json.loads(conversation)), MAX_FAULTS)))


def _describe(error: "ValidationError") -> str:
    """jsonschema's own messages quote the value, which may be megabytes of someone's prompt."""
    where = error.json_path.removeprefix("$").removeprefix(".") or "The request"
    wanted = error.validator_value
    choices = " or ".join(map(str, wanted)) if isinstance(wanted, list) else wanted
    if error.validator == "required":
        return f"{where} is incomplete: {error.message}."
    if error.validator in ("type", "enum"):
        return f"{where} must be {'of type ' if error.validator == 'type' else ''}{choices}."
    description = error.schema.get("description") if isinstance(error.schema, dict) else None
    return f"{where} {description or 'must not be empty'}."
