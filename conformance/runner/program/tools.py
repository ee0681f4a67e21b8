"""The tools of a loop scenario stay in the kit. A program's agent is told of them, and runs each by a message."""

import inspect
import re
from base64 import b64encode
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from conformance.model.prompt import OfferedTool
from conformance.model.wire import parse_json
from conformance.runner.program.reactions import arguments_of

Tool = Callable[..., Any]


def describe_tool(tool: OfferedTool) -> dict[str, Any]:
    return {"name": tool.name, "description": tool.description, "parameters": tool.parameters}


def as_offered(tool: Tool) -> OfferedTool:
    description, _, rest = (inspect.getdoc(tool) or "").partition("\n\nArgs:")
    defaults = {name: parameter.default for name, parameter in inspect.signature(tool).parameters.items()}
    return OfferedTool(tool.__name__, description, defaults, dict(re.findall(r"(\w+): (.*)", rest)))


def parsed_arguments(call: Mapping[str, Any]) -> dict[str, Any] | None:
    parsed = parse_json(arguments_of(call) or "{}")
    return parsed if isinstance(parsed, dict) else None


def result_of(tool: Tool, use: Mapping[str, Any]) -> dict[str, Any]:
    """It runs whatever the arguments are, so that a cut call that was run is noticed."""
    known = inspect.signature(tool).parameters
    try:
        result = tool(**{name: value for name, value in (parsed_arguments(use) or {}).items() if name in known})
    except Exception as error:
        return {"text": str(error), "images": [], "failed": True}
    parts: list[Any] = [result] if isinstance(result, str) else result
    text, *images = parts
    return {"text": text, "images": in_base64(image.data for image in images), "failed": False}


def in_base64(images: Iterable[bytes]) -> list[str]:
    return [b64encode(image).decode() for image in images]
