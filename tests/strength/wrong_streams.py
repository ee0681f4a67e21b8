"""Mutants that misread a stream."""

import json

from botocore.exceptions import EventStreamError

from reference_loop.classify import ProviderError
from tests.strength.mutant import ALL, Raw, stream_mutant
from tests.strength.seams import Anthropic, Bedrock, Chat, Gemini, Ollama, Rejection, Responses


def is_drop(error):
    return Rejection(error).says("connection", "ended prematurely")


@stream_mutant("settle", "unnoticed", "transport", *ALL)
def takes_the_end_of_the_stream_for_a_stop(self, draft):
    draft.stop_reason = draft.stop_reason or "stop"


@stream_mutant("settle", "call-runnable", "transport", Responses, Gemini)
def takes_a_whole_call_for_a_stop(self, draft):
    if draft.calls:
        draft.stop_reason = draft.stop_reason or "stop"


@stream_mutant("swallows", "unnoticed", "transport", Chat, Bedrock)
def keeps_what_came_before_a_drop(self, error):
    return is_drop(error)


@stream_mutant("swallows", "unnoticed", "passthrough", *ALL)
def ignores_an_error_event(self, error):
    return bool(self.seen) and not is_drop(error)


@stream_mutant("swallows", "unnoticed", "passthrough", Responses)
def ignores_the_errors_that_the_sdk_yields(self, error):
    return isinstance(error, ProviderError)


@stream_mutant("settle", "unnoticed", "output-limit", Chat)
def loses_the_reason_to_a_usage_chunk(self, draft):
    if draft.stop_reason and self.seen[-1].get("usage"):
        draft.stop_reason = next((c.get("finish_reason") for c in self.seen[-1]["choices"]), None) or "stop"


@stream_mutant("settle", "unnoticed", "output-limit", Chat)
def reads_the_reason_only_from_the_last_choice(self, draft):
    choices = [choice for event in self.seen for choice in event.get("choices") or ()]
    if draft.stop_reason:
        draft.stop_reason = choices[-1].get("finish_reason") or "stop"


@stream_mutant("settle", "unnoticed", "incomplete", Chat)
def keeps_the_first_reason(self, draft):
    reasons = (choice.get("finish_reason") for event in self.seen for choice in event.get("choices") or ())
    draft.stop_reason = next(filter(None, reasons), None)


@stream_mutant("see", "programming-error", "incomplete", Chat)
def assumes_that_a_choice_has_a_delta(self, event):
    for choice in event.get("choices") or ():
        choice["delta"].get("content")


@stream_mutant("see", "text-lost", "control", Chat)
def skips_the_text_beside_a_reason(self, event):
    for choice in event.get("choices") or ():
        if choice.get("finish_reason"):
            choice["delta"] = {}


@stream_mutant("see", "wrong-class", "output-limit", Responses)
def knows_only_the_completed_event(self, event):
    if event.get("type") == "response.incomplete":
        event["type"] = "response.other"
        event["response"] = {}


@stream_mutant("see", "false-alarm", "control", Anthropic)
def fails_on_an_unknown_delta(self, event):
    if event["type"] == "content_block_delta" and event["delta"]["type"] not in ("text_delta", "input_json_delta"):
        raise ValueError(event)


@stream_mutant("decode", "text-lost", "control", Raw)
def decodes_each_chunk_by_itself(self, chunks):
    return (chunk.decode("utf-8", "replace") for chunk in chunks)


@stream_mutant("lines", "false-alarm", "control", Raw)
def splits_only_on_two_line_feeds(self, texts):
    for event in "".join(texts).split("\n\n")[:-1]:
        yield from (*event.split("\n"), "")


@stream_mutant("lines", "false-alarm", "control", Raw)
def takes_each_chunk_for_whole_lines(self, texts):
    return (line.removesuffix("\r") for text in texts for line in text.split("\n"))


@stream_mutant("lines", "false-alarm", "control", Raw)
def splits_on_every_unicode_line_break(self, texts):
    return "".join(texts).splitlines()


@stream_mutant("events", "false-alarm", "control", Raw)
def takes_every_line_for_data(self, lines):
    return (json.loads(line.removeprefix("data:")) for line in lines if line and not line.endswith("[DONE]"))


@stream_mutant("events", "false-alarm", "control", Raw)
def needs_a_space_after_data(self, lines):
    return Raw.events(self, (line for line in lines if not line or line.startswith("data: ")))


@stream_mutant("events", "text-lost", "control", Raw)
def skips_every_line_that_holds_done(self, lines):
    return Raw.events(self, (line for line in lines if "[DONE]" not in line))


@stream_mutant("call_for", "calls-lost", "control", Raw)
def adds_arguments_to_the_latest_call(self, piece, position, calls):
    return Raw.call_for(self, piece, position, calls) if piece.get("id") or not calls else [*calls.values()][-1]


@stream_mutant("lines", "wrong-class", "output-limit", Ollama)
async def reads_one_line_of_each_chunk(self, response):
    rest = b""
    async for chunk in response.aiter_bytes():
        rest += chunk
        if b"\n" in rest:
            line, rest = rest.split(b"\n", 1)
            yield line


@stream_mutant("swallows", "unnoticed", "passthrough", Chat, Gemini, Bedrock, Ollama)
def ignores_an_error_before_any_content(self, error):
    rejection = Rejection(error)
    in_stream = isinstance(error, EventStreamError) or (rejection.status or 200) == 200
    return in_stream and len(self.seen) <= 1 and not is_drop(error)


@stream_mutant("settle", "unnoticed", "transport", *ALL)
def needs_a_reason_only_after_content(self, draft):
    if not (draft.text or draft.calls):
        draft.stop_reason = draft.stop_reason or "stop"


@stream_mutant("check", "unnoticed", "transport", Raw)
def takes_no_reason_for_a_good_one(self, reason):
    Raw.check(self, reason or "stop")
