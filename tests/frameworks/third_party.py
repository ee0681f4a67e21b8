"""Provider packages outside the built-in sets, each as its author would write it. test_third_party.py runs them."""

import conformance


@conformance.adapter("openai-chat", framework="langchain", stream="both", providers=["groq"])
def groq(endpoint):
    from langchain_groq import ChatGroq

    return ChatGroq(model=endpoint.model, base_url=endpoint.root_url, api_key=endpoint.api_key, max_retries=0)


@conformance.adapter("openai-chat", framework="langchain", stream="both", providers=["mistral"])
def mistral(endpoint):
    from langchain_mistralai import ChatMistralAI

    return ChatMistralAI(model=endpoint.model, base_url=endpoint.base_url, api_key=endpoint.api_key, max_retries=1)


@conformance.adapter("ollama", framework="langchain", stream=True)
def ollama(endpoint):
    from langchain_ollama import ChatOllama

    return ChatOllama(model=endpoint.model, base_url=endpoint.base_url, validate_model_on_init=True)


@conformance.adapter("openai-chat", framework="langchain", stream="both", providers=["azure", "openai"])
def azure(endpoint):
    from langchain_openai import AzureChatOpenAI

    return AzureChatOpenAI(
        azure_endpoint=endpoint.root_url,
        azure_deployment="harbour",
        api_version="2024-10-21",
        api_key=endpoint.api_key,
        base_url=None,
        max_retries=0,
    )
