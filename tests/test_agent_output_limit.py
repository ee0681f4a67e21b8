import pickle
import re
import runpy
from pathlib import Path

import pytest

from reference_loop import (
    Agent,
    AssistantMessage,
    Block,
    IncompleteResponseError,
    MaxTokensReachedEvent,
    MaxTokensReachedException,
    MessageAddedEvent,
    OutputTokenLimitError,
    RecoverFromOutputLimit,
    ToolCall,
    TurnLimitError,
)
from tests.agent_support import TASK, On, Scripted, call, cut, read, reads, says, text_of


def half_written(text="Here goes."):
    return says(text, call("write", body="whole"), ToolCall(id="cut", name="write", arguments='{"body": "hal'))


def proceed(event):
    event.proceed = True


@pytest.fixture
def write():
    """A tool that must never run. Its default would let a repaired call through."""
    ran = []

    def write(body: str = ""):
        ran.append(body)

    yield write
    assert ran == []


@pytest.mark.parametrize("partial", [half_written(), None])
async def test_a_cut_reply_fails_hard(write, partial):
    client = Scripted(cut(partial), says("done"))
    agent = Agent(client, tools=[write])
    with pytest.raises(MaxTokensReachedException) as caught:
        await agent.run(TASK)
    error = pickle.loads(pickle.dumps(caught.value))
    assert type(error) is MaxTokensReachedException
    assert isinstance(error, OutputTokenLimitError)
    assert (error.model_slug, error.max_tokens, error.provider_reason) == ("scripted", 64, "length")
    assert error.partial == agent.trace[-1] == (partial or AssistantMessage(stop_reason="length"))
    assert (len(client.requests), len(agent.messages), agent.usage.output_tokens) == (1, 1, 1 if partial else 0)
    assert (await agent.run("Shorter.")).text == "done"


async def test_the_event_comes_first_and_everything_sees_its_edits(write):
    added = []

    async def edit(event):
        assert (event.stop_reason, event.tool_name, event.consecutive) == ("length", "write", 1)
        assert len(event.agent.trace) == len(event.agent.messages) == len(added) == 1
        event.message.content, event.message.tool_calls, event.proceed = "Edited.", [], True

    hooks = [On(MaxTokensReachedEvent, edit), On(MessageAddedEvent, lambda event: added.append(event.message))]
    agent = Agent(Scripted(cut(half_written()), says("done")), tools=[write], hooks=hooks)
    assert (await agent.run(TASK)).usage.output_tokens == 2
    assert agent.messages == agent.trace == added
    assert added[1].content == "Edited."


@pytest.mark.parametrize("text", ["Here goes.", "", " "])
async def test_recovery_keeps_text_purges_calls_and_names_the_cause(write, text):
    client = Scripted(cut(half_written(text)), says("done"))
    assert (await Agent(client, tools=[write], hooks=[RecoverFromOutputLimit()]).run(TASK)).text == "done"
    _, *kept, notice = client.requests[1]
    assert [(message.content, message.tool_calls) for message in kept] == ([(text, [])] if text.strip() else [])
    assert re.search("call to write failed.*max_tokens", notice.content)


async def test_recoveries_are_bounded_only_when_consecutive(write):
    error = cut(half_written())
    client = Scripted(error, error, reads("a"), error, error, error)
    agent = Agent(client, tools=[write, read], hooks=[RecoverFromOutputLimit(max_consecutive=2)])
    with pytest.raises(MaxTokensReachedException) as caught:
        await agent.run(TASK)
    assert client.script == []
    assert len(caught.value.partial.tool_calls) == 2


@pytest.mark.parametrize("partial", [half_written(), half_written(""), None])
async def test_a_hook_that_only_proceeds_runs_no_call_and_meets_the_turn_limit(write, partial):
    client = Scripted(*[cut(partial)] * 4)
    agent = Agent(client, tools=[write], hooks=[On(MaxTokensReachedEvent, proceed)], max_turns=4)
    with pytest.raises(TurnLimitError):
        await agent.run(TASK)
    assert not any(getattr(message, "tool_calls", None) for message in agent.messages)
    assert text_of(client.requests[-1]).count("max_tokens") == 3


async def test_a_cut_replys_reasoning_is_not_sent_back():
    partial = says("Half").model_copy(update={"blocks": [Block(kind="opaque", fields={"type": "thinking"})]})
    client = Scripted(cut(partial), says("done"))
    await Agent(client, hooks=[RecoverFromOutputLimit()]).run(TASK)
    assert (client.requests[1][1].content, client.requests[1][1].blocks) == ("Half", [])


async def test_a_hook_that_raises_loses_neither_the_reply_nor_its_usage(write):
    hook = On(MaxTokensReachedEvent, lambda event: setattr(event, "procede", True))
    agent = Agent(Scripted(cut(half_written())), tools=[write], hooks=[hook])
    with pytest.raises(AttributeError, match="procede"):
        await agent.run(TASK)
    assert (len(agent.messages), agent.trace[-1].content, agent.usage.output_tokens) == (1, "Here goes.", 1)


@pytest.mark.parametrize("error", [IncompleteResponseError(partial=half_written()), ConnectionError("rate limit")])
async def test_other_errors_surface_with_the_history_untouched(write, error):
    client = Scripted(reads("a"), reads("b"), error)
    agent = Agent(client, tools=[write, read], hooks=[RecoverFromOutputLimit()])
    with pytest.raises(type(error)) as caught:
        await agent.run(TASK)
    assert caught.value is error
    assert (len(client.requests), agent.messages) == (3, client.requests[-1])


def test_the_documented_example_prints_what_the_page_says(tmp_path, capsys):
    page = (Path(__file__).parents[1] / "docs" / "loop.md").read_text(encoding="utf-8")
    code, output = re.search(r"```python\n(import asyncio.*?)```.*?```text\n(.*?)```", page, re.DOTALL).groups()
    (tmp_path / "example.py").write_text(code, encoding="utf-8")
    runpy.run_path(str(tmp_path / "example.py"), run_name="__main__")
    assert capsys.readouterr().out == output
