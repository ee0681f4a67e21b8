"""Why a real provider would reject a request's conversation.

What is unknown is allowed, because a false alarm is a wrong verdict.
"""

import json
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain, islice
from typing import TYPE_CHECKING

from conformance.model.conversation import Call, Query, Turn
from conformance.model.wire import Request
from conformance.protocols import get_protocol
from conformance.protocols.base import WireProtocol

if TYPE_CHECKING:
    from jsonschema import ValidationError
    from jsonschema.protocols import Validator

MAX_FAULTS = 5
_MAX_QUOTE = 60


def request_faults(protocol: WireProtocol | str, request: Request) -> list[str]:
    """A sentence for each of the first few faults, or an empty list."""
    name = protocol if isinstance(protocol, str) else protocol.name
    if not request.json:
        return ["The request's body is empty, or is not a JSON object."]
    # Model and budget differ from case to case and the conversation seldom does, so only it is the cache's key.
    conversation = {key: value for key, value in request.json.items() if key in get_protocol(name).schema["properties"]}
    try:
        return list(_conversation_faults(name, json.dumps(conversation)))
    except RecursionError:
        return ["The conversation is nested too deeply to read."]


@cache
def _validator(name: str) -> "Validator":
    from jsonschema import Draft202012Validator

    return Draft202012Validator(get_protocol(name).schema)


@lru_cache(maxsize=32)
def _conversation_faults(name: str, conversation: str) -> tuple[str, ...]:
    protocol, request = get_protocol(name), Request("POST", "", conversation.encode())
    query = protocol.read_request(request)
    faults = chain(
        map(_describe, _validator(name).iter_errors(request.json)),
        _empty_faults(protocol, query),
        _pairing_faults(protocol, query),
        protocol.own_faults(request, query),
    )
    return tuple(dict.fromkeys(islice(faults, MAX_FAULTS)))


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


def _empty_faults(protocol: WireProtocol, query: Query) -> Iterator[str]:
    if not query.turns and not query.continues:
        yield "The conversation is empty."
    elif protocol.needs_a_message and all(turn.role == "system" for turn in query.turns):
        yield "The conversation has nothing but a system prompt."
    for number, turn in enumerate(query.turns, 1):
        is_prefill = protocol.allows_empty_prefill and turn.role == "assistant" and number == len(query.turns)
        has_content = turn.text or turn.images or turn.calls or turn.opaque
        if turn.role in ("user", "assistant") and not has_content and not is_prefill:
            yield f"Turn {number}, from the {turn.role}, is empty."


def _pairing_faults(protocol: WireProtocol, query: Query) -> Iterator[str]:
    for calls, results in _exchanges(query.turns, protocol.joins_assistant_turns):
        if protocol.pairs_by_id:
            # The calls of a stored response are not in the request.
            yield from _id_faults(calls, results, stored=query.continues is not None)
        else:
            yield from map(_unanswered, calls[len(results) :])
            yield from map(_unasked, results[len(calls) :])


def _exchanges(turns: Sequence[Turn], joins_assistant_turns: bool) -> Iterator[tuple[list[Call], list[Turn]]]:
    """The calls of each turn, with the results that come right after it."""
    calls: list[Call] = []
    results: list[Turn] = []
    for turn in turns:
        if turn.role == "tool":
            results.append(turn)
            continue
        if results or not (joins_assistant_turns and turn.role == "assistant"):
            yield calls, results
            calls, results = [], []
        calls += turn.calls
    yield calls, results


def _id_faults(calls: list[Call], results: list[Turn], *, stored: bool) -> Iterator[str]:
    # A call in the deprecated `function_call` form has no id, and is answered by name.
    waiting = {call.id or call.name: call for call in calls}
    if len(waiting) < len(calls):
        yield "Two tool calls of one turn have the same id."
    answered: set[str] = set()
    for result in results:
        if result.answers in answered:
            yield f"The tool call {_quote(result.answers)} has more than one result."
        elif not waiting.pop(result.answers, None) and not stored:
            yield _unasked(result)
        answered.add(result.answers)
    yield from map(_unanswered, waiting.values())


def _unanswered(call: Call) -> str:
    return f"The tool call {_quote(call.id or call.name)} has no result right after it."


def _unasked(result: Turn) -> str:
    return f"The tool result for {_quote(result.answers)} has no call right before it."


def _quote(text: str) -> str:
    return repr(text if len(text) <= _MAX_QUOTE else f"{text[:_MAX_QUOTE]}...")
