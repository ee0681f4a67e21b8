"""One life of a client: its planned calls go to a runner, and what each of them did goes to the judge."""

from collections.abc import Sequence

from conformance.cases.model import budget_holder
from conformance.cases.prompts import prompt_for, with_long_history
from conformance.cases.sequence import CANCELLATIONS, PlannedCall
from conformance.judge.calls import call_problems
from conformance.judge.expectation import Expectation
from conformance.model.endpoint import CONTEXT_WINDOW_TOKENS
from conformance.model.observation import CallRecord
from conformance.model.prompt import Prompt
from conformance.model.result import Problem
from conformance.protocols import get_protocol
from conformance.runner.interface import Job, Runner
from conformance.runner.workbench import Build, Workbench
from conformance.server.pacing import Timeout
from conformance.server.provider import MAX_REQUESTS, Provider
from conformance.server.script import CallScript, ScriptedCall, marked

_SHORT_TIMEOUT = 0.08
_SAFE_TIMEOUT = 1.5
_LONG_HISTORY = CONTEXT_WINDOW_TOKENS * 4 * 94 // 100
"""In characters, at four to a token: nearly the whole window."""


def open_session(
    planned: Sequence[PlannedCall],
    stream: bool,
    runner: Runner,
    build: Build,
    bench: Workbench,
    *,
    long_history: bool = False,
    same_prompt: bool = False,
) -> "ClientSession":
    """Make the calls. A short timeout keeps stalls quick, and where it may have struck too soon a long one decides."""
    timeouts = (_SHORT_TIMEOUT, _SAFE_TIMEOUT) if any(call.involves_timeout for call in planned) else (None,)
    for seconds in timeouts:
        timeout = Timeout(seconds) if seconds else None
        session = ClientSession(planned, stream, runner, timeout, long_history, same_prompt)
        session.run(build, bench)
        if not (seconds and session.may_have_timed_out_early()):
            break
    return session


class ClientSession:
    def __init__(
        self,
        planned: Sequence[PlannedCall],
        stream: bool,
        runner: Runner,
        timeout: Timeout | None,
        long_history: bool,
        same_prompt: bool,
    ) -> None:
        self.runner, self._long_history = runner, long_history
        self.echoes: dict[ScriptedCall, list[Problem]] = {}
        """The problems of each call that its reply's own case reports."""
        steps: list[list[ScriptedCall]] = []
        for number, plan in enumerate(planned, 1):
            prompt = _prompt_of(plan, stream)
            prompt = with_long_history(prompt, _LONG_HISTORY) if long_history else prompt
            if not plan.overlaps:
                steps.append([])
            steps[-1].append(
                ScriptedCall(plan, marked(prompt, number) if len(planned) > 1 and not same_prompt else prompt)
            )
        cases = [reply[stream].meta for plan in planned for reply in plan.replies]
        first = budget_holder(cases)
        protocol = get_protocol(first.protocol)
        self._script = CallScript(protocol, steps, timeout)
        self.calls = self._script.calls
        self.provider = Provider(
            protocol,
            self._script,
            model=first.model,
            stream=stream,
            most_requests=MAX_REQUESTS * len(planned),
            invites_retries=any(len(plan.replies) > 1 for plan in planned),
        )
        self.watches_tools = any(call.prompt.tools and _may_not_finish(call.plan, stream) for call in self.calls)
        self._job = Job(
            provider=self.provider,
            steps=steps,
            max_tokens=first.max_tokens,
            timeout=timeout,
            watches_tools=self.watches_tools,
            cancels=any(plan.delivery in CANCELLATIONS for plan in planned),
        )

    def run(self, build: Build, bench: Workbench) -> None:
        self.seen = self.runner.observe(self._job, build, bench)
        self.reactions = dict(zip(self.calls, self.seen.reactions, strict=False))

    def count_tool_runs(self) -> int:
        return sum(len(call.prompt.tool_runs) for call in self.calls)

    def reason_to_skip(self) -> str:
        seen, first = self.seen, self.calls[0]
        if seen.setup_failure or seen.hang or seen.contacts:
            return ""
        if first.prompt.structured and seen.stream and seen.requests and not seen.requests[0].stream:
            return "it does not stream structured output"
        if (
            self._long_history
            and not seen.requests
            and seen.reactions[0].signal in ("context_overflow", "request_size")
        ):
            return "it refuses a long history before it asks"
        reasons = [reply.unfit for reply in self._script.slow_replies] + [call.unfit for call in self.calls]
        return next(filter(None, reasons), "")

    def may_have_timed_out_early(self) -> bool:
        if self.reason_to_skip() or self.seen.setup_failure or any(r.outwaited for r in self._script.slow_replies):
            return False
        if any(reply.was_late for reply in self._script.slow_replies) or not self.seen.requests:
            return True
        records = [(call, self._record_of(call)) for call in self.calls]
        return any(
            self.problems_of(call)
            for call, record in records
            if record.reaction and (not record.reaction.returned or len(record.requests) != 1)
        )

    def _record_of(self, call: ScriptedCall) -> CallRecord:
        requests = tuple(self.seen.requests[place] for place in call.requests if place < len(self.seen.requests))
        outwaited = any(reply.outwaited for reply in self._script.slow_replies if reply.call is call)
        return CallRecord(self.reactions.get(call), requests, call.repeats, call.prompt.tool_runs, outwaited)

    def expectation_of(self, call: ScriptedCall) -> Expectation:
        earlier = tuple(other.case for other in self.calls[: self.calls.index(call)])
        return Expectation(call.case, call.slow.delivery if call.slow else "whole", call.form is not None, earlier)

    def problems_of(self, call: ScriptedCall) -> list[Problem]:
        record = self._record_of(call)
        if self.seen.exhausted and not record.requests:
            return []
        found = call_problems(self.expectation_of(call), record, self.runner.promises)
        return [problem for problem in found if problem not in self.echoes.get(call, ())]


def _prompt_of(plan: PlannedCall, stream: bool) -> Prompt:
    """The prompt of the reply that needs most."""
    cases = [reply[stream].meta for reply in plan.replies]
    return prompt_for(max(cases, key=lambda meta: len(meta.features)), stream=stream)


def _may_not_finish(plan: PlannedCall, stream: bool) -> bool:
    return plan.delivery in ("stalls", *CANCELLATIONS) or any("ok" not in r[stream].meta.expected for r in plan.replies)
