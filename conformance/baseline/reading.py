"""Reading a baseline. Whatever is wrong with one is told with its file and line."""

import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from conformance.baseline.model import FORMAT, MODES, Baseline, Entry
from conformance.model.errors import UsageError
from conformance.model.result import Key

_TEXT_KEYS = (
    "adapter",
    "case",
    "mode",
    "observed",
    "reason",
    "verdict",
    "cause",
    "expected",
    "exception",
    "cases_from",
)
_KEYS_OF_FORMAT_1 = ("adapter", "case", "mode", "observed", "problems", "reason")


class _FaultError(Exception):
    """Holds a line number and a message."""


def read_baseline(path: Path, *, may_be_missing: bool = False) -> Baseline:
    try:
        return _parse(path.read_text(encoding="utf-8-sig"))
    except FileNotFoundError:
        if may_be_missing:
            return Baseline(format=None)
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
    for entry in _entries(data, lines):
        if (first := entries.setdefault(entry.key, entry)) is not entry:
            raise _FaultError(entry.line, f"repeats the entry at line {first.line}. Remove one of them.")
    cases = {name: _labels(_lists(table, lines, f"cases.{name}")) for name, table in data.get("cases", {}).items()}
    return Baseline(entries, _lists(data.get("adapters", {}), lines, "adapters"), cases, data.get("format"))


def _find(lines: list[str], beginning: str, start: int = 1) -> int:
    """The first line from `start` on with this key or header. A TOML parser gives no line numbers."""
    found = (n for n in range(start, len(lines) + 1) if lines[n - 1].lstrip(" \t[\"'").startswith(beginning))
    return next(found, start)


def _load(text: str, lines: list[str]) -> dict[str, Any]:
    if marker := re.search("^[<>]{7}(?= |$)", text, re.MULTILINE):
        advice = "Keep either side, then run with --update-baseline."
        raise _FaultError(_find(lines, marker[0]), f"holds a merge conflict. {advice}")
    try:
        return tomllib.loads(text)
    except ValueError as error:
        place = re.search(r"at line (\d+)", str(error))
        raise _FaultError(int(place[1]) if place else len(lines), f"is not TOML: {error}.") from None


def _check_outline(data: dict[str, Any], lines: list[str]) -> None:
    version = data.get("format")
    if data and (type(version) is not int or version not in (1, FORMAT)):
        newer = type(version) is int and version > FORMAT
        advice = "A newer kit wrote it: upgrade." if newer else f"A baseline begins with `format = {FORMAT}`."
        raise _FaultError(
            _find(lines, "format"), f"format is {'missing' if version is None else repr(version)}. {advice}"
        )
    for key, value in data.items():
        is_groups = key == "known" and isinstance(value, list) and {*map(type, value)} == {dict}
        if not (key == "format" or is_groups or (key in ("adapters", "cases") and isinstance(value, dict))):
            message = f"{key!r} does not belong here. Each group of cases is a [[known]] table."
            raise _FaultError(_find(lines, key), message)


def _entries(data: dict[str, Any], lines: list[str]) -> Iterator[Entry]:
    headers = (number for number, line in enumerate(lines, 1) if re.match(r"\s*\[\[\W*known\W*\]\]", line))
    for table in data.get("known", ()):
        start = line = next(headers, 1)
        if data["format"] == 1:
            yield _entry({key: table[key] for key in _KEYS_OF_FORMAT_1 if key in table}, lines, start, start)
            continue
        if not isinstance(table.get("cases"), dict):
            raise _FaultError(start, "this group has no [known.cases] table, with a line for each case.")
        for label, own in table["cases"].items():
            line = _find(lines, label, line)
            case, _, mode = label.rpartition(":")
            if mode.lower() not in MODES or not isinstance(own, dict):
                example = '"openai-chat/output-limit/text:plain" = {}'
                advice = "The group's own keys go above [known.cases]."
                raise _FaultError(line, f"{label!r} is no case. A case's line is like `{example}`. {advice}")
            if misplaced := own.keys() & {"adapter", "cause", "cases"}:
                raise _FaultError(line, f"{min(misplaced)} belongs to a group, and not on a case's line.")
            yield _entry({**table, **own, "case": case, "mode": mode}, lines, start, line)


def _entry(values: dict[str, Any], lines: list[str], start: int, line: int) -> Entry:
    """`start` is the line of its table's header."""

    def refuse(key: str, wanted: str) -> _FaultError:
        if key not in values:
            return _FaultError(start, f"{key} is missing: {wanted}.")
        is_on_own_line = re.search(rf"\b{key}\W*=", lines[line - 1])
        return _FaultError(line if is_on_own_line else _find(lines, key, start), f"{key} should be {wanted}.")

    for key in _TEXT_KEYS:
        if not isinstance(values.get(key, None if key in ("adapter", "case", "mode", "observed") else ""), str):
            raise refuse(key, "a string")
    text = {key: values.get(key, "") for key in _TEXT_KEYS}
    text |= {key: text[key].lower() for key in ("mode", "observed", "verdict")} | {"reason": text["reason"].strip()}
    if text["mode"] not in MODES:
        raise refuse("mode", '"plain" or "stream"')
    if text["verdict"] not in ("fail", "gap", ""):
        raise refuse("verdict", '"fail" or "gap"')
    if not values.get("problems") or not _is_list_of_text(values["problems"]):
        raise refuse("problems", "a list of problem codes")
    return Entry(**text, problems=tuple(sorted({code.lower() for code in values["problems"]})), line=line)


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
