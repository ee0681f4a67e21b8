"""What a decorator such as `adapter` declares, and the test function that it leaves for pytest."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, partial, update_wrapper
from typing import Any

import pytest

from conformance.frameworks.framework import Requirement
from conformance.model.endpoint import Endpoint
from conformance.model.errors import UsageError
from conformance.runner.trial import Declaration
from pytest_llm_conformance import DECLARED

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
        own = [parameter for parameter in self.parameters if parameter.name not in ("self", "cls")]
        names = {"endpoint", *("upstream" for declared in self.declarations if hasattr(declared, "front"))}
        named = [p for p in own if p.name in names or _class_name(p.annotation) in _ENDPOINTS]
        return next((parameter.name for parameter in named or own), None)

    @property
    def line(self) -> int:
        return getattr(getattr(inspect.unwrap(self.factory), "__code__", None), "co_firstlineno", 0)

    def build(self, endpoint: Endpoint, fixtures: Mapping[str, object]) -> Any:
        return self.factory(**{**fixtures, **({self.endpoint_name: endpoint} if self.endpoint_name else {})})


def _class_name(annotation: object) -> str:
    return str(annotation).strip("'>").split(".")[-1]


def declare(declaration: Declaration) -> Callable[[Factory], Factory]:
    if callable(declaration.protocol):
        raise UsageError('The decorator needs a protocol, as in @conformance.adapter("openai-chat").')

    def decorate(factory: Any) -> Any:
        if isinstance(factory, staticmethod | classmethod):
            return type(factory)(decorate(factory.__func__))
        # Decorators stack, so that one factory can serve several protocols.
        inner: Subject = getattr(factory, "llm_subject", Subject(factory, ()))
        return as_test(Subject(inner.factory, (declaration, *inner.declarations), inner.requirements), factory)

    return decorate


def requires(*requirements: Requirement) -> Callable[[Factory], Factory]:
    """For a member of a built-in set: leave it out, and say so, if a package is missing."""

    def decorate(test: Any) -> Factory:
        inner: Subject = test.llm_subject
        return as_test(Subject(inner.factory, inner.declarations, (*inner.requirements, *requirements)), test)

    return decorate


def as_test(subject: Subject, decorated: Factory) -> Factory:
    fixtures = [parameter for parameter in subject.parameters if parameter.name != subject.endpoint_name]
    fixtures = [p for p in fixtures if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)]
    names = [parameter.name for parameter in fixtures]

    def test(*args: object, llm_trial: Callable[[Factory], None] | None = None, **kwargs: object) -> None:
        """The plugin passes a function that runs the case. A decorator above this one may add arguments."""
        if not callable(llm_trial):
            raise UsageError(f"{test.__name__} is a test, which only pytest with the llm_conformance plugin can run.")
        llm_trial(partial(subject.build, fixtures=dict(zip(names, args, strict=False)) | kwargs))

    trial = inspect.Parameter("llm_trial", inspect.Parameter.KEYWORD_ONLY)
    wrapper: Any = update_wrapper(test, decorated)
    wrapper.__test__ = True
    wrapper.__signature__ = inspect.Signature([*fixtures, trial])
    wrapper.llm_subject = subject
    _list_in_module(subject, replaces=getattr(decorated, "llm_subject", None))
    marked: Factory = pytest.mark.llm_conformance(wrapper)
    return marked


def _list_in_module(subject: Subject, replaces: Subject | None) -> None:
    """The module that is being imported keeps a list, from which the plugin can tell what pytest did not collect."""
    frame = inspect.currentframe()
    while frame and frame.f_code.co_name != "<module>":
        frame = frame.f_back
    if frame:
        declared = frame.f_globals.setdefault(DECLARED, [])
        declared[:] = [*(other for other in declared if other is not replaces), subject]
