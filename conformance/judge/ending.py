"""The checks on how an adapter took the provider's reply."""

from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase

from conformance.cases.model import Metadata, WholeCall
from conformance.cases.prompts import shared_prompts
from conformance.judge.attributes import attribute_problems
from conformance.judge.contract import EVENTS, HINTS
from conformance.judge.general import general_problems
from conformance.judge.problems import problem
from conformance.model.observation import Observation, Promises, Reaction, SeenAttempt, SeenCall
from conformance.model.result import Problem, worst_first
from conformance.model.wire import parse_json
from conformance.privacy.masking import excerpt

_COMPACTING = {"context_overflow", "image_count", "request_size", "compaction"}
_NEVER_RIGHT = {"ok": "unnoticed", "crash": "crashed", "ambiguous": "ambiguous-class"}


def judge_case(case: Metadata, seen: Observation, call: SeenAttempt, promises: Promises) -> tuple[Problem, ...]:
    """Every problem of the case, the worst first."""
    problems = list(general_problems(seen))
    if not any(found.severity == "error" for found in problems):
        problems[:0] = _ending_problems(case, call, promises)
    return worst_first(problems)


def _ending_problems(case: Metadata, seen: SeenAttempt, promises: Promises) -> Iterator[Problem]:
    if reaction := seen.reaction:
        if reaction.signal not in case.expected:
            yield _wrong_signal(case, reaction, promises)
        elif reaction.signal == "ok":
            yield from _lost_content(case, seen, reaction)
        elif reaction.signal == "output_limit":
            yield from attribute_problems(case, reaction, seen.requests)
    yield from _unfinished_calls(case, seen, promises)
    yield from _retries(case, seen, promises)


def _is_promised(case: Metadata, promises: Promises, promise: str) -> bool:
    scopes = [case.id.rpartition("/")[2], *(["standard"] if case.universal else [])]
    forms = {promise, *(f"{promise}:{scope}" for scope in scopes)}
    return promises.made is None or any(fnmatchcase(form, made) for form in forms for made in promises.made)


def _wrong_signal(case: Metadata, reaction: Reaction, promises: Promises) -> Problem:
    wanted, signal = case.expected[0], reaction.signal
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
    # A disputed case breaks a promise only if it does so on every reading.
    promised = all(_is_promised(case, promises, outcome) for outcome in case.expected if outcome != "ok")
    return problem(key, message, promised=promised, event=EVENTS[wanted], advice=HINTS[wanted], outcome=signal)


def _lost_content(case: Metadata, seen: SeenAttempt, reaction: Reaction) -> Iterator[Problem]:
    if case.resumable:
        if len(seen.requests) < 2 or shared_prompts()["final_answer"] not in reaction.text:
            yield problem("unnoticed.pause", "The adapter returned without the rest of the reply.")
        return
    if case.text is not None and not _same_text(case, case.text, reaction.text):
        got, text = excerpt(repr(reaction.text)), excerpt(repr(case.text))
        yield problem("text-lost", f"The text is {got}, and should be {text}.")
    wanted = [SeenCall(call.name, call.arguments) for call in case.tool_calls]
    if list(reaction.tool_calls) != wanted:
        yield problem("calls-lost", f"The calls are {_show(reaction.tool_calls)}, and should be {_show(wanted)}.")


def _same_text(case: Metadata, wanted: str, got: str) -> bool:
    if "structured_output" in case.needs and (value := parse_json(wanted)) is not None:
        return bool(parse_json(got) == value)
    # Frameworks join the text blocks of a reply with different white space.
    return got.split() == wanted.split()


def _unfinished_calls(case: Metadata, seen: SeenAttempt, promises: Promises) -> Iterator[Problem]:
    if "ok" in case.expected and (seen.reaction is None or seen.reaction.signal == "ok" or len(case.expected) == 1):
        return
    handed_back = [call for call in seen.reaction.tool_calls if call.arguments is not None] if seen.reaction else []
    for code, verb, calls in (("call-ran", "run", seen.tool_runs), ("call-runnable", "handed back", handed_back)):
        if calls:
            whole = all(_is_whole(call, case.tool_calls) for call in calls)
            message, promised = f"{verb.capitalize()}: {_show(calls)}.", _is_promised(case, promises, code)
            yield problem(code if whole else f"{code}.cut", message, promised=promised)


def _is_whole(call: SeenCall, whole_calls: Sequence[WholeCall]) -> bool:
    """A framework may have added defaults to the arguments that the model gave."""
    given = call.arguments or {}
    return any(
        whole.name == call.name and all(given.get(name) == value for name, value in whole.arguments.items())
        for whole in whole_calls
    )


def _retries(case: Metadata, seen: SeenAttempt, promises: Promises) -> Iterator[Problem]:
    count = len(seen.requests)
    may_ask_again = {"ok", "passthrough"}.intersection(case.expected)
    # Where the case allows several readings, the adapter's own reading decides.
    if seen.reaction and seen.reaction.signal in case.expected and not case.resumable:
        may_ask_again &= {seen.reaction.signal}
    if count > 1 and not may_ask_again:
        message, promised = f"The adapter sent {count} requests.", _is_promised(case, promises, "retried")
        yield problem("retried", message, promised=promised, event=EVENTS[case.expected[0]])


def _show(calls: Sequence[SeenCall]) -> str:
    shown = (f"{call.name}({'<not JSON>' if call.arguments is None else dict(call.arguments)})" for call in calls)
    return excerpt(", ".join(shown)) or "none"
