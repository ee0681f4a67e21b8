"""Everything that a run found."""

import json
import platform
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from conformance.frameworks import FRAMEWORKS, installed_version
from conformance.protocols import get_protocol
from conformance.results import Result, Skip

FORMAT = 1


@dataclass(frozen=True)
class Report:
    results: tuple[Result, ...]
    """Cases and scenarios."""
    skipped: tuple[Skip, ...]
    versions: Mapping[str, str]

    @classmethod
    def of_run(cls, results: Iterable[Result], skipped: Iterable[Skip]) -> "Report":
        """In an order that does not depend on the order of the run."""
        ordered = tuple(sorted(results, key=lambda result: (result.adapter, result.case, result.stream)))
        return cls(ordered, tuple(sorted(set(skipped))), _versions(ordered))

    @property
    def totals(self) -> Counter[str]:
        return Counter(result.verdict for result in self.results)

    def to_json(self) -> str:
        document: dict[str, Any] = {
            "format": FORMAT,
            "versions": self.versions,
            "results": [result.to_json() for result in self.results if result.kind == "case"],
            "scenarios": [result.to_json() for result in self.results if result.kind == "scenario"],
            "skipped": [vars(skip) for skip in self.skipped],
        }
        return json.dumps(document) + "\n"


def _versions(results: tuple[Result, ...]) -> dict[str, str]:
    """The same adapter can get another verdict on another release of its SDK."""
    names = {"pytest-llm-conformance"}
    names |= {get_protocol(protocol).sdk for protocol in {result.protocol for result in results}}
    names |= {needed.distribution for name in {r.framework for r in results} if (needed := FRAMEWORKS.get(name))}
    found = {name: version for name in sorted(names) if (version := installed_version(name))}
    return {"python": platform.python_version(), **found}
