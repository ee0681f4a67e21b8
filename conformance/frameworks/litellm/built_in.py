"""LiteLLM's routes to the six protocols."""

from typing import Any

from conformance import Endpoint, Requirement, adapter, requires
from conformance.frameworks.factories import binding_of, extra, litellm_route
from conformance.frameworks.litellm import FRAMEWORK

LITELLM = binding_of(FRAMEWORK)


def _arguments(endpoint: Endpoint) -> dict[str, Any]:
    model, settings = litellm_route(endpoint)
    return {"model": model, "max_tokens": endpoint.max_tokens, "api_key": endpoint.api_key, **settings}


@adapter("openai-chat", framework=LITELLM, stream="both")
def litellm_openai_chat(endpoint: Endpoint) -> Any:
    return _arguments(endpoint)


@adapter("openai-responses", framework=LITELLM, stream="both")
def litellm_openai_responses(endpoint: Endpoint) -> Any:
    return _arguments(endpoint)


@adapter("anthropic", framework=LITELLM, stream="both")
def litellm_anthropic(endpoint: Endpoint) -> Any:
    return _arguments(endpoint)


@adapter("gemini", framework=LITELLM, stream="both")
def litellm_gemini(endpoint: Endpoint) -> Any:
    return _arguments(endpoint)


@requires(Requirement("boto3", install=extra("litellm")))
@adapter("bedrock", framework=LITELLM, stream="both")
def litellm_bedrock(endpoint: Endpoint) -> Any:
    return _arguments(endpoint)


@adapter("ollama", framework=LITELLM, stream="both")
def litellm_ollama(endpoint: Endpoint) -> Any:
    return _arguments(endpoint)
