"""Adapters that pytest never ran. None may vanish without a word, or a good one beside it makes the run green."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import pytest

from conformance.model.result import Skip
from conformance.privacy.masking import excerpt
from conformance.runner.subject import Subject


def why_not_collected(subject: Subject, module: Path | None, others: Iterable[Subject]) -> str:
    """`module` is the test file that declared it, or None for a conftest."""
    if module is None:
        advice = "pytest collects nothing from a conftest or a plugin. Move it to a test file."
    elif any(other.name == subject.name and other is not subject for other in others):
        advice = "Another factory has the same name and replaces it. Rename one."
    elif "." in subject.name:
        advice = (
            "Move it out of its class, or into one that pytest collects: named Test..., with no __init__, and no "
            "unittest.TestCase. A base class for other files belongs in a module that is no test file."
        )
    else:
        advice = "Give it a name of its own at the top level of the file, and put other decorators below this one."
    return f"{subject.name} (line {subject.line}) would never run, because pytest does not collect it. {advice}"


def skipped_files(reports: Iterable[pytest.CollectReport], config: pytest.Config) -> Iterator[Skip]:
    """A skipped file cannot say what it holds, so it counts if it was asked for by name or mentions the kit."""
    asked_for = {config.invocation_params.dir.joinpath(word.partition("::")[0]).resolve() for word in config.args}
    for report in reports:
        if not (report.skipped and isinstance(report.longrepr, tuple)):
            continue
        # A file outside the root folder has a node id that is no path.
        for path in (config.rootpath / report.nodeid, Path(report.longrepr[0])):
            files = path.rglob("*.py") if path.is_dir() else [path]
            if path.resolve() in asked_for or any(map(_mentions_the_kit, files)):
                yield Skip(report.nodeid or path.name, "", "", skip_reason(report))
                break


def _mentions_the_kit(file: Path) -> bool:
    return file.is_file() and b"conformance" in file.name.encode() + file.read_bytes()


def skip_reason(report: pytest.CollectReport | pytest.TestReport) -> str:
    assert isinstance(report.longrepr, tuple)
    return excerpt(report.longrepr[2].removeprefix("Skipped: "))
