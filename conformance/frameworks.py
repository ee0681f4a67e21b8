"""The built-in frameworks, and the packages that they need. Each has a binding and a target of the same name."""

from dataclasses import dataclass
from importlib import metadata

from packaging.version import Version

from conformance.errors import UsageError


@dataclass(frozen=True)
class Requirement:
    distribution: str
    oldest: str = "0"
    install: str = ""
    """What to give pip, if not the distribution itself."""

    def check(self) -> None:
        if complaint := self.complaint():
            raise UsageError(complaint)

    def complaint(self) -> str | None:
        version = installed_version(self.distribution)
        if version and Version(version).release >= Version(self.oldest).release:
            return None
        state = f"{version} is older than {self.oldest}" if version else "is not installed"
        return f"{self.distribution} {state}. Run: pip install -U '{self.install or self.distribution}'"


def installed_version(distribution: str) -> str | None:
    try:
        return metadata.version(distribution)
    except metadata.PackageNotFoundError:
        return None


STIRRUP = Requirement("stirrup", "0.1.12")

FRAMEWORKS: dict[str, Requirement | None] = {
    "reference": None,
    "stirrup": STIRRUP,
}
