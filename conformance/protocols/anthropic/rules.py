"""What Anthropic rejects."""

from collections.abc import Iterator

from conformance.model.conversation import Query
from conformance.protocols.json_fields import Json, objects_at, text_at
from conformance.protocols.rules import (
    Round,
    Rule,
    blank_messages,
    calls_without_results,
    repeated_call_ids,
    results_without_calls,
    rounds_of,
)


def _rounds(query: Query) -> Iterator[Round]:
    return rounds_of((turn for turn in query.turns if turn.role != "system"), joins_assistant_turns=True)


def _unanswered_calls(body: Json, query: Query) -> Iterator[str]:
    return calls_without_results(_rounds(query))


def _unasked_results(body: Json, query: Query) -> Iterator[str]:
    # With the wait tool, a call that was still running is answered again in a later turn.
    waits = any(text_at(tool, "type").startswith("wait_") for tool in objects_at(body, "tools"))
    if not (waits or query.continues):
        yield from results_without_calls(_rounds(query))


def _empty_messages(body: Json, query: Query) -> Iterator[str]:
    messages = objects_at(body, "messages")
    ends_in_empty_prefill = messages and messages[-1].get("role") == "assistant" and not messages[-1].get("content")
    return blank_messages(messages[:-1] if ends_in_empty_prefill else messages)


RULES = (
    Rule(_unanswered_calls, "Anthropic", "https://github.com/anthropics/claude-code/issues/2697"),
    Rule(_unasked_results, "Anthropic", "https://github.com/anthropics/claude-code/issues/13460"),
    Rule(repeated_call_ids, "Anthropic", "https://github.com/latitude-dev/latitude-llm/pull/1840"),
    Rule(_empty_messages, "Anthropic", "https://github.com/anthropics/claude-code/issues/6774"),
)
