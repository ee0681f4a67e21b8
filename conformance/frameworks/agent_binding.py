"""The public `AgentBinding`, which the built-in frameworks use too."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, wraps
from typing import Any

from conformance.frameworks.binding import Binding, Meaning
from conformance.model.endpoint import AgentEndpoint
from reference_loop.outcomes import Outcome

ToolFunction = Callable[..., Any]


@dataclass(frozen=True, kw_only=True)
class AgentBinding:
    """How the kit runs an agent, and what the agent's exceptions and stop values mean."""

    run: Callable[[Any, str], Any]
    """Takes the agent and a task, sync or async, and returns the final text or a `Reply`. It may be called again."""
    outcomes: Mapping[type[BaseException], Meaning | Callable[[Any], Meaning]] = field(default_factory=dict)
    """As in `Binding`. Only the contract's policy asks which exception ends a run."""
    stops: Mapping[Any, Outcome] | Callable[[Any], Outcome] = field(default_factory=dict)
    """As in `Binding`, for a loop that reports an unfinished run as a value."""
    attributes: Mapping[str, str | None] = field(default_factory=dict)
    """As in `Binding`."""
    concedes: Mapping[str, str] = field(default_factory=dict)
    """As in `Binding`."""
    tool: Callable[[ToolFunction], Any] = lambda function: function
    """Turns a plain typed function into what `endpoint.tools` holds."""
    session: Callable[[Any, AgentEndpoint], Any] = lambda agent, endpoint: agent
    """Makes what `run` takes in place of the agent, where the caller keeps the history or asks for a stream."""
    finish: Callable[[str], tuple[str, Mapping[str, Any]]] | None = None
    """For a loop that ends by a tool: the name and arguments of the call that gives this answer."""
    check: Callable[[Any], None] | None = None
    """Raises `UsageError` for an object that does not belong to this binding."""
    close: Callable[[Any], Any] | None = None
    """Releases an agent, sync or async, unless its factory yields and so does that itself."""
    name: str = "custom"

    @cached_property
    def reader(self) -> Binding:
        """The end of a run is translated like the end of a call."""
        return Binding(
            call=lambda agent, prompt: self.run(agent, prompt.text),
            outcomes=self.outcomes,
            stops=self.stops,
            attributes=self.attributes,
        )


@dataclass
class Session:
    """For a framework whose agent keeps no history. A run that fails leaves it as it was."""

    agent: Any
    endpoint: AgentEndpoint
    history: list[Any] = field(default_factory=list)


def with_parts(function: ToolFunction, convert: Callable[[str, list[bytes]], Any]) -> ToolFunction:
    """The tool, with a result of text and PNG images in a framework's own form."""

    @wraps(function)
    def tool(*args: Any, **kwargs: Any) -> Any:
        result = function(*args, **kwargs)
        return result if isinstance(result, str) else convert(result[0], [image.data for image in result[1:]])

    tool.__annotations__ = function.__annotations__ | {"return": Any}
    return tool
