"""The checks on how a client took the provider's reply to one call."""

from collections.abc import Iterator, Sequence

from conformance.cases.model import Metadata, WholeCall
from conformance.judge.attributes import attribute_problems
from conformance.judge.content import content_problems, show_calls
from conformance.judge.expectation import Expectation
from conformance.judge.fairness import conceded, is_promised, leniency
from conformance.judge.problems import as_gap, problem
from conformance.model.observation import CallRecord, Promises, Reaction, SeenCall
from conformance.model.result import Problem
from conformance.model.wire import parse_json

_COMPACTING = {"context_overflow", "image_count", "request_size", "compaction"}
_NEVER_RIGHT = {"ok": "unnoticed", "crash": "crashed", "ambiguous": "ambiguous-class"}
_BROADER = {
    "timeout": ("connection", "server"),
    "quota": ("rate_limit", "auth", "bad_request"),
    "auth": ("bad_request",),
}
"""What a library with no class for a kind may call it."""


def call_problems(wanted: Expectation, seen: CallRecord, promises: Promises) -> list[Problem]:
    problems = list(_problems(wanted, seen, promises))
    if problems and (why := leniency(wanted.meta, promises, seen.requests)):
        return [as_gap(found, why) for found in problems]
    return conceded(problems, wanted.meta.id, promises.concessions)


def _problems(wanted: Expectation, seen: CallRecord, promises: Promises) -> Iterator[Problem]:
    case, reaction = wanted.meta, seen.reaction
    if reaction and not seen.requests and reaction.signal != "bug":
        yield problem("stuck", f"It {reaction.account}, without asking the provider.")
        return
    if seen.outwaited and wanted.outcomes != ("cancelled",):
        yield problem("timeout-ignored", "It was still waiting when the kit closed the connection.")
    elif reaction:
        yield from _reaction_problems(wanted, seen, reaction, promises)
    yield from _unfinished_calls(wanted, seen, promises)
    yield from _retries(case, seen, promises, wanted.event)


def _reaction_problems(
    wanted: Expectation, seen: CallRecord, reaction: Reaction, promises: Promises
) -> Iterator[Problem]:
    case = wanted.meta
    if reaction.signal == "bug":
        promised = not wanted.is_malformed or _promises_the_ending(case, promises)
        yield problem(
            "programming-error", f"It {reaction.account}.", promised=promised, event=wanted.event, advice=wanted.advice
        )
    elif wanted.outcomes == ("cancelled",):
        if not reaction.cancelled:
            key = "cancel-ignored" if reaction.signal == "ok" else "cancel-lost"
            yield problem(key, f"It {reaction.account}.", promised=is_promised(case, promises, key))
        elif seen.outwaited:
            message = "It went on waiting until the kit closed the connection."
            yield problem("cancel-lost.late", message, promised=is_promised(case, promises, "cancel-lost"))
    elif reaction.signal not in case.expected:
        yield _wrong_signal(wanted, reaction, promises)
    elif reaction.signal == "ok":
        yield from content_problems(wanted, seen, reaction, promises)
    elif reaction.signal == "output_limit":
        yield from attribute_problems(case, reaction, seen.requests, promises)
    elif reaction.signal == "passthrough" and not reaction.returned:
        yield from _wrong_kind(case, reaction, promises)


def _promises_the_ending(case: Metadata, promises: Promises) -> bool:
    """A disputed case breaks a promise only if it does so on every reading."""
    outcomes = [str(outcome) for outcome in case.expected if outcome != "ok"] or ["ok"]
    return all(is_promised(case, promises, outcome) for outcome in outcomes)


def _wrong_signal(wanted: Expectation, reaction: Reaction, promises: Promises) -> Problem:
    case, signal = wanted.meta, reaction.signal
    message = f"Expected {' or '.join(case.expected)}, observed {signal}."
    reasons = [outcome for outcome in case.expected if outcome in ("image_count", "request_size")]
    if signal in _NEVER_RIGHT:
        key = _NEVER_RIGHT[signal]
    elif signal in _COMPACTING and not _COMPACTING.intersection(case.expected):
        key = "false-overflow"
    elif case.expected == ("ok",):
        key = "false-alarm"
    elif "reason" in reaction.attributes and reasons:
        key, message = "wrong-reason", f"reason is {reaction.attributes['reason']!r}, and should be {reasons[0]!r}."
    else:
        key = "wrong-class.general" if signal == "passthrough" else "wrong-class"
    return problem(
        key,
        message,
        promised=_promises_the_ending(case, promises),
        outcome=signal,
        event=wanted.event,
        advice=wanted.advice,
    )


def _wrong_kind(case: Metadata, reaction: Reaction, promises: Promises) -> Iterator[Problem]:
    classless = [kind for kind in case.kinds if kind not in promises.kinds]
    accepted = {*case.kinds, *(broader for kind in classless for broader in _BROADER.get(kind, ()))}
    if not case.kinds or reaction.kind in accepted or (reaction.kind is None and classless):
        return
    expected = " or ".join(case.kinds)
    if reaction.kind:
        yield problem("wrong-kind", f"{reaction.exception} stands for {reaction.kind}, and this is {expected}.")
    else:
        message = f"{reaction.exception} stands for no kind of error, and this is {expected}."
        yield problem("wrong-kind.general", message, promised=is_promised(case, promises, "wrong-kind"))


def _unfinished_calls(wanted: Expectation, seen: CallRecord, promises: Promises) -> Iterator[Problem]:
    case, reaction = wanted.meta, seen.reaction
    if "ok" in case.expected and (reaction is None or reaction.signal == "ok" or len(case.expected) == 1):
        return
    handed_back = [call for call in reaction.tool_calls if call.arguments is not None] if reaction else []
    for code, verb, calls in (("call-ran", "Run", seen.tool_runs), ("call-runnable", "Handed back", handed_back)):
        if calls:
            is_whole = all(_is_whole(call, case.tool_calls) for call in calls)
            message, promised = f"{verb}: {show_calls(calls)}.", is_promised(case, promises, code)
            found = problem(code if is_whole else f"{code}.cut", message, promised=promised)
            is_excused = code == "call-runnable" and not promised and _only_passes_on(wanted, seen, calls)
            yield (
                as_gap(found, "The call is as the provider sent it, with the right stop value.")
                if is_excused
                else found
            )
    # The reply repeats, so such a loop ends only by running out of turns. With a real provider it would succeed.
    has_gone_on = seen.repeats > 1 and len(seen.tool_runs) > len(wanted.case.answer.calls)
    if seen.tool_runs and has_gone_on and not (reaction and reaction.signal == "ok"):
        yield problem(
            "unnoticed.continued",
            f"It ran the call {len(seen.tool_runs)} times.",
            event=wanted.event,
            advice=wanted.advice,
        )


def _only_passes_on(wanted: Expectation, seen: CallRecord, calls: Sequence[SeenCall]) -> bool:
    """Some providers close a cut call's JSON themselves. A library that says why the reply ended has mended nothing."""
    sent = [SeenCall(call.name, parse_json(call.arguments)) for call in wanted.case.answer.calls]
    return bool(seen.reaction and seen.reaction.signal in wanted.meta.expected) and all(call in sent for call in calls)


def _is_whole(call: SeenCall, whole_calls: Sequence[WholeCall]) -> bool:
    """A framework may have added defaults to the arguments that the model gave."""
    given = call.arguments or {}
    return any(
        whole.name == call.name and all(given.get(name) == value for name, value in whole.arguments.items())
        for whole in whole_calls
    )


def _retries(case: Metadata, seen: CallRecord, promises: Promises, event: str) -> Iterator[Problem]:
    may_ask_again = {"ok", "passthrough"}.intersection(case.expected)
    # Where the case allows several readings, the adapter's own reading decides.
    if seen.reaction and seen.reaction.signal in case.expected and not case.resumable:
        may_ask_again &= {seen.reaction.signal}
    if seen.repeats > 1 and not may_ask_again:
        message = f"The adapter sent {len(seen.requests)} requests."
        yield problem("retried", message, promised=is_promised(case, promises, "retried"), event=event)
