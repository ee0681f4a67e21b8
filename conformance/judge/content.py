"""The checks on what a client returned for a finished reply: its text, calls, call ids and token counts."""

import re
from collections.abc import Iterator, Sequence

from conformance.cases.model import Case
from conformance.cases.prompts import shared_prompts
from conformance.judge.expectation import Expectation
from conformance.judge.fairness import is_promised
from conformance.judge.problems import problem
from conformance.model.observation import CallRecord, Promises, Reaction, SeenCall
from conformance.model.result import Problem
from conformance.model.wire import parse_json
from conformance.privacy.masking import excerpt

# Libraries differ on whether these count as input and output.
_EXTRA_TOKENS = re.compile(rb'(?:cache|reasoning|thought|toolUse)\w*"\s*:\s*[1-9]')


def content_problems(
    wanted: Expectation, seen: CallRecord, reaction: Reaction, promises: Promises
) -> Iterator[Problem]:
    case, meta = wanted.case, wanted.meta
    if meta.resumable:
        if seen.repeats < 2 or shared_prompts()["final_answer"] not in reaction.text:
            yield problem("unnoticed.pause", "The adapter returned without the rest of the reply.")
        return
    if wanted.output is not None:
        yield from _output_problems(wanted.output, meta.text, reaction)
        return
    yield from _text_problems(case, reaction.text, promises)
    calls = [SeenCall(call.name, call.arguments) for call in meta.tool_calls]
    if list(reaction.tool_calls) != calls:
        yield problem(
            "calls-lost", f"The calls are {show_calls(reaction.tool_calls)}, and should be {show_calls(calls)}."
        )
    elif calls and reaction.call_ids is not None:
        yield from _id_problems(case, reaction.call_ids, promises)
    # A framework that has gone on to further replies may give the counts of any or all of them.
    if reaction.usage is not None and seen.repeats == 1:
        yield from _usage_problems(wanted, reaction.usage, has_retried=len(seen.requests) > 1)


def _text_problems(case: Case, got: str, promises: Promises) -> Iterator[Problem]:
    meta = case.meta
    if meta.text is None or got == meta.text:
        return
    if meta.preamble and got == meta.preamble + meta.text:
        # OpenAI's own `output_text` does this.
        message = f"The text is {_show(got)}, with nothing between the commentary and the answer."
        yield problem("text-lost.glued", message, promised=is_promised(meta, promises, "text-lost"))
        return
    # Frameworks join the blocks of a reply with different white space.
    if case.answer.text_blocks > 1 or meta.preamble or not meta.text:
        if got.split() in (meta.text.split(), f"{meta.preamble or ''} {meta.text}".split()):
            return
    elif got.strip() == meta.text.strip():
        message = f"The text is {_show(got)}, and should be {_show(meta.text)}."
        yield problem("text-lost.edges", message, promised=is_promised(meta, promises, "text-lost"))
        return
    yield problem("text-lost", f"The text is {_show(got)}, and should be {_show(meta.text)}.")


def _output_problems(output: str, text: str | None, reaction: Reaction) -> Iterator[Problem]:
    """Structured output may come back as JSON text, as the call that carried it, or as the one field that matters."""
    value = parse_json(output)
    forms = [parse_json(reaction.text), *(call.arguments for call in reaction.tool_calls)]
    if value not in forms and reaction.text != text:
        yield problem("text-lost", f"The text is {_show(reaction.text)}, and should be {_show(output)}.")


def _id_problems(case: Case, got: Sequence[str], promises: Promises) -> Iterator[Problem]:
    sent = [call.id for call in case.answer.calls]
    # Where a server gives no usable ids, the client makes up its own.
    if not all(sent) or len(set(sent)) != len(case.meta.tool_calls):
        return
    promised = is_promised(case.meta, promises, "call-ids-lost")
    # A library that promises less may keep other state, such as a signature, in the same string.
    holds_them = len(got) == len(sent) and all(own in given for own, given in zip(sent, got, strict=True))
    if list(got) != sent and (promised or not holds_them):
        yield problem("call-ids-lost", f"The ids are {list(got)}, and should be {sent}.", promised=promised)


def _usage_problems(wanted: Expectation, got: tuple[int | None, int | None], *, has_retried: bool) -> Iterator[Problem]:
    sent = _counts_in(wanted.case)
    if got == sent:
        return
    # A library may add what a failed attempt cost, and may estimate what a server leaves out.
    is_exact = not (has_retried or _EXTRA_TOKENS.search(wanted.case.response.body))
    if any(count and (not given or (is_exact and given != count)) for count, given in zip(sent, got, strict=True)):
        yield problem("usage-lost", f"The input and output tokens are {got}, and should be {sent}.")
    elif not any(sent) and any(got) and got in map(_counts_in, wanted.earlier):
        yield problem("usage-lost", f"The reply has no token counts, and {got} are those of an earlier one.")


def _counts_in(case: Case) -> tuple[int | None, int | None]:
    return case.answer.input_tokens, case.answer.output_tokens


def show_calls(calls: Sequence[SeenCall]) -> str:
    shown = (f"{call.name}({'<not JSON>' if call.arguments is None else dict(call.arguments)})" for call in calls)
    return excerpt(", ".join(shown)) or "none"


def _show(text: str) -> str:
    return excerpt(repr(text))
