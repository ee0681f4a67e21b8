"""Reading a baseline. Whatever is wrong with one is told with its file and line."""

import re
import tomllib
from pathlib import Path
from typing import Any

from conformance.baseline.model import FORMAT, Baseline, Entry
from conformance.model.errors import UsageError
from conformance.model.result import Key

MODES = ("plain", "stream")


class _FaultError(Exception):
    """Holds a line number and a message."""


def read_baseline(path: Path, *, may_be_missing: bool = False) -> Baseline:
    try:
        return _parse(path.read_text(encoding="utf-8-sig"))
    except FileNotFoundError:
        if may_be_missing:
            return Baseline()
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
        raise UsageError(f"{path}:{fault.args[0]}: {fault.args[1]}") from None


def _parse(text: str) -> Baseline:
    lines = text.split("\n")
    data = _load(text, lines)
    _check_outline(data, lines)
    entries: dict[Key, Entry] = {}
    line = 0
    for values in data.get("known", ()):
        line = _find(lines, r"\[\[\W*known\W*\]\]", line + 1)
        entry = _entry(values, lines, line)
        if (first := entries.setdefault(entry.key, entry)) is not entry:
            raise _FaultError(entry.line, f"repeats the entry at line {first.line}. Remove one of them.")
    cases = {name: _labels(_lists(table, lines, f"cases.{name}")) for name, table in data.get("cases", {}).items()}
    return Baseline(entries, _lists(data.get("adapters", {}), lines, "adapters"), cases)


def _find(lines: list[str], pattern: str, start: int = 1) -> int:
    """The first line from `start` on that begins with the pattern. A TOML parser gives no line numbers."""
    begins = re.compile(rf"\W*?{pattern}").match
    return next((number for number in range(start, len(lines) + 1) if begins(lines[number - 1])), start)


def _load(text: str, lines: list[str]) -> dict[str, Any]:
    if re.search("^[<>]{7}( |$)", text, re.MULTILINE):
        advice = "Keep either side, then run with --update-baseline."
        raise _FaultError(_find(lines, "[<>]{7}"), f"holds a merge conflict. {advice}")
    try:
        return tomllib.loads(text)
    except ValueError as error:
        place = re.search(r"at line (\d+)", str(error))
        raise _FaultError(int(place[1]) if place else len(lines), f"is not TOML: {error}.") from None


def _check_outline(data: dict[str, Any], lines: list[str]) -> None:
    version = data.get("format")
    if data and (type(version) is not int or version != FORMAT):
        newer = type(version) is int and version > FORMAT
        advice = "A newer kit wrote it: upgrade." if newer else f"A baseline begins with `format = {FORMAT}`."
        raise _FaultError(_find(lines, "format"), f"format is {'missing' if version is None else version}. {advice}")
    for key, value in data.items():
        is_entries = key == "known" and isinstance(value, list) and {*map(type, value)} == {dict}
        if not (key == "format" or is_entries or (key in ("adapters", "cases") and isinstance(value, dict))):
            message = f"{key!r} does not belong here. Each entry is a [[known]] table."
            raise _FaultError(_find(lines, re.escape(key)), message)


def _entry(values: dict[str, Any], lines: list[str], line: int) -> Entry:
    def refuse(key: str, wanted: str) -> _FaultError:
        if key not in values:
            return _FaultError(line, f"{key} is missing: {wanted}.")
        return _FaultError(_find(lines, key, line), f"{key} should be {wanted}.")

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
    return Entry(values["adapter"], values["case"], mode, values["observed"].lower(), codes, reason.strip(), line)


def _is_list_of_text(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(item, str) for item in value)


def _lists(table: object, lines: list[str], name: str) -> dict[str, frozenset[str]]:
    if not isinstance(table, dict) or not all(map(_is_list_of_text, table.values())):
        line = _find(lines, name.partition(".")[0])
        raise _FaultError(line, f"{name} should be a table whose values are lists of strings.")
    return {key: frozenset(items) for key, items in table.items()}


def _labels(folders: dict[str, frozenset[str]]) -> frozenset[str]:
    """A name with no mode stands for both."""
    ids = [f"{folder}/{name}".lstrip("/") for folder, names in folders.items() for name in names]
    return frozenset(label for case in ids for label in ([case] if ":" in case else [f"{case}:{m}" for m in MODES]))
