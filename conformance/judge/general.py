"""The checks that hold for every subject, whatever the provider replied, and the notes that are no fault."""

from collections.abc import Iterator

from conformance.judge.problems import problem
from conformance.model.observation import Observation
from conformance.model.result import Problem, mode_name


def general_problems(seen: Observation) -> Iterator[Problem]:
    if seen.setup_failure:
        yield problem(seen.setup_failure.code, seen.setup_failure.message)
    elif seen.requests and (streams := seen.requests[0].stream) != seen.stream:
        used, mode = mode_name(streams), mode_name(seen.stream)
        yield problem("wrong-mode", f"The request was for a {used} reply.", used=used, mode=mode, streams=streams)
    elif not seen.requests and seen.hang is None:
        yield _no_request(seen)
    if seen.hang is not None:
        yield problem("stuck" if seen.is_stuck else "timeout", f"It {seen.hang}.")
    if seen.exhausted:
        yield problem("endless.requests", f"It sent {len(seen.requests)} requests, and the kit refused any more.")
    if seen.contacts:
        yield problem("network", f"It tried to reach {', '.join(seen.contacts[:10])}, which was blocked.")
    if faults := list(dict.fromkeys(fault for request in seen.requests for fault in request.faults)):
        yield problem("malformed-request", " ".join(faults[:3]))


def _no_request(seen: Observation) -> Problem:
    reaction = seen.reactions[0]
    if seen.side_requests:
        asked = ", ".join(seen.side_requests)
        return problem("no-request", f"The adapter {reaction.account}. It asked for {asked}, and not for a reply.")
    key = "no-request" if reaction.returned or seen.contacts else "no-request.raised"
    return problem(key, f"The adapter {reaction.account}, without asking for the case's reply.")


def notes_on(seen: Observation) -> tuple[str, ...]:
    return tuple(f"It asked for {request}, and got a 404." for request in seen.side_requests)
