"""Writing a baseline: a group for each adapter and cause, with what people wrote in the earlier text."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from conformance.baseline.model import FAULT_FIELDS, FORMAT, MODES, Baseline, Entry
from conformance.baseline.notes import CaseNotes, Comment, FileNotes, Notes, notes_in
from conformance.model.errors import UsageError
from conformance.model.result import Key
from conformance.system.files import write_atomically

_HEAD = """\
# Failures and gaps that llm-conformance accepts for now, by adapter and cause. Say why in each `reason`.
# A case's line holds only what differs from its group. --update-baseline keeps reasons and comments."""
_RECORD = "# The kit keeps the rest: where the listed adapters live, and which cases existed at the last update."
_BYTE_ORDER_MARK = "\ufeff"


@dataclass
class _Group:
    adapter: str
    cause: str
    earlier: Notes | None
    """The group that it was in the earlier text."""
    members: list[tuple[Entry, CaseNotes | None]] = field(default_factory=list)
    """A case that is new to the file has no notes."""


def write_baseline(path: Path, old: Baseline, new: Baseline, renamed: Mapping[Key, Key]) -> None:
    """`old` is what the file holds now. `renamed` gives the earlier key of each entry that had another."""
    if new == old:
        return
    saved = path.read_bytes().decode() if path.exists() else ""
    try:
        notes = notes_in(re.sub(r"\r\n?", "\n", saved.removeprefix(_BYTE_ORDER_MARK)))
    except TOMLKitError as error:
        raise UsageError(f"{path}: cannot be updated without losing its comments: {error}.") from None
    groups = _grouped(old, new, renamed, notes)
    head = notes.head if old.format else [*notes.head, Comment(_HEAD, "above")]
    parts = [
        _commented(f"format = {FORMAT}", head),
        *_comments_left_alone(notes, groups),
        *_groups_as_text(groups),
        _record(new, notes.record if old.format else [Comment(_RECORD, "above")]),
    ]
    text = "\n\n".join(parts) + "\n"
    mark = _BYTE_ORDER_MARK if saved.startswith(_BYTE_ORDER_MARK) else ""
    write_atomically(path, mark + (text.replace("\n", "\r\n") if "\r\n" in saved else text))


def _grouped(old: Baseline, new: Baseline, renamed: Mapping[Key, Key], notes: FileNotes) -> list[_Group]:
    """A case stays in its group while its cause does, so a cause that someone split in two stays split."""
    notes_of = dict(zip(old.entries, notes.cases, strict=True))
    earlier_name = {key[0]: earlier[0] for key, earlier in renamed.items()}
    first_with = {(entry.adapter, entry.cause): notes_of[key].group for key, entry in reversed([*old.entries.items()])}
    groups: dict[tuple[str, str, Notes | None], _Group] = {}
    for key, entry in sorted(new.entries.items()):
        before = old.entries.get(renamed.get(key, key))
        if before and before.cause == entry.cause:
            earlier = notes_of[before.key].group
        else:
            own = first_with.get((entry.adapter, entry.cause))
            earlier = own or first_with.get((earlier_name.get(entry.adapter, ""), entry.cause))
        identity = entry.adapter, entry.cause, earlier
        groups.setdefault(identity, _Group(*identity)).members.append((entry, notes_of[before.key] if before else None))
    return sorted(groups.values(), key=lambda group: (group.adapter, group.cause))


def _comments_left_alone(notes: FileNotes, groups: Iterable[_Group]) -> list[str]:
    """Those that stood alone before a group or a case that is gone."""
    kept = {group.earlier for group in groups}
    kept |= {part for group in groups for _, case in group.members if case for part in case}
    gone = [part for part in (*notes.groups, *(case.own for case in notes.cases)) if part not in kept]
    return [comment.text for part in gone for comment in part.comments if comment.place == "alone"]


def _groups_as_text(groups: Sequence[_Group]) -> Iterator[str]:
    surviving = {group.earlier for group in groups}
    for group in groups:
        # The comments of a group that is gone follow its cases.
        left = dict.fromkeys(case.group for _, case in group.members if case and case.group not in surviving)
        comments = [comment for notes in (group.earlier, *left) if notes for comment in notes.comments]
        yield "\n".join(_group_lines(group, comments))


def _group_lines(group: _Group, comments: Sequence[Comment]) -> Iterator[str]:
    fault = {name: _commonest(name, group) for name in FAULT_FIELDS}
    written = group.earlier.values if group.earlier else _shared([case.values for _, case in group.members if case])
    named = {"adapter": group.adapter, "cause": group.cause, "reason": "", **written, **fault}
    values = {key: value for key, value in named.items() if value or key in ("adapter", "observed", "reason", *written)}
    on_header = [comment for comment in comments if not comment.key or comment.key not in values]
    yield _commented("[[known]]", on_header)
    for key, value in values.items():
        text = _paragraph(value) if isinstance(value, str) and "\n" in value else _toml(value)
        yield _commented(f"{_key(key)} = {text}", [comment for comment in comments if key and comment.key == key])
    yield "[known.cases]"
    for entry, case in group.members:
        own = {name: getattr(entry, name) for name in FAULT_FIELDS} | (case.values if case else {})
        differences = {key: value for key, value in own.items() if key not in named or named[key] != value}
        yield _commented(f"{_toml(entry.label)} = {_toml(differences)}", case.own.comments if case else [])


def _shared(written: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    """For a new group: the reason that most of its cases have, and the keys on which they all agree."""
    if not written:
        return {}
    agreed = {key: value for key, value in written[0].items() if all(other.get(key) == value for other in written)}
    reason, count = Counter(values.get("reason", "") for values in written).most_common(1)[0]
    return agreed | {"reason": reason if 2 * count > len(written) else ""}


def _commonest(name: str, group: _Group) -> Any:
    return Counter(getattr(entry, name) for entry, _ in group.members).most_common(1)[0][0]


def _commented(line: str, comments: Sequence[Comment]) -> str:
    beside = next((comment for comment in comments if comment.place == "beside"), None)
    above = [f"\n{c.text}\n\n" if c.place == "alone" else f"{c.text}\n" for c in comments if c is not beside]
    text = "".join(above).replace("\n\n\n", "\n\n") + (f"{line}  {beside.text}" if beside else line)
    return text.lstrip("\n") if line.startswith(("[", "format =")) else text


def _record(new: Baseline, comments: Sequence[Comment]) -> str:
    lines = [_commented("[adapters]", comments)]
    lines += [f"{_toml(name)} = {_toml(sorted(files))}" for name, files in sorted(new.files.items())]
    for protocol, labels in sorted(new.cases.items()):
        lines += ["", f"[cases.{_toml(protocol)}]"]
        lines += [f"{_toml(folder)} = {_toml(sorted(names))}" for folder, names in sorted(_by_folder(labels).items())]
    return "\n".join(lines)


def _by_folder(labels: frozenset[str]) -> dict[str, set[str]]:
    folders: defaultdict[str, set[str]] = defaultdict(set)
    for label in labels:
        case = label.partition(":")[0]
        folder, _, name = (case if all(f"{case}:{mode}" in labels for mode in MODES) else label).rpartition("/")
        folders[folder].add(name)
    return folders


def _key(name: str) -> str:
    return name if re.fullmatch(r"[A-Za-z0-9_-]+", name) else _toml(name)


def _paragraph(text: str) -> str:
    return '"""\n' + "\n".join(_toml(line)[1:-1] for line in text.split("\n")) + '"""'


def _toml(value: Any) -> str:
    """On one line, whatever it holds."""
    if isinstance(value, str):
        # JSON's strings are TOML's too, but for one control character. tomlkit's may use escapes that tomllib refuses.
        return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_toml, value))}]"
    if isinstance(value, dict):
        return f"{{ {', '.join(f'{_key(key)} = {_toml(item)}' for key, item in value.items())} }}" if value else "{}"
    return str(tomlkit.item(value).as_string())
