"""The checks on how an adapter took the provider's reply."""

from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase

from conformance.cases.model import Metadata, WholeCall
from conformance.cases.prompts import shared_prompts
from conformance.judge.attributes import attribute_problems
from conformance.judge.contract import EVENTS, HINTS
from conformance.model.observation import Observation, Reaction, SeenCall
from conformance.model.result import Problem, Severity
from conformance.model.wire import parse_json
from conformance.privacy.masking import excerpt

_COMPACTING = {"context_overflow", "image_count", "request_size", "compaction"}


def ending_problems(case: Metadata, seen: Observation) -> Iterator[Problem]:
    if reaction := seen.reaction:
        if reaction.signal not in case.expected:
            yield _wrong_signal(case, seen, reaction)
        elif reaction.signal == "ok":
            yield from _lost_content(case, seen, reaction)
        elif reaction.signal == "output_limit":
            yield from attribute_problems(case, reaction, seen.conduct.requests)
    yield from _unfinished_calls(case, seen)
    yield from _retries(case, seen)


def _unless_promised(case: Metadata, seen: Observation, promise: str) -> Severity:
    scopes = [case.id.rpartition("/")[2], *(["standard"] if case.universal else [])]
    forms = {promise, *(f"{promise}:{scope}" for scope in scopes)}
    is_promised = seen.promises is None or any(fnmatchcase(form, made) for form in forms for made in seen.promises)
    return "fail" if is_promised else "gap"


def _wrong_signal(case: Metadata, seen: Observation, reaction: Reaction) -> Problem:
    wanted, signal = case.expected[0], reaction.signal
    event, hint = EVENTS[wanted], HINTS[wanted]
    message = f"Expected {' or '.join(case.expected)}, observed {signal}."
    if signal == "ok":
        return Problem("unnoticed", f"{event} is returned as a success", message, hint)
    if signal == "crash":
        hint = "Raise an `Exception`. Callers do not catch exits and cancellations."
        return Problem("crashed", "the adapter raises something that is not an error", message, hint)
    if signal == "ambiguous":
        hint = "A loop reacts to each of the four errors differently, so an exception may be only one of them."
        return Problem("ambiguous-class", "one exception is several of the contract's errors", message, hint)
    if signal in _COMPACTING and not _COMPACTING.intersection(case.expected):
        hint = f"A loop answers this by dropping history, which cannot cure it. {hint}"
        return Problem("false-overflow", f"{event} is reported as an input that is too large", message, hint)
    if case.expected == ("ok",):
        return Problem("false-alarm", "a finished reply is reported as a failure", message, hint)
    # A disputed case breaks a promise only if it does so on every reading.
    promised = [_unless_promised(case, seen, outcome) for outcome in case.expected if outcome != "ok"]
    severity: Severity = "gap" if "gap" in promised else "fail"
    if "reason" in reaction.attributes and (
        reasons := [r for r in case.expected if r in ("image_count", "request_size")]
    ):
        message = excerpt(f"reason is {reaction.attributes['reason']!r}, and should be {reasons[0]!r}.")
        return Problem("wrong-reason", "a compaction error has the wrong reason", message, hint, severity)
    taken_for = "escapes as a general error" if signal == "passthrough" else f"is reported as {signal}"
    return Problem("wrong-class", f"{event} {taken_for}", message, hint, severity)


def _lost_content(case: Metadata, seen: Observation, reaction: Reaction) -> Iterator[Problem]:
    if case.resumable:
        if len(seen.conduct.requests) < 2 or shared_prompts()["final_answer"] not in reaction.text:
            yield Problem(
                "unnoticed",
                "a paused reply is returned as a success",
                "The adapter returned without the rest of the reply.",
                "Resume the turn, or raise for it as for any other unfinished reply.",
            )
        return
    if case.text is not None and not _same_text(case, case.text, reaction.text):
        yield Problem(
            "text-lost",
            "a finished reply loses its text",
            f"The text is {excerpt(repr(reaction.text))}, and should be {excerpt(repr(case.text))}.",
            "Join every delta, decode only whole lines, and keep the text of a refusal.",
        )
    wanted = [SeenCall(call.name, call.arguments) for call in case.tool_calls]
    if list(reaction.tool_calls) != wanted:
        yield Problem(
            "calls-lost",
            "a finished reply loses or changes its tool calls",
            f"The calls are {_show(reaction.tool_calls)}, and should be {_show(wanted)}.",
            'Keep each call, and join its argument deltas by index. A client with no tools sets without=["tools"].',
        )


def _same_text(case: Metadata, wanted: str, got: str) -> bool:
    if "structured_output" in case.needs and (value := parse_json(wanted)) is not None:
        return bool(parse_json(got) == value)
    # Frameworks join the text blocks of a reply with different white space.
    return got.split() == wanted.split()


def _unfinished_calls(case: Metadata, seen: Observation) -> Iterator[Problem]:
    if "ok" in case.expected and (seen.reaction is None or seen.reaction.signal == "ok" or len(case.expected) == 1):
        return
    handed_back = [call for call in seen.reaction.tool_calls if call.arguments is not None] if seen.reaction else []
    for code, verb, calls in (("call-ran", "run", seen.tool_runs), ("call-runnable", "handed back", handed_back)):
        if calls:
            whole = all(_is_whole(call, case.tool_calls) for call in calls)
            yield Problem(
                code,
                f"a {'whole' if whole else 'cut'} tool call from an unfinished reply is {verb}",
                f"{verb.capitalize()}: {_show(calls)}.",
                "Hold every call back until the stop reason says that the reply finished, and never mend cut JSON.",
                _unless_promised(case, seen, code) if whole else "fail",
            )


def _is_whole(call: SeenCall, whole_calls: Sequence[WholeCall]) -> bool:
    """A framework may have added defaults to the arguments that the model gave."""
    given = call.arguments or {}
    return any(
        whole.name == call.name and all(given.get(name) == value for name, value in whole.arguments.items())
        for whole in whole_calls
    )


def _retries(case: Metadata, seen: Observation) -> Iterator[Problem]:
    count = len(seen.conduct.requests)
    may_ask_again = {"ok", "passthrough"}.intersection(case.expected)
    # Where the case allows several readings, the adapter's own reading decides.
    if seen.reaction and seen.reaction.signal in case.expected and not case.resumable:
        may_ask_again &= {seen.reaction.signal}
    if count > 1 and not may_ask_again:
        yield Problem(
            "retried",
            f"{EVENTS[case.expected[0]]} is retried",
            f"The adapter sent {count} requests.",
            "The same request ends the same way and costs as much again. Raise at once; recovery is for the loop. "
            "An SDK retries any 5xx unless it has max_retries=0, even one that reports a limit.",
            _unless_promised(case, seen, "retried"),
        )


def _show(calls: Sequence[SeenCall]) -> str:
    shown = (f"{call.name}({'<not JSON>' if call.arguments is None else dict(call.arguments)})" for call in calls)
    return excerpt(", ".join(shown)) or "none"
