"""Gathering a run's results into its report. Under xdist this is the only part that the controller runs."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from conformance.errors import UsageError

if TYPE_CHECKING:
    from conformance.report.model import Report
    from conformance.results import Skip

_COLOURS = {"pass": "green", "fail": "red", "error": "red", "gap": "yellow", "known": "yellow"}


class Tally:
    NAME = "llm-conformance-tally"

    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._results: dict[str, dict[str, Any]] = {}
        self._skipped: list[dict[str, str]] = []
        self.adapters_seen = False
        self.report: Report | None = None
        self.complaints: list[str] = []
        """Why the run as a whole could not do what it was asked."""

    @classmethod
    def of(cls, config: pytest.Config) -> "Tally":
        tally = config.pluginmanager.get_plugin(cls.NAME)
        assert isinstance(tally, cls)
        return tally

    def leave_out(self, skip: "Skip") -> None:
        self._skipped.append(vars(skip))

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if result := getattr(report, "llm_result", None):
            self._results[report.nodeid] = result
        if skip := getattr(report, "llm_skip", None):
            self._skipped.append(skip)

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any) -> None:
        if handed_over := getattr(node, "workeroutput", {}).get("llm_conformance"):
            self.adapters_seen |= handed_over["adapters_seen"]
            self._skipped += handed_over["skipped"]

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if (output := getattr(self._config, "workeroutput", None)) is not None:
            output["llm_conformance"] = {"adapters_seen": self.adapters_seen, "skipped": self._skipped}
            return
        option = self._config.option
        if option.collectonly or not (self._results or self.adapters_seen or option.llm_json or self._is_narrowed):
            return
        try:
            self._conclude(session)
        except UsageError as error:
            self.complaints.append(str(error))
        if self.complaints:
            session.exitstatus = pytest.ExitCode.USAGE_ERROR

    @property
    def _is_narrowed(self) -> bool:
        option = self._config.option
        return bool(option.llm_protocol or option.llm_cases or option.llm_no_shipped_cases)

    def _conclude(self, session: pytest.Session) -> None:
        from conformance.files import write_atomically
        from conformance.report.model import Report
        from conformance.results import Result, Skip

        results = map(Result.from_json, self._results.values())
        self.report = Report.of_run(results, (Skip(**skip) for skip in self._skipped))
        looks_fine = session.exitstatus in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED)
        if not self._results and self._is_narrowed and looks_fine:
            self.complaints.append("No case matches the selection. `llm-conformance list` shows the cases.")
        if path := self._config.option.llm_json:
            write_atomically(self._config.invocation_params.dir / Path(path), self.report.to_json())

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if self.report is None:
            return
        from conformance.report.terminal import summary

        lines = list(summary(self.report, verbose=self._config.option.verbose > 0))
        if lines := lines + [(complaint, "error") for complaint in self.complaints]:
            terminalreporter.section("LLM conformance")
        for text, verdict in lines:
            terminalreporter.line(text, **({_COLOURS[verdict]: True} if verdict else {}))
