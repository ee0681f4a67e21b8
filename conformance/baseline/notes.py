"""What people wrote in a baseline: reasons, keys of their own, and comments. An update carries all of it over."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

import tomlkit
from tomlkit import items

from conformance.baseline.model import FAULT_FIELDS

Place = Literal["above", "beside", "alone"]
_Path = tuple[str | int, ...]
"""The way to a key or a header, such as `("known", 0, "reason")`."""

_KIT_KEYS = {"adapter", "cause", "cases", *FAULT_FIELDS}
_KIT_KEYS_OF_FORMAT_1 = {"adapter", "case", "mode", "observed", "problems"}
_STRING_OR_COMMENT = re.compile(r"""(?s:\"{3}(?:\\.|.)*?\"{3,5}|'{3}.*?'{3,5})|"(?:\\.|[^"\\])*"|'[^']*'|(\#.*)""")


class Comment(NamedTuple):
    text: str
    place: Place
    """One that stands alone, between blank lines, outlives what follows it."""
    key: str = ""
    """In a group, the key that it belongs to."""


@dataclass(eq=False)
class Notes:
    """On one group, or on one case's line."""

    values: dict[str, Any] = field(default_factory=dict)
    comments: list[Comment] = field(default_factory=list)


class CaseNotes(NamedTuple):
    own: Notes
    group: Notes | None
    """Format 1 has no groups."""

    @property
    def values(self) -> dict[str, Any]:
        return {**self.group.values, **self.own.values} if self.group else self.own.values


@dataclass(frozen=True)
class FileNotes:
    head: list[Comment]
    groups: list[Notes]
    cases: list[CaseNotes]
    """In the order of the file."""
    record: list[Comment]


def notes_in(text: str) -> FileNotes:
    """The text is that of a baseline which has been read without fault."""
    data = tomllib.loads(text)
    is_grouped = data.get("format") != 1
    comments: defaultdict[_Path, list[Comment]] = defaultdict(list)
    for path, comment in _comments_in(text):
        if path[0] != "known":
            comments["head" if path[0] == "format" else "record",].append(comment)
        elif is_grouped and path[2:3] == ("cases",) and len(path) > 3:
            comments[path[1], path[3]].append(comment)
        else:
            key = str(path[2]) if is_grouped and len(path) > 2 else ""
            comments[path[1],].append(comment._replace(key=key))
    groups, cases = [], []
    for index, table in enumerate(data.get("known", ())):
        if is_grouped:
            groups.append(group := Notes(_written(table), comments[index,]))
            lines = table["cases"].items()
            cases += [CaseNotes(Notes(_written(line), comments[index, label]), group) for label, line in lines]
        else:
            cases.append(CaseNotes(Notes(_written_in_format_1(table), comments[index,]), None))
    return FileNotes(comments["head",], groups, cases, comments["record",])


def _written(table: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in table.items() if key not in _KIT_KEYS and (key, value) != ("reason", "")}


def _written_in_format_1(table: dict[str, Any]) -> dict[str, Any]:
    """A key of the user's own that format 2 has since taken gets another name."""
    values = {key: value for key, value in table.items() if key not in _KIT_KEYS_OF_FORMAT_1}
    for key in [key for key in values if key in _KIT_KEYS]:
        name = f"own_{key}"
        while name in values:
            name = f"own_{name}"
        values[name] = values[key]
    return _written(values)


def _comments_in(text: str) -> Iterator[tuple[_Path, Comment]]:
    """A comment belongs to the key or header that it touches, and to the one below if it touches both."""
    latest: _Path = ("format",)
    is_below_latest = False
    block: list[str] = []
    alone: list[Comment] = []
    for path, item in _walk(tomlkit.parse(f"{text}\n\n").body, ()):
        if isinstance(item, items.Comment):
            block.append(item.trivia.comment)
        elif isinstance(item, items.Whitespace):
            if block and is_below_latest:
                yield latest, Comment("\n".join(block), "above")
            elif block:
                alone.append(Comment("\n".join(block), "alone"))
            block, is_below_latest = [], False
        else:
            yield from ((path, comment) for comment in alone)
            yield from ((path, Comment(line, "above")) for line in [*block, *_comments_within(item)])
            if item.trivia.comment:
                yield path, Comment(item.trivia.comment, "beside")
            latest, is_below_latest, block, alone = path, True, [], []
    yield from ((latest, comment) for comment in alone)


def _walk(body: Iterable[tuple[items.Key | None, items.Item]], start: _Path) -> Iterator[tuple[_Path, items.Item]]:
    for key, item in body:
        path = (*start, key.key) if key else start
        tables = enumerate(item.body) if isinstance(item, items.AoT) else None
        for inner_path, inner in [((*path, index), table) for index, table in tables] if tables else [(path, item)]:
            if not (isinstance(inner, items.Table) and inner.is_super_table() and not inner.trivia.comment):
                yield inner_path, inner
            if isinstance(inner, items.Table):
                yield from _walk(inner.value.body, inner_path)


def _comments_within(item: items.Item) -> list[str]:
    """tomlkit has no public way to the comments inside an array."""
    if not isinstance(item, items.Array | items.InlineTable):
        return []
    return [comment for comment in _STRING_OR_COMMENT.findall(item.as_string()) if comment]
