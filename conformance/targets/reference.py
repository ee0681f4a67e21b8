"""The reference clients."""

from typing import Any

from conformance import Endpoint, adapter
from conformance.frameworks import Requirement
from conformance.run.subject import requires
from reference_loop import clients


def _extra(distribution: str, extra: str) -> Requirement:
    return Requirement(distribution, install=f"pytest-llm-conformance[{extra}]")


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


@adapter("openai-chat", stream="both")
def reference_openai_chat(endpoint: Endpoint) -> Any:
    return _build(clients.OpenAIChatClient, endpoint)


@adapter("openai-responses", stream="both")
def reference_openai_responses(endpoint: Endpoint) -> Any:
    return _build(clients.OpenAIResponsesClient, endpoint)


@adapter("anthropic", stream="both")
def reference_anthropic(endpoint: Endpoint) -> Any:
    return _build(clients.AnthropicClient, endpoint)


@requires(_extra("google-genai", "gemini"))
@adapter("gemini", stream="both")
def reference_gemini(endpoint: Endpoint) -> Any:
    return _build(clients.GeminiClient, endpoint)


@requires(_extra("boto3", "bedrock"))
@adapter("bedrock", stream="both")
def reference_bedrock(endpoint: Endpoint) -> Any:
    return _build(clients.BedrockClient, endpoint)


@requires(_extra("ollama", "ollama"))
@adapter("ollama", stream="both")
def reference_ollama(endpoint: Endpoint) -> Any:
    return _build(clients.OllamaClient, endpoint)
