"""Rules on a request's conversation, which several protocols share. Each protocol lists its own in its `rules.py`."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from conformance.model.conversation import Call, Query, Turn
from conformance.protocols.json_fields import Json, parts_at, text_at

_MAX_QUOTE = 60


@dataclass(frozen=True)
class Rule:
    check: Callable[[Json, Query], Iterable[str]]
    """Takes a request's body and what it asks, and gives a sentence for each fault."""
    server: str
    """One that rejects such a request."""
    source: str
    """Where it was seen to."""


@dataclass(frozen=True)
class Round:
    """The calls of one turn, with the results that come right after it."""

    calls: list[Call]
    results: list[Turn]

    @property
    def called(self) -> Counter[str]:
        # A call without an id is answered by name in the deprecated `function_call` form, and otherwise by no id.
        by_name = "" not in self.answered
        return Counter(call.name if by_name and not call.id else call.id for call in self.calls)

    @property
    def answered(self) -> Counter[str]:
        return Counter(result.answers for result in self.results)


def rounds_of(turns: Iterable[Turn], *, joins_assistant_turns: bool = False) -> Iterator[Round]:
    """Some providers read assistant messages in a row as one turn."""
    current = Round([], [])
    for turn in turns:
        if turn.role == "tool":
            current.results.append(turn)
            continue
        if current.results or not (joins_assistant_turns and turn.role == "assistant"):
            yield current
            current = Round([], [])
        current.calls.extend(turn.calls)
    yield current


def calls_without_results(rounds: Iterable[Round]) -> Iterator[str]:
    return (unanswered(name) for each in rounds for name in each.called - each.answered)


def results_without_calls(rounds: Iterable[Round]) -> Iterator[str]:
    for each in rounds:
        called = each.called
        for name in each.answered - called:
            yield f"The tool call {quoted(name)} has more than one result." if name in called else unasked(name)


def repeated_call_ids(body: Json, query: Query) -> Iterator[str]:
    for turn in query.turns:
        if len({call.id for call in turn.calls}) < len(turn.calls):
            yield "Two tool calls of one turn have the same id."


def blank_messages(messages: Iterable[Json]) -> Iterator[str]:
    """A blank block is accepted beside other text."""
    for index, message in enumerate(messages):
        blocks = parts_at(message, "content")
        texts = [text_at(block, "text") for block in blocks if "text" in block]
        if message.get("role") == "system" or any(text.strip() for text in texts):
            continue
        if len(texts) == len(blocks):
            yield f"messages[{index}] is empty."
        elif "" in texts:
            yield f"messages[{index}] has an empty text block, and no other text."


def unanswered(call: str) -> str:
    return f"The tool call {quoted(call)} has no result right after it."


def unasked(result: str) -> str:
    return f"The tool result for {quoted(result)} has no call right before it."


def quoted(text: str) -> str:
    return repr(text if len(text) <= _MAX_QUOTE else f"{text[:_MAX_QUOTE]}...")
