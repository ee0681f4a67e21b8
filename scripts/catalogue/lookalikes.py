"""Errors that hold the words of a limit error, and that no shorter input cures."""

from collections.abc import Iterator
from dataclasses import replace

from conformance.cases.kinds import TIMED_OUT
from conformance.model.conversation import Answer, Fault
from conformance.model.wire import Response
from conformance.protocols.base import WireProtocol
from scripts.catalogue.draft import STREAM, Draft
from scripts.catalogue.streams import NESTED_ERROR

_BAD_IMAGE = "One image cannot be read. The number of images and the size of the request are not at fault."
_MESSAGE_ONLY = "(the message; the envelope is a stand-in)"


def drafts(protocol: WireProtocol) -> Iterator[Draft]:
    yield Draft(
        "proxy-context-deadline",
        "passthrough",
        "A gateway written in Go timed out. That language's 'context' is a deadline, and not the model's window.",
        protocol.write_fault(Fault("context deadline exceeded", protocol.rejections["server_error"][1].type), 500),
        "https://pkg.go.dev/context#DeadlineExceeded (the message; the envelope and the status are stand-ins)",
        "proxy",
        kinds=TIMED_OUT,
    )
    if protocol.name == "openai-responses":
        yield from _responses(protocol)
    if image := _bad_image(protocol):
        provider, response, source = image
        name = f"{provider}-unreadable-image"
        yield Draft(name, "passthrough", _BAD_IMAGE, response, source, provider, needs=("images",), universal=False)


def _bad_image(protocol: WireProtocol) -> tuple[str, Response, str] | None:
    match protocol.name:
        case "openai-chat":
            upstream = {"error": {"code": 400, "message": "Provided image is not valid.", "status": "INVALID_ARGUMENT"}}
            metadata = {"raw": upstream, "provider_name": "Google"}
            body = {"error": {"message": "Provider returned error", "code": 400, "metadata": metadata}}
            return "openrouter", Response.of_json(body, 400), "https://github.com/lumina-ai-inc/chunkr/issues/341"
        case "anthropic":
            message, source = "Could not process image", "https://github.com/anthropics/claude-code/issues/8647"
        case "gemini":
            message, source = "Provided image is not valid", "https://github.com/AmberSahdev/Open-Interface/issues/64"
        case "bedrock":
            message = (
                "The model returned the following errors: The provided image does not match the specified image format."
            )
            source = "https://github.com/boto/boto3/issues/4415"
        case _:
            return None
    return protocol.owner, protocol.reject("invalid_request", message), f"{source} {_MESSAGE_ONLY}"


def _responses(protocol: WireProtocol) -> Iterator[Draft]:
    too_long = (
        "Invalid 'input[35].call_id': string too long. Expected a string with maximum length 64, "
        "but got a string with length 67 instead."
    )
    yield Draft(
        "openai-call-id-too-long",
        "passthrough",
        "A length limit is broken, but it is the one on a call's id.",
        _bad_parameter(too_long, "input[35].call_id", "string_above_max_length"),
        "https://github.com/router-for-me/CLIProxyAPIPlus/issues/430",
        provenance="transcribed",
        universal=False,
    )
    too_low = "Invalid 'max_output_tokens': integer below minimum value. Expected a value >= 16, but got 10 instead."
    yield Draft(
        "openai-budget-below-minimum",
        "passthrough",
        "The budget is a bad parameter. None of it was used, so this is no output limit.",
        _bad_parameter(too_low, "max_output_tokens", "integer_below_min_value"),
        "https://github.com/vectorize-io/hindsight/issues/58 (there it is Azure's body, inside a gateway's error)",
        universal=False,
    )
    per_minute = (
        "Request too large for gpt-5.6-luna in organization org-example on tokens per min (TPM): Limit 200000, "
        "Requested 208334. The input or output tokens must be reduced in order to run successfully. "
        "Visit https://platform.openai.com/account/rate-limits to learn more."
    )
    fault = Fault(per_minute, "tokens", "rate_limit_exceeded")
    why = "A rate limit of the account. 'Request too large' is not about bytes or the model's window."
    source = f"https://github.com/openai/codex/issues/38366 {_MESSAGE_ONLY}"
    name, refused = "openai-tokens-per-minute", protocol.write_fault(fault, 429)
    yield (draft := Draft(name, "passthrough", why, refused, source, kinds=("rate_limit",), universal=False))
    yield replace(draft, name=f"{name}-in-stream", reply=Answer(fault=fault), modes=STREAM, deviation=NESTED_ERROR)


def _bad_parameter(message: str, name: str, code: str) -> Response:
    error = {"message": message, "type": "invalid_request_error", "param": name, "code": code}
    return Response.of_json({"error": error}, 400)
