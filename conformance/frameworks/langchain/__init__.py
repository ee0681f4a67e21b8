"""LangChain."""

from conformance import Framework, Requirement, Starter
from conformance.frameworks.factories import constructing, extra

_PROVIDER_PACKAGES = [f"langchain-{name}" for name in ("anthropic", "aws", "google-genai", "ollama", "openai")]

FRAMEWORK = Framework(
    name="langchain",
    binding=f"{__name__}.binding:BINDING",
    agent=f"{__name__}.agent:AGENT",
    built_in_set=f"{__name__}.built_in",
    requirement=Requirement("langchain-core", "1.0", extra("langchain"), ("langchain", *_PROVIDER_PACKAGES)),
    classes_from="langchain_core",
    offline={"LANGSMITH_TRACING": "false", "LANGCHAIN_TRACING_V2": "false"},
    # langchain_openai/chat_models/base.py opens by saying that ChatOpenAI targets OpenAI alone.
    # ChatGoogleGenerativeAI has `vertexai=True`.
    claims={"gemini": ["google", "vertex"]},
    starters=[
        Starter(
            needs=["langchain-openai", "langchain-core", "openai"],
            **constructing("langchain_openai.ChatOpenAI", "use_responses_api=False"),
        ),
        Starter(
            needs=["langchain-anthropic", "langchain-core", "anthropic"],
            protocol="anthropic",
            provider="anthropic",
            **constructing("langchain_anthropic.ChatAnthropic"),
        ),
    ],
)
