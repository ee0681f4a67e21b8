"""What a baseline holds, and how it weighs a result."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from conformance.model.result import Key, Result, verdict_of

FORMAT = 1


@dataclass(frozen=True)
class Entry:
    adapter: str
    case: str
    mode: str
    observed: str
    problems: tuple[str, ...]
    reason: str = ""
    line: int = 0

    @classmethod
    def of(cls, result: Result) -> Self:
        return cls(*result.key, result.observed, result.codes)

    @property
    def key(self) -> Key:
        return self.adapter, self.case, self.mode

    @property
    def label(self) -> str:
        return f"{self.case}:{self.mode}"

    @property
    def account(self) -> str:
        return f"{self.observed} [{', '.join(self.problems)}]" if self.problems else "a pass"

    def describes(self, result: Result) -> bool:
        return (self.observed, self.problems) == (result.observed, result.codes)


@dataclass(frozen=True)
class Baseline:
    entries: Mapping[Key, Entry] = field(default_factory=dict)
    files: Mapping[str, frozenset[str]] = field(default_factory=dict)
    """The files, or the built-in set, where each listed adapter was found."""
    cases: Mapping[str, frozenset[str]] = field(default_factory=dict)
    """The labels of the cases that existed at the last update, by protocol."""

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


def can_be_listed(result: Result) -> bool:
    return verdict_of(result.problems) in ("fail", "gap") and not result.is_text_control


def factory_of(adapter: str) -> str:
    """An adapter's name without the ids of its parameters."""
    return adapter.partition("[")[0]
