"""What a decorator such as `adapter` declares, and the test function that it leaves for pytest."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, update_wrapper
from typing import Any

import pytest

from conformance.frameworks.framework import Requirement
from conformance.model.endpoint import Endpoint
from conformance.model.errors import UsageError
from conformance.runner.trial import Declaration

Factory = Callable[..., Any]

_ENDPOINTS = ("Endpoint", "AgentEndpoint")


@dataclass(frozen=True, eq=False)
class Subject:
    factory: Factory
    declarations: tuple[Declaration, ...]
    requirements: tuple[Requirement, ...] = ()

    @property
    def name(self) -> str:
        return self.factory.__qualname__.rpartition("<locals>.")[2]

    @cached_property
    def parameters(self) -> list[inspect.Parameter]:
        return list(inspect.signature(self.factory).parameters.values())

    @cached_property
    def endpoint_name(self) -> str | None:
        """The parameter that takes the endpoint: by its name, by its annotation, or else the first."""
        own = [parameter for parameter in self.parameters if parameter.name != "self"]
        named = [p for p in own if p.name == "endpoint" or _class_name(p.annotation) in _ENDPOINTS]
        return next((parameter.name for parameter in named or own), None)

    def build(self, endpoint: Endpoint, fixtures: Mapping[str, object]) -> Any:
        arguments = {p.name: fixtures[p.name] for p in self.parameters if p.name in fixtures}
        return self.factory(**arguments | ({self.endpoint_name: endpoint} if self.endpoint_name else {}))


def _class_name(annotation: object) -> str:
    return str(annotation).strip("'>").split(".")[-1]


def declare(declaration: Declaration) -> Callable[[Factory], Factory]:
    if callable(declaration.protocol):
        raise UsageError('The decorator needs a protocol, as in @conformance.adapter("openai-chat").')

    def decorate(factory: Factory) -> Factory:
        # Decorators stack, so that one factory can serve several protocols.
        inner: Subject = getattr(factory, "llm_subject", Subject(factory, ()))
        return _as_test(Subject(inner.factory, (declaration, *inner.declarations), inner.requirements), factory)

    return decorate


def requires(*requirements: Requirement) -> Callable[[Factory], Factory]:
    """For a member of a built-in set: leave it out, and say so, if a package is missing."""

    def decorate(test: Any) -> Factory:
        inner: Subject = test.llm_subject
        return _as_test(Subject(inner.factory, inner.declarations, (*inner.requirements, *requirements)), test)

    return decorate


def _as_test(subject: Subject, decorated: Factory) -> Factory:
    def test(*args: object, **kwargs: object) -> None:
        # The plugin runs the factory in place of this body.
        raise UsageError(f"{test.__name__} is a test, which only pytest with the llm_conformance plugin can run.")

    fixtures = [parameter for parameter in subject.parameters if parameter.name != subject.endpoint_name]
    fixtures = [parameter for parameter in fixtures if parameter.kind is not parameter.VAR_KEYWORD]
    trial = inspect.Parameter("llm_trial", inspect.Parameter.KEYWORD_ONLY)
    wrapper: Any = update_wrapper(test, decorated)
    wrapper.__test__ = True
    wrapper.__signature__ = inspect.Signature([*fixtures, trial])
    wrapper.llm_subject = subject
    marked: Factory = pytest.mark.llm_conformance(wrapper)
    return marked
