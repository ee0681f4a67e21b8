"""What servers of Responses reject. OpenAI accepts an empty message, and a result anywhere after its call."""

import re
from collections.abc import Iterator
from itertools import pairwise

from conformance.model.conversation import Query
from conformance.protocols.json_fields import Json, objects_at, text_at
from conformance.protocols.rules import (
    Rule,
    quoted,
    unanswered,
)

_CASSETTES = "https://github.com/pydantic/pydantic-ai/tree/4fda38988f29/tests/models/cassettes"
_OPENAI_MODEL = re.compile(r"gpt-\d|o\d")


def _unanswered_calls(body: Json, query: Query) -> Iterator[str]:
    answered = {turn.answers for turn in query.turns if turn.role == "tool"}
    # The result of an async call may come in a later request.
    answered.update(text_at(item, "call_id") for item in objects_at(body, "input") if item.get("async"))
    for call in (call for turn in query.turns for call in turn.calls):
        if call.id not in answered:
            yield f"The tool call {quoted(call.id)} has no result."


def _unasked_results(body: Json, query: Query) -> Iterator[str]:
    if query.continues or any(item.get("type") == "compaction" for item in objects_at(body, "input")):
        return  # The call may be among what the provider has stored.
    called = {""}  # A result need not name a call.
    for turn in query.turns:
        called.update(call.id for call in turn.calls)
        if turn.role == "tool" and turn.answers not in called:
            yield f"The tool result for {quoted(turn.answers)} has no call before it."


def _reasoning_without_its_message(body: Json, query: Query) -> Iterator[str]:
    """OpenAI looks a stored reasoning item up, and wants the message that followed it. xAI does not."""
    if body.get("store") is False or not _OPENAI_MODEL.match(query.model):
        return
    for item, following in pairwise(objects_at(body, "input")):
        is_stored = item.get("type") == "reasoning" and text_at(item, "id").startswith("rs_")
        if is_stored and following.get("role") == "assistant" and not following.get("id"):
            yield f"The reasoning item {quoted(item['id'])} is followed by a message that has lost its id."


def _message_between_calls(body: Json, query: Query) -> Iterator[str]:
    """DeepSeek ends a turn at each message, so the calls before it go unanswered."""
    if query.model.startswith("deepseek-"):
        items = objects_at(body, "input")
        for call, message, following in zip(items, items[1:], items[2:], strict=False):
            if call.get("type") == following.get("type") == "function_call" and message.get("role") == "assistant":
                yield unanswered(text_at(call, "call_id"))


RULES = (
    Rule(_unanswered_calls, "OpenAI", "https://github.com/openai/openai-agents-python/issues/1061"),
    Rule(_unasked_results, "OpenAI", "https://github.com/langchain-ai/open-swe/pull/2933"),
    Rule(_reasoning_without_its_message, "OpenAI", f"{_CASSETTES}/test_openai_responses"),
    Rule(_message_between_calls, "DeepSeek", f"{_CASSETTES}/test_deepseek_responses"),
)
