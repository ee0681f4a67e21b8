"""Strands' own models."""

from contextlib import ExitStack
from typing import Any

from conformance import AgentEndpoint, Endpoint, Requirement, adapter, loop_on, requires
from conformance.frameworks.factories import aws_config, aws_session, binding_of, extra, sdk_settings, structured_since
from conformance.frameworks.strands import FRAMEWORK

STRANDS = binding_of(FRAMEWORK)
LACKING = structured_since("strands-agents", "1.14")


def _since(release: str) -> Requirement:
    return Requirement("strands-agents", release, extra("strands"))


def _chat_modes() -> Any:
    from strands.models.openai import OpenAIModel

    return "both" if "stream" in OpenAIModel.OpenAIConfig.__annotations__ else True


@adapter("openai-chat", framework=STRANDS, stream=_chat_modes(), without=LACKING)
def strands_openai_chat(endpoint: Endpoint) -> Any:
    from strands.models.openai import OpenAIModel

    mode = {} if endpoint.stream else {"stream": False}
    params = {"max_completion_tokens": endpoint.max_tokens}
    return OpenAIModel(client_args=sdk_settings(endpoint), model_id=endpoint.model, params=params, **mode)


@requires(_since("1.29"))
@adapter("openai-responses", framework=STRANDS, stream=True, without=LACKING)
def strands_openai_responses(endpoint: Endpoint) -> Any:
    from strands.models.openai_responses import OpenAIResponsesModel

    params = {"max_output_tokens": endpoint.max_tokens}
    return OpenAIResponsesModel(client_args=sdk_settings(endpoint), model_id=endpoint.model, params=params)


@adapter("anthropic", framework=STRANDS, stream=True, without=LACKING)
def strands_anthropic(endpoint: Endpoint) -> Any:
    from strands.models.anthropic import AnthropicModel

    return AnthropicModel(client_args=sdk_settings(endpoint), model_id=endpoint.model, max_tokens=endpoint.max_tokens)


@requires(_since("1.10"), Requirement("google-genai", install=extra("strands")))
@adapter("gemini", framework=STRANDS, stream=True, without=LACKING)
def strands_gemini(endpoint: Endpoint) -> Any:
    from strands.models.gemini import GeminiModel

    client_args = {"api_key": endpoint.api_key, "http_options": {"base_url": endpoint.base_url}}
    params = {"max_output_tokens": endpoint.max_tokens}
    return GeminiModel(client_args=client_args, model_id=endpoint.model, params=params)


@adapter("bedrock", framework=STRANDS, stream="both", without=LACKING)
def strands_bedrock(endpoint: Endpoint) -> Any:
    from strands.models.bedrock import BedrockModel

    # Early releases take no URL. botocore reads it from the environment of the case.
    return BedrockModel(
        boto_session=aws_session(endpoint.api_key),
        boto_client_config=aws_config(),
        model_id=endpoint.model,
        max_tokens=endpoint.max_tokens,
        streaming=endpoint.stream,
    )


@requires(Requirement("ollama", install=extra("strands")))
@adapter("ollama", framework=STRANDS, stream=True, without=LACKING)
def strands_ollama(endpoint: Endpoint) -> Any:
    from strands.models.ollama import OllamaModel

    return OllamaModel(endpoint.base_url, model_id=endpoint.model, max_tokens=endpoint.max_tokens)


def _agent(model: Any, endpoint: AgentEndpoint, stack: ExitStack) -> Any:
    from strands import Agent

    from conformance.frameworks.strands.binding import without_retries

    settings = without_retries(stack)
    return Agent(model, tools=endpoint.tools, system_prompt=endpoint.system_prompt, callback_handler=None, **settings)


strands_openai_chat_loop = loop_on(strands_openai_chat, _agent)
strands_openai_responses_loop = loop_on(strands_openai_responses, _agent)
strands_anthropic_loop = loop_on(strands_anthropic, _agent)
strands_gemini_loop = loop_on(strands_gemini, _agent)
strands_bedrock_loop = loop_on(strands_bedrock, _agent)
strands_ollama_loop = loop_on(strands_ollama, _agent)
