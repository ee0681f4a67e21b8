"""What the frameworks' built-in sets share."""

from functools import cache
from typing import Any

import pytest

from conformance import Binding, Endpoint
from conformance.bindings import get_binding
from conformance.errors import UsageError


def binding_of(framework: str) -> Binding:
    """A set has nothing to run without its framework, so that ends the run with one line."""
    try:
        return get_binding(framework)
    except UsageError as error:
        raise pytest.Collector.CollectError(str(error)) from None


def sdk_settings(endpoint: Endpoint) -> dict[str, Any]:
    """For a client of the OpenAI or the Anthropic SDK."""
    return {"base_url": endpoint.base_url, "api_key": endpoint.api_key, "max_retries": 0}


@cache
def aws_session(key: str) -> Any:
    """One for all cases, since each new session parses the service's description again."""
    import boto3

    return boto3.Session(aws_access_key_id=key, aws_secret_access_key=key, region_name="us-east-1")


def aws_config() -> Any:
    from botocore.config import Config

    return Config(retries={"total_max_attempts": 1})


def bedrock_client(endpoint: Endpoint) -> Any:
    return aws_session(endpoint.api_key).client("bedrock-runtime", endpoint_url=endpoint.base_url, config=aws_config())


def litellm_route(endpoint: Endpoint) -> tuple[str, dict[str, Any]]:
    """LiteLLM's name for the model, and the arguments that send it to the endpoint."""
    prefix = {
        "openai-chat": "openai",
        "openai-responses": "openai/responses",
        "anthropic": "anthropic",
        "gemini": "gemini",
        "bedrock": "bedrock/converse",
        "ollama": "ollama_chat",
    }[endpoint.protocol]
    return f"{prefix}/{endpoint.model}", {"api_base": endpoint.base_url, "max_retries": 0}
