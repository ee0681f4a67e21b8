"""What the frameworks' built-in sets and starters share."""

from collections.abc import Callable
from functools import cache
from typing import Any

from conformance import Endpoint, Requirement

SHARED_CODE = ["images", "reuse", "concurrency", "cancellation", "long_history"]
"""The `without` of a model's second entry point: what it has in common with the first."""


def extra(name: str) -> str:
    return f"pytest-llm-conformance[{name}]"


def on_filtered_calls(source: str) -> dict[str, str]:
    """The `concedes` of an agent that stops for a filtered reply only if it is built to."""
    return {f"{code}:*/loop/filtered-every-time": source for code in ("filtered-call-ran", "endless")}


def named(name: str, factory: Callable[..., Any]) -> Callable[..., Any]:
    """Reports and baselines go by a factory's name."""
    factory.__name__ = factory.__qualname__ = name
    return factory


def constructing(client: str, *more: str) -> dict[str, Any]:
    """The `imports` and `body` of a starter for the class `module.Name`, which takes the endpoint's own words."""
    module, _, name = client.rpartition(".")
    arguments = [f"{word}=endpoint.{word}" for word in ("model", "max_tokens", "base_url", "api_key", "timeout")]
    lines = "".join(f"    {argument},\n" for argument in (*arguments, "max_retries=0", *more))
    return {"imports": f"from {module} import {name}", "body": f"return {name}(\n{lines})"}


def structured_since(distribution: str, release: str) -> list[str]:
    """The `without` of a model whose earlier releases cannot take structured output as JSON text."""
    return ["structured_output"] if Requirement(distribution, release).complaint() else []


def sdk_settings(endpoint: Endpoint) -> dict[str, Any]:
    """For a client of the OpenAI or the Anthropic SDK."""
    return {"base_url": endpoint.base_url, "api_key": endpoint.api_key, "max_retries": 0, "timeout": endpoint.timeout}


@cache
def aws_session(key: str) -> Any:
    """One for all cases, since each new session parses the service's description again."""
    import boto3

    return boto3.Session(aws_access_key_id=key, aws_secret_access_key=key, region_name="us-east-1")


def aws_config(endpoint: Endpoint) -> Any:
    from botocore.config import Config

    return Config(retries={"total_max_attempts": 1}, read_timeout=endpoint.timeout)


def bedrock_client(endpoint: Endpoint) -> Any:
    return aws_session(endpoint.api_key).client(
        "bedrock-runtime", endpoint_url=endpoint.base_url, config=aws_config(endpoint)
    )


# LiteLLM goes by a model's name. For one that it does not know, it makes up streams from plain replies.
_LITELLM_MODELS = {
    "openai-chat": "openai/gpt-4o",
    "openai-responses": "openai/responses/gpt-4o",
    "anthropic": "anthropic/claude-sonnet-4-5",
    "gemini": "gemini/gemini-2.5-flash",
    "bedrock": "bedrock/converse/anthropic.claude-sonnet-4-5-20250929-v1:0",
    "ollama": "ollama_chat/llama3.1",
}


def litellm_route(endpoint: Endpoint) -> tuple[str, dict[str, Any]]:
    """LiteLLM's name for a model on the protocol, and the arguments that send it to the endpoint."""
    import litellm

    model = _LITELLM_MODELS[endpoint.protocol]
    if endpoint.protocol == "ollama":
        # LiteLLM lists no model on this route, and would ask the default host about it after the case has ended.
        facts = {"litellm_provider": "ollama_chat", "mode": "chat", "supports_function_calling": True}
        litellm.model_cost.setdefault(model, facts)
    return model, {"api_base": endpoint.base_url, "max_retries": 0, "timeout": endpoint.timeout, "drop_params": True}
