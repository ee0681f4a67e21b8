"""Writing a baseline over its earlier text. What did not change stays as it was, comments included."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.items import AoT, Comment, Item, Table

from conformance.baseline.model import FORMAT, Baseline
from conformance.baseline.reading import MODES
from conformance.system.files import write_atomically

_HEAD = f"""\
# Failures and gaps that llm-conformance accepts for now. Say why in `reason`.
# --update-baseline rewrites this file, and keeps reasons and comments.
format = {FORMAT}
"""
_FIELDS = ("adapter", "case", "mode", "observed", "problems")
_RECORD = "# The kit keeps the rest: where the listed adapters live, and which cases existed at the last update."


def write_baseline(path: Path, old: Baseline, new: Baseline) -> None:
    saved = path.read_bytes().decode() if path.exists() else ""
    document = tomlkit.parse(re.sub(r"\r\n?", "\n", saved.removeprefix("\ufeff")).rstrip() + "\n")
    if "format" in document and new == old:
        return
    head = [item for _, item in document.body if not isinstance(item, AoT | Table)]
    tables = dict(zip((entry.line for entry in old.entries.values()), document.get("known", ()), strict=True))
    # tomlkit gives the comments above a header to the table before it.
    bodies = [document.body[: len(head)], *(table.value.body for table in tables.values())]
    above = dict(zip([*tables, 0], map(_detach_comments, bodies), strict=True))
    opening = "".join(tomlkit.dumps({key.key: item}) if key else item.as_string() for key, item in bodies[0]).rstrip()
    record = [above[0][0] + above[0][1], *_comments_in(document.get("adapters")), *_comments_in(document.get("cases"))]
    parts = [opening or _HEAD, *_entries(old, new, tables, above), _record(new, "".join(record).strip() or _RECORD)]
    text = "\n\n".join(part.strip() for part in parts if part.strip()) + "\n"
    mark = "\ufeff" if saved.startswith("\ufeff") else ""
    write_atomically(path, mark + text.replace("\n", "\r\n" if "\r\n" in saved else "\n"))


def _detach_comments(body: list[tuple[Any, Item]]) -> tuple[str, str]:
    """Those after the first blank line at a table's end: the ones that stand alone, and the ones above the next."""
    tail = ""
    while body and body[-1][0] is None:
        tail = body.pop()[1].as_string() + tail
    below, _, rest = f"\n{tail}".partition("\n\n")
    body.append((None, tomlkit.ws(below.removeprefix("\n"))))
    alone, _, above = rest.rpartition("\n\n")
    return alone + "\n", above


def _comments_in(item: object) -> Iterator[str]:
    if isinstance(item, Table | Comment) and item.trivia.comment:
        yield item.trivia.comment + "\n"
    if isinstance(item, Table):
        for _, inner in item.value.body:
            yield from _comments_in(inner)


def _entries(
    old: Baseline, new: Baseline, tables: dict[int, Table], above: dict[int, tuple[str, str]]
) -> Iterator[str]:
    for key in sorted({*old.entries, *new.entries}):
        if before := old.entries.get(key):
            yield above[before.line][0]
        if entry := new.entries.get(key):
            # A renamed adapter's entry still has the line of the one that it comes from.
            table = tables.get(entry.line) or tomlkit.table()
            for name in _FIELDS:
                table[name] = tomlkit.value(_toml(getattr(entry, name)))
            table.setdefault("reason", "")
            comment = above[entry.line][1] if entry.line else ""
            yield f"{comment}[[known]]{table.trivia.comment_ws}{table.trivia.comment}\n{table.as_string()}"


def _record(new: Baseline, comments: str) -> str:
    lines = [comments, "[adapters]"]
    lines += [f"{_toml(name)} = {_toml(sorted(files))}" for name, files in sorted(new.files.items())]
    for protocol, labels in sorted(new.cases.items()):
        lines += ["", f"[cases.{_toml(protocol)}]"]
        for folder, names in sorted(_by_folder(labels).items()):
            lines.append(f"{_toml(folder)} = {_toml(sorted(names))}")
    return "\n".join(lines)


def _by_folder(labels: frozenset[str]) -> dict[str, set[str]]:
    folders: defaultdict[str, set[str]] = defaultdict(set)
    for label in labels:
        case = label.partition(":")[0]
        folder, _, name = (case if all(f"{case}:{mode}" in labels for mode in MODES) else label).rpartition("/")
        folders[folder].add(name)
    return folders


def _toml(value: str | Iterable[str]) -> str:
    """JSON's strings and arrays are TOML's too, but for one control character."""
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
