"""Holding a run to its baseline. Each process weighs its own results, and only the controller writes the file."""

import os
from collections import defaultdict
from collections.abc import Generator, Iterator
from dataclasses import replace
from functools import cache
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
from conformance.cases.scenario import shipped_scenarios
from conformance.frameworks import built_in_set_at
from conformance.model.result import Key, Result, mode_name
from conformance.plugin.items import factory_name, keys_of
from conformance.protocols import PROTOCOLS
from conformance.report.model import BaselineSummary, Report, Update


class Gate:
    def __init__(self, config: pytest.Config, path: Path) -> None:
        self._config = config
        self._path = path
        self._is_updating: bool = config.option.llm_update_baseline
        self._baseline = read_baseline(path, may_be_missing=self._is_updating)
        self._files: set[str] = set()
        self._factories: set[tuple[str, str, str]] = set()
        """Each one's name and file, with each of its protocols."""
        self._collected: set[Key] = set()
        self._selected: set[Key] = set()

    def weigh(self, result: Result) -> Result:
        return self._baseline.weigh(result, updating=self._is_updating)

    @pytest.hookimpl(wrapper=True)
    def pytest_pycollect_makeitem(self, collector: pytest.Collector, obj: object) -> Generator[None, Any, Any]:
        """This is the last place where every item can be seen: `--lf` drops some before any deselection."""
        made = yield
        self._files.add(str(collector.path))
        if type(obj) is FunctionType and (subject := vars(obj).get("llm_subject")):
            name = factory_name(subject, collector)
            self._factories |= {(name, str(collector.path), declared.protocol) for declared in subject.declarations}
            self._collected |= keys_of(made or ())
        return made

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self._selected |= keys_of(session.items)

    def hand_over(self) -> list[Any]:
        return [self._files, self._factories, self._collected, self._selected]

    def take_over(self, handed_over: list[Any]) -> None:
        for own, theirs in zip(self.hand_over(), handed_over, strict=True):
            own.update(theirs)

    def conclude(self, report: Report) -> Report:
        """Update the file, if that was asked, and add the baseline's part to the report."""
        scope = self._scope(report)
        baseline, update = self._baseline, None
        if self._is_updating:
            if report.interruptions:
                report = replace(report, interruptions=(*report.interruptions, "The baseline was left as it was."))
            elif report.results or scope.stale_in(baseline):
                baseline, update = self._update(report, scope)
            # Whatever the update did not write is not known after all.
            results = (r if update and r.adapter not in update.held_back else baseline.weigh(r) for r in report.results)
            report = replace(report, results=tuple(results))
        stale = [] if report.interruptions else scope.stale_in(baseline)
        unchecked = len(baseline.entries.keys() - {result.key for result in report.results}) - len(stale)
        name = _relative(self._path, self._config.invocation_params.dir)
        return replace(report, baseline=BaselineSummary(name, tuple(stale), unchecked, update))

    def _update(self, report: Report, scope: Scope) -> tuple[Baseline, Update]:
        # Someone may have written a reason since the run began.
        saved = read_baseline(self._path, may_be_missing=True)
        baseline = updated(saved, report.results, scope, self._every_label)
        write_baseline(self._path, saved, baseline)
        old, new = saved.entries, baseline.entries
        changed = sum(old[key] != new[key] for key in old.keys() & new.keys())
        held = tuple(sorted(held_back(report.results)))
        return baseline, Update(len(new.keys() - old.keys()), changed, len(old.keys() - new.keys()), held)

    def _every_label(self, protocol: str) -> set[str]:
        own = {label for label in self._labels() if _protocol_in(label) in (protocol, None)}
        return own | _shipped_labels(protocol)

    def _scope(self, report: Report) -> Scope:
        config = self._config
        files_of: defaultdict[str, frozenset[str]] = defaultdict(frozenset)
        unchosen = set(PROTOCOLS).difference(config.option.llm_protocol or PROTOCOLS)
        not_run: dict[str, set[str]] = {}
        for factory, file, protocol in self._factories:
            files_of[factory] |= {self._recorded_name(file)}
            not_run.setdefault(factory, set()).update(unchosen & {protocol})
        for skip in report.skipped:
            if not skip.case:
                not_run.setdefault(skip.adapter, set()).add(skip.protocol)
        labels = self._labels()
        return Scope(
            folder=self._path.parent,
            files=frozenset(map(self._recorded_name, self._files)),
            test_files=_test_files(config),
            files_of=files_of,
            collected=frozenset(self._collected),
            thinned=frozenset(adapter for adapter, _, _ in self._collected - self._selected),
            has_node_ids=any("::" in argument for argument in config.args),
            is_left_out=lambda entry: self._is_left_out(
                entry, not_run.get(factory_of(entry.adapter), unchosen), labels
            ),
        )

    def _is_left_out(self, entry: Entry, not_run: set[str], labels: set[str]) -> bool:
        """`not_run` holds the protocols on which the entry's adapter did not run, and `labels` the run's cases."""
        protocol = _protocol_in(entry.case)
        recorded = {name for name, listed in self._baseline.cases.items() if entry.label in listed}
        if not_run.intersection({protocol} if protocol else recorded or PROTOCOLS):
            return True
        is_shipped = self._config.option.llm_no_shipped_cases and protocol and entry.label in _shipped_labels(protocol)
        # A user's own case may have a shipped one's id.
        return bool(is_shipped) and entry.label not in labels

    def _labels(self) -> set[str]:
        # Not a cached property: older pytest reads every attribute of a plugin as it registers it.
        return {f"{case}:{mode}" for _, case, mode in self._collected}

    def _recorded_name(self, file: str) -> str:
        path = Path(file)
        return built_in_set_at(path) or _relative(path.resolve(), self._path.parent.resolve())


def _test_files(config: pytest.Config) -> Iterator[Path]:
    for folder, folders, names in os.walk(config.rootpath):
        paths = [Path(folder, name) for name in folders if not Path(folder, name, "pyvenv.cfg").exists()]
        folders[:] = [path.name for path in paths if not any(map(path.match, config.getini("norecursedirs")))]
        yield from (Path(folder, name) for name in names if any(map(Path(name).match, config.getini("python_files"))))


def _protocol_in(case: str) -> str | None:
    """A user's own case need not be named after its protocol."""
    return next((protocol for protocol in PROTOCOLS if case.startswith(f"{protocol}/")), None)


@cache
def _shipped_labels(protocol: str) -> frozenset[str]:
    cases = [f"{case.meta.id}:{mode_name(stream)}" for case in Catalogue().of(protocol) for stream in case.modes]
    return frozenset(cases + [f"{s.id_on(protocol)}:{mode}" for s in shipped_scenarios() for mode in MODES])


def _relative(path: Path, folder: Path) -> str:
    return Path(os.path.relpath(path, folder) if path.anchor == folder.anchor else path).as_posix()
