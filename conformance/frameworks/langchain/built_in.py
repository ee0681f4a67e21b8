"""The chat models of LangChain's packages for the six protocols."""

from contextlib import ExitStack
from dataclasses import replace
from typing import Any

from conformance import AgentEndpoint, Endpoint, Requirement, loop_on, member_of, requires, variant_of
from conformance.frameworks.factories import (
    SHARED_CODE,
    bedrock_client,
    extra,
    on_filtered_calls,
    sdk_settings,
)
from conformance.frameworks.langchain import FRAMEWORK
from conformance.frameworks.langchain.agent import AGENT
from conformance.frameworks.langchain.binding import BINDING, JSON_SCHEMA, SYNC

_NOTE = "It has require_finish_signal=True, in releases with that setting, as it does on the provider's own host."
AS_ON_OFFICIAL_HOST = replace(BINDING, note=_NOTE)


def _package(name: str, oldest: str = "1.0") -> Requirement:
    return Requirement(f"langchain-{name}", oldest, extra("langchain"))


def _build(model: Any, endpoint: Endpoint, **settings: object) -> Any:
    if "require_finish_signal" in model.model_fields:
        settings["require_finish_signal"] = True
    return model(model=endpoint.model, max_tokens=endpoint.max_tokens, **sdk_settings(endpoint), **settings)


def _sync(member: Any, note: str = "") -> Any:
    return variant_of(member, "sync", framework=replace(SYNC, note=note), without=SHARED_CODE)


def _json_schema(member: Any, needs: Requirement, note: str = "") -> Any:
    return requires(needs)(
        variant_of(member, "json_schema", framework=replace(JSON_SCHEMA, note=note), without=["text"])
    )


@requires(_package("openai"))
@member_of(FRAMEWORK, "openai-chat", framework=AS_ON_OFFICIAL_HOST, stream="both")
def langchain_openai_chat(endpoint: Endpoint) -> Any:
    from langchain_openai import ChatOpenAI

    return _build(ChatOpenAI, endpoint, use_responses_api=False, stream_usage=True)


@requires(_package("openai"))
@member_of(FRAMEWORK, "openai-responses", framework=AS_ON_OFFICIAL_HOST, stream="both")
def langchain_openai_responses(endpoint: Endpoint) -> Any:
    from langchain_openai import ChatOpenAI

    return _build(ChatOpenAI, endpoint, use_responses_api=True)


@requires(_package("anthropic"))
@member_of(FRAMEWORK, "anthropic", framework=AS_ON_OFFICIAL_HOST, stream="both")
def langchain_anthropic(endpoint: Endpoint) -> Any:
    from langchain_anthropic import ChatAnthropic

    return _build(ChatAnthropic, endpoint)


@requires(_package("google-genai", "4.0"))
@member_of(FRAMEWORK, "gemini", stream="both")
def langchain_gemini(endpoint: Endpoint) -> Any:
    from langchain_google_genai import ChatGoogleGenerativeAI

    # Its `max_retries` counts attempts.
    settings = sdk_settings(endpoint) | {"max_retries": 1}
    return ChatGoogleGenerativeAI(model=endpoint.model, max_tokens=endpoint.max_tokens, **settings)


@requires(_package("aws"))
@member_of(FRAMEWORK, "bedrock", stream="both")
def langchain_bedrock(endpoint: Endpoint) -> Any:
    from langchain_aws import ChatBedrockConverse

    # The second client is for the control plane, which no case needs, and is slow to build.
    client = bedrock_client(endpoint)
    return ChatBedrockConverse(
        model=endpoint.model, max_tokens=endpoint.max_tokens, client=client, bedrock_client=client
    )


@requires(_package("ollama"))
@member_of(FRAMEWORK, "ollama", stream=True)
def langchain_ollama(endpoint: Endpoint) -> Any:
    from langchain_ollama import ChatOllama

    settings = {"base_url": endpoint.base_url, "client_kwargs": {"timeout": endpoint.timeout}}
    return ChatOllama(model=endpoint.model, num_predict=endpoint.max_tokens, **settings)


# Bedrock's async methods only run the sync ones in a thread.
langchain_openai_chat_sync = _sync(langchain_openai_chat, _NOTE)
langchain_openai_responses_sync = _sync(langchain_openai_responses, _NOTE)
langchain_anthropic_sync = _sync(langchain_anthropic, _NOTE)
langchain_gemini_sync = _sync(langchain_gemini)
langchain_ollama_sync = _sync(langchain_ollama)

langchain_anthropic_json_schema = _json_schema(langchain_anthropic, _package("anthropic", "1.1"), _NOTE)
langchain_bedrock_json_schema = _json_schema(langchain_bedrock, _package("aws", "1.4"))


_AGENTS = Requirement("langchain", "1.0", extra("langchain"))


def _agent(model: Any, endpoint: AgentEndpoint, stack: ExitStack) -> Any:
    from langchain.agents import create_agent
    from langgraph.checkpoint.memory import InMemorySaver

    return create_agent(model, endpoint.tools, system_prompt=endpoint.system_prompt, checkpointer=InMemorySaver())


def _loop(member: Any) -> Any:
    # After a run that ended in a tool, LangChain leaves it to the caller to answer the open call.
    page = "https://docs.langchain.com/oss/python/langgraph/errors/INVALID_CHAT_HISTORY"
    concedes = {f"malformed-request:*/loop/{scenario}": page for scenario in ("tool-raises", "cancelled-in-tool")}
    concedes |= on_filtered_calls("ModelRefusalMiddleware, in langchain/agents/middleware/model_refusal.py")
    return loop_on(member, _agent, _AGENTS, framework=replace(AGENT, concedes=concedes))


langchain_openai_chat_loop = _loop(langchain_openai_chat)
langchain_openai_responses_loop = _loop(langchain_openai_responses)
langchain_anthropic_loop = _loop(langchain_anthropic)
langchain_gemini_loop = _loop(langchain_gemini)
langchain_bedrock_loop = _loop(langchain_bedrock)
langchain_ollama_loop = _loop(langchain_ollama)
