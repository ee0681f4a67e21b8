"""The exception that stands for each outcome."""

from reference_loop.errors import (
    CompactionRequiredError,
    ContextOverflowError,
    IncompleteResponseError,
    OutputTokenLimitError,
)
from reference_loop.messages import AssistantMessage
from reference_loop.outcomes import Outcome


class ProviderError(Exception):
    """A failure for which the SDK raised nothing: an error in a 200 body, or a stream with no final event.

    It is none of the four contract errors. `classify_exception` reads `body`, or the message if there is no body.
    """

    def __init__(self, message: str, *, status: int | None = None, body: object = None) -> None:
        super().__init__(message)
        self.status = status
        self.body = body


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


def contract_outcome(error: BaseException) -> Outcome | None:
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
