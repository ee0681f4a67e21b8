"""What the trials of one pytest process share."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import cached_property
from typing import TYPE_CHECKING, Any

from conformance.model.endpoint import Endpoint
from conformance.model.observation import SetupFailure
from conformance.model.result import Result
from conformance.runner.environment import MaskedEnvironment
from conformance.runner.in_process.leftovers import Leftovers
from conformance.runner.in_process.watchdog import Watchdog
from conformance.runner.proxy import RefusingProxy
from conformance.server.replay import ReplayServer
from conformance.system.clock import now

if TYPE_CHECKING:
    from conformance.runner.gateway.running import RunningGateway

Build = Callable[[Endpoint], Any]
"""The user's factory, with its fixtures filled in."""

Review = Callable[[], Result | None]
"""A trial's result judged again, or None if no tool has run since."""

_STUCK_SECONDS = 4


class Workbench:
    def __init__(self, deadline: float, watchdog: Watchdog | None = None) -> None:
        self.deadline = deadline
        self.watchdog = watchdog or Watchdog(deadline)
        self.environment = MaskedEnvironment()
        self.leftovers = Leftovers()
        self.cleanup = ExitStack()
        """Closed when the run ends."""
        self.cleanup.callback(self.leftovers.close)
        self.review: Review | None = None
        """A trial whose tools must not run leaves this for the plugin."""
        self.late_failures: list[SetupFailure] = []
        """This trial's own list. A runner adds to it if the subject crashes after the trial has ended."""
        self.error: BaseException | None = None
        """What the subject raised last in this trial, for `--pdb`."""
        self.gateway: RunningGateway | None = None
        """The first of a gateway's cases leaves it here, and the plugin closes it after the last."""
        self.is_debugging = False
        self.begin_call()

    def begin_call(self, is_stuck: Callable[[], bool] = lambda: False) -> None:
        """Each call has the whole deadline, unless it `is_stuck` after a few seconds."""
        self._call_began, self._is_stuck = now(), is_stuck

    def is_overdue(self) -> bool:
        waited = now() - self._call_began
        return not self.is_debugging and (waited > self.deadline or (waited > _STUCK_SECONDS and self._is_stuck()))

    @cached_property
    def server(self) -> ReplayServer:
        server = ReplayServer()
        self.cleanup.callback(server.close)
        return server

    @cached_property
    def proxy(self) -> RefusingProxy:
        proxy = RefusingProxy(self.server.port)
        self.cleanup.callback(proxy.close)
        return proxy
