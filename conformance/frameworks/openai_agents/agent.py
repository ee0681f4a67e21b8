"""An `Agent` of the OpenAI Agents SDK, run by `Runner`. The caller carries the history from one run to the next."""

from base64 import b64encode
from typing import Any

import agents

from conformance import AgentBinding, Session, expecting_agent, with_parts
from conformance.frameworks.openai_agents.binding import BINDING as MODELS


def _result(text: str, images: list[bytes]) -> list[Any]:
    urls = [f"data:image/png;base64,{b64encode(png).decode()}" for png in images]
    return [agents.ToolOutputText(text=text), *(agents.ToolOutputImage(image_url=url) for url in urls)]


async def _run(session: Session, task: str) -> str:
    items = [*session.history, {"role": "user", "content": task}]
    config = agents.RunConfig(tracing_disabled=True)
    result: Any
    if session.endpoint.stream:
        result = agents.Runner.run_streamed(session.agent, items, run_config=config)
        async for _ in result.stream_events():
            pass
    else:
        result = await agents.Runner.run(session.agent, items, run_config=config)
    session.history = result.to_input_list()
    return str(result.final_output)


AGENT = AgentBinding(
    name="openai-agents",
    run=_run,
    outcomes=MODELS.outcomes,
    tool=lambda function: agents.function_tool(with_parts(function, _result), strict_mode=False),
    session=Session,
    check=expecting_agent(agents.Agent, "an `agents.Agent`"),
)
