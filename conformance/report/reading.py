"""Opening a saved JSON report. Fields that a later release adds are ignored."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from conformance.model.errors import UsageError
from conformance.model.result import Key, Result, Skip
from conformance.privacy.masking import one_line
from conformance.report.model import FORMAT, BaselineSummary, CaseWire, Report


class _Saved(BaseModel, strict=True):
    format: Literal[1]
    complete: bool
    interruptions: tuple[str, ...] = ()
    merged_from: tuple[str, ...] = ()
    versions: dict[str, str]
    baseline: BaselineSummary | None = None
    results: tuple[Result, ...]
    scenarios: tuple[Result, ...]
    skipped: tuple[Skip, ...]
    exchanges: tuple[CaseWire, ...] = ()


def read_report(path: Path) -> Report:
    try:
        saved = _Saved.model_validate_json(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise UsageError(f"{path}: cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise UsageError(f"{path}: is not UTF-8, so it is no report that --json wrote.") from None
    except ValidationError as error:
        raise UsageError(one_line(f"{path}: {_first_fault(error)}")) from None
    for fault in _contradictions(saved):
        raise UsageError(one_line(f"{path}: {fault}"))
    results = sorted(map(_settled, saved.results + saved.scenarios), key=lambda result: result.key)
    interruptions = saved.interruptions or (() if saved.complete else ("The run did not finish.",))
    return Report(
        tuple(results), saved.skipped, saved.versions, interruptions, saved.baseline, saved.exchanges, saved.merged_from
    )


def _first_fault(error: ValidationError) -> str:
    fault = error.errors()[0]
    field = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in fault["loc"]).lstrip(".")
    if field == "format" and type(fault["input"]) is int and fault["input"] > FORMAT:
        return f"format is {fault['input']}, and this kit reads {FORMAT}. A newer kit wrote it: upgrade."
    return f"{field or 'is no report'}: {fault['msg']}. Give a file that --json wrote."


def _contradictions(saved: _Saved) -> Iterator[str]:
    seen: set[Key] = set()
    for name, results in (("results", saved.results), ("scenarios", saved.scenarios)):
        for index, result in enumerate(results):
            if result.verdict != "pass" and not result.problems:
                yield f"{name}[{index}].problems: is empty, though the verdict is {result.verdict!r}."
            if result.verdict == "pass" and result.problems:
                yield f"{name}[{index}].problems: is not empty, though the case passed."
            if result.verdict == "pass" and result.change in ("regression", "changed"):
                yield f"{name}[{index}].change: is {result.change!r}, though the case passed."
            if result.key in seen:
                yield f"{name}[{index}]: repeats {result.adapter} {result.label}."
            seen.add(result.key)


def _settled(result: Result) -> Result:
    return replace(result, fails_run=True) if result.verdict in ("fail", "error") and not result.fails_run else result
