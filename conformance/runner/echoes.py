"""Setting aside the problems of a sequence that a new client has with the same reply.

That reply's own case reports them. Otherwise one fault would fail every sequence that holds the reply, and a baseline
that listed those would hide the faults that only a sequence can show.
"""

from conformance.cases.model import Case
from conformance.cases.sequence import CANCELLATIONS, STALLS, PlannedCall
from conformance.model.result import Problem, verdict_of
from conformance.runner.session import ClientSession, open_session
from conformance.runner.workbench import Build, Workbench

_Identity = tuple[str, str]

_NEVER_ECHOES = ("false-alarm",)
"""State that all clients share can cause this for good, and only after the controls have passed."""


def set_echoes_aside(session: ClientSession, build: Build, bench: Workbench) -> list[str]:
    """Gives the cases whose failures were set aside."""

    def problems_alone(case: Case) -> set[_Identity]:
        stream = case.modes[0] if len(case.modes) == 1 else session.seen.stream
        single = open_session([PlannedCall(({stream: case},))], stream, session.runner, build, bench)
        return {_identity(found) for found in single.problems_of(single.calls[0]) if found.code not in _NEVER_ECHOES}

    alone: dict[str, set[_Identity]] = {}
    for call in session.calls if not session.seen.hang else ():
        problems, case = session.problems_of(call), call.planned_case
        if not problems or (call.slow and call.slow.delivery in (*STALLS, *CANCELLATIONS)):
            continue
        if case.meta.id not in alone:
            alone[case.meta.id] = problems_alone(case)
            # State that clients share may have spoilt one finished reply. That reply will have cleared it.
            if alone[case.meta.id] and "ok" in case.meta.expected:
                alone[case.meta.id] &= problems_alone(case)
        session.echoes[call] = [found for found in problems if _identity(found) in alone[case.meta.id]]
    return [call.case.meta.id for call, echoes in session.echoes.items() if verdict_of(echoes) == "fail"]


def _identity(found: Problem) -> _Identity:
    """For lost content, the very same loss. Other messages hold what differs anyway, such as made-up ids."""
    return found.cause, found.message if found.code in ("text-lost", "calls-lost", "usage-lost") else ""
