"""The events that an agent fires, and the way to listen to them."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Protocol, TypeVar, runtime_checkable

from reference_loop.messages import AssistantMessage, Message, SummaryMessage, Trigger

if TYPE_CHECKING:
    from reference_loop.agent import Agent


# With slots, a misspelt `event.proceed` is an error rather than a recovery that silently never happens.
@dataclass(kw_only=True, slots=True)
class HookEvent:
    agent: "Agent" = field(repr=False)


@dataclass(kw_only=True, slots=True)
class MessageAddedEvent(HookEvent):
    """A message has entered the history."""

    message: Message


@dataclass(kw_only=True, slots=True)
class HistoryCompactedEvent(HookEvent):
    """The history has been made smaller, and the step is about to be tried again."""

    trigger: Trigger
    summary: SummaryMessage | None
    """None if there was too little to summarise."""


@dataclass(kw_only=True, slots=True)
class MaxTokensReachedEvent(HookEvent):
    """A reply used up its budget. It is not yet in the trace or the history, and none of its calls will run."""

    stop_reason: str
    """The provider's raw word."""
    message: AssistantMessage
    """The unfinished reply, to edit in place. It is empty if the client kept none."""
    tool_name: str | None
    """The tool that was being called, if any."""
    consecutive: int
    """How many replies in a row have now been cut in this run, this one included."""
    proceed: bool = False
    """Set this to go on instead of raising `MaxTokensReachedException`."""
    notice: str = ""
    """What to tell the model if the loop goes on. Left blank, it is told only that its reply was cut."""


EventT = TypeVar("EventT", bound=HookEvent)


class HookRegistry:
    def __init__(self) -> None:
        self._callbacks: list[tuple[type[HookEvent], Callable[[Any], object]]] = []

    def add_callback(self, event_type: type[EventT], callback: Callable[[EventT], object]) -> None:
        """Call `callback`, which may be async, with each event of this type, in the order of registration."""
        if not (isinstance(event_type, type) and issubclass(event_type, HookEvent)):
            raise TypeError(f"add_callback takes an event class first, such as MessageAddedEvent, not {event_type!r}.")
        self._callbacks.append((event_type, callback))

    async def fire(self, event: HookEvent) -> None:
        for event_type, callback in tuple(self._callbacks):
            if isinstance(event, event_type) and inspect.isawaitable(outcome := callback(event)):
                await outcome


@runtime_checkable
class HookProvider(Protocol):
    """What `Agent(hooks=...)` takes."""

    def register_hooks(self, registry: HookRegistry) -> None: ...


@dataclass(frozen=True)
class RecoverFromOutputLimit:
    """Go on after a cut reply: keep its text, purge its tool calls and tell the model the real cause."""

    max_consecutive: int = 3
    """After this many recoveries in a row, the next cut reply raises."""

    def register_hooks(self, registry: HookRegistry) -> None:
        registry.add_callback(MaxTokensReachedEvent, self._recover)

    def _recover(self, event: MaxTokensReachedEvent) -> None:
        if event.consecutive > self.max_consecutive:
            return
        event.message.tool_calls.clear()
        event.proceed = True
        if event.tool_name:
            event.notice = (
                f"Your previous call to {event.tool_name} failed: the reply reached max_tokens before it was "
                "finished, so none of its tool calls ran. Try again with less in one reply, such as by splitting "
                "the work over several smaller calls."
            )
