"""After a failure, the agent can go on, and the task is still there."""

import pytest
from pydantic import TypeAdapter

from reference_loop import Agent, ContextOverflowError, Message, RecoverFromOutputLimit, TurnLimitError
from reference_loop.classify import ProviderError
from tests.agent_support import PICTURE, TASK, Scripted, cut, images_in, read, reads, says, text_of, too_large

HISTORY = TypeAdapter(list[Message])
BUSY = ProviderError("Overloaded", status=529)


def reloaded(agent):
    again = Agent(agent.client, tools=[read])
    again.messages = HISTORY.validate_json(HISTORY.dump_json(agent.messages))
    return again


same_or_reloaded = pytest.mark.parametrize("later", [lambda agent: agent, reloaded], ids=["same", "reloaded"])


async def failed(*script, task=TASK, **options):
    agent = Agent(Scripted(*script), tools=[read], **options)
    with pytest.raises((ProviderError, ContextOverflowError, TurnLimitError)):
        await agent.run(task)
    return agent


@same_or_reloaded
async def test_resume_sends_the_failed_request_again(later):
    agent = later(await failed(reads("a"), BUSY, says("done")))
    assert (await agent.resume()).text == "done"
    assert agent.client.requests[-1] == agent.client.requests[-2]
    with pytest.raises(ValueError, match="no unfinished task"):
        await agent.resume()


@same_or_reloaded
@pytest.mark.parametrize("turns", [0, 1, 3])
@pytest.mark.parametrize("go_on", [Agent.resume, lambda agent: agent.run("Continue.")], ids=["resume", "run"])
async def test_an_unfinished_task_outlives_every_compaction(later, turns, go_on):
    task = TASK * 200
    agent = later(await failed(*[reads("a") for _ in range(turns)], BUSY, task=task))
    overflow = [reads("b"), reads("c"), too_large(), says("GIST")]
    agent.client.script = [*overflow, *overflow, reads("d", 10), too_large(), says("done")]
    assert (await go_on(agent)).text == "done"
    assert agent.client.requests[-1][0].content == task


@same_or_reloaded
async def test_the_text_of_a_cut_reply_does_not_finish_a_task(later):
    agent = later(await failed(cut(says("Half")), BUSY, hooks=[RecoverFromOutputLimit()]))
    agent.client.script = [reads("a"), reads("b"), too_large(), says("GIST"), says("done")]
    await agent.run("Continue.")
    assert [message.content for message in agent.messages[:2]] == [TASK, "Continue."]


async def test_a_task_is_not_dropped_as_too_large_before_the_user_has_been_told():
    agent = await failed(BUSY, too_large(), too_large(), says("done"), task=TASK * 200)
    with pytest.raises(ContextOverflowError):
        await agent.run("Continue.")
    assert TASK in text_of(agent.messages)
    await agent.run("Something else.")
    assert TASK not in text_of(agent.messages)


@same_or_reloaded
async def test_a_task_too_large_even_to_summarise_around_does_not_fail_the_next_run(later):
    def limited(messages):
        return too_large() if len(text_of(messages)) > 3000 else says("done")

    agent = Agent(Scripted(*[limited] * 30))
    await agent.run("One.")
    await agent.run("Two.")
    for _ in range(2):
        with pytest.raises(ContextOverflowError):
            await agent.run("x" * 5000)
    assert (await later(agent).run(TASK)).text == "done"


@same_or_reloaded
@pytest.mark.parametrize(
    "error",
    [
        ProviderError("At least one of the image dimensions exceed max allowed size: 8000 pixels", status=400),
        ProviderError("image input is not supported", status=500),
        ProviderError("Invalid request", status=400),
    ],
    ids=str,
)
async def test_a_tools_rejected_image_is_not_sent_again(later, error):
    agent = await failed(reads("a", pictures=1), error, says("done"), task=[TASK, PICTURE])
    assert images_in(agent.trace) == 2
    await later(agent).run("Go on.")
    sent = agent.client.requests[-1]
    assert sent[0].content == [TASK, PICTURE]
    assert (images_in(sent), "<a>" in text_of(sent), "An image was removed" in text_of(sent)) == (1, True, True)


@pytest.mark.parametrize(
    ("error", "on_resume", "on_run"),
    [
        (ProviderError("Could not process image", status=400), 0, 0),
        (ProviderError("Invalid request", status=400), 1, 0),
        (ProviderError("Too many images per minute", status=429), 1, 1),
        (ProviderError("The stream broke"), 1, 1),
    ],
    ids=str,
)
async def test_the_users_image_goes_only_if_it_may_be_the_cause(error, on_resume, on_run):
    for go_on, kept in [(Agent.resume, on_resume), (lambda agent: agent.run("Go on."), on_run)]:
        agent = await failed(error, says("done"), task=[TASK, PICTURE])
        await go_on(agent)
        assert images_in(agent.client.requests[-1]) == kept


async def test_a_history_with_lone_surrogates_can_be_saved():
    agent = Agent(Scripted(says("half \ud83d")), system_prompt="\udcff")
    await agent.run(["name \udcff", PICTURE])
    assert text_of(reloaded(agent).messages) == "?\nname ?\nhalf ?"
