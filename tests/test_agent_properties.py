"""Whatever the model and its limits do, requests stay valid, bounded in number, and about the task."""

import asyncio
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from reference_loop import (
    Agent,
    CompactionRequiredError,
    ContextOverflowError,
    IncompleteResponseError,
    MaxTokensReachedEvent,
    OutputTokenLimitError,
    RecoverFromOutputLimit,
    SummaryMessage,
    ToolCall,
    TurnLimitError,
)
from tests.agent_support import (
    PICTURE,
    On,
    Scripted,
    assert_valid,
    call,
    cut,
    images_in,
    read,
    says,
    text_of,
    too_large,
)

MAX_TURNS = 12
REQUESTS_PER_TURN = 7  # The step, five tries at a summary, and the retry.
ENDINGS = (
    ContextOverflowError,
    CompactionRequiredError,
    OutputTokenLimitError,
    IncompleteResponseError,
    ConnectionError,
    TurnLimitError,
)

texts = st.sampled_from(["", " ", "Some words.", "Many words. " * 400])
good_calls = st.builds(
    call, st.just("read"), label=st.just("a"), size=st.integers(0, 4000), pictures=st.sampled_from([0, 0, 1, 3])
)
bad_calls = st.builds(
    ToolCall, id=st.sampled_from(["", "same"]), name=st.sampled_from(["read", "", "?"]), arguments=st.text(max_size=4)
)
rounds = st.builds(
    lambda text, calls: says(text, *calls), texts, st.lists(good_calls | bad_calls, min_size=1, max_size=3)
)
partials = st.builds(says, texts, st.just(call("forbidden"))) | st.none()
surprises = st.one_of(
    st.builds(says, texts),
    st.builds(too_large, st.sampled_from(["token_overflow", "image_count", "request_size"])),
    st.builds(cut, partials),
    st.builds(IncompleteResponseError, partial=partials),
    st.builds(ConnectionError),
)
scripts = st.lists(st.tuples(st.lists(rounds, max_size=4), surprises), min_size=1, max_size=6).map(
    lambda stretches: [item for calm, surprise in stretches for item in (*calm, surprise)]
)
hooks = st.sampled_from(
    [[On(MaxTokensReachedEvent, lambda event: setattr(event, "proceed", True))], [RecoverFromOutputLimit()], []]
)


def measure(messages, trigger):
    if trigger == "image_count":
        return images_in(messages)
    return sum(len(message.model_dump_json()) for message in messages) + 4000 * images_in(messages)


class Limited(Scripted):
    """Enforces its limits on the request that it got, and checks that each retry is smaller than what it refused."""

    def __init__(self, script, summaries, characters, images):
        super().__init__(*script)
        self.summaries, self.characters, self.images = summaries, characters, images
        self.refused = []

    def next_item(self, messages, tools):
        if tools and self.refused:
            assert len(self.refused) == 1, "a step is retried only once"
            trigger, size = self.refused[0]
            assert measure(messages, trigger) < size
        script = self.script if tools else self.summaries
        if images_in(messages) > self.images:
            item = too_large("image_count")
        elif len(text_of(messages)) > self.characters:
            item = too_large()
        else:
            item = script.pop(0) if script else says("Fine.")
        if tools:
            trigger = getattr(item, "reason", "token_overflow")
            refused = isinstance(item, ContextOverflowError | CompactionRequiredError)
            self.refused = [*self.refused, (trigger, measure(messages, trigger))] if refused else []
        return item


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(
    client=st.builds(Limited, scripts, st.lists(surprises, max_size=3), st.integers(500, 30_000), st.integers(0, 8)),
    tasks=st.lists(st.tuples(st.sampled_from([0, 0, 3000]), st.integers(0, 2)), min_size=2, max_size=4),
    hooks=hooks,
)
def test_requests_are_valid_and_bounded_and_hold_the_task(client, tasks, hooks):
    ran = []

    def forbidden():
        ran.append("a call from an unfinished reply")

    async def converse():
        agent = Agent(client, tools=[read, forbidden], hooks=hooks, system_prompt="Be brief.", max_turns=MAX_TURNS)
        for number, (padding, pictures) in enumerate(tasks):
            task = [f"Task {number}." + "!" * padding, *[PICTURE] * pictures]
            client.requests, client.offered, client.refused = [], [], []
            with suppress(*ENDINGS):
                await agent.run(task)
            assert 1 <= len(client.requests) <= MAX_TURNS * REQUESTS_PER_TURN
            for request, offered in zip(client.requests, client.offered, strict=True):
                assert request[0].content == "Be brief."
                if offered:
                    assert task in [message.content for message in request]
                else:
                    assert task[0] in text_of(request)
                    assert images_in(request) == 0
            assert_valid(agent.messages)
            assert task in [message.content for message in agent.messages]
            assert sum(isinstance(message, SummaryMessage) for message in agent.messages) <= 1

    asyncio.run(converse())
    assert ran == []
