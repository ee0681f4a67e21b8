"""Gathering a run's results into its report. Under xdist the controller does this, and runs no case."""

from argparse import Namespace
from collections.abc import Generator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from conformance.model.errors import UsageError
from conformance.model.result import Result, Skip
from conformance.plugin.uncollected import skipped_files
from conformance.plugin.verdicts import has_failed_tests, report_again
from conformance.report.escaping import for_log
from conformance.report.model import CaseWire, Report
from conformance.report.terminal import summary
from pytest_llm_conformance.options import report_files
from pytest_llm_conformance.plugin import Loader

if TYPE_CHECKING:
    from conformance.plugin.gate import Gate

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
        self._replays = False
        """Whether a test uses `llm_replay`, which takes the same options for folders of cases."""
        self._ended: set[str] = set()
        self._results: dict[str, dict[str, Any]] = {}
        self._skipped: list[dict[str, str]] = []
        self._revised: dict[str, dict[str, Any]] = {}
        self._exchanges: list[dict[str, Any]] = []
        self.incidents: list[str] = []
        """What cases did to the process. The run goes on, but ends as one that was interrupted."""
        self.adapters_seen = False
        self.report: Report | None = None
        self.complaints: list[str] = []
        """Why the run as a whole could not do what it was asked."""

    @classmethod
    def of(cls, config: pytest.Config) -> "ResultCollector":
        return Loader.of(config).load()

    def leave_out(self, skip: Skip) -> None:
        self._skipped.append(vars(skip))

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self._selected = sum("llm_trial" in getattr(item, "fixturenames", ()) for item in session.items)
        self._replays = any("llm_replay" in getattr(item, "fixturenames", ()) for item in session.items)

    def take_report(self, report: pytest.TestReport) -> None:
        self._ended.add(report.nodeid)
        if result := getattr(report, "llm_result", None):
            earlier = self._results.get(report.nodeid, result)
            # A case that runs twice keeps its failure.
            if result["fails_run"] or not earlier["fails_run"] or report.nodeid in self._revised:
                self._results[report.nodeid] = result
        if skip := getattr(report, "llm_skip", None):
            self._skipped.append(skip)
        if exchange := getattr(report, "llm_exchange", None):
            self._exchanges.append(exchange)

    def revise(self, nodeid: str, result: dict[str, Any]) -> None:
        """Replace the result of a case whose tool ran after the case had ended."""
        self._revised[nodeid] = result
        if not hasattr(self._config, "workerinput"):
            report_again(self._config, nodeid, Result.from_json(result))

    def take_over(self, handed_over: dict[str, Any]) -> None:
        """What a worker of xdist knew when it ended."""
        self.adapters_seen |= handed_over["adapters_seen"]
        self._replays |= handed_over["replays"]
        self._skipped += handed_over["skipped"]
        self.incidents += handed_over["incidents"]
        for nodeid, result in handed_over["revised"].items():
            self.revise(nodeid, result)
        self._selected = max(self._selected, handed_over["selected"])
        if self.gate:
            self.gate.take_over(handed_over["gate"])

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> Generator[None, None, None]:
        if self.gate and not hasattr(self._config, "workerinput") and not self._interruptions(session.exitstatus):
            self.gate.log_stale_entries(Skip(**skip) for skip in self._skipped)
        try:
            return (yield)
        finally:
            self._finish(session)

    def _finish(self, session: pytest.Session) -> None:
        if (output := getattr(self._config, "workeroutput", None)) is not None:
            output["llm_conformance"] = {
                "adapters_seen": self.adapters_seen,
                "replays": self._replays,
                "skipped": self._skipped,
                "incidents": self.incidents,
                "revised": self._revised,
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
        by_folder = (option.llm_cases or option.llm_no_shipped_cases) and not self._replays
        return bool(option.llm_protocol or option.llm_level or by_folder)

    def _conclude(self, session: pytest.Session) -> None:
        self.report = report = self._gather(session)
        self._settle_status(session, report)
        if self._files:
            from conformance.report.saving import save

            save(report, self._files)
        if self._loader.is_on_github and (report.results or report.stale or report.interruptions):
            from conformance.report.github import write_step_summary

            write_step_summary(report)

    def _settle_status(self, session: pytest.Session, report: Report) -> None:
        if self.incidents or (self._loader.has_lost_a_worker and self._selected > len(self._ended)):
            session.exitstatus = pytest.ExitCode.INTERRUPTED
        elif (
            self._revised and session.exitstatus == pytest.ExitCode.TESTS_FAILED and not has_failed_tests(self._config)
        ):
            # It had failed as fixed, and the late tool shows that the baseline is right.
            session.exitstatus = pytest.ExitCode.OK
        if session.exitstatus in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED):
            if report.interruptions:
                session.exitstatus = pytest.ExitCode.INTERRUPTED
            elif report.has_failures:
                session.exitstatus = pytest.ExitCode.TESTS_FAILED
                if not session.testsfailed:
                    # pytest's last line is green. This goes in red just above it.
                    session.shouldfail = "The LLM conformance baseline fails this run"
            elif not self._results and self._is_narrowed:
                self.complaints.append("No case matches the selection. `llm-conformance list` shows the cases.")
            elif not self._results and 0 < self._selected == session.testscollected:
                self.complaints.append("Every case was skipped, so no case could be judged.")

    def _gather(self, session: pytest.Session) -> Report:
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
        reasons += sorted(map(for_log, self.incidents))
        if self._loader.has_lost_a_worker:
            where = "".join(f" It was running {for_log(nodeid)}." for nodeid in sorted(self._loader.crashed_in))
            reasons.append(f"A worker of pytest-xdist crashed or was stopped.{where}")
        if (missing := self._selected - len(self._ended)) > 0:
            reasons.append(f"{missing} of the {self._selected} selected cases did not run.")
        elif status not in FINISHED and not reasons:
            reasons.append(f"pytest stopped with exit status {int(status)}.")
        return reasons

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        lines = [(complaint, "error") for complaint in self.complaints]
        if self.report is not None:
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
