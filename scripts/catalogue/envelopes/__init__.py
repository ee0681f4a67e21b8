"""Each owner's replies as public recordings show them. A module has:

- `dress()`, which gives a written reply the fields, the order of events and the content type of those recordings;
- `CAPTURES`, the recordings, each with the cases that end as it does. Only those cases become `transcribed`.
"""

from collections.abc import Callable
from typing import NamedTuple

from conformance.cases.model import Metadata
from conformance.model.wire import Response

Dress = Callable[[Response, Metadata], Response]

# Cases that differ only in what the model wrote.
FINISHED_TEXT = ("control/text", "control/non-ascii", "control/quoted-error", "control/code")
FINISHED_DELTAS = (*FINISHED_TEXT, "control/repeated-delta", "control/blank-delta")
FINISHED_CALL = ("control/tool-call", "control/code-in-call")
CUT_TEXT = ("output-limit/text", "output-limit/whole-sentence")


class Capture(NamedTuple):
    stream: bool
    source: str
    keys: tuple[str, ...]
    """Case ids without the protocol."""


def plain(source: str, *keys: str) -> Capture:
    return Capture(stream=False, source=source, keys=keys)


def streamed(source: str, *keys: str) -> Capture:
    return Capture(stream=True, source=source, keys=keys)
