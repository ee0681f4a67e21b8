"""Bindings translate a framework's exceptions and stop values into outcomes. They never read a provider's text."""

from functools import cache
from importlib import import_module

from conformance.frameworks import FRAMEWORKS
from conformance.frameworks.binding import Binding
from conformance.model.errors import unknown


def get_binding(framework: str | Binding) -> Binding:
    if isinstance(framework, Binding):
        return framework
    if not isinstance(framework, str) or framework not in FRAMEWORKS:
        raise unknown("framework", framework, FRAMEWORKS)
    return _built_in(framework)


@cache
def _built_in(name: str) -> Binding:
    if requirement := FRAMEWORKS[name]:
        requirement.check()
    binding: Binding = import_module(f"{__name__}.{name.replace('-', '_')}").BINDING
    return binding
