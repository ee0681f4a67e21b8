"""The OpenAI Agents SDK."""

from conformance import Framework, Requirement, Starter
from conformance.frameworks.factories import extra

FRAMEWORK = Framework(
    name="openai-agents",
    binding=f"{__name__}.binding:BINDING",
    agent=f"{__name__}.agent:AGENT",
    built_in_set=f"{__name__}.built_in",
    requirement=Requirement("openai-agents", "0.14", extra("openai-agents")),
    classes_from="agents.models",
    offline={"OPENAI_AGENTS_DISABLE_TRACING": "1"},
    # The README says "provider-agnostic" and names no server. It reaches others through LiteLLM or any-llm.
    claims={},
    starters=[
        Starter(
            needs=["openai-agents", "openai"],
            protocol="openai-responses",
            imports="""
                from agents import OpenAIResponsesModel
                from openai import AsyncOpenAI""",
            body="""
                client = AsyncOpenAI(base_url=endpoint.base_url, api_key=endpoint.api_key, max_retries=0)
                return OpenAIResponsesModel(endpoint.model, client.with_options(timeout=endpoint.timeout))""",
        ),
    ],
)
