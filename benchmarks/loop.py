"""The loop's own cost, with a model and tools that take no time. Exits 1 if it misses a target.

Run: python -m benchmarks.loop
"""

import asyncio
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from time import perf_counter

from reference_loop import (
    Agent,
    AssistantMessage,
    ContextOverflowError,
    Message,
    SummaryMessage,
    Tool,
    ToolCall,
    ToolMessage,
)

STEPS = 1000
REPEATS = 7
STEP_TARGET_MS = 1.0
GROWTH_TARGET = 2.0
"""How much more a message may cost in a history ten times as long. A quadratic cost would make it ten."""

DONE = AssistantMessage(content="Done.")


class InstantClient:
    model_slug = "instant"
    context_window_tokens = 128_000

    def __init__(self, script: Iterable[AssistantMessage | Exception]) -> None:
        self._script = iter(script)

    async def generate(self, messages: Sequence[Message], tools: Mapping[str, Tool]) -> AssistantMessage:
        item = next(self._script)
        if isinstance(item, Exception):
            raise item
        return item


def sync_echo(text: str) -> str:
    return text


async def async_echo(text: str) -> str:
    return text


def calling(name: str, number: int) -> AssistantMessage:
    return AssistantMessage(tool_calls=[ToolCall(id=f"call_{number}", name=name, arguments='{"text": "hello"}')])


async def milliseconds(agent: Agent) -> float:
    start = perf_counter()
    await agent.run("Work.")
    return (perf_counter() - start) * 1000


async def step_cost(tool: Callable[..., object]) -> float:
    script = [*(calling(tool.__name__, number) for number in range(STEPS - 1)), DONE]
    return await milliseconds(Agent(InstantClient(script), tools=[tool], max_turns=STEPS)) / STEPS


async def compaction_cost(length: int) -> float:
    """One overflow, a summary request that has to be shrunk once, and the retry."""
    agent = Agent(InstantClient([ContextOverflowError(), ContextOverflowError(), DONE, DONE]))
    for number in range(length // 2):
        result = ToolMessage(tool_call_id=f"call_{number}", name="echo", content="word " * 200)
        agent.messages += [calling("echo", number), result]
    cost = await milliseconds(agent)
    assert isinstance(agent.messages[0], SummaryMessage)
    return cost


async def main() -> int:
    print(f"Best of {REPEATS} runs")
    steps = {tool: min([await step_cost(tool) for _ in range(REPEATS)]) for tool in (async_echo, sync_echo)}
    for tool, cost in steps.items():
        print(f"step with {tool.__name__}: {cost:.3f} ms (target: under {STEP_TARGET_MS:g})")
    per_message = []
    for length in (1000, 2000, 5000, 10_000):
        cost = min([await compaction_cost(length) for _ in range(REPEATS)])
        per_message.append(cost / length)
        print(f"compaction of {length:>6,} messages: {cost:6.1f} ms, {cost / length * 1000:.1f} us each")
    growth = per_message[-1] / per_message[0]
    print(f"growth in the cost of a message: {growth:.2f}x (target: under {GROWTH_TARGET:g})")
    return int(max(steps.values()) >= STEP_TARGET_MS or growth >= GROWTH_TARGET)


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
