"""A valid TOML text as tables and lines, so that an update can move some and leave the rest as people wrote them.

tomlkit does not serve here: it is slow on a large file, and gives the comment above a table to the one before.
"""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field

_TOKEN = re.compile(
    r'''"""(?:\\.|[^\\])*?"{3,5} | \'\'\'.*?\'{3,5} | "(?:\\.|[^"\\])*" | '[^']*' | \#[^\n]* | [\[\]{}\n]''',
    re.DOTALL | re.VERBOSE,
)


@dataclass
class Table:
    line: int
    loose: list[str] = field(default_factory=list)
    """Comments that a blank line parts from the table. They outlive it."""
    above: list[str] = field(default_factory=list)
    statements: list[str] = field(default_factory=list)
    """The header, then each key with its value and each comment. A statement may span lines."""

    @property
    def name(self) -> str:
        header = self.statements[0]
        return "known" if header.startswith("[[known]]") else key_of(header)

    def line_of(self, key: str) -> int:
        line = self.line
        for statement in self.statements:
            if key_of(statement) == key:
                return line
            line += statement.count("\n")
        return self.line

    def assign(self, key: str, value: str) -> None:
        for index, statement in enumerate(self.statements):
            if key_of(statement) == key:
                self.statements[index] = "  ".join([f"{key} = {value}", *comments_in(statement)]) + "\n"

    def __str__(self) -> str:
        return "".join([*self.loose, *self.above, *self.statements]).strip("\n") + "\n"


def tables_in(text: str) -> tuple[Table, list[Table]]:
    """What stands before the first header, and the tables."""
    tables = [Table(1)]
    pending: list[str] = []
    line = 1
    for statement in _statements(text):
        start = statement.lstrip()[:1]
        if start in ("", "#"):
            pending.append(statement)
        elif start == "[":
            blanks = [index for index, remark in enumerate(pending) if not remark.strip()]
            first, last = (blanks[0], blanks[-1] + 1) if blanks else (0, 0)
            tables[-1].statements += pending[:first]
            tables.append(Table(line, pending[first:last], pending[last:], [statement]))
            pending = []
        else:
            tables[-1].statements += [*pending, statement]
            pending = []
        line += statement.count("\n")
    tables[-1].statements += pending
    return tables[0], tables[1:]


def key_of(statement: str) -> str:
    return next(iter(tomllib.loads(statement)), "")


def comments_in(text: str) -> list[str]:
    return [token for token in _TOKEN.findall(text) if token.startswith("#")]


def _statements(text: str) -> Iterator[str]:
    text = text if text.endswith("\n") else text + "\n"
    start = depth = 0
    for token in _TOKEN.finditer(text):
        depth += (token[0] in ("[", "{")) - (token[0] in ("]", "}"))
        if token[0] == "\n" and not depth:
            yield text[start : token.end()]
            start = token.end()
