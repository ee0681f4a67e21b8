"""How a reply ended. The stop reason decides, unless the reply's content and token counts show it to be wrong."""

from dataclasses import dataclass

from reference_loop.classify import classify_stop, raise_for_stop
from reference_loop.clients.conversation import parsed_arguments
from reference_loop.clients.draft import Draft
from reference_loop.errors import ContextOverflowError, IncompleteResponseError, OutputTokenLimitError
from reference_loop.messages import AssistantMessage, Usage

_ANNOUNCES_CALLS = ("tool_calls", "tool_call", "tool_use", "function_call")
_MISCOUNT = 4
"""By how many tokens a server's counts may miss the size of its window."""


@dataclass(frozen=True)
class Limits:
    model_slug: str
    max_tokens: int
    context_window_tokens: int

    def window_is_full(self, usage: Usage, excess: int) -> bool:
        """Whether the window ran out before the budget. A total far above it only shows that the real one is larger."""
        if not 0 < usage.output_tokens < self.max_tokens - 1:
            return False
        beyond = usage.input_tokens + usage.output_tokens - self.context_window_tokens
        return -_MISCOUNT <= beyond <= max(excess, _MISCOUNT)


def finished_reply(draft: Draft, limits: Limits) -> AssistantMessage:
    """The reply if it is finished. Otherwise raises the error that fits."""
    reply = draft.message()
    if reply.stop_reason or not draft.stop_in_doubt:
        raise_for_bad_stop(reply, limits)
    for call in reply.tool_calls:
        if call.arguments.strip() == "null":  # Groq's arguments for a tool that takes none.
            call.arguments = "{}"
    _raise_for_hidden_cut(reply, draft, limits)
    for call in reply.tool_calls:
        call.arguments = call.arguments.strip() or "{}"
    return reply


def raise_for_bad_stop(reply: AssistantMessage, limits: Limits) -> None:
    # Most protocols have one word for both limits.
    if classify_stop(reply.stop_reason) == "output_limit":
        # People round a window down, as from 32,768 to 32,000.
        _raise_for_full_window(reply, limits, excess=limits.context_window_tokens // 20)
    raise_for_stop(reply.stop_reason, model_slug=limits.model_slug, max_tokens=limits.max_tokens, partial=reply)


def _raise_for_full_window(reply: AssistantMessage, limits: Limits, excess: int = 0) -> None:
    if limits.window_is_full(reply.usage, excess):
        raise ContextOverflowError(
            f"The window of {limits.model_slug} ({limits.context_window_tokens} tokens) filled while it was writing",
            partial=reply,
        )


def _raise_for_hidden_cut(reply: AssistantMessage, draft: Draft, limits: Limits) -> None:
    calls = reply.tool_calls
    broken = (
        draft.marked_unfinished
        or any(call.arguments.strip() and parsed_arguments(call) is None for call in calls)
        or (reply.stop_reason in _ANNOUNCES_CALLS and not calls)
    )
    # A server that cannot parse a cut call drops the arguments, or the whole call.
    hollow = not parsed_arguments(calls[-1]) if calls else not reply.content.strip()
    if broken or hollow or draft.stop_in_doubt:
        if reply.usage.output_tokens >= limits.max_tokens:
            raise OutputTokenLimitError(
                model_slug=limits.model_slug,
                max_tokens=limits.max_tokens,
                provider_reason=reply.stop_reason or "no stop reason",
                partial=reply,
            )
        _raise_for_full_window(reply, limits)
    if broken:
        raise IncompleteResponseError(
            f"{limits.model_slug} ended with {reply.stop_reason!r}, but part of its reply is missing or malformed",
            provider_reason=reply.stop_reason,
            partial=reply,
        )
