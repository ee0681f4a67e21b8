"""A sequence: several existing cases, played to one client in one or more calls."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Generic, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from conformance.cases.cassette import describe_invalid
from conformance.cases.model import AnyCase, Case, Entry, OneOrMany
from conformance.cases.prompts import fixture
from conformance.cases.safe_yaml import load_shipped, load_yaml, read_limited
from conformance.model.errors import UsageError
from conformance.model.result import mode_name
from conformance.protocols import get_protocol

Delivery = Literal["whole", "silent", "stalls", "keeps-alive", "held-open", "cancelled", "cancelled-early"]
STALLS = ("silent", "stalls")
CANCELLATIONS = ("cancelled", "cancelled-early")
Overlap = bool | Literal["within"]
"""With `within`, the call also ends while the other is halfway. Otherwise their chunks keep in step."""
Ability = Literal["reuse", "concurrency", "cancellation", "long_history"]
"""What a sequence may ask of a client, and so what `without=` may deny."""

MAX_CALLS = 100
_ENDING = "{ending}"

_Listed = TypeVar("_Listed", Case, Entry)

Ending = Mapping[bool, Case]
"""The files of one case, by the value of `stream` that each serves."""


@dataclass(frozen=True)
class PlannedCall:
    replies: tuple[Ending, ...]
    """One for each request of the call. The last one repeats."""
    delivery: Delivery = "whole"
    """How the first reply is sent."""
    overlaps: Overlap = False
    """It starts together with the call before it."""

    @property
    def involves_timeout(self) -> bool:
        return self.delivery not in ("whole", *CANCELLATIONS)


class _Data(BaseModel, frozen=True, extra="forbid", defer_build=True):
    pass


_Names = Annotated[tuple[Annotated[str, Field(min_length=1)], ...], OneOrMany, Field(min_length=1)]


class WrittenCall(_Data, frozen=True):
    replies: _Names
    delivery: Annotated[Delivery, AnyCase] = "whole"
    overlaps: Overlap = False


def _in_full(call: object) -> object:
    return {"replies": call} if isinstance(call, str | list) else call


class WrittenSequence(_Data, frozen=True):
    name: str = Field(pattern=r"^([A-Za-z0-9._+-]|\{ending\})+$", max_length=100)
    why: str = Field(min_length=1)
    each: Annotated[tuple[str, ...], OneOrMany] = ()
    """Makes one sequence for each of these, in which `{ending}` stands for it."""
    calls: tuple[Annotated[WrittenCall, BeforeValidator(_in_full)], ...] = Field(min_length=1, max_length=MAX_CALLS)
    modes: Annotated[tuple[Annotated[Literal["plain", "stream"], AnyCase], ...], OneOrMany] = ("plain", "stream")
    apart: bool = False
    """Each call gets a new client."""
    long_history: bool = False
    same_prompt: bool = False
    """Each call asks the same question, where it would otherwise have its own."""


class _Document(_Data, frozen=True):
    endings: dict[str, _Names] = {}
    sequences: tuple[WrittenSequence, ...] = Field(min_length=1)


@dataclass(frozen=True)
class Sequence:
    name: str
    written: WrittenSequence
    subject: str
    """What `{ending}` stands for, if anything."""
    endings: Mapping[str, tuple[str, ...]]
    path: Path | None
    """None for one of the kit's own."""

    def id_on(self, protocol: str) -> str:
        return f"{protocol}/sequence/{self.name}"

    @property
    def needs(self) -> frozenset[Ability]:
        calls = self.written.calls
        asked: dict[Ability, bool] = {
            "reuse": len(calls) > 1 and not self.written.apart,
            "concurrency": any(call.overlaps for call in calls),
            "cancellation": any(call.delivery in CANCELLATIONS for call in calls),
            "long_history": self.written.long_history,
        }
        return frozenset(ability for ability, is_asked in asked.items() if is_asked)

    def patterns_of(self, name: str) -> tuple[str, ...]:
        name = self.subject if name == _ENDING else name
        return self.endings.get(name, (name,))

    def plan(self, cases: "CaseFinder[Case]", stream: bool) -> tuple[PlannedCall, ...]:
        calls = enumerate(self.resolve(cases, stream))
        return tuple(
            PlannedCall(replies, call.delivery, call.overlaps if place else False) for place, (call, replies) in calls
        )

    def resolve(
        self, cases: "CaseFinder[_Listed]", stream: bool
    ) -> list[tuple[WrittenCall, tuple[Mapping[bool, _Listed], ...]]]:
        """The calls that these cases can serve in this mode, or none if the sequence would lose its point."""
        if mode_name(stream) not in self.written.modes:
            return []
        if self.subject and not cases.find(self.patterns_of(_ENDING), stream):
            return []
        resolved = []
        for call in self.written.calls:
            replies = tuple(cases.find(self.patterns_of(name), stream) for name in call.replies)
            if all(replies) and (call.delivery != "keeps-alive" or cases.protocol.keep_alive):
                resolved.append((call, replies))
            elif self.path or call.overlaps or call.delivery != "whole":
                return []
        return resolved


class CaseFinder(Generic[_Listed]):
    """Finds a sequence's cases among those that one adapter takes, each in the modes that it takes."""

    def __init__(self, protocol: str, taken: Iterable[tuple[_Listed, bool]]) -> None:
        self.protocol = get_protocol(protocol)
        self._endings: dict[str, dict[bool, _Listed]] = {}
        for case, stream in sorted(taken, key=lambda pair: self._rank(pair[0])):
            self._endings.setdefault(case.meta.id, {})[stream] = case
        self._found: dict[tuple[tuple[str, ...], bool], Mapping[bool, _Listed]] = {}

    def find(self, patterns: tuple[str, ...], stream: bool) -> Mapping[bool, _Listed]:
        """Empty if there is none."""
        if (patterns, stream) not in self._found:
            self._found[patterns, stream] = next(self._matches(patterns, stream), {})
        return self._found[patterns, stream]

    def _matches(self, patterns: tuple[str, ...], stream: bool) -> Iterator[Mapping[bool, _Listed]]:
        for pattern in patterns:
            for name, ending in self._endings.items():
                if stream in ending and is_match(name, pattern):
                    # A pattern stands for a plain example of its kind. Any other case has to be named.
                    meta = ending[stream].meta
                    if "*" not in pattern or (meta.level in ("core", "dialect") and not meta.only_if_asked):
                        yield ending

    def _rank(self, case: _Listed) -> tuple[object, ...]:
        """The owner's HTTP errors come first: they serve both modes."""
        meta = case.meta
        return meta.provider != self.protocol.owner, meta.level != "core", -len(case.modes), meta.id


def is_match(case_id: str, pattern: str) -> bool:
    """A pattern may leave out the protocol."""
    names = (case_id, case_id.partition("/")[2])
    return any(fnmatchcase(name, pattern) for name in names) if "*" in pattern else pattern in names


def holds_sequences(path: Path) -> bool:
    return bool(re.search(r"(^|[._-])sequences$", path.stem, re.IGNORECASE))


@cache
def shipped_sequences() -> tuple[Sequence, ...]:
    return _expand(load_shipped(fixture("sequences.yaml")), None, {})


def read_sequences(path: Path) -> tuple[Sequence, ...]:
    """A user's file, which may use the kit's names for endings."""
    return _expand(load_yaml(read_limited(path), path), path, shipped_sequences()[0].endings)


def _expand(document: Any, path: Path | None, known: Mapping[str, tuple[str, ...]]) -> tuple[Sequence, ...]:
    try:
        file = _Document.model_validate(document)
    except ValidationError as error:
        raise UsageError(f"{path}: {describe_invalid(error)}") from error
    endings = {**known, **file.endings}
    sequences = []
    for number, written in enumerate(file.sequences):
        if bool(written.each) != (_ENDING in written.name):
            raise UsageError(f"{path}: sequences.{number}.name holds {_ENDING} when there is an `each`, and only then.")
        for subject in written.each or ("",):
            name = written.name.replace(_ENDING, subject.rpartition("/")[2].replace("*", ""))
            sequences.append(Sequence(name, written, subject, endings, path))
    return tuple(sequences)
