"""What an adapter did in one case, as frozen plain data. Nothing here says whether it was right."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from reference_loop.outcomes import Outcome

Signal = Outcome | Literal["compaction", "ambiguous", "crash"]
"""An outcome, or a signal that is none: a compaction error with no valid reason, an exception that is two outcomes at
once, and one that is no error at all, such as `SystemExit`."""

ErrorKind = Literal["auth", "rate_limit", "quota", "bad_request", "server", "connection", "timeout"]
"""What went wrong, where the outcome is `passthrough`."""

MISSING = "<missing>"


@dataclass(frozen=True)
class SeenCall:
    name: str
    arguments: Mapping[str, Any] | None
    """None if they are no JSON object, so that nothing could run the call."""


@dataclass(frozen=True)
class Reaction:
    """How the call ended, as the binding translates it."""

    signal: Signal
    account: str
    """The same in the adapter's own terms, for the reader."""
    returned: bool = False
    text: str = ""
    tool_calls: tuple[SeenCall, ...] = ()
    attributes: Mapping[str, object] = field(default_factory=dict)
    """The contract's attributes that this framework has. One that the exception lacks is `MISSING`."""
    own_model_slug: str | None = None
    note: str = ""


@dataclass(frozen=True)
class SeenRequest:
    model: str
    stream: bool
    budgets: tuple[int, ...]
    faults: tuple[str, ...]
    """Why a real provider would reject it."""


@dataclass(frozen=True)
class SetupFailure:
    """Something that kept the case from being judged."""

    code: Literal["factory-failed", "wrong-framework"]
    message: str


@dataclass(frozen=True)
class Observation:
    """One life of a subject: a client or an agent."""

    stream: bool
    """The mode that the subject was told to use."""
    reactions: tuple[Reaction, ...] = ()
    """One for each call that ended, in the order of the calls."""
    requests: tuple[SeenRequest, ...] = ()
    side_requests: tuple[str, ...] = ()
    contacts: tuple[str, ...] = ()
    """Other addresses that it tried to reach."""
    hang: str | None = None
    """Where it was when the deadline passed."""
    setup_failure: SetupFailure | None = None


@dataclass(frozen=True)
class SeenAttempt:
    """The part of an observation that belongs to one call."""

    reaction: Reaction | None
    requests: tuple[SeenRequest, ...]
    tool_runs: tuple[SeenCall, ...]


@dataclass(frozen=True)
class Promises:
    """What a subject is held to."""

    made: frozenset[str] | None = None
    """The outcomes and problem codes that it promises, or None for the whole contract."""
