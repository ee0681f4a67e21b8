import asyncio
import subprocess
import sys
import threading
from datetime import date
from functools import partial, update_wrapper, wraps
from pathlib import Path

import pytest
from pydantic import BaseModel

from reference_loop import Agent, MessageAddedEvent, Tool, ToolCall, TurnLimitError, Usage
from tests.agent_support import PICTURE, TASK, On, Scripted, assert_valid, call, read, reads, says


class Visit(BaseModel):
    day: date


def book(visit: Visit, seats: int = 1) -> Visit:
    """Book a visit."""
    return Visit(day=visit.day.replace(year=2030 + seats))


async def answered(tool, *calls, **options):
    client = Scripted(says("", *calls), says("done"))
    assert (await Agent(client, tools=[tool], **options).run(TASK)).text == "done"
    return client.requests[1][2:]


async def test_a_run_goes_on_until_a_reply_has_no_calls():
    client, added = Scripted(reads("a"), says("done"), says("again")), []
    agent = Agent(client, tools=[read], system_prompt="Be brief.", hooks=[On(MessageAddedEvent, added.append)])
    result = await agent.run([TASK, " ", PICTURE])
    assert (result.text, result.turns, result.usage) == ("done", 2, Usage(input_tokens=20, output_tokens=2))
    assert [message.role for message in agent.messages] == ["system", "user", "assistant", "tool", "assistant"]
    assert agent.messages[1].content == [TASK, PICTURE]
    assert agent.trace == agent.messages
    assert [event.message for event in added] == agent.messages[1:]
    assert (await agent.run("More.")).usage.output_tokens == 1
    assert agent.usage.output_tokens == 3


async def test_schema_and_arguments_follow_the_signature():
    tool = Tool.from_function(book)
    assert (tool.name, tool.description, tool.parameters["required"]) == ("book", "Book a visit.", ["visit"])
    [result] = await answered(book, call("book", visit={"day": "2020-01-02"}, seats=2))
    assert (result.content, result.is_error) == ('{"day":"2032-01-02"}', False)


async def test_methods_partials_and_hand_built_tools_run():
    class Calculator:
        async def double(self, n: int) -> threading.Event:  # The return type needs no schema.
            return 2 * n

    for tool, name in [
        (Calculator().double, "double"),
        (partial(Calculator.double, Calculator()), "double"),
        (Tool("twice", "Double it.", {"type": "object"}, lambda n: Calculator().double(n)), "twice"),
    ]:
        assert (await answered(tool, call(name, n=4)))[0].content == "8"


@pytest.mark.parametrize(
    ("value", "content"),
    [
        *[(nothing, "(no output)") for nothing in (None, "", " \n")],
        (0, "0"),
        ([], "[]"),
        ({"a": ["é"]}, '{"a":["é"]}'),
        (PICTURE, [PICTURE]),
        (["", "see", 1, PICTURE], ["see", "1", PICTURE]),
        ("bad \udcff name", "bad ? name"),
        ({"\udcff": [Path("a\udcff")]}, '{"?":["a?"]}'),
    ],
    ids=ascii,
)
async def test_any_return_value_can_be_sent(value, content):
    [result] = await answered(Tool.from_function(lambda: value, name="get"), call("get"))
    assert (result.content, result.is_error) == (content, False)


@pytest.mark.parametrize(
    ("name", "arguments", "complaint"),
    [
        ("touch", '{"n": "many"}', "valid integer"),
        ("touch", '{"m": 1}', "Unexpected keyword"),
        *[("touch", broken, "not a valid JSON object") for broken in ('{"n": 1', "[1]", "null", '{"n": NaN}')],
        pytest.param("touch", "[" * 100_000, "not a valid JSON object", id="deep"),
        ("missing", "{}", "The tools are: touch"),
        ("", "{}", "no tool named"),
    ],
)
async def test_a_bad_call_does_not_run_and_does_not_poison_the_history(name, arguments, complaint):
    ran = []

    def touch(n: int = 0):
        ran.append(n)

    [result] = await answered(touch, ToolCall(id="1", name=name, arguments=arguments))
    assert (result.is_error, ran) == (True, [])
    assert complaint in result.content


@pytest.mark.parametrize("error", [OSError("disk full"), StopIteration("disk full")])
async def test_a_tools_exception_goes_back_to_the_model(error):
    def save():
        raise error

    async def send():
        raise OSError("offline")

    assert (await answered(save, call("save")))[0].content == f"{type(error).__name__}: disk full"
    assert (await answered(send, call("send")))[0].is_error


async def test_calls_with_the_same_or_no_id_each_get_a_result():
    calls = [ToolCall(id=each, name="one", arguments="") for each in ("a", "a", "")]
    results = await answered(Tool.from_function(lambda: 1, name="one"), *calls)
    assert [result.content for result in results] == ["1"] * 3


async def test_on_request_sync_tools_run_side_by_side_off_the_event_loop():
    barrier = threading.Barrier(2, timeout=10)

    def meet(n: int):
        barrier.wait()
        return n

    results = await answered(meet, call("meet", n=1), call("meet", n=2), concurrent_tools=True)
    assert [result.content for result in results] == ["1", "2"]


async def test_cancelling_keeps_the_results_of_tools_that_ran():
    started, release = threading.Event(), threading.Event()

    async def quick():
        return "quick result"

    async def stuck():
        await asyncio.Event().wait()

    def late():
        started.set()
        release.wait(10)
        return "late result"

    client = Scripted(says("", call("quick"), call("stuck"), call("late")), says("done"))
    agent = Agent(client, tools=[quick, stuck, late], concurrent_tools=True)
    running = asyncio.create_task(agent.run(TASK))
    await asyncio.to_thread(started.wait, 10)
    with pytest.raises(RuntimeError, match="already running"):
        await agent.run("Meanwhile.")
    running.cancel()
    with pytest.raises(asyncio.CancelledError):
        await running
    assert [result.is_error for result in agent.messages[2:]] == [False, True, True]
    assert (await agent.run("Go on.")).text == "done"
    release.set()
    await asyncio.get_running_loop().shutdown_default_executor()
    assert [agent.messages[index].content for index in (2, 4)] == ["quick result", "late result"]


@pytest.mark.parametrize("role", ["user", "assistant", "tool"])
async def test_a_hook_that_raises_leaves_a_valid_history(role):
    def explode(event):
        if event.message.role == role:
            raise KeyError(role)

    client = Scripted(says("", call("read", label="a"), call("read", label="b")))
    agent = Agent(client, tools=[read], hooks=[On(MessageAddedEvent, explode)])
    with pytest.raises(KeyError):
        await agent.run(TASK)
    assert_valid(agent.messages)


@pytest.mark.parametrize("blank", ["", "\n"])
async def test_an_empty_reply_ends_the_run_and_is_never_sent(blank):
    agent = Agent(Scripted(says(blank), says("done")))
    assert (await agent.run(TASK)).text == blank
    assert (len(agent.messages), len(agent.trace)) == (1, 2)
    assert (await agent.run("Try again.")).text == "done"


async def test_the_turn_limit_is_no_normal_finish():
    agent = Agent(Scripted(reads("a"), reads("b"), says("done")), tools=[read], max_turns=2)
    with pytest.raises(TurnLimitError, match="2 turns"):
        await agent.run(TASK)
    assert (await agent.run("Go on.")).text == "done"


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"tools": [read, read]}, "Two tools are named 'read'"),
        ({"tools": [lambda: 1]}, "cannot name a tool"),
        ({"tools": [Tool("x", "", {}, read)], "max_turns": 0}, "max_turns"),
    ],
)
def test_a_bad_setup_is_refused(options, complaint):
    with pytest.raises(ValueError, match=complaint):
        Agent(Scripted(), **options)


async def test_positional_tools_and_empty_tasks_are_refused():
    with pytest.raises(ValueError, match="by name"):
        Tool.from_function(lambda n, /: n, name="same")
    with pytest.raises(ValueError, match="empty"):
        await Agent(Scripted()).run([" "])


def test_importing_the_loop_loads_no_sdk():
    code = "import sys, reference_loop; print({'openai', 'anthropic', 'boto3', 'httpx', 'pytest'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], encoding="utf-8").strip() == "set()"


def shell(command: str, root: "Visit | str", token: str = "", **more: str):
    """Run a command."""
    return [command, root, token]


async def async_shell(command: "Visit | str", *, root: str, token: str):
    return [command, root, token]


def logged(function):
    @wraps(function)
    def wrapper(**arguments):
        return function(**arguments)

    return wrapper


@pytest.mark.parametrize(
    "function",
    [
        partial(shell, root="/sandbox", token="secret"),
        partial(partial(async_shell, root="/sandbox"), token="secret"),
        update_wrapper(partial(shell, root="/sandbox", token="secret"), shell),
        logged(partial(shell, root="/sandbox", token="secret")),
    ],
    ids=["sync", "nested and async", "renamed", "decorated"],
)
async def test_what_a_partial_binds_is_neither_shown_nor_overridden(function):
    tool = Tool.from_function(function, name="sh")
    assert list(tool.parameters["properties"]) == ["command"]
    assert not any(word in f"{tool.description} {tool.parameters}" for word in ("sandbox", "secret"))
    ran, refused = await answered(tool, call("sh", command="ls"), call("sh", command="ls", root="/"))
    assert ran.content == '["ls","/sandbox","secret"]'
    assert refused.is_error
    assert "Unexpected keyword" in refused.content


async def test_the_calls_of_a_reply_run_in_order():
    lines = []

    async def edit(line: str):
        before = list(lines)
        await asyncio.sleep(0)
        lines[:] = [*before, line]

    await answered(edit, call("edit", line="one"), call("edit", line="two"))
    assert lines == ["one", "two"]


async def test_a_call_that_never_began_says_so():
    async def stop():
        running.cancel()
        await asyncio.Event().wait()

    agent = Agent(Scripted(says("", call("stop"), call("read", label="a"))), tools=[stop, read])
    running = asyncio.create_task(agent.run(TASK))
    with pytest.raises(asyncio.CancelledError):
        await running
    assert ["did not run" in result.content for result in agent.messages[2:]] == [False, True]


@pytest.mark.parametrize("error", [SystemExit(2), asyncio.CancelledError("inner")], ids=repr)
async def test_a_tool_cannot_end_the_program_or_the_run(error):
    async def leave():
        raise error

    def parse():
        sys.exit(2)

    assert (await answered(leave, call("leave")))[0].content == f"{type(error).__name__}: {error}"
    assert (await answered(parse, call("parse")))[0].content == "SystemExit: 2"
