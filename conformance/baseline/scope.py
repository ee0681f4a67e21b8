"""What a run covered, and so which entries it has shown to match no case."""

import ast
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from conformance.baseline.model import Baseline, Entry, factory_of
from conformance.frameworks import FRAMEWORKS
from conformance.model.result import Key


@dataclass(frozen=True, kw_only=True)
class Scope:
    folder: Path
    """The baseline's own. Files are named from there, and built-in sets by their name."""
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
    is_left_out: Callable[[Entry], bool]
    """Whether an option or a missing package kept the entry's case from being collected."""

    def stale_in(self, baseline: Baseline) -> list[Entry]:
        adapters = {adapter for adapter, _, _ in self.collected}

        @cache
        def was_run_whole(adapter: str) -> bool:
            factory = factory_of(adapter)
            recorded = baseline.files.get(factory, frozenset())
            if factory not in self.files_of:
                return self._is_gone(factory, recorded)
            # Of a parameter that no longer exists, only the factory's whole run can tell.
            is_thinned = adapter in self.thinned if adapter in adapters else factory in map(factory_of, self.thinned)
            return not is_thinned and not self.files_not_run(factory, recorded)

        unmatched = (entry for key, entry in sorted(baseline.entries.items()) if key not in self.collected)
        return [entry for entry in unmatched if not self.is_left_out(entry) and was_run_whole(entry.adapter)]

    def files_holding(self, factory: str, baseline: Baseline) -> frozenset[str]:
        recorded = baseline.files.get(factory, frozenset())
        return self.files_of[factory] | self.files_not_run(factory, recorded) if factory in self.files_of else recorded

    def files_not_run(self, factory: str, recorded: frozenset[str]) -> set[str]:
        """Where a factory of this name may still be, out of this run's sight."""
        name = _function_name(factory).encode()
        paths = {file: self.folder / file for file in recorded - self.files}
        return {
            file for file, path in paths.items() if file in FRAMEWORKS or (path.is_file() and name in path.read_bytes())
        }

    def _is_gone(self, factory: str, recorded: frozenset[str]) -> bool:
        if self.thinned or self.has_node_ids or self.files_not_run(factory, recorded):
            return False
        return _function_name(factory) not in self._declared_but_not_collected

    @cached_property
    def _declared_but_not_collected(self) -> set[str]:
        """Factories that moved to a file outside this run, or stand under an `if`. Their entries must stay."""
        files = {*self.test_files, *(self.folder / file for file in self.files)}
        return {name for file in files for name in _factories_in(file)} - set(map(_function_name, self.files_of))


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
