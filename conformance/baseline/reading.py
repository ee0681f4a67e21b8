"""Reading a baseline. Whatever is wrong with one is told with its file and line."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from conformance.baseline.layout import Table, key_of, tables_in
from conformance.baseline.model import FORMAT, Baseline, Entry
from conformance.model.errors import UsageError
from conformance.model.result import Key

MODES = ("plain", "stream")
_CONFLICT = re.compile(r"^(?:<{7}|>{7})(?: |$)", re.MULTILINE)
_BYTE_ORDER_MARK = "\ufeff"


@dataclass(frozen=True)
class Document:
    baseline: Baseline
    head: Table
    tables: list[Table]
    mark: str = ""
    newline: str = "\n"
    """With `mark`, how the file was saved, which an update keeps."""


class _FaultError(Exception):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(f"{line}: {message}")


def read_baseline(path: Path, *, may_be_missing: bool = False) -> Document:
    try:
        return _parse(path.read_bytes().decode("utf-8"))
    except FileNotFoundError:
        if may_be_missing:
            return _parse("")
        advice = "To create it, add --update-baseline (--llm-update-baseline in pytest)."
        raise UsageError(f"{path}: no such baseline. {advice}") from None
    except OSError as error:
        raise UsageError(f"{path}: cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise UsageError(f"{path}:{line}: is not UTF-8. Save the baseline as UTF-8.") from None
    except RecursionError:
        raise UsageError(f"{path}:1: nests too deeply to be a baseline.") from None
    except _FaultError as fault:
        raise UsageError(f"{path}:{fault}") from None


def _parse(saved: str) -> Document:
    text = saved.removeprefix(_BYTE_ORDER_MARK).replace("\r\n", "\n")
    data = _load(text)
    head, tables = tables_in(text)
    _check_outline(data, head, tables)
    entries: dict[Key, Entry] = {}
    for values, table in zip(data.get("known", ()), (t for t in tables if t.name == "known"), strict=True):
        entry = _entry(values, table)
        if (first := entries.setdefault(entry.key, entry)) is not entry:
            raise _FaultError(entry.line, f"repeats the entry at line {first.line}. Remove one of them.")
    lines = {table.name: table.line for table in reversed(tables)}
    homes = _lists(data.get("adapters", {}), lines.get("adapters", 1), "adapters")
    cases = {
        protocol: _labels(_lists(folders, lines["cases"], f"cases.{protocol}"))
        for protocol, folders in data.get("cases", {}).items()
    }
    mark = _BYTE_ORDER_MARK if saved.startswith(_BYTE_ORDER_MARK) else ""
    return Document(Baseline(entries, homes, cases), head, tables, mark, "\r\n" if "\r\n" in saved else "\n")


def _load(text: str) -> dict[str, Any]:
    if marker := _CONFLICT.search(text):
        line = text.count("\n", 0, marker.start()) + 1
        raise _FaultError(line, "holds a merge conflict. Keep either side, then run with --update-baseline.")
    try:
        return tomllib.loads(text)
    except ValueError as error:
        place = re.search(r"at line (\d+)", str(error))
        raise _FaultError(int(place[1]) if place else len(text.splitlines()), f"is not TOML: {error}.") from None


def _check_outline(data: dict[str, Any], head: Table, tables: list[Table]) -> None:
    version = data.get("format")
    if data and (type(version) is not int or version != FORMAT):
        newer = type(version) is int and version > FORMAT
        advice = "A newer kit wrote it: upgrade." if newer else f"A baseline begins with `format = {FORMAT}`."
        raise _FaultError(
            head.line_of("format"), f"format is {'missing' if version is None else repr(version)}. {advice}"
        )
    for key in map(key_of, head.statements):
        if key not in ("", "format"):
            raise _FaultError(head.line_of(key), f"{key!r} does not belong here. Each entry is a [[known]] table.")
    for table in tables:
        header = table.statements[0]
        is_entry = header.startswith("[[known]]") or tomllib.loads(header) == {"known": [{}]}
        if not is_entry and (table.name not in ("adapters", "cases") or header.lstrip().startswith("[[")):
            raise _FaultError(table.line, f"{header.strip()!r} is unknown. Each entry is a [[known]] table.")


def _entry(values: dict[str, Any], table: Table) -> Entry:
    def refuse(key: str, wanted: str) -> _FaultError:
        return _FaultError(table.line_of(key), f"{key} {'should be' if key in values else 'is missing:'} {wanted}.")

    for key in ("adapter", "case", "mode", "observed"):
        if not isinstance(values.get(key), str):
            raise refuse(key, "a string")
    if (mode := values["mode"].lower()) not in MODES:
        raise refuse("mode", '"plain" or "stream"')
    if not values.get("problems") or not _is_list_of_text(values["problems"]):
        raise refuse("problems", "a list of problem codes")
    if not isinstance(reason := values.get("reason", ""), str):
        raise refuse("reason", "a string")
    codes = tuple(sorted({code.lower() for code in values["problems"]}))
    return Entry(values["adapter"], values["case"], mode, values["observed"].lower(), codes, reason.strip(), table.line)


def _is_list_of_text(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(item, str) for item in value)


def _lists(table: object, line: int, name: str) -> dict[str, frozenset[str]]:
    if not isinstance(table, dict) or not all(map(_is_list_of_text, table.values())):
        raise _FaultError(line, f"{name} should be a table whose values are lists of strings.")
    return {key: frozenset(items) for key, items in table.items()}


def _labels(folders: dict[str, frozenset[str]]) -> frozenset[str]:
    """A name with no mode stands for both."""
    ids = [f"{folder}/{name}".lstrip("/") for folder, names in folders.items() for name in names]
    return frozenset(label for case in ids for label in ([case] if ":" in case else [f"{case}:{m}" for m in MODES]))
