"""The one result that stands for all the calls of a session."""

from dataclasses import replace

from conformance.cases.digest import digest
from conformance.judge.contract import duty
from conformance.judge.general import general_problems, notes_on
from conformance.model.result import Problem, Result, verdict_of, worst_first
from conformance.runner.session import ClientSession
from conformance.server.script import ScriptedCall

_DELIVERED = {
    "silent": "nothing at all",
    "stalls": "the start of {reply}, and then silence",
    "keeps-alive": "{reply}, with only keep-alives for a while before its end",
    "held-open": "{reply}, and the connection stays open",
    "cancelled": "the start of {reply}, and then the call is cancelled",
    "cancelled-early": "nothing, and then the call is cancelled",
    "whole": "{reply}",
}


def result_of(session: ClientSession, blank: Result) -> Result:
    seen = session.seen
    problems = list(general_problems(seen))
    # Of the calls that went wrong, the first that went worst stands for the session.
    deciding = next((call for call in session.calls if call not in session.reactions), session.calls[-1])
    if not any(found.severity == "error" for found in problems):
        found_in = {call: found for call in session.calls if (found := session.problems_of(call))}
        in_order = sorted(found_in, key=lambda call: verdict_of(found_in[call]) != "fail")
        if seen.hang:
            problems = [_placed(session, found, deciding) for found in problems]
        problems[:0] = [_placed(session, found, call) for call in in_order for found in found_in[call]]
        deciding = in_order[0] if in_order else deciding
    verdict, reaction, wanted = verdict_of(problems), session.reactions.get(deciding), session.expectation_of(deciding)
    result = replace(
        blank,
        expected=wanted.outcomes,
        observed="nothing" if verdict == "error" else reaction.signal if reaction else "timeout",
        verdict=verdict,
        happened=reaction.account if reaction else seen.hang or "",
        exception=reaction.exception if reaction else "",
        library=seen.library,
        notes=_notes(session),
    )
    if not problems:
        return result
    first_of: dict[str, Problem] = {}
    for problem in worst_first(problems):
        first_of.setdefault(problem.code, problem)
    return replace(
        result,
        problems=tuple(first_of.values()),
        duty=duty(wanted.outcomes, session.runner.promises.signals),
        sent=_DELIVERED[wanted.delivery].format(reply=digest(wanted.case)),
        traffic=session.provider.traffic(deciding.requests[-1] + 1 if deciding.requests else None),
    )


def _placed(session: ClientSession, found: Problem, call: ScriptedCall) -> Problem:
    """With where in a sequence it happened."""
    place, total = session.calls.index(call), len(session.calls)
    where = [f"Call {place + 1} of {total}"] if total > 1 else []
    if call.turns:
        other = session.calls[place - 1 if call.plan.overlaps else place + 1]
        where.append(f"beside {_name_of(other)}")
    elif place:
        where.append(f"after {_name_of(session.calls[place - 1])}")
    if len(call.plan.replies) > 1 and len(call.requests) > 1:
        first = call.plan.replies[0][session.seen.stream].meta.id.partition("/")[2]
        where.append(f"on a retry after {'a stall' if call.plan.involves_timeout else first}")
    place_in_words = ", ".join(where)
    if not place_in_words:
        return found
    return replace(found, message=f"{place_in_words[0].upper()}{place_in_words[1:]}: {found.message}")


def _notes(session: ClientSession) -> tuple[str, ...]:
    notes = list(notes_on(session.seen))
    for call, reaction in session.reactions.items():
        if call.repeats > 1 and reaction.signal == "passthrough" and len(call.plan.replies) == 1:
            notes.append("It retries errors, which is allowed.")
        if call.slow and call.slow.delivery == "keeps-alive" and reaction.signal == "ok":
            notes.append("Keep-alives renew its timeout, so a server that sends only those would hold it for ever.")
        notes.append(reaction.note)
    return tuple(dict.fromkeys(filter(None, notes)))


def _name_of(call: ScriptedCall) -> str:
    name = call.case.meta.id.partition("/")[2]
    return f"{name} ({call.slow.delivery})" if call.slow else name
