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
        """Describe a typed function by its signature and docstring, and check its arguments on each call."""
        named = function.func if isinstance(function, partial) else function
        name = name or getattr(named, "__name__", None) or repr(named)
        if not PORTABLE_NAME.fullmatch(name):
            raise ValueError(
                f"{name!r} cannot name a tool: use up to 64 letters, digits, '_' or '-'. "
                "Pass a named function, or Tool.from_function(function, name=...)."
            )
        parameters = TypeAdapter(cast(Any, function)).json_schema()
        if parameters.get("type") != "object":
            raise ValueError(f"A model passes arguments by name, so {name} cannot take *args or positional-only ones.")
        return cls(name, inspect.getdoc(named) or name, parameters, validate_call(function))
