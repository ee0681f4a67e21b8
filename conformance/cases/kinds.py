"""The kinds of error that pass where the outcome is `passthrough`."""

from conformance.model.observation import ErrorKind
from conformance.model.wire import Response

Kinds = tuple[ErrorKind, ...]

SERVER: Kinds = ("server",)
BAD_REQUEST: Kinds = ("bad_request",)
# Nothing says whether the server or the network gave up.
BROKE_OFF: Kinds = ("connection", "server")
# A busy server is often treated as one that throttles.
BUSY: Kinds = ("server", "rate_limit")
TIMED_OUT: Kinds = ("timeout", "server")

_BY_STATUS: dict[int, Kinds] = {
    401: ("auth",),
    402: ("quota", "bad_request"),
    403: ("auth",),
    408: TIMED_OUT,
    424: ("server", "bad_request"),
    429: ("rate_limit",),
    502: ("server", "connection"),
    503: BUSY,
    504: TIMED_OUT,
    529: BUSY,
}


def kinds_of_status(status: int) -> Kinds:
    """A library that goes by the status alone is always fair, even where the message names another cause."""
    return _BY_STATUS.get(status, SERVER if status >= 500 else BAD_REQUEST)


def usual_kinds(response: Response) -> Kinds:
    """For a reply whose words add nothing to its status or to the way that it ends."""
    if response.is_error:
        return kinds_of_status(response.status)
    return ("connection",) if response.ending == "dropped" else BROKE_OFF
