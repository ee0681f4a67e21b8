"""Streams that stall, trickle or stay open."""

import asyncio

import pytest

from reference_loop import UserMessage
from reference_loop.classify import ProviderError
from tests import client_wire as wire

HELLO = [UserMessage(content="Hello")]
LAST_EVENTS = {
    "openai-chat": [b"data: [DONE]\n\n"],
    "anthropic": wire.streamed("anthropic", [{"type": "message_stop"}]).pieces,
}


async def ask(protocol, reply, **settings):
    with wire.serving() as server:
        server.reply = reply
        async with server.client(protocol, **settings) as client, asyncio.timeout(30):
            return await client.generate(HELLO, {})


@pytest.mark.parametrize("protocol", wire.CLIENTS)
async def test_a_stream_held_open_after_its_last_event_does_not_wait_for_the_timeout(protocol):
    reply = wire.reply(protocol, True)
    reply.pieces += LAST_EVENTS.get(protocol, [])
    reply.hang = True
    assert (await ask(protocol, reply, stream=True, timeout=600)).content == "Looking."


@pytest.mark.parametrize(
    ("protocol", "keep_alive"),
    [
        ("openai-chat", b": still here\n\n"),
        ("openai-chat", b'data: {"choices": [{"delta": {"role": "assistant", "content": ""}}]}\n\n'),
        ("openai-responses", b'data: {"type": "response.in_progress"}\n\n'),
        ("anthropic", b'event: ping\ndata: {"type": "ping"}\n\n'),
        ("gemini", b"\n"),
        ("ollama", b'{"message": {"content": ""}, "done": false}\n'),
    ],
)
async def test_keep_alives_are_no_progress(protocol, keep_alive):
    reply = wire.broken_stream(protocol)
    reply.keep_alive = keep_alive
    with pytest.raises(Exception) as caught:  # noqa: PT011 - on a busy machine, the SDK's own timeout comes first
        await ask(protocol, reply, stream=True, timeout=0.2)
    assert wire.is_timeout(caught.value)


async def test_white_space_before_a_plain_reply_is_no_progress():
    with pytest.raises(Exception) as caught:  # noqa: PT011
        await ask("openai-chat", wire.Reply([], hang=True, keep_alive=b" "), timeout=0.2)
    assert wire.is_timeout(caught.value)


async def test_a_stop_that_the_stream_overtakes_does_not_end_it():
    chunks = [
        {"choices": [{"delta": {"content": "Loo"}, "finish_reason": "stop"}]},
        {"choices": [{"delta": {"content": "k"}}]},
    ]
    reply = wire.streamed("openai-chat", chunks)
    with pytest.raises(ProviderError, match="no stop reason"):
        await ask("openai-chat", reply, stream=True)
    reply.pieces += LAST_EVENTS["openai-chat"]
    assert (await ask("openai-chat", reply, stream=True)).content == "Look"


@pytest.mark.parametrize(
    "event",
    [
        {"candidates": [{"content": {"parts": [{"text": "Loo"}]}, "finishReason": "STOP"}]},
        {
            "candidates": [{"content": {"parts": [{"executableCode": {"code": "1"}}]}, "finishReason": "STOP"}],
            "usageMetadata": {"candidatesTokenCount": 3},
        },
    ],
    ids=["no usage yet", "code to run"],
)
async def test_silence_after_an_early_stop_is_not_the_end_of_a_gemini_reply(event):
    with pytest.raises(Exception) as caught:  # noqa: PT011
        await ask("gemini", wire.streamed("gemini", [event], hang=True), stream=True, timeout=0.2)
    assert wire.is_timeout(caught.value)
