"""`@conformance.adapter`: a Python client, to be judged on cases and sequences."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import get_args

from conformance.cases.catalogue import Catalogue
from conformance.frameworks import get_binding
from conformance.frameworks.binding import Binding
from conformance.model.errors import unknown
from conformance.runner.in_process.runner import ClientRunner, Transport
from conformance.runner.selection import Selection
from conformance.runner.subject import Factory, declare
from conformance.runner.trial import Plan, Streaming, names_in


def adapter(
    protocol: str,
    *,
    framework: str | Binding = "reference",
    stream: Streaming = False,
    providers: Iterable[str] | None = None,
    claims: Iterable[str] | None = None,
    without: Iterable[str] = (),
    transport: Transport = "loopback",
) -> Callable[[Factory], Factory]:
    """Turn a factory into one test for each case and sequence.

    The factory takes an `Endpoint` and any pytest fixtures, and returns or yields a client. It may be async.

    Args:
        protocol: What the client speaks, such as `"openai-chat"`.
        framework: A built-in name, or a `Binding` that describes a client with its own exceptions.
        stream: Whether the client streams. With `"both"`, `endpoint.stream` says which to do.
        providers: The servers whose own wordings are played to the client. By default, all.
        claims: The servers on which a fault is a failure. On any other it is a gap. By default, as the binding says.
        without: What the client does not support: `"tools"`, `"images"`, `"structured_output"`, `"text"`, `"reuse"`,
            `"concurrency"`, `"cancellation"`, `"long_history"`. `"tools:stream"` says so for one mode.
        transport: `"vcr"` for a client whose host is hard-coded.
    """
    played = None if providers is None else names_in(providers)
    claimed = None if claims is None else names_in(claims)
    return declare(Adapter(protocol, framework, stream, played, claimed, names_in(without), transport))


@dataclass(frozen=True)
class Adapter:
    protocol: str
    framework: str | Binding
    stream: Streaming
    providers: frozenset[str] | None
    claims: frozenset[str] | None
    without: frozenset[str]
    transport: Transport

    def plan(self, catalogue: Catalogue) -> Plan:
        if self.transport not in get_args(Transport):
            raise unknown("transport", self.transport, get_args(Transport))
        binding = get_binding(self.framework)
        if self.claims is not None:
            binding = replace(binding, claims=self.claims)
        selection = Selection(self.protocol, self.stream, self.providers, self.without, self.transport == "loopback")
        return selection.plan(catalogue, ClientRunner(binding, self.transport))
