"""The kit's own clients and loop, and any that are written to `reference_loop`'s interface."""

from conformance import Framework, Starter
from conformance.frameworks.factories import constructing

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
            **constructing("reference_loop.clients.OpenAIChatClient", "stream=endpoint.stream"),
        )
    ],
)
