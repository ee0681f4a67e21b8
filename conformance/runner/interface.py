"""The runner interface. A runner drives one kind of subject, and says what it did as an `Observation`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from conformance.model.call import Call
from conformance.model.endpoint import Endpoint
from conformance.model.observation import Observation, Promises
from conformance.runner.workbench import Build, Workbench
from conformance.server.pacing import Timeout
from conformance.server.provider import Provider
from conformance.server.replay import endpoint_at


@dataclass(frozen=True)
class AgentSettings:
    """What an agent is built from, besides its endpoint."""

    tools: Sequence[Callable[..., Any]]
    """Plain typed functions."""
    system_prompt: str
    max_turns: int
    recovery: bool


@dataclass(frozen=True, kw_only=True)
class Job:
    """One life of a subject: it is built, takes some calls, and is closed."""

    provider: Provider
    steps: Sequence[Sequence[Call]]
    """The steps come one after another, and the calls of one step overlap."""
    max_tokens: int
    timeout: Timeout | None = None
    """Only in a case that stalls. The runner sets its `taken` once the subject has it."""
    agent: AgentSettings | None = None
    watches_tools: bool = False
    """Whether a tool that runs after the last call has ended would be a fault."""
    cancels: bool = False
    """Whether the provider's script will cancel a client's call."""

    def is_stuck(self) -> bool:
        """Whether a client that has worked now has calls to make, and none of them has reached the provider."""
        step = next((step for step in self.steps if not all(call.ended.is_set() for call in step)), None)
        if self.agent or step is None or not self.steps[0][0].ended.is_set():
            return False
        return not any(call.has_asked and not call.ended.is_set() for call in step)

    def endpoint(self, root_url: str, deadline: float) -> Endpoint:
        provider, timeout = self.provider, self.timeout.seconds if self.timeout else deadline
        return endpoint_at(root_url, provider.protocol, provider.model, self.max_tokens, provider.stream, timeout)


class Runner(Protocol):
    @property
    def framework(self) -> str:
        """The name that reports give it."""
        ...

    @property
    def promises(self) -> Promises: ...

    def observe(self, job: Job, build: Build, bench: Workbench) -> Observation:
        """Do the job within the bench's deadline, with `begin` and `end` around each call."""
        ...
