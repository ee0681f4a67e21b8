"""Running an item's case, and making pytest's report say what the verdict says."""

import os
import shlex
from collections.abc import Generator
from contextlib import nullcontext
from dataclasses import replace
from functools import cache
from pathlib import Path
from types import TracebackType
from warnings import WarningMessage

import pytest

from conformance.frameworks import FRAMEWORKS
from conformance.judge.problems import problem
from conformance.model.errors import UsageError
from conformance.model.observation import SetupFailure
from conformance.model.result import Result, Skip
from conformance.plugin.collector import ResultCollector
from conformance.plugin.items import adapter_name, subject_of, trial_of
from conformance.plugin.mocks import Mocks
from conformance.plugin.uncollected import skip_reason
from conformance.plugin.verdicts import carry, show_verdict
from conformance.privacy.masking import mask
from conformance.privacy.tracebacks import describe
from conformance.report.case_page import exchange_of
from conformance.report.escaping import block_for_log, scrubbed
from conformance.report.sections import headline
from conformance.runner.in_process.leftovers import exit_despite_stuck_threads
from conformance.runner.in_process.watchdog import Watchdog
from conformance.runner.trial import Trial
from conformance.runner.workbench import Build, Review, Workbench
from pytest_llm_conformance.options import DEADLINE_SECONDS

_RESULT = pytest.StashKey[Result]()
_REPORTED = pytest.StashKey[Result]()


class Executor:
    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._results = ResultCollector.of(config)
        deadline = config.option.llm_deadline or DEADLINE_SECONDS
        self.bench = Workbench(deadline, _watchdog(config, deadline))
        self._wants_exchanges = bool(config.option.llm_json or config.option.llm_html)
        self._exchanges_sent: set[int] = set()
        self._latest_case: str | None = None
        self._reviews: dict[pytest.Item, Review] = {}
        self._late_failures: dict[pytest.Item, list[SetupFailure]] = {}
        self._session: pytest.Session | None = None

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self._session = session
        self.bench.environment.is_shared = not all(map(trial_of, session.items))
        self._mocks = Mocks()

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_setup(self, item: pytest.Item) -> None:
        if trial_of(item) is None:
            self.bench.environment.caches.clear()

    @pytest.hookimpl(tryfirst=True)
    def pytest_pyfunc_call(self, pyfuncitem: pytest.Function) -> bool | None:
        if (trial := trial_of(pyfuncitem)) is None:
            return None
        bench = self.bench
        results: list[Result] = []

        def run(build: Build) -> None:
            bench.review = bench.error = None
            bench.late_failures = self._late_failures[pyfuncitem] = []
            with self._mocks.bypassed(lambda: bench.server.port):
                results.append(trial.run(build, bench))
            if bench.review:
                self._reviews[pyfuncitem] = bench.review

        names = (parameter.name for parameter in subject_of(pyfuncitem).parameters)
        fixtures = {name: pyfuncitem.funcargs[name] for name in names if name in pyfuncitem.funcargs}
        pyfuncitem.obj(llm_trial=run, **fixtures)
        if not results:
            raise UsageError("A decorator above the kit's kept the case from running. Put it below.")
        result = next((result for result in results if result.verdict != "pass"), results[0])
        if result.verdict == "error":
            result = replace(result, notes=(*result.notes, *self._mocks.made_at_import()))
        pyfuncitem.stash[_RESULT] = result
        return True

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_teardown(self, item: pytest.Item, nextitem: pytest.Item | None) -> None:
        # Between the cases of one factory, no fixture of a wider scope is set up or torn down, so nothing takes long.
        if getattr(nextitem, "function", None) is not getattr(item, "function", item) or _has_own_parameters(item):
            self.bench.watchdog.rest()

    def pytest_enter_pdb(self) -> None:
        self.bench.is_debugging = True
        self.bench.watchdog.stand_down()

    def pytest_runtest_logfinish(self) -> None:
        self.bench.environment.settle()
        self.bench.is_debugging = False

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
        if call.when != "call" and report.passed:
            return report
        if (earlier := item.stash.get(_REPORTED, None)) and earlier.fails_run and call.when != "teardown":
            # A plugin runs it again. A client that is wrong now and then is wrong.
            self._attach(report, item, call, earlier)
        elif report.skipped and isinstance(report.longrepr, tuple):
            skip = Skip(adapter_name(item, trial), trial.blank.protocol, trial.blank.case, skip_reason(report))
            carry(report, llm_skip=vars(skip))
        else:
            result = _could_not_run(trial, call.when, call.excinfo.value) if call.excinfo else item.stash[_RESULT]
            self._attach(report, item, call, self._completed(item, trial, result))
            case = getattr(trial, "case", None)
            if self._wants_exchanges and case and id(case) not in self._exchanges_sent:
                self._exchanges_sent.add(id(case))
                carry(report, llm_exchange=vars(exchange_of(case)))
        if incident := self.bench.watchdog.incident:
            self.bench.watchdog.incident = None
            self._results.incidents.append(f"{item.name} {incident}, so the run cannot be trusted.")
        return report

    @pytest.hookimpl(tryfirst=True)
    def pytest_warning_recorded(self, warning_message: WarningMessage, nodeid: str) -> None:
        text = str(warning_message.message)
        if nodeid == self._latest_case and (escaped := block_for_log(text)) != text:
            warning_message.message = escaped

    def _completed(self, item: pytest.Item, trial: Trial, result: Result) -> Result:
        file, line, _ = item.location
        result = replace(
            scrubbed(result),
            adapter=adapter_name(item, trial),
            rerun=self._rerun_command(item),
            file=file.replace(os.sep, "/"),
            line=(line or 0) + 1,
            fails_run=result.verdict != "pass" and (result.verdict != "gap" or self._config.option.llm_strict),
        )
        return self._results.gate.weigh(result) if self._results.gate else result

    def _attach(
        self, report: pytest.TestReport, item: pytest.Item, call: pytest.CallInfo[None], result: Result
    ) -> None:
        """The verdict is set on the report and not raised, so there is no traceback to show or to pay for."""
        item.stash[_REPORTED] = result
        show_verdict(report, result)
        if result.fails_run and not (call.excinfo and call.excinfo.errisinstance(Exception)):
            # --pdb and the flaky plugin go by the exception.
            call.excinfo = _failure(result, self.bench.error)

    def _rerun_command(self, item: pytest.Item) -> str:
        option = self._config.option
        module = subject_of(item).factory.__module__
        if built_in := next((f.name for f in FRAMEWORKS.usable if f.built_in_set == module), None):
            words, prefix = ["llm-conformance", "check", built_in, "-k", item.name], "--"
        elif program := getattr(item.parent, "program_command", None):
            words, prefix = ["llm-conformance", "check", "--program", mask(program), "-k", item.name], "--"
        else:
            file = _as_typed(item.path, self._config.invocation_params.dir)
            words, prefix = ["pytest", f"{file}::{item.nodeid.partition('::')[2]}"], "--llm-"
        words += [f"{prefix}cases={folder}" for folder in option.llm_cases or ()]
        if option.llm_no_shipped_cases:
            words.append(f"{prefix}no-shipped-cases")
        if option.llm_strict:
            words.append(f"{prefix}strict")
        return shlex.join(words)

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self, exitstatus: int) -> None:
        """Other plugins write their reports at this hook, so late tools are looked for before them, and after."""
        self.bench.watchdog.rest()
        if exitstatus != pytest.ExitCode.INTERRUPTED:
            self.bench.leftovers.wait()
        self._review()

    @pytest.hookimpl(specname="pytest_sessionfinish", trylast=True)
    def pytest_sessionfinish_last(self) -> None:
        self.bench.cleanup.close()
        self._review()

    def _review(self) -> None:
        for item, failures in self._late_failures.items():
            trial, reported = trial_of(item), item.stash.get(_REPORTED, None)
            if failures and trial and reported and reported.verdict != "error":
                broken = replace(trial.blank, problems=(problem(failures[0].code, failures[0].message),))
                item.stash[_REPORTED] = self._completed(item, trial, broken)
                self._results.revise(item.nodeid, item.stash[_REPORTED].to_json())
        for item, review in list(self._reviews.items()):
            trial, reported = trial_of(item), item.stash.get(_REPORTED, None)
            if trial and reported and reported.verdict != "error" and (result := review()):
                del self._reviews[item]
                if {(p.code, p.severity) for p in result.problems} - {(p.code, p.severity) for p in reported.problems}:
                    self._results.revise(item.nodeid, self._completed(item, trial, result).to_json())

    def pytest_unconfigure(self) -> None:
        if self._session:
            exit_despite_stuck_threads(int(self._session.exitstatus))


def _has_own_parameters(item: pytest.Item) -> bool:
    return len(item.callspec.params) > 1 if hasattr(item, "callspec") else False


@cache
def _as_typed(file: Path, here: Path) -> str:
    return (file.relative_to(here) if file.is_relative_to(here) else file).as_posix()


def _watchdog(config: pytest.Config, deadline: float) -> Watchdog:
    plugins = config.pluginmanager
    capture = plugins.get_plugin("capturemanager")
    with capture.global_and_fixture_disabled() if capture else nullcontext():
        terminal = os.dup(2)
    config.add_cleanup(lambda: os.close(terminal))
    # The process has one such timer, and the user's setting comes first.
    is_taken = plugins.has_plugin("faulthandler") and float(config.getini("faulthandler_timeout") or 0)
    return Watchdog(deadline, terminal, may_use_faulthandler=not is_taken)


def _failure(result: Result, error: BaseException | None) -> pytest.ExceptionInfo[BaseException]:
    """A debugger opens where the subject raised `error`, or else here, with the case's `result` at hand."""
    try:
        raise AssertionError(headline(result))
    except AssertionError as failure:
        # A stranger's exception may have anything there.
        own = getattr(error, "__traceback__", None)
        where = own if isinstance(own, TracebackType) else failure.__traceback__
        return pytest.ExceptionInfo.from_exception(failure.with_traceback(where))


def _could_not_run(trial: Trial, when: str, error: BaseException) -> Result:
    if isinstance(error, pytest.FixtureLookupError):
        message = f"The factory asks for the fixture {error.argname!r}, which does not exist."
    else:
        message = f"The test's {when} raised {describe(error)}"
    return replace(trial.blank, problems=(problem("factory-failed", message),))
