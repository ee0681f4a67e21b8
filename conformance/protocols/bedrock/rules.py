"""What Bedrock rejects. It accepts an assistant message first, at least for Claude, and an empty tool result."""

from collections.abc import Iterator

from conformance.model.conversation import Query
from conformance.protocols.json_fields import Json, objects_at
from conformance.protocols.rules import (
    Rule,
    blank_messages,
    calls_without_results,
    results_without_calls,
    rounds_of,
)


def _unanswered_calls(body: Json, query: Query) -> Iterator[str]:
    return calls_without_results(rounds_of(query.turns, joins_assistant_turns=True))


def _unasked_results(body: Json, query: Query) -> Iterator[str]:
    return results_without_calls(rounds_of(query.turns, joins_assistant_turns=True))


def _empty_messages(body: Json, query: Query) -> Iterator[str]:
    return blank_messages(objects_at(body, "messages"))


def _calls_without_tools(body: Json, query: Query) -> Iterator[str]:
    if any(turn.calls for turn in query.turns) and not body.get("toolConfig"):
        yield "The conversation holds tool calls, and the request has no toolConfig."


RULES = (
    Rule(_unanswered_calls, "Bedrock", "https://github.com/genkit-ai/aws-bedrock-js-plugin/issues/664"),
    Rule(_unasked_results, "Bedrock", "https://github.com/strands-agents/harness-sdk/issues/1435"),
    Rule(_empty_messages, "Bedrock", "https://github.com/aws-samples/bedrock-engineer/issues/8"),
    Rule(_calls_without_tools, "Bedrock", "https://github.com/langgenius/dify/issues/17545"),
)
