"""The checks on an error that a gateway gave: whether it names the right limit, and whether it invites a retry."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

from conformance.cases.model import Metadata
from conformance.judge.gateway_reading import Reading, overflow_code
from conformance.judge.problems import as_gap, problem
from conformance.model.result import Problem
from conformance.model.wire import parse_json
from conformance.protocols.framing import body_text
from conformance.protocols.json_fields import text_at

_PASSING = {"rate_limit", "server", "connection", "timeout"}
"""The kinds of error that a retry may cure."""
_ESCAPE = re.compile(r"\\+(?:u[0-9a-f]{4}|x[0-9a-f]{2}|[nrt])|&\w+;")
_SHARE_OF_WORDS = 0.8
_MOST_WORDS = 30


def is_limit_error(case: Metadata, sent: Reading) -> bool:
    return sent.ending == "error" and not {"passthrough", "ok"}.intersection(case.expected)


def error_problems(case: Metadata, sent: Reading, got: Reading) -> Iterator[Problem]:
    if _names_a_false_limit(case, sent, got):
        yield problem("false-overflow.gateway", f"The client got {_signal_of(got.limit, got)}.")
    elif is_limit_error(case, sent) and got.limit not in case.expected:
        yield from _limit_problems(case, sent, got)
    yield from _retry_problems(case, sent, got)


def _names_a_false_limit(case: Metadata, sent: Reading, got: Reading) -> bool:
    if got.limit in (None, sent.limit, *case.expected):
        return False
    # What the upstream itself said, in its status or its words, is not the gateway's doing.
    if got.limit == "request_size":
        return sent.response.status != got.response.status
    return bool(overflow_code(got.protocol)) or not _keeps_wording(sent, got)


def _signal_of(limit: str | None, got: Reading) -> str:
    code = overflow_code(got.protocol)
    return "HTTP 413" if limit == "request_size" else f"the code {code}" if code else "the wording of an overflow"


def _limit_problems(case: Metadata, sent: Reading, got: Reading) -> Iterator[Problem]:
    is_standard = sent.limit in case.expected
    if not _keeps_wording(sent, got) or (is_standard and not _words(sent.fault.message)):
        lost = problem("limit-lost", f"The error has neither a standard signal for {case.expected[0]} nor its wording.")
        if is_standard or _has_standard_message(sent):
            yield lost
        else:
            yield as_gap(lost, "The upstream gave the wording outside its protocol's field for a message.")
    elif is_standard and _can_express(sent, got):
        yield problem("code-lost", f"The error keeps its wording, and lacks {_signal_of(sent.limit, got)}.")


def _can_express(sent: Reading, got: Reading) -> bool:
    return got.response.is_error if sent.limit == "request_size" else bool(overflow_code(got.protocol))


def _keeps_wording(sent: Reading, got: Reading) -> bool:
    """A gateway may wrap, escape or shorten a message, and mask a part of it."""
    words = _words(sent.fault.message)[:_MOST_WORDS]
    passed_on = _words(body_text(got.response) if got.response.is_error else got.fault.message)
    if not words:
        return sent.fault.message in got.fault.message
    matches = SequenceMatcher(None, words, passed_on[:5000], autojunk=False).get_matching_blocks()
    return got.fault.message == sent.fault.message or sum(m.size for m in matches) >= _SHARE_OF_WORDS * len(words)


def _words(text: str) -> list[str]:
    return re.findall(r"[a-z]+|[0-9]+", _ESCAPE.sub(" ", text.lower()))


def _has_standard_message(sent: Reading) -> bool:
    if not sent.response.is_error:
        return True
    bodies = (sent.response.body, sent.protocol.write_fault(sent.fault, 400).body)
    fields = (("error", "message"), ("error",), ("message",))
    return any(all(text_at(parse_json(body), *field) == sent.fault.message for body in bodies) for field in fields)


def _retry_problems(case: Metadata, sent: Reading, got: Reading) -> Iterator[Problem]:
    # A server may give a limit or a bad request as a 500, and a gateway that knows better may say so.
    fair = {sent.is_retryable, *(kind in _PASSING for kind in case.kinds)}
    if is_limit_error(case, sent):
        fair.add(False)
    if got.is_retryable in fair or (sent.is_retryable is None and True not in fair):
        return
    # An error that says nothing either way is a loss only where the upstream's status invited a retry.
    if got.is_retryable is None and (False in fair or not sent.response.is_error):
        return
    message = f"The upstream sent {_status_of(sent)}, and the client got {_status_of(got)}."
    if not got.is_retryable:
        yield problem("retry-lost", message)
    elif not got.response.is_error:
        yield as_gap(problem("retry-invited", message), "No SDK retries an error inside a 200 reply.")
    elif not sent.response.is_error and case.level == "dialect":
        yield as_gap(problem("retry-invited", message), "Only this server's own fields say that the error is final.")
    else:
        yield problem("retry-invited", message)


def _status_of(reading: Reading) -> str:
    if reading.response.is_error:
        return f"HTTP {reading.response.status}"
    word = reading.fault.code or reading.fault.type or "an error"
    return f"{word} inside a 200 reply" if reading.ending == "error" else "a reply that broke off"
