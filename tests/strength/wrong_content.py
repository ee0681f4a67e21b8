"""Mutants that damage a finished reply."""

import json
from itertools import groupby

from tests.strength.mutant import mutant, plain_mutant, stream_mutant
from tests.strength.seams import Anthropic, Bedrock, Chat, Gemini, Ollama, Responses


@mutant("see", "text-lost", "control", Chat)
def drops_the_refusal_field(self, event):
    for choice in event.get("choices") or ():
        (choice.get("message") or choice.get("delta") or {}).pop("refusal", None)


@mutant("see", "text-lost", "control", Gemini)
def takes_thoughts_for_text(self, event):
    for candidate in event.candidates or ():
        for part in (candidate.content and candidate.content.parts) or ():
            part.thought = None


@plain_mutant("see", "text-lost", "control", Responses, Anthropic, Bedrock)
def reads_text_only_from_the_first_block(self, event):
    blocks = (
        event["output"]["message"]["content"]
        if isinstance(self, Bedrock)
        else event.get("output", event.get("content"))
    )
    blocks[1:] = [block for block in blocks[1:] if "text" not in block and block.get("type") != "message"]


@plain_mutant("settle", "text-lost", "control", Responses, Anthropic, Gemini, Bedrock)
def keeps_one_text_block(self, draft):
    del draft.text[1:]


@stream_mutant("settle", "text-lost", "control", Chat, Ollama)
def drops_a_repeated_delta(self, draft):
    draft.text = [piece for piece, _ in groupby(draft.text)]


@stream_mutant("settle", "text-lost", "control", Chat, Anthropic)
def drops_a_blank_delta(self, draft):
    draft.text = [piece for piece in draft.text if piece.strip()]


@mutant("settle", "text-lost", "control", Responses, Bedrock)
def drops_the_text_beside_a_call(self, draft):
    if draft.calls:
        draft.text = []


@mutant("settle", "calls-lost", "control", Gemini, Ollama)
def keeps_one_call_for_each_tool(self, draft):
    draft.calls = {call.name: call for call in draft.calls.values()}


@mutant("settle", "calls-lost", "control", Chat)
def reads_calls_only_if_the_reason_says_so(self, draft):
    if draft.stop_reason == "stop":
        draft.calls.clear()


@stream_mutant("settle", "false-alarm", "control", Anthropic, Bedrock)
def takes_no_arguments_for_a_cut(self, draft):
    for call in draft.message().tool_calls:
        json.loads(call.arguments)


@mutant("settle", "wrong-class", "output-limit", Anthropic)
def takes_an_empty_reply_for_a_refusal(self, draft):
    if not (draft.text or draft.calls):
        draft.stop_reason = "refusal"


@mutant("settle", "text-lost", "control", Responses)
def drops_a_refusal_part(self, draft):
    if "'type': 'refusal'" in str(self.seen):
        draft.text = []
