"""Signed reasoning: when a provider issues it with a reply's calls, and how it must come back."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from hashlib import sha256

from conformance.model.conversation import Query, Thought, Turn
from conformance.protocols.json_fields import Json

_HALF = 32


@dataclass(frozen=True)
class SentBack:
    """A reply as a later request holds it."""

    turn: Turn
    issued: tuple[Thought, ...]
    """The thoughts that came with the calls that it holds, each placed before its call."""
    is_current: bool
    """Only tool results and other replies come after it, and no new words of the user's."""


class SignedReasoning(ABC):
    model: str
    """One that signs its reasoning without being asked to think."""

    @abstractmethod
    def issue(self, body: Json, query: Query, signatures: Sequence[str]) -> tuple[Thought, ...]:
        """The thoughts of a reply, given a signature for each of its calls. None if the request could not get any."""

    @abstractmethod
    def rejections(self, body: Json, query: Query, replies: Sequence[SentBack]) -> Iterator[str]:
        """Why the provider would reject the request."""

    def lapses(self, body: Json, query: Query, latest: SentBack) -> Iterator[str]:
        """What the provider documents as required in the request that follows a reply, and yet accepts without."""
        return iter(())


def sign(seed: str) -> str:
    """Hex digits, which are base64 in either alphabet, so that an SDK may decode and encode them again."""
    first_half = _hash(seed)
    return first_half + _hash(first_half)


def is_genuine(signature: str) -> bool:
    return signature[_HALF:] == _hash(signature[:_HALF])


def _hash(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:_HALF]
