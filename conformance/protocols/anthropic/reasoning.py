"""Claude's thinking blocks, on Anthropic and on Bedrock."""

import re
from collections.abc import Iterator, Sequence

from conformance.model.conversation import Query, Thought
from conformance.protocols.json_fields import Json, object_at
from conformance.protocols.reasoning import SentBack, SignedReasoning, is_genuine

_THINKS_BY_DEFAULT = re.compile(r"claude-(fable|mythos|(opus|sonnet|haiku)-5)")


class ClaudeThinking(SignedReasoning):
    def __init__(self, model: str, *path: str) -> None:
        """`path` leads to Claude's own fields in a request."""
        self.model = model
        self._path = path

    def issue(self, body: Json, query: Query, signatures: Sequence[str]) -> tuple[Thought, ...]:
        """Adaptive thinking may come before each call, and shows its text only on request."""
        setting = self._setting(body, query)
        has_budget = setting.get("type") == "enabled"
        shown = setting.get("display", "summarized" if has_budget else "omitted") == "summarized"
        thoughts = [
            Thought(signature, "The log comes next.\n" if shown else "", n) for n, signature in enumerate(signatures)
        ]
        thoughts[2:] = [Thought(thought.signature, "", thought.before_call, redacted=True) for thought in thoughts[2:]]
        return tuple(thoughts[:1] if has_budget else thoughts) if setting else ()

    def rejections(self, body: Json, query: Query, replies: Sequence[SentBack]) -> Iterator[str]:
        # https://github.com/NousResearch/hermes-agent/pull/24107
        if not all(is_genuine(thought.signature) for reply in replies for thought in reply.turn.thoughts):
            yield "A thinking block has an invalid signature."
        elif replies and _are_rearranged(replies[-1]):
            # https://github.com/BerriAI/litellm/pull/23140 and https://github.com/vercel/ai/pull/12432
            yield "The thinking blocks of the latest assistant message are not all there, in their places."

    def lapses(self, body: Json, query: Query, latest: SentBack) -> Iterator[str]:
        """The guide requires every block back unchanged, and a model that gets none goes on without its reasoning.

        https://platform.claude.com/docs/en/build-with-claude/thinking/reference/tool-use
        Whether the API rejects this has varied with the model and the year.
        """
        sent, issued = ([thought.text for thought in thoughts] for thoughts in (latest.turn.thoughts, latest.issued))
        if self._setting(body, query) and issued and sent != issued:
            yield "A thinking block's text has changed." if sent else "The reply's thinking blocks are left out."

    def _setting(self, body: Json, query: Query) -> Json:
        """The request's setting for thinking, or nothing if the model does not think."""
        setting = object_at(body, *self._path, "thinking") or object_at(body, *self._path, "reasoning_config")
        if not setting and _THINKS_BY_DEFAULT.search(query.model):
            return {"type": "adaptive"}
        return setting if "claude" in query.model and setting.get("type") in ("enabled", "adaptive") else {}


def _are_rearranged(reply: SentBack) -> bool:
    sent, issued = reply.turn.thoughts, reply.issued
    return bool(sent and issued) and (sent[0].after_text or list(map(_place, sent)) != list(map(_place, issued)))


def _place(thought: Thought) -> tuple[str, int, bool]:
    return thought.signature, thought.before_call, thought.redacted
