"""Finding cases: the shipped ones, and those in a user's folders."""

import re
from collections.abc import Collection, Iterator
from functools import cache, cached_property
from importlib.resources import files
from pathlib import Path
from typing import TypeVar

from conformance.cases.cassette import parse_case, read_case
from conformance.cases.model import Case, Entry, Metadata
from conformance.cases.safe_yaml import load_shipped
from conformance.cases.sequence import Sequence, holds_sequences, is_match, read_sequences, shipped_sequences
from conformance.model.errors import UsageError
from conformance.model.result import mode_name
from conformance.protocols import PROTOCOLS

SHIPPED = Path(str(files("conformance_cassettes")))


_Listed = TypeVar("_Listed", Case, Entry)


class Catalogue:
    """Shipped cases load one protocol at a time, when they are first asked for."""

    def __init__(self, folders: Collection[Path] = (), *, shipped: bool = True) -> None:
        self.folders = folders
        self.shipped = shipped
        self._by_protocol: dict[str, list[Case]] = {}

    def of(self, protocol: str) -> list[Case]:
        """The cases of one protocol, controls first."""
        if protocol not in self._by_protocol:
            shipped = _shipped_cases(protocol) if self.shipped else ()
            self._by_protocol[protocol] = _in_order([*shipped, *self._own_of(protocol)])
        return self._by_protocol[protocol]

    def entries_of(self, protocol: str) -> list[Entry]:
        own = (Entry(case.meta, case.modes, case.path) for case in self._own_of(protocol))
        return _in_order([*map(_shipped_entry, self._shipped_files(protocol)), *own])

    def named(self, case_id: str) -> list[Case]:
        """The forms of one case. A shipped file is named after its id, so no other is read."""
        paths = (SHIPPED / f"{case_id}{mode}.yaml" for mode in ("", ".plain", ".stream") if self.shipped)
        shipped = [parse_case(load_shipped(path.read_bytes()), path) for path in paths if path.is_file()]
        return _in_order([case for case in (*shipped, *self.own) if case.meta.id == case_id])

    def ids(self) -> set[str]:
        paths = (path.relative_to(SHIPPED).as_posix() for name in PROTOCOLS for path in self._shipped_files(name))
        return {re.sub(r"(\.plain|\.stream)?\.yaml$", "", path) for path in paths} | {c.meta.id for c in self.own}

    def __iter__(self) -> Iterator[Case]:
        return (case for protocol in PROTOCOLS for case in self.of(protocol))

    @cached_property
    def everything(self) -> list[Entry]:
        """On every protocol, with the shipped cases even if the run leaves them out. For checking a name."""
        whole = self if self.shipped else Catalogue(self.folders)
        return [entry for protocol in PROTOCOLS for entry in whole.entries_of(protocol)]

    @cached_property
    def own(self) -> list[Case]:
        """The user's cases."""
        return [read_case(path) for path in self._own_files if not holds_sequences(path)]

    @cached_property
    def sequences(self) -> list[Sequence]:
        """The kit's own, and then the user's."""
        own = [sequence for path in filter(holds_sequences, self._own_files) for sequence in read_sequences(path)]
        by_name = {sequence.name: sequence for sequence in shipped_sequences()} if self.shipped else {}
        for sequence in own:
            if by_name.setdefault(sequence.name, sequence) is not sequence:
                raise UsageError(f"{sequence.path}: the name {sequence.name!r} is taken. Give the sequence another.")
            for name in (name for call in sequence.written.calls for name in call.replies):
                patterns = sequence.patterns_of(name)
                if not any(is_match(entry.meta.id, pattern) for entry in self.everything for pattern in patterns):
                    raise UsageError(f"{sequence.path}: in {sequence.name}, `calls`: {patterns[0]!r} matches no case.")
        return list(by_name.values())

    @cached_property
    def _own_files(self) -> list[Path]:
        paths: dict[Path, Path] = {}
        for folder in self.folders:
            if not folder.exists():
                raise UsageError(f"{folder}: no such folder of cases.")
            if not (found := [folder] if folder.is_file() else _yaml_files_in(folder)):
                raise UsageError(f"{folder}: holds no .yaml file. Make a case with `llm-conformance add` or `record`.")
            paths |= {path.resolve(): path for path in found}
        return list(paths.values())

    def _own_of(self, protocol: str) -> list[Case]:
        return [case for case in self.own if case.meta.protocol == protocol]

    def _shipped_files(self, protocol: str) -> list[Path]:
        return cassettes_in(SHIPPED / protocol) if self.shipped else []


@cache
def _shipped_cases(protocol: str) -> tuple[Case, ...]:
    return tuple(parse_case(load_shipped(path.read_bytes()), path) for path in cassettes_in(SHIPPED / protocol))


def _shipped_entry(path: Path) -> Entry:
    """A shipped file starts with its metadata, and its name ends in its mode unless it serves both."""
    head = load_shipped(path.read_bytes().partition(b"\ninteractions:")[0])
    modes = tuple(mode for mode in (False, True) if path.stem.endswith(f".{mode_name(mode)}"))
    return Entry(Metadata.model_validate(head["metadata"]), modes or (False, True), path)


def cassettes_in(folder: Path) -> list[Path]:
    return [path for path in _yaml_files_in(folder) if not holds_sequences(path)]


def _yaml_files_in(folder: Path) -> list[Path]:
    # Editors and archivers leave hidden files, such as `._case.yaml`, beside the real ones.
    return sorted(p for p in folder.rglob("[!.]*") if p.suffix.lower() in (".yaml", ".yml") and not p.is_dir())


def _in_order(cases: list[_Listed]) -> list[_Listed]:
    """Controls come first. Two cases with the same id and mode are refused."""
    seen: dict[tuple[str, bool], _Listed] = {}
    for case in cases:
        for stream in case.modes:
            if (first := seen.setdefault((case.meta.id, stream), case)) is not case:
                raise UsageError(
                    f"{case.path}: metadata.id {case.meta.id!r} ({mode_name(stream)}) is taken by {first.path}. "
                    "Give one of them another id."
                )
    return sorted(cases, key=lambda case: (case.meta.condition != "control", case.meta.id, case.modes))
