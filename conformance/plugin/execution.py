"""Running an item's case, and making pytest's report say what the verdict says."""

import os
import shlex
from collections.abc import Generator
from dataclasses import replace
from warnings import WarningMessage

import pytest

from conformance.frameworks import FRAMEWORKS
from conformance.judge.problems import problem
from conformance.model.errors import UsageError
from conformance.model.result import Result, Skip
from conformance.plugin.collector import ResultCollector
from conformance.plugin.items import adapter_name, subject_of, trial_of
from conformance.plugin.uncollected import skip_reason
from conformance.plugin.watchdog import Watchdog
from conformance.privacy.tracebacks import describe
from conformance.report.case_page import exchange_of
from conformance.report.escaping import block_for_log, for_log, scrubbed
from conformance.report.sections import headline
from conformance.report.terminal import explain
from conformance.runner.call_trials import CaseTrial
from conformance.runner.in_process.worker import exit_despite_stuck_threads
from conformance.runner.trial import Trial
from conformance.runner.workbench import Build, Workbench
from pytest_llm_conformance.options import DEADLINE_SECONDS

_RESULT = pytest.StashKey[Result]()


class Executor:
    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._bench = Workbench(config.option.llm_deadline or DEADLINE_SECONDS)
        self._watchdog = Watchdog(config, self._bench.deadline)
        self._gate = ResultCollector.of(config).gate
        self._wants_exchanges = bool(config.option.llm_json or config.option.llm_html)
        self._exchanges_sent: set[int] = set()
        self._latest_case: str | None = None

    @pytest.hookimpl(tryfirst=True)
    def pytest_pyfunc_call(self, pyfuncitem: pytest.Function) -> bool | None:
        if (trial := trial_of(pyfuncitem)) is None:
            return None
        results: list[Result] = []

        def run(build: Build) -> None:
            with self._watchdog.armed():
                results.append(trial.run(build, self._bench))

        names = (parameter.name for parameter in subject_of(pyfuncitem).parameters)
        fixtures = {name: pyfuncitem.funcargs[name] for name in names if name in pyfuncitem.funcargs}
        pyfuncitem.obj(llm_trial=run, **fixtures)
        if not results:
            raise UsageError("A decorator above the kit's kept the case from running. Put it below.")
        pyfuncitem.stash[_RESULT] = next((result for result in results if result.verdict != "pass"), results[0])
        return True

    def pytest_runtest_logfinish(self) -> None:
        self._bench.environment.settle()

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if (trial := trial_of(item)) is None:
            return report
        self._latest_case = item.nodeid
        # Frameworks log the exceptions that they raise.
        report.sections = [(title, block_for_log(text)) for title, text in report.sections]
        if report.skipped and isinstance(report.longrepr, tuple):
            skip = Skip(adapter_name(item, trial), trial.blank.protocol, trial.blank.case, skip_reason(report))
            _carry(report, llm_skip=vars(skip))
        elif call.excinfo:
            self._attach(report, item, trial, _could_not_run(trial, call.when, call.excinfo.value))
        elif call.when == "call":
            self._attach(report, item, trial, item.stash[_RESULT])
        return report

    @pytest.hookimpl(tryfirst=True)
    def pytest_warning_recorded(self, warning_message: WarningMessage, nodeid: str) -> None:
        text = str(warning_message.message)
        if nodeid == self._latest_case and (escaped := block_for_log(text)) != text:
            warning_message.message = escaped

    def _attach(self, report: pytest.TestReport, item: pytest.Item, trial: Trial, result: Result) -> None:
        """The verdict is set on the report and not raised, so there is no traceback to show or to pay for."""
        file, line, _ = item.location
        result = replace(
            scrubbed(result),
            adapter=adapter_name(item, trial),
            rerun=self._rerun_command(item),
            file=file.replace(os.sep, "/"),
            line=(line or 0) + 1,
            fails_run=result.verdict != "pass" and (result.verdict != "gap" or self._config.option.llm_strict),
        )
        if self._gate:
            result = self._gate.weigh(result)
        _carry(report, llm_result=result.to_json())
        if self._wants_exchanges and isinstance(trial, CaseTrial) and id(trial.case) not in self._exchanges_sent:
            self._exchanges_sent.add(id(trial.case))
            _carry(report, llm_exchange=vars(exchange_of(trial.case)))
        if result.verdict == "pass" and not result.fails_run:
            # The verdict decides, here too: an xfail mark neither excuses a failure nor fails a pass.
            if item.get_closest_marker("xfail"):
                report.outcome, report.longrepr = "passed", None
            return
        report.longrepr = explain(result)
        if not result.fails_run:
            report.outcome, report.wasxfail = "skipped", for_log(headline(result))
        else:
            report.outcome = "failed"
            if hasattr(report, "wasxfail"):
                del report.wasxfail

    def _rerun_command(self, item: pytest.Item) -> str:
        option = self._config.option
        module = subject_of(item).factory.__module__
        if built_in := next((f.name for f in FRAMEWORKS.usable if f.built_in_set == module), None):
            words, prefix = ["llm-conformance", "check", built_in, "-k", item.name], "--"
        else:
            here = self._config.invocation_params.dir
            file = item.path.relative_to(here) if item.path.is_relative_to(here) else item.path
            words, prefix = ["pytest", f"{file.as_posix()}::{item.nodeid.partition('::')[2]}"], "--llm-"
        words += [f"{prefix}cases={folder}" for folder in option.llm_cases or ()]
        if option.llm_no_shipped_cases:
            words.append(f"{prefix}no-shipped-cases")
        if option.llm_strict:
            words.append(f"{prefix}strict")
        return shlex.join(words)

    @pytest.hookimpl(trylast=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        self._bench.cleanup.close()
        exit_despite_stuck_threads(int(session.exitstatus))


def _carry(report: pytest.TestReport, **attributes: object) -> None:
    """xdist carries a report's plain attributes to the controller."""
    for name, value in attributes.items():
        setattr(report, name, value)


def _could_not_run(trial: Trial, when: str, error: BaseException) -> Result:
    if isinstance(error, pytest.FixtureLookupError):
        message = f"The factory asks for the fixture {error.argname!r}, which does not exist."
    else:
        message = f"The test's {when} raised {describe(error)}"
    return replace(trial.blank, problems=(problem("factory-failed", message),))
