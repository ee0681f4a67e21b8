"""One life of a client: its planned calls go to a runner, and what was seen goes to the judge."""

from collections.abc import Sequence
from dataclasses import replace

from conformance.cases.digest import digest
from conformance.cases.model import Case, Metadata
from conformance.cases.prompts import prompt_for, with_long_history
from conformance.cases.sequence import PlannedCall
from conformance.judge.calls import call_problems
from conformance.judge.contract import duty
from conformance.judge.expectation import Expectation
from conformance.judge.general import general_problems, notes_on
from conformance.model.observation import CallRecord
from conformance.model.prompt import Prompt
from conformance.model.result import Problem, Result, verdict_of, worst_first
from conformance.protocols import get_protocol
from conformance.runner.interface import CONTEXT_WINDOW_TOKENS, Job, Runner
from conformance.runner.workbench import Build, Workbench
from conformance.server.pacing import Timeout
from conformance.server.provider import MAX_REQUESTS, Provider
from conformance.server.script import CallScript, ScriptedCall, marked

_SHORT_TIMEOUT = 0.15
_SAFE_TIMEOUT = 1.5
_LONG_HISTORY = CONTEXT_WINDOW_TOKENS * 4 * 94 // 100
"""In characters, at four to a token: nearly the whole window."""

_NEVER_ECHOES = ("false-alarm", "stuck")
"""State that all clients share can cause these for good, and only after the controls have passed."""

_DELIVERED = {
    "silent": "nothing at all",
    "stalls": "the start of {reply}, and then silence",
    "keeps-alive": "{reply}, with only keep-alives for a while before its end",
    "held-open": "{reply}, and the connection stays open",
    "cancelled": "the start of {reply}, and then the call is cancelled",
    "whole": "{reply}",
}


def open_session(
    planned: Sequence[PlannedCall],
    stream: bool,
    runner: Runner,
    build: Build,
    bench: Workbench,
    *,
    long_history: bool = False,
) -> "ClientSession":
    """Make the calls. A short timeout keeps stalls quick, and where it may have struck too soon a long one decides."""
    timeouts = (_SHORT_TIMEOUT, _SAFE_TIMEOUT) if any(call.involves_timeout for call in planned) else (None,)
    for seconds in timeouts:
        session = ClientSession(planned, stream, runner, Timeout(seconds) if seconds else None, long_history)
        session.run(build, bench)
        if not (seconds and session.may_have_timed_out_early()):
            break
    return session


class ClientSession:
    def __init__(
        self, planned: Sequence[PlannedCall], stream: bool, runner: Runner, timeout: Timeout | None, long_history: bool
    ) -> None:
        self._runner, self._long_history = runner, long_history
        self._echoes: dict[ScriptedCall, list[Problem]] = {}
        steps: list[list[ScriptedCall]] = []
        for number, plan in enumerate(planned, 1):
            prompt = _prompt_of(plan, stream)
            prompt = with_long_history(prompt, _LONG_HISTORY) if long_history else prompt
            if not plan.overlaps:
                steps.append([])
            steps[-1].append(ScriptedCall(plan, marked(prompt, number) if len(planned) > 1 else prompt))
        cases = [reply[stream].meta for plan in planned for reply in plan.replies]
        # The client has one budget for all its calls, and no cut reply may have spent less.
        first = min((meta for meta in cases if "output_limit" in meta.expected), key=_budget_of, default=cases[0])
        protocol = get_protocol(first.protocol)
        self._script = CallScript(protocol, steps, timeout)
        self._calls = self._script.calls
        self._provider = Provider(
            protocol,
            self._script,
            model=first.model,
            stream=stream,
            most_requests=MAX_REQUESTS * len(planned),
            invites_retries=any(len(plan.replies) > 1 for plan in planned),
        )
        self.watches_tools = any(call.prompt.tools and _may_not_finish(call.plan, stream) for call in self._calls)
        self._job = Job(
            provider=self._provider,
            steps=steps,
            max_tokens=first.max_tokens,
            timeout=timeout,
            watches_tools=self.watches_tools,
            cancels=any(plan.delivery == "cancelled" for plan in planned),
        )

    def run(self, build: Build, bench: Workbench) -> None:
        self.seen = self._runner.observe(self._job, build, bench)
        self._reactions = dict(zip(self._calls, self.seen.reactions, strict=False))

    def count_tool_runs(self) -> int:
        return sum(len(call.prompt.tool_runs) for call in self._calls)

    def reason_to_skip(self) -> str:
        seen, first = self.seen, self._calls[0]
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
        reasons = [reply.unfit for reply in self._script.slow_replies] + [call.unfit for call in self._calls]
        return next(filter(None, reasons), "")

    def may_have_timed_out_early(self) -> bool:
        if self.reason_to_skip() or self.seen.setup_failure or any(r.outwaited for r in self._script.slow_replies):
            return False
        if any(reply.was_late for reply in self._script.slow_replies) or not self.seen.requests:
            return True
        records = [(call, self._record_of(call)) for call in self._calls]
        return any(
            self._problems_of(call)
            for call, record in records
            if record.reaction and (not record.reaction.returned or len(record.requests) != 1)
        )

    def set_echoes_aside(self, build: Build, bench: Workbench) -> None:
        """Drop each problem that a new client has with the same reply, since that reply's own case reports it.

        Otherwise one fault would fail every sequence that holds the reply, and a baseline that lists them would hide
        the faults that only a sequence can show.
        """
        alone: dict[str, list[Problem]] = {}
        for call in self._calls if not self.seen.hang else ():
            found, case = self._problems_of(call), call.planned_case
            if not found or (call.slow and call.slow.delivery in ("silent", "stalls", "cancelled")):
                continue
            if case.meta.id not in alone:
                alone[case.meta.id] = self._problems_alone(case, build, bench)
                # State that clients share may have spoilt one finished reply. That reply will have cleared it.
                if "ok" in case.meta.expected and alone[case.meta.id] != self._problems_alone(case, build, bench):
                    alone[case.meta.id] = []
            known = {_identity(problem) for problem in alone[case.meta.id] if problem.code not in _NEVER_ECHOES}
            self._echoes[call] = [problem for problem in found if _identity(problem) in known]

    @property
    def failed_alone(self) -> list[str]:
        """The cases whose failures were set aside."""
        return [call.case.meta.id for call, echoes in self._echoes.items() if verdict_of(echoes) == "fail"]

    def _problems_alone(self, case: Case, build: Build, bench: Workbench) -> list[Problem]:
        stream = case.modes[0] if len(case.modes) == 1 else self.seen.stream
        session = ClientSession([PlannedCall(({stream: case},))], stream, self._runner, None, long_history=False)
        session.run(build, bench)
        return session._problems_of(session._calls[0])

    def result(self, blank: Result) -> Result:
        seen = self.seen
        problems = list(general_problems(seen))
        # Of the calls that went wrong, the first that went worst stands for the session.
        deciding = next((call for call in self._calls if call not in self._reactions), self._calls[-1])
        if not any(found.severity == "error" for found in problems):
            found_in = {call: found for call in self._calls if (found := self._problems_of(call))}
            in_order = sorted(found_in, key=lambda call: verdict_of(found_in[call]) != "fail")
            if seen.hang:
                problems = [self._placed(found, deciding) for found in problems]
            problems[:0] = [self._placed(found, call) for call in in_order for found in found_in[call]]
            deciding = in_order[0] if in_order else deciding
        verdict, reaction, wanted = verdict_of(problems), self._reactions.get(deciding), _expectation_of(deciding)
        result = replace(
            blank,
            expected=wanted.outcomes,
            observed="nothing" if verdict == "error" else reaction.signal if reaction else "timeout",
            verdict=verdict,
            happened=reaction.account if reaction else seen.hang or "",
            exception=reaction.exception if reaction else "",
            library=seen.library,
            notes=self._notes(),
        )
        if not problems:
            return result
        first_of: dict[str, Problem] = {}
        for problem in worst_first(problems):
            first_of.setdefault(problem.code, problem)
        return replace(
            result,
            problems=tuple(first_of.values()),
            duty=duty(wanted.outcomes, self._runner.promises.signals),
            sent=_DELIVERED[wanted.delivery].format(reply=digest(wanted.case)),
            traffic=self._provider.traffic(deciding.requests[-1] + 1 if deciding.requests else None),
        )

    def _record_of(self, call: ScriptedCall) -> CallRecord:
        requests = tuple(self.seen.requests[place] for place in call.requests if place < len(self.seen.requests))
        outwaited = any(reply.outwaited for reply in self._script.slow_replies if reply.call is call)
        return CallRecord(self._reactions.get(call), requests, call.repeats, call.prompt.tool_runs, outwaited)

    def _problems_of(self, call: ScriptedCall) -> list[Problem]:
        record = self._record_of(call)
        if self.seen.exhausted and not record.requests:
            return []
        found = call_problems(_expectation_of(call), record, self._runner.promises)
        return [problem for problem in found if problem not in self._echoes.get(call, ())]

    def _placed(self, found: Problem, call: ScriptedCall) -> Problem:
        """With where in a sequence it happened."""
        place, total = self._calls.index(call), len(self._calls)
        where = [f"Call {place + 1} of {total}"] if total > 1 else []
        if call.turns:
            other = self._calls[place - 1 if call.plan.overlaps else place + 1]
            where.append(f"beside {_name_of(other)}")
        elif place:
            where.append(f"after {_name_of(self._calls[place - 1])}")
        if len(call.plan.replies) > 1 and len(call.requests) > 1:
            first = call.plan.replies[0][self.seen.stream].meta.id.partition("/")[2]
            where.append(f"on a retry after {'a stall' if call.plan.involves_timeout else first}")
        place_in_words = ", ".join(where)
        if not place_in_words:
            return found
        return replace(found, message=f"{place_in_words[0].upper()}{place_in_words[1:]}: {found.message}")

    def _notes(self) -> tuple[str, ...]:
        notes = list(notes_on(self.seen))
        for call, reaction in self._reactions.items():
            if call.repeats > 1 and reaction.signal == "passthrough" and len(call.plan.replies) == 1:
                notes.append("It retries errors, which is allowed.")
            notes.append(reaction.note)
        return tuple(dict.fromkeys(filter(None, notes)))


def _prompt_of(plan: PlannedCall, stream: bool) -> Prompt:
    """The prompt of the reply that needs most."""
    cases = [reply[stream].meta for reply in plan.replies]
    return prompt_for(max(cases, key=lambda meta: len(meta.features)), stream=stream)


def _identity(found: Problem) -> tuple[str, str]:
    """For lost content, the very same loss. Other messages name the model, the budget or the count of requests."""
    return found.cause, found.message if found.code.endswith("-lost") else ""


def _budget_of(meta: Metadata) -> int:
    return meta.max_tokens


def _may_not_finish(plan: PlannedCall, stream: bool) -> bool:
    return plan.delivery in ("stalls", "cancelled") or any("ok" not in r[stream].meta.expected for r in plan.replies)


def _expectation_of(call: ScriptedCall) -> Expectation:
    return Expectation(call.case, call.slow.delivery if call.slow else "whole", is_reshaped=call.form is not None)


def _name_of(call: ScriptedCall) -> str:
    name = call.case.meta.id.partition("/")[2]
    return f"{name} ({call.slow.delivery})" if call.slow else name
