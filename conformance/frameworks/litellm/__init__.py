"""LiteLLM, which has no agent."""

from conformance import Framework, Requirement, Starter
from conformance.frameworks.factories import extra

FRAMEWORK = Framework(
    name="litellm",
    binding=f"{__name__}.binding:BINDING",
    built_in_set=f"{__name__}.built_in",
    requirement=Requirement("litellm", "1.80", extra("litellm")),
    offline={
        "LITELLM_LOCAL_MODEL_COST_MAP": "True",
        "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS": "True",
        "LITELLM_OFFLINE_MODE": "true",
        # In any other mode, importing LiteLLM loads the real keys of a `.env` file.
        "LITELLM_MODE": "PRODUCTION",
    },
    # Every other server has a route of its own, in litellm/llms/, which the built-in set does not call.
    claims={},
    starters=[
        Starter(
            # Other frameworks often bring LiteLLM along.
            rank=1,
            needs=["litellm", "openai"],
            body="""
                return {  # the arguments for litellm.acompletion
                    "model": f"openai/{endpoint.model}",
                    "max_tokens": endpoint.max_tokens,
                    "api_base": endpoint.base_url,
                    "api_key": endpoint.api_key,
                    "timeout": endpoint.timeout,
                    "max_retries": 0,
                }""",
        ),
    ],
)
