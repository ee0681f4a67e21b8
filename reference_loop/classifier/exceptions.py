"""Finds the provider's answer in what an SDK raised. Exceptions are known by their shape, so no SDK is imported."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress

from .outcomes import Outcome
from .signals import Diagnosis, examine
from .stops import classify_stop

# openai's parse() and stream() helpers raise these in place of returning the stop reason.
_STOP_REASONS = {"LengthFinishReasonError": "length", "ContentFilterFinishReasonError": "content_filter"}


class ProviderError(Exception):
    """A failure for which the SDK raised nothing: an error in a 200 body, or a stream with no final event.

    `classify_exception` reads `body`, or the message if there is no body.
    """

    def __init__(self, message: str, *, status: int | None = None, body: object = None) -> None:
        super().__init__(message)
        self.status = status
        self.body = body


def classify_exception(error: BaseException) -> Outcome:
    """The outcome of an exception from an SDK or HTTP library. One that holds no provider's answer is `passthrough`."""
    return examine_exception(error).outcome


def examine_exception(error: BaseException) -> Diagnosis:
    classes = {cls.__name__ for cls in type(error).__mro__}
    for name in classes & _STOP_REASONS.keys():
        return Diagnosis(classify_stop(_STOP_REASONS[name]), _STOP_REASONS[name])
    if "APIResponseValidationError" in classes:  # Its body is the model's reply, not an error.
        return Diagnosis("passthrough")
    status, body = provider_answer(error)
    return examine(status if isinstance(status, int) else None, body)


def provider_answer(error: BaseException) -> tuple[object, object]:
    """Status and body. Never the text of an unknown exception, which may quote the user or the model."""
    if isinstance(error, ProviderError):
        return error.status, error.body or str(error)
    response = getattr(error, "response", None)
    if isinstance(response, Mapping) and "Error" in response:  # botocore
        return response.get("ResponseMetadata", {}).get("HTTPStatusCode"), response
    if hasattr(error, "code") and hasattr(error, "status") and hasattr(error, "details"):  # google-genai
        return error.code, error.details
    status = getattr(error, "status_code", None) or getattr(response, "status_code", None)
    if status is None and "request" not in vars(error):  # httpx's `request` is a property that can raise.
        return None, None
    # openai and anthropic keep `body`, ollama `error`, and libraries built on openai's classes only `message`.
    kept = getattr(error, "body", None) or getattr(error, "error", None) or getattr(error, "message", None)
    # openai's `body` lacks whatever stood beside "error", and httpx and requests keep only the response.
    if isinstance(status, int) and status >= 400:
        with suppress(AttributeError, RuntimeError, OSError):  # No response, or a stream that was never read.
            return status, [kept, response.text]  # type: ignore[union-attr]
    return status, kept
