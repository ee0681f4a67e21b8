"""Which installed library a client comes from, so that a report can name its version."""

import sys
from collections.abc import Mapping
from functools import cache
from importlib import metadata

_KIT = ("conformance", "reference_loop")


def library_of(*classes: type) -> tuple[str, ...]:
    """The distributions that define these classes."""
    modules = {kind.__module__ for kind in classes}
    return tuple(sorted({name for module in modules if (name := _distribution_of(str(module)))}))


@cache
def _distribution_of(module: str) -> str | None:
    parts = module.split(".")
    if parts[0] in _KIT or parts[0] in sys.stdlib_module_names:
        return None
    # A distribution is mostly named after its package, or in a namespace after the path to it.
    for length in range(len(parts), 0, -1):
        if found := next(iter(metadata.distributions(name="_".join(parts[:length]))), None):
            return found.name
    is_installed = "site-packages" in str(getattr(sys.modules.get(module), "__file__", ""))
    return next(iter(_owners().get(parts[0], ())), None) if is_installed else None


@cache
def _owners() -> Mapping[str, list[str]]:
    """This reads every installed distribution, which is slow."""
    return metadata.packages_distributions()
