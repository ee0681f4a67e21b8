"""The four errors of the contract. Each asks a different reaction of the loop, so none derives from another.

Anything else that goes wrong (a bad key, a rate limit, a dropped connection) is raised as none of these.
"""

from functools import partial as bind
from typing import Any

from reference_loop.messages import AssistantMessage
from reference_loop.outcomes import CompactionReason


def _explain(what: str, advice: str) -> str:
    return f"{what.rstrip('. ')}. {advice}" if what else advice


class ContextOverflowError(Exception):
    """The input does not fit the model's context window. A shorter input cures it."""

    def __init__(self, *args: object, partial: AssistantMessage | None = None) -> None:
        super().__init__(*args)
        self.partial = partial
        """What the model had written, if the window filled while it was writing."""

    def __str__(self) -> str:
        return _explain(super().__str__(), "Shorten or summarise the conversation to fit the context window.")


class CompactionRequiredError(Exception):
    """The request has too many images or too many bytes, whatever its token count."""

    def __init__(self, *args: object, reason: CompactionReason) -> None:
        super().__init__(*args)
        self.reason = reason

    def __str__(self) -> str:
        measure = "images" if self.reason == "image_count" else "bytes"
        return _explain(super().__str__(), f"Compact the conversation so that the request has fewer {measure}.")

    def __reduce__(self) -> tuple[Any, ...]:
        return bind(type(self), reason=self.reason), self.args, self.__dict__


class OutputTokenLimitError(Exception):
    """The reply used up its budget. The same request would end the same way, and a shorter input does not help."""

    def __init__(
        self, *, model_slug: str, max_tokens: int, provider_reason: str, partial: AssistantMessage | None = None
    ) -> None:
        super().__init__(
            f"{model_slug} used up its budget of {max_tokens} output tokens ({provider_reason}). "
            "Raise max_tokens or ask for a shorter reply."
        )
        self.model_slug = model_slug
        self.max_tokens = max_tokens
        self.provider_reason = provider_reason
        self.partial = partial
        """The unfinished reply. None of its tool calls may be run."""

    def __reduce__(self) -> tuple[Any, ...]:
        rebuild = bind(
            type(self), model_slug=self.model_slug, max_tokens=self.max_tokens, provider_reason=self.provider_reason
        )
        return rebuild, (), self.__dict__


class MaxTokensReachedException(OutputTokenLimitError):  # noqa: N818 - named after its event
    """What a loop raises when a reply used up its budget and no hook recovered. `partial` is always set."""


class IncompleteResponseError(Exception):
    """The provider stopped the reply for another reason: a filter, a refusal, or one that is unknown today."""

    def __init__(
        self, *args: object, provider_reason: str | None = None, partial: AssistantMessage | None = None
    ) -> None:
        super().__init__(*args)
        self.provider_reason = provider_reason
        self.partial = partial
        """The unfinished reply. None of its tool calls may be run."""

    def __str__(self) -> str:
        return _explain(super().__str__(), "Change the request: sending it again is unlikely to help.")
