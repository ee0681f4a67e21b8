"""Bringing a baseline up to date with a run."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from pathlib import Path

from conformance.baseline.model import Baseline, Entry, Update, can_be_listed, factory_of
from conformance.baseline.reading import read_baseline
from conformance.baseline.scope import Scope
from conformance.baseline.writing import write_baseline
from conformance.model.result import Key, Result
from conformance.system.files import locked


def update_baseline(path: Path, results: Sequence[Result], scope: Scope) -> tuple[Baseline, Update]:
    """Entries change only where the run has something to say."""
    # If an adapter's text control fails, its other verdicts mean little.
    held = {result.adapter for result in results if result.is_text_control and result.verdict != "pass"}
    trusted = [result for result in results if result.adapter not in held and result.verdict != "error"]
    with locked(path):
        # Since this run began, someone may have written a reason, or another run its own entries.
        old = read_baseline(path, may_be_missing=True)
        stale = [entry for entry in scope.stale_in(old) if entry.adapter not in held and scope.may_remove(entry, old)]
        write_baseline(path, old, _updated(old, stale, trusted, scope), _renamed(old, stale, trusted, scope))
        new = read_baseline(path)
    before, after = old.entries, new.entries
    changed = sum(not before[r.key].describes(r) for r in trusted if r.key in before and r.key in after)
    added, removed = len(after.keys() - before.keys()), len(before.keys() - after.keys())
    return new, Update(added, changed, removed, tuple(sorted(held)))


def _updated(old: Baseline, stale: Iterable[Entry], results: Sequence[Result], scope: Scope) -> Baseline:
    outdated = {entry.key for entry in stale} | {result.key for result in results}
    entries = {key: entry for key, entry in old.entries.items() if key not in outdated}
    entries |= {r.key: Entry.of(r, scope.folder_of(r.protocol, r.label)) for r in results if can_be_listed(r)}
    files = {name: scope.files_holding(name, old) for name in {factory_of(key[0]) for key in entries}}
    cases = dict(old.cases)
    for protocol in {result.protocol for result in results}:
        ran = (result.label for result in results if result.protocol == protocol)
        # A protocol is first recorded whole, so that no case which a partial run left out passes for new later.
        cases[protocol] = frozenset({*ran, *(old.cases.get(protocol) or scope.labels_of(protocol))})
    return Baseline(entries, {name: found for name, found in files.items() if found}, cases)


def _renamed(old: Baseline, stale: Iterable[Entry], results: Iterable[Result], scope: Scope) -> dict[Key, Key]:
    """A fault that is not listed takes over what people wrote on the very same fault of an adapter that is gone."""
    gone = scope.gone_factories(old)
    by_label: defaultdict[str, list[Entry]] = defaultdict(list)
    for entry in (*stale, *(entry for entry in old.entries.values() if factory_of(entry.adapter) in gone)):
        by_label[entry.label].append(entry)
    renamed = {}
    for result in results:
        alike = {entry.adapter: entry.key for entry in by_label[result.label] if entry.describes(result)}
        if alike and result.key not in old.entries:
            renamed[result.key] = alike[get_close_matches(result.adapter, alike, cutoff=0)[0]]
    return renamed
