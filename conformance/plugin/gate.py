"""Holding a run to its baseline. Each process weighs its own results, and only the controller writes the file."""

import os
from collections import defaultdict
from collections.abc import Generator, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from types import FunctionType
from typing import Any

import pytest

from conformance.baseline.reading import read_baseline
from conformance.baseline.scope import Scope
from conformance.frameworks import built_in_set_at
from conformance.model.result import Key, Result, Skip
from conformance.plugin.items import factory_name, keys_of, trial_of
from conformance.protocols import PROTOCOLS
from conformance.report.escaping import for_log
from conformance.report.model import BaselineSummary, Report
from conformance.report.sections import STALE_ADVICE


class Gate:
    def __init__(self, config: pytest.Config, path: Path) -> None:
        self._config = config
        self._path = path
        self._name = _relative(path, config.invocation_params.dir)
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
            # What `--level` drops does not count as deselected, or a team that always sets it would see nothing stale.
            if levels := self._config.option.llm_level:
                self._selected |= keys_of(i for i in made or () if (t := trial_of(i)) and t.blank.level not in levels)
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
        scope = self._scope(report.skipped)
        baseline, update = self._baseline, None
        if self._is_updating:
            if report.interruptions:
                report = replace(report, interruptions=(*report.interruptions, "The baseline was left as it was."))
            elif report.results or scope.stale_in(baseline):
                from conformance.baseline.update import update_baseline

                baseline, update = update_baseline(self._path, report.results, scope)
            # Whatever the update did not write is not known after all.
            results = (r if update and r.adapter not in update.held_back else baseline.weigh(r) for r in report.results)
            report = replace(report, results=tuple(results))
        stale = () if report.interruptions else tuple(scope.stale_in(baseline))
        checked = {result.key for result in report.results} | {entry.key for entry in stale}
        unchecked = tuple(sorted(baseline.entries.keys() - checked))
        return replace(report, baseline=BaselineSummary(self._name, stale, len(unchecked), update, unchecked))

    def log_stale_entries(self, skipped: Iterable[Skip]) -> None:
        """As one failed test. They have none of their own, so `--junitxml` would be green in a run that fails."""
        if self._is_updating or not (stale := self._scope(skipped).stale_in(self._baseline)):
            return
        plugins = self._config.pluginmanager
        # The terminal has the kit's own summary, and `--lf` could never run this test.
        spared = [plugins.get_plugin(name) for name in ("session", "terminalreporter", "lfplugin", "stepwiseplugin")]
        text = "\n".join([*(for_log(f"{self._name}:{e.line}: {e.adapter} {e.label}") for e in stale), STALE_ADVICE])
        report = pytest.TestReport(f"{self._name}::stale", (self._name, 0, "stale"), {}, "failed", text, "call")
        plugins.subset_hook_caller("pytest_runtest_logreport", spared)(report=report)

    def _scope(self, skipped: Iterable[Skip]) -> Scope:
        config = self._config
        files_of: defaultdict[str, frozenset[str]] = defaultdict(frozenset)
        unchosen = set(PROTOCOLS).difference(config.option.llm_protocol or PROTOCOLS)
        not_run: dict[str, set[str]] = {}
        for factory, file, protocol in self._factories:
            files_of[factory] |= {self._recorded_name(file)}
            not_run.setdefault(factory, set()).update(unchosen & {protocol})
        for skip in skipped:
            if not skip.case:
                not_run.setdefault(skip.adapter, set()).add(skip.protocol)
        folders = [*config.getini("llm_cases"), *(config.option.llm_cases or ())]
        return Scope(
            folder=self._path.parent,
            files=frozenset(map(self._recorded_name, self._files)),
            test_files=_test_files(config),
            files_of=files_of,
            collected=frozenset(self._collected),
            thinned=frozenset(adapter for adapter, _, _ in self._collected - self._selected),
            has_node_ids=any("::" in argument for argument in config.args),
            protocols_not_run=lambda factory: not_run.get(factory, unchosen),
            case_folders=tuple(self._recorded_name(config.invocation_params.dir / folder) for folder in folders),
            has_shipped_cases=not config.option.llm_no_shipped_cases,
        )

    def _recorded_name(self, file: str | Path) -> str:
        path = Path(file)
        return built_in_set_at(path) or _relative(path.resolve(), self._path.parent.resolve())


def _test_files(config: pytest.Config) -> Iterator[Path]:
    for folder, folders, names in os.walk(config.rootpath):
        paths = [Path(folder, name) for name in folders if not Path(folder, name, "pyvenv.cfg").exists()]
        folders[:] = [path.name for path in paths if not any(map(path.match, config.getini("norecursedirs")))]
        yield from (Path(folder, name) for name in names if any(map(Path(name).match, config.getini("python_files"))))


def _relative(path: Path, folder: Path) -> str:
    return Path(os.path.relpath(path, folder) if path.anchor == folder.anchor else path).as_posix()
