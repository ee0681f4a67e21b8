"""The public `Binding`, which the built-in frameworks use too."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any, Literal, get_args

from conformance.frameworks.programming_errors import slip_in
from conformance.frameworks.promises import read_promises, read_servers
from conformance.frameworks.reply import Reply
from conformance.model.errors import UsageError, unknown
from conformance.model.observation import MISSING, ErrorKind, Promises, Reaction, SeenCall, Signal
from conformance.model.prompt import Prompt
from conformance.model.wire import parse_json
from conformance.privacy.masking import excerpt
from conformance.privacy.tracebacks import describe
from reference_loop.outcomes import CompactionReason, Outcome

Meaning = Outcome | Literal["compaction"]
"""`compaction` is `image_count` or `request_size`, as the exception's `reason` says."""

_MEANINGS = (*get_args(Outcome), "compaction")
_KINDS = get_args(ErrorKind)
_ATTRIBUTES: dict[str, tuple[str, ...]] = {
    "output_limit": ("model_slug", "max_tokens", "provider_reason"),
    "compaction": ("reason",),
}


@dataclass(frozen=True, kw_only=True)
class Binding:
    """How the kit calls a client, and what the client's exceptions and stop values mean."""

    call: Callable[[Any, Prompt], Any]
    """Takes the client and a `Prompt`, sync or async, and returns the reply's text or a `Reply`."""
    outcomes: Mapping[type[BaseException], Meaning | Callable[[Any], Meaning]] = field(default_factory=dict)
    """The most specific class wins. Any other exception is `passthrough`."""
    stops: Mapping[Any, Outcome] | Callable[[Any], Outcome] = field(default_factory=dict)
    """What each value of `Reply.stop` means, None included. Any other value is no signal, so it counts as `ok`."""
    kinds: Mapping[type[BaseException], ErrorKind | Callable[[Any], ErrorKind | None]] = field(default_factory=dict)
    """For a client with classes for ordinary errors, such as a rate limit: the kind that each stands for."""
    attributes: Mapping[str, str | None] = field(default_factory=dict)
    """The client's names for the contract's attributes, where they differ. None says that it has no such thing."""
    reply: Callable[[Any], Reply | str] | None = None
    """Turns what `call` returned into text or a `Reply`. What it raises is the binding's fault, not the client's."""
    check: Callable[[Any], None] | None = None
    """Raises `UsageError` for an object that does not belong to this binding."""
    close: Callable[[Any], Any] | None = None
    """Releases a client, sync or async, unless its factory yields and so does that itself."""
    name: str = "custom"
    promises: Mapping[str, str] | None = None
    """For a framework that promises less than the contract: each outcome or problem code that it does, and where.

    `outcome:standard` holds for standard stop reasons only, and `outcome:NAME` for the cases whose id ends in NAME.
    """
    claims: Iterable[str] | None = None
    """The servers that the library says it supports. A fault on any other is a gap. By default, it claims all."""
    concedes: Mapping[str, str] = field(default_factory=dict)
    """The faults that the library documents as its choice, as `code:case`, and where it does. Each is only a gap."""
    note: str = ""
    """Something for the report to say, such as a setting that the factory makes."""

    def __post_init__(self) -> None:
        _check_classes("outcomes", self.outcomes, "outcome", _MEANINGS)
        _check_classes("kinds", self.kinds, "kind", _KINDS)
        for meaning in self.stops.values() if isinstance(self.stops, Mapping) else ():
            _known(meaning, get_args(Outcome))
        for name in self.attributes:
            if name not in (names := [name for names in _ATTRIBUTES.values() for name in names]):
                raise unknown("attribute", name, names)
        read_promises(self.promises)

    @cached_property
    def promised(self) -> Promises:
        kinds = _KINDS if any(map(callable, self.kinds.values())) else map(str, self.kinds.values())
        made, servers = read_promises(self.promises), read_servers(self.claims)
        return Promises(made, servers, frozenset(kinds), self._signals(), self.concedes)

    def read_error(self, client: object, error: BaseException) -> Reaction:
        reaction = Reaction("bug", f"raised {describe(error)}", exception=type(error).__name__, note=self.note)
        # Only a binding that names the very class says that it is deliberate.
        if (slip := slip_in(error)) and type(slip) not in (*self.outcomes, *self.kinds):
            return reaction if slip is error else replace(reaction, account=f"{reaction.account}, for {describe(slip)}")
        meaning = self._meaning_of(error)
        slug = getattr(client, "model_slug", None)
        return replace(
            self.with_meaning(reaction, meaning, partial(getattr, error)),
            kind=self._kind_of(error) if meaning == "passthrough" else None,
            own_model_slug=str.__str__(slug) if isinstance(slug, str) else None,
        )

    def with_meaning(self, reaction: Reaction, meaning: Signal, get: Callable[[str, object], object]) -> Reaction:
        """Add what an error stands for, with its attributes. `get` takes the client's name for one, and a default."""
        own_names = {name: self.attributes.get(name, name) for name in _ATTRIBUTES.get(meaning, ())}
        attributes = {name: _plain(get(own, MISSING)) for name, own in own_names.items() if own}
        signal = next((valid for valid in get_args(CompactionReason) if valid == attributes.get("reason")), meaning)
        return replace(reaction, signal=signal, attributes=attributes)

    def read_return(self, value: object) -> Reaction:
        value = self.reply(value) if self.reply and value is not None else value
        reply = _as_reply(value)
        text = str.__str__(reply.text or "")
        parts = [f"text {text!r}" if text else "no text"]
        parts += [f"a call to {name}({_as_text(arguments)})" for name, arguments in reply.tool_calls]
        if reply.stop is not None:
            parts.insert(0, f"the stop value {reply.stop!r}")
        return Reaction(
            self._meaning_of_stop(reply.stop) if isinstance(value, Reply) else "ok",
            excerpt(f"returned {', '.join(parts)}"),
            returned=True,
            text=text,
            tool_calls=tuple(_seen(name, arguments) for name, arguments in reply.tool_calls),
            call_ids=None if reply.call_ids is None else tuple(str(given or "") for given in reply.call_ids),
            usage=None if reply.usage is None else _counts(*reply.usage),
            note=self.note,
        )

    def _meaning_of(self, error: BaseException) -> Signal:
        meanings: set[Signal] = {_known(meaning, _MEANINGS) for meaning in _closest(self.outcomes, error)}
        if len(meanings) > 1:
            meanings.discard("passthrough")
        if len(meanings) > 1:
            return "ambiguous"
        return meanings.pop() if meanings else "passthrough" if isinstance(error, Exception) else "crash"

    def _kind_of(self, error: BaseException) -> ErrorKind | None:
        return next((_known(kind, _KINDS, "kind") for kind in _closest(self.kinds, error) if kind), None)

    def _meaning_of_stop(self, stop: object) -> Signal:
        try:
            meaning = self.stops(stop) if callable(self.stops) else self.stops.get(stop, "ok")
        except (AttributeError, LookupError, TypeError):
            if stop is not None:
                raise
            meaning = "ok"  # The function is for words, and has nothing to say about their absence.
        signal: Signal = _known(meaning, get_args(Outcome))
        return signal

    def _signals(self) -> dict[str, str]:
        """How the client reports each outcome, in its own names."""
        ways: dict[str, list[str]] = {outcome: [] for outcome in get_args(Outcome)}
        for error, meaning in self.outcomes.items():
            if meaning == "compaction":
                for reason in get_args(CompactionReason):
                    ways[reason].append(f'raise {error.__name__}({self.attributes.get("reason", "reason")}="{reason}")')
            elif not callable(meaning):
                ways[meaning].append(f"raise {error.__name__}")
        for stop, outcome in self.stops.items() if isinstance(self.stops, Mapping) else ():
            ways[outcome].append(f"return the stop value {stop!r}")
        return {outcome: " or ".join(named[:3]) for outcome, named in ways.items() if named}


def _check_classes(argument: str, table: Mapping[Any, Any], noun: str, choices: Sequence[str]) -> None:
    for error, meaning in table.items():
        if not (isinstance(error, type) and issubclass(error, BaseException)):
            raise UsageError(f"Binding: the keys of `{argument}` are exception classes, and {error!r} is none.")
        if not callable(meaning):
            _known(meaning, choices, noun)


def _closest(table: Mapping[type[BaseException], Any], error: BaseException) -> list[Any]:
    """What the table says for the most specific classes of the error."""
    matches = [kind for kind in table if isinstance(error, kind)]
    closest = [kind for kind in matches if not any(other is not kind and issubclass(other, kind) for other in matches)]
    return [table[kind](error) if callable(table[kind]) else table[kind] for kind in closest]


def _known(meaning: Any, choices: Sequence[str], noun: str = "outcome") -> Any:
    if meaning not in choices:
        raise unknown(noun, meaning, choices)
    return meaning


def _counts(read: int | None, written: int | None) -> tuple[int | None, int | None]:
    return None if read is None else int(read), None if written is None else int(written)


def _as_reply(value: object) -> Reply:
    reply = Reply(value) if value is None or isinstance(value, str) else value
    if not isinstance(reply, Reply) or not isinstance(reply.text, str | None):
        kind = type(reply.text if isinstance(reply, Reply) else reply).__name__
        raise UsageError(
            f"The binding gave a {kind} for the reply. Have `call` return the text as a str, or a "
            "`conformance.Reply(text, tool_calls, stop)`; for a stream, read it to its end first."
        )
    return reply


def _seen(name: str, arguments: object) -> SeenCall:
    # Loops take empty text for a call with no arguments.
    parsed = parse_json(arguments or "{}") if isinstance(arguments, str) else arguments
    return SeenCall(name, dict(parsed) if isinstance(parsed, Mapping) else None)


def _as_text(arguments: object) -> str:
    return arguments if isinstance(arguments, str) else json.dumps(arguments, default=repr)


def _plain(value: object) -> object:
    """The value in a built-in type, so that no method of the adapter's runs in the judge, outside the deadline."""
    if isinstance(value, str):
        return str.__str__(value)
    if value is None or type(value) in (bool, float):
        return value
    if isinstance(value, int) and int.bit_length(value) < 64:
        return int.__int__(value)
    return (f"a {type(value).__name__}",)
