"""What an adapter is asked, and the tools that it is offered."""

import inspect
from base64 import b64encode
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from pydantic import BaseModel

from conformance.model.observation import SeenCall

_JSON_TYPES = {str: "string", bool: "boolean", int: "integer", float: "number", list: "array", dict: "object"}


@dataclass(frozen=True)
class OfferedTool:
    """A tool that does nothing but note that it ran."""

    name: str
    description: str
    defaults: Mapping[str, Any]
    descriptions: Mapping[str, str] = field(default_factory=dict)
    """Of the parameters."""
    runs: list[SeenCall] = field(default_factory=list, repr=False)

    @property
    def parameters(self) -> dict[str, Any]:
        """The JSON Schema of the arguments."""
        properties = {
            name: {"type": _JSON_TYPES.get(type(value), "string"), "description": self.describe(name), "default": value}
            for name, value in self.defaults.items()
        }
        return {"type": "object", "properties": properties}

    def describe(self, parameter: str) -> str:
        return self.descriptions.get(parameter, f"The {parameter.replace('_', ' ')}.")

    @cached_property
    def function(self) -> Callable[..., str]:
        """The tool as a plain typed function, for frameworks that read signatures."""

        def run(**arguments: Any) -> str:
            self.runs.append(SeenCall(self.name, arguments))
            return "Done."

        run.__name__ = run.__qualname__ = self.name
        described = "".join(f"\n    {name}: {self.describe(name)}" for name in self.defaults)
        run.__doc__ = f"{self.description}\n\nArgs:{described}" if described else self.description
        run.__annotations__ = {name: type(value) for name, value in self.defaults.items()} | {"return": str}
        run.__dict__["__signature__"] = inspect.Signature(
            [
                inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=value, annotation=type(value))
                for name, value in self.defaults.items()
            ],
            return_annotation=str,
        )
        return run


class Note(BaseModel):
    """A note about the harbour."""

    title: str
    summary: str


@dataclass(frozen=True)
class Prompt:
    """What a binding's `call` passes on to its client."""

    text: str
    tools: tuple[OfferedTool, ...] = ()
    images: tuple[bytes, ...] = ()
    """PNG files."""
    structured: bool = False
    """The reply is to be the JSON object `{"title": str, "summary": str}`."""
    stream: bool = False
    """The same as `endpoint.stream`, for a client that chooses at each call."""
    history: tuple[Mapping[str, str], ...] = ()
    """The turns before `text`, each with its `role` and `content`. Only the long-history sequences have any."""

    @property
    def schema(self) -> type[Note] | None:
        """The pydantic model of the reply, if it is to be structured."""
        return Note if self.structured else None

    @property
    def image_urls(self) -> list[str]:
        """The images as data URLs."""
        return [f"data:image/png;base64,{b64encode(image).decode()}" for image in self.images]

    @property
    def messages(self) -> list[dict[str, str]]:
        """The history and the text, as a list of chat messages."""
        return [*map(dict, self.history), {"role": "user", "content": self.text}]

    @property
    def tool_runs(self) -> tuple[SeenCall, ...]:
        return tuple(run for tool in self.tools for run in tool.runs)
