"""What runs on a case's own thread: building the subject, calling it, and closing it."""

import asyncio
from collections.abc import Awaitable
from functools import partial
from inspect import isasyncgen, isawaitable, isgenerator
from typing import Any

import pytest

from conformance.frameworks.binding import Binding
from conformance.model.call import Call
from conformance.model.endpoint import Endpoint
from conformance.model.errors import UsageError
from conformance.model.observation import Reaction, SetupFailure
from conformance.privacy.tracebacks import describe
from conformance.runner.in_process.lifecycle import Caller
from conformance.runner.interface import Job
from conformance.runner.workbench import Build


class Attempt:
    def __init__(self, job: Job, binding: Binding, build: Build, endpoint: Endpoint) -> None:
        self._job, self._binding, self._build, self._endpoint = job, binding, build, endpoint
        self._cancelled: set[Call] = set()
        self.reactions: list[Reaction] = []
        self.skip: BaseException | None = None
        self._failure: SetupFailure | None = None

    @property
    def setup_failure(self) -> SetupFailure | None:
        if self._failure or self.reactions:
            return self._failure
        return SetupFailure("factory-failed", "The adapter raised something that could not be read.")

    def run(self, runner: asyncio.Runner) -> None:
        caller = Caller(runner)
        try:
            made = self._build(self._endpoint)
            with caller.opened(made) as subject:
                self._use(subject, caller)
                if self._job.watches_tools:
                    caller.linger()
                if self._binding.close and not (self._failure or isgenerator(made) or isasyncgen(made)):
                    caller.settle(self._binding.close(subject))
        except pytest.skip.Exception as skip:
            # A skip during clean-up must not take back the verdict.
            self.skip = None if self.reactions or self._failure else skip
        except BaseException as error:
            doing = "Closing the adapter" if self.reactions else "Building the adapter"
            self._failure = self._failure or SetupFailure("factory-failed", f"{doing} raised {describe(error)}")

    def _use(self, subject: object, caller: Caller) -> None:
        try:
            if subject is None:
                raise UsageError("The factory gave None. Return or yield the client.")
            if self._binding.check:
                self._binding.check(subject)
            for (call,) in self._job.steps:
                call.begin()
                self.reactions.append(self._call(subject, call, caller))
                call.end(self.reactions[-1])
        except UsageError as error:
            self._failure = SetupFailure("wrong-framework", str(error))
        except BaseException as error:
            self._failure = SetupFailure("wrong-framework", f"The binding could not read the reply: {describe(error)}")

    def _call(self, subject: object, call: Call, caller: Caller) -> Reaction:
        try:
            value = self._binding.call(subject, call.prompt)
            if isawaitable(value):
                value = caller.settle(self._cancellable(call, value))
        except UsageError:
            raise
        except BaseException as error:
            if call in self._cancelled and isinstance(error, asyncio.CancelledError):
                return Reaction("passthrough", "was cancelled")
            return self._binding.read_error(subject, error)
        return self._binding.read_return(value)

    async def _cancellable(self, call: Call, value: Awaitable[Any]) -> Any:
        call.cancel = partial(self._cancel, call, asyncio.current_task())
        return await value

    def _cancel(self, call: Call, task: Any) -> None:
        self._cancelled.add(call)
        task.get_loop().call_soon_threadsafe(task.cancel)
