"""The checks on what a gateway made of the upstream's reply.

Its reply is right if it says what the upstream's wire says by the standard signals, or what the case expects. So a
relay passes, and so does a gateway that understands a server's dialect.
"""

from collections.abc import Iterator, Sequence

from conformance.cases.model import Case, Metadata
from conformance.judge.content import show_calls
from conformance.judge.fairness import leniency
from conformance.judge.gateway_errors import error_problems, is_limit_error
from conformance.judge.gateway_reading import Ending, Reading, endings_of, read_reply
from conformance.judge.problems import as_gap, problem
from conformance.model.conversation import Answer
from conformance.model.observation import Promises, SeenCall, SeenRequest
from conformance.model.result import Problem, mode_name
from conformance.model.wire import parse_json
from conformance.privacy.masking import excerpt
from conformance.protocols import get_protocol
from conformance.protocols.base import WireProtocol

_NAMES: dict[Ending, str] = {
    "finished": "a finished reply",
    "cut": "a used-up output budget",
    "filtered": "a filtered reply",
    "window_full": "a full context window",
    "stopped": "a reply that stopped early",
    "broken": "a reply with no stop reason",
    "error": "an error",
}
_OUTCOMES: dict[Ending, str] = {
    "finished": "ok",
    "cut": "output_limit",
    "filtered": "incomplete",
    "window_full": "context_overflow",
    "stopped": "incomplete",
    "broken": "passthrough",
    "error": "passthrough",
}
_NO_PROMISES = Promises(made=frozenset())


def outcome_of(reading: Reading) -> str:
    return reading.limit or _OUTCOMES[reading.ending]


def gateway_duty(case: Case, front: WireProtocol) -> str:
    sent = read_reply(get_protocol(case.meta.protocol), case.response)
    if is_limit_error(case.meta, sent):
        what = "an error by which a client can tell the limit"
    elif sent.ending == "error":
        what = "an error that is retryable only if the upstream's is"
    elif sent.ending == "finished":
        what = "a finished reply with the same text and calls"
    elif sent.ending in ("cut", "filtered"):
        what = f"the stop reason {front.stop_words['output_limit' if sent.ending == 'cut' else 'filter']}"
    else:
        what = "an error, or a reply that does not look finished"
    return f"{' or '.join(case.meta.expected)}: give {what}, on {front.name}"


def gateway_problems(case: Case, got: Reading, stream: bool, requests: Sequence[SeenRequest]) -> list[Problem]:
    """`stream` is what the kit asked of the gateway, and `requests` what the gateway asked of the upstream."""
    sent, problems = read_reply(get_protocol(case.meta.protocol), case.response), []
    for found in _problems(case.meta, sent, got, stream):
        why = leniency(case.meta, _NO_PROMISES, requests) or _other_reading(case.meta, sent, found)
        problems.append(as_gap(found, why) if why else found)
    return problems


def _other_reading(case: Metadata, sent: Reading, found: Problem) -> str:
    """Why a gateway that goes by the standard signals alone may come to this fault, or nothing."""
    if found.code == "invented-stop" and sent.has_early_stop and not sent.is_dropped:
        return "The upstream did give that stop reason, before more content."
    if found.code in ("text-lost", "calls-lost") and case.level == "disputed":
        return "Clients differ on what this reply holds."
    return ""


def _problems(case: Metadata, sent: Reading, got: Reading, stream: bool) -> Iterator[Problem]:
    if not got.response.status:
        if not sent.is_dropped:
            yield problem("no-reply", "It closed the connection without an HTTP reply.")
    elif got.answer.stops and got.ending != "error" and got.is_stream != stream:
        yield problem("wrong-form", f"The request was for a {mode_name(stream)} reply.")
    elif got.ending not in _fair_endings(case, sent, got):
        yield _changed_ending(case, sent, got)
    elif got.ending == "error" and not (got.hides_its_error and _makes_an_sdk_raise(sent)):
        yield from error_problems(case, sent, got)
    elif got.ending in ("error", "broken"):
        yield from _hidden_failure(sent, got)
    elif got.is_dropped and not sent.is_dropped and got.ending == "finished":
        yield problem("false-alarm.gateway", "The connection dropped before the reply's last event.")
    elif got.ending == "finished" and "ok" in case.expected:
        yield from _text_problems(case, sent, got)
        yield from _call_problems(case, sent.answer, got.answer)
    elif got.ending == sent.ending == "cut":
        yield from _text_problems(case, sent, got)


def _fair_endings(case: Metadata, sent: Reading, got: Reading) -> set[Ending]:
    fair = {sent.ending, *(ending for ending, outcome in _OUTCOMES.items() if outcome in case.expected)}
    if case.resumable:
        fair.discard("finished")
    if sent.ending == "broken":
        fair = {*fair, "error", "stopped"} - {"filtered"}
    elif sent.ending == "error" and not is_limit_error(case, sent):
        fair.add("stopped")
    elif sent.ending == "stopped" or (sent.ending == "finished" and "ok" not in case.expected):
        # No standard word says how it ended, so any way to say "not finished" will do.
        fair |= {"cut", "filtered", "stopped", "broken", "error"}
    elif sent.ending == "window_full":
        fair.add("error")
        if "window_full" not in endings_of(got.protocol).values():
            fair.add("cut")
    elif sent.ending == "filtered":
        if got.answer.refusal:
            fair.add("finished")
        # OpenAI itself answers a blocked prompt with a 400.
        if got.is_retryable is False and not sent.answer.text:
            fair.add("error")
    return fair


def _changed_ending(case: Metadata, sent: Reading, got: Reading) -> Problem:
    event, outcome = _NAMES[sent.ending], _NAMES[got.ending]
    message = f"The upstream sent {_with_word(sent)}, and the client got {_with_word(got)}."
    if got.ending == "finished":
        return problem("invented-stop" if sent.ending == "broken" else "unnoticed.gateway", message, event=event)
    if is_limit_error(case, sent):
        return problem("limit-lost", message)
    if sent.ending == "finished":
        return problem("false-alarm.gateway", message)
    return problem("wrong-class.gateway", message, event=event, outcome=outcome)


def _with_word(reading: Reading) -> str:
    if reading.ending == "error":
        return f"an error (HTTP {reading.response.status})"
    words = " / ".join(reading.answer.stops)
    return f"{_NAMES[reading.ending]} ({words})" if words else _NAMES[reading.ending]


def _makes_an_sdk_raise(sent: Reading) -> bool:
    return sent.is_dropped or (sent.ending == "error" and not sent.hides_its_error)


def _hidden_failure(sent: Reading, got: Reading) -> Iterator[Problem]:
    """An SDK lets a reply with no stop reason pass. So where the upstream's would make it raise, it still must."""
    if sent.response.is_error or (sent.ending == "error" and not got.is_dropped):
        yield problem("error-lost", f"The client got HTTP {got.response.status} with nothing that makes an SDK raise.")
    elif sent.is_dropped and got.is_closed:
        yield problem("error-lost.drop", "The reply has no stop reason, but ends as a whole one does.")


def _text_problems(case: Metadata, sent: Reading, got: Reading) -> Iterator[Problem]:
    fair = [sent.answer.text + sent.answer.refusal, *([] if case.text is None else [case.text])]
    # Protocols differ in whether they keep blocks apart, so any white space may stand between them.
    has_blocks = sent.answer.text_blocks > 1 or case.preamble or not fair[0]
    squeezed = ["".join(text.split()) for text in fair] if has_blocks else []
    texts = [got.answer.text + got.answer.refusal, *([got.deltas] if got.deltas not in ("", sent.deltas) else [])]
    if wrong := [text for text in texts if text not in fair and "".join(text.split()) not in squeezed]:
        message = f"The text is {excerpt(repr(wrong[0]))}, and should be {excerpt(repr(fair[-1]))}."
        yield problem("text-lost.gateway", message)


def _call_problems(case: Metadata, sent: Answer, got: Answer) -> Iterator[Problem]:
    calls, whole = _calls_in(got), [SeenCall(call.name, call.arguments) for call in case.tool_calls]
    if calls != _calls_in(sent) and not (whole and calls == whole):
        message = f"The calls are {show_calls(calls)}, and should be {show_calls(whole or _calls_in(sent))}."
        yield problem("calls-lost.gateway", message)


def _calls_in(answer: Answer) -> list[SeenCall]:
    values = ((call.name, parse_json(call.arguments or "{}")) for call in answer.calls)
    return [SeenCall(name, value if isinstance(value, dict) else None) for name, value in values]
