"""The owner's usual overflow error, met in less usual places."""

from collections.abc import Iterator

from conformance.cases.model import Case
from conformance.protocols.base import WireProtocol
from conformance.protocols.conversation import Answer
from scripts.catalogue.draft import STREAM, Draft

# Their owners do this themselves, so they have cases from real reports.
_OVERFLOW_IN_STREAMS = ("openai-responses", "bedrock")


def drafts(protocol: WireProtocol, overflow: Case) -> Iterator[Draft]:
    yield Draft(
        "structured",
        "context_overflow",
        "A request for an object often takes another path through an adapter, which must notice an overflow too.",
        overflow.response,
        provenance=overflow.meta.provenance,
        needs=("structured_output",),
        universal=False,
    )
    if protocol.name not in _OVERFLOW_IN_STREAMS:
        yield Draft(
            "proxy-in-stream",
            "context_overflow",
            "A gateway that has already sent status 200 can only relay an overflow as an event. It is the same error.",
            Answer(fault=protocol.read_response(overflow.response).fault),
            f"{overflow.meta.source} (the wording; there it is an HTTP error)",
            "proxy",
            modes=STREAM,
            universal=False,
        )
