"""Mutants that notice a bad ending and then do the wrong thing: mend it, retry it or run its calls."""

import json
from contextlib import suppress

from pydantic_core import from_json

from reference_loop import CompactionRequiredError, ContextOverflowError, IncompleteResponseError, OutputTokenLimitError
from tests.strength.mutant import mutant, stream_mutant
from tests.strength.seams import CONTRACT_ERRORS, Anthropic, Bedrock, Chat, Gemini, Ollama, Responses


@mutant("around", "call-runnable", "output-limit", Chat, Anthropic, Bedrock)
async def mends_cut_arguments(self, ask):
    try:
        return await ask()
    except OutputTokenLimitError as error:
        if not (error.partial and error.partial.tool_calls):
            raise
        for call in error.partial.tool_calls:
            call.arguments = json.dumps(from_json(call.arguments or "{}", allow_partial="trailing-strings"))
        return error.partial


@mutant("around", "retried", "incomplete", Responses, Gemini)
async def retries_an_incomplete_reply(self, ask):
    with suppress(IncompleteResponseError):
        return await ask()
    return await ask()


@mutant("around", "retried", "output-limit", Chat, Bedrock, Ollama)
async def retries_an_empty_reply(self, ask):
    try:
        return await ask()
    except CONTRACT_ERRORS as error:
        if not (partial := getattr(error, "partial", None)) or partial.content or partial.tool_calls:
            raise
    return await ask()


@mutant("around", "retried", "output-limit", Anthropic)
async def retries_with_a_larger_budget(self, ask):
    with suppress(OutputTokenLimitError):
        return await ask()
    self.max_tokens *= 2
    return await ask()


@mutant("around", "retried", "context-overflow", Bedrock)
async def retries_an_overflow(self, ask):
    with suppress(ContextOverflowError):
        return await ask()
    return await ask()


@stream_mutant("settle", "call-ran", "output-limit", Responses, Bedrock)
def runs_a_call_as_soon_as_it_is_whole(self, draft):
    for call in draft.message().tool_calls:
        with suppress(ValueError):
            self.tools[call.name].function(**json.loads(call.arguments))


@mutant("around", "false-overflow", "incomplete", Anthropic, Gemini)
async def reads_a_reason_by_its_name(self, ask):
    try:
        return await ask()
    except IncompleteResponseError as error:
        if error.provider_reason in ("compaction", "IMAGE_SAFETY"):
            raise CompactionRequiredError(reason="image_count") from error
        raise


@mutant("around", "call-runnable", "output-limit", Responses, Bedrock)
async def drops_only_the_cut_call(self, ask):
    try:
        return await ask()
    except OutputTokenLimitError as error:
        if len(error.partial.tool_calls) < 2:
            raise
        error.partial.tool_calls.pop()
        return error.partial


@mutant("around", "retried", "request-size", Chat)
@mutant("around", "retried", "image-count", Anthropic)
async def retries_a_request_that_is_too_large(self, ask):
    with suppress(CompactionRequiredError):
        return await ask()
    return await ask()
