"""What a run covered, and so which entries it has shown to match no case."""

import ast
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from conformance.baseline.model import Baseline, Entry, factory_of
from conformance.frameworks import FRAMEWORKS
from conformance.results import Key


@dataclass(frozen=True, kw_only=True)
class Scope:
    folder: Path
    """The baseline's own. Files are named from there, and built-in sets by their name."""
    files: frozenset[str]
    """Those that were collected."""
    homes: Mapping[str, frozenset[str]]
    """The files in which each factory was found."""
    collected: frozenset[Key]
    """Before any deselection."""
    is_partial: bool
    """Some collected case was deselected, or tests were named one by one."""
    is_left_out: Callable[[Entry], bool]
    """Whether an option or a missing package kept the entry's case from being collected."""

    def stale_in(self, baseline: Baseline) -> list[Entry]:
        if self.is_partial:
            return []

        @cache
        def was_searched_for(factory: str) -> bool:
            homes = self.existing(baseline.homes.get(factory, ()))
            if factory in self.homes:
                return homes <= self.files
            if homes:
                return homes <= self.files and not any(_declares(self.folder / home, factory) for home in homes)
            # Its file is gone, so it may have moved to any other.
            return self.existing(home for others in baseline.homes.values() for home in others) <= self.files

        unmatched = (entry for key, entry in sorted(baseline.entries.items()) if key not in self.collected)
        return [
            entry for entry in unmatched if was_searched_for(factory_of(entry.adapter)) and not self.is_left_out(entry)
        ]

    def existing(self, homes: Iterable[str]) -> frozenset[str]:
        return frozenset(home for home in homes if home in FRAMEWORKS or (self.folder / home).exists())


def _declares(file: Path, factory: str) -> bool:
    """Whether the factory sits under an `if` or a `try`, as one does whose package is optional."""
    try:
        tree = ast.parse(file.read_bytes())
    except (OSError, SyntaxError):
        return False
    branches = (node for node in ast.walk(tree) if isinstance(node, ast.If | ast.Try | ast.With))
    functions = (n for b in branches for n in ast.walk(b) if isinstance(n, ast.FunctionDef | ast.AsyncFunctionDef))
    return any(function.name == factory.rpartition(".")[2] and function.decorator_list for function in functions)
