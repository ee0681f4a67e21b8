"""Mutants that lose or misread the way a reply ended."""

import json
from contextlib import suppress

from reference_loop import OutputTokenLimitError
from reference_loop.classify import classify_stop
from tests.strength.mutant import ALL, mutant, plain_mutant, stream_mutant
from tests.strength.seams import Anthropic, Bedrock, Chat, Gemini, Ollama, Responses

BAD_REASONS = ("length", "max_tokens", "max_output_tokens", "content_filter", "content_filtered", "refusal", "safety")


def is_cut(error):
    return isinstance(error, OutputTokenLimitError)


def relabel(draft, old, new):
    if draft.stop_reason in old:
        draft.stop_reason = new


@mutant("overlooks", "unnoticed", "output-limit", Chat, Gemini)
def checks_the_reason_only_with_text(self, error):
    return not error.partial.content


@mutant("overlooks", "unnoticed", "output-limit", Responses, Ollama)
def checks_the_reason_only_without_text(self, error):
    return bool(error.partial.content)


@mutant("overlooks", "call-runnable", "output-limit", Anthropic, Gemini, Ollama)
def checks_the_reason_only_without_calls(self, error):
    return bool(error.partial.tool_calls)


@mutant("overlooks", "unnoticed", "output-limit", Chat, Responses, Anthropic, Bedrock)
def trusts_calls_that_parse(self, error):
    with suppress(ValueError):
        return is_cut(error) and bool([json.loads(call.arguments) for call in error.partial.tool_calls])
    return False


@mutant("overlooks", "unnoticed", "output-limit", Chat, Anthropic)
def trusts_text_that_ends_a_sentence(self, error):
    return is_cut(error) and error.partial.content.endswith(".")


@mutant("overlooks", "unnoticed", "incomplete", *ALL)
def has_a_denylist_of_reasons(self, error):
    return error.partial.stop_reason.lower() not in BAD_REASONS


@mutant("overlooks", "unnoticed", "incomplete", Chat, Responses, Anthropic, Gemini, Bedrock)
def overlooks_a_filter_with_no_content(self, error):
    return not (is_cut(error) or error.partial.content or error.partial.tool_calls)


@mutant("overlooks", "unnoticed", "incomplete", Bedrock)
def takes_a_guardrail_for_an_answer(self, error):
    return error.partial.stop_reason == "guardrail_intervened"


@mutant("overlooks", "unnoticed", "incomplete", Anthropic)
def takes_a_pause_for_the_end(self, error):
    return error.partial.stop_reason == "pause_turn"


@mutant("overlooks", "unnoticed", "incomplete", Gemini)
def takes_a_malformed_call_for_the_end(self, error):
    return error.partial.stop_reason == "MALFORMED_FUNCTION_CALL"


@mutant("overlooks", "unnoticed", "output-limit", Chat)
def trusts_the_label_tool_calls(self, error):
    return any(c.get("finish_reason") == "tool_calls" for event in self.seen for c in event.get("choices") or ())


@mutant("settle", "unnoticed", "incomplete", Gemini)
def ignores_a_blocked_prompt(self, draft):
    if not any(event.candidates for event in self.seen):
        draft.stop_reason = "STOP"


@mutant("settle", "unnoticed", "incomplete", Responses)
def needs_a_reason_for_incomplete(self, draft):
    if draft.stop_reason == "incomplete":
        draft.stop_reason, draft.marked_unfinished = "completed", False


@mutant("settle", "wrong-class", "incomplete", Responses)
def takes_every_incomplete_for_the_budget(self, draft):
    if classify_stop(draft.stop_reason) == "incomplete":
        draft.stop_reason = "max_output_tokens"


@mutant("settle", "wrong-class", "context-overflow", Anthropic, Bedrock)
def takes_a_full_window_for_the_budget(self, draft):
    relabel(draft, ["model_context_window_exceeded"], "max_tokens")


@mutant("settle", "false-overflow", "output-limit", Chat, Ollama)
def takes_length_for_overflow(self, draft):
    relabel(draft, ["length"], "model_length")


@mutant("settle", "false-alarm", "control", Chat, Anthropic, Bedrock)
def knows_too_few_good_reasons(self, draft):
    relabel(draft, ["stop_sequence", "eos"], "unknown")


@mutant("settle", "false-alarm", "control", *(base for base in ALL if base is not Responses))
def takes_a_full_count_for_a_cut(self, draft):
    if draft.usage.output_tokens >= self.max_tokens and classify_stop(draft.stop_reason) == "ok":
        draft.stop_reason = "length"


@mutant("settle", "unnoticed", "output-limit", Chat, Responses, Gemini)
def believes_a_cut_only_with_a_full_count(self, draft):
    if draft.usage.output_tokens < self.max_tokens and classify_stop(draft.stop_reason) == "output_limit":
        draft.stop_reason, draft.marked_unfinished = "stop", False


@mutant("settle", "wrong-class", "output-limit", Chat, Responses)
@stream_mutant("settle", "wrong-class", "output-limit", Anthropic, Bedrock)  # Their plain replies hold objects.
def parses_arguments_before_the_reason(self, draft):
    reason, draft.stop_reason = draft.stop_reason, None
    for call in draft.message().tool_calls:
        json.loads(call.arguments or "{}")
    draft.stop_reason = reason


@mutant("settle", "false-alarm", "control", Chat, Gemini)
def scans_the_text_for_errors(self, draft):
    if "i will not" in (text := "".join(draft.text).lower()) or "context_length_exceeded" in text:
        draft.stop_reason = "refusal"


@plain_mutant("see", "programming-error", "output-limit", Gemini)
def assumes_that_a_candidate_has_parts(self, event):
    for candidate in event.candidates or ():
        iter(candidate.content.parts)


@plain_mutant("swallows", "unnoticed", "passthrough", Chat, Responses)
def ignores_an_error_in_a_200_body(self, error):
    return bool(self.seen)


@mutant("overlooks", "unnoticed", "incomplete", Gemini)
def takes_a_continuation_for_the_end(self, error):
    return error.partial.stop_reason == "CONTINUATION"


@mutant("overlooks", "call-runnable", "incomplete", Chat, Anthropic, Bedrock)
def checks_only_the_budget_when_there_are_calls(self, error):
    return not is_cut(error) and bool(error.partial.tool_calls)


@mutant("overlooks", "unnoticed", "output-limit", Responses, Anthropic, Gemini, Bedrock, Ollama)
def takes_text_after_reasoning_for_an_answer(self, error):
    thought = any(block.kind == "opaque" for block in error.partial.blocks)
    return bool(thought and error.partial.content)


@mutant("overlooks", "unnoticed", "output-limit", Chat, Anthropic, Gemini)
def takes_text_before_a_call_for_an_answer(self, error):
    return bool(error.partial.content and error.partial.tool_calls)


@plain_mutant("swallows", "unnoticed", "incomplete", Responses)
def takes_a_running_response_for_finished(self, error):
    return any(event.get("status") in ("queued", "in_progress") for event in self.seen)


@plain_mutant("swallows", "unnoticed", "passthrough", Chat, Responses, Anthropic)
def takes_a_web_page_for_an_empty_reply(self, error):
    return "not JSON" in str(error)


@plain_mutant("settle", "unnoticed", "transport", Ollama)
def never_reads_done(self, draft):
    draft.stop_reason = draft.stop_reason or "stop"


@mutant("settle", "false-overflow", "output-limit", Responses, Anthropic)
def takes_an_empty_cut_for_overflow(self, draft):
    if not (draft.text or draft.calls):
        relabel(draft, ["max_tokens", "max_output_tokens"], "model_length")
