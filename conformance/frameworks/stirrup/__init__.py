"""Stirrup."""

from conformance import Framework, Requirement, Starter
from conformance.frameworks.factories import constructing

_CLIENT = "stirrup.clients.chat_completions_client.ChatCompletionsClient"
_WINDOW = "context_window_tokens=endpoint.context_window_tokens"

FRAMEWORK = Framework(
    name="stirrup",
    binding=f"{__name__}.binding:BINDING",
    agent=f"{__name__}.agent:AGENT",
    built_in_set=f"{__name__}.built_in",
    requirement=Requirement("stirrup", "0.1.12", companions=("litellm",)),
    classes_from="stirrup",
    claims={
        # The docstring of ChatCompletionsClient, and the README's examples.
        "openai-chat": ["openai", "azure", "vllm", "ollama", "openrouter", "deepseek"],
    },
    starters=[
        Starter(needs=["stirrup", "openai"], since="0.2", stream=False, **constructing(_CLIENT, _WINDOW)),
        Starter(needs=["stirrup", "openai"], stream=False, **constructing(_CLIENT)),
    ],
)
