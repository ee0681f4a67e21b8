"""Stirrup's `Agent`. It ends by a `finish` tool, and begins each run with a new conversation."""

import inspect
from collections.abc import Callable
from typing import Any

from pydantic import create_model
from stirrup import Agent
from stirrup.core import models

from conformance import AgentBinding, Reply, expecting_agent, with_parts
from conformance.frameworks.stirrup.binding import BINDING as CLIENTS


def _tool(function: Callable[..., Any]) -> Any:
    parameters = inspect.signature(function).parameters.values()
    fields: dict[str, Any] = {parameter.name: (parameter.annotation, parameter.default) for parameter in parameters}
    run = with_parts(function, lambda text, images: [text, *(models.ImageContentBlock(data=png) for png in images)])
    return models.Tool(
        name=function.__name__,
        description=function.__doc__,
        parameters=create_model(function.__name__, **fields),
        executor=lambda arguments: models.ToolResult(content=run(**arguments.model_dump())),
    )


async def _run(agent: Any, task: str) -> Reply:
    finish, _, _ = await agent.run(task)
    return Reply(finish.reason) if finish else Reply(stop="max_turns")


AGENT = AgentBinding(
    name="stirrup",
    run=_run,
    outcomes=CLIENTS.outcomes,
    stops={"max_turns": "passthrough"},
    tool=_tool,
    finish=lambda answer: ("finish", {"reason": answer, "paths": []}),
    check=expecting_agent(Agent, "a `stirrup.Agent`"),
)
