"""The registry of frameworks: each folder here, and those that other packages declare by entry point."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from pkgutil import iter_modules

from conformance.frameworks.agent_binding import AgentBinding
from conformance.frameworks.binding import Binding
from conformance.frameworks.framework import Framework
from conformance.model.errors import UsageError, unknown

ENTRY_POINTS = "llm_conformance.frameworks"
SETS_CONFIGURATION = Path(__file__).with_name("pytest.ini")


class Registry:
    """Iterates over the names, which needs no framework loaded."""

    @cached_property
    def _entries(self) -> dict[str, EntryPoint]:
        folders = {module.name.replace("_", "-"): module.name for module in iter_modules(__path__) if module.ispkg}
        own = [EntryPoint(name, f"{__name__}.{folder}:FRAMEWORK", ENTRY_POINTS) for name, folder in folders.items()]
        return {entry.name: entry for entry in (*entry_points(group=ENTRY_POINTS), *own)}

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self._entries))

    def __getitem__(self, name: str) -> Framework:
        if not isinstance(name, str) or name not in self._entries:
            raise unknown("framework", name, self)
        entry = self._entries[name]
        try:
            framework = entry.load()
        except Exception as error:
            raise UsageError(f"The framework {name}, at {entry.value}, does not load: {error!r}") from None
        if not isinstance(framework, Framework) or framework.name != name:
            raise UsageError(f"The entry point {entry.value} should be a `conformance.Framework` named {name!r}.")
        return framework

    @cached_property
    def usable(self) -> list[Framework]:
        """Another package's broken framework stops only the runs that name it."""
        frameworks = []
        for name in self:
            with suppress(UsageError):
                frameworks.append(self[name])
        return frameworks


FRAMEWORKS = Registry()


def get_binding(framework: str | Binding) -> Binding:
    return framework if isinstance(framework, Binding) else FRAMEWORKS[framework].load_binding()


def get_agent_binding(framework: str | AgentBinding) -> AgentBinding:
    if isinstance(framework, AgentBinding):
        return framework
    if not isinstance(framework, str):
        raise UsageError(
            f"An agent's framework is a name or a `conformance.AgentBinding`, not {type(framework).__name__}."
        )
    return FRAMEWORKS[framework].load_agent()


def offline_settings() -> dict[str, str]:
    """Those of every framework, since one may be built on another."""
    return {name: value for framework in FRAMEWORKS.usable for name, value in framework.offline.items()}


def built_in_set_at(path: Path) -> str | None:
    return next((framework.name for framework in FRAMEWORKS.usable if framework.built_in_file() == path), None)


def framework_of(value: object) -> str | None:
    """The framework that the value's class, or one of its bases, comes from."""
    owners = {f"{framework.classes_from}.": framework.name for framework in FRAMEWORKS.usable if framework.classes_from}
    modules = [f"{kind.__module__}." for kind in type(value).__mro__]
    return next((name for module in modules for start, name in owners.items() if module.startswith(start)), None)
