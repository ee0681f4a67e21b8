"""Writing a report in each format that was asked for."""

import json
import os
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

from conformance.model.errors import UsageError
from conformance.report.html import to_html
from conformance.report.junit import to_junit
from conformance.report.markdown import to_markdown
from conformance.report.model import Report
from conformance.system.files import is_stream, write_atomically

FORMATS: dict[str, Callable[[Report], str]] = {
    "json": Report.to_json,
    "markdown": to_markdown,
    "html": to_html,
    "junit": to_junit,
}

_BEGINNINGS = {
    "json": r'\{\s*"format":\s*\d+,\s*"passed":',
    "markdown": "## . LLM conformance",
    "html": r"<!doctype html>.{0,1000}<title>LLM conformance",
    "junit": r"(<\?xml[^>]*>\s*)?<testsuite",
}
"""By which a file is known to be an earlier report of each format."""
_HEAD_BYTES = 1 << 16


def save(report: Report, files: Mapping[str, Path]) -> None:
    for name, path in files.items():
        write_atomically(path, FORMATS[name](report))


def reserve(files: Mapping[str, Path], *, inputs: Iterable[Path] = (), merged_from: Sequence[str] = ()) -> None:
    """Mark each file as unfinished. However the run then ends, no earlier report is left looking current.

    An option whose value was forgotten takes the next word, so a file that is no such report is refused.
    """
    unfinished = Report(
        interruptions=("The run ended before it could write its report.",), merged_from=tuple(merged_from)
    )
    taken = {os.path.realpath(path): "an input of this run" for path in inputs}
    refusals = []
    for name, path in files.items():
        # A stream keeps nothing from an earlier run.
        if is_stream(path):
            continue
        owner = taken.setdefault(os.path.realpath(path), f"the {name} report")
        advice = f"Give the {name} report a file of its own"
        if owner != f"the {name} report":
            refusals.append(f"{path} is {owner}. {advice}.")
        elif other := _what_else(path, name, merged_from):
            refusals.append(f"{path} is {other}, and would be lost. {advice}, or delete this one first.")
        else:
            save(unfinished, {name: path})
    if refusals:
        raise UsageError(" ".join(refusals))


def _what_else(path: Path, name: str, merged_from: Sequence[str]) -> str | None:
    """What the file is, unless it is empty or an earlier output of the same kind."""
    head = _head_of(path)
    if not head:
        return None
    if not re.match(_BEGINNINGS[name], head, re.DOTALL):
        return f"no {name} report of llm-conformance"
    if name != "json" or not merged_from:
        return None
    if not (sources := _sources_in(head)):
        return "a run's own report and not an earlier merge"
    # In a merge of merges, the files that it is made from are merged reports too.
    if sources.isdisjoint(merged_from) and any(_sources_in(_head_of(Path(file))) for file in merged_from):
        return "a merge of other reports"
    return None


def _head_of(path: Path) -> str:
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            return file.read(_HEAD_BYTES).strip()
    except (FileNotFoundError, NotADirectoryError):
        return ""
    except OSError as error:
        raise UsageError(f"{path}: cannot be read: {error.strerror}.") from None


def _sources_in(head: str) -> set[str]:
    listed = re.search(r'"merged_from":\s*\[((?:\s*"(?:\\.|[^"\\])*",?)*)', head)
    return set(json.loads(f"[{listed[1].rstrip(',')}]")) if listed else set()
