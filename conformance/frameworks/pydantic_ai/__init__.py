"""pydantic-ai."""

from conformance import Framework, Requirement, Starter
from conformance.frameworks.factories import extra

FRAMEWORK = Framework(
    name="pydantic-ai",
    binding=f"{__name__}.binding:BINDING",
    agent=f"{__name__}.agent:AGENT",
    built_in_set=f"{__name__}.built_in",
    requirement=Requirement("pydantic-ai-slim", "1.2", extra("pydantic-ai")),
    classes_from="pydantic_ai",
    offline={"PYDANTIC_AI_NO_BANNER": "1", "PYDANTIC_AI_NO_VERSION_CHECK": "1"},
    claims={
        # Other servers have a Provider or a Model of their own, in providers/. _model_errors.py names vLLM's wording.
        "openai-chat": ["openai", "vllm"],
        # AnthropicProvider and GoogleProvider take Vertex AI's clients.
        "anthropic": ["anthropic", "vertex"],
        "gemini": ["google", "vertex"],
    },
    starters=[
        Starter(
            needs=["pydantic-ai-slim", "openai"],
            imports="""
                from openai import AsyncOpenAI
                from pydantic_ai.models.openai import OpenAIChatModel
                from pydantic_ai.providers.openai import OpenAIProvider""",
            body="""
                client = AsyncOpenAI(base_url=endpoint.base_url, api_key=endpoint.api_key, max_retries=0)
                provider = OpenAIProvider(openai_client=client)
                settings = {"max_tokens": endpoint.max_tokens, "timeout": endpoint.timeout}
                return OpenAIChatModel(endpoint.model, provider=provider, settings=settings)""",
        ),
    ],
)
