import pytest
from pydantic import TypeAdapter

from reference_loop import (
    Agent,
    CompactionRequiredError,
    ContextOverflowError,
    HistoryCompactedEvent,
    IncompleteResponseError,
    Message,
    MessageAddedEvent,
    SummaryMessage,
)
from tests.agent_support import PICTURE, TASK, On, Scripted, call, cut, images_in, read, reads, says, text_of, too_large


def agent_for(*script, **options):
    client = Scripted(*script)
    return Agent(client, tools=[read], system_prompt="Be brief.", **options), client


def summaries(messages):
    return [message for message in messages if isinstance(message, SummaryMessage)]


@pytest.mark.parametrize("trigger", ["token_overflow", "image_count", "request_size"])
async def test_the_latest_turn_is_dropped_and_the_rest_summarised(trigger):
    events = []
    latest = says("", call("read", label="b"), call("read", label="c"))
    script = reads("a", pictures=2), latest, too_large(trigger), says("GIST"), says("done")
    agent, client = agent_for(*script, hooks=[On(HistoryCompactedEvent, events.append)])
    result = await agent.run([TASK, PICTURE])
    *_, failed, asked, retry = client.requests
    assert (client.offered[-2], images_in(asked), [message.role for message in asked]) == ([], 0, ["system", "user"])
    assert [label in text_of(asked) for label in (TASK, "<a>", "[image removed]", "<b>", "<c>")] == [1, 1, 1, 0, 0]
    assert retry == [*failed[:2], events[0].summary]
    assert retry[2].trigger == events[0].trigger == trigger
    assert "GIST" in retry[2].content
    assert "dropped: too large. Its tools did run: read" in retry[2].content
    assert (result.text, result.usage.output_tokens) == ("done", 4)
    assert "<c>" in text_of(agent.trace)
    history = TypeAdapter(list[Message])
    assert history.validate_json(history.dump_json(agent.trace)) == agent.trace


async def test_with_no_finished_turn_it_fails_at_once():
    agent, client = agent_for(too_large())
    with pytest.raises(ContextOverflowError):
        await agent.run(TASK)
    assert client.requests == [agent.messages]


@pytest.mark.parametrize("size", [0, 2000])
async def test_one_turn_is_dropped_with_no_summary(size):
    agent, client = agent_for(reads("a", size), too_large(), says("done"))
    assert (await agent.run(TASK)).text == "done"
    assert [message.role for message in client.requests[-1]] == ["system", "user", "user"]
    assert "did run" in client.requests[-1][-1].content
    assert not summaries(agent.messages)


@pytest.mark.parametrize(
    "answer",
    [
        says(" "),
        says("I will look.", call("read", label="z")),
        says("longer than the turns " * 500),
        cut(says("half a summ")),
        IncompleteResponseError("filtered"),
        ConnectionError("rate limit"),
    ],
)
async def test_only_a_finished_and_smaller_summary_replaces_history(answer):
    original = too_large()
    agent, client = agent_for(reads("a"), reads("b"), original, answer, says("done"))
    expected = answer if isinstance(answer, Exception) else original
    with pytest.raises(type(expected)) as caught:
        await agent.run(TASK)
    assert caught.value is expected
    assert agent.messages == client.requests[2]
    assert (await agent.run("Again.")).text == "done"


@pytest.mark.parametrize("turns", [1, 3])
async def test_the_tasks_own_images_cannot_be_compacted_away(turns):
    agent, client = agent_for(*[reads("a") for _ in range(turns)], too_large("image_count"))
    with pytest.raises(CompactionRequiredError):
        await agent.run([TASK, PICTURE, PICTURE])
    assert (len(client.requests), agent.messages) == (turns + 1, client.requests[-1])


@pytest.mark.parametrize("trigger", ["token_overflow", "request_size"])
async def test_a_summary_request_that_overflows_shrinks_a_bounded_number_of_times(trigger):
    agent, client = agent_for(reads("a", 50_000), reads("b"), too_large(), *[too_large(trigger)] * 9)
    with pytest.raises(type(too_large(trigger))):
        await agent.run(TASK)
    sizes = [len(text_of(request)) for request in client.requests[3:]]
    assert len(sizes) == 5
    assert sizes == sorted(set(sizes), reverse=True)
    assert agent.messages == client.requests[2]


async def test_shrinking_is_bounded_with_an_earlier_summary_too():
    agent, client = agent_for(
        *(reads("a"), reads("b"), too_large(), says("GIST"), reads("c", 50_000), reads("d")), *[too_large()] * 9
    )
    with pytest.raises(ContextOverflowError):
        await agent.run(TASK)
    assert len(client.script) == 3


async def test_shrinking_cuts_a_huge_message_and_spares_the_small_ones():
    script = reads("a", 10), reads("huge", 2_000_000), reads("c", 10), reads("d"), too_large()
    agent, client = agent_for(*script, too_large(), says("GIST"), says("done"))
    client.context_window_tokens = 2000
    await agent.run(TASK)
    asked = text_of(client.requests[-2])
    assert len(asked) < 2000 * 3
    assert all(label in asked for label in (TASK, "<a>", "<huge>", "<c>"))


async def test_a_second_failure_of_the_same_step_surfaces():
    agent, client = agent_for(reads("a"), reads("b"), too_large(), says("GIST"), too_large("request_size"))
    with pytest.raises(CompactionRequiredError):
        await agent.run(TASK)
    assert len(client.requests) == 5


async def test_summaries_neither_pile_up_nor_get_lost():
    agent, client = agent_for(
        *(reads("a"), reads("b"), too_large(), says("FIRST")),
        *(reads("c"), too_large()),
        *(reads("d", 90_000), reads("e"), too_large(), too_large(), too_large(), says("SECOND")),
        says("done"),
    )
    await agent.run(TASK)
    assert all("FIRST" in text_of(request) for request in client.requests[4:-1])
    [summary] = summaries(agent.messages)
    assert "SECOND" in summary.content
    assert len(agent.messages) == 4


async def test_a_later_run_keeps_its_own_task_and_summarises_the_earlier_one():
    agent, client = agent_for(reads("a"), says("done"), too_large("image_count"), says("GIST"), says("done"))
    await agent.run([TASK, PICTURE])
    await agent.run("Now translate it.")
    assert TASK in text_of(client.requests[-2])
    assert client.requests[-1][1:] == [*summaries(agent.messages), agent.trace[-3]]
    assert agent.trace[-3].content == "Now translate it."


def within(characters, reply="done"):
    return lambda messages: too_large() if len(text_of(messages)) > characters else says(reply)


@pytest.mark.parametrize("size", [5_000, 100_000, 3_000_000])
async def test_the_summary_request_comes_to_fit_a_window_far_below_the_stated_one(size):
    agent, _ = agent_for(*[reads("a", size) for _ in range(5)], *[within(2000)] * 7)
    assert (await agent.run(TASK)).text == "done"


@pytest.mark.parametrize("earlier_runs", [0, 1, 2])
async def test_a_task_that_was_too_large_does_not_fail_the_next_run(earlier_runs):
    agent, _ = agent_for(*[within(1000, "Fine. " * 20)] * 20)
    for _ in range(earlier_runs):
        await agent.run("Hello.")
    with pytest.raises(ContextOverflowError):
        await agent.run("x" * 5000)
    await agent.run(TASK)
    assert TASK in text_of(agent.messages)


@pytest.mark.parametrize(("first_task", "reply", "kept"), [(1500, 300, False), (300, 1500, True)])
async def test_with_one_turn_an_earlier_task_goes_only_if_it_is_the_bulk(first_task, reply, kept):
    agent, _ = agent_for(says("r" * reply), *[within(2000)] * 2)
    await agent.run("t" * first_task)
    assert (await agent.run("n" * 600)).text == "done"
    assert ("ttt" in text_of(agent.messages)) is kept


async def test_a_summary_that_was_too_large_does_not_fail_the_next_run():
    agent, _ = agent_for(reads("a", 9000), reads("b"), too_large(), says("GIST " * 900), *[within(2000)] * 3)
    with pytest.raises(ContextOverflowError):
        await agent.run(TASK)
    assert (await agent.run("Go on.")).text == "done"
    assert "GIST" in text_of(agent.messages)


async def test_a_hook_that_blanks_messages_causes_no_empty_one():
    def redact(event):
        event.message.content = ""

    agent, client = agent_for(reads("a"), says("secret"), says("done"), hooks=[On(MessageAddedEvent, redact)])
    await agent.run(TASK)
    await agent.run(TASK)
    assert text_of(client.requests[-1]).split() == ["Be", "brief.", *["[removed]"] * 4]
