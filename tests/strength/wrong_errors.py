"""Mutants that misread a provider's error."""

import re

import anthropic
import openai
from botocore.exceptions import EventStreamError

from tests.strength.mutant import ALL, mutant, stream_mutant
from tests.strength.seams import Anthropic, Bedrock, Chat, Gemini, Ollama, Responses


def overflow_if(condition):
    return "context_overflow" if condition else None


def missed_if(condition):
    return "passthrough" if condition else None


@mutant("classify", "wrong-class", "context-overflow", Chat, Responses)
def knows_one_code(self, rejection):
    code = getattr(rejection.error, "code", None)
    return missed_if(rejection.outcome == "context_overflow" and code != "context_length_exceeded")


@mutant("classify", "wrong-class", "context-overflow", Chat, Anthropic, Bedrock)
def knows_one_wording(self, rejection):
    wording = {"Chat": "maximum context length", "Anthropic": "prompt is too long", "Bedrock": "input is too long"}
    known = rejection.says(wording[type(self).__base__.__name__])
    return missed_if(rejection.outcome == "context_overflow" and not known)


@mutant("classify", "wrong-class", "context-overflow", Gemini)
def needs_the_input_count(self, rejection):
    return missed_if(rejection.outcome == "context_overflow" and not re.search(r"count \(\d+\)", rejection.text))


@mutant("classify", "wrong-class", "context-overflow", Chat, Anthropic)
def reads_only_status_400(self, rejection):
    return missed_if(rejection.status != 400)


@mutant("classify", "wrong-class", "request-size", Responses, Anthropic)
def catches_only_bad_request_error(self, rejection):
    return missed_if(not isinstance(rejection.error, openai.BadRequestError | anthropic.BadRequestError))


@stream_mutant("classify", "wrong-class", "context-overflow", Chat, Responses, Anthropic, Ollama)
def classifies_only_before_the_stream(self, rejection):
    return missed_if((rejection.status or 200) < 400)


@stream_mutant("classify", "wrong-class", "context-overflow", Bedrock)
def misses_the_lower_case_exception(self, rejection):
    return missed_if(isinstance(rejection.error, EventStreamError))


@mutant("classify", "wrong-class", "context-overflow", Chat)
def needs_the_error_envelope(self, rejection):
    return missed_if(rejection.status and '"error":' not in rejection.error.response.text)


@mutant("classify", "wrong-class", "image-count", Chat)
def never_opens_the_upstream_error(self, rejection):
    body = getattr(rejection.error, "body", None)
    return missed_if(isinstance(body, dict) and "raw" in (body.get("metadata") or {}))


@mutant("classify", "false-overflow", "passthrough", Chat)
def takes_every_413_for_size(self, rejection):
    return "request_size" if rejection.status == 413 else None


@mutant("classify", "wrong-class", "context-overflow", Anthropic)
def reads_413_before_the_body(self, rejection):
    return "request_size" if rejection.status == 413 else None


@mutant("classify", "wrong-class", "request-size", Gemini, Bedrock)
def knows_size_only_as_413(self, rejection):
    return missed_if(rejection.outcome == "request_size" and rejection.status != 413)


@mutant("classify", "wrong-class", "request-size", Responses, Ollama)
def takes_size_for_overflow(self, rejection):
    return overflow_if(rejection.outcome == "request_size")


@mutant("classify", "wrong-class", "image-count", Responses, Bedrock)
def takes_images_for_overflow(self, rejection):
    return overflow_if(rejection.outcome == "image_count")


@mutant("classify", "wrong-reason", "image-count", Anthropic, Ollama)
def has_one_compaction_reason(self, rejection):
    return "request_size" if rejection.outcome == "image_count" else None


@mutant("classify", "false-overflow", "passthrough", Chat, Responses, Anthropic, Gemini, Bedrock)
def takes_any_image_error_for_a_count(self, rejection):
    return "image_count" if rejection.says("image") else None


@mutant("classify", "false-overflow", "passthrough", *ALL)
def takes_every_400_for_overflow(self, rejection):
    return overflow_if(rejection.status == 400 and rejection.outcome == "passthrough")


@mutant("classify", "false-overflow", "passthrough", Chat, Bedrock)
def matches_too_many_tokens(self, rejection):
    return overflow_if(rejection.says("too many tokens"))


@mutant("classify", "false-overflow", "passthrough", Chat, Responses)
def matches_too_long(self, rejection):
    return overflow_if(rejection.says("too long"))


@mutant("classify", "false-overflow", "passthrough", Chat, Responses, Anthropic, Gemini)
def matches_token_and_exceed(self, rejection):
    return overflow_if(rejection.says("token") and rejection.says("exceed"))


@mutant("classify", "false-overflow", "passthrough", Chat, Responses)
def matches_request_too_large(self, rejection):
    return "request_size" if rejection.says("request too large") else None


@mutant("classify", "false-overflow", "passthrough", Chat, Ollama)
def matches_context_and_exceeded(self, rejection):
    return overflow_if(re.search("context.*exceeded", rejection.text))


@mutant("classify", "wrong-class", "passthrough", Chat, Responses, Anthropic, Gemini, Bedrock)
def takes_a_bad_budget_for_a_used_one(self, rejection):
    named = re.search("max.{0,12}tokens", rejection.text, re.IGNORECASE)
    return "output_limit" if named and rejection.outcome == "passthrough" else None


@mutant("classify", "wrong-class", "output-limit", Chat)
def knows_the_output_limit_only_as_a_stop(self, rejection):
    return missed_if(rejection.outcome == "output_limit")


@mutant("classify", "wrong-class", "transport", Gemini, Ollama)
def calls_a_dropped_connection_incomplete(self, rejection):
    return "incomplete" if rejection.says("peer closed") else None


@stream_mutant("classify", "wrong-class", "passthrough", Responses, Anthropic)
def calls_a_stream_error_incomplete(self, rejection):
    return "incomplete" if rejection.outcome == "passthrough" and (rejection.status or 200) == 200 else None


@mutant("classify", "wrong-class", "context-overflow", Chat)
def takes_every_5xx_for_a_server_fault(self, rejection):
    return missed_if((rejection.status or 0) >= 500)


@mutant("classify", "wrong-class", "context-overflow", Chat)
def forgets_status_422(self, rejection):
    return missed_if(rejection.status == 422)


@mutant("classify", "wrong-class", "context-overflow", Anthropic)
def matches_letter_case(self, rejection):
    return missed_if(rejection.says("prompt is too long") and "prompt is too long" not in rejection.text)


@mutant("classify", "wrong-class", "context-overflow", Bedrock)
def matches_only_the_start_of_the_message(self, rejection):
    return missed_if(rejection.says("the model returned the following errors"))


@mutant("classify", "wrong-class", "context-overflow", Gemini)
def assumes_that_the_body_is_an_object(self, rejection):
    return missed_if(rejection.error.response.text.startswith("[") if hasattr(rejection.error, "details") else False)


@mutant("classify", "wrong-class", "request-size", Responses, Gemini, Ollama)
def assumes_that_the_body_is_json(self, rejection):
    return missed_if(rejection.says("<html>"))


@mutant("classify", "false-overflow", "passthrough", Anthropic, Gemini)
def matches_input_tokens(self, rejection):
    return overflow_if(rejection.says("input token", "input_token"))


@mutant("classify", "false-overflow", "passthrough", Anthropic, Bedrock)
def matches_too_many(self, rejection):
    return "image_count" if rejection.says("too many") else None


@mutant("classify", "false-overflow", "passthrough", Ollama)
def takes_a_lack_of_memory_for_overflow(self, rejection):
    return overflow_if(rejection.says("memory"))
