"""The reference clients, and the reference loop on each of them."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pydantic import validate_call

from conformance import AgentEndpoint, Endpoint, Requirement, adapter, agent, requires
from conformance.frameworks.factories import extra
from reference_loop import Agent, RecoverFromOutputLimit, Tool, clients

_DESCRIBED: dict[str, Tool] = {}


def _build(client: Any, endpoint: Endpoint) -> Any:
    return client(
        model=endpoint.model,
        max_tokens=endpoint.max_tokens,
        context_window_tokens=endpoint.context_window_tokens,
        base_url=endpoint.base_url,
        api_key=endpoint.api_key,
        stream=endpoint.stream,
        max_retries=0,
    )


def _tool(function: Callable[..., Any]) -> Tool:
    """Each scenario has its own functions, and their schemas are the same every time."""
    if function.__name__ not in _DESCRIBED:
        _DESCRIBED[function.__name__] = Tool.from_function(function)
    return replace(_DESCRIBED[function.__name__], function=validate_call(function))


def _loop(client: Any, endpoint: AgentEndpoint) -> Agent:
    return Agent(
        _build(client, endpoint),
        tools=map(_tool, endpoint.tools),
        hooks=[RecoverFromOutputLimit()] if endpoint.recovery else [],
        system_prompt=endpoint.system_prompt,
        max_turns=endpoint.max_turns,
    )


@adapter("openai-chat", stream="both")
def reference_openai_chat(endpoint: Endpoint) -> Any:
    return _build(clients.OpenAIChatClient, endpoint)


@adapter("openai-responses", stream="both")
def reference_openai_responses(endpoint: Endpoint) -> Any:
    return _build(clients.OpenAIResponsesClient, endpoint)


@adapter("anthropic", stream="both")
def reference_anthropic(endpoint: Endpoint) -> Any:
    return _build(clients.AnthropicClient, endpoint)


@requires(Requirement("google-genai", install=extra("gemini")))
@adapter("gemini", stream="both")
def reference_gemini(endpoint: Endpoint) -> Any:
    return _build(clients.GeminiClient, endpoint)


@requires(Requirement("boto3", install=extra("bedrock")))
@adapter("bedrock", stream="both")
def reference_bedrock(endpoint: Endpoint) -> Any:
    return _build(clients.BedrockClient, endpoint)


@requires(Requirement("ollama", install=extra("ollama")))
@adapter("ollama", stream="both")
def reference_ollama(endpoint: Endpoint) -> Any:
    return _build(clients.OllamaClient, endpoint)


@agent("openai-chat", stream="both", recovery=True)
def reference_openai_chat_loop(endpoint: AgentEndpoint) -> Agent:
    return _loop(clients.OpenAIChatClient, endpoint)


@agent("openai-responses", stream="both", recovery=True)
def reference_openai_responses_loop(endpoint: AgentEndpoint) -> Agent:
    return _loop(clients.OpenAIResponsesClient, endpoint)


@agent("anthropic", stream="both", recovery=True)
def reference_anthropic_loop(endpoint: AgentEndpoint) -> Agent:
    return _loop(clients.AnthropicClient, endpoint)


@requires(Requirement("google-genai", install=extra("gemini")))
@agent("gemini", stream="both", recovery=True)
def reference_gemini_loop(endpoint: AgentEndpoint) -> Agent:
    return _loop(clients.GeminiClient, endpoint)


@requires(Requirement("boto3", install=extra("bedrock")))
@agent("bedrock", stream="both", recovery=True)
def reference_bedrock_loop(endpoint: AgentEndpoint) -> Agent:
    return _loop(clients.BedrockClient, endpoint)


@requires(Requirement("ollama", install=extra("ollama")))
@agent("ollama", stream="both", recovery=True)
def reference_ollama_loop(endpoint: AgentEndpoint) -> Agent:
    return _loop(clients.OllamaClient, endpoint)
