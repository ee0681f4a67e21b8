"""The two models of the OpenAI Agents SDK."""

from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import replace
from typing import Any
from unittest.mock import patch

from conformance import AgentEndpoint, Endpoint, loop_on, member_of
from conformance.frameworks.factories import sdk_settings
from conformance.frameworks.openai_agents import FRAMEWORK
from conformance.frameworks.openai_agents.binding import BINDING

AS_ON_OFFICIAL_HOST = replace(
    BINDING, note="It takes the replay server for OpenAI's own host, the only one where it requires a finish_reason."
)


@member_of(FRAMEWORK, "openai-chat", framework=AS_ON_OFFICIAL_HOST, stream="both")
def openai_agents_chat(endpoint: Endpoint) -> Iterator[Any]:
    from agents import OpenAIChatCompletionsModel
    from openai import AsyncOpenAI

    # No setting does this: the SDK goes by the host's name.
    with patch("agents.models.chatcmpl_helpers.ChatCmplHelpers.is_openai", return_value=True):
        yield OpenAIChatCompletionsModel(endpoint.model, AsyncOpenAI(**sdk_settings(endpoint)))


@member_of(FRAMEWORK, "openai-responses", stream="both")
def openai_agents_responses(endpoint: Endpoint) -> Any:
    from agents import OpenAIResponsesModel
    from openai import AsyncOpenAI

    return OpenAIResponsesModel(endpoint.model, AsyncOpenAI(**sdk_settings(endpoint)))


def _agent(model: Any, endpoint: AgentEndpoint, stack: ExitStack) -> Any:
    from agents import Agent, ModelSettings

    settings = ModelSettings(max_tokens=endpoint.max_tokens)
    return Agent(
        name="Surveyor", model=model, tools=endpoint.tools, instructions=endpoint.system_prompt, model_settings=settings
    )


# Its Chat Completions model leaves images out of tool results.
openai_agents_chat_loop = loop_on(openai_agents_chat, _agent, without=["images"])
openai_agents_responses_loop = loop_on(openai_agents_responses, _agent)
