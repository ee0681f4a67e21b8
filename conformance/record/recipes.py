"""The requests that provoke each condition, built from the recipes' data."""

import json
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

from pydantic import BaseModel

from conformance.cases.prompts import fixture
from conformance.cases.safe_yaml import load_yaml
from conformance.model.conversation import Call, Query, ToolSpec, Turn
from conformance.model.errors import unknown
from conformance.model.wire import Request
from conformance.protocols.framing import encode
from conformance.record.live_server import LiveServer

# Generous, since the estimate is shown as a bound on the bill.
_TOKENS_PER_IMAGE = 260
_CHARACTERS_PER_TOKEN = 3.4
_NEW_BUDGET_FIELD_HOSTS = ("api.openai.com", ".azure.com")


class _Tool(BaseModel, extra="forbid"):
    name: str
    description: str
    parameter: str


class _Example(BaseModel, extra="forbid"):
    prompt: str
    argument: str


class _Filler(BaseModel, extra="forbid"):
    text: str
    tokens: int
    windows: float


class Recipe(BaseModel, extra="forbid"):
    name: str
    why: str
    confirm: str
    prompt: str
    budget: int
    tool: _Tool | None = None
    examples: tuple[_Example, ...] = ()
    stop: str | None = None
    filler: _Filler | None = None
    images: dict[str, int] = {}
    mebibytes: dict[str, int] = {}
    key: str | None = None


@cache
def recipes() -> dict[str, Recipe]:
    listed = load_yaml(fixture("recipes/recipes.yaml"), "recipes.yaml")
    return {name: Recipe(name=name, **recipe) for name, recipe in listed.items()}


def chosen(only: Sequence[str], skip: Sequence[str]) -> list[Recipe]:
    if strangers := {*only, *skip} - recipes().keys():
        raise unknown("condition", min(strangers), recipes())
    return [recipe for name, recipe in recipes().items() if (name in only or not only) and name not in skip]


@dataclass(frozen=True)
class Settings:
    server: LiveServer
    model: str
    context_window: int | None = None
    images: int | None = None
    mebibytes: int | None = None
    budget_field: str | None = None
    extra: Mapping[str, Any] = field(default_factory=dict)
    """Fields to merge into every request."""
    timeout: float = 60


@dataclass(frozen=True)
class Probe:
    """One recipe in one mode."""

    recipe: Recipe
    stream: bool
    settings: Settings

    @property
    def obstacle(self) -> str | None:
        """Why it cannot be sent."""
        if self.recipe.stop and "stop_sequence" not in self.settings.server.protocol.stop_words:
            return "the protocol has no stop sequences"
        return "needs --context-window" if self.recipe.filler and not self.settings.context_window else None

    @property
    def budget(self) -> int:
        # Some servers refuse a budget that does not fit in the window beside the prompt.
        window = self.settings.context_window
        return min(self.recipe.budget, max(window // 4, 64)) if window else self.recipe.budget

    @property
    def image_count(self) -> int:
        return self._amount(self.recipe.images, self.settings.images)

    @property
    def padding(self) -> int:
        return self._amount(self.recipe.mebibytes, self.settings.mebibytes) << 20

    def _amount(self, usual: Mapping[str, int], chosen: int | None) -> int:
        if not usual:
            return 0
        server = self.settings.server
        return chosen or usual.get(server.address.hostname or "") or usual[server.protocol.name]

    @property
    def input_tokens(self) -> int:
        """An estimate."""
        characters = sum(len(turn.text) + sum(len(call.arguments) for call in turn.calls) for turn in self._turns())
        return math.ceil(characters / _CHARACTERS_PER_TOKEN) + self.image_count * _TOKENS_PER_IMAGE

    def request(self) -> Request:
        """Without its padding."""
        recipe, server = self.recipe, self.settings.server
        stops = (recipe.stop,) if recipe.stop else ()
        query = Query(self.settings.model, tuple(self._turns()), self.budget, self.stream, self._tools(), stops)
        request = server.protocol.write_request(query, recipe.key or server.key)
        body = _merged({self._field(name): value for name, value in request.json.items()}, self.settings.extra)
        return replace(
            request, path=server.base_path + request.path, query=server.query(request.query), body=encode(body)
        )

    def _field(self, name: str) -> str:
        """OpenAI's reasoning models take only the budget's new name, and many other servers ignore that one."""
        if name != "max_completion_tokens":
            return name
        is_openai = (self.settings.server.address.hostname or "").endswith(_NEW_BUDGET_FIELD_HOSTS)
        return self.settings.budget_field or (name if is_openai else "max_tokens")

    def _turns(self) -> Iterator[Turn]:
        recipe, filler = self.recipe, self.recipe.filler
        if tool := recipe.tool:
            for number, example in enumerate(recipe.examples):
                # Mistral takes only ids of nine letters and digits.
                call = Call(tool.name, json.dumps({tool.parameter: example.argument}), f"example0{number}")
                yield Turn("user", example.prompt)
                yield Turn("assistant", calls=(call,))
                yield Turn("tool", "ok", answers=call.id)
        window = self.settings.context_window or 0
        lead = filler.text * math.ceil(window * filler.windows / filler.tokens) if filler else ""
        yield Turn("user", lead + recipe.prompt, (fixture("harbour.png"),) * self.image_count)

    def _tools(self) -> tuple[ToolSpec, ...]:
        if not (tool := self.recipe.tool):
            return ()
        schema = {"type": "object", "properties": {tool.parameter: {"type": "string"}}, "required": [tool.parameter]}
        return (ToolSpec(tool.name, tool.description, schema),)


def _merged(body: Mapping[str, Any], extra: Mapping[str, Any]) -> dict[str, Any]:
    both = {name for name in extra if isinstance(extra[name], dict) and isinstance(body.get(name), dict)}
    return {**body, **extra, **{name: _merged(body[name], extra[name]) for name in both}}
