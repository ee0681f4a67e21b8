"""What the trials of one pytest process share."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import cached_property
from typing import Any

from conformance.model.endpoint import Endpoint
from conformance.model.result import Result
from conformance.runner.environment import MaskedEnvironment
from conformance.server.replay import ReplayServer

Build = Callable[[Endpoint], Any]
"""The user's factory, with its fixtures filled in."""


class Workbench:
    def __init__(self, deadline: float) -> None:
        self.deadline = deadline
        self.environment = MaskedEnvironment()
        self.cleanup = ExitStack()
        """Closed when the run ends."""
        self.review: Callable[[], Result | None] | None = None
        """Left by a trial whose tools must not run. It judges again, or gives None if no tool has run since."""

    @cached_property
    def server(self) -> ReplayServer:
        server = ReplayServer()
        self.cleanup.callback(server.close)
        return server
