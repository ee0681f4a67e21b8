"""The pytest plugin. Every pytest run loads this module, so the rest loads only once there is an adapter to run.

PYTEST_DONT_REWRITE: pytest would otherwise warn when this is imported before it starts.
"""

from collections.abc import Generator
from contextlib import suppress
from types import FunctionType

import pytest

from conformance.system.internals import stop_rewriting_asserts


def pytest_addoption(parser: pytest.Parser) -> None:
    stop_rewriting_asserts("conformance", "conformance.plugin", "reference_loop")
    from conformance.model.options import RUN_OPTIONS

    group = parser.getgroup("llm-conformance")
    for name, settings in RUN_OPTIONS.items():
        group.addoption(f"--llm-{name}", **settings)
    parser.addini("llm_cases", "folders of your own llm-conformance cases", type="paths")
    parser.addini("llm_baseline", "the llm-conformance baseline, unless --llm-baseline names another")


@pytest.hookimpl(wrapper=True)
def pytest_load_initial_conftests(early_config: pytest.Config) -> Generator[None, None, None]:
    try:
        return (yield)
    except Exception:
        from conformance.model.errors import UsageError
        from conformance.plugin.collector import reserve_reports

        # A broken conftest ends the run before it is configured.
        with suppress(UsageError):
            reserve_reports(early_config, early_config.known_args_namespace)
        raise


def pytest_configure(config: pytest.Config) -> None:
    from conformance.model.errors import UsageError
    from conformance.plugin.collector import ResultCollector

    config.addinivalue_line("markers", "llm_conformance: a case that pytest-llm-conformance runs against an adapter")
    try:
        config.pluginmanager.register(ResultCollector(config), ResultCollector.NAME)
    except UsageError as error:
        raise pytest.UsageError(str(error)) from None


@pytest.hookimpl(tryfirst=True)
def pytest_pycollect_makeitem(collector: pytest.Collector, obj: object) -> list[pytest.Item] | None:
    if type(obj) is not FunctionType or not hasattr(obj, "llm_subject"):
        return None
    from conformance.plugin.collection import Planner

    # None leaves the function to pytest's own collection.
    return None if Planner.of(collector.config).admit(obj, collector) else []
