"""The owner's usual overflow error, met in less usual places."""

from collections.abc import Iterator, Mapping

from conformance.cases.model import Case
from conformance.model.conversation import Answer, Fault
from conformance.model.wire import Response
from conformance.protocols import get_protocol
from conformance.protocols.base import WireProtocol
from scripts.catalogue.draft import STREAM, Draft

# Their owners do this themselves, so they have cases from real reports.
_OVERFLOW_IN_STREAMS = ("openai-responses", "bedrock")
# Gateways offer these vendors' models under Chat Completions.
UPSTREAMS = {"openai-chat": ("anthropic", "bedrock", "gemini")}
_RELAYED = "https://github.com/strands-agents/harness-sdk/issues/1528"
_RELAYED_AS_500 = "https://github.com/continuedev/continue/issues/5896"


def drafts(protocol: WireProtocol, overflow: Case) -> Iterator[Draft]:
    yield Draft(
        "structured",
        "context_overflow",
        "A request for an object often takes another path through an adapter, which must notice an overflow too.",
        overflow.response,
        provenance=overflow.meta.provenance,
        needs=("structured_output",),
        only_if_asked=overflow.meta.only_if_asked,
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
            made_up=protocol.name != "openai-chat",
        )


def relayed(protocol: WireProtocol, overflows: Mapping[str, Case]) -> Iterator[Draft]:
    """The usual overflow of each upstream protocol, with only its words left."""
    for upstream, overflow in overflows.items():
        original = get_protocol(upstream).read_response(overflow.response).fault
        assert original
        fault = Fault(original.message, "invalid_request_error")
        blamed_on_server = protocol.write_fault(Fault(original.message, "server_error"), 500)
        forms: dict[str, tuple[Answer | Response, str, str]] = {
            "": (protocol.write_fault(fault, 400), "with no code that names it", _RELAYED),
            "-500": (blamed_on_server, "with the status of a server error", _RELAYED_AS_500),
            "-in-stream": (Answer(fault=fault), "after it has sent status 200", _RELAYED),
        }
        for suffix, (reply, manner, report) in forms.items():
            yield Draft(
                f"proxy-from-{upstream}{suffix}",
                "context_overflow",
                f"A gateway relays another vendor's overflow in that vendor's words, {manner}.",
                reply,
                f"{overflow.meta.source} (the wording), {report} (the relaying)",
                "proxy",
                modes=STREAM,
            )
