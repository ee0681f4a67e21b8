"""A case: one reply from a provider, and what a client must make of it."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Final, Literal, NamedTuple, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from conformance.model.conversation import Answer
from conformance.model.observation import ErrorKind
from conformance.model.result import mode_name
from conformance.model.wire import Request, Response
from conformance.protocols import PROTOCOLS, get_protocol
from reference_loop.outcomes import Outcome

FORMAT: Final = 1

Level = Literal["core", "dialect", "disputed", "hypothetical"]
Provenance = Literal["recorded", "transcribed", "constructed"]
Feature = Literal["tools", "images", "structured_output"]
OptIn = Literal[
    "background",
    "steering",
    "compaction",
    "server_tools",
    "stop_sequences",
    "schema",
    "no_truncation",
    "image_output",
    "citations",
    "persistent_reasoning",
    "resumption",
]
"""A feature that a request has to ask for."""


def _fold(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else value


def _known_protocol(name: str) -> str:
    if name not in PROTOCOLS:
        raise ValueError(f"should be one of {', '.join(PROTOCOLS)}")
    return name


def _name(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9._+-]*", text):
        raise ValueError("a name starts with a letter or a digit, and holds only those and `.`, `_`, `+` and `-`")
    return text


def _path_of_names(text: str) -> str:
    return "/".join(map(_name, text.split("/")))


AnyCase = BeforeValidator(_fold)
OneOrMany = BeforeValidator(_listed)


class WholeCall(BaseModel, frozen=True, extra="forbid"):
    name: str
    arguments: dict[str, Any]


class Metadata(BaseModel):
    """The `metadata` of a cassette."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    format: Literal[1]
    id: Annotated[str, Field(max_length=200), AfterValidator(_path_of_names)]
    """`protocol/condition/name`. The plain and the streamed form of a case share it."""
    protocol: Annotated[str, AnyCase, AfterValidator(_known_protocol)]
    provider: Annotated[str, Field(max_length=100), AnyCase, AfterValidator(_name)]
    level: Annotated[Level, AnyCase]
    """A `hypothetical` reply is made up: no server is known to send it."""
    provenance: Annotated[Provenance, AnyCase]
    source: str = Field(min_length=1)
    why: str = Field(min_length=1)
    expected: Annotated[tuple[Annotated[Outcome, AnyCase], ...], OneOrMany] = Field(min_length=1)
    """The outcomes that pass, the preferred one first."""

    kinds: Annotated[tuple[Annotated[ErrorKind, AnyCase], ...], OneOrMany] = ()
    """The kinds of error that pass as `passthrough`. With none listed, the kind is not judged."""
    provider_reasons: Annotated[tuple[str, ...], OneOrMany] = ()
    """The values of `provider_reason` that pass. With none listed, any non-empty string does."""
    text: str | None = None
    """The text that a returned reply must keep."""
    preamble: str | None = None
    """Words before `text` that a returned reply may leave out, or keep with white space after them."""
    tool_calls: tuple[WholeCall, ...] = ()
    """The calls that arrive whole. A returned reply must keep them."""
    resumable: bool = False
    """The reply is a pause, so `ok` passes only for a client that asked for the rest."""
    only_if_asked: Annotated[OptIn | None, AnyCase] = None
    """The reply can come only to a request that asked for this feature."""
    held_open: bool = False
    """After its last event, the server keeps the body open."""

    universal: bool = False
    """A standard stop reason or a transport fault, which runs whichever providers an adapter claims."""
    needs: Annotated[tuple[Annotated[Feature, AnyCase], ...], OneOrMany] = ()
    """What the prompt uses besides text."""
    tools: Annotated[tuple[str, ...], OneOrMany] = ()
    """The tools to offer, if the reply calls others than the kit's own."""
    model: str = "gpt-4o"
    max_tokens: int = Field(default=256, gt=0)
    deviation: str | None = None
    """Why the reply does not fit the types of the protocol's SDK, where that is the point of the case."""
    recipe: str | None = None
    """The recipe that provoked the reply, which `drift` sends again."""

    @model_validator(mode="after")
    def _only_disputed_cases_have_alternatives(self) -> Self:
        if self.level != "hypothetical" and (self.level == "disputed") != (len(self.expected) > 1):
            raise ValueError("`level` is `disputed` when `expected` lists several outcomes, and only then")
        return self

    @model_validator(mode="after")
    def _only_errors_that_pass_through_have_kinds(self) -> Self:
        if self.kinds and "passthrough" not in self.expected:
            raise ValueError("`kinds` is only for a case whose `expected` lists `passthrough`")
        return self

    @property
    def features(self) -> frozenset[Feature]:
        """What an adapter must support to take this case."""
        return frozenset((*self.needs, "tools") if self.tools or self.tool_calls else self.needs)

    @property
    def condition(self) -> str:
        """The middle of the id, or failing that the preferred outcome."""
        segments = self.id.split("/")
        return segments[1] if len(segments) > 2 else self.expected[0].replace("_", "-")


def budget_holder(cases: list[Metadata]) -> Metadata:
    """A client has one budget for all its calls, and no cut reply may have spent less."""
    cut = (meta for meta in cases if "output_limit" in meta.expected)
    return min(cut, key=lambda meta: meta.max_tokens, default=cases[0])


class Entry(NamedTuple):
    """A case without its exchange, which is most of the cost of reading it."""

    meta: Metadata
    modes: tuple[bool, ...]
    path: Path | None


@dataclass(frozen=True)
class Case:
    meta: Metadata
    url: str
    """Where the request went, without a path."""
    request: Request
    """For the reader and for plain vcrpy. Replay never matches on it."""
    response: Response
    path: Path | None = None

    @cached_property
    def answer(self) -> Answer:
        """What the reply says."""
        return get_protocol(self.meta.protocol).read_response(self.response)

    @property
    def modes(self) -> tuple[bool, ...]:
        """The values of `stream` that the case serves. An HTTP error comes before any stream, so it serves both."""
        return (False, True) if self.response.is_error else (self.response.is_stream,)

    @property
    def file_name(self) -> str:
        """Where the case belongs in a folder of cases."""
        mode = "" if self.response.is_error else f".{mode_name(self.response.is_stream)}"
        return f"{self.meta.id}{mode}.yaml"
