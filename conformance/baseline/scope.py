"""What a run covered, and so which entries it has shown to match no case."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from conformance.baseline.model import Baseline, Entry, factory_of
from conformance.baseline.sources import factories_in, optional_factories_in
from conformance.frameworks import FRAMEWORKS
from conformance.model.result import Key


@dataclass(frozen=True, kw_only=True)
class Scope:
    folder: Path
    """The baseline's own. Files are named from there, and built-in sets by their name."""
    files: frozenset[str]
    """Those that were collected."""
    other_files: Iterable[Path]
    """The project's test files that were not. They are read only if a listed factory is missing."""
    homes: Mapping[str, frozenset[str]]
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
            recorded = baseline.homes.get(factory, frozenset())
            if factory not in self.homes:
                return self._is_gone(factory, recorded)
            # Of a parameter that no longer exists, only the factory's whole run can tell.
            is_thinned = adapter in self.thinned if adapter in adapters else factory in map(factory_of, self.thinned)
            return not is_thinned and not self.other_homes(factory, recorded)

        unmatched = (entry for key, entry in sorted(baseline.entries.items()) if key not in self.collected)
        return [entry for entry in unmatched if not self.is_left_out(entry) and was_run_whole(entry.adapter)]

    def other_homes(self, factory: str, recorded: frozenset[str]) -> frozenset[str]:
        """Where a factory of this name may still serve other protocols, out of this run's sight."""
        name = _function_name(factory).encode()
        return frozenset(
            h for h in self._not_run(recorded) if h in FRAMEWORKS or name in (self.folder / h).read_bytes()
        )

    def _is_gone(self, factory: str, recorded: frozenset[str]) -> bool:
        if self.thinned or self.has_node_ids or self._not_run(recorded):
            return False
        name = _function_name(factory)
        is_optional = any(name in optional_factories_in(self.folder / home) for home in recorded)
        return not is_optional and name not in self._factories_elsewhere

    def _not_run(self, homes: frozenset[str]) -> set[str]:
        return {home for home in homes - self.files if home in FRAMEWORKS or (self.folder / home).is_file()}

    @cached_property
    def _factories_elsewhere(self) -> set[str]:
        return {name for file in self.other_files for name in factories_in(file)}


def _function_name(factory: str) -> str:
    return factory.rpartition(".")[2]
