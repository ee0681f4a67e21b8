"""Reading what a program prints: which lines are messages to the kit, and whether they keep to the schema."""

import json
import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from conformance.cases.prompts import fixture
from conformance.model.wire import parse_json
from conformance.privacy.masking import excerpt

MAX_LINE_BYTES = 16 * 2**20

_KINDS = ("reply", "error", "ran", "use", "pong", "blocked")
_START_OF_MESSAGE = re.compile(r'\{\s*"(id"\s*:\s*\d+\s*,\s*"(reply|error|ran)"|conformance")')


class BreachError(Exception):
    """The program has not kept to the protocol. The message goes on from "The program"."""


class CrashError(BreachError):
    """It has ended."""


@dataclass(frozen=True)
class Line:
    """A line that is meant for the kit, and is not yet known to be valid."""

    text: str
    fields: Any


@dataclass(frozen=True)
class Message:
    id: int
    kind: str
    body: dict[str, Any]


def line_for_kit(text: str) -> Line | None:
    """None for a line of the program's log, which may be JSON too, such as a provider's reply."""
    fields = parse_json(text) if text.startswith("{") else None
    is_ours = _is_addressed(fields) if isinstance(fields, dict) else _START_OF_MESSAGE.match(text)
    return Line(text, fields) if is_ours else None


def _is_addressed(fields: dict[str, Any]) -> bool:
    if "conformance" in fields:
        return True
    has_only_our_keys = bool(fields) and fields.keys() <= {"id", *_KINDS}
    if type(fields.get("id")) is int:
        return has_only_our_keys or any(isinstance(fields.get(kind), dict) for kind in _KINDS)
    if fields.keys() == {"error"}:
        # Providers' error bodies look like this, but have neither key.
        return isinstance(fields["error"], dict) and bool({"name", "outcome"} & fields["error"].keys())
    return has_only_our_keys and fields.keys() != {"id"}


def read_greeting(line: Line) -> dict[str, Any]:
    if line.fields is None:
        raise BreachError(f"sent a greeting that is no whole JSON object: {excerpt(line.text)}")
    if "conformance" not in line.fields:
        raise BreachError(f"sent this before its greeting: {excerpt(line.text)}")
    return _valid("greeting", line.fields)


def read_message(line: Line) -> Message:
    fields = line.fields or {}
    kinds = [kind for kind in _KINDS if fields.get(kind) is not None]
    if len(kinds) > 1:
        # Beside a message, such a key may be one of the program's own.
        kinds = [kind for kind in kinds if isinstance(fields[kind], dict)]
    if line.fields is None:
        fault = "is no whole JSON object"
    elif "conformance" in fields:
        fault = "is a second greeting"
    elif type(fields.get("id")) is not int:
        fault = "has no whole number as its id"
    elif len(kinds) != 1:
        fault = 'should have exactly one of "reply", "error" and "ran"'
    else:
        return Message(fields["id"], kinds[0], _valid(kinds[0], fields[kinds[0]]))
    raise BreachError(f"sent a line that {fault}: {excerpt(line.text)}")


def _valid(kind: str, body: Any) -> dict[str, Any]:
    """Without its nulls, which say the same as a key that is left out."""
    if error := best_match(_validator(kind).iter_errors(body)):
        place = kind + error.json_path.removeprefix("$")
        raise BreachError(f"sent a line in which {excerpt(place)} is wrong: {excerpt(error.message)}.")
    return without_nulls(body)


def without_nulls(fields: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value is not None}


@cache
def _validator(kind: str) -> Draft202012Validator:
    definitions = json.loads(fixture("program.schema.json"))["$defs"]
    return Draft202012Validator({**definitions[kind], "$defs": definitions})
