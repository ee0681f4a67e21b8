"""pytest's entry point: the options, and a loader that brings in the kit once a run turns out to need it.

PYTEST_DONT_REWRITE
"""

import re
from argparse import Namespace
from collections.abc import Generator, Iterator
from contextlib import ExitStack, suppress
from types import FunctionType, ModuleType
from typing import TYPE_CHECKING, Any

import pytest

from pytest_llm_conformance import DECLARED, import_kit, name_clash
from pytest_llm_conformance.options import RUN_OPTIONS
from pytest_llm_conformance.step import claim_github_step

if TYPE_CHECKING:
    from conformance.plugin.collector import ResultCollector
    from conformance.plugin.replay import Replayer

_IMPORT_OF_CONFORMANCE = re.compile(r"(module|named|from) 'conformance['.]")


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("llm-conformance")
    for name, settings in RUN_OPTIONS.items():
        group.addoption(f"--llm-{name}", **settings)
    parser.addini("llm_cases", "folders of your own llm-conformance cases", type="paths")
    parser.addini("llm_baseline", "the llm-conformance baseline, unless --llm-baseline names another")


@pytest.hookimpl(wrapper=True)
def pytest_load_initial_conftests(early_config: pytest.Config) -> Generator[None, None, None]:
    try:
        return (yield)
    except Exception as error:
        # A broken conftest ends the run before it is configured.
        if _has_options(early_config.known_args_namespace) and import_kit():
            from conformance.model.errors import UsageError
            from conformance.plugin.collector import reserve_reports

            with suppress(UsageError):
                reserve_reports(early_config, early_config.known_args_namespace)
        if _IMPORT_OF_CONFORMANCE.search(str(error)) and (clash := name_clash()):
            raise pytest.UsageError(f"{error}\n{clash}") from None
        raise


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "llm_conformance: a case that pytest-llm-conformance runs against an adapter")
    loader = Loader(config)
    config.pluginmanager.register(loader, Loader.NAME)
    if _has_options(config.option) or config.getini("llm_baseline"):
        loader.load()
    if config.option.llm_program:
        from conformance.plugin.programs import Programs

        config.pluginmanager.register(Programs())


@pytest.fixture
def llm_replay(pytestconfig: pytest.Config) -> Iterator["Replayer"]:
    """Call it with case ids, and a provider on loopback plays them: `llm_replay("openai-chat/output-limit/text")`."""
    require_kit()
    from conformance.plugin.replay import Replayer

    replayer = Replayer(pytestconfig)
    yield replayer
    replayer.close()


def _has_options(options: Namespace) -> bool:
    return any(getattr(options, f"llm_{name.replace('-', '_')}", None) not in (None, False) for name in RUN_OPTIONS)


def require_kit() -> None:
    if not import_kit():
        raise pytest.UsageError(name_clash() or "Another package named `conformance` hides pytest-llm-conformance.")


class Loader:
    NAME = "llm-conformance-loader"

    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._collector: ResultCollector | None = None
        cleanup = ExitStack()
        config.add_cleanup(cleanup.close)
        self.is_on_github = cleanup.enter_context(claim_github_step())
        # The collector may come too late to see these for itself.
        self.uncollected: list[pytest.CollectReport] = []
        self.has_lost_a_worker = False
        self.crashed_in: list[str] = []

    @classmethod
    def of(cls, config: pytest.Config) -> "Loader":
        loader = config.pluginmanager.get_plugin(cls.NAME)
        assert isinstance(loader, cls)
        return loader

    def load(self) -> "ResultCollector":
        if self._collector is None:
            require_kit()
            from conformance.model.errors import UsageError
            from conformance.plugin.collector import ResultCollector

            try:
                self._collector = ResultCollector(self._config, self)
            except UsageError as error:
                raise pytest.UsageError(str(error)) from None
            self._config.pluginmanager.register(self._collector)
        return self._collector

    def _planner(self) -> Any:
        self.load()
        from conformance.plugin.collection import Planner

        return Planner.of(self._config)

    @pytest.hookimpl(tryfirst=True)
    def pytest_pycollect_makeitem(self, collector: pytest.Collector, name: str, obj: Any) -> list[pytest.Item] | None:
        if name == DECLARED:
            self._planner().expect(obj, collector.path)
            return []
        # Plain `isinstance` or `getattr` would wake a lazy proxy, such as Django's settings.
        function = obj.__func__ if type(obj) in (staticmethod, classmethod) else obj
        if type(function) is not FunctionType or not hasattr(function, "llm_subject"):
            return None
        obj.__test__ = True
        # None leaves the function to pytest's own collection.
        return None if self._planner().admit(function, collector) else []

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(self) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
        report = yield
        if report.failed and _IMPORT_OF_CONFORMANCE.search(report.longreprtext) and (clash := name_clash()):
            report.longrepr = f"{report.longreprtext}\n{clash}"
        return report

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if not report.passed:
            self.uncollected.append(report)

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_modifyitems(self, session: pytest.Session) -> None:
        for conftest in self._config.pluginmanager.get_plugins():
            if type(conftest) is ModuleType and DECLARED in vars(conftest):
                self._planner().expect(getattr(conftest, DECLARED), None)
        if self._collector:
            self._planner().refuse_uncollected(session)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        """The controller of xdist collects nothing, and learns of the kit from its workers."""
        if hasattr(report, "llm_result") or hasattr(report, "llm_skip"):
            self.load().take_report(report)

    @pytest.hookimpl(optionalhook=True)
    def pytest_handlecrashitem(self, crashitem: str) -> None:
        self.crashed_in.append(crashitem)

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any, error: object) -> None:
        self.has_lost_a_worker |= bool(error)
        if handed_over := getattr(node, "workeroutput", {}).get("llm_conformance"):
            self.load().take_over(handed_over)
