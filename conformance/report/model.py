"""Everything that a run found."""

import json
import platform
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from conformance.baseline.model import Entry, Update
from conformance.frameworks import FRAMEWORKS
from conformance.frameworks.framework import installed_version
from conformance.model.result import Key, Result, Skip
from conformance.protocols import get_protocol

FORMAT = 1
VERDICTS = ("pass", "fail", "gap", "known", "error")
"""In the order in which they are shown."""
WORST_FIRST = ("error", "fail", "gap", "known", "pass")


@dataclass(frozen=True, order=True)
class CaseWire:
    """What a case puts on the wire. Every adapter's result for the case shares it."""

    protocol: str
    case: str
    modes: tuple[str, ...]
    source: str
    wire: tuple[str, ...]
    deciding: tuple[str, ...] = ()
    """The part of the reply that says how it ended."""


@dataclass(frozen=True)
class BaselineSummary:
    """The baseline's part in a run."""

    file: str
    stale: tuple[Entry, ...] = ()
    unchecked: int = 0
    """How many other entries have no result, because their cases were not part of the run."""
    update: Update | None = None
    unchecked_keys: tuple[Key, ...] = ()
    """Which those are, so that `merge` can tell whether another job ran them."""


@dataclass(frozen=True)
class Report:
    results: tuple[Result, ...] = ()
    """Cases and scenarios."""
    skipped: tuple[Skip, ...] = ()
    versions: Mapping[str, str] = field(default_factory=dict)
    interruptions: tuple[str, ...] = ()
    """Why the run is not complete."""
    baseline: BaselineSummary | None = None
    exchanges: tuple[CaseWire, ...] = ()
    merged_from: tuple[str, ...] = ()
    """The files that `merge` made it from."""

    @classmethod
    def of_run(cls, results: Iterable[Result], skipped: Iterable[Skip]) -> "Report":
        """In an order that does not depend on the order of the run."""
        ordered = tuple(sorted(results, key=lambda result: result.key))
        return cls(ordered, tuple(sorted(set(skipped))), _versions(ordered))

    @property
    def totals(self) -> Counter[str]:
        return Counter(result.verdict for result in self.results)

    @property
    def totals_by_adapter(self) -> dict[str, Counter[str]]:
        totals: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for result in self.results:
            totals[result.adapter][result.verdict] += 1
        return totals

    @property
    def stale(self) -> tuple[Entry, ...]:
        return self.baseline.stale if self.baseline else ()

    @property
    def has_failures(self) -> bool:
        return bool(self.stale) or any(result.fails_run for result in self.results)

    @property
    def passed(self) -> bool:
        return bool(self.results) and not self.interruptions and not self.has_failures

    @property
    def exit_status(self) -> int:
        is_judged = any(result.verdict != "error" for result in self.results)
        return 0 if self.passed else 1 if is_judged and self.has_failures else 2

    def to_json(self) -> str:
        document: dict[str, Any] = {
            "format": FORMAT,
            "passed": self.passed,
            "complete": not self.interruptions,
            "merged_from": self.merged_from,
            "interruptions": self.interruptions,
            "versions": self.versions,
            "baseline": self.baseline,
            "results": [result for result in self.results if result.kind != "scenario"],
            "scenarios": [result for result in self.results if result.kind == "scenario"],
            "skipped": self.skipped,
            "exchanges": self.exchanges,
        }
        return json.dumps(document, default=vars) + "\n"


def _versions(results: tuple[Result, ...]) -> dict[str, str]:
    """The libraries under test come first. The same adapter can get another verdict on another release of its SDK."""
    versions = {}
    for library in sorted({library for result in results for library in result.library}):
        name, _, given = library.partition(" ")
        versions[name] = given or installed_version(name) or "unknown"
    names = {"pytest-llm-conformance"}
    # A program names its own versions, and uses none of the SDKs beside the kit.
    in_python = [r for r in results if r.framework != "program" and not any(" " in library for library in r.library)]
    names |= {get_protocol(protocol).sdk for protocol in {result.protocol for result in in_python}}
    used = {result.framework for result in results}
    for needed in filter(None, (framework.requirement for framework in FRAMEWORKS.usable if framework.name in used)):
        names |= {needed.distribution, *needed.companions}
    found = {name: version for name in sorted(names) if (version := installed_version(name))}
    return versions | {"python": platform.python_version()} | {n: v for n, v in found.items() if n not in versions}
