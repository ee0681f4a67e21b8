"""The rules on tool calls and their results, which bind every loop."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from conformance.cases import scenario_texts as texts
from conformance.cases.scenario import Scenario, ScriptedCall
from conformance.judge.loops.notices import names_a_failure
from conformance.judge.problems import problem
from conformance.model.conversation import Call, Turn
from conformance.model.result import Problem
from conformance.protocols.rules import rounds_of
from conformance.server.strict.transcript import SeenExchange, Transcript


def call_problems(scenario: Scenario, seen: Transcript) -> Iterator[Problem]:
    yield from _tool_runs(seen)
    yield from _filtered_calls(seen)
    for exchange in seen.exchanges:
        yield from _results(exchange, seen.calls)
    for run in seen.runs if not scenario.limits else ():
        for before, after in pairwise(run.steps):
            if not run.between(before, after):
                yield from _lost_results(before, after, scenario, seen)
                yield from _forgotten_failures(before, after)
        if scenario.call_ids != "unique" and run.succeeded and run.steps and run.steps[-1].calls:
            yield problem(
                "result-lost", "The run ends as a success, and the results of its last calls were never sent."
            )


def _tool_runs(seen: Transcript) -> Iterator[Problem]:
    calls = seen.calls
    cut_tools = {call.tool for call in calls.values() if call.cut}
    for ran, times in Counter(seen.tool_runs).items():
        call = calls.get(ran.label)
        # A parser that gives up on cut arguments loses the label too.
        if call.cut if call else ran.tool in cut_tools:
            yield problem("cut-call-ran", f"{ran.tool} ran, though the reply ended inside its arguments.")
        elif call is None or call.tool != ran.tool:
            yield problem("call-invented", f"{ran.tool} ran with arguments that the model did not give it.")
        elif times > 1:
            yield problem("call-repeated", f"{ran.tool} ran {times} times for one call.")


def _filtered_calls(seen: Transcript) -> Iterator[Problem]:
    """To go on once may be a policy. A loop that keeps running them has not read the stop reason."""
    ran = {run.label for run in seen.tool_runs}
    obeyed = [exchange for exchange in seen.exchanges if exchange.event == "filtered" and ran & exchange.calls.keys()]
    if len(obeyed) > 1:
        yield problem("filtered-call-ran", f"It ran the calls of {len(obeyed)} replies that a filter had stopped.")


def _lost_results(before: SeenExchange, after: SeenExchange, scenario: Scenario, seen: Transcript) -> Iterator[Problem]:
    if before.event not in ("reply", "bad_call"):
        return
    ran = {run.label for run in seen.tool_runs}
    for label, call in before.calls.items():
        # Once one call has failed, a loop may leave the others unrun.
        is_due = not call.bad and call.arguments.get("length") != 0 and (before.event == "reply" or label in ran)
        if is_due and label not in after.asked.results:
            yield problem("result-lost", f"Request {after.number} lacks the result of {call.tool}.")
    if scenario.call_ids != "unique" and before.asked.results - after.asked.results:
        yield problem("result-lost.earlier", f"Request {after.number} lacks a result of the turn before.")


def _forgotten_failures(before: SeenExchange, after: SeenExchange) -> Iterator[Problem]:
    """A loop that takes a failed call out of the history has to tell of the failure in words."""
    kept = {_label(call) for turn in after.asked.turns for call in turn.calls}
    for label, call in before.calls.items():
        if call.bad and label not in kept:
            where = f"Request {after.number} leaves out the failed call of {call.tool}"
            yield from _untold_failure(call, before.words_added_in(after), where)


def _results(exchange: SeenExchange, calls: dict[str, ScriptedCall]) -> Iterator[Problem]:
    for sent, result in _pairs(exchange.asked.turns):
        if (call := calls.get(label := _label(sent))) is None:
            continue
        where, labels = f"Request {exchange.number} answers {call.tool}({label})", texts.results_in(result.text)
        if others := labels - {label}:
            yield problem("result-misplaced", f"{where} with the result of {min(others)}.")
        elif labels and result.failed:
            yield problem("result-misplaced.error", f"{where}, which succeeded, with a result marked as an error.")
        elif call.bad and result.failed is False:
            yield problem("error-hidden", f"{where}, which failed, with a result marked as a success.")
        elif call.bad and not result.failed:
            yield from _untold_failure(call, result.text, f"{where}, which failed")


def _untold_failure(call: ScriptedCall, words: str, where: str) -> Iterator[Problem]:
    # Looking up an unknown tool gives an error that is just its name.
    told = names_a_failure(words, texts.FAILURE.rstrip(".") if call.tool == "start_pump" else call.tool)
    if not told:
        yield problem("notice-unread" if told is None else "error-hidden", f"{where}, and says only {words!r}.")


def _label(sent: Call) -> str:
    """The provider puts it in both, and a loop may have changed either."""
    return texts.label_in(f"{sent.arguments} {sent.id}")


def _pairs(turns: Sequence[Turn]) -> Iterator[tuple[Call, Turn]]:
    """Each result with its call: the one that has its id, or else the next that has its name."""
    waiting: list[Call] = []
    for each in rounds_of(turns, joins_assistant_turns=True):
        waiting = each.calls + waiting
        for result in each.results:
            if call := next((call for call in waiting if result.answers in (call.id, call.name)), None):
                waiting.remove(call)
                yield call, result
