"""Results grouped by cause, so that forty failures from one missing branch read as one finding."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from conformance.model.result import Result
from conformance.report.model import WORST_FIRST

_LEVELS = {"core": 0, "dialect": 1, "disputed": 2, "hypothetical": 3}


@dataclass(frozen=True)
class Finding:
    results: tuple[Result, ...]
    """The clearest example first."""

    @property
    def example(self) -> Result:
        return self.results[0]

    @property
    def cause(self) -> str:
        return self.example.problems[0].cause


def findings_in(results: Iterable[Result]) -> list[Finding]:
    """A failed text control comes first, then the worse verdict, core before dialect, and the larger group."""
    groups: defaultdict[tuple[str, str, str], list[Result]] = defaultdict(list)
    for result in results:
        if result.problems:
            groups[result.adapter, result.verdict, result.problems[0].cause].append(result)
    findings = [Finding(tuple(sorted(group, key=_rank))) for group in groups.values()]
    return sorted(findings, key=lambda f: (*_rank(f.example), -len(f.results), f.example.adapter, f.cause))


def _rank(result: Result) -> tuple[bool, int, int]:
    return not result.is_text_control, WORST_FIRST.index(result.verdict), _LEVELS.get(result.level, 0)
