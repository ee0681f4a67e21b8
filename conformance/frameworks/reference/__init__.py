"""The kit's own clients and loop, and any that are written to `reference_loop`'s interface."""

from conformance import Framework, Starter

FRAMEWORK = Framework(
    name="reference",
    binding=f"{__name__}.binding:BINDING",
    agent=f"{__name__}.agent:AGENT",
    built_in_set=f"{__name__}.built_in",
    classes_from="reference_loop",
    starters=[
        Starter(
            rank=2,
            needs=["openai"],
            imports="from reference_loop.clients import OpenAIChatClient",
            body="""
                return OpenAIChatClient(
                    model=endpoint.model,
                    max_tokens=endpoint.max_tokens,
                    base_url=endpoint.base_url,
                    api_key=endpoint.api_key,
                    stream=endpoint.stream,
                    max_retries=0,
                )""",
        ),
    ],
)
