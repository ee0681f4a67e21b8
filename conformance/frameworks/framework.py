"""The public `Framework`: all that the kit knows about one library, with none of that library imported."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from pkgutil import resolve_name
from typing import TypeVar

from packaging.version import Version

from conformance.frameworks.agent_binding import AgentBinding
from conformance.frameworks.binding import Binding
from conformance.model.errors import UsageError

_Part = TypeVar("_Part")


@dataclass(frozen=True)
class Requirement:
    """A package that has to be installed."""

    distribution: str
    oldest: str = "0"
    install: str = ""
    """What to give pip, if not the distribution itself."""
    companions: tuple[str, ...] = ()
    """Other packages whose versions a report names."""

    def check(self) -> None:
        if complaint := self.complaint():
            raise UsageError(complaint)

    def complaint(self) -> str | None:
        version = installed_version(self.distribution)
        if version and Version(version).release >= Version(self.oldest).release:
            return None
        state = f"{version} is older than {self.oldest}" if version else "is not installed"
        # With no -U, pip keeps the installed kit and only adds what its extra needs.
        wanted = self.install or f"{self.distribution}>={self.oldest}"
        return f"{self.distribution} {state}. Run: pip install '{wanted}'"


def installed_version(distribution: str) -> str | None:
    try:
        return metadata.version(distribution)
    except metadata.PackageNotFoundError:
        return None


@dataclass(frozen=True, kw_only=True)
class Starter:
    """A factory for `init` to write."""

    needs: Sequence[str]
    """The packages that it imports."""
    since: str = "0"
    """The oldest release of the first package that the body suits."""
    protocol: str = "openai-chat"
    provider: str = "openai"
    stream: bool | str = "both"
    imports: str = ""
    body: str
    rank: int = 0
    """Of the starters whose packages are installed, `init` takes the lowest."""


@dataclass(frozen=True, kw_only=True)
class Framework:
    """Its parts are named as `module:attribute`, and are imported only when a run needs them."""

    name: str
    binding: str
    """Where its `Binding` is."""
    agent: str | None = None
    """Where its `AgentBinding` is."""
    built_in_set: str | None = None
    """The module of adapters and agents that `check NAME` runs."""
    requirement: Requirement | None = None
    claims: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """For each protocol, the servers that its own models say they support. By default, the protocol's owner."""
    classes_from: str | None = None
    """The module that its models' base class is in, so that a wrong `framework=` can be told the right one."""
    offline: Mapping[str, str] = field(default_factory=dict)
    """The environment variables that stop its own downloads and uploads. Every case runs with them."""
    starters: Sequence[Starter] = ()

    def load_binding(self) -> Binding:
        return self._load(self.binding, Binding)

    def load_agent(self) -> AgentBinding:
        if self.agent is None:
            raise UsageError(f"{self.name} has no agent. Describe your loop with `conformance.AgentBinding(...)`.")
        return self._load(self.agent, AgentBinding)

    def built_in_file(self) -> Path | None:
        spec = find_spec(self.built_in_set) if self.built_in_set else None
        return Path(spec.origin) if spec and spec.origin else None

    def _load(self, place: str, kind: type[_Part]) -> _Part:
        if self.requirement:
            self.requirement.check()
        try:
            part = resolve_name(place)
        except ImportError as error:
            raise UsageError(f"{self.name} is installed, but does not import: {error}") from None
        if not isinstance(part, kind):
            raise UsageError(f"{self.name}: {place} is a {type(part).__name__}, not a `conformance.{kind.__name__}`.")
        return part
