"""What a reader must act on, sorted and worded once for every format."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from conformance.baseline.model import Entry
from conformance.judge.contract import duty
from conformance.model.result import Result
from conformance.report.model import VERDICTS, WORST_FIRST, Report

_LEVELS = {"core": 0, "dialect": 1, "sequence": 2, "disputed": 3, "hypothetical": 4}
CONTROL_ADVICE = "The plain text control failed. Fix this first: until then, the other verdicts mean little."
STALE_TITLE = "Baseline entries that match no case"
STALE_ADVICE = (
    "The case or the adapter was renamed or removed. Correct the line, or run with --update-baseline to remove it. "
    "For a case of your own, give its folder with --cases, or delete the line yourself."
)


@dataclass(frozen=True)
class Topic:
    title: str
    advice: str = ""


TOPICS = {
    "regression": Topic(
        "Regressions", "Not in the baseline. Fix the adapter, or accept the fault with --update-baseline."
    ),
    "changed": Topic(
        "Known cases that now fail in another way",
        "The baseline lists another fault. Fix the adapter, or accept this one with --update-baseline.",
    ),
    "error": Topic("Cases that could not be judged"),
    "new": Topic(
        "New cases",
        "Added since the baseline was last updated, so the adapter may always have had this fault. "
        "Fix the adapter, or accept the fault with --update-baseline.",
    ),
    "fail": Topic("Failures"),
    "gap": Topic("Gaps"),
    "fixed": Topic("Fixed", "Listed in the baseline, but now passing. Run with --update-baseline to keep the fix."),
}


def topic_of(result: Result) -> str | None:
    if result.verdict == "known" or (result.verdict == "pass" and result.change != "fixed"):
        return None
    return result.change or result.verdict


def sections_of(report: Report) -> dict[str, list[Result]]:
    """The results under each topic that has any, the most urgent first."""
    sections: dict[str, list[Result]] = {name: [] for name in TOPICS}
    for result in report.results:
        if name := topic_of(result):
            sections[name].append(result)
    return {name: results for name, results in sections.items() if results}


@dataclass(frozen=True)
class Finding:
    """Results with one cause, so that forty failures from one missing branch read as one."""

    results: tuple[Result, ...]
    """The clearest example first."""

    @property
    def example(self) -> Result:
        return self.results[0]

    @property
    def cause(self) -> str:
        return self.example.problems[0].cause

    @property
    def by_adapter(self) -> dict[str, list[Result]]:
        """The example's adapter first."""
        groups: defaultdict[str, list[Result]] = defaultdict(list)
        for result in self.results:
            groups[result.adapter].append(result)
        return groups


def findings_in(results: Iterable[Result]) -> list[Finding]:
    """The most urgent first, and then the larger. A cause that several adapters share is one finding."""
    own: defaultdict[tuple[str, str, str], list[Result]] = defaultdict(list)
    for result in sorted(results, key=rank_of):
        if result.problems:
            own[result.adapter, result.verdict, result.problems[0].cause].append(result)
    shared: defaultdict[tuple[object, ...], list[Result]] = defaultdict(list)
    for (_, verdict, cause), group in own.items():
        # Two broken factories share a headline, and each needs its own message.
        message = group[0].problems[0].message if verdict == "error" else ""
        shared[verdict, cause, group[0].is_text_control, message] += group
    findings = [Finding(tuple(sorted(group, key=rank_of))) for group in shared.values()]
    return sorted(findings, key=lambda f: (*rank_of(f.example), -len(f.results), f.example.adapter, f.cause))


def rank_of(result: Result) -> tuple[bool, int, int]:
    """A failed text control comes first, then the worse verdict, and core before dialect."""
    level = _LEVELS.get(result.level, 0)
    if result.kind == "sequence":
        # Where one reply shows the fault, it is the clearer example.
        level = max(level, _LEVELS["sequence"])
    return not result.is_text_control, WORST_FIRST.index(result.verdict), level


def duty_of(result: Result) -> str:
    """A pass has no words of its own, nor has any result in a report of release 0.1.0."""
    if result.duty:
        return result.duty
    return " or ".join(result.expected) if result.verdict == "pass" else duty(result.expected)


def headline(result: Result) -> str:
    if result.change == "fixed":
        return "fixed: the baseline lists this case, but it passes"
    standing = {"": "", "regression": " (regression)", "changed": " (in another way)", "new": " (new case)"}
    return f"{result.verdict}{standing[result.change]}: {result.problems[0].cause}"


def facts_of(result: Result) -> list[tuple[str, str]]:
    """One result, for a reader who has never seen the kit."""
    rows = [("case", f"{result.case} ({result.mode}; {result.level}, from {result.provider})")]
    if result.verdict != "error":
        rows += [("sent", result.sent), ("expected", duty_of(result)), ("why", result.why)]
        rows += [("happened", result.happened)]
    rows += [("problem", f"[{problem.code}] {problem.message}") for problem in result.problems]
    rows += [("a gap", f"[{problem.code}] {problem.leniency}") for problem in result.problems if problem.leniency]
    rows += [("hint", hint) for hint in dict.fromkeys(problem.hint for problem in result.problems)]
    rows += [("listed", result.before), ("reason", result.reason), ("rerun", result.rerun)]
    return [(label, text) for label, text in rows if text]


def is_failed_control(result: Result) -> bool:
    return result.is_text_control and result.verdict in ("fail", "gap")


def advice_on(result: Result) -> str:
    if is_failed_control(result):
        return f"{CONTROL_ADVICE} A baseline cannot list it."
    return TOPICS[result.change].advice if result.change else ""


def status_of(report: Report) -> str:
    """The run in one line. None of it is foreign text."""
    if report.interruptions:
        return "Incomplete: the run did not finish, so it proves nothing"
    if report.passed:
        return f"Passed: {counts(report.totals)}"
    sizes = Counter(topic_of(result) for result in report.results if result.fails_run)
    parts = [
        plural(sizes["regression"], "regression"),
        f"{sizes['changed']} failing in another way",
        f"{sizes['error']} not judged",
        plural(sizes["new"], "new failing case"),
        plural(sizes["fail"], "failure"),
        plural(sizes["gap"], "gap"),
        f"{sizes['fixed']} fixed but still in the baseline",
        f"{len(report.stale)} stale in the baseline",
    ]
    return f"Failed: {', '.join(part for part in parts if not part.startswith('0 ')) or 'no case ran'}"


def _adapters_by(remarks: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    """Each remark once, with the adapters that it is about."""
    about: dict[str, dict[str, None]] = {}
    for remark, adapter in remarks:
        about.setdefault(remark, {})[adapter] = None
    return [(remark, ", ".join(adapters)) for remark, adapters in about.items()]


def remarks_on(report: Report) -> Iterator[str]:
    """What changes no verdict."""
    for note, adapters in _adapters_by((note, result.adapter) for result in report.results for note in result.notes):
        yield f"Note on {adapters}: {note}"
    for reason, adapters in _adapters_by((skip.reason, skip.adapter) for skip in report.skipped if not skip.case):
        yield f"Left out {adapters}: {reason}"
    # Reasons that differ only in their example make one line.
    for reason, count in Counter(s.reason.partition(", such as ")[0] for s in report.skipped if s.case).items():
        yield f"Left out {plural(count, 'case')}: {reason}"
    if not (baseline := report.baseline):
        return
    if update := baseline.update:
        yield f"Updated {baseline.file}: {update.added} added, {update.changed} changed, {update.removed} removed."
        yield from (f"Nothing was written for {name}, whose text control did not pass." for name in update.held_back)
    if baseline.unchecked:
        yield f"This run did not check {baseline.unchecked} of the entries in {baseline.file}."
    if fresh := {result.label for result in report.results if result.change == "new" and result.verdict == "pass"}:
        yield (
            f"{baseline.file} has no record of {plural(len(fresh), 'passing case')}. "
            "Run with --update-baseline, so that a later break shows as a regression and not as a new case."
        )


def stale_line(report: Report, entry: Entry) -> str:
    return f"{report.baseline.file if report.baseline else ''}:{entry.line}: {entry.adapter} {entry.label}"


def versions_line(report: Report) -> str:
    return ", ".join(f"{name} {version}" for name, version in report.versions.items())


def counts(totals: Mapping[str, int]) -> str:
    return ", ".join(f"{totals[verdict]} {verdict}" for verdict in VERDICTS if totals.get(verdict))


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
