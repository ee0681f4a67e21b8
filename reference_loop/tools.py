"""Tools that a model may call."""

import inspect
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Self, cast

from pydantic import TypeAdapter, validate_call

PORTABLE_NAME = re.compile(r"[A-Za-z0-9_-]{1,64}")
"""The tool names that every provider accepts."""


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    parameters: dict[str, Any]
    """The JSON Schema of the arguments."""
    function: Callable[..., object]
    """Sync or async. It gets the model's arguments by keyword."""

    @classmethod
    def from_function(cls, function: Callable[..., object], *, name: str | None = None) -> Self:
        """Describe a typed function by its signature and docstring, and check its arguments on each call.

        What a `functools.partial` has bound is the caller's own: the model neither sees it nor can change it.
        """
        named = function.func if isinstance(function, partial) else function
        name = name or getattr(named, "__name__", None) or repr(named)
        if not PORTABLE_NAME.fullmatch(name):
            raise ValueError(
                f"{name!r} cannot name a tool: use up to 64 letters, digits, '_' or '-'. "
                "Pass a named function, or Tool.from_function(function, name=...)."
            )
        function = _without_bound_arguments(function)
        parameters = TypeAdapter(cast(Any, function)).json_schema()
        if parameters.get("type") != "object":
            raise ValueError(f"A model passes arguments by name, so {name} cannot take *args or positional-only ones.")
        return cls(name, inspect.getdoc(named) or name, parameters, validate_call(function))


def _without_bound_arguments(function: Callable[..., Any]) -> Callable[..., object]:
    """To Python, a partial's keywords are only defaults, which would show in the schema and could be overridden."""
    bound: set[str] = set()
    layer: Any = function
    while layer is not None:
        innermost = layer
        if isinstance(layer, partial):
            bound.update(layer.keywords)
        layer = layer.func if isinstance(layer, partial) else getattr(layer, "__wrapped__", None)
    if not bound:
        return function

    def call(**arguments: object) -> Any:
        if fixed := bound & arguments.keys():  # A function with **kwargs lets any name through its validation.
            raise TypeError(f"Unexpected keyword argument: {', '.join(sorted(fixed))}")
        return function(**arguments)

    async def call_and_wait(**arguments: object) -> object:
        return await call(**arguments)

    parameters = [p for p in inspect.signature(function).parameters.values() if p.name not in bound]
    tool: Any = call_and_wait if inspect.iscoroutinefunction(function) else call
    tool.__signature__ = inspect.Signature(parameters)
    tool.__annotations__ = {p.name: p.annotation for p in parameters if p.annotation is not p.empty}
    tool.__name__ = tool.__qualname__ = getattr(innermost, "__name__", "tool")
    tool.__module__ = innermost.__module__  # Where annotations that are strings are looked up.
    return cast(Callable[..., object], tool)
