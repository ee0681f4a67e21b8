"""LangChain."""

from conformance import Framework, Requirement, Starter
from conformance.frameworks.factories import extra

_PROVIDER_PACKAGES = [f"langchain-{name}" for name in ("anthropic", "aws", "google-genai", "ollama", "openai")]

FRAMEWORK = Framework(
    name="langchain",
    binding=f"{__name__}.binding:BINDING",
    agent=f"{__name__}.agent:AGENT",
    built_in_set=f"{__name__}.built_in",
    requirement=Requirement("langchain-core", "1.0", extra("langchain"), ("langchain", *_PROVIDER_PACKAGES)),
    classes_from="langchain_core",
    offline={"LANGSMITH_TRACING": "false", "LANGCHAIN_TRACING_V2": "false"},
    starters=[
        Starter(
            needs=["langchain-openai", "langchain-core", "openai"],
            imports="from langchain_openai import ChatOpenAI",
            body="""
                return ChatOpenAI(
                    model=endpoint.model,
                    max_tokens=endpoint.max_tokens,
                    base_url=endpoint.base_url,
                    api_key=endpoint.api_key,
                    max_retries=0,
                    use_responses_api=False,
                )""",
        ),
        Starter(
            needs=["langchain-anthropic", "langchain-core", "anthropic"],
            protocol="anthropic",
            provider="anthropic",
            imports="from langchain_anthropic import ChatAnthropic",
            body="""
                return ChatAnthropic(
                    model=endpoint.model,
                    max_tokens=endpoint.max_tokens,
                    base_url=endpoint.base_url,
                    api_key=endpoint.api_key,
                    max_retries=0,
                )""",
        ),
    ],
)
