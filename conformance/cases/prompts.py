"""The prompt that goes with each case."""

from dataclasses import replace
from functools import cache
from importlib.resources import files
from keyword import iskeyword
from typing import Any

from conformance.cases.model import Metadata
from conformance.cases.safe_yaml import load_yaml
from conformance.model.prompt import OfferedTool, Prompt

_LONG_HISTORY_TURNS = 120


@cache
def fixture(name: str) -> bytes:
    return files("conformance_fixtures").joinpath(name).read_bytes()


@cache
def shared_prompts() -> dict[str, Any]:
    prompts: dict[str, Any] = load_yaml(fixture("prompts.yaml"), "prompts.yaml")
    return prompts


def prompt_for(case: Metadata, *, stream: bool = False) -> Prompt:
    return Prompt(
        text=shared_prompts()[case.needs[0] if case.needs else "text"],
        tools=_tools_for(case) if "tools" in case.features else (),
        images=(fixture("harbour.png"),) * 2 if "images" in case.needs else (),
        structured="structured_output" in case.needs,
        stream=stream,
    )


def with_long_history(prompt: Prompt, characters: int) -> Prompt:
    """Many turns and then a long one, since a client may count either and a binding may pass on only the last."""
    turn = _filler(characters // 3 // _LONG_HISTORY_TURNS)
    roles = ("user", "assistant") * (_LONG_HISTORY_TURNS // 2)
    history = tuple({"role": role, "content": turn} for role in roles)
    return replace(prompt, history=history, text=f"{_filler(characters * 2 // 3)} {prompt.text}")


def _filler(characters: int) -> str:
    sentence = shared_prompts()["filler"]
    return " ".join([sentence] * (characters // (len(sentence) + 1)))


def _tools_for(case: Metadata) -> tuple[OfferedTool, ...]:
    """The kit's own tools, and one for each other tool that the reply calls."""
    specs: dict[str, Any] = {name: {"description": f"Run {name}.", "defaults": {}} for name in case.tools}
    for call in case.tool_calls:
        defaults = {name: type(value)() for name, value in call.arguments.items() if _can_be_parameter(name)}
        specs[call.name] = {"description": f"Run {call.name}.", "defaults": defaults}
    specs |= shared_prompts()["offered_tools"]
    return tuple(OfferedTool(name, **spec) for name, spec in specs.items())


def _can_be_parameter(name: str) -> bool:
    return name.isidentifier() and not iskeyword(name) and not name.startswith("_")
