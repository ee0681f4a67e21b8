"""JSON and Python literals in the middle of other text."""

import ast
import json
import re
import warnings
from typing import Any

from conformance.model.wire import parse_json

STRING = r"""'(?:[^'\\]|\\.)*+'?|"(?:[^"\\]|\\.)*+"?"""

_TOKENS = re.compile(rf"{STRING}|[{{}}\[\]]", re.DOTALL)
_LONGEST_PYTHON = 2**20


def end_of_brackets(text: str, start: int = 0) -> int:
    """Where the bracket at `start` is closed, or else the text's end."""
    depth = 0
    for token in _TOKENS.finditer(text, start):
        depth += (token[0] in ("{", "[")) - (token[0] in ("}", "]"))
        if depth == 0:
            return token.end()
    return len(text)


def value_of(literal: str) -> Any:
    """None unless it is JSON, or Python whose value JSON can hold."""
    if (value := parse_json(literal)) is not None or len(literal) > _LONGEST_PYTHON:
        return value
    try:
        with warnings.catch_warnings(action="ignore"):
            return json.loads(json.dumps(ast.literal_eval(literal)))
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        return None
