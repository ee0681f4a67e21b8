"""Strands' `Agent`, which keeps its own history and recovers from an overflow through its conversation manager."""

from typing import Any

import strands

from conformance.bindings.strands import BINDING as MODELS
from conformance.frameworks.agent_binding import AgentBinding, ToolFunction, expecting, with_parts
from conformance.frameworks.binding import Reply


def _tool(function: ToolFunction) -> Any:
    def result(text: str, images: list[bytes]) -> dict[str, Any]:
        blocks = [{"image": {"format": "png", "source": {"bytes": png}}} for png in images]
        return {"status": "success", "content": [{"text": text}, *blocks]}

    return strands.tool(with_parts(function, result))


async def _run(agent: Any, task: str) -> Reply:
    result = await agent.invoke_async(task)
    return Reply(str(result), stop=result.stop_reason)


BINDING = AgentBinding(
    name="strands",
    run=_run,
    outcomes=MODELS.outcomes,
    stops=MODELS.stops,
    tool=_tool,
    check=expecting(strands.Agent, "a `strands.Agent`"),
)
