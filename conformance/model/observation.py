"""What a subject did, as frozen plain data. Nothing here says whether it was right."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from reference_loop.outcomes import Outcome

Signal = Outcome | Literal["compaction", "ambiguous", "crash", "bug"]
"""An outcome, or a signal that is none: a compaction error with no valid reason, an exception that is two outcomes at
once, one that is no error at all, such as `SystemExit`, and a programming error, such as `NameError`."""

ErrorKind = Literal["auth", "rate_limit", "quota", "bad_request", "server", "connection", "timeout"]
"""What a `passthrough` is about."""

MISSING = "<missing>"


@dataclass(frozen=True)
class SeenCall:
    name: str
    arguments: Mapping[str, Any] | None
    """None if they are no JSON object, so that nothing could run the call."""


@dataclass(frozen=True)
class Reaction:
    """How a call ended, as the binding translates it."""

    signal: Signal
    account: str
    """The same in the subject's own terms, for the reader."""
    returned: bool = False
    text: str = ""
    tool_calls: tuple[SeenCall, ...] = ()
    call_ids: tuple[str, ...] | None = None
    usage: tuple[int | None, int | None] | None = None
    """Input and output tokens. This and `call_ids` are None if the binding does not report them."""
    exception: str = ""
    """The name of the class that was raised."""
    kind: ErrorKind | None = None
    attributes: Mapping[str, object] = field(default_factory=dict)
    """The contract's attributes that this framework has. One that the exception lacks is `MISSING`."""
    own_model_slug: str | None = None
    cancelled: bool = False
    """The call was cancelled, and ended as a cancelled call does."""
    note: str = ""


@dataclass(frozen=True)
class SeenRequest:
    model: str
    stream: bool
    budgets: tuple[int, ...]
    faults: tuple[str, ...]
    """Why a real provider would reject it."""
    features: frozenset[str] = frozenset()
    """What it asked for beyond an ordinary reply."""


@dataclass(frozen=True)
class SetupFailure:
    """Something that kept the case from being judged."""

    code: str
    """Its key in the table of problems."""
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
    exhausted: bool = False
    """It asked until the kit refused to answer."""
    contacts: tuple[str, ...] = ()
    """Other addresses that it tried to reach."""
    hang: str | None = None
    """Where it was when the deadline passed."""
    is_stuck: bool = False
    """It hung before sending a call's request, though an earlier call had worked."""
    setup_failure: SetupFailure | None = None
    library: tuple[str, ...] = ()
    """The distributions that the subject comes from, or `name version` where the kit cannot look them up."""


@dataclass(frozen=True)
class CallRecord:
    """The part of an observation that belongs to one call."""

    reaction: Reaction | None
    requests: tuple[SeenRequest, ...]
    """All that the call sent."""
    repeats: int
    """How many of them came at or after the reply that decides the call's outcome."""
    tool_runs: tuple[SeenCall, ...] = ()
    outwaited: bool = False
    """It was still waiting on a silent server long after its timeout or its cancellation."""


@dataclass(frozen=True)
class Promises:
    """What a subject is held to."""

    made: frozenset[str] | None = None
    """The outcomes and problem codes that it promises, or None for the whole contract."""
    servers: frozenset[str] | None = None
    """The servers that it claims, or None for all."""
    kinds: frozenset[str] = frozenset()
    """The kinds of error that it has classes for."""
    signals: Mapping[str, str] | None = None
    """How it reports each outcome in its own names, such as `raise TooLong`, or None for the contract's names."""
    concessions: Mapping[str, str] = field(default_factory=dict)
    """Patterns of `code:case` for the faults that it documents as its choice, and where it does."""
