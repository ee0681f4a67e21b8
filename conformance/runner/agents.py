"""`@conformance.agent`: which scenarios a loop takes, and how one of them runs."""

import asyncio
import inspect
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any, get_args

import pytest

from conformance.cases import scenario_texts as texts
from conformance.cases.catalogue import Catalogue
from conformance.cases.scenario import Feature, Policy, Scenario, shipped_scenarios
from conformance.frameworks import get_agent_binding
from conformance.frameworks.agent_binding import AgentBinding
from conformance.judge.loops.verdict import judge_scenario
from conformance.model.endpoint import AgentEndpoint, Endpoint
from conformance.model.errors import unknown
from conformance.model.observation import Conduct, Reaction
from conformance.model.result import Result, verdict_of
from conformance.protocols import get_protocol
from conformance.runner.in_process.runner import Play, perform
from conformance.runner.scenario_tools import tools_for
from conformance.runner.subject import Factory, declare
from conformance.runner.trial import Plan, Streaming, modes_of, names_in
from conformance.runner.workbench import Build, Workbench
from conformance.server.provider import Provider
from conformance.server.strict.provider import StrictProvider
from conformance.server.strict.summaries import Wording, rehearsal_of, wording_in
from conformance.server.strict.transcript import Transcript, in_brief

_MAX_TOKENS = 4096
# Frameworks pick features, such as images and tools, by the model's name.
_MODELS = {
    "anthropic": "claude-sonnet-4-5",
    "gemini": "gemini-2.5-flash",
    "bedrock": "us.anthropic.claude-sonnet-4-5-20250929-v1:0",
    "ollama": "qwen3-vl",
}


def agent(
    protocol: str,
    *,
    framework: str | AgentBinding = "reference",
    stream: Streaming = False,
    without: Iterable[str] = (),
    policy: Policy | None = None,
    recovery: bool = False,
) -> Callable[[Factory], Factory]:
    """Turn a factory into one test for each loop scenario.

    The factory takes an `AgentEndpoint` and any pytest fixtures, and returns or yields an agent. It may be async.

    Args:
        protocol: What the agent's client speaks, such as `"openai-chat"`.
        framework: A built-in name, or an `AgentBinding` that describes a loop of your own.
        stream: Whether the agent streams. With `"both"`, `endpoint.stream` says which to do.
        without: What the agent does not support: `"images"` in tool results, a `"turn_limit"`.
        policy: `"universal"` holds it to the rules that bind every loop, and `"contract"` to the reference loop's
            policy as well. By default, `"contract"` for the reference framework and `"universal"` for any other.
        recovery: Whether the factory adds a recovery from cut replies when `endpoint.recovery` is true.
    """
    policy = policy or ("contract" if framework == "reference" else "universal")
    return declare(Loop(protocol, framework, stream, names_in(without), policy, recovery))


@dataclass(frozen=True)
class Loop:
    protocol: str
    framework: str | AgentBinding
    stream: Streaming
    without: frozenset[str]
    policy: Policy
    recovery: bool

    def plan(self, catalogue: Catalogue) -> Plan:
        get_protocol(self.protocol)
        binding, modes = get_agent_binding(self.framework), modes_of(self.stream)
        if self.policy not in get_args(Policy):
            raise unknown("policy", self.policy, get_args(Policy))
        if strangers := self.without - set(get_args(Feature)):
            raise unknown("feature", min(strangers), get_args(Feature))
        plan = Plan([], {})
        for scenario in shipped_scenarios() if catalogue.shipped else ():
            if reason := self._reason_to_skip(scenario):
                plan.left_out[scenario.id_on(self.protocol)] = reason
            else:
                plan.trials.extend(ScenarioTrial(scenario, self.protocol, s, binding, self.policy) for s in modes)
        return plan

    def _reason_to_skip(self, scenario: Scenario) -> str | None:
        if lacking := self.without.intersection(scenario.needs):
            return f"needs {min(lacking)}"
        if scenario.recovery and not self.recovery:
            return "needs recovery=True"
        if "turn_limit" in scenario.needs and self.policy != "contract":
            return 'needs policy="contract"'
        return None


@dataclass(frozen=True, repr=False)
class ScenarioTrial:
    scenario: Scenario
    protocol: str
    stream: bool
    binding: AgentBinding
    policy: Policy

    @cached_property
    def blank(self) -> Result:
        return Result(
            case=self.scenario.id_on(self.protocol),
            protocol=self.protocol,
            stream=self.stream,
            kind="scenario",
            framework=self.binding.name,
            condition="loop",
            provider=get_protocol(self.protocol).owner,
            level="core",
            provenance="constructed",
            expected=(self.policy,),
            why=self.scenario.why,
        )

    def run(self, build: Build, bench: Workbench) -> Result:
        seen, conduct, last = self._perform(build, bench, Wording())
        if any(exchange.doubt for exchange in seen.exchanges) and not conduct.hang:
            rehearsal = replace(self, scenario=rehearsal_of(self.scenario))
            if wording := wording_in(rehearsal._perform(build, bench, Wording(rehearsing=True))[0]):
                seen, conduct, last = self._perform(build, bench, wording)
        problems = judge_scenario(self.scenario, self.policy, conduct, seen)
        if not problems and not seen.has_met(self.scenario.meets):
            pytest.skip("its policy keeps the loop from the scenario's condition")
        verdict = verdict_of(problems)
        return replace(
            self.blank,
            observed="nothing" if verdict == "error" else last.signal if last else "timeout",
            verdict=verdict,
            problems=problems,
            sent="; then ".join(in_brief(run.exchanges) for run in seen.runs),
            happened="; then ".join(run.ending.account if run.ending else conduct.hang or "" for run in seen.runs),
            notes=tuple(f"It asked for {request}, and got a 404." for request in conduct.side_requests),
        )

    def _perform(self, build: Build, bench: Workbench, wording: Wording) -> tuple[Transcript, Conduct, Reaction | None]:
        user = _User(self, wording)
        model = _MODELS.get(self.protocol, "gpt-4o")
        provider = Provider(get_protocol(self.protocol), user.provider, model=model, stream=self.stream)
        conduct, last = perform(bench, user.play(build), provider, max_tokens=_MAX_TOKENS)
        if user.cannot_cancel:
            pytest.skip("a sync run cannot be cancelled")
        return user.transcript, conduct, last


class _User:
    """Plays the agent's caller: gives it one task after another, and notes how each run ends."""

    def __init__(self, trial: ScenarioTrial, wording: Wording) -> None:
        self._scenario, self._binding = trial.scenario, trial.binding
        self._session: Any = None
        self._cancel: Callable[[], object] | None = None
        self._cancelled = False
        self.cannot_cancel = False
        self.transcript = Transcript()
        self._tools = tools_for(trial.scenario, self.transcript.tool_runs, self._cancel_run)
        names = {tool.__name__ for tool in self._tools}
        self.provider = StrictProvider(
            trial.scenario, get_protocol(trial.protocol), self.transcript, names, trial.binding.finish, wording
        )

    def play(self, build: Build) -> Play[Reaction]:
        return Play(
            build=lambda endpoint: build(self._equip(endpoint)),
            check=self._binding.check,
            call=self._run,
            times=len(self._scenario.runs),
            on_return=lambda value: self._note(self._binding.reader.read_return(value)),
            on_error=self._note_error,
            close=self._binding.close,
        )

    def _equip(self, endpoint: Endpoint) -> AgentEndpoint:
        self._endpoint = AgentEndpoint(
            **vars(endpoint),
            tools=[self._binding.tool(tool) for tool in self._tools],
            system_prompt=texts.SYSTEM_PROMPT,
            max_turns=self._scenario.max_turns,
            recovery=self._scenario.recovery,
        )
        return self._endpoint

    def _run(self, agent: Any) -> Any:
        if not self.transcript.runs:
            self._session = self._binding.session(agent, self._endpoint)
        self._cancel, self._cancelled = None, False
        result = self._binding.run(self._session, self.provider.begin_run())
        return self._cancellable(result) if inspect.isawaitable(result) else result

    async def _cancellable(self, run: Awaitable[Any]) -> Any:
        task = asyncio.ensure_future(run)
        self._cancel = partial(asyncio.get_running_loop().call_soon_threadsafe, task.cancel)
        return await task

    def _cancel_run(self) -> None:
        if self._cancel is None:
            self.cannot_cancel = True
        else:
            self._cancelled = True
            self._cancel()

    def _note_error(self, agent: object, error: BaseException) -> Reaction:
        if self._cancelled and isinstance(error, asyncio.CancelledError):
            return self._note(Reaction("passthrough", "was cancelled"))
        return self._note(self._binding.reader.read_error(agent, error))

    def _note(self, ending: Reaction) -> Reaction:
        self.transcript.runs[-1].end(ending)
        return ending
