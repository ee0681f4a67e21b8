"""Drives a Python subject in this process: the transport, the guard and the factory's life."""

import asyncio
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from inspect import isasyncgen, isgenerator
from typing import Any, Generic, Literal, TypeVar

import pytest

from conformance.model.endpoint import Endpoint
from conformance.model.errors import UsageError
from conformance.model.observation import Conduct, Mishap, SeenRequest
from conformance.privacy.masking import excerpt
from conformance.privacy.tracebacks import describe, locate
from conformance.protocols.validity import request_faults
from conformance.runner.environment import API_KEY
from conformance.runner.in_process.guard import Watch, guarding
from conformance.runner.in_process.lifecycle import Caller
from conformance.runner.in_process.worker import run_until
from conformance.runner.workbench import Workbench
from conformance.server.provider import Provider

Transport = Literal["loopback", "vcr"]
T = TypeVar("T")

_NO_ENDING = Mishap("factory-failed", "The adapter raised something that could not be read.")


@dataclass(frozen=True, kw_only=True)
class Play(Generic[T]):
    """What to do with a subject. All of it runs on the case's own thread."""

    build: Callable[[Endpoint], Any]
    check: Callable[[Any], None] | None = None
    call: Callable[[Any], Any]
    """Sync or async. Whatever it raises is the subject's doing."""
    times: int = 1
    """How often to call it. The last call's ending is the play's."""
    on_return: Callable[[Any], T]
    on_error: Callable[[Any, BaseException], T]
    close: Callable[[Any], Any] | None = None
    lingers: bool = False
    """Whether to wait for work that the subject left in the background, such as a tool call."""


def perform(
    bench: Workbench,
    play: Play[T],
    provider: Provider,
    *,
    max_tokens: int,
    context_window_tokens: int = 128_000,
    transport: Transport = "loopback",
) -> tuple[Conduct, T | None]:
    watch = Watch(bench.server.port)
    with ExitStack() as stack:
        root_url = stack.enter_context(bench.server.serving(provider))
        if transport == "vcr":
            from conformance.server.vcr import intercepting

            stack.enter_context(intercepting(provider))
        stack.enter_context(bench.environment.applied(provider.protocol.redirect(root_url)))
        stack.enter_context(guarding(watch))
        endpoint = Endpoint(
            model=provider.model,
            max_tokens=max_tokens,
            context_window_tokens=context_window_tokens,
            api_key=API_KEY,
            stream=provider.stream,
            base_url=root_url + provider.protocol.base_path,
            root_url=root_url,
            protocol=provider.protocol.name,
        )
        attempt = _Attempt(play, endpoint)
        stuck_at = run_until(bench.deadline, attempt.run, watch)
    if attempt.skip:
        raise attempt.skip
    hung = stuck_at is not None
    conduct = Conduct(
        stream=provider.stream,
        requests=_requests_seen(provider),
        side_requests=_distinct(provider.side_requests),
        contacts=_distinct(watch.contacts),
        hang=None if stuck_at is None else f"was still running after {bench.deadline:g} s{locate(stuck_at)}",
        # What an abandoned thread does from here on is a reaction to being stopped.
        mishap=None if hung else attempt.mishap or (_NO_ENDING if attempt.ending is None else None),
    )
    return conduct, None if hung else attempt.ending


class _Attempt(Generic[T]):
    def __init__(self, play: Play[T], endpoint: Endpoint) -> None:
        self._play = play
        self._endpoint = endpoint
        self.ending: T | None = None
        self.mishap: Mishap | None = None
        self.skip: BaseException | None = None

    def run(self, runner: asyncio.Runner) -> None:
        caller = Caller(runner)
        try:
            made = self._play.build(self._endpoint)
            with caller.opened(made) as subject:
                self._use(subject, caller)
                if self._play.lingers:
                    caller.linger()
                if self._play.close and not (self.mishap or isgenerator(made) or isasyncgen(made)):
                    caller.settle(self._play.close(subject))
        except pytest.skip.Exception as skip:
            # A skip during clean-up must not take back the verdict.
            self.skip = skip if self.ending is None and self.mishap is None else None
        except BaseException as error:
            doing = "Building the adapter" if self.ending is None else "Closing the adapter"
            self.mishap = self.mishap or Mishap("factory-failed", f"{doing} raised {describe(error)}")

    def _use(self, subject: object, caller: Caller) -> None:
        try:
            if subject is None:
                raise UsageError("The factory gave None. Return or yield the client.")
            if self._play.check:
                self._play.check(subject)
            for _ in range(self._play.times):
                self.ending = self._call(subject, caller)
        except UsageError as error:
            self.mishap = Mishap("wrong-framework", excerpt(str(error)))
        except BaseException as error:
            self.mishap = Mishap("wrong-framework", f"The binding could not read the reply: {describe(error)}")

    def _call(self, subject: object, caller: Caller) -> T:
        try:
            returned = caller.settle(self._play.call(subject))
        except UsageError:
            raise
        except BaseException as error:
            return self._play.on_error(subject, error)
        return self._play.on_return(returned)


def _requests_seen(provider: Provider) -> tuple[SeenRequest, ...]:
    return tuple(
        SeenRequest(
            model=query.model,
            stream=query.stream,
            budgets=tuple(budget for budget in (query.max_tokens, query.second_budget) if budget is not None),
            faults=_distinct(request_faults(provider.protocol, request)),
        )
        for request, query in list(provider.calls)
    )


def _distinct(texts: list[str]) -> tuple[str, ...]:
    return tuple(excerpt(text) for text in list(dict.fromkeys(texts))[:10])
