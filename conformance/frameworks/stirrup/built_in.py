"""Stirrup's own clients, which do not stream."""

import inspect
from collections.abc import Iterator
from contextlib import ExitStack
from typing import Any
from unittest.mock import Mock, patch

from conformance import AgentEndpoint, Endpoint, Requirement, adapter, loop_on, requires
from conformance.frameworks.factories import binding_of, extra, litellm_route
from conformance.frameworks.stirrup import FRAMEWORK

STIRRUP = binding_of(FRAMEWORK)
LACKING = ["structured_output"]


def _build(client: Any, endpoint: Endpoint, model: str, **settings: object) -> Iterator[Any]:
    # Releases before 0.2 have one number for the budget and the window.
    if "context_window_tokens" in inspect.signature(client).parameters:
        settings["context_window_tokens"] = endpoint.context_window_tokens
    with ExitStack() as stack:
        # Some clients retry on their own, and have no setting for the waits in between.
        if retrying := getattr(client.generate, "retry", None):
            stack.enter_context(patch.object(retrying, "wait", lambda attempt: 0))
        yield client(model=model, max_tokens=endpoint.max_tokens, api_key=endpoint.api_key, **settings)


@adapter("openai-chat", framework=STIRRUP, without=LACKING)
def stirrup_chat(endpoint: Endpoint) -> Iterator[Any]:
    from stirrup.clients.chat_completions_client import ChatCompletionsClient

    yield from _build(ChatCompletionsClient, endpoint, endpoint.model, base_url=endpoint.base_url, max_retries=0)


@adapter("openai-responses", framework=STIRRUP, without=LACKING)
def stirrup_responses(endpoint: Endpoint) -> Iterator[Any]:
    from stirrup.clients.open_responses_client import OpenResponsesClient

    yield from _build(OpenResponsesClient, endpoint, endpoint.model, base_url=endpoint.base_url, max_retries=0)


@requires(Requirement("litellm", "1.80", extra("stirrup")))
@adapter("openai-chat", framework=STIRRUP, without=LACKING)
@adapter("openai-responses", framework=STIRRUP, without=LACKING)
@adapter("anthropic", framework=STIRRUP, without=LACKING)
@adapter("gemini", framework=STIRRUP, without=LACKING)
@adapter("bedrock", framework=STIRRUP, without=LACKING)
@adapter("ollama", framework=STIRRUP, without=LACKING)
def stirrup_litellm(endpoint: Endpoint) -> Iterator[Any]:
    from stirrup.clients.litellm_client import LiteLLMClient

    model, settings = litellm_route(endpoint)
    yield from _build(LiteLLMClient, endpoint, model, kwargs=settings)


def _agent(client: Any, endpoint: AgentEndpoint, stack: ExitStack) -> Any:
    from stirrup import Agent
    from stirrup.utils.logging import AgentLoggerBase

    # The default logger takes over the process's root logger.
    logger = Mock(AgentLoggerBase, depth=0)
    settings = {"system_prompt": endpoint.system_prompt, "max_turns": endpoint.max_turns, "logger": logger}
    return Agent(client, "surveyor", tools=endpoint.tools, **settings)


stirrup_chat_loop = loop_on(stirrup_chat, _agent)
# This client takes only text as a tool's result, and raises NotImplementedError for anything else.
stirrup_responses_loop = loop_on(stirrup_responses, _agent, without=["images"])
