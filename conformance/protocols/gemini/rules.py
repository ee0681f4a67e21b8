"""What Gemini rejects. It accepts a turn whose only text is empty, and it counts results without reading their ids."""

from collections.abc import Iterator

from conformance.model.conversation import Query
from conformance.protocols.json_fields import Json, objects_at
from conformance.protocols.rules import (
    Rule,
    rounds_of,
    unanswered,
    unasked,
)


def _results_miscounted(body: Json, query: Query) -> Iterator[str]:
    for each in rounds_of(query.turns, joins_assistant_turns=True):
        yield from (unanswered(call.id or call.name) for call in each.calls[len(each.results) :])
        yield from (unasked(result.answers) for result in each.results[len(each.calls) :])


def _call_comes_first(body: Json, query: Query) -> Iterator[str]:
    first = next((turn for turn in query.turns if turn.role == "user" or turn.calls), None)
    if first and first.calls:
        yield "A function call comes before any user turn."


def _no_parts(body: Json, query: Query) -> Iterator[str]:
    for index, content in enumerate(objects_at(body, "contents")):
        if not content.get("parts"):
            yield f"contents[{index}] is empty: it has no parts."


RULES = (
    Rule(_results_miscounted, "Gemini", "https://github.com/google-gemini/gemini-cli/issues/3814"),
    Rule(_call_comes_first, "Gemini", "https://github.com/google-gemini/gemini-cli/issues/11814"),
    Rule(_no_parts, "Gemini", "https://github.com/vercel/ai/issues/3775"),
)
