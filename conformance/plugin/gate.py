"""Holding a run to its baseline. Each process weighs its own results, and only the controller writes the file."""

import os
from collections import defaultdict
from collections.abc import Generator, Iterable
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path
from types import FunctionType
from typing import Any

import pytest

from conformance.baseline.model import Baseline, Entry, factory_of
from conformance.baseline.reading import MODES, read_baseline
from conformance.baseline.scope import Scope
from conformance.baseline.update import held_back, updated
from conformance.baseline.writing import write_baseline
from conformance.cases.catalogue import Catalogue
from conformance.frameworks import FRAMEWORKS
from conformance.plugin.items import adapter_name, trial_of
from conformance.protocols import PROTOCOLS
from conformance.report.model import Report, Standing, Update
from conformance.results import Key, Result, Skip, mode_name
from conformance.scenarios.model import shipped_scenarios

_TARGETS = Path(__file__).parents[1] / "targets"


class Gate:
    def __init__(self, config: pytest.Config, path: Path) -> None:
        self._config = config
        self._path = path
        self._is_updating: bool = config.option.llm_update_baseline
        self._baseline = read_baseline(path, may_be_missing=self._is_updating).baseline
        self._files: set[str] = set()
        self._factories: set[tuple[str, str]] = set()
        self._collected: set[Key] = set()

    def weigh(self, result: Result) -> Result:
        return self._baseline.weigh(result, updating=self._is_updating)

    @pytest.hookimpl(wrapper=True)
    def pytest_pycollect_makeitem(self, collector: pytest.Collector, obj: object) -> Generator[None, Any, Any]:
        """This is the last place where every item can be seen: `--lf` drops some before any deselection."""
        made = yield
        self._files.add(str(collector.path))
        if type(obj) is FunctionType and (subject := vars(obj).get("llm_subject")):
            self._factories.add((subject.name, str(collector.path)))
            for item in made or ():
                if trial := trial_of(item):
                    self._collected.add((adapter_name(item, trial), trial.blank.case, trial.blank.mode))
        return made

    def hand_over(self) -> list[Any]:
        return [self._files, self._factories, self._collected]

    def take_over(self, handed_over: list[Any]) -> None:
        for own, theirs in zip(self.hand_over(), handed_over, strict=True):
            own.update(theirs)

    def conclude(self, report: Report, *, selected: int) -> Report:
        """Update the file, if that was asked, and add the baseline's part to the report."""
        scope = self._scope(report, selected)
        baseline, update = self._baseline, None
        if self._is_updating:
            if report.interruptions:
                report = replace(report, interruptions=(*report.interruptions, "The baseline was left as it was."))
            elif report.results:
                baseline, update = self._update(report, scope)
            # Whatever the update did not write is not known after all.
            results = (r if update and r.adapter not in update.held_back else baseline.weigh(r) for r in report.results)
            report = replace(report, results=tuple(results))
        stale = scope.stale_in(baseline)
        unchecked = len(baseline.entries.keys() - {result.key for result in report.results}) - len(stale)
        name = _relative(self._path, self._config.invocation_params.dir)
        return replace(report, baseline=Standing(name, tuple(stale), unchecked, update))

    def _update(self, report: Report, scope: Scope) -> tuple[Baseline, Update]:
        # Someone may have written a reason since the run began.
        document = read_baseline(self._path, may_be_missing=True)
        old = document.baseline.entries
        baseline = updated(document.baseline, report.results, scope, self._every_label)
        write_baseline(self._path, document, baseline)
        new = baseline.entries
        changed = sum(old[key] != new[key] for key in old.keys() & new.keys())
        held = tuple(sorted(held_back(report.results)))
        return baseline, Update(len(new.keys() - old.keys()), changed, len(old.keys() - new.keys()), held)

    def _every_label(self, protocol: str) -> set[str]:
        own = {label for label in self._labels if _protocol_in(label) in (protocol, None)}
        return own | _shipped_labels(protocol)

    def _scope(self, report: Report, selected: int) -> Scope:
        homes: defaultdict[str, frozenset[str]] = defaultdict(frozenset)
        for factory, file in self._factories:
            homes[factory] |= {self._home(file)}
        by_name = any("::" in argument for argument in self._config.args) or self._config.getoption("lf", False)
        absent = _absent(report.skipped)
        return Scope(
            folder=self._path.parent,
            files=frozenset(map(self._home, self._files)),
            homes=homes,
            collected=frozenset(self._collected),
            is_partial=bool(by_name or report.interruptions or selected < len(self._collected)),
            is_left_out=lambda entry: factory_of(entry.adapter) in absent or self._is_ruled_out(entry),
        )

    def _is_ruled_out(self, entry: Entry) -> bool:
        option, protocol = self._config.option, _protocol_in(entry.case)
        if chosen := option.llm_protocol:
            protocols = {protocol, *(name for name, labels in self._baseline.cases.items() if entry.label in labels)}
            if not (protocols := protocols - {None}) or not protocols <= set(chosen):
                return True
        is_shipped = option.llm_no_shipped_cases and protocol and entry.label in _shipped_labels(protocol)
        # A user's own case may have a shipped one's id.
        return bool(is_shipped) and entry.label not in self._labels

    @cached_property
    def _labels(self) -> set[str]:
        return {f"{case}:{mode}" for _, case, mode in self._collected}

    def _home(self, file: str) -> str:
        path = Path(file)
        built_in = path.stem.replace("_", "-")
        if path.parent == _TARGETS and built_in in FRAMEWORKS:
            return built_in
        return _relative(path.resolve(), self._path.parent.resolve())


def _absent(skipped: Iterable[Skip]) -> set[str]:
    return {skip.adapter for skip in skipped if not skip.case}


def _protocol_in(case: str) -> str | None:
    """A user's own case need not be named after its protocol."""
    return next((protocol for protocol in PROTOCOLS if case.startswith(f"{protocol}/")), None)


@cache
def _shipped_labels(protocol: str) -> frozenset[str]:
    cases = [f"{case.meta.id}:{mode_name(stream)}" for case in Catalogue().of(protocol) for stream in case.modes]
    return frozenset(cases + [f"{s.id_on(protocol)}:{mode}" for s in shipped_scenarios() for mode in MODES])


def _relative(path: Path, folder: Path) -> str:
    return Path(os.path.relpath(path, folder) if path.anchor == folder.anchor else path).as_posix()
