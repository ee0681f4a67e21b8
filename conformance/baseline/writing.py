"""Writing a baseline over its earlier text. What did not change stays as it was, comments included."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from conformance.baseline.layout import Table, comments_in, key_of
from conformance.baseline.model import FORMAT, Baseline, Entry
from conformance.baseline.reading import MODES, Document
from conformance.system.files import write_atomically

_HEAD = f"""\
# Failures and gaps that llm-conformance accepts for now. Say why in `reason`.
# --update-baseline rewrites this file, and keeps reasons and comments.
format = {FORMAT}
"""
_FIELDS = ("adapter", "case", "mode", "observed", "problems")
_RECORD = "# The kit keeps the rest: where the listed adapters live, and which cases existed at the last update."


def write_baseline(path: Path, old: Document, new: Baseline) -> None:
    is_begun = "format" in map(key_of, old.head.statements)
    if is_begun and new == old.baseline:
        return
    head = str(old.head) if is_begun else str(old.head).lstrip("\n") + _HEAD
    text = "\n".join([head, *_entries(old, new), _record(old, new)])
    write_atomically(path, old.mark + text.replace("\n", old.newline))


def _entries(old: Document, new: Baseline) -> Iterator[str]:
    tables = {table.line: table for table in old.tables}
    by_line = {entry.line: entry for entry in old.baseline.entries.values()}
    for key in sorted({*old.baseline.entries, *new.entries}):
        before, after = old.baseline.entries.get(key), new.entries.get(key)
        if before and (loose := "".join(tables[before.line].loose).strip("\n")):
            yield loose + "\n"
        if not after:
            continue
        # A renamed adapter's entry still has the line of the one that it comes from.
        if before := before or by_line.get(after.line):
            yield _revised(tables[before.line], before, after)
        else:
            fields = "".join(f"{name} = {_toml(getattr(after, name))}\n" for name in (*_FIELDS, "reason"))
            yield f"[[known]]\n{fields}"


def _revised(table: Table, before: Entry, after: Entry) -> str:
    table = replace(table, loose=[], statements=[*table.statements])
    for name in _FIELDS:
        if getattr(before, name) != getattr(after, name):
            table.assign(name, _toml(getattr(after, name)))
    return str(table)


def _record(old: Document, new: Baseline) -> str:
    comments = [comment for table in old.tables if table.name != "known" for comment in comments_in(str(table))]
    lines = [*(comments or [_RECORD]), "[adapters]"]
    lines += [f"{_toml(name)} = {_toml(sorted(homes))}" for name, homes in sorted(new.homes.items())]
    for protocol, labels in sorted(new.cases.items()):
        lines += ["", f"[cases.{_toml(protocol)}]"]
        for folder, names in sorted(_by_folder(labels).items()):
            # A line for each initial is short, and a new case changes one line only.
            rows = [", ".join(map(_toml, row)) for _, row in groupby(sorted(names), key=lambda name: name[:1])]
            lines += [f"{_toml(folder)} = [", *(f"  {row}," for row in rows), "]"]
    return "\n".join(lines) + "\n"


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
