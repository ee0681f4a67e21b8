"""Writing a report in each format that was asked for."""

import os
from collections.abc import Callable, Iterable, Mapping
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

_SOURCES = (".py", ".toml", ".ini", ".cfg", ".yaml", ".yml")
"""An option whose value was forgotten takes the next word, which is often a test file."""


def save(report: Report, files: Mapping[str, Path]) -> None:
    for name, path in files.items():
        write_atomically(path, FORMATS[name](report))


def reserve(files: Mapping[str, Path], *, inputs: Iterable[Path] = ()) -> None:
    """Mark each file as unfinished. However the run then ends, no earlier report is left looking current."""
    taken = {os.path.realpath(path): "an input of this run" for path in inputs}
    # A stream keeps nothing from an earlier run.
    regular = {name: path for name, path in files.items() if not is_stream(path)}
    for name, path in regular.items():
        if (owner := taken.setdefault(os.path.realpath(path), f"the {name} report")) != f"the {name} report":
            raise UsageError(f"{path} is {owner}. Give the {name} report a file of its own.")
        if path.suffix.lower() in _SOURCES and path.exists():
            raise UsageError(f"{path} is no report, and would be lost. Give the {name} report a file of its own.")
    save(Report(interruptions=("The run ended before it could write its report.",)), regular)
