"""`@conformance.agent`: which scenarios a loop takes, and how one of them runs."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import get_args

import pytest

from conformance.cases import scenario_texts as texts
from conformance.cases.catalogue import Catalogue
from conformance.cases.scenario import Feature, Policy, Scenario, scenarios_on
from conformance.frameworks import get_agent_binding
from conformance.frameworks.agent_binding import AgentBinding
from conformance.judge.fairness import conceded
from conformance.judge.general import notes_on
from conformance.judge.loops.verdict import judge_scenario
from conformance.model.call import Call
from conformance.model.errors import unknown
from conformance.model.observation import Observation, Reaction
from conformance.model.prompt import Prompt
from conformance.model.result import Result, verdict_of, worst_first
from conformance.protocols import get_protocol
from conformance.runner.in_process.runner import AgentRunner
from conformance.runner.interface import AgentSettings, Job, Runner
from conformance.runner.scenario_tools import tools_for
from conformance.runner.subject import Factory, declare
from conformance.runner.trial import Plan, Streaming, modes_of, names_in
from conformance.runner.workbench import Build, Workbench
from conformance.server.provider import Provider
from conformance.server.strict.provider import Finish, StrictProvider
from conformance.server.strict.summaries import Wording, rehearsal_of, wording_in
from conformance.server.strict.transcript import Transcript, in_brief

_MAX_TOKENS = 4096
_FEW_TURNS = 10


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
        binding = get_agent_binding(self.framework)
        return self.plan_for(catalogue, AgentRunner(binding), binding.finish)

    def plan_for(self, catalogue: Catalogue, runner: Runner, finish: Finish | None) -> Plan:
        get_protocol(self.protocol)
        modes = modes_of(self.stream)
        if self.policy not in get_args(Policy):
            raise unknown("policy", self.policy, get_args(Policy))
        if strangers := self.without - set(get_args(Feature)):
            raise unknown("feature", min(strangers), get_args(Feature))
        plan = Plan([], {})
        for scenario in scenarios_on(self.protocol) if catalogue.shipped else ():
            if reason := self._reason_to_skip(scenario):
                plan.left_out[scenario.id_on(self.protocol)] = reason
            else:
                plan.trials.extend(
                    ScenarioTrial(scenario, self.protocol, stream, runner, finish, self.policy) for stream in modes
                )
        return plan

    def _reason_to_skip(self, scenario: Scenario) -> str | None:
        if lacking := self.without.intersection(scenario.needs):
            return f"needs {min(lacking)}"
        if scenario.recovery and not self.recovery:
            return "needs recovery=True"
        # On a protocol with no word for a filter, the reply is one that no server sends.
        is_made_up = "filtered" in scenario.meets and "filter" not in get_protocol(self.protocol).stop_words
        if (is_made_up or "turn_limit" in scenario.needs) and self.policy != "contract":
            return 'needs policy="contract"'
        return None


@dataclass(frozen=True, repr=False)
class ScenarioTrial:
    scenario: Scenario
    protocol: str
    stream: bool
    runner: Runner
    finish: Finish | None
    policy: Policy

    @cached_property
    def blank(self) -> Result:
        return Result(
            case=self.scenario.id_on(self.protocol),
            protocol=self.protocol,
            stream=self.stream,
            kind="scenario",
            framework=self.runner.framework,
            condition="loop",
            provider=get_protocol(self.protocol).owner,
            level="core",
            provenance="constructed",
            expected=(self.policy,),
            why=self.scenario.why,
        )

    def run(self, build: Build, bench: Workbench) -> Result:
        transcript, seen, provider = self._observe(build, bench, Wording())
        if any(exchange.doubt for exchange in transcript.exchanges) and not seen.hang:
            rehearsal = replace(self, scenario=rehearsal_of(self.scenario))
            if wording := wording_in(rehearsal._observe(build, bench, Wording(rehearsing=True))[0]):
                transcript, seen, provider = self._observe(build, bench, wording)
        problems = judge_scenario(self.scenario, self.policy, seen, transcript)
        problems = worst_first(conceded(problems, self.blank.case, self.runner.promises.concessions))
        if not problems and not transcript.has_met(self.scenario):
            pytest.skip("its policy or its model keeps the loop from the scenario's condition")
        verdict = verdict_of(problems)
        return replace(
            self.blank,
            observed="nothing" if verdict == "error" else "timeout" if seen.hang else seen.reactions[-1].signal,
            verdict=verdict,
            problems=problems,
            sent="; then ".join(in_brief(run.exchanges) for run in transcript.runs),
            happened="; then ".join(run.ending.account if run.ending else seen.hang or "" for run in transcript.runs),
            library=seen.library,
            notes=notes_on(seen),
            traffic=provider.traffic() if problems else (),
        )

    def _observe(self, build: Build, bench: Workbench, wording: Wording) -> tuple[Transcript, Observation, Provider]:
        scenario, protocol, transcript = self.scenario, get_protocol(self.protocol), Transcript()
        strict = StrictProvider(scenario, protocol, transcript, self.finish, wording)
        runs = [_Run(strict, transcript) for _ in scenario.runs]
        tools = tools_for(scenario, transcript.tool_runs, partial(_interrupt, runs, transcript))
        model = protocol.reasoning.model if scenario.reasoning and protocol.reasoning else protocol.default_model
        # A loop that ends by a tool rightly asks again after any reply without a call, for as long as it has turns.
        max_turns = _FEW_TURNS if self.finish and "announced" in scenario.meets else scenario.max_turns
        job = Job(
            provider=Provider(protocol, strict, model=model, stream=self.stream, most_requests=strict.most_requests),
            steps=[[run] for run in runs],
            max_tokens=_MAX_TOKENS,
            agent=AgentSettings(tools, texts.SYSTEM_PROMPT, max_turns, scenario.recovery),
        )
        seen = self.runner.observe(job, build, bench)
        if strict.lacks_a_store:
            pytest.skip("it leaves its conversation on the server, which the kit imitates only on openai-responses")
        if any(run.cannot_cancel for run in runs):
            pytest.skip("a sync run cannot be cancelled")
        return transcript, seen, job.provider


class _Run(Call):
    """One task for the agent. The provider turns to its script when it begins."""

    def __init__(self, provider: StrictProvider, transcript: Transcript) -> None:
        super().__init__(Prompt(""))
        self._provider, self._transcript = provider, transcript
        self.cannot_cancel = False

    def begin(self) -> None:
        self.prompt = Prompt(self._provider.begin_run())

    def end(self, reaction: Reaction) -> None:
        self._transcript.runs[-1].end(reaction)
        super().end(reaction)


def _interrupt(runs: list[_Run], transcript: Transcript) -> None:
    run = runs[len(transcript.runs) - 1]
    if run.cancel:
        run.cancel()
    else:
        run.cannot_cancel = True
