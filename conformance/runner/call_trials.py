"""Running a case or a sequence on a client, whichever runner drives it."""

from dataclasses import dataclass, replace
from functools import cached_property

import pytest

from conformance.cases.model import Case
from conformance.cases.sequence import PlannedCall, Sequence
from conformance.model.result import Result
from conformance.protocols import get_protocol
from conformance.runner.echoes import set_echoes_aside
from conformance.runner.interface import Runner
from conformance.runner.session import ClientSession, open_session
from conformance.runner.session_result import result_of
from conformance.runner.workbench import Build, Workbench


def blank_of(case: Case, stream: bool, framework: str) -> Result:
    meta = case.meta
    return Result(
        case=meta.id,
        protocol=meta.protocol,
        stream=stream,
        framework=framework,
        condition=meta.condition,
        provider=meta.provider,
        level=meta.level,
        provenance=meta.provenance,
        expected=meta.expected,
        why=meta.why,
    )


@dataclass(frozen=True, repr=False)
class CaseTrial:
    case: Case
    stream: bool
    runner: Runner

    @cached_property
    def blank(self) -> Result:
        return blank_of(self.case, self.stream, self.runner.framework)

    def run(self, build: Build, bench: Workbench) -> Result:
        call = PlannedCall(({self.stream: self.case},), "held-open" if self.case.meta.held_open else "whole")
        session = open_session([call], self.stream, self.runner, build, bench)
        return _conclude(self.blank, [session], bench)


@dataclass(frozen=True, repr=False)
class SequenceTrial:
    sequence: Sequence
    protocol: str
    calls: tuple[PlannedCall, ...]
    stream: bool
    runner: Runner

    @cached_property
    def blank(self) -> Result:
        return Result(
            case=self.sequence.id_on(self.protocol),
            protocol=self.protocol,
            stream=self.stream,
            kind="sequence",
            framework=self.runner.framework,
            condition="sequence",
            provider=get_protocol(self.protocol).owner,
            level="core",
            provenance="constructed",
            expected=self.calls[-1].replies[-1][self.stream].meta.expected,
            why=self.sequence.written.why,
        )

    def run(self, build: Build, bench: Workbench) -> Result:
        written = self.sequence.written
        groups = [[call] for call in self.calls] if written.apart else [list(self.calls)]
        sessions: list[ClientSession] = []
        failed_alone: list[str] = []
        for calls in groups:
            session = open_session(
                calls,
                self.stream,
                self.runner,
                build,
                bench,
                long_history=written.long_history,
                same_prompt=written.same_prompt,
            )
            failed_alone += set_echoes_aside(session, build, bench)
            sessions.append(session)
            # A client that does not retry would see only the first reply of each call.
            has_only_retries_left = (
                all(len(call.replies) > 1 for call in self.calls) and len(session.seen.requests) == 1
            )
            if has_only_retries_left or session.seen.hang or session.seen.setup_failure:
                break
        result = _conclude(self.blank, sessions, bench)
        if not result.problems and failed_alone:
            pytest.skip(f"its only faults are those of single cases, such as {failed_alone[0]}")
        if needs := sorted(self.sequence.needs - {"long_history"}):
            advice = f' A client that does not support this says so with without=["{needs[0]}"].'
            problems = tuple(replace(p, hint=p.hint + advice) if p.code in _UNSUPPORTED else p for p in result.problems)
            return replace(result, problems=problems)
        return result


_UNSUPPORTED = ("stuck", "false-alarm", "timeout", "cancel-lost")
"""The problems that a client gets when it was never meant to be reused, shared or cancelled."""


def _conclude(blank: Result, sessions: list[ClientSession], bench: Workbench) -> Result:
    """The result of the worst session."""
    for session in sessions:
        if reason := session.reason_to_skip():
            pytest.skip(reason)

    def judged() -> Result:
        results = [result_of(session, blank) for session in sessions]
        return min(results, key=lambda result: ("error", "fail", "gap", "pass").index(result.verdict))

    def count_runs() -> int:
        return sum(session.count_tool_runs() for session in sessions)

    if any(session.watches_tools for session in sessions):
        runs_so_far = count_runs()
        bench.review = lambda: judged() if count_runs() > runs_so_far else None
    return judged()
