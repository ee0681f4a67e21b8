"""Strands' `Agent`, which keeps its own history and recovers from an overflow through its conversation manager."""

from collections.abc import Callable
from typing import Any

import strands

from conformance import AgentBinding, Reply, expecting_agent, with_parts
from conformance.frameworks.strands.binding import BINDING as MODELS


def _tool(function: Callable[..., Any]) -> Any:
    def result(text: str, images: list[bytes]) -> dict[str, Any]:
        blocks = [{"image": {"format": "png", "source": {"bytes": png}}} for png in images]
        return {"status": "success", "content": [{"text": text}, *blocks]}

    return strands.tool(with_parts(function, result))


async def _run(agent: Any, task: str) -> Reply:
    result = await agent.invoke_async(task)
    return Reply(str(result), stop=result.stop_reason)


AGENT = AgentBinding(
    name="strands",
    run=_run,
    outcomes=MODELS.outcomes,
    stops=MODELS.stops,
    tool=_tool,
    check=expecting_agent(strands.Agent, "a `strands.Agent`"),
)
