"""LiteLLM's routes to the six protocols."""

from typing import Any

from conformance import Endpoint, Requirement, adapter, requires
from conformance.frameworks.factories import binding_of, extra, litellm_route, named
from conformance.frameworks.litellm import FRAMEWORK

LITELLM = binding_of(FRAMEWORK)


def _arguments(endpoint: Endpoint) -> dict[str, Any]:
    model, settings = litellm_route(endpoint)
    return {"model": model, "max_tokens": endpoint.max_tokens, "api_key": endpoint.api_key, **settings}


def _member(protocol: str) -> Any:
    factory = named(f"litellm_{protocol.replace('-', '_')}", lambda endpoint: _arguments(endpoint))
    return adapter(protocol, framework=LITELLM, stream="both")(factory)


litellm_openai_chat = _member("openai-chat")
litellm_openai_responses = _member("openai-responses")
litellm_anthropic = _member("anthropic")
litellm_gemini = _member("gemini")
litellm_bedrock = requires(Requirement("boto3", install=extra("litellm")))(_member("bedrock"))
litellm_ollama = _member("ollama")
