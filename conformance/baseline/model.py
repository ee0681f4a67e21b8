"""What a baseline holds, and how it weighs a result."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from conformance.model.result import Key, Result, verdict_of

FORMAT = 2
MODES = ("plain", "stream")
FAULT_FIELDS = ("verdict", "expected", "observed", "exception", "problems", "cases_from")
"""What the file says of a case, on its own line or for its whole group."""


@dataclass(frozen=True)
class Entry:
    """One adapter's known fault in one case."""

    adapter: str
    case: str
    mode: str
    observed: str
    problems: tuple[str, ...]
    reason: str = field(default="", compare=False)
    line: int = field(default=0, compare=False)
    verdict: str = ""
    """Format 1 did not record this field, nor those below."""
    cause: str = ""
    expected: str = ""
    exception: str = ""
    cases_from: str = ""
    """Where a case of the user's own is, from the baseline's folder."""

    @classmethod
    def of(cls, result: Result, cases_from: str = "") -> Self:
        return cls(
            *result.key,
            result.observed,
            result.codes,
            verdict=verdict_of(result.problems),
            cause=result.problems[0].cause if result.problems else "",
            expected=" or ".join(result.expected),
            exception=result.exception,
            cases_from=cases_from,
        )

    @property
    def key(self) -> Key:
        return self.adapter, self.case, self.mode

    @property
    def label(self) -> str:
        return f"{self.case}:{self.mode}"

    @property
    def account(self) -> str:
        if not self.problems:
            return "a pass"
        details = ", ".join(filter(None, [self.verdict, self.exception]))
        return f"{self.observed} [{', '.join(self.problems)}]" + (f" ({details})" if details else "")

    def describes(self, result: Result) -> bool:
        if self.verdict and (self.verdict, self.exception) != (verdict_of(result.problems), result.exception):
            return False
        return (self.observed, self.problems) == (result.observed, result.codes)


@dataclass(frozen=True)
class Baseline:
    entries: Mapping[Key, Entry] = field(default_factory=dict)
    files: Mapping[str, frozenset[str]] = field(default_factory=dict)
    """The files, or the built-in set, where each listed adapter was found."""
    cases: Mapping[str, frozenset[str]] = field(default_factory=dict)
    """The labels of the cases that existed at the last update, by protocol."""
    format: int | None = FORMAT
    """None for a file that is missing or empty."""

    def weigh(self, result: Result, *, updating: bool = False) -> Result:
        """The result as it stands against this baseline. An update accepts whatever it can write."""
        entry = self.entries.get(result.key)
        result = replace(result, verdict=verdict_of(result.problems), reason=entry.reason if entry else "")
        if result.verdict == "error":
            return replace(result, fails_run=True)
        if can_be_listed(result) and (updating or (entry and entry.describes(result))):
            return replace(result, verdict="known", fails_run=False)
        if result.verdict != "pass":
            if entry and can_be_listed(result):
                return replace(result, fails_run=True, change="changed", before=entry.account)
            return replace(result, fails_run=True, change="new" if self._is_new(result) else "regression")
        if updating:
            return result
        if entry:
            return replace(result, fails_run=True, change="fixed", before=entry.account)
        return replace(result, change="new" if self._is_new(result) else "")

    def _is_new(self, result: Result) -> bool:
        # With no record of its protocol, nothing shows that the case is new, and so it may have regressed.
        recorded = self.cases.get(result.protocol)
        return recorded is not None and result.label not in recorded


@dataclass(frozen=True)
class Update:
    """How many entries an update of the baseline touched."""

    added: int
    changed: int
    removed: int
    held_back: tuple[str, ...] = ()
    """The adapters whose entries stayed as they were, because their text control failed."""


def can_be_listed(result: Result) -> bool:
    return verdict_of(result.problems) in ("fail", "gap") and not result.is_text_control


def factory_of(adapter: str) -> str:
    """An adapter's name without the ids of its parameters."""
    return adapter.partition("[")[0]
