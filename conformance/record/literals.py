"""JSON and Python literals in the middle of other text."""

import ast
import json
import re
import warnings
from typing import Any

from conformance.model.errors import UsageError
from conformance.model.wire import parse_json

_STRING = r"""'(?:[^'\\]|\\.)*+'?|"(?:[^"\\]|\\.)*+"?"""
_TOKENS = re.compile(rf"{_STRING}|[{{}}\[\]]", re.DOTALL)
# An apostrophe inside a word starts no string.
_QUOTED = re.compile(rf"(?<!\w)(?:{_STRING})")
_LONGEST_LITERAL = 2**20


def json_at_start(text: str) -> str:
    """The object that the text starts with, in JSON or as Python prints it, as JSON."""
    depth = 0
    for token in _TOKENS.finditer(text):
        depth += (token[0] in ("{", "[")) - (token[0] in ("}", "]"))
        if depth == 0:
            literal = text[: token.end()]
            if parse_json(literal) is not None:
                return literal
            if (value := _python_value(literal)) is not None:
                return json.dumps(value, ensure_ascii=False)
            break
    raise UsageError("its body is cut off, or is not valid JSON. Paste the whole of it, with straight quotes.")


def string_around(line: str, position: int) -> str | None:
    """The value of the quoted string that holds a position, if one does."""
    quoted = next((match[0] for match in _QUOTED.finditer(line) if match.start() < position < match.end()), "")
    value = parse_json(quoted) or _python_value(quoted)
    return value if isinstance(value, str) else None


def _python_value(literal: str) -> Any:
    """None unless JSON can hold the value."""
    if len(literal) > _LONGEST_LITERAL:
        return None
    try:
        with warnings.catch_warnings(action="ignore"):
            return json.loads(json.dumps(ast.literal_eval(literal)))
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        return None
