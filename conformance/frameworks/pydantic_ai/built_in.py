"""pydantic-ai's own models. It reaches Ollama through Chat Completions, so that protocol has no member."""

from contextlib import ExitStack
from typing import Any

from conformance import AgentEndpoint, Endpoint, Requirement, adapter, loop_on, requires
from conformance.frameworks.factories import bedrock_client, binding_of, extra, sdk_settings
from conformance.frameworks.pydantic_ai import FRAMEWORK

PYDANTIC_AI = binding_of(FRAMEWORK)


def _build(model: Any, endpoint: Endpoint, provider: object) -> Any:
    return model(endpoint.model, provider=provider, settings={"max_tokens": endpoint.max_tokens})


def _openai_provider(endpoint: Endpoint) -> Any:
    from openai import AsyncOpenAI
    from pydantic_ai.providers.openai import OpenAIProvider

    return OpenAIProvider(openai_client=AsyncOpenAI(**sdk_settings(endpoint)))


@adapter("openai-chat", framework=PYDANTIC_AI, stream="both")
def pydantic_ai_openai_chat(endpoint: Endpoint) -> Any:
    from pydantic_ai.models.openai import OpenAIChatModel

    return _build(OpenAIChatModel, endpoint, _openai_provider(endpoint))


@adapter("openai-responses", framework=PYDANTIC_AI, stream="both")
def pydantic_ai_openai_responses(endpoint: Endpoint) -> Any:
    from pydantic_ai.models.openai import OpenAIResponsesModel

    return _build(OpenAIResponsesModel, endpoint, _openai_provider(endpoint))


@adapter("anthropic", framework=PYDANTIC_AI, stream="both")
def pydantic_ai_anthropic(endpoint: Endpoint) -> Any:
    from anthropic import AsyncAnthropic
    from pydantic_ai.models.anthropic import AnthropicModel
    from pydantic_ai.providers.anthropic import AnthropicProvider

    provider = AnthropicProvider(anthropic_client=AsyncAnthropic(**sdk_settings(endpoint)))
    return _build(AnthropicModel, endpoint, provider)


@requires(Requirement("google-genai", install=extra("pydantic-ai")))
@adapter("gemini", framework=PYDANTIC_AI, stream="both")
def pydantic_ai_gemini(endpoint: Endpoint) -> Any:
    from pydantic_ai.models.google import GoogleModel
    from pydantic_ai.providers.google import GoogleProvider

    # Early releases take no URL. The SDK reads it from the environment of the case.
    return _build(GoogleModel, endpoint, GoogleProvider(api_key=endpoint.api_key))


@requires(Requirement("boto3", install=extra("pydantic-ai")))
@adapter("bedrock", framework=PYDANTIC_AI, stream="both")
def pydantic_ai_bedrock(endpoint: Endpoint) -> Any:
    from pydantic_ai.models.bedrock import BedrockConverseModel
    from pydantic_ai.providers.bedrock import BedrockProvider

    return _build(BedrockConverseModel, endpoint, BedrockProvider(bedrock_client=bedrock_client(endpoint)))


def _agent(model: Any, endpoint: AgentEndpoint, stack: ExitStack) -> Any:
    from pydantic_ai import Agent

    return Agent(model, tools=endpoint.tools, instructions=endpoint.system_prompt)


pydantic_ai_openai_chat_loop = loop_on(pydantic_ai_openai_chat, _agent)
pydantic_ai_openai_responses_loop = loop_on(pydantic_ai_openai_responses, _agent)
pydantic_ai_anthropic_loop = loop_on(pydantic_ai_anthropic, _agent)
pydantic_ai_gemini_loop = loop_on(pydantic_ai_gemini, _agent)
pydantic_ai_bedrock_loop = loop_on(pydantic_ai_bedrock, _agent)
