"""Verdicts, as frozen plain data. They cross process borders and make up the JSON report."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, Self

Verdict = Literal["pass", "fail", "gap", "known", "error"]
Severity = Literal["error", "fail", "gap"]
Change = Literal["", "regression", "changed", "new", "fixed"]
Key = tuple[str, str, str]
"""Adapter, case and mode: what a result is known by in baselines and across reports."""

_WORST_FIRST: tuple[Severity, ...] = ("error", "fail", "gap")


@dataclass(frozen=True)
class Problem:
    code: str
    """Stable across releases."""
    cause: str
    """A headline that is the same wherever one fault shows."""
    message: str
    hint: str
    severity: Severity = "fail"
    leniency: str = ""
    """Why it is a gap here, where it would fail another client."""


@dataclass(frozen=True)
class RoundTrip:
    """A request that the subject sent and the reply that it got, each as one short line."""

    request: str
    reply: str


def verdict_of(problems: Iterable[Problem]) -> Verdict:
    severities = {problem.severity for problem in problems}
    return next((severity for severity in _WORST_FIRST if severity in severities), "pass")


def worst_first(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    return tuple(sorted(problems, key=lambda problem: _WORST_FIRST.index(problem.severity)))


@dataclass(frozen=True, kw_only=True)
class Result:
    adapter: str = ""
    case: str
    protocol: str
    stream: bool
    kind: Literal["case", "sequence", "scenario", "gateway"] = "case"
    framework: str
    condition: str
    provider: str
    level: str
    provenance: str
    expected: tuple[str, ...]
    duty: str = ""
    """The same in words, with the subject's own class names."""
    why: str
    observed: str = "nothing"
    verdict: Verdict = "error"
    problems: tuple[Problem, ...] = ()
    sent: str = ""
    """What the provider sent, in brief."""
    happened: str = ""
    exception: str = ""
    """The name of the class that the subject raised."""
    traffic: tuple[RoundTrip, ...] = ()
    """Kept only where there is a problem."""
    library: tuple[str, ...] = ()
    """As in `Observation`."""
    notes: tuple[str, ...] = ()
    """Advice that changes no verdict."""
    rerun: str = ""
    file: str = ""
    line: int = 0
    """With `file`, where the factory is."""
    fails_run: bool = False
    change: Change = ""
    """How the result differs from the baseline."""
    before: str = ""
    """What the baseline lists, where that differs."""
    reason: str = ""
    """Why the baseline lists the case, in its author's words."""

    @property
    def key(self) -> Key:
        return self.adapter, self.case, self.mode

    @property
    def codes(self) -> tuple[str, ...]:
        return tuple(sorted({problem.code for problem in self.problems}))

    @property
    def mode(self) -> str:
        return mode_name(self.stream)

    @property
    def label(self) -> str:
        """The case and its mode, as pytest ids and `-k` have them."""
        return f"{self.case}:{self.mode}"

    @property
    def is_text_control(self) -> bool:
        """If this case fails, the adapter's other verdicts mean little."""
        return self.case == f"{self.protocol}/control/text"

    def to_json(self) -> dict[str, Any]:
        problems = [dict(vars(problem)) for problem in self.problems]
        return vars(self) | {"problems": problems, "traffic": [dict(vars(trip)) for trip in self.traffic]}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        sequences: dict[str, Any] = {
            "expected": tuple(data["expected"]),
            "notes": tuple(data["notes"]),
            "problems": tuple(Problem(**problem) for problem in data["problems"]),
            "traffic": tuple(RoundTrip(**trip) for trip in data.get("traffic", ())),
            "library": tuple(data.get("library", ())),
        }
        return cls(**{**data, **sequences})


@dataclass(frozen=True, order=True)
class Skip:
    """Something that was left out of a run: one case, or with no `case` a whole adapter."""

    adapter: str
    protocol: str
    case: str
    reason: str


def mode_name(stream: bool) -> str:
    return "stream" if stream else "plain"
