"""Gathering a run's results into its report. Under xdist the controller does this, and runs no case."""

from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from conformance.model.errors import UsageError
from pytest_llm_conformance.options import report_files
from pytest_llm_conformance.plugin import Loader

if TYPE_CHECKING:
    from conformance.model.result import Skip
    from conformance.plugin.gate import Gate
    from conformance.report.model import Report

FINISHED = (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED, pytest.ExitCode.NO_TESTS_COLLECTED)
_COLOURS = {"pass": "green", "fail": "red", "error": "red", "gap": "yellow", "known": "yellow"}


class ResultCollector:
    def __init__(self, config: pytest.Config, loader: Loader) -> None:
        self._config = config
        self._loader = loader
        self._files = {} if hasattr(config, "workerinput") else reserve_reports(config, config.option)
        self.gate = _open_gate(config)
        self._selected = 0
        """How many cases were to run."""
        self._ended: set[str] = set()
        self._results: dict[str, dict[str, Any]] = {}
        self._skipped: list[dict[str, str]] = []
        self._exchanges: list[dict[str, Any]] = []
        self.adapters_seen = False
        self.report: Report | None = None
        self.complaints: list[str] = []
        """Why the run as a whole could not do what it was asked."""

    @classmethod
    def of(cls, config: pytest.Config) -> "ResultCollector":
        return Loader.of(config).load()

    def leave_out(self, skip: "Skip") -> None:
        self._skipped.append(vars(skip))

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self._selected = sum("llm_trial" in getattr(item, "fixturenames", ()) for item in session.items)

    def take_report(self, report: pytest.TestReport) -> None:
        self._ended.add(report.nodeid)
        if result := getattr(report, "llm_result", None):
            self._results[report.nodeid] = result
        if skip := getattr(report, "llm_skip", None):
            self._skipped.append(skip)
        if exchange := getattr(report, "llm_exchange", None):
            self._exchanges.append(exchange)

    def take_over(self, handed_over: dict[str, Any]) -> None:
        """What a worker of xdist knew when it ended."""
        self.adapters_seen |= handed_over["adapters_seen"]
        self._skipped += handed_over["skipped"]
        self._selected = max(self._selected, handed_over["selected"])
        if self.gate:
            self.gate.take_over(handed_over["gate"])

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if (output := getattr(self._config, "workeroutput", None)) is not None:
            output["llm_conformance"] = {
                "adapters_seen": self.adapters_seen,
                "skipped": self._skipped,
                "selected": self._selected,
                "gate": self.gate and self.gate.hand_over(),
            }
            return
        is_concerned = self._results or self.adapters_seen or self._files or self.gate or self._is_narrowed
        if _runs_nothing(self._config.option) or not is_concerned:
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
        return bool(option.llm_protocol or option.llm_level or option.llm_cases or option.llm_no_shipped_cases)

    def _conclude(self, session: pytest.Session) -> None:
        self.report = report = self._gather(session)
        if session.exitstatus in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED):
            if report.interruptions:
                session.exitstatus = pytest.ExitCode.INTERRUPTED
            elif report.has_failures:
                session.exitstatus = pytest.ExitCode.TESTS_FAILED
                # No test failed, so pytest's last line is green. This goes in red just above it.
                session.shouldfail = "The LLM conformance baseline fails this run"
            elif not self._results and self._is_narrowed:
                self.complaints.append("No case matches the selection. `llm-conformance list` shows the cases.")
            elif not self._results and 0 < self._selected == session.testscollected:
                self.complaints.append("Every case was skipped, so no case could be judged.")
        if self._files:
            from conformance.report.saving import save

            save(report, self._files)
        if self._loader.is_on_github and (report.results or report.stale or report.interruptions):
            from conformance.report.github import write_step_summary

            write_step_summary(report)

    def _gather(self, session: pytest.Session) -> "Report":
        from dataclasses import replace

        from conformance.model.result import Result, Skip
        from conformance.plugin.uncollected import skipped_files
        from conformance.report.model import CaseWire, Report

        results = map(Result.from_json, self._results.values())
        skipped = [*(Skip(**skip) for skip in self._skipped), *skipped_files(self._loader.uncollected, self._config)]
        report = replace(
            Report.of_run(results, skipped),
            interruptions=tuple(self._interruptions(session.exitstatus)),
            exchanges=tuple(sorted({CaseWire(**exchange) for exchange in self._exchanges})),
        )
        return self.gate.conclude(report) if self.gate else report

    def _interruptions(self, status: int) -> list[str]:
        """Anything short of a whole run must not look green, nor shorten a baseline."""
        reasons = sorted(
            {
                getattr(report, "llm_interruption", f"pytest could not collect {report.nodeid or 'the tests'}.")
                for report in self._loader.uncollected
                if report.failed
            }
        )
        if self._loader.has_lost_a_worker:
            reasons.append("A worker of pytest-xdist crashed or was stopped.")
        if (missing := self._selected - len(self._ended)) > 0:
            reasons.append(f"{missing} of the {self._selected} selected cases did not run.")
        elif status not in FINISHED and not reasons:
            reasons.append(f"pytest stopped with exit status {int(status)}.")
        return reasons

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        lines = [(complaint, "error") for complaint in self.complaints]
        if self.report is not None:
            from conformance.report.terminal import summary

            lines[:0] = summary(self.report, verbose=self._config.option.verbose > 0)
            if self._loader.is_on_github:
                from conformance.report.github import annotations

                lines[:0] = ((command, "") for command in annotations(self.report, self._config.rootpath))
        if lines:
            terminalreporter.section("LLM conformance")
        for text, verdict in lines:
            terminalreporter.line(text, **({_COLOURS[verdict]: True} if verdict else {}))


def reserve_reports(config: pytest.Config, options: Namespace) -> dict[str, Path]:
    if _runs_nothing(options) or not (files := report_files(options, config.invocation_params.dir, "llm_")):
        return {}
    from conformance.report.saving import reserve

    reserve(files, inputs=filter(None, [_baseline_path(config, options)]))
    return files


def _runs_nothing(options: Namespace) -> bool:
    modes = ("collectonly", "setuponly", "setupplan", "showfixtures", "show_fixtures_per_test", "markers", "help")
    return any(getattr(options, mode, False) for mode in modes)


def _baseline_path(config: pytest.Config, options: Namespace) -> Path | None:
    if (given := options.llm_baseline) is not None:
        return config.invocation_params.dir.joinpath(given)
    folder = config.inipath.parent if config.inipath else config.rootpath
    return folder.joinpath(named) if (named := config.getini("llm_baseline")) else None


def _open_gate(config: pytest.Config) -> "Gate | None":
    if (path := _baseline_path(config, config.option)) is None:
        if config.option.llm_update_baseline:
            raise UsageError("An update needs a baseline to write. Add --baseline FILE (--llm-baseline in pytest).")
        return None
    if _runs_nothing(config.option):
        return None
    from conformance.plugin.gate import Gate

    gate = Gate(config, path)
    config.pluginmanager.register(gate)
    return gate
