"""Stirrup."""

from conformance import Framework, Requirement, Starter

FRAMEWORK = Framework(
    name="stirrup",
    binding=f"{__name__}.binding:BINDING",
    agent=f"{__name__}.agent:AGENT",
    built_in_set=f"{__name__}.built_in",
    requirement=Requirement("stirrup", "0.1.12", companions=("litellm",)),
    classes_from="stirrup",
    starters=[
        Starter(
            needs=["stirrup", "openai"],
            since="0.2",
            stream=False,
            imports="from stirrup.clients.chat_completions_client import ChatCompletionsClient",
            body="""
                return ChatCompletionsClient(
                    model=endpoint.model,
                    max_tokens=endpoint.max_tokens,
                    context_window_tokens=endpoint.context_window_tokens,
                    base_url=endpoint.base_url,
                    api_key=endpoint.api_key,
                    max_retries=0,
                )""",
        ),
        Starter(
            needs=["stirrup", "openai"],
            stream=False,
            imports="from stirrup.clients.chat_completions_client import ChatCompletionsClient",
            body="""
                return ChatCompletionsClient(
                    model=endpoint.model,
                    max_tokens=endpoint.max_tokens,
                    base_url=endpoint.base_url,
                    api_key=endpoint.api_key,
                    max_retries=0,
                )""",
        ),
    ],
)
