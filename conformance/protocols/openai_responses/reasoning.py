"""OpenAI's reasoning items. A client may leave one out, together with the id of the item that followed it."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from conformance.model.conversation import Query, Thought
from conformance.protocols.json_fields import Json, objects_at, text_at
from conformance.protocols.reasoning import SentBack, SignedReasoning, is_genuine
from conformance.protocols.rules import quoted

_REASONS = re.compile(r"gpt-[5-9]|o\d")


class ReasoningItems(SignedReasoning):
    model = "gpt-5"

    def issue(self, body: Json, query: Query, signatures: Sequence[str]) -> tuple[Thought, ...]:
        if not _REASONS.match(query.model) or text_at(body, "reasoning", "effort") == "none":
            return ()
        return tuple(Thought(signature, id=f"rs_{signature[:24]}") for signature in signatures[:1])

    def rejections(self, body: Json, query: Query, replies: Sequence[SentBack]) -> Iterator[str]:
        is_stored = body.get("store") is not False
        for thought in (thought for reply in replies for thought in reply.turn.thoughts):
            if thought.signature and not is_genuine(thought.signature):
                # https://github.com/Wei-Shaw/sub2api/issues/2863
                yield "The encrypted content of a reasoning item cannot be verified."
            elif thought.id and not thought.signature and not is_stored:
                # https://github.com/vercel/ai/issues/7543
                yield f"The reasoning item {quoted(thought.id)} has no encrypted content, and `store` is false."
        if is_stored:
            yield from _parted(objects_at(body, "input"), replies)


def _parted(items: list[Json], replies: Sequence[SentBack]) -> Iterator[str]:
    """A stored reasoning item and the item that followed it go back together."""
    with_ids = {text_at(item, "call_id") for item in items if item.get("type") == "function_call" and item.get("id")}
    for reply in replies:
        sent = {(thought.id, thought.before_call) for thought in reply.turn.thoughts}
        for thought in reply.issued:
            call = reply.turn.calls[thought.before_call]
            if call.id in with_ids and (thought.id, thought.before_call) not in sent:
                # https://github.com/continuedev/continue/issues/10018
                yield f"The function call {quoted(call.id)} has its item's id, and not the reasoning item before it."
    for item, following in pairwise([*items, {"role": "user"}]):
        is_last_of_reply = following.get("role") == "user" or following.get("type") == "function_call_output"
        if item.get("type") == "reasoning" and item.get("id") and is_last_of_reply:
            # https://github.com/openai/openai-agents-python/issues/1611
            yield f"The reasoning item {quoted(text_at(item, 'id'))} lacks the item that followed it."
