"""The checks that hold for every subject, whatever the provider replied."""

from collections.abc import Iterator

from conformance.model.observation import Conduct, Mishap
from conformance.model.result import Problem, mode_name


def conduct_problems(conduct: Conduct, account: str) -> Iterator[Problem]:
    """`account` says how the subject's call ended."""
    if conduct.mishap:
        yield mishap_problem(conduct.mishap)
    elif conduct.requests and conduct.requests[0].stream != conduct.stream:
        used = conduct.requests[0].stream
        yield Problem(
            "wrong-mode",
            f"the adapter asks for a {mode_name(used)} reply in a {mode_name(conduct.stream)} case",
            f"The request was for a {mode_name(used)} reply.",
            f"Set stream={used} on the decorator, or pass endpoint.stream to the client.",
            "error",
        )
    elif not conduct.requests and conduct.hang is None:
        yield _no_request(conduct, account)
    if conduct.hang is not None:
        yield Problem(
            "timeout",
            "the adapter did not answer in time",
            f"It {conduct.hang}.",
            "Look for a wait on a stream that has ended, or for retry sleeps (set max_retries=0). An object that is "
            "tied to an event loop, such as an HTTP session, must be built inside the factory.",
        )
    if conduct.contacts:
        yield Problem(
            "network",
            "the adapter contacts something besides the replay server",
            f"It tried to reach {', '.join(conduct.contacts)}, which was blocked.",
            'Turn telemetry and downloads off in the factory. If the host is hard-coded, set transport="vcr".',
        )
    if faults := list(dict.fromkeys(fault for request in conduct.requests for fault in request.faults)):
        yield Problem(
            "malformed-request",
            "the adapter sends a conversation that a provider would reject",
            " ".join(faults[:3]),
            "Pair each tool call with its result, and send no empty message.",
        )


def mishap_problem(mishap: Mishap) -> Problem:
    if mishap.code == "factory-failed":
        hint = "Fix the factory or its fixtures. It runs once for each case, with stand-ins for the real keys."
        return Problem(mishap.code, "the factory raised", mishap.message, hint, "error")
    hint = "Check `framework=` on the decorator, and what the factory returns."
    return Problem(mishap.code, "the adapter does not fit its binding", mishap.message, hint, "error")


def _no_request(conduct: Conduct, account: str) -> Problem:
    elsewhere = f" It asked for {', '.join(conduct.side_requests)}." if conduct.side_requests else ""
    return Problem(
        "no-request",
        "no model request reached the replay server",
        f"The adapter {account}, without asking for the case's reply.{elsewhere}",
        "Give the client endpoint.base_url, and check the protocol on the decorator. If the host is hard-coded, set "
        'transport="vcr". An object that is tied to an event loop must be built inside the factory.',
        "error",
    )
