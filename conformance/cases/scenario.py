"""A scenario: what the provider does over several steps, and how a loop that keeps the contract reacts."""

from functools import cache
from importlib.resources import files
from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, BaseModel, BeforeValidator, TypeAdapter, ValidationError

from conformance.cases.cassette import describe_invalid
from conformance.cases.safe_yaml import load_yaml
from conformance.model.errors import UsageError
from conformance.protocols import PROTOCOLS
from conformance.protocols.base import Rejection
from reference_loop.outcomes import Outcome

Policy = Literal["contract", "universal"]
Feature = Literal["images", "turn_limit"]
Limit = Literal["context_overflow", "image_count", "request_size"]
"""A limit on a request's size, by the rejection that enforces it."""
Stop = Literal["cut", "filtered", "dropped", "announced"]
"""How a reply ends, if not in the ordinary way. An `announced` reply says that it calls a tool, and holds no call."""
Event = Literal["reply", "empty", "bad_call", "cancelled", "given_up"] | Stop | Rejection
"""What the provider made of one request."""

SUMMARY = "summary:"
"""Comes before the event in the label of a summary request."""
_EVENTS = {event for group in get_args(Event) for event in get_args(group)}


def _known_label(label: str) -> str:
    if label.removeprefix(SUMMARY).removesuffix("+") not in _EVENTS:
        raise ValueError(f"should be one of {', '.join(sorted(_EVENTS))}, perhaps after {SUMMARY!r}")
    return label


_Labels = Annotated[tuple[Annotated[str, AfterValidator(_known_label)], ...], BeforeValidator(str.split)]


class _Data(BaseModel, frozen=True, extra="forbid"):
    pass


class ScriptedCall(_Data, frozen=True):
    tool: str
    arguments: dict[str, Any] = {}
    """Besides `label`, which the provider adds to tell the calls apart."""
    writes: int = 0
    """The length of a `content` argument."""
    cut: bool = False
    """The reply ends inside `content`."""
    bad: bool = False
    """It cannot succeed: the tool raises or is unknown, or the arguments do not fit."""


class ScriptedReply(_Data, frozen=True):
    """The provider's answer to one request that is valid and within its limits."""

    writes: int = 0
    """The length of the reply's text."""
    calls: tuple[ScriptedCall, ...] = ()
    stop: Stop | None = None
    error: Rejection | None = None
    cancels: bool = False
    """The caller cancels the run while the reply's tool is running."""
    forever: bool = False
    """It answers every later request of its kind in the run."""

    @property
    def event(self) -> Event:
        if unusual := self.error or self.stop:
            return unusual
        if self.cancels:
            return "cancelled"
        if any(call.bad for call in self.calls):
            return "bad_call"
        return "reply" if self.writes or self.calls else "empty"


class Run(_Data, frozen=True):
    """One task for the agent. When the replies are used up, a step gets the final answer and a summary succeeds."""

    task_length: int = 0
    steps: tuple[ScriptedReply, ...] = ()
    summaries: tuple[ScriptedReply, ...] = ()
    contract: _Labels
    """The exchanges of a loop that keeps the contract. A label that ends in `+` may repeat."""
    ends: Outcome
    """How such a loop ends the run."""


class Scenario(_Data, frozen=True):
    name: str
    why: str
    meets: _Labels
    """The condition: the exchanges that must have happened, in this order, for a pass to mean anything."""
    limits: dict[Limit, int] = {}
    """The tokens, images or bytes that a request may hold, on top of the loop's own prompt and tool schemas."""
    runs: tuple[Run, ...]
    needs: tuple[Feature, ...] = ()
    recovery: bool = False
    """The agent is to be built with its output-limit recovery."""
    max_turns: int = 100
    reasoning: bool = False
    """The model is one that signs its reasoning."""
    call_ids: Literal["unique", "repeated", "none"] = "unique"
    """With `repeated`, each reply numbers its calls afresh."""
    protocols: tuple[str, ...] = PROTOCOLS
    """Those on which a server does what the scenario does."""

    def id_on(self, protocol: str) -> str:
        return f"{protocol}/loop/{self.name}"

    @property
    def tool_names(self) -> set[str]:
        """Those that the model calls, and one that every scenario offers."""
        return {"read_log", *(call.tool for run in self.runs for reply in run.steps for call in reply.calls)}


def scenarios_on(protocol: str) -> list[Scenario]:
    return [scenario for scenario in shipped_scenarios() if protocol in scenario.protocols]


@cache
def shipped_scenarios() -> tuple[Scenario, ...]:
    reader = TypeAdapter(list[Scenario])
    scenarios: list[Scenario] = []
    for path in sorted(files("conformance_fixtures").joinpath("scenarios").iterdir(), key=lambda path: path.name):
        try:
            scenarios += (
                reader.validate_python(load_yaml(path.read_bytes(), path)) if path.name.endswith(".yaml") else []
            )
        except ValidationError as error:
            raise UsageError(f"{path}: {describe_invalid(error)}") from error
    return tuple(scenarios)
