"""What the clients send."""

import json
import subprocess
import sys

import pytest

from reference_loop import (
    AssistantMessage,
    Image,
    OutputTokenLimitError,
    SystemMessage,
    Tool,
    ToolCall,
    ToolMessage,
    UserMessage,
)
from tests import client_wire as wire

SCHEMA = {"type": "object", "properties": {"city": {"type": "string", "minLength": 2}}, "required": ["city"]}
TOOLS = {"weather": Tool("weather", "Tells the weather.", SCHEMA, print)}
HELLO = [UserMessage(content="Hello")]
UNTIDY = [
    SystemMessage(content="Be brief."),
    UserMessage(content="First"),
    AssistantMessage(content=" "),
    UserMessage(content=["", "Second", Image(data=b"photo!")]),
    AssistantMessage(content="Wait."),
    AssistantMessage(tool_calls=[ToolCall(id=name, name="weather", arguments='{"city": "Os') for name in "abc"]),
    ToolMessage(tool_call_id="a", name="weather", content=[Image(data=b"chart!")]),
    ToolMessage(tool_call_id="b", name="weather", content="No such city", is_error=True),
    ToolMessage(tool_call_id="c", name="weather", content=""),
    UserMessage(content="Third"),
]

every_protocol = pytest.mark.parametrize("protocol", wire.CLIENTS)


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    with wire.serving() as server:
        yield server


async def send(server, protocol, messages, tools=TOOLS, **settings):
    server.reply = wire.reply(protocol, False)
    async with server.client(protocol, **settings) as client:
        await client.generate(messages, tools)
    return server.bodies[-1]


def values(node):
    yield node
    if isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from values(child)


@pytest.mark.parametrize(
    ("protocol", "field", "shape", "failure"),
    [
        ("openai-chat", "messages", "system user assistant tool tool tool user", "The tool failed."),
        ("ollama", "messages", "system user assistant tool tool tool user", "The tool failed."),
        ("anthropic", "messages", "user assistant user", '"is_error": true'),
        ("bedrock", "messages", "user assistant user", '"status": "error"'),
        ("gemini", "contents", "user model user", '"error": "No such city"'),
        (
            "openai-responses",
            "input",
            f"user assistant {'function_call ' * 3}{'function_call_output ' * 3}user",
            "The tool failed.",
        ),
    ],
)
async def test_untidy_conversation_arrives_whole_and_well_formed(server, protocol, field, shape, failure):
    body = await send(server, protocol, UNTIDY)
    text = json.dumps(body)
    assert [item.get("role") or item["type"] for item in body[field]] == shape.split()
    for once in ("Be brief.", "First", "Second", "Third", "Wait.", "No such city", "cGhvdG8h", "Y2hhcnQh", failure):
        assert text.count(once) == 1, once
    assert SCHEMA in values(body)
    assert all(value.strip() for value in values(body) if isinstance(value, str))
    assert '\\"Os' not in text


@every_protocol
@pytest.mark.parametrize("stream", [False, True], ids=["plain", "stream"])
async def test_signed_reasoning_goes_back_with_the_call(server, protocol, stream):
    server.reply = wire.reply(protocol, stream)
    async with server.client(protocol, stream=stream) as client:
        reply = await client.generate(HELLO, TOOLS)
        stored = AssistantMessage.model_validate_json(reply.model_dump_json())
        result = ToolMessage(tool_call_id=reply.tool_calls[0].id, name="weather", content="Rain")
        await client.generate([*HELLO, stored, result], TOOLS)
    assert wire.SIGNATURE in values(server.bodies[1])


@pytest.mark.parametrize(
    ("protocol", "budget", "path"),
    [
        ("openai-chat", "max_completion_tokens", "/chat/completions"),
        ("openai-chat", "max_tokens", "/chat/completions"),
        ("openai-responses", "max_output_tokens", "/responses"),
        ("anthropic", "max_tokens", "/v1/messages"),
        ("gemini", "maxOutputTokens", "/models/test-model:generateContent"),
        ("bedrock", "maxTokens", "/model/test-model/converse"),
        ("ollama", "num_predict", "/api/chat"),
    ],
)
async def test_settings_reach_the_wire_and_the_error_names_the_budget_sent(server, protocol, budget, path):
    server.reply = wire.reply(protocol, False, stop=wire.OUT_OF_BUDGET[protocol])
    async with server.client(protocol, options={budget: 33, "temperature": 0.25}) as client:
        with pytest.raises(OutputTokenLimitError) as caught:
            await client.generate(HELLO, {})
    [holder] = [node for node in values(server.bodies[0]) if isinstance(node, dict) and budget in node]
    assert (holder[budget], holder["temperature"], caught.value.max_tokens) == (33, 0.25, 33)
    assert 50 not in values(server.bodies[0])
    assert server.path.startswith("/prefix/")
    assert server.path.endswith(path)
    assert {"dummy-key", "Bearer dummy-key"} & set(server.headers.values())


@every_protocol
async def test_no_retries_means_one_request(server, protocol):
    server.reply = wire.plain({"message": "Busy"}, status=503)
    async with server.client(protocol) as client:
        with pytest.raises(Exception, match="Busy"):
            await client.generate(HELLO, {})
    assert len(server.bodies) == 1


@pytest.mark.parametrize("protocol", ["openai-chat", "openai-responses", "anthropic"])
@pytest.mark.parametrize(("message", "requests"), [("prompt is too long: 210 tokens > 200 maximum", 1), ("Busy", 3)])
async def test_a_server_error_is_retried_unless_it_reports_a_limit(server, protocol, message, requests):
    server.reply = wire.plain({"error": {"message": message}}, status=500, headers={"retry-after-ms": "1"})
    async with server.client(protocol, max_retries=2) as client:
        with pytest.raises(Exception, match=message):
            await client.generate(HELLO, {})
    assert len(server.bodies) == requests


async def test_null_option_takes_a_parameter_out(server):
    server.reply = wire.reply("openai-chat", True)
    for options in ({}, {"stream_options": None}):
        async with server.client("openai-chat", stream=True, options=options) as client:
            await client.generate(HELLO, {})
    assert ["stream_options" in body for body in server.bodies] == [True, False]


async def test_ollama_is_told_not_to_cut_the_prompt(server):
    body = await send(server, "ollama", HELLO)
    assert (body["truncate"], body["shift"]) == (False, False)


async def test_bedrock_gets_calls_as_text_when_no_tools_are_offered(server):
    text = json.dumps(await send(server, "bedrock", UNTIDY, tools={}))
    assert "No such city" in text
    assert not any(word in text for word in ("toolUse", "toolResult", "toolConfig"))


async def test_bedrock_signs_with_the_current_credentials_when_it_has_no_key(server, monkeypatch):
    monkeypatch.delenv("AWS_BEARER_TOKEN_BEDROCK", raising=False)
    monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", "dummy")
    for key in ("DUMMY1", "DUMMY2"):
        monkeypatch.setenv("AWS_ACCESS_KEY_ID", key)
        await send(server, "bedrock", HELLO, api_key=None, region="eu-west-3")
        assert f"Credential={key}/" in server.headers["authorization"]
        assert "/eu-west-3/bedrock/" in server.headers["authorization"]


@pytest.mark.parametrize("settings", [{"max_tokens": 0}, {"options": {"max_tokens": None}}, {"options": {"stream": 1}}])
def test_bad_settings_are_refused(server, settings):
    with pytest.raises(ValueError, match=r"max_tokens|stream="):
        server.client("anthropic", **settings)


async def test_conversation_with_nothing_to_answer_is_refused(server):
    with pytest.raises(ValueError, match="Add a UserMessage"):
        await send(server, "anthropic", [SystemMessage(content="Be brief.")])


def test_only_the_named_sdk_loads_and_a_missing_one_says_what_to_install():
    script = """
import sys
from reference_loop.clients import OllamaClient
print(sorted(sys.modules.keys() & {"ollama", "openai", "anthropic", "botocore", "google.genai"}))
sys.modules["google.genai"] = None
from reference_loop.clients import GeminiClient
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, encoding="utf-8")
    assert run.stdout.strip() == "['ollama']"
    assert "pip install google-genai httpx" in run.stderr
