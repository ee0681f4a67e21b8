"""Turning each decorated factory into one pytest item for each case."""

from pathlib import Path
from typing import Any

import pytest

from conformance.model.errors import UsageError
from conformance.model.result import Skip
from conformance.plugin.catalogue import catalogue_of
from conformance.plugin.collector import ResultCollector
from conformance.plugin.execution import Executor
from conformance.plugin.gateways import Gateways, ids_of
from conformance.plugin.items import trial_of
from conformance.plugin.uncollected import why_not_collected
from conformance.protocols import get_protocol
from conformance.runner.subject import Subject
from conformance.runner.trial import Declaration, Trial
from pytest_llm_conformance.plugin import Loader


class Planner:
    NAME = "llm-conformance-planner"

    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._results = ResultCollector.of(config)
        executor = Executor(config)
        config.pluginmanager.register(executor)
        self.bench = executor.bench
        config.pluginmanager.register(Gateways(self.bench))
        self._protocols: list[str] = config.option.llm_protocol or []
        self._catalogue = catalogue_of(config)
        self._trials: dict[Subject, list[Trial]] = {}
        self._first_modules: dict[Subject, Path] = {}
        self._owners: dict[tuple[str, str], Subject] = {}
        self._locations: dict[object, tuple[str, int | None, str]] = {}
        self._expected: dict[Subject, Path | None] = {}

    @classmethod
    def of(cls, config: pytest.Config) -> "Planner":
        plugins = config.pluginmanager
        if not plugins.has_plugin(cls.NAME):
            plugins.register(cls(config), cls.NAME)
        planner: Any = plugins.get_plugin(cls.NAME)
        assert isinstance(planner, cls)
        return planner

    def expect(self, subjects: list[Subject], module: Path | None) -> None:
        """Note what a test file declares, or with no `module` a conftest."""
        self._expected |= dict.fromkeys(subjects, module)

    def refuse_uncollected(self, session: pytest.Session) -> None:
        config = self._config
        # A node id makes pytest look at only a part of its file, and so does an error.
        partial = {config.invocation_params.dir / word.partition("::")[0] for word in config.args if "::" in word}
        partial |= {config.rootpath / report.fspath for report in Loader.of(config).uncollected}
        for subject, module in self._expected.items():
            if subject in self._trials or (module and module.resolve() in {path.resolve() for path in partial}):
                continue
            self._results.adapters_seen = True
            why = why_not_collected(subject, module, self._expected)
            nodeid = f"{module.name if module else 'conftest.py'}::{subject.name}"
            refusal = pytest.CollectReport(nodeid, "failed", why, [], llm_interruption=f"{nodeid} was never run.")
            session.ihook.pytest_collectreport(report=refusal)

    def admit(self, test: Any, collector: pytest.Collector) -> bool:
        """Whether the function has cases to run. One that a second module imports runs only once."""
        subject: Subject = test.llm_subject
        if (
            isinstance(collector, pytest.Module)
            and self._first_modules.setdefault(subject, collector.path) != collector.path
        ):
            return False
        return bool(self._trials_of(subject))

    def _trials_of(self, subject: Subject) -> list[Trial]:
        if subject in self._trials:
            return self._trials[subject]
        self._results.adapters_seen = True
        try:
            for protocol in self._protocols:
                get_protocol(protocol)
            trials = [trial for declared in subject.declarations for trial in self._plan(subject, declared)]
        except UsageError as error:
            raise pytest.Collector.CollectError(f"{subject.name}: {error}") from None
        self._trials[subject] = trials
        return trials

    def _plan(self, subject: Subject, declared: Declaration) -> list[Trial]:
        name, protocol = subject.name, declared.protocol
        if self._protocols and get_protocol(protocol).name not in self._protocols:
            return []
        if complaint := next(filter(None, (needed.complaint() for needed in subject.requirements)), None):
            self._results.leave_out(Skip(name, protocol, "", complaint))
            return []
        plan = declared.plan(self._catalogue)
        if (owner := self._owners.setdefault((name, protocol), subject)) is not subject:
            raise UsageError(
                f"{owner.factory.__module__} has another {protocol} adapter of this name. "
                "Rename one, since reports and baselines go by the name."
            )
        for case, reason in plan.left_out.items():
            self._results.leave_out(Skip(name, protocol, case, reason))
        if not plan.trials and not plan.left_out:
            self._results.leave_out(Skip(name, protocol, "", "no case is for its protocol and mode."))
        return plan.trials

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        if subject := getattr(metafunc.function, "llm_subject", None):
            trials = self._trials_of(subject)
            metafunc.parametrize("llm_trial", trials, ids=ids_of(trials))

    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        """A level deselects, as `-k` does, so that a baseline still knows the other levels' cases."""
        if levels := self._config.option.llm_level:
            others = {item for item in items if (trial := trial_of(item)) and trial.blank.level not in levels}
            self._config.hook.pytest_deselected(items=list(others))
            items[:] = [item for item in items if item not in others]

    def pytest_itemcollected(self, item: pytest.Item) -> None:
        """Other plugins' options, and marks on the module, are meant for the tests beside the cases."""
        if not (isinstance(item, pytest.Function) and (trial := trial_of(item))):
            return
        # pytest would set up a fixture for the trial, and look up the factory's line, for every case.
        item.funcargs["llm_trial"] = trial
        if (place := (item.parent, item.originalname)) not in self._locations:
            self._locations[place] = item.location
        file, line, _ = self._locations[place]
        item.location = file, line, item.getmodpath()
        # pytest-recording would answer from its own cassette.
        if item.get_closest_marker("vcr"):
            item.funcargs["vcr"] = None
        if item.get_closest_marker("asyncio"):
            item.add_marker(pytest.mark.filterwarnings("ignore:.*is marked with '@pytest.mark.asyncio'"))
