"""The baseline that follows from a run."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from difflib import get_close_matches

from conformance.baseline.model import Baseline, Entry, can_be_listed, factory_of
from conformance.baseline.scope import Scope
from conformance.model.result import Key, Result


def updated(
    old: Baseline, results: Sequence[Result], scope: Scope, cases_of: Callable[[str], Iterable[str]]
) -> Baseline:
    """Entries change only where the run has something to say. `cases_of` gives every label of a protocol."""
    held = held_back(results)
    trusted = [result for result in results if result.adapter not in held and result.verdict != "error"]
    stale = {entry.key: entry for entry in scope.stale_in(old) if entry.adapter not in held}
    entries = {key: entry for key, entry in old.entries.items() if key not in stale}
    renamed = _renamed(stale.values(), old, trusted)
    for result in trusted:
        if not can_be_listed(result):
            entries.pop(result.key, None)
        elif listed := entries.get(result.key) or renamed.get(result.key):
            entries[result.key] = replace(Entry.of(result), reason=listed.reason, line=listed.line)
        else:
            entries[result.key] = Entry.of(result)
    files = {name: scope.files_holding(name, old) for name in {factory_of(key[0]) for key in entries}}
    return Baseline(entries, {name: found for name, found in files.items() if found}, _cases(old, trusted, cases_of))


def held_back(results: Iterable[Result]) -> set[str]:
    """The adapters whose text control fails, so that their other verdicts mean little."""
    return {result.adapter for result in results if result.is_text_control and result.verdict != "pass"}


def _renamed(stale: Iterable[Entry], old: Baseline, results: Iterable[Result]) -> dict[Key, Entry]:
    """An unlisted adapter inherits a stale entry for the very same fault, and so keeps what people wrote in it."""
    orphans: defaultdict[str, list[Entry]] = defaultdict(list)
    for entry in stale:
        orphans[entry.label].append(entry)
    listed = {entry.adapter for entry in old.entries.values()}
    heirs = {}
    for result in results:
        alike = {entry.adapter: entry for entry in orphans[result.label] if entry.describes(result)}
        if alike and result.adapter not in listed:
            heirs[result.key] = alike[get_close_matches(result.adapter, alike, cutoff=0)[0]]
    return heirs


def _cases(
    old: Baseline, results: Sequence[Result], cases_of: Callable[[str], Iterable[str]]
) -> dict[str, frozenset[str]]:
    """A protocol is first recorded whole, so that no case which a partial run left out passes for new later."""
    cases = dict(old.cases)
    for protocol in {result.protocol for result in results}:
        ran = (result.label for result in results if result.protocol == protocol)
        cases[protocol] = frozenset({*ran, *(old.cases.get(protocol) or cases_of(protocol))})
    return cases
