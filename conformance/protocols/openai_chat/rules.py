"""What servers of Chat Completions reject. OpenAI accepts an empty string as a message, and a call id twice."""

from collections.abc import Iterator

from conformance.model.conversation import Query
from conformance.protocols.json_fields import Json, objects_at
from conformance.protocols.rules import (
    Rule,
    calls_without_results,
    results_without_calls,
    rounds_of,
)


def _unanswered_calls(body: Json, query: Query) -> Iterator[str]:
    return calls_without_results(rounds_of(query.turns))


def _unasked_results(body: Json, query: Query) -> Iterator[str]:
    return results_without_calls(rounds_of(query.turns))


def _null_content(body: Json, query: Query) -> Iterator[str]:
    for index, (message, turn) in enumerate(zip(objects_at(body, "messages"), query.turns, strict=True)):
        has_more = turn.text or turn.calls or turn.opaque
        if turn.role in ("user", "assistant") and message.get("content") is None and not has_more:
            yield f"messages[{index}] is empty: it has neither content nor a tool call."


RULES = (
    Rule(_unanswered_calls, "OpenAI", "https://github.com/smallmain/vscode-unify-chat-provider/issues/248"),
    Rule(_unasked_results, "OpenAI", "https://github.com/run-llama/llama_index/pull/16214"),
    Rule(_null_content, "OpenAI", "https://github.com/run-llama/llama_index/pull/17921"),
)
