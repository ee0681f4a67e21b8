"""What the clients make of a reply, beyond the outcome that the catalogue judges."""

import asyncio
import json
from contextlib import nullcontext

import pytest

from reference_loop import (
    ContextOverflowError,
    IncompleteResponseError,
    OutputTokenLimitError,
    Usage,
    UserMessage,
)
from reference_loop.classify import ProviderError
from tests import client_wire as wire

HELLO = [UserMessage(content="Hello")]
OVERFLOW = "prompt is too long: 210000 tokens > 200000 maximum"
CUT = '{"city": "Os'

every_protocol = pytest.mark.parametrize("protocol", wire.CLIENTS)
both_modes = pytest.mark.parametrize("stream", [False, True], ids=["plain", "stream"])
raw_argument_protocols = pytest.mark.parametrize(
    "protocol", ["openai-chat", "openai-responses", "anthropic", "bedrock"]
)


async def ask(protocol, reply, **settings):
    with wire.serving() as server:
        server.reply = reply
        async with server.client(protocol, **settings) as client:
            return await client.generate(HELLO, {})


@every_protocol
@both_modes
async def test_finished_reply_keeps_text_call_usage_and_raw_reason(protocol, stream):
    reply = await ask(protocol, wire.reply(protocol, stream), stream=stream)
    assert reply.content == "Looking."
    assert [(call.name, json.loads(call.arguments)) for call in reply.tool_calls] == [("weather", {"city": "Oslo"})]
    assert reply.usage == Usage(input_tokens=11, output_tokens=7)
    assert reply.stop_reason == wire.FINISHED[protocol]


@pytest.mark.parametrize("protocol", [name for name in wire.CLIENTS if name != "bedrock"])
async def test_a_unicode_line_break_in_the_text_does_not_end_an_event(protocol):
    breaks = "Lo\x85\u2028"
    sent = wire.reply(protocol, True)
    body = b"".join(sent.pieces).replace(b"Lo", breaks.encode())
    sent.pieces = [body[start : start + 7] for start in range(0, len(body), 7)]
    assert (await ask(protocol, sent, stream=True)).content == f"{breaks}oking."


@every_protocol
@both_modes
async def test_output_limit_carries_the_unfinished_message(protocol, stream):
    reason = wire.OUT_OF_BUDGET[protocol]
    with pytest.raises(OutputTokenLimitError) as caught:
        await ask(protocol, wire.reply(protocol, stream, stop=reason, used=50), stream=stream)
    error = caught.value
    assert (error.model_slug, error.max_tokens, error.provider_reason) == ("test-model", 50, reason)
    assert (error.partial.content, error.partial.usage.output_tokens) == ("Looking.", 50)


@raw_argument_protocols
@pytest.mark.parametrize(
    ("used", "expected"), [(50, OutputTokenLimitError), (7, IncompleteResponseError), (0, IncompleteResponseError)]
)
async def test_cut_call_labelled_finished_is_never_returned(protocol, used, expected):
    with pytest.raises(expected) as caught:
        await ask(protocol, wire.reply(protocol, True, arguments=CUT, used=used), stream=True)
    assert caught.value.partial.tool_calls[0].arguments == CUT


@every_protocol
async def test_call_with_no_arguments_is_cut_only_if_the_budget_is_spent(protocol):
    reply = await ask(protocol, wire.reply(protocol, False, arguments=""))
    assert reply.tool_calls[0].arguments == "{}"
    with pytest.raises(OutputTokenLimitError):
        await ask(protocol, wire.reply(protocol, False, arguments="", used=50))


@every_protocol
@both_modes
@pytest.mark.parametrize("status", [400, 200])
async def test_error_is_the_same_under_any_status_and_is_kept_as_the_cause(protocol, stream, status):
    body = {"message": OVERFLOW} if protocol == "bedrock" else {"error": {"message": OVERFLOW}}
    with pytest.raises(ContextOverflowError) as caught:
        await ask(protocol, wire.plain(body, status=status), stream=stream)
    assert OVERFLOW in str(caught.value.__cause__)
    assert caught.value.partial is None


@every_protocol
async def test_page_that_is_not_json_is_quoted(protocol):
    with pytest.raises(ProviderError, match="Please sign in"):
        await ask(protocol, wire.Reply([b"<html>Please sign in</html>"], "text/html"))


@every_protocol
async def test_error_in_a_stream_keeps_the_text_and_closes_the_connection(protocol):
    with wire.serving() as server:
        server.reply = wire.broken_stream(protocol, OVERFLOW)
        async with server.client(protocol, stream=True) as client:
            with pytest.raises(ContextOverflowError) as caught:
                await client.generate(HELLO, {})
            # Blocks the loop, so that no finaliser can close the stream in the client's place.
            assert server.hung_up.wait(5)
    assert caught.value.partial.content == "Looking."
    assert OVERFLOW in str(caught.value.__cause__)


@every_protocol
async def test_cancelling_a_stream_closes_the_connection(protocol):
    with wire.serving() as server:
        server.reply = wire.broken_stream(protocol)
        async with server.client(protocol, stream=True) as client:
            call = asyncio.create_task(client.generate(HELLO, {}))
            await asyncio.to_thread(server.answered.wait, 5)
            await asyncio.sleep(0.05)
            call.cancel()
            with pytest.raises(asyncio.CancelledError):
                await call
            assert server.hung_up.wait(5)


@every_protocol
async def test_silent_stream_times_out(protocol):
    with pytest.raises(Exception) as caught:  # noqa: PT011 - each SDK has its own class
        await ask(protocol, wire.broken_stream(protocol), stream=True, timeout=0.2)
    assert wire.is_timeout(caught.value)


@every_protocol
async def test_leaving_the_context_closes_the_idle_connection(protocol):
    with wire.serving() as server:
        server.reply = wire.reply(protocol, False)
        async with server.client(protocol) as client:
            await client.generate(HELLO, {})
            assert not server.hung_up.is_set()
        assert server.hung_up.wait(5)


async def test_error_after_length_is_the_cause_of_the_output_limit():
    events = [{"choices": [{"delta": {"content": "Loo"}, "finish_reason": "length"}]}, {"error": {"message": "Gone"}}]
    with pytest.raises(OutputTokenLimitError) as caught:
        await ask("openai-chat", wire.streamed("openai-chat", events), stream=True)
    assert "Gone" in str(caught.value.__cause__)


@pytest.mark.parametrize("indexes", [(0, 1), (0, 0), (None, None)])
async def test_parallel_calls_stay_apart_however_the_server_numbers_them(indexes):
    pieces = [
        piece
        for index, name in zip(indexes, "ab", strict=True)
        for piece in (
            {"index": index, "id": name, "function": {"name": "weather", "arguments": '{"city": '}},
            {"index": index, "function": {"arguments": f'"{name}"}}'}},
        )
    ]
    events = [{"choices": [{"delta": {"tool_calls": [piece]}}]} for piece in pieces]
    events.append({"choices": [{"finish_reason": "tool_calls"}]})
    reply = await ask("openai-chat", wire.streamed("openai-chat", events), stream=True)
    assert [(call.id, call.arguments) for call in reply.tool_calls] == [("a", '{"city": "a"}'), ("b", '{"city": "b"}')]


async def test_failed_response_is_not_judged_by_the_request_that_it_echoes():
    with pytest.raises(ProviderError):
        await ask("openai-responses", wire.plain({"status": "failed", "error": None, "instructions": OVERFLOW}))


def piece(call_id, name, arguments):
    return {"index": 0, "id": call_id, "function": {"name": name, "arguments": arguments}}


@pytest.mark.parametrize(
    ("pieces", "arguments"),
    [
        pytest.param([piece("", "f", '{"a":1}'), piece("", "f", '{"a":1}')], ['{"a":1}'] * 2, id="empty ids"),
        pytest.param([piece("", "f", ""), piece("", "", '{"a":1}')] * 2, ['{"a":1}'] * 2, id="empty ids, in pieces"),
        pytest.param([piece("", "f", ""), piece("", "g", "")], ["{}"] * 2, id="empty ids and arguments"),
        pytest.param([piece("x", "f", '{"a":1}'), piece("x", "f", '{"a":2}')], ['{"a":1}', '{"a":2}'], id="one id"),
        pytest.param(
            [piece("", "f", '{"a":'), piece("", "f", '{"b":1}'), piece("", "f", "}")],
            ['{"a":{"b":1}}'],
            id="name repeated",
        ),
        pytest.param([piece("", "f", '{"a":1}'), piece("", "f", "")], ['{"a":1}'], id="name repeated at the end"),
        pytest.param(
            [piece("x", "f", '{"a":'), piece("", "", "1}"), piece("x", "f", '{"a":1}')], ['{"a":1}'], id="resent"
        ),
        pytest.param(
            [piece("x", "f", "{}"), piece(None, None, '{"a":'), piece(None, None, "1}")], ['{"a":1}'], id="placeholder"
        ),
        pytest.param([piece("x", "f", "null"), piece("", "", "") | {"index": 1}], ["{}"], id="null, and a stub"),
    ],
)
async def test_calls_are_told_apart_whatever_a_server_repeats_or_leaves_out(pieces, arguments):
    events = [{"choices": [{"delta": {"tool_calls": [each]}}]} for each in pieces]
    events.append({"choices": [{"finish_reason": "tool_calls"}]})
    reply = await ask("openai-chat", wire.streamed("openai-chat", events), stream=True)
    assert [call.arguments for call in reply.tool_calls] == arguments


async def test_a_plain_reply_beside_an_empty_delta_is_read_and_checked_against_the_budget():
    choice = {"message": {"content": "The next"}, "delta": {"content": ""}, "finish_reason": "stop"}
    sent = wire.plain({"choices": [choice], "usage": {"completion_tokens": 50}})
    assert (await ask("openai-chat", sent, max_tokens=99)).content == "The next"
    with pytest.raises(OutputTokenLimitError):
        await ask("openai-chat", sent)


async def test_text_so_far_beside_each_delta_is_not_read_twice():
    choices = [
        {"delta": {"content": new}, "message": {"content": so_far}}
        for new, so_far in [("a", "a"), ("b", "ab"), ("", "ab")]
    ]
    events = [{"choices": [choice]} for choice in [*choices, {"finish_reason": "stop"}]]
    assert (await ask("openai-chat", wire.streamed("openai-chat", events), stream=True)).content == "ab"


@every_protocol
async def test_a_character_split_between_deltas_is_joined_and_a_lone_half_replaced(protocol):
    sent = wire.reply(protocol, True)
    if protocol == "bedrock":  # Its frames have checksums.
        deltas = [{"contentBlockDelta": {"delta": {"text": text}}} for text in ("\ud83d", "\ude00\udcff")]
        sent = wire.streamed(protocol, [*deltas, {"messageStop": {"stopReason": "end_turn"}}])
    sent.pieces = [each.replace(b"Loo", rb"\ud83d").replace(b"king.", rb"\ude00\udcff") for each in sent.pieces]
    assert (await ask(protocol, sent, stream=True)).content == "\U0001f600?"


@pytest.mark.parametrize("protocol", [name for name in wire.CLIENTS if name != "bedrock"])
async def test_a_byte_order_mark_costs_no_event_even_if_it_is_split(protocol):
    sent = wire.reply(protocol, True)
    expected = await ask(protocol, sent, stream=True)
    sent.pieces[:0] = [b"\xef", b"\xbb\xbf"]
    reply = await ask(protocol, sent, stream=True)
    assert (reply.content, reply.usage, reply.blocks) == (expected.content, expected.usage, expected.blocks)


@every_protocol
@pytest.mark.parametrize(
    ("window", "used", "expected"),
    [(31, 20, ContextOverflowError), (61, 50, OutputTokenLimitError), (15, 20, OutputTokenLimitError)],
    ids=["window full", "budget spent too", "stated window too small"],
)
async def test_the_counts_tell_a_full_window_from_a_spent_budget(protocol, window, used, expected):
    sent = wire.reply(protocol, False, stop=wire.OUT_OF_BUDGET[protocol], used=used)
    with pytest.raises(expected):
        await ask(protocol, sent, context_window_tokens=window)


def completed(response_id, text, used, reasoning=0):
    usage = {"input_tokens": 11, "output_tokens": used, "output_tokens_details": {"reasoning_tokens": reasoning}}
    output = [{"type": "message", "content": [{"type": "output_text", "text": text}]}]
    return wire.plain({"id": response_id, "status": "completed", "output": output, "usage": usage})


@pytest.mark.parametrize(
    ("sent", "expected"),
    [
        (completed("resp_238831", "It ends here.", 50), OutputTokenLimitError),
        (completed("resp_" + "a1" * 16, "It ends in the", 50), OutputTokenLimitError),
        (completed("resp_238831", "It ends in the", 29), ContextOverflowError),
        (completed("resp_" + "a1" * 16, "It ends here.", 50), None),
        (completed("resp_238831", "42", 49), None),
        (completed("5ad1c7", "42", 300, reasoning=299), None),
    ],
    ids=["ollama", "vllm", "window", "openai", "under the budget", "xai"],
)
async def test_completed_is_checked_against_the_counts(sent, expected):
    with pytest.raises(expected) if expected else nullcontext():
        assert (await ask("openai-responses", sent, context_window_tokens=40)).stop_reason == "completed"


@pytest.mark.parametrize(
    ("reason", "used", "expected"),
    [("", 7, None), ("", 50, OutputTokenLimitError), ("", 0, ProviderError), (None, 7, ProviderError)],
)
async def test_a_server_that_gives_no_stop_reasons_is_judged_by_its_counts(reason, used, expected):
    body = {"choices": [{"message": {"content": "4"}, "finish_reason": reason}], "usage": {"completion_tokens": used}}
    with pytest.raises(expected) if expected else nullcontext():
        assert (await ask("openai-chat", wire.plain(body))).content == "4"


@every_protocol
async def test_a_finished_reply_a_little_past_the_stated_window_is_returned(protocol):
    sent = wire.reply(protocol, False, arguments="", used=1010)
    assert (await ask(protocol, sent, max_tokens=4096, context_window_tokens=1000)).content == "Looking."
