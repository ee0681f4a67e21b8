"""A reply goes back to its provider as it came, also through saving and loading."""

import json
from pathlib import Path

import pytest
from pydantic import TypeAdapter

from reference_loop import Agent, AssistantMessage, Message, Tool, ToolMessage, UserMessage
from tests import client_wire as wire

HELLO = UserMessage(content="Hello")
TOOLS = {"read": Tool("read", "Reads a file.", {"type": "object"}, print)}
SAVED_BY_FIRST_RELEASE = Path(__file__).parent / "data" / "histories-0.1.0"


def message_item(item_id, text, phase):
    content = [{"type": "output_text", "text": text, "annotations": []}]
    return {"type": "message", "id": item_id, "role": "assistant", "phase": phase, "content": content}


def reasoning_item(item_id, **fields):
    return {"type": "reasoning", "id": item_id, "summary": [], **fields}


def call_item(number):
    return {"type": "function_call", "id": f"fc_{number}", "call_id": f"c{number}", "name": "read", "arguments": "{}"}


# For each protocol, a turn whose text is "One. Two.", with state before, between and after its text and calls.
TURNS = {
    "anthropic": [
        {"type": "thinking", "thinking": "Search first.", "signature": "sig1"},
        {"type": "server_tool_use", "id": "srv_1", "name": "web_search", "input": {"query": "tides"}},
        {"type": "web_search_tool_result", "tool_use_id": "srv_1", "content": []},
        {"type": "text", "text": "One. ", "citations": [{"type": "web_search_result_location", "url": "u"}]},
        {"type": "tool_use", "id": "c1", "name": "read", "input": {"path": "a"}, "caller": {"type": "direct"}},
        {"type": "redacted_thinking", "data": "c2ln"},
        {"type": "text", "text": "Two."},
        {"type": "tool_use", "id": "c2", "name": "read", "input": {"path": "b"}},
    ],
    "openai-responses": [
        reasoning_item("rs_1", encrypted_content="c2ln"),
        message_item("msg_1", "Let me look.", "commentary"),
        {"type": "web_search_call", "id": "ws_1", "status": "completed"},
        call_item(1),
        reasoning_item("rs_2"),
        message_item("msg_2", "One. Two.", "final_answer"),
        call_item(2),
    ],
    "gemini": [
        {"text": "Run it.", "thought": True},
        {"executableCode": {"code": "1", "language": "PYTHON"}, "thoughtSignature": "c2ln"},
        {"codeExecutionResult": {"outcome": "OUTCOME_OK", "output": "1"}},
        {"text": "One. "},
        {"functionCall": {"id": "c1", "name": "read", "args": {"path": "a"}}, "thoughtSignature": "c2lo"},
        {"text": "Two.", "thoughtSignature": "c2lp"},
        {"text": "", "thoughtSignature": "c2lq"},
    ],
    "bedrock": [
        {"reasoningContent": {"reasoningText": {"text": "Run it.", "signature": "sig1"}}},
        {"toolUse": {"toolUseId": "s1", "name": "nova_code_interpreter", "input": {}, "type": "server_tool_use"}},
        {"toolResult": {"toolUseId": "s1", "content": [{"text": "1"}]}},
        {"citationsContent": {"content": [{"text": "One. "}], "citations": [{"title": "Tides"}]}},
        {"toolUse": {"toolUseId": "c1", "name": "read", "input": {"path": "a"}}},
        {"reasoningContent": {"redactedContent": "c2ln"}},
        {"text": "Two."},
    ],
    "openai-chat": {"role": "assistant", "content": "One. Two.", "reasoning_content": "No call follows."},
    "ollama": {"role": "assistant", "content": "One. Two.", "thinking": "No call follows."},
}


def whole(protocol, turn):
    return {
        "anthropic": {"content": turn, "stop_reason": "end_turn"},
        "openai-responses": {"output": turn, "status": "completed"},
        "gemini": {"candidates": [{"content": {"parts": turn}, "finishReason": "STOP"}]},
        "bedrock": {"output": {"message": {"content": turn}}, "stopReason": "end_turn"},
        "openai-chat": {"choices": [{"message": turn, "finish_reason": "stop"}]},
        "ollama": {"message": turn, "done": True, "done_reason": "stop"},
    }[protocol]


def anthropic_events(turn):
    for index, block in enumerate(turn):
        start, deltas = dict(block), []
        for name in block.keys() & {"text", "thinking", "signature"}:
            start[name] = ""
            deltas += [{"type": f"{name}_delta", name: half} for half in (block[name][:2], block[name][2:])]
        deltas += [{"type": "citations_delta", "citation": each} for each in start.pop("citations", ())]
        if "input" in block:
            start["input"] = {}
            deltas.append({"type": "input_json_delta", "partial_json": json.dumps(block["input"])})
        yield {"type": "content_block_start", "index": index, "content_block": start}
        yield from ({"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas)
    yield {"type": "message_delta", "delta": {"stop_reason": "end_turn"}}


def bedrock_events(turn):
    for index, block in enumerate(turn):
        [(kind, body)] = block.items()
        deltas = [block]
        if kind in ("toolUse", "toolResult"):
            start = {name: value for name, value in body.items() if name not in ("input", "content")}
            yield {"contentBlockStart": {"contentBlockIndex": index, "start": {kind: start}}}
            deltas = [{kind: body.get("content") or {"input": json.dumps(body["input"])}}]
        elif kind == "citationsContent":
            deltas = [*body["content"], *({"citation": each} for each in body["citations"])]
        elif "reasoningText" in body:
            deltas = [{kind: {name: value}} for name, value in body["reasoningText"].items()]
        yield from ({"contentBlockDelta": {"contentBlockIndex": index, "delta": delta}} for delta in deltas)
    yield {"messageStop": {"stopReason": "end_turn"}}


def events(protocol, turn):
    if protocol == "openai-responses":
        done = [{"type": "response.output_item.done", "output_index": n, "item": item} for n, item in enumerate(turn)]
        return [*done, {"type": "response.completed", "response": whole(protocol, [])}]
    if protocol == "gemini":
        return [*({"candidates": [{"content": {"parts": [part]}}]} for part in turn), whole(protocol, [])]
    if protocol == "openai-chat":
        return [{"choices": [{"delta": turn}]}, {"choices": [{"finish_reason": "stop"}]}]
    if protocol == "ollama":
        return [{"message": turn}, whole(protocol, {})]
    return list(anthropic_events(turn) if protocol == "anthropic" else bedrock_events(turn))


def turn_in(protocol, request):
    if protocol == "openai-responses":
        return [i for i in request["input"] if i.get("role") != "user" and i.get("type") != "function_call_output"]
    turn = (request.get("messages") or request["contents"])[1]
    return turn if protocol in ("openai-chat", "ollama") else turn.get("content") or turn["parts"]


async def sent_back(protocol, turn, *, stream=False, edit=lambda reply: None, to=None, **settings):
    """The reply, and its turn in the next request."""
    with wire.serving() as server:
        server.reply = wire.streamed(protocol, events(protocol, turn)) if stream else wire.plain(whole(protocol, turn))
        async with server.client(protocol, stream=stream) as client:
            reply = await client.generate([HELLO], TOOLS)
        edit(reply)
        loaded = AssistantMessage.model_validate_json(reply.model_dump_json())
        results = [ToolMessage(tool_call_id=call.id, name="read", content="Text") for call in reply.tool_calls]
        server.reply = wire.reply(to or protocol, False)
        async with server.client(to or protocol, **settings) as client:
            await client.generate([HELLO, loaded, *results, HELLO], TOOLS)
        return reply, turn_in(to or protocol, server.bodies[-1])


@pytest.mark.parametrize("protocol", TURNS)
@pytest.mark.parametrize("stream", [False, True], ids=["plain", "stream"])
async def test_a_turn_goes_back_as_it_came(protocol, stream):
    reply, sent = await sent_back(protocol, TURNS[protocol], stream=stream)
    assert reply.content == "One. Two."
    assert {call.name for call in reply.tool_calls} <= {"read"}
    assert sent == TURNS[protocol]


@pytest.mark.parametrize(
    "fields",
    [
        {"reasoning": "Hm."},
        {
            "reasoning_details": [
                {"type": "reasoning.encrypted", "data": "c2ln"},
                {"type": "reasoning.text", "text": "H"},
            ]
        },
        {"extra_content": {"google": {"thought_signature": "c2ln"}}},
        {
            "content": [
                {"type": "thinking", "thinking": [{"type": "text", "text": "Hm."}]},
                {"type": "text", "text": "A"},
            ]
        },
    ],
    ids=["groq", "openrouter", "google", "mistral"],
)
async def test_chat_reasoning_goes_back_under_the_servers_own_name(fields):
    turn = {"role": "assistant", "content": "A", **fields}
    reply, sent = await sent_back("openai-chat", turn)
    assert (reply.content, sent) == ("A", turn)


@pytest.mark.parametrize("stream", [False, True], ids=["plain", "stream"])
async def test_signed_details_with_the_same_index_stay_apart(stream):
    details = [{"type": "reasoning.text", "index": 0, "text": text, "signature": f"sig {text}"} for text in "ab"]
    turn = {"role": "assistant", "content": "A", "reasoning_details": details}
    assert (await sent_back("openai-chat", turn, stream=stream))[1] == turn


@pytest.mark.parametrize("protocol", TURNS)
async def test_what_a_hook_removes_is_neither_saved_nor_sent(protocol):
    def redact(reply):
        reply.content = "[redacted]"
        del reply.tool_calls[:1]

    reply, sent = await sent_back(protocol, TURNS[protocol], edit=redact)
    for text in (reply.model_dump_json(), json.dumps(sent)):
        assert text.count("[redacted]") == 1
        assert not any(word in text for word in ("One.", "Two.", '"c1"'))


async def test_another_protocol_gets_only_text_and_calls():
    _, sent = await sent_back("openai-responses", TURNS["openai-responses"], to="anthropic")
    calls = [{"type": "tool_use", "id": call_id, "name": "read", "input": {}} for call_id in ("c1", "c2")]
    assert sent == [{"type": "text", "text": "One. Two."}, *calls]


async def test_commentary_is_the_text_where_there_is_no_answer():
    turn = [message_item("msg_1", "Let me look.", "commentary"), call_item(1)]
    reply, sent = await sent_back("openai-responses", turn)
    assert (reply.content, sent) == ("Let me look.", turn)


async def test_nothing_refers_to_reasoning_that_the_server_did_not_store():
    _, sent = await sent_back("openai-responses", [reasoning_item("rs_1"), call_item(1)], options={"store": False})
    assert sent == [{"type": "function_call", "call_id": "c1", "name": "read", "arguments": "{}"}]


async def test_a_blank_block_between_citations_is_kept_but_not_sent_alone():
    turn = [{"type": "text", "text": text} for text in ("One.", "\n\n", "Two.")]
    reply, sent = await sent_back("anthropic", turn)
    assert (reply.content, [block["text"] for block in sent]) == ("One.\n\nTwo.", ["One.\n\n", "Two."])


def leaves(node):
    if not isinstance(node, dict | list):
        return [node]
    return [leaf for child in (node.values() if isinstance(node, dict) else node) for leaf in leaves(child)]


@pytest.mark.parametrize("protocol", wire.CLIENTS)
async def test_a_history_saved_by_the_first_release_loads_and_is_sent_whole(protocol):
    def weather(city: str):
        """Tell the weather."""

    saved = json.loads((SAVED_BY_FIRST_RELEASE / f"{protocol}.json").read_text(encoding="utf-8"))
    history = TypeAdapter(list[Message])
    loaded = history.validate_json(json.dumps(saved["history"]))
    assert history.validate_json(history.dump_json(loaded)) == loaded
    with wire.serving() as server:
        server.reply = wire.plain(whole(protocol, {"content": "Sun."} if protocol in ("openai-chat", "ollama") else []))
        async with server.client(protocol) as client:
            agent = Agent(client, tools=[weather])
            agent.messages = loaded
            await agent.run("And tomorrow?")
    # All that 0.1.0 sent is there, in the same order. So is the last turn's reasoning, which it sometimes left out.
    sent = iter(leaves(json.loads(json.dumps(server.bodies[0], sort_keys=True))))
    assert [
        leaf for leaf in leaves(json.loads(json.dumps(saved["next_request"], sort_keys=True))) if leaf not in sent
    ] == []
    assert protocol == "gemini" or "bGFzdA==" in leaves(server.bodies[0])
    assert "rs_2" not in leaves(server.bodies[0])  # Its message has lost its id, so OpenAI would reject that one.
