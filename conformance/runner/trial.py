"""What every kind of subject has in common: a declaration plans trials, and a runner runs each of them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, Protocol

from conformance.cases.catalogue import Catalogue
from conformance.model.errors import UsageError
from conformance.model.result import Result
from conformance.runner.workbench import Build, Workbench

Streaming = bool | Literal["both"]


class Trial(Protocol):
    """One pytest item: a case or a scenario, in one mode."""

    @property
    def blank(self) -> Result:
        """The result, less what only a run can tell."""
        ...

    def run(self, build: Build, bench: Workbench) -> Result: ...


@dataclass(frozen=True)
class Plan:
    trials: list[Trial]
    left_out: dict[str, str]
    """The reason, by case id."""


class Declaration(Protocol):
    @property
    def protocol(self) -> str: ...

    def plan(self, catalogue: Catalogue) -> Plan:
        """Check the decorator's arguments and pick the cases. Raises `UsageError`."""
        ...


def modes_of(stream: Streaming) -> tuple[bool, ...]:
    if stream == "both":
        return (False, True)
    if not isinstance(stream, bool):
        raise UsageError(f'stream is {stream!r}, and should be False, True or "both".')
    return (stream,)


def names_in(names: Iterable[str]) -> frozenset[str]:
    return frozenset(str(name).lower() for name in ([names] if isinstance(names, str) else names))
