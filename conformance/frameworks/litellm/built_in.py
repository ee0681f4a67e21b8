"""LiteLLM's routes to the six protocols."""

from typing import Any

from conformance import Endpoint, Requirement, member_of, requires, variant_of
from conformance.frameworks.factories import SHARED_CODE, extra, litellm_route, named
from conformance.frameworks.litellm import FRAMEWORK
from conformance.frameworks.litellm.binding import SYNC


def _arguments(endpoint: Endpoint) -> dict[str, Any]:
    model, settings = litellm_route(endpoint)
    return {"model": model, "max_tokens": endpoint.max_tokens, "api_key": endpoint.api_key, **settings}


def _member(protocol: str) -> Any:
    factory = named(f"litellm_{protocol.replace('-', '_')}", lambda endpoint: _arguments(endpoint))
    return member_of(FRAMEWORK, protocol, stream="both")(factory)


litellm_openai_chat = _member("openai-chat")
litellm_openai_responses = _member("openai-responses")
litellm_anthropic = _member("anthropic")
litellm_gemini = _member("gemini")
litellm_bedrock = requires(Requirement("boto3", install=extra("litellm")))(_member("bedrock"))
litellm_ollama = _member("ollama")

litellm_openai_chat_sync = variant_of(litellm_openai_chat, "sync", framework=SYNC, without=SHARED_CODE)
litellm_openai_responses_sync = variant_of(litellm_openai_responses, "sync", framework=SYNC, without=SHARED_CODE)
litellm_anthropic_sync = variant_of(litellm_anthropic, "sync", framework=SYNC, without=SHARED_CODE)
litellm_gemini_sync = variant_of(litellm_gemini, "sync", framework=SYNC, without=SHARED_CODE)
litellm_bedrock_sync = variant_of(litellm_bedrock, "sync", framework=SYNC, without=SHARED_CODE)
litellm_ollama_sync = variant_of(litellm_ollama, "sync", framework=SYNC, without=SHARED_CODE)
