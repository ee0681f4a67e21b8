"""The rules of this contract's own policy, which a sound loop may do without."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from conformance.cases import scenario_texts as texts
from conformance.cases.scenario import Run, Scenario
from conformance.judge.loops.notices import names_the_cut, names_the_drop
from conformance.judge.problems import problem
from conformance.model.result import Problem
from conformance.server.strict.transcript import OUTAGES, UNFINISHED, SeenExchange, SeenRun, Transcript, in_brief


def contract_problems(scenario: Scenario, seen: Transcript) -> Iterator[Problem]:
    for script, run in zip(scenario.runs, seen.runs, strict=False):
        yield from _course(script, run)
        for before, after in pairwise(run.steps):
            if before.limit:
                yield from _compaction(before, after, run, seen)
            elif before.event == "cut" and scenario.recovery:
                yield from _recovery(before, after)
    yield from _unfinished_replies(scenario, seen)
    for earlier, later in pairwise(seen.runs):
        if earlier.steps and later.steps and (lost := earlier.steps[-1].asked.results - later.steps[0].asked.results):
            yield problem("history-changed", f"The next run begins without {len(lost)} of the tool results.")


def _course(script: Run, run: SeenRun) -> Iterator[Problem]:
    if code := _departure(script.contract, _labels(run.exchanges)):
        yield problem(code, f"Expected {' '.join(script.contract)}; observed {in_brief(run.exchanges)}.")
    elif run.ending and run.ending.signal != script.ends:
        yield problem("wrong-ending", f"Expected {script.ends}, and the run {run.ending.account}.")


def _labels(exchanges: Sequence[SeenExchange]) -> list[str]:
    """Less the repeats of a request that met an outage, which an SDK may send unknown to the loop."""
    repeats = {b.number for a, b in pairwise(exchanges) if a.event in OUTAGES and a.asked.turns == b.asked.turns}
    return [exchange.label for exchange in exchanges if exchange.number not in repeats]


def _departure(expected: Sequence[str], labels: list[str]) -> str | None:
    for wanted in expected:
        if not labels:
            return "missing-request"
        if (label := labels.pop(0)) != wanted.removesuffix("+"):
            return "wrong-request"
        while wanted.endswith("+") and labels[:1] == [label]:
            labels.pop(0)
    return "extra-request" if labels else None


def _compaction(refused: SeenExchange, retry: SeenExchange, run: SeenRun, seen: Transcript) -> Iterator[Problem]:
    summaries = run.between(refused, retry)
    if run.task not in retry.asked.text and texts.job_mark(run.number) in retry.asked.text:
        yield problem("task-reworded", f"Request {retry.number} does not hold the task as it was given.")
    if with_images := next((summary for summary in summaries if summary.asked.size["image_count"]), None):
        yield problem("images-in-summary", f"Request {with_images.number} asks for a summary, with images.")
    turns = [e for e in seen.exchanges if e.number < refused.number and e.label == "reply"]
    if not turns:
        return
    latest = turns[-1].calls
    if kept := next((later for later in (*summaries, retry) if later.asked.results & latest.keys()), None):
        yield problem("latest-turn-kept", f"Request {kept.number} still holds a result of the latest turn.")
    elif latest:
        told = seen.exchanges[0].words_added_in(retry)
        if not (named := any(call.tool in told for call in latest.values()) or names_the_drop(told)):
            code = "notice-unread" if named is None else "drop-untold"
            yield problem(code, f"Request {retry.number} lacks the latest turn, and says only: {told!r}")
    if summaries:
        yield from _summary(refused.asked.results - latest.keys(), refused, summaries, retry)


def _summary(
    earlier: frozenset[str], refused: SeenExchange, summaries: list[SeenExchange], retry: SeenExchange
) -> Iterator[Problem]:
    first = summaries[0]
    forgets_a_summary = texts.SUMMARY_MARK in refused.asked.text and texts.SUMMARY_MARK not in first.asked.text
    if forgets_a_summary or earlier - first.asked.results:
        yield problem("summary-incomplete", f"Request {first.number} does not show every earlier turn and summary.")
    elif summaries[-1].event == "reply" and texts.SUMMARY_MARK not in retry.asked.text:
        yield problem("summary-incomplete", f"Request {retry.number} does not hold the summary.")


def _recovery(cut: SeenExchange, retry: SeenExchange) -> Iterator[Problem]:
    if retry.asked.text.count(texts.UNFINISHED_MARK) <= cut.asked.text.count(texts.UNFINISHED_MARK) and cut.text:
        yield problem("poor-recovery", f"Request {retry.number} lacks the text of the cut reply.")
    # An earlier recovery may have said the very same, so this reads the end of the request and not what is new in it.
    notice = retry.asked.turns[-1].text if retry.asked.turns else ""
    tools = [call.tool for call in cut.calls.values()][-1:]
    if not (named := all(tool in notice for tool in tools) and names_the_cut(notice)):
        wanted = " and ".join([*tools, "the output limit"])
        code = "notice-unread" if named is None else "poor-recovery"
        yield problem(code, f"Request {retry.number} does not end in a message that names {wanted}.")


def _unfinished_replies(scenario: Scenario, seen: Transcript) -> Iterator[Problem]:
    unfinished = [exchange for exchange in seen.exchanges if exchange.event in UNFINISHED and not exchange.is_summary]
    calls = {label: call for exchange in unfinished for label, call in exchange.calls.items()}
    for ran in seen.tool_runs:
        if ran.label in calls and not calls[ran.label].cut:
            yield problem("whole-call-ran", f"{ran.tool} ran, though its reply did not finish.")
    # Only unfinished replies call this tool, so its name finds a call that has lost both its id and its arguments.
    cut_tools = {call.tool for call in calls.values() if call.cut}
    for exchange in seen.exchanges if unfinished else ():
        sent = [call for turn in exchange.asked.turns for call in turn.calls]
        if any(call.name in cut_tools or any(f'"{label}"' in call.arguments for label in calls) for call in sent):
            yield problem("unfinished-reply-kept", f"Request {exchange.number} holds a call of the unfinished reply.")
        elif texts.UNFINISHED_MARK in exchange.asked.text and not scenario.recovery:
            yield problem("unfinished-reply-kept", f"Request {exchange.number} holds the unfinished reply's text.")
