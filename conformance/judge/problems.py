"""The one table of problems, which is `problems.toml`."""

import tomllib
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Literal

from conformance.model.result import Problem, Severity
from conformance.privacy.masking import excerpt


@dataclass(frozen=True)
class ProblemType:
    code: str
    group: str
    title: str
    hint: str
    severity: Severity | Literal["promised"] = "fail"


@cache
def problem_types() -> dict[str, ProblemType]:
    groups = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return {
        key: ProblemType(key.partition(".")[0], group, **fields)
        for group, rows in groups.items()
        for key, fields in rows.items()
    }


def problem(key: str, message: str, *, promised: bool = True, **words: object) -> Problem:
    """`words` fill in the title and the hint. `promised` counts only where the table says that it does."""
    kind = problem_types()[key]
    severity: Severity = "fail" if kind.severity == "promised" else kind.severity
    found = Problem(kind.code, kind.title.format(**words), excerpt(message, 1000), kind.hint.format(**words), severity)
    return (
        as_gap(found, "The library does not promise this.") if kind.severity == "promised" and not promised else found
    )


def as_gap(found: Problem, leniency: str) -> Problem:
    return replace(found, severity="gap", leniency=leniency) if found.severity == "fail" else found
