"""Whether a run got to its end. Anything short of that must not look green, nor shorten a baseline."""

from collections.abc import Iterator
from typing import Any

import pytest

FINISHED = (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED, pytest.ExitCode.NO_TESTS_COLLECTED)


class Progress:
    def __init__(self) -> None:
        self.selected = 0
        """How many cases were to run."""
        self._ended: set[str] = set()
        self._breakdowns: set[str] = set()

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed:
            self._breakdowns.add(f"pytest could not collect {report.nodeid or 'the tests'}.")

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self.selected = sum("llm_trial" in getattr(item, "fixturenames", ()) for item in session.items)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if hasattr(report, "llm_result") or hasattr(report, "llm_skip"):
            self._ended.add(report.nodeid)

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, error: Any) -> None:
        if error:
            self._breakdowns.add("A worker of pytest-xdist crashed or was stopped.")

    def interruptions(self, status: int) -> Iterator[str]:
        yield from sorted(self._breakdowns)
        if (missing := self.selected - len(self._ended)) > 0:
            yield f"{missing} of the {self.selected} selected cases did not run."
        elif status not in FINISHED and not self._breakdowns:
            yield f"pytest stopped with exit status {int(status)}."
