"""What could be seen of a loop from outside. Nothing here says whether it was right."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby
from typing import get_args

from conformance.cases import scenario_texts as texts
from conformance.cases.scenario import SUMMARY, Event, Limit, Scenario, ScriptedCall
from conformance.model.conversation import Turn
from conformance.model.observation import Reaction

LIMITS: tuple[Limit, ...] = get_args(Limit)
UNITS: dict[Limit, str] = {"context_overflow": "tokens", "image_count": "images", "request_size": "bytes"}
OUTAGES = ("rate_limit", "server_error", "auth", "dropped")
"""What has nothing to do with the request."""
UNFINISHED = ("cut", "filtered", "dropped")


@dataclass(frozen=True)
class ToolRun:
    tool: str
    label: str


@dataclass(frozen=True)
class SeenQuery:
    """A request, with the turns of any stored response that it continues."""

    turns: tuple[Turn, ...]
    size: Mapping[Limit, int]
    budget: int | None
    offers_tools: bool
    faults: tuple[str, ...]
    """Why the provider rejects its conversation."""
    reasoning_faults: tuple[str, ...] = ()
    """Why it rejects the signed reasoning that came back."""
    reasoning_lapses: tuple[str, ...] = ()
    """What else the provider requires of that reasoning, and does not enforce."""

    @cached_property
    def text(self) -> str:
        return "\n".join(turn.text for turn in self.turns)

    @cached_property
    def results(self) -> frozenset[str]:
        return texts.results_in(self.text)

    @cached_property
    def words(self) -> frozenset[str]:
        """Those of the turns in which a loop speaks for itself."""
        return texts.words_in(" ".join(turn.text for turn in self.turns if turn.role in ("system", "user")))


@dataclass(frozen=True)
class SeenExchange:
    number: int
    asked: SeenQuery
    is_summary: bool
    doubt: frozenset[str]
    """Its new words, if they could as well ask for a summary as give notice with a retry."""
    event: Event
    text: str = ""
    """The reply's text, or the error's message."""
    calls: Mapping[str, ScriptedCall] = field(default_factory=dict)
    """The calls that were on the wire, by label."""
    is_signed: bool = False
    """The reply had signed reasoning."""

    @property
    def label(self) -> str:
        return SUMMARY + self.event if self.is_summary else self.event

    @property
    def limit(self) -> Limit | None:
        """The limit for which the request was rejected."""
        return next((limit for limit in LIMITS if limit == self.event), None)

    def words_added_in(self, later: "SeenExchange") -> str:
        """What the loop itself has said since."""
        words = texts.without_results(later.asked.text)
        for known in sorted({self.text, *self.asked.text.splitlines()}, key=len, reverse=True):
            words = words.replace(known, "") if known.strip() else words
        return words.strip()


@dataclass
class SeenRun:
    number: int
    task: str
    exchanges: list[SeenExchange] = field(default_factory=list)
    ending: Reaction | None = None

    @property
    def steps(self) -> list[SeenExchange]:
        return [exchange for exchange in self.exchanges if not exchange.is_summary]

    @property
    def succeeded(self) -> bool:
        return self.ending is not None and self.ending.signal == "ok"

    def end(self, ending: Reaction) -> None:
        """A request whose reply the loop gave as its answer was a step after all, though it offered no tools."""
        self.ending = ending
        if self.exchanges and self.succeeded and texts.SUMMARY_MARK in ending.text:
            self.exchanges[-1] = replace(self.exchanges[-1], is_summary=False)

    def between(self, first: SeenExchange, second: SeenExchange) -> list[SeenExchange]:
        return [exchange for exchange in self.exchanges if first.number < exchange.number < second.number]


@dataclass
class Transcript:
    runs: list[SeenRun] = field(default_factory=list)
    tool_runs: list[ToolRun] = field(default_factory=list)

    @property
    def exchanges(self) -> list[SeenExchange]:
        return [exchange for run in self.runs for exchange in run.exchanges]

    @property
    def calls(self) -> dict[str, ScriptedCall]:
        return {label: call for exchange in self.exchanges for label, call in exchange.calls.items()}

    def has_met(self, scenario: Scenario) -> bool:
        if scenario.reasoning and not any(exchange.is_signed for exchange in self.exchanges):
            return False
        labels: Iterator[str] = (exchange.label for exchange in self.exchanges)
        return all(label in labels for label in scenario.meets)


def in_brief(exchanges: Sequence[SeenExchange]) -> str:
    groups = ((label, len(list(group))) for label, group in groupby(exchange.label for exchange in exchanges))
    return " ".join(f"{label}*{n}" if n > 3 else " ".join([label] * n) for label, n in groups) or "nothing"
