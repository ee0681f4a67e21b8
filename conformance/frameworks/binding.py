"""The public `Binding`, which the built-in frameworks use too."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, get_args

from conformance.model.errors import UsageError, unknown
from conformance.model.observation import MISSING, Promises, Reaction, SeenCall, Signal
from conformance.model.prompt import Prompt
from conformance.model.wire import parse_json
from conformance.privacy.masking import excerpt
from conformance.privacy.tracebacks import describe
from reference_loop.outcomes import CompactionReason, Outcome

Meaning = Outcome | Literal["compaction"]
"""`compaction` is `image_count` or `request_size`, as the exception's `reason` says."""

_MEANINGS = (*get_args(Outcome), "compaction")
_ATTRIBUTES: dict[str, tuple[str, ...]] = {
    "output_limit": ("model_slug", "max_tokens", "provider_reason"),
    "compaction": ("reason",),
}


@dataclass(frozen=True)
class Reply:
    """What a client returned."""

    text: str | None = ""
    tool_calls: Sequence[tuple[str, str | Mapping[str, Any]]] = ()
    """The name and the arguments, as JSON text or parsed, of each call that the caller would run."""
    stop: object = None
    """The stop value, for a client that reports endings as values."""


@dataclass(frozen=True, kw_only=True)
class Binding:
    """How the kit calls a client, and what the client's exceptions and stop values mean."""

    call: Callable[[Any, Prompt], Any]
    """Takes the client and a `Prompt`, sync or async, and returns the reply's text or a `Reply`."""
    outcomes: Mapping[type[BaseException], Meaning | Callable[[Any], Meaning]] = field(default_factory=dict)
    """The most specific class wins. Any other exception is `passthrough`."""
    stops: Mapping[Any, Outcome] | Callable[[Any], Outcome] = field(default_factory=dict)
    """What each value of `Reply.stop` means. Any other value is no signal, so it counts as `ok`."""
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
    note: str = ""
    """Something for the report to say, such as a setting that the factory makes."""

    def __post_init__(self) -> None:
        for kind, meaning in self.outcomes.items():
            if not (isinstance(kind, type) and issubclass(kind, BaseException)):
                raise UsageError(f"Binding: the keys of `outcomes` are exception classes, and {kind!r} is none.")
            if not callable(meaning):
                _known(meaning, _MEANINGS)
        for meaning in self.stops.values() if isinstance(self.stops, Mapping) else ():
            _known(meaning, get_args(Outcome))
        for name in self.attributes:
            if name not in (names := [name for names in _ATTRIBUTES.values() for name in names]):
                raise unknown("attribute", name, names)

    @property
    def promised(self) -> Promises:
        return Promises(None if self.promises is None else frozenset(self.promises))

    def read_error(self, client: object, error: BaseException) -> Reaction:
        account = f"raised {describe(error)}"
        meaning = self._meaning_of(error)
        own_names = {name: self.attributes.get(name, name) for name in _ATTRIBUTES.get(meaning, ())}
        attributes = {name: _plain(getattr(error, own, MISSING)) for name, own in own_names.items() if own}
        reason = attributes.get("reason")
        signal = next((valid for valid in get_args(CompactionReason) if valid == reason), meaning)
        slug = getattr(client, "model_slug", None)
        own_slug = str.__str__(slug) if isinstance(slug, str) else None
        return Reaction(signal, account, attributes=attributes, own_model_slug=own_slug, note=self.note)

    def read_return(self, value: object) -> Reaction:
        reply = _as_reply(self.reply(value) if self.reply and value is not None else value)
        calls = tuple(_seen(name, arguments) for name, arguments in reply.tool_calls)
        text = str.__str__(reply.text or "")
        parts = [f"text {text!r}" if text else "no text"]
        parts += [f"a call to {name}({_as_text(arguments)})" for name, arguments in reply.tool_calls]
        signal: Signal = "ok"
        if reply.stop is not None:
            parts.insert(0, f"the stop value {reply.stop!r}")
            stops = self.stops
            signal = _known(stops(reply.stop) if callable(stops) else stops.get(reply.stop, "ok"), get_args(Outcome))
        account = excerpt(f"returned {', '.join(parts)}")
        return Reaction(signal, account, returned=True, text=text, tool_calls=calls, note=self.note)

    def _meaning_of(self, error: BaseException) -> Signal:
        matches = [kind for kind in self.outcomes if isinstance(error, kind)]
        closest = [
            kind for kind in matches if not any(other is not kind and issubclass(other, kind) for other in matches)
        ]
        entries = (self.outcomes[kind] for kind in closest)
        meanings = {_known(entry(error) if callable(entry) else entry, _MEANINGS) for entry in entries}
        if len(meanings) > 1:
            meanings.discard("passthrough")
        if len(meanings) > 1:
            return "ambiguous"
        return meanings.pop() if meanings else "passthrough" if isinstance(error, Exception) else "crash"


def _known(meaning: Any, choices: Sequence[str]) -> Signal:
    if meaning not in choices:
        raise unknown("outcome", meaning, choices)
    signal: Signal = meaning
    return signal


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
