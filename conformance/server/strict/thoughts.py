"""The signed reasoning that the provider has issued, and whether a request brings it back as it was."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from conformance.cases import scenario_texts as texts
from conformance.model.conversation import Answer, Call, Query, Thought, Turn
from conformance.model.wire import Request
from conformance.protocols.reasoning import SentBack, SignedReasoning, sign


class IssuedThoughts:
    def __init__(self, reasoning: SignedReasoning | None) -> None:
        self._reasoning = reasoning
        self._before: dict[str, Thought] = {}
        """Each thought, by the call that followed it."""
        self._awaited: set[str] = set()
        """The calls of the latest reply, until the next request."""

    def add_to(self, answer: Answer, request: Request, query: Query, *, finished: bool) -> Answer:
        """An unfinished reply thinks only at its start, so that a loop may purge a cut call and nothing else."""
        if not self._reasoning:
            return answer
        keys = [_key(call) for call in (answer.calls if finished else answer.calls[:1])]
        thoughts = self._reasoning.issue(request.json, query, [sign(key) for key in keys])
        self._before |= {keys[thought.before_call]: thought for thought in thoughts}
        self._awaited = set(keys) if finished else set()
        return replace(answer, thoughts=thoughts)

    def check(self, request: Request, query: Query) -> tuple[list[str], list[str]]:
        """Why the provider rejects the request, and what else it should have sent back."""
        awaited, self._awaited = self._awaited, set()
        if not (self._reasoning and self._before):
            return [], []
        replies = list(self._sent_back(query.turns))
        answered = [reply for reply in replies if reply.is_current and awaited & set(map(_key, reply.turn.calls))]
        lapses = [lapse for reply in answered for lapse in self._reasoning.lapses(request.json, query, reply)]
        return list(self._reasoning.rejections(request.json, query, replies)), lapses

    def _sent_back(self, turns: Sequence[Turn]) -> Iterator[SentBack]:
        runs = [(role, list(run)) for role, run in groupby(turns, lambda turn: turn.role)]
        last_of_user = max((place for place, (role, _) in enumerate(runs) if role == "user"), default=-1)
        for place, (role, run) in enumerate(runs):
            if role == "assistant":
                turn = _joined(run)
                issued = ((number, self._before.get(_key(call))) for number, call in enumerate(turn.calls))
                thoughts = tuple(replace(thought, before_call=number) for number, thought in issued if thought)
                yield SentBack(turn, thoughts, is_current=place > last_of_user)


def _key(call: Call) -> str:
    """A client may give a call another id, so its label comes first."""
    return texts.label_in(call.arguments) or call.id


def _joined(messages: Sequence[Turn]) -> Turn:
    whole = Turn("assistant")
    for message in messages:
        thoughts = (
            replace(
                each, before_call=len(whole.calls) + each.before_call, after_text=each.after_text or bool(whole.text)
            )
            for each in message.thoughts
        )
        whole = Turn(
            "assistant",
            whole.text + message.text,
            calls=whole.calls + message.calls,
            thoughts=(*whole.thoughts, *thoughts),
        )
    return whole
