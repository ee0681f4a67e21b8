"""What broke and what was fixed between two runs. It goes by what adapters did, whatever a baseline accepted."""

from collections.abc import Iterator

from conformance.baseline.model import Entry
from conformance.model.result import Result, verdict_of
from conformance.report.escaping import for_log
from conformance.report.model import Report
from conformance.report.sections import plural

_TITLES = {
    "regression": "Regressions",
    "changed": "Failing in another way",
    "new": "New cases that fail",
    "fixed": "Fixed",
    "improved": "Improved, but not passing",
    "gone": "No longer run",
}
_WORSE = ("regression", "changed", "new")


class Comparison:
    def __init__(self, old: Report, new: Report, *, allow_missing: bool = False) -> None:
        self.old, self.new, self.allow_missing = old, new, allow_missing
        self.changes = _changes(old, new)

    @property
    def doubts(self) -> list[str]:
        """Why finding no regression would prove nothing."""
        sides = {"old": self.old, "new": self.new}
        doubts = [f"The {side} run is incomplete. {why}" for side, run in sides.items() for why in run.interruptions]
        judged = {result.key for result in self.new.results if result.verdict != "error"}
        if judged.isdisjoint(result.key for result in self.old.results):
            doubts.append("The two reports have no judged case in common.")
        elif unjudged := len(self.new.results) - len(judged):
            doubts.append(f"The new run could not judge {plural(unjudged, 'case')}.")
        if (gone := len(self.changes["gone"])) and not self.allow_missing:
            doubts.append(
                f"The new run lacks {plural(gone, 'case')} of the old. If that is meant, add --allow-missing."
            )
        return doubts

    @property
    def exit_status(self) -> int:
        return 1 if any(self.changes[kind] for kind in _WORSE) else 2 if self.doubts else 0

    def lines(self) -> Iterator[str]:
        for kind, lines in self.changes.items():
            if lines:
                yield from (f"{_TITLES[kind]} ({len(lines)})", *(for_log(f"  {line}") for line in lines), "")
        for package, before in self.old.versions.items():
            if (after := self.new.versions.get(package, before)) != before:
                yield for_log(f"{package} went from {before} to {after}.")
        yield from map(for_log, self.doubts)
        if self.exit_status == 0:
            yield "No regression." if any(self.changes.values()) else "No change."


def _changes(old: Report, new: Report) -> dict[str, list[str]]:
    """A line for each case, by the kind of its change."""
    changes: dict[str, list[str]] = {kind: [] for kind in _TITLES}
    remaining = {result.key: result for result in old.results}
    for result in new.results:
        before = remaining.pop(result.key, None)
        # A case that the old run never got to may have failed all along.
        if (before or not old.interruptions) and (kind := _change(before, result)):
            was = f"was {Entry.of(before).account}, now " if before else ""
            cause = f": {result.problems[0].cause}" if result.problems else ""
            changes[kind].append(f"{result.adapter} {result.label}: {was}{Entry.of(result).account}{cause}")
    if not new.interruptions:
        changes["gone"] = [f"{gone.adapter} {gone.label}: was {Entry.of(gone).account}" for gone in remaining.values()]
    return changes


def _change(before: Result | None, after: Result) -> str | None:
    is_passing = after.verdict == "pass"
    if before is None:
        return None if is_passing else "new"
    if before.verdict == "pass":
        return None if is_passing else "regression"
    if is_passing:
        return "fixed"
    severities = verdict_of(before.problems), verdict_of(after.problems)
    if severities == ("gap", "fail"):
        return "changed"
    # Release 0.1.0 did not record the exception's class.
    is_same_class = before.exception == after.exception or not (before.exception and after.exception)
    if (before.observed, before.codes) == (after.observed, after.codes) and is_same_class:
        return "improved" if severities == ("fail", "gap") else None
    if after.verdict == "error":
        return "regression"
    has_fewer = before.observed == after.observed and set(after.codes) < set(before.codes)
    return "improved" if severities == ("fail", "gap") or has_fewer else "changed"
