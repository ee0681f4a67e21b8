"""Reading what a subject says that it promises."""

from collections.abc import Iterable
from fnmatch import filter as matching
from typing import get_args

from conformance.model.errors import UsageError, unknown
from reference_loop.outcomes import Outcome

ATTRIBUTE_CODES = ("wrong-model-slug", "wrong-max-tokens", "wrong-provider-reason")

PROMISABLE = (
    *get_args(Outcome),
    *ATTRIBUTE_CODES,
    "call-ids-lost",
    "call-ran",
    "call-runnable",
    "cancel-lost",
    "retried",
    "text-lost",
    "wrong-kind",
)
"""The outcomes, and the codes of the problems that are a gap unless they are promised away."""

_SPELLINGS = {name.replace("_", "-"): name for name in PROMISABLE}


def read_promises(promises: Iterable[str] | None) -> frozenset[str] | None:
    """Each in one spelling. A misspelt one would promise nothing and so hide failures, and is refused."""
    if promises is None:
        return None
    return frozenset(
        form for promise in ([promises] if isinstance(promises, str) else promises) for form in _read(promise)
    )


def _read(promise: object) -> list[str]:
    head, colon, scope = (part.strip() for part in str(promise).partition(":"))
    head = head.lower().replace("_", "-")
    groups = {"attributes": list(ATTRIBUTE_CODES), "compaction": ["image-count", "request-size"]}
    if not (spellings := groups.get(head) or matching(_SPELLINGS, head)):
        raise unknown("promise", head, (*PROMISABLE, *groups))
    if colon and not scope:
        raise UsageError(f"The promise {promise!r} has nothing after its colon. Give `standard` or a case's name.")
    return [_SPELLINGS[spelling] + colon + scope for spelling in spellings]


def read_servers(names: Iterable[str] | None) -> frozenset[str] | None:
    if names is None:
        return None
    return frozenset(str(name).strip().lower() for name in ([names] if isinstance(names, str) else names))
