"""The reference clients, and the reference loop on each of them."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pydantic import validate_call

from conformance import AgentEndpoint, Endpoint, Requirement, adapter, agent, requires
from conformance.frameworks.factories import extra, named
from reference_loop import Agent, RecoverFromOutputLimit, Tool, clients

_DESCRIBED: dict[str, Tool] = {}


def _build(client: str, endpoint: Endpoint) -> Any:
    return getattr(clients, client)(
        model=endpoint.model,
        max_tokens=endpoint.max_tokens,
        context_window_tokens=endpoint.context_window_tokens,
        base_url=endpoint.base_url,
        api_key=endpoint.api_key,
        stream=endpoint.stream,
        max_retries=0,
        timeout=endpoint.timeout,
    )


def _tool(function: Callable[..., Any]) -> Tool:
    """Each scenario has its own functions, and their schemas are the same every time."""
    if function.__name__ not in _DESCRIBED:
        _DESCRIBED[function.__name__] = Tool.from_function(function)
    return replace(_DESCRIBED[function.__name__], function=validate_call(function))


def _loop(client: str, endpoint: AgentEndpoint) -> Agent:
    return Agent(
        _build(client, endpoint),
        tools=map(_tool, endpoint.tools),
        hooks=[RecoverFromOutputLimit()] if endpoint.recovery else [],
        system_prompt=endpoint.system_prompt,
        max_turns=endpoint.max_turns,
    )


def _members(protocol: str, client: str, sdk: str | None = None) -> tuple[Any, Any]:
    needs = [Requirement(sdk, install=extra(protocol))] if sdk else []
    name = f"reference_{protocol.replace('-', '_')}"
    alone = named(name, lambda endpoint: _build(client, endpoint))
    in_loop = named(f"{name}_loop", lambda endpoint: _loop(client, endpoint))
    return (
        requires(*needs)(adapter(protocol, stream="both")(alone)),
        requires(*needs)(agent(protocol, stream="both", recovery=True)(in_loop)),
    )


reference_openai_chat, reference_openai_chat_loop = _members("openai-chat", "OpenAIChatClient")
reference_openai_responses, reference_openai_responses_loop = _members("openai-responses", "OpenAIResponsesClient")
reference_anthropic, reference_anthropic_loop = _members("anthropic", "AnthropicClient")
reference_gemini, reference_gemini_loop = _members("gemini", "GeminiClient", "google-genai")
reference_bedrock, reference_bedrock_loop = _members("bedrock", "BedrockClient", "boto3")
reference_ollama, reference_ollama_loop = _members("ollama", "OllamaClient", "ollama")
