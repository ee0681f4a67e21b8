"""The classifier, joined to the contract: it raises the exception that stands for each outcome."""

from reference_loop.classifier import ProviderError, classify_error, classify_stop
from reference_loop.classifier.exceptions import examine_exception
from reference_loop.classifier.stops import stop_word
from reference_loop.errors import (
    CompactionRequiredError,
    ContextOverflowError,
    IncompleteResponseError,
    OutputTokenLimitError,
)
from reference_loop.messages import AssistantMessage
from reference_loop.outcomes import Outcome

__all__ = [
    "ProviderError",
    "classify_error",
    "classify_exception",
    "classify_stop",
    "raise_for_error",
    "raise_for_stop",
]


def classify_exception(error: BaseException) -> Outcome:
    """The outcome of a contract error, or of an exception from an SDK or HTTP library."""
    return _contract_outcome(error) or examine_exception(error).outcome


def raise_for_error(
    error: BaseException, *, model_slug: str, max_tokens: int, partial: AssistantMessage | None = None
) -> None:
    """Raises the contract's error from `error` if one fits. Otherwise returns, and the caller re-raises."""
    if _contract_outcome(error):
        raise error
    outcome, reason = examine_exception(error)
    if translated := contract_error(
        outcome, str(error), provider_reason=reason, model_slug=model_slug, max_tokens=max_tokens, partial=partial
    ):
        raise translated from error


def raise_for_stop(
    reason: str | None, *, model_slug: str, max_tokens: int, partial: AssistantMessage | None = None
) -> None:
    """Returns if the reply is finished. Otherwise raises the contract's error, or `ProviderError` if none fits."""
    outcome = classify_stop(reason)
    if outcome == "ok":
        return
    word = stop_word(reason)
    message = f"The reply from {model_slug} ended with " + (f"the stop reason {word!r}" if word else "no stop reason")
    raise contract_error(
        outcome, message, provider_reason=word, model_slug=model_slug, max_tokens=max_tokens, partial=partial
    ) or ProviderError(message, body={"stop_reason": reason and word})


def contract_error(
    outcome: Outcome,
    message: str,
    *,
    provider_reason: str,
    model_slug: str,
    max_tokens: int,
    partial: AssistantMessage | None,
) -> Exception | None:
    """Builds the contract's error for an outcome. `ok` and `passthrough` have none."""
    match outcome:
        case "context_overflow":
            return ContextOverflowError(message, partial=partial)
        case "image_count" | "request_size":
            return CompactionRequiredError(message, reason=outcome)
        case "output_limit":
            return OutputTokenLimitError(
                model_slug=model_slug, max_tokens=max_tokens, provider_reason=provider_reason, partial=partial
            )
        case "incomplete":
            return IncompleteResponseError(message, provider_reason=provider_reason, partial=partial)
        case "ok" | "passthrough":
            return None


def _contract_outcome(error: BaseException) -> Outcome | None:
    """The outcome that a contract error stands for, or None for any other exception."""
    match error:
        case ContextOverflowError():
            return "context_overflow"
        case CompactionRequiredError():
            return error.reason
        case OutputTokenLimitError():
            return "output_limit"
        case IncompleteResponseError():
            return "incomplete"
        case _:
            return None
