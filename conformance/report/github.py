"""GitHub Actions: the step summary, and annotations at each adapter's factory."""

import os
from collections.abc import Iterator
from pathlib import Path

from conformance.model.errors import UsageError
from conformance.report import sections
from conformance.report.escaping import for_log
from conformance.report.markdown import to_markdown
from conformance.report.model import Report
from conformance.report.sections import findings_in
from conformance.report.terminal import explain

_SHOWN = 10
"""GitHub drops a step's further annotations."""


def write_step_summary(report: Report) -> None:
    if not (path := os.environ.get("GITHUB_STEP_SUMMARY")):
        return
    try:
        with Path(path).open("a", encoding="utf-8") as file:
            file.write(to_markdown(report) + "\n")
    except OSError as error:
        raise UsageError(f"{path}: the step summary cannot be written: {error.strerror}.") from error


def annotations(report: Report, root: Path) -> list[str]:
    """Workflow commands. `root` is the folder from which the results name their files."""
    return list(_annotations(report, root))[:_SHOWN] if os.environ.get("GITHUB_ACTIONS") == "true" else []


def _annotations(report: Report, root: Path) -> Iterator[str]:
    if report.interruptions:
        yield _error(sections.status_of(report), "\n".join(report.interruptions))
    for name, results in sections.sections_of(report).items():
        red = [result for result in results if result.fails_run]
        groups = [red] if name == "fixed" and red else [own for f in findings_in(red) for own in f.by_adapter.values()]
        for example, *others in groups:
            title = f"{sections.TOPICS[name].title}: {example.adapter} ({sections.plural(len(others) + 1, 'case')})"
            yield _error(title, explain(example), _place(root / example.file, example.line))
    if report.baseline and (stale := report.stale):
        title = f"{sections.STALE_TITLE} ({len(stale)})"
        yield _error(title, sections.STALE_ADVICE, _place(Path(report.baseline.file), stale[0].line))


def _place(file: Path, line: int) -> str:
    """A built-in set's factory is outside the repository, and so has no place."""
    workspace = Path(os.environ.get("GITHUB_WORKSPACE", ".")).resolve()
    if not (file.is_file() and file.resolve().is_relative_to(workspace)):
        return ""
    return f"file={_property(file.resolve().relative_to(workspace).as_posix())},line={line},"


def _error(title: str, message: str, place: str = "") -> str:
    return f"::error {place}title={_property(title)}::{'%0A'.join(map(_data, message.splitlines()))}"


def _data(text: str) -> str:
    return for_log(text).replace("%", "%25")


def _property(text: str) -> str:
    return _data(text).replace(":", "%3A").replace(",", "%2C")
