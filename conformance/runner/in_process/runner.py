"""Drives a Python client or agent in this process, on its own thread and behind the network guard."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, replace
from typing import Any, Literal

from conformance.frameworks.agent_binding import AgentBinding
from conformance.frameworks.binding import Binding
from conformance.model.endpoint import AgentEndpoint, Endpoint
from conformance.model.observation import Observation, Promises
from conformance.model.prompt import Prompt
from conformance.privacy.masking import excerpt
from conformance.privacy.tracebacks import locate
from conformance.runner.in_process.attempt import Attempt
from conformance.runner.in_process.guard import Watch, guarding
from conformance.runner.in_process.proxying import proxying
from conformance.runner.in_process.worker import run_until
from conformance.runner.interface import Job
from conformance.runner.workbench import Build, Workbench

Transport = Literal["loopback", "vcr"]


@dataclass(frozen=True)
class ClientRunner:
    binding: Binding
    transport: Transport = "loopback"

    @property
    def framework(self) -> str:
        return self.binding.name

    @property
    def promises(self) -> Promises:
        return self.binding.promised

    def observe(self, job: Job, build: Build, bench: Workbench) -> Observation:
        watch = Watch(bench.server.port)
        with ExitStack() as stack:
            root_url = stack.enter_context(bench.server.serving(job.provider))
            if self.transport == "vcr":
                from conformance.server.vcr import intercepting

                stack.enter_context(intercepting(job.provider))
            stack.enter_context(bench.environment.applied(job.provider.protocol.redirect(root_url)))
            stack.enter_context(guarding(watch))
            if self.transport == "loopback":
                stack.enter_context(proxying(bench.proxy, watch))
            endpoint = job.endpoint(root_url, bench.deadline)
            if job.timeout:
                endpoint = _noting_timeout(endpoint, job.timeout.taken.set)
            attempt = Attempt(job, self.binding, build, endpoint, watch, bench)
            stuck_at = run_until(bench, attempt.run, watch)
            is_stuck = job.is_stuck()
        if attempt.skip:
            raise attempt.skip
        seen = replace(job.provider.observation(), contacts=tuple(map(excerpt, dict.fromkeys(watch.contacts[:100]))))
        seen = replace(seen, reactions=tuple(attempt.reactions), library=attempt.library)
        if stuck_at is not None:
            what = "waited, and sent no request" if is_stuck else f"was still running after {bench.deadline:g} s"
            return replace(seen, hang=(bench.watchdog.incident or what) + locate(stuck_at), is_stuck=is_stuck)
        return replace(seen, setup_failure=attempt.setup_failure)


def _noting_timeout(endpoint: Endpoint, note: Callable[[], None]) -> Endpoint:
    """A factory that reads the timeout is taken to pass it on."""

    class NotingEndpoint(Endpoint):
        def __getattribute__(self, name: str) -> Any:
            if name == "timeout":
                note()
            return super().__getattribute__(name)

    return NotingEndpoint(**vars(endpoint))


@dataclass(frozen=True)
class AgentRunner:
    """To the runner, an agent is a client whose calls are runs."""

    binding: AgentBinding

    @property
    def promises(self) -> Promises:
        return Promises(concessions=self.binding.concedes)

    @property
    def framework(self) -> str:
        return self.binding.name

    def observe(self, job: Job, build: Build, bench: Workbench) -> Observation:
        binding, settings = self.binding, job.agent
        assert settings is not None
        endpoints: list[AgentEndpoint] = []
        sessions: list[Any] = []

        def build_agent(endpoint: Endpoint) -> Any:
            tools = [binding.tool(tool) for tool in settings.tools]
            endpoints.append(AgentEndpoint(**vars(endpoint), **vars(replace(settings, tools=tools))))
            return build(endpoints[0])

        def run(agent: Any, prompt: Prompt) -> Any:
            if not sessions:
                sessions.append(binding.session(agent, endpoints[0]))
            return binding.run(sessions[0], prompt.text)

        as_client = replace(binding.reader, call=run, check=binding.check, close=binding.close)
        return ClientRunner(as_client).observe(job, build_agent, bench)
