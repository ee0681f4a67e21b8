"""A gateway runs once for all its cases. So they run one after another, and to fixtures they are one test."""

from collections.abc import Generator, Hashable
from contextlib import ExitStack, suppress
from typing import Any

import pytest

from conformance.plugin.items import trial_of
from conformance.runner.gateway.trial import GatewayTrial
from conformance.runner.trial import Trial
from conformance.runner.workbench import Workbench
from conformance.system.internals import take_finalizers


class Gateways:
    def __init__(self, bench: Workbench) -> None:
        self._bench = bench
        self._fixtures = ExitStack()

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> Generator[None, None, None]:
        yield
        groups: dict[Hashable, list[pytest.Item]] = {}
        for item in items:
            groups.setdefault(_gateway_of(item) or item, []).append(item)
        items[:] = [item for group in groups.values() for item in group]

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_runtest_teardown(self, item: pytest.Item, nextitem: pytest.Item | None) -> Generator[None, None, None]:
        try:
            if gateway := _gateway_of(item):
                # Until its finalizer has run, pytest gives the next case the same value of a fixture.
                for finalizer in take_finalizers(item):
                    self._fixtures.callback(finalizer)
                if gateway != _gateway_of(nextitem):
                    self._stop()
        finally:
            yield

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self) -> None:
        """For a run that was interrupted, whose reports are still to be written."""
        with suppress(Exception):
            self._stop()

    def _stop(self) -> None:
        gateway, self._bench.gateway = self._bench.gateway, None
        with self._fixtures:
            if gateway:
                gateway.close()


def ids_of(trials: list[Trial]) -> list[str]:
    """On a factory with several fronts, each is a variant, so that no two results have the same adapter and case."""
    fronts = [f"{trial.settings.front.name}-" if isinstance(trial, GatewayTrial) else "" for trial in trials]
    is_ambiguous = len(set(fronts)) > 1
    return [(front if is_ambiguous else "") + trial.blank.label for front, trial in zip(fronts, trials, strict=True)]


def _gateway_of(item: Any) -> Hashable:
    """What the cases of one gateway have in common: a decorator, a class, and the values of any parameters."""
    if not isinstance(trial := trial_of(item), GatewayTrial):
        return None
    values = tuple(id(value) for value in item.callspec.params.values() if value is not trial)
    return trial.settings, item.parent, values
