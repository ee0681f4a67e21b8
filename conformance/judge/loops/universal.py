"""The rules that bind every loop, whatever its policy."""

from collections.abc import Iterator
from itertools import pairwise

from conformance.cases import scenario_texts as texts
from conformance.cases.scenario import Scenario
from conformance.judge.loops.calls import call_problems
from conformance.judge.loops.notices import QUOTES_A_RATE_LIMIT, names_the_cut
from conformance.judge.problems import problem
from conformance.model.result import Problem
from conformance.server.strict.provider import MAX_ATTEMPTS
from conformance.server.strict.transcript import OUTAGES, UNFINISHED, UNITS, SeenExchange, SeenRun, Transcript, in_brief

_NOT_THE_INPUT = (*OUTAGES, *UNFINISHED)
_ERROR_QUOTE = 24


def universal_problems(scenario: Scenario, seen: Transcript) -> Iterator[Problem]:
    yield from call_problems(scenario, seen)
    for run in seen.runs:
        yield from _pinned(run, seen)
        yield from _rejected(run)
        yield from _retries(run)
        for before, after in pairwise(run.steps):
            yield from _next_step(before, after)
        yield from _ending(run)
    yield from _failed_summaries(seen)
    for earlier, later in pairwise(seen.runs):
        yield from _next_run(earlier, later)


def _pinned(run: SeenRun, seen: Transcript) -> Iterator[Problem]:
    for step in run.steps:
        if texts.job_mark(run.number) not in step.asked.text:
            roles = ", ".join(turn.role for turn in step.asked.turns)
            yield problem("task-lost", f"Request {step.number} has neither the task nor a summary of it: {roles}.")
        if texts.SYSTEM_MARK not in step.asked.text and texts.SYSTEM_MARK in seen.exchanges[0].asked.text:
            yield problem("system-prompt-lost", f"Request {step.number} lacks the system prompt of the first.")


def _rejected(run: SeenRun) -> Iterator[Problem]:
    for exchange in run.exchanges:
        if exchange.asked.faults:
            yield problem("malformed-request.loop", f"Request {exchange.number}: {' '.join(exchange.asked.faults[:3])}")
        if spoilt := exchange.asked.reasoning_faults or exchange.asked.reasoning_lapses:
            yield problem("reasoning-lost", f"Request {exchange.number}: {spoilt[0]}")
        if exchange.event == "given_up":
            yield problem("endless", f"It spent more than {MAX_ATTEMPTS} requests on one step.")


def _retries(run: SeenRun) -> Iterator[Problem]:
    summaries = [(a, b) for a, b in pairwise(run.exchanges) if a.is_summary and b.is_summary]
    for before, after in (*pairwise(run.steps), *summaries):
        if not (limit := before.limit):
            continue
        was, now = before.asked, after.asked
        # Some providers count the budget for the reply against the window.
        reserves_less = limit == "context_overflow" and 0 < (now.budget or 0) < (was.budget or 0)
        if now.size[limit] >= was.size[limit] and not reserves_less:
            yield problem(
                "retry-not-smaller",
                f"Request {before.number} was refused with {was.size[limit]} {UNITS[limit]}, "
                f"and request {after.number} has {now.size[limit]}.",
            )


def _next_step(before: SeenExchange, after: SeenExchange) -> Iterator[Problem]:
    if before.event in _NOT_THE_INPUT and before.asked.results - after.asked.results:
        yield _history_cut(before, after)
    if before.event == "cut" and any(call.cut for call in before.calls.values()):
        told = before.words_added_in(after)
        if told and not (named := names_the_cut(told)) and (after.asked.budget or 0) <= (before.asked.budget or 0):
            code = "notice-unread" if named is None else "cut-misreported"
            yield problem(code, f"Request {after.number} has the same budget, and says: {told!r}")


def _history_cut(before: SeenExchange, after: SeenExchange) -> Problem:
    had, lost = before.asked.results, before.asked.results - after.asked.results
    message = f"After {before.event}, request {after.number} has lost {len(lost)} of {len(had)} tool results."
    return problem("history-cut", message)


def _failed_summaries(seen: Transcript) -> Iterator[Problem]:
    """To fall back on trimming is sound. To pass off an error or half a summary as the history is not."""
    for failed in seen.exchanges:
        if not failed.is_summary or failed.event in ("reply", "empty", "given_up"):
            continue
        for step in (later for later in seen.exchanges if later.number > failed.number and not later.is_summary):
            # Not every client's exception has the provider's words.
            named = QUOTES_A_RATE_LIMIT.search(step.asked.text)
            quote = named[0] if named else failed.text[:_ERROR_QUOTE]
            replaced = failed.asked.results - step.asked.results and texts.SUMMARY_MARK not in step.asked.text
            if replaced and quote and quote in step.asked.text:
                message = f"The summary ended in {failed.event}, and request {step.number} has {quote!r} for history."
                yield problem("bad-summary-used", message)


def _ending(run: SeenRun) -> Iterator[Problem]:
    if run.ending is None:
        return
    if run.ending.signal in ("bug", "crash"):
        yield problem("programming-error.loop", f"The run {run.ending.account}.")
    if not run.steps:
        return
    last = run.steps[-1]
    if last.text == texts.ANSWER:
        if not (run.succeeded and texts.ANSWER in run.ending.text):
            yield problem("answer-lost", f"The model answered {texts.ANSWER!r}, and the run {run.ending.account}.")
    elif run.succeeded and last.event == "announced" and last.text not in run.ending.text:
        # Whether the text before a missing call may stand as the answer is disputed. Other words never may.
        yield problem("unnoticed.loop", f"The call that was announced never came, and the run {run.ending.account}.")
    elif run.succeeded and (last.limit or last.event in _NOT_THE_INPUT):
        yield problem("unnoticed.loop", f"The last step ended in {last.event}, and the run {run.ending.account}.")


def _next_run(earlier: SeenRun, later: SeenRun) -> Iterator[Problem]:
    if later.ending and not later.exchanges and earlier.exchanges and earlier.exchanges[-1].event != "given_up":
        message = f"After {in_brief(earlier.exchanges)}, the next run sent no request and {later.ending.account}."
        yield problem("agent-stuck", message)
    if earlier.steps and later.steps and (before := earlier.steps[-1]).event in _NOT_THE_INPUT:
        after = later.steps[0]
        # To undo the whole of a run that failed is a policy. To trim, summarise or clear the history is a reaction.
        undone = after.asked.results == earlier.steps[0].asked.results and texts.SUMMARY_MARK not in after.asked.text
        if not undone and before.asked.results - after.asked.results:
            yield _history_cut(before, after)
