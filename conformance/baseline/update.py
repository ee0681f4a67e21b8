"""The baseline that follows from a run."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from conformance.baseline.model import Baseline, Entry, can_be_listed, factory_of
from conformance.baseline.scope import Scope
from conformance.results import Result


def updated(
    old: Baseline, results: Sequence[Result], scope: Scope, cases_of: Callable[[str], Iterable[str]]
) -> Baseline:
    """Entries change only where the run has something to say. `cases_of` gives every label of a protocol."""
    held = held_back(results)
    trusted = [result for result in results if result.adapter not in held and result.verdict != "error"]
    entries = dict(old.entries)
    for entry in scope.stale_in(old):
        if entry.adapter not in held:
            del entries[entry.key]
    for result in trusted:
        if not can_be_listed(result):
            entries.pop(result.key, None)
        elif listed := entries.get(result.key):
            entries[result.key] = replace(listed, observed=result.observed, problems=result.codes)
        else:
            entries[result.key] = Entry.of(result)
    homes = {factory: _homes_of(factory, old, scope) for factory in {factory_of(key[0]) for key in entries}}
    return Baseline(
        entries, {factory: files for factory, files in homes.items() if files}, _cases(old, trusted, cases_of)
    )


def held_back(results: Iterable[Result]) -> set[str]:
    """The adapters whose text control fails, so that their other verdicts mean little."""
    return {result.adapter for result in results if result.is_text_control and result.verdict != "pass"}


def _homes_of(factory: str, old: Baseline, scope: Scope) -> frozenset[str]:
    recorded = old.homes.get(factory, frozenset())
    if factory not in scope.homes:
        return recorded
    return scope.homes[factory] | (scope.existing(recorded) - scope.files)


def _cases(
    old: Baseline, results: Iterable[Result], cases_of: Callable[[str], Iterable[str]]
) -> dict[str, frozenset[str]]:
    """A protocol is first recorded whole, so that no case which a partial run left out passes for new later."""
    ran: defaultdict[str, set[str]] = defaultdict(set)
    for result in results:
        ran[result.protocol].add(result.label)
    grown = {
        protocol: frozenset({*labels, *(old.cases.get(protocol) or cases_of(protocol))})
        for protocol, labels in ran.items()
    }
    return {**old.cases, **grown}
