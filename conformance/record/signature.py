"""What decides a reply's outcome, and nothing that changes from one call to the next."""

import re
from typing import NamedTuple

from conformance.record.exchange import Exchange

_VARYING = re.compile(
    r"""
      \b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b
    | \b(?:req|resp|msg|chatcmpl)[-_](?=[a-z]{0,64}[A-Z0-9])[A-Za-z0-9]{8,}
    | \b(?=[A-Za-z]{0,64}\d)[A-Za-z0-9]{12,}\b
    | \d+(?:[.,]\d+)*
    """,
    re.VERBOSE,
)


class Signature(NamedTuple):
    status: str
    error_type: str
    error_code: str
    wording: str
    stop_reason: str
    ending: str

    def changes_since(self, earlier: "Signature") -> list[str]:
        pairs = zip(self._fields, earlier, self, strict=True)
        return [f"{name.replace('_', ' ')}: {old!r} -> {new!r}" for name, old, new in pairs if old != new]


def signature_of(exchange: Exchange) -> Signature:
    response, fault = exchange.response, exchange.answer.fault
    return Signature(
        status=str(response.status),
        error_type=fault.type if fault else "",
        error_code=fault.code if fault else "",
        wording=" ".join(_VARYING.sub("#", fault.message).split()) if fault else "",
        stop_reason=" / ".join(exchange.answer.stops),
        ending=response.ending,
    )
