"""Stirrup's own clients, which do not stream."""

import inspect
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from typing import Any
from unittest.mock import Mock, patch

from conformance import AgentEndpoint, Endpoint, Requirement, loop_on, member_of, requires
from conformance.frameworks.factories import extra, litellm_route, sdk_settings
from conformance.frameworks.stirrup import FRAMEWORK
from conformance.frameworks.stirrup.agent import AGENT
from conformance.frameworks.stirrup.binding import BINDING

# A client of your own is held to the whole contract. These three promise less of it.
_RAISES = "the docstring of `generate`, in stirrup/clients/"
_PROMISES = {
    # A comment there says that other servers' overflow codes are left out on purpose.
    "context_overflow:openai-*": _RAISES,
    "output_limit:standard": _RAISES,
    "wrong-model-slug": "OutputTokenLimitError, in stirrup/core/exceptions.py",
    "wrong-max-tokens": "OutputTokenLimitError, in stirrup/core/exceptions.py",
}
CHAT = replace(BINDING, promises=_PROMISES | {"wrong-provider-reason": _RAISES})
RESPONSES = replace(BINDING, promises=_PROMISES | {"wrong-provider-reason": _RAISES, "incomplete:standard": _RAISES})
# LiteLLM reads the provider's reply first, so this client never sees the provider's own word for a used-up budget.
# In these cases LiteLLM hands it a normal stop or the wrong class, which `check litellm` reports.
_LOST_IN_LITELLM = (
    *(f"unnoticed:{route}/output-limit/after-whole-call" for route in ("gemini", "ollama")),
    *(f"unnoticed:{route}/output-limit/text-and-call" for route in ("gemini", "ollama")),
    "unnoticed:bedrock/incomplete/malformed-*",
    *(
        f"unnoticed:gemini/incomplete/{name}"
        for name in ("filter-with-call", "unexpected-tool-call", "pup-limited-disabled")
    ),
    "unnoticed:ollama/transport/not-done",
    "false-overflow:openai-chat/passthrough/openai-*-too-long",
)
THROUGH_LITELLM = replace(
    BINDING,
    promises=_PROMISES,
    attributes={"provider_reason": None},
    concedes=dict.fromkeys(_LOST_IN_LITELLM, "stirrup/clients/litellm_client.py, which leaves this to LiteLLM"),
)
LACKING = ["structured_output"]


def _build(client: Any, endpoint: Endpoint, model: str, **settings: object) -> Iterator[Any]:
    # Releases before 0.2 have one number for the budget and the window.
    if "context_window_tokens" in inspect.signature(client).parameters:
        settings["context_window_tokens"] = endpoint.context_window_tokens
    with ExitStack() as stack:
        # Some clients retry on their own, and have no setting for the waits in between.
        if retrying := getattr(client.generate, "retry", None):
            stack.enter_context(patch.object(retrying, "wait", lambda attempt: 0))
        yield client(model=model, max_tokens=endpoint.max_tokens, **settings)


@member_of(FRAMEWORK, "openai-chat", framework=CHAT, without=LACKING)
def stirrup_chat(endpoint: Endpoint) -> Iterator[Any]:
    from stirrup.clients.chat_completions_client import ChatCompletionsClient

    yield from _build(ChatCompletionsClient, endpoint, endpoint.model, **sdk_settings(endpoint))


@member_of(FRAMEWORK, "openai-responses", framework=RESPONSES, without=LACKING)
def stirrup_responses(endpoint: Endpoint) -> Iterator[Any]:
    from stirrup.clients.open_responses_client import OpenResponsesClient

    yield from _build(OpenResponsesClient, endpoint, endpoint.model, **sdk_settings(endpoint))


def _through_litellm(protocol: str) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """Other servers have routes of their own in LiteLLM, so these claim only the protocol's owner."""
    return member_of(replace(FRAMEWORK, claims={}), protocol, framework=THROUGH_LITELLM, without=LACKING)


@requires(Requirement("litellm", "1.80", extra("stirrup")))
@_through_litellm("openai-chat")
@_through_litellm("openai-responses")
@_through_litellm("anthropic")
@_through_litellm("gemini")
@_through_litellm("bedrock")
@_through_litellm("ollama")
def stirrup_litellm(endpoint: Endpoint) -> Iterator[Any]:
    from stirrup.clients.litellm_client import LiteLLMClient

    model, settings = litellm_route(endpoint)
    yield from _build(LiteLLMClient, endpoint, model, api_key=endpoint.api_key, kwargs=settings)


def _agent(client: Any, endpoint: AgentEndpoint, stack: ExitStack) -> Any:
    from stirrup import Agent
    from stirrup.utils.logging import AgentLoggerBase

    # The default logger takes over the process's root logger.
    logger = Mock(AgentLoggerBase, depth=0)
    settings = {"system_prompt": endpoint.system_prompt, "max_turns": endpoint.max_turns, "logger": logger}
    return Agent(client, "surveyor", tools=endpoint.tools, **settings)


_ONE_RETRY = "ContextOverflowError, in stirrup/core/exceptions.py"
_AS_DOCUMENTED = replace(AGENT, concedes={"retry-not-smaller:*/loop/summary-too-long": _ONE_RETRY})

stirrup_chat_loop = loop_on(stirrup_chat, _agent, framework=_AS_DOCUMENTED)
# This client takes only text as a tool's result, and raises NotImplementedError for anything else.
stirrup_responses_loop = loop_on(stirrup_responses, _agent, without=["images"], framework=_AS_DOCUMENTED)
