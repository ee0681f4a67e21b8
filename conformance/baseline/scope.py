"""What a run covered, and so which entries it has shown to match no case."""

import ast
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from conformance.baseline.model import MODES, Baseline, Entry, factory_of
from conformance.cases.catalogue import Catalogue
from conformance.cases.scenario import scenarios_on
from conformance.frameworks import FRAMEWORKS
from conformance.model.result import Key, mode_name
from conformance.protocols import PROTOCOLS


@dataclass(frozen=True, kw_only=True)
class Scope:
    folder: Path
    """The baseline's own. Files and folders are named from there, and built-in sets by their name."""
    files: frozenset[str]
    """Those that were collected."""
    test_files: Iterable[Path]
    """All of the project's. They are read only if a listed factory is missing."""
    files_of: Mapping[str, frozenset[str]]
    """The files in which each factory was found."""
    collected: frozenset[Key]
    """Before any deselection."""
    thinned: frozenset[str]
    """The adapters of which some case was deselected."""
    has_node_ids: bool
    """Tests were named one by one, so that a file may have been collected in part."""
    protocols_not_run: Callable[[str], set[str]]
    """Those on which an option or a missing package kept a factory from running."""
    case_folders: tuple[str, ...]
    has_shipped_cases: bool

    def stale_in(self, baseline: Baseline) -> list[Entry]:
        adapters = {adapter for adapter, _, _ in self.collected}

        @cache
        def was_run_whole(adapter: str) -> bool:
            factory = factory_of(adapter)
            recorded = baseline.files.get(factory, frozenset())
            if factory not in self.files_of:
                return not self.thinned and not self.has_node_ids and self._is_gone(factory, recorded)
            # Of a parameter that no longer exists, only the factory's whole run can tell.
            is_thinned = adapter in self.thinned if adapter in adapters else factory in map(factory_of, self.thinned)
            return not is_thinned and not self._files_not_run(factory, recorded)

        unmatched = (entry for key, entry in sorted(baseline.entries.items()) if key not in self.collected)
        return [e for e in unmatched if was_run_whole(e.adapter) and not self._is_left_out(e, baseline)]

    def gone_factories(self, baseline: Baseline) -> set[str]:
        """The listed ones that nothing declares any longer. Even a partial run can tell."""
        listed = {factory_of(adapter) for adapter, _, _ in baseline.entries}
        return {name for name in listed if self._is_gone(name, baseline.files.get(name, frozenset()))}

    def may_remove(self, entry: Entry, baseline: Baseline) -> bool:
        """Whether a stale entry is surely so. A user's own case may be in a folder that the run was not given."""
        if entry.label in self._labels:
            return True
        if entry.cases_from:
            return self._was_given(entry.cases_from) or not entry.reason
        return not _is_own_case_of_format_1(entry, baseline)

    def files_holding(self, factory: str, baseline: Baseline) -> frozenset[str]:
        recorded = baseline.files.get(factory, frozenset())
        return self.files_of[factory] | self._files_not_run(factory, recorded) if factory in self.files_of else recorded

    def labels_of(self, protocol: str) -> set[str]:
        """Every case of a protocol that this run knows of."""
        return {label for label in self._labels if _protocol_in(label) in (protocol, None)} | _shipped_labels(protocol)

    def folder_of(self, protocol: str, label: str) -> str:
        """Where a case of the user's own came from."""
        return self._own_cases.get((protocol, label), "")

    def _is_left_out(self, entry: Entry, baseline: Baseline) -> bool:
        protocol = _protocol_in(entry.case)
        recorded = {name for name, labels in baseline.cases.items() if entry.label in labels}
        if self.protocols_not_run(factory_of(entry.adapter)) & ({protocol} if protocol else recorded or {*PROTOCOLS}):
            return True
        if entry.label in self._labels:
            return False
        if entry.cases_from:
            is_possible = factory_of(entry.adapter) in self.files_of and _holds_cases(self.folder / entry.cases_from)
            return is_possible and not self._was_given(entry.cases_from)
        if _is_own_case_of_format_1(entry, baseline):
            return not self.case_folders
        return not self.has_shipped_cases and _is_shipped(entry)

    def _was_given(self, folder: str) -> bool:
        path = (self.folder / folder).resolve()
        return any(path.is_relative_to((self.folder / given).resolve()) for given in self.case_folders)

    def _files_not_run(self, factory: str, recorded: frozenset[str]) -> set[str]:
        """Where a factory of this name may still be, out of this run's sight."""
        name = _function_name(factory).encode()
        paths = {file: self.folder / file for file in recorded - self.files}
        return {file for file, path in paths.items() if file in FRAMEWORKS or _may_declare(path, name)}

    def _is_gone(self, factory: str, recorded: frozenset[str]) -> bool:
        if factory in self.files_of or self._files_not_run(factory, recorded):
            return False
        return _function_name(factory) not in self._declared_but_not_collected

    @cached_property
    def _labels(self) -> set[str]:
        return {f"{case}:{mode}" for _, case, mode in self.collected}

    @cached_property
    def _own_cases(self) -> dict[tuple[str, str], str]:
        folders = {(self.folder.resolve() / name).resolve(): name for name in self.case_folders}
        catalogue = Catalogue(folders, shipped=False)
        return {
            (protocol, label): name
            for protocol in PROTOCOLS
            for label, file in _files_by_label(catalogue, protocol).items()
            for folder, name in folders.items()
            if file and file.is_relative_to(folder)
        }

    @cached_property
    def _declared_but_not_collected(self) -> set[str]:
        """Factories that moved to a file outside this run, or stand under an `if`. Their entries must stay."""
        files = {*self.test_files, *(self.folder / file for file in self.files)}
        return {name for file in files for name in _factories_in(file)} - set(map(_function_name, self.files_of))


def _is_own_case_of_format_1(entry: Entry, baseline: Baseline) -> bool:
    """Format 1 did not say where a case came from. One that once ran and is not shipped is the user's."""
    has_run = any(entry.label in labels for labels in baseline.cases.values())
    return not entry.verdict and has_run and not _is_shipped(entry)


def _is_shipped(entry: Entry) -> bool:
    protocol = _protocol_in(entry.case)
    return protocol is not None and entry.label in _shipped_labels(protocol)


def _holds_cases(path: Path) -> bool:
    return path.is_file() or any(file.suffix.lower() in (".yaml", ".yml") for file in path.rglob("*"))


def _protocol_in(case: str) -> str | None:
    """A user's own case need not be named after its protocol."""
    return next((protocol for protocol in PROTOCOLS if case.startswith(f"{protocol}/")), None)


@cache
def _shipped_labels(protocol: str) -> frozenset[str]:
    scenarios = (f"{scenario.id_on(protocol)}:{mode}" for scenario in scenarios_on(protocol) for mode in MODES)
    return frozenset({*_files_by_label(Catalogue(), protocol), *scenarios})


def _files_by_label(catalogue: Catalogue, protocol: str) -> dict[str, Path | None]:
    cases = {f"{c.meta.id}:{mode_name(stream)}": c.path for c in catalogue.entries_of(protocol) for stream in c.modes}
    return cases | {f"{s.id_on(protocol)}:{mode}": s.path for s in catalogue.sequences for mode in MODES}


def _may_declare(path: Path, name: bytes) -> bool:
    """Only a program's greeting says what it declares. One that has no script is recorded by its folder."""
    if path.suffix != ".py" or not path.is_file():
        return path.exists()
    text = path.read_bytes()
    return name in text or bool(re.search(rb"""["']conformance["']\s*:\s*1""", text))


def _factories_in(file: Path) -> set[str]:
    try:
        nodes = ast.walk(ast.parse(file.read_bytes()))
    except (OSError, SyntaxError, ValueError):
        return set()
    return {
        node.name
        for node in nodes
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
        and any(re.match(r"[\w.]*\b(adapter|agent|gateway)\(", ast.unparse(call)) for call in node.decorator_list)
    }


def _function_name(factory: str) -> str:
    return factory.rpartition(".")[2]
