"""Strands Agents."""

from conformance import Framework, Requirement, Starter
from conformance.frameworks.factories import extra

FRAMEWORK = Framework(
    name="strands",
    binding=f"{__name__}.binding:BINDING",
    agent=f"{__name__}.agent:AGENT",
    built_in_set=f"{__name__}.built_in",
    requirement=Requirement("strands-agents", "1.2", extra("strands")),
    classes_from="strands",
    claims={
        # models/openai.py names vLLM and Ollama; models/anthropic.py and models/gemini.py take Vertex AI's clients.
        "openai-chat": ["openai", "vllm", "ollama"],
        "anthropic": ["anthropic", "vertex"],
        "gemini": ["google", "vertex"],
    },
    starters=[
        Starter(
            needs=["strands-agents", "openai"],
            stream=True,
            imports="from strands.models.openai import OpenAIModel",
            body="""
                client_args = {"base_url": endpoint.base_url, "api_key": endpoint.api_key, "timeout": endpoint.timeout}
                return OpenAIModel(
                    client_args=client_args | {"max_retries": 0},
                    model_id=endpoint.model,
                    params={"max_completion_tokens": endpoint.max_tokens},
                )""",
        ),
    ],
)
