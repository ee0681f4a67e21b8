"""`@conformance.adapter`: which cases an adapter takes, and how one of them runs."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import get_args

import pytest

from conformance.cases.catalogue import Catalogue
from conformance.cases.digest import digest
from conformance.cases.model import Case, Feature
from conformance.cases.prompts import prompt_for
from conformance.frameworks import get_binding
from conformance.frameworks.binding import Binding
from conformance.judge.ending import judge_case
from conformance.judge.general import notes_on
from conformance.model.call import Call
from conformance.model.errors import UsageError, unknown
from conformance.model.observation import SeenAttempt
from conformance.model.result import Result, verdict_of
from conformance.protocols import get_protocol
from conformance.runner.in_process.runner import ClientRunner, Transport
from conformance.runner.interface import Job, Runner
from conformance.runner.subject import Factory, declare
from conformance.runner.trial import Plan, Streaming, modes_of, names_in
from conformance.runner.workbench import Build, Workbench
from conformance.server.provider import Provider
from conformance.server.script import script_of


def adapter(
    protocol: str,
    *,
    framework: str | Binding = "reference",
    stream: Streaming = False,
    providers: Iterable[str] | None = None,
    without: Iterable[str] = (),
    transport: Transport = "loopback",
) -> Callable[[Factory], Factory]:
    """Turn a factory into one test for each case.

    The factory takes an `Endpoint` and any pytest fixtures, and returns or yields a client. It may be async.

    Args:
        protocol: What the client speaks, such as `"openai-chat"`.
        framework: A built-in name, or a `Binding` that describes a client with its own exceptions.
        stream: Whether the client streams. With `"both"`, `endpoint.stream` says which to do.
        providers: The servers whose wordings the client claims to know. By default, all.
        without: What the client does not support: `"tools"`, `"images"`, `"structured_output"`.
        transport: `"vcr"` for a client whose host is hard-coded.
    """
    claimed = None if providers is None else names_in(providers)
    return declare(Adapter(protocol, framework, stream, claimed, names_in(without), transport))


@dataclass(frozen=True)
class Adapter:
    protocol: str
    framework: str | Binding
    stream: Streaming
    providers: frozenset[str] | None
    without: frozenset[str]
    transport: Transport

    def plan(self, catalogue: Catalogue) -> Plan:
        get_protocol(self.protocol)
        runner, modes = ClientRunner(get_binding(self.framework), self.transport), modes_of(self.stream)
        self._check_names(catalogue)
        plan = Plan([], {})
        for case in catalogue.of(self.protocol):
            streams = [stream for stream in modes if stream in case.modes]
            if not (reason := self._reason_to_skip(case)):
                plan.trials.extend(CaseTrial(case, stream, runner) for stream in streams)
            elif streams:
                plan.left_out[case.meta.id] = reason
        # Someone who added a case expects it to run, and must hear if it cannot.
        taken = {trial.blank.case for trial in plan.trials}
        for case in catalogue.own:
            if case.meta.protocol == self.protocol and case.meta.id not in taken:
                plan.left_out.setdefault(case.meta.id, f"needs stream={case.modes[0]}")
        return plan

    def _check_names(self, catalogue: Catalogue) -> None:
        if self.transport not in get_args(Transport):
            raise unknown("transport", self.transport, get_args(Transport))
        if strangers := self.without - set(get_args(Feature)):
            raise unknown("feature", min(strangers), get_args(Feature))
        if self.providers == frozenset():
            raise UsageError("providers is empty, which would leave out every overflow. Name a server, or omit it.")
        if self.providers and not self.providers <= {case.meta.provider for case in catalogue.of(self.protocol)}:
            # A provider may have cases only on another protocol, or among those that this run leaves out.
            known = {case.meta.provider for case in Catalogue(catalogue.folders)}
            if strangers := self.providers - known:
                raise unknown("provider", min(strangers), known)

    def _reason_to_skip(self, case: Case) -> str | None:
        if self.providers is not None and not case.meta.universal and case.meta.provider not in self.providers:
            return "another provider's wording"
        if lacking := self.without & case.meta.features:
            return f"needs {min(lacking)}"
        if self.transport == "vcr" and case.response.ending == "dropped":
            return "needs a real socket"
        return None


@dataclass(frozen=True, repr=False)
class CaseTrial:
    case: Case
    stream: bool
    runner: Runner

    @cached_property
    def blank(self) -> Result:
        meta = self.case.meta
        return Result(
            case=meta.id,
            protocol=meta.protocol,
            stream=self.stream,
            framework=self.runner.framework,
            condition=meta.condition,
            provider=meta.provider,
            level=meta.level,
            provenance=meta.provenance,
            expected=meta.expected,
            why=meta.why,
        )

    def run(self, build: Build, bench: Workbench) -> Result:
        meta = self.case.meta
        call = Call(prompt_for(meta, stream=self.stream))
        provider = Provider(get_protocol(meta.protocol), script_of(self.case), model=meta.model, stream=self.stream)
        watches_tools = bool(call.prompt.tools) and "ok" not in meta.expected
        job = Job(provider=provider, steps=[[call]], max_tokens=meta.max_tokens, watches_tools=watches_tools)
        seen = self.runner.observe(job, build, bench)
        reaction = seen.reactions[0] if seen.reactions else None
        attempt = SeenAttempt(reaction, seen.requests, call.prompt.tool_runs)
        problems = judge_case(meta, seen, attempt, self.runner.promises)
        if self.stream and "structured_output" in meta.needs and "wrong-mode" in {p.code for p in problems}:
            pytest.skip("it does not stream structured output")
        verdict, notes = verdict_of(problems), list(notes_on(seen))
        if len(seen.requests) > 1 and reaction and reaction.signal == "passthrough":
            notes.append(
                "It retries errors, which is allowed. Set max_retries=0 in the factory to run without the waits."
            )
        if reaction and reaction.note:
            notes.append(reaction.note)
        return replace(
            self.blank,
            observed="nothing" if verdict == "error" else reaction.signal if reaction else "timeout",
            verdict=verdict,
            problems=problems,
            sent=digest(self.case) if problems else "",
            happened=reaction.account if reaction else seen.hang or "",
            notes=tuple(notes),
        )
