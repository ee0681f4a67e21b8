"""When a fault fails a client, and when it is only a gap."""

from collections.abc import Iterable, Mapping, Sequence
from fnmatch import fnmatchcase

from conformance.cases.model import Metadata
from conformance.judge.problems import as_gap
from conformance.model.observation import Promises, SeenRequest
from conformance.model.result import Problem

WHOLE_CONTRACT = Promises()


def is_promised(case: Metadata, promises: Promises, promise: str) -> bool:
    if promises.made is None:
        return True
    forms = [promise, f"{promise}:{case.id.rpartition('/')[2]}"]
    if case.universal:
        forms.append(f"{promise}:standard")
    return any(fnmatchcase(form, made) for form in forms for made in promises.made)


def conceded(problems: Iterable[Problem], case_id: str, concessions: Mapping[str, str]) -> list[Problem]:
    """The problems, with a gap for each fault that the library documents as its choice."""

    def weighed(found: Problem) -> Problem:
        sources = [source for fault, source in concessions.items() if fnmatchcase(f"{found.code}:{case_id}", fault)]
        return as_gap(found, f"The library documents this as its choice: {sources[0]}.") if sources else found

    return list(map(weighed, problems))


def leniency(case: Metadata, promises: Promises, requests: Sequence[SeenRequest]) -> str:
    """Why no fault in taking this reply is a failure, or nothing."""
    if promises.servers is not None and not case.universal and case.provider not in promises.servers:
        return f"The reply is from {case.provider}, which the library does not claim to support."
    if promises.made is None:
        return ""
    if case.level == "hypothetical":
        return "No server is known to send this reply."
    if case.only_if_asked and not any(case.only_if_asked in request.features for request in requests):
        return f"The request did not ask for {case.only_if_asked.replace('_', ' ')}, so it could not get this reply."
    return ""
