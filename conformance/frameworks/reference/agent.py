"""`reference_loop.Agent`, and loops of its shape: `await agent.run(task)` gives a result with `text`."""

import inspect
from typing import Any

from conformance import AgentBinding, UsageError
from conformance.frameworks.reference.binding import BINDING as CLIENTS

_ADVICE = "Set `framework=` to your framework's name, or describe your loop with `conformance.AgentBinding(...)`."


def _check(agent: Any) -> None:
    if not inspect.iscoroutinefunction(getattr(agent, "run", None)):
        raise UsageError(f"The factory gave a {type(agent).__name__}, which has no `async run(task)`. {_ADVICE}")


async def _run(agent: Any, task: str) -> str:
    result = await agent.run(task)
    if not isinstance(text := getattr(result, "text", None), str):
        raise UsageError(f"`run` returned a {type(result).__name__}, which has no `text`. {_ADVICE}")
    return text


def _close(agent: Any) -> Any:
    return CLIENTS.close and CLIENTS.close(getattr(agent, "client", None))


AGENT = AgentBinding(name="reference", run=_run, outcomes=CLIENTS.outcomes, check=_check, close=_close)
