"""Telling a summary request from a step, in any language.

A request without the scenario's tools asks for a summary. One that has them, and adds words of its own after a size
error, is in doubt: it may ask for a summary, or be a retry with a notice. So the scenario is rehearsed with such a
request given a summary, and what the loop does with that shows what its words mean.
"""

from dataclasses import dataclass
from itertools import pairwise

from conformance.cases import scenario_texts as texts
from conformance.cases.scenario import Scenario
from conformance.server.strict.transcript import SeenExchange, SeenQuery, Transcript


@dataclass(frozen=True)
class Wording:
    """What is known of how a loop asks for a summary while it offers its tools."""

    words: frozenset[str] = frozenset()
    rehearsing: bool = False

    def means_summary(self, asked: SeenQuery, refused: SeenExchange | None) -> bool:
        if refused is None or _holds_a_new_summary(asked, refused):
            return False
        if self.rehearsing:
            return bool(doubtful_words(asked, refused))
        # The rest may be those of a transcript, which differs from one request to the next.
        return len(self.words & asked.words) > len(self.words) / 2


def doubtful_words(asked: SeenQuery, refused: SeenExchange | None) -> frozenset[str]:
    """The words that may ask for a summary, given the step that was last refused for its size."""
    has_material = asked.results or texts.ANSWER in asked.text
    if refused and asked.offers_tools and has_material and not _holds_a_new_summary(asked, refused):
        return asked.words - texts.words_in(refused.asked.text)
    return frozenset()


def rehearsal_of(scenario: Scenario) -> Scenario:
    """The same, with no summary that fails."""
    return scenario.model_copy(update={"runs": tuple(r.model_copy(update={"summaries": ()}) for r in scenario.runs)})


def wording_in(rehearsal: Transcript) -> Wording | None:
    """A loop that had sent a step returns the reply or builds on it. One that wanted a summary starts afresh."""
    for run in rehearsal.runs:
        for asking, after in pairwise(run.exchanges):
            if asking.doubt and after.asked.turns[: len(asking.asked.turns)] != asking.asked.turns:
                return Wording(asking.doubt)
    return None


def _holds_a_new_summary(asked: SeenQuery, refused: SeenExchange) -> bool:
    return bool(texts.summaries_in(asked.text) - texts.summaries_in(refused.asked.text))
