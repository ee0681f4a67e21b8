"""`@conformance.gateway`: a server between clients and a provider, to be judged on what it passes on."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from conformance.cases.catalogue import Catalogue
from conformance.cases.model import Case
from conformance.model.errors import UsageError, unknown
from conformance.protocols import get_protocol
from conformance.runner.gateway.running import Settings
from conformance.runner.gateway.trial import GatewayTrial
from conformance.runner.selection import Selection
from conformance.runner.subject import Factory, declare
from conformance.runner.trial import Plan, Streaming, names_in

FRONTS = ("openai-chat", "openai-responses", "anthropic")


def gateway(
    protocol: str,
    *,
    upstream: str | None = None,
    stream: Streaming = False,
    providers: Iterable[str] | None = None,
    without: Iterable[str] = (),
    port: int | None = None,
) -> Callable[[Factory], Factory]:
    """Turn a factory that starts a gateway into one test for each of the upstream's cases.

    The factory takes the upstream's `Endpoint` and any pytest fixtures, and returns or yields a `Route`. It may be
    async, and it runs once for all its cases.

    Args:
        protocol: What clients speak to the gateway: `"openai-chat"`, `"openai-responses"` or `"anthropic"`.
        upstream: What the gateway speaks to its provider. By default, the same.
        stream: Whether the kit asks the gateway for streams. It may be `"both"`.
        providers: The servers whose own wordings are played to the gateway. By default, all.
        without: What the gateway does not support, as for an adapter.
        port: The upstream's port on 127.0.0.1, for a gateway that is already running. By default, a free one.
    """
    played = None if providers is None else names_in(providers)
    return declare(Gateway(protocol, Selection(upstream or protocol, stream, played, names_in(without)), port))


@dataclass(frozen=True)
class Gateway:
    front: str
    selection: Selection
    port: int | None

    @property
    def protocol(self) -> str:
        """That of its cases."""
        return self.selection.protocol

    def plan(self, catalogue: Catalogue) -> Plan:
        if self.front not in FRONTS:
            raise unknown("front protocol", self.front, FRONTS)
        if self.port is not None and not (type(self.port) is int and 0 < self.port < 2**16):
            raise UsageError(f"port is {self.port!r}, and should be a number from 1 to 65535.")
        taken, left_out = self.selection.cases(catalogue)
        settings = Settings(get_protocol(self.front), get_protocol(self.protocol), self.selection.stream, self.port)
        # A gateway may ask its upstream in the other mode, and then gets the case's other form.
        forms: dict[str, dict[bool, Case]] = {}
        for case in catalogue.of(self.protocol):
            forms.setdefault(case.meta.id, {}).update(dict.fromkeys(case.modes, case))
        # The errors that start a cool-down come last, where it costs fewest cases.
        taken.sort(key=lambda pair: (pair[0].response.is_error, pair[0].response.status > 400))
        return Plan([GatewayTrial(settings, forms[case.meta.id], stream) for case, stream in taken], left_out)
