"""Putting a framework's own agent on top of a member of its built-in set."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from inspect import isgenerator
from typing import Any

from conformance.frameworks import get_binding
from conformance.frameworks.framework import Requirement
from conformance.model.endpoint import AgentEndpoint
from conformance.runner.adapters import Adapter
from conformance.runner.agents import agent
from conformance.runner.subject import Factory, Subject, requires


def loop_on(
    member: Factory,
    build: Callable[[Any, AgentEndpoint, ExitStack], Any],
    *needs: Requirement,
    without: Iterable[str] = (),
) -> Factory:
    """A member with the same protocol, modes and requirements. `build` takes what the first one's factory gives."""
    subject: Subject = vars(member)["llm_subject"]

    def factory(endpoint: AgentEndpoint) -> Iterator[Any]:
        with ExitStack() as stack:
            made = subject.factory(endpoint)
            model = stack.enter_context(contextmanager(lambda: made)()) if isgenerator(made) else made
            yield build(model, endpoint, stack)

    factory.__name__ = factory.__qualname__ = f"{subject.name}_loop"
    factory.__module__ = subject.factory.__module__
    (adapter,) = subject.declarations
    assert isinstance(adapter, Adapter)
    framework = get_binding(adapter.framework).name
    declare = agent(adapter.protocol, framework=framework, stream=adapter.stream, without=without)
    return requires(*subject.requirements, *needs)(declare(factory))
