"""pydantic-ai's own models. It reaches Ollama through Chat Completions, so that protocol has no member."""

from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from typing import Any

from conformance import AgentEndpoint, Binding, Endpoint, Requirement, loop_on, member_of, requires, variant_of
from conformance.frameworks.factories import SHARED_CODE, bedrock_client, extra, on_filtered_calls, sdk_settings
from conformance.frameworks.pydantic_ai import FRAMEWORK
from conformance.frameworks.pydantic_ai.agent import AGENT
from conformance.frameworks.pydantic_ai.binding import BINDING, JSON_TEXT, RUN_STREAM


def _on_chat(binding: Binding) -> Binding:
    """Whoever builds the model can turn this check on, so only the built-in set concedes that it is off."""
    setting = "openai_chat_streaming_requires_finish_reason, in pydantic_ai/profiles/openai.py"
    return replace(binding, concedes={**binding.concedes, "unnoticed:openai-chat/transport/*": setting})


def _build(model: Any, endpoint: Endpoint, provider: object) -> Any:
    return model(
        endpoint.model, provider=provider, settings={"max_tokens": endpoint.max_tokens, "timeout": endpoint.timeout}
    )


def _openai_provider(endpoint: Endpoint) -> Any:
    from openai import AsyncOpenAI
    from pydantic_ai.providers.openai import OpenAIProvider

    return OpenAIProvider(openai_client=AsyncOpenAI(**sdk_settings(endpoint)))


@member_of(FRAMEWORK, "openai-chat", framework=_on_chat(BINDING), stream="both")
def pydantic_ai_openai_chat(endpoint: Endpoint) -> Any:
    from pydantic_ai.models.openai import OpenAIChatModel

    return _build(OpenAIChatModel, endpoint, _openai_provider(endpoint))


@member_of(FRAMEWORK, "openai-responses", stream="both")
def pydantic_ai_openai_responses(endpoint: Endpoint) -> Any:
    from pydantic_ai.models.openai import OpenAIResponsesModel

    return _build(OpenAIResponsesModel, endpoint, _openai_provider(endpoint))


@member_of(FRAMEWORK, "anthropic", stream="both")
def pydantic_ai_anthropic(endpoint: Endpoint) -> Any:
    from anthropic import AsyncAnthropic
    from pydantic_ai.models.anthropic import AnthropicModel
    from pydantic_ai.providers.anthropic import AnthropicProvider

    provider = AnthropicProvider(anthropic_client=AsyncAnthropic(**sdk_settings(endpoint)))
    return _build(AnthropicModel, endpoint, provider)


@requires(Requirement("google-genai", install=extra("pydantic-ai")))
@member_of(FRAMEWORK, "gemini", stream="both")
def pydantic_ai_gemini(endpoint: Endpoint) -> Any:
    from pydantic_ai.models.google import GoogleModel
    from pydantic_ai.providers.google import GoogleProvider

    # Early releases take no URL. The SDK reads it from the environment of the case.
    return _build(GoogleModel, endpoint, GoogleProvider(api_key=endpoint.api_key))


@requires(Requirement("boto3", install=extra("pydantic-ai")))
@member_of(FRAMEWORK, "bedrock", stream="both")
def pydantic_ai_bedrock(endpoint: Endpoint) -> Any:
    from pydantic_ai.models.bedrock import BedrockConverseModel
    from pydantic_ai.providers.bedrock import BedrockProvider

    return _build(BedrockConverseModel, endpoint, BedrockProvider(bedrock_client=bedrock_client(endpoint)))


_run_stream = partial(variant_of, suffix="run_stream", framework=RUN_STREAM, stream=True, without=SHARED_CODE)
pydantic_ai_openai_chat_run_stream = _run_stream(pydantic_ai_openai_chat, framework=_on_chat(RUN_STREAM))
pydantic_ai_openai_responses_run_stream = _run_stream(pydantic_ai_openai_responses)
pydantic_ai_anthropic_run_stream = _run_stream(pydantic_ai_anthropic)
pydantic_ai_gemini_run_stream = _run_stream(pydantic_ai_gemini)
pydantic_ai_bedrock_run_stream = _run_stream(pydantic_ai_bedrock)

_json_text = partial(variant_of, suffix="json_text", framework=JSON_TEXT, without=["text"])
pydantic_ai_openai_chat_json_text = _json_text(pydantic_ai_openai_chat)
pydantic_ai_openai_responses_json_text = _json_text(pydantic_ai_openai_responses)
pydantic_ai_anthropic_json_text = _json_text(pydantic_ai_anthropic)
pydantic_ai_gemini_json_text = _json_text(pydantic_ai_gemini)
pydantic_ai_bedrock_json_text = _json_text(pydantic_ai_bedrock)


_AT_DEFAULTS = replace(AGENT, concedes=on_filtered_calls("RaiseContentFilterError, in pydantic_ai/capabilities/"))


def _agent(model: Any, endpoint: AgentEndpoint, stack: ExitStack) -> Any:
    from pydantic_ai import Agent

    return Agent(model, tools=endpoint.tools, instructions=endpoint.system_prompt)


pydantic_ai_openai_chat_loop = loop_on(pydantic_ai_openai_chat, _agent, framework=_AT_DEFAULTS)
pydantic_ai_openai_responses_loop = loop_on(pydantic_ai_openai_responses, _agent, framework=_AT_DEFAULTS)
pydantic_ai_anthropic_loop = loop_on(pydantic_ai_anthropic, _agent, framework=_AT_DEFAULTS)
pydantic_ai_gemini_loop = loop_on(pydantic_ai_gemini, _agent, framework=_AT_DEFAULTS)
pydantic_ai_bedrock_loop = loop_on(pydantic_ai_bedrock, _agent, framework=_AT_DEFAULTS)
