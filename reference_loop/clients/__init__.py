"""A client for each wire protocol, on its official SDK. An SDK loads when its client is first named."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from reference_loop.clients.anthropic import AnthropicClient
    from reference_loop.clients.bedrock import BedrockClient
    from reference_loop.clients.gemini import GeminiClient
    from reference_loop.clients.ollama import OllamaClient
    from reference_loop.clients.openai_chat import OpenAIChatClient
    from reference_loop.clients.openai_responses import OpenAIResponsesClient

__all__ = [
    "AnthropicClient",
    "BedrockClient",
    "GeminiClient",
    "OllamaClient",
    "OpenAIChatClient",
    "OpenAIResponsesClient",
]

# Each client's module, and what to install for its SDK.
_CLIENTS = {
    "AnthropicClient": ("anthropic", "anthropic"),
    "BedrockClient": ("bedrock", "boto3"),
    "GeminiClient": ("gemini", "google-genai httpx"),
    "OllamaClient": ("ollama", "ollama"),
    "OpenAIChatClient": ("openai_chat", "openai"),
    "OpenAIResponsesClient": ("openai_responses", "openai"),
}


def __getattr__(name: str) -> object:
    if name not in _CLIENTS:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    module, requirement = _CLIENTS[name]
    try:
        return getattr(import_module(f"{__name__}.{module}"), name)
    except ModuleNotFoundError as error:
        advice = f"{name} needs {error.name}, which is not installed. Run: pip install {requirement}"
        raise ModuleNotFoundError(advice, name=error.name) from error
