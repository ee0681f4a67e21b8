"""Strands' own models."""

from contextlib import ExitStack
from dataclasses import replace
from typing import Any

from conformance import AgentEndpoint, Endpoint, Requirement, loop_on, member_of, requires
from conformance.frameworks.factories import aws_config, aws_session, extra, sdk_settings, structured_since
from conformance.frameworks.strands import FRAMEWORK
from conformance.frameworks.strands.agent import AGENT
from conformance.frameworks.strands.binding import without_retries

LACKING = structured_since("strands-agents", "1.14")


def _since(release: str) -> Requirement:
    return Requirement("strands-agents", release, extra("strands"))


def _chat_modes() -> Any:
    from strands.models.openai import OpenAIModel

    return "both" if "stream" in OpenAIModel.OpenAIConfig.__annotations__ else True


@member_of(FRAMEWORK, "openai-chat", stream=_chat_modes(), without=LACKING)
def strands_openai_chat(endpoint: Endpoint) -> Any:
    from strands.models.openai import OpenAIModel

    mode = {} if endpoint.stream else {"stream": False}
    params = {"max_completion_tokens": endpoint.max_tokens}
    return OpenAIModel(client_args=sdk_settings(endpoint), model_id=endpoint.model, params=params, **mode)


@requires(_since("1.29"))
@member_of(FRAMEWORK, "openai-responses", stream=True, without=LACKING)
def strands_openai_responses(endpoint: Endpoint) -> Any:
    from strands.models.openai_responses import OpenAIResponsesModel

    params = {"max_output_tokens": endpoint.max_tokens}
    return OpenAIResponsesModel(client_args=sdk_settings(endpoint), model_id=endpoint.model, params=params)


@member_of(FRAMEWORK, "anthropic", stream=True, without=LACKING)
def strands_anthropic(endpoint: Endpoint) -> Any:
    from strands.models.anthropic import AnthropicModel

    return AnthropicModel(client_args=sdk_settings(endpoint), model_id=endpoint.model, max_tokens=endpoint.max_tokens)


@requires(_since("1.10"), Requirement("google-genai", install=extra("strands")))
@member_of(FRAMEWORK, "gemini", stream=True, without=LACKING)
def strands_gemini(endpoint: Endpoint) -> Any:
    from strands.models.gemini import GeminiModel

    http_options = {"base_url": endpoint.base_url, "timeout": round(endpoint.timeout * 1000)}
    client_args = {"api_key": endpoint.api_key, "http_options": http_options}
    params = {"max_output_tokens": endpoint.max_tokens}
    return GeminiModel(client_args=client_args, model_id=endpoint.model, params=params)


@member_of(FRAMEWORK, "bedrock", stream="both", without=LACKING)
def strands_bedrock(endpoint: Endpoint) -> Any:
    from strands.models.bedrock import BedrockModel

    # Early releases take no URL. botocore reads it from the environment of the case.
    return BedrockModel(
        boto_session=aws_session(endpoint.api_key),
        boto_client_config=aws_config(endpoint),
        model_id=endpoint.model,
        max_tokens=endpoint.max_tokens,
        streaming=endpoint.stream,
    )


@requires(Requirement("ollama", install=extra("strands")))
@member_of(FRAMEWORK, "ollama", stream=True, without=LACKING)
def strands_ollama(endpoint: Endpoint) -> Any:
    from strands.models.ollama import OllamaModel

    settings = {"model_id": endpoint.model, "max_tokens": endpoint.max_tokens}
    return OllamaModel(endpoint.base_url, ollama_client_args={"timeout": endpoint.timeout}, **settings)


# The default window drops the oldest messages, the task among them. Whoever builds the agent can pin it.
_AT_DEFAULTS = replace(AGENT, concedes={"task-lost:*": "pin_first, of SlidingWindowConversationManager"})


def _agent(model: Any, endpoint: AgentEndpoint, stack: ExitStack) -> Any:
    from strands import Agent

    settings = without_retries(stack)
    return Agent(model, tools=endpoint.tools, system_prompt=endpoint.system_prompt, callback_handler=None, **settings)


strands_openai_chat_loop = loop_on(strands_openai_chat, _agent, framework=_AT_DEFAULTS)
strands_openai_responses_loop = loop_on(strands_openai_responses, _agent, framework=_AT_DEFAULTS)
strands_anthropic_loop = loop_on(strands_anthropic, _agent, framework=_AT_DEFAULTS)
strands_gemini_loop = loop_on(strands_gemini, _agent, framework=_AT_DEFAULTS)
strands_bedrock_loop = loop_on(strands_bedrock, _agent, framework=_AT_DEFAULTS)
strands_ollama_loop = loop_on(strands_ollama, _agent, framework=_AT_DEFAULTS)
