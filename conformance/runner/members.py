"""Declaring the members of a framework's built-in set."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from inspect import isgenerator
from typing import Any

from conformance.frameworks import get_binding
from conformance.frameworks.agent_binding import AgentBinding
from conformance.frameworks.framework import Framework, Requirement
from conformance.model.endpoint import AgentEndpoint, Endpoint
from conformance.protocols import get_protocol
from conformance.runner.adapters import Adapter, adapter
from conformance.runner.agents import agent
from conformance.runner.subject import Factory, Subject, requires


def member_of(owner: Framework, protocol: str, **settings: Any) -> Callable[[Factory], Factory]:
    """`adapter`, for one of the framework's own models. It fails only on the servers that the framework claims."""
    claims = owner.claims.get(protocol, [get_protocol(protocol).owner])
    return partial(adapter, protocol, framework=owner.name, claims=claims)(**settings)


def variant_of(member: Factory, suffix: str, **settings: Any) -> Factory:
    """The same model, with other arguments for `adapter`, such as a binding that calls another entry point.

    It is played only the servers that the model claims, since the first member has met the others.
    """

    def factory(endpoint: Endpoint) -> Iterator[Any]:
        with ExitStack() as stack:
            yield _model_of(member, endpoint, stack)

    own = _declaration_of(member)
    like_member = partial(adapter, framework=own.framework, stream=own.stream, claims=own.claims, providers=own.claims)
    return _beside(member, suffix, like_member(own.protocol, **settings), factory)


def loop_on(
    member: Factory,
    build: Callable[[Any, AgentEndpoint, ExitStack], Any],
    *needs: Requirement,
    without: Iterable[str] = (),
    framework: AgentBinding | None = None,
) -> Factory:
    """The framework's agent on the same model, in the same modes. `build` takes what the member's factory gives."""

    def factory(endpoint: AgentEndpoint) -> Iterator[Any]:
        with ExitStack() as stack:
            yield build(_model_of(member, endpoint, stack), endpoint, stack)

    own = _declaration_of(member)
    binding = framework or get_binding(own.framework).name
    declare = agent(own.protocol, framework=binding, stream=own.stream, without=without)
    return requires(*needs)(_beside(member, "loop", declare, factory))


def _subject_of(member: Any) -> Subject:
    subject: Subject = member.llm_subject
    return subject


def _declaration_of(member: Factory) -> Adapter:
    (declaration,) = _subject_of(member).declarations
    assert isinstance(declaration, Adapter)
    return declaration


def _model_of(member: Factory, endpoint: Endpoint, stack: ExitStack) -> Any:
    made = _subject_of(member).factory(endpoint)
    return stack.enter_context(contextmanager(lambda: made)()) if isgenerator(made) else made


def _beside(member: Factory, suffix: str, declare: Callable[[Factory], Factory], factory: Factory) -> Factory:
    """The new member takes its name, its module and its requirements from the first."""
    subject = _subject_of(member)
    factory.__name__ = factory.__qualname__ = f"{subject.name}_{suffix}"
    factory.__module__ = subject.factory.__module__
    return requires(*subject.requirements)(declare(factory))
