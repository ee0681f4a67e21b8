"""Options, credentials, and SDK clients of the user's own."""

import json

import anthropic
import boto3
import ollama
import openai
import pytest
from google import genai

from reference_loop import SystemMessage, Tool, UserMessage, clients
from tests import client_wire as wire

HELLO = [UserMessage(content="Hello")]
TOOLS = {"weather": Tool("weather", "Tells the weather.", {"type": "object"}, print)}
JSON_APIS = ["openai-chat", "openai-responses", "anthropic"]
TOOL_SETTINGS = {
    "openai-chat": {"tool_choice": {"type": "function", "function": {"name": "weather"}}, "parallel_tool_calls": False},
    "openai-responses": {"tool_choice": {"type": "function", "name": "weather"}, "parallel_tool_calls": False},
    "anthropic": {"tool_choice": {"type": "tool", "name": "weather"}},
    "gemini": {"tool_config": {"function_calling_config": {"mode": "ANY", "allowed_function_names": ["weather"]}}},
    "bedrock": {"toolConfig": {"toolChoice": {"tool": {"name": "weather"}}}},
}
MORE_TOOLS = dict.fromkeys([*JSON_APIS, "ollama"], {"tools": [{"type": "search"}]}) | {  # noqa: RUF024
    "gemini": {"tools": [{"google_search": {}}]},
    "bedrock": {"toolConfig": {"tools": [{"systemTool": {"name": "search"}}]}},
}


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    with wire.serving() as server:
        yield server


async def send(server, protocol, tools=TOOLS, messages=HELLO, **settings):
    server.reply = wire.reply(protocol, settings.get("stream", False))
    async with server.client(protocol, **settings) as client:
        await client.generate(messages, tools)
    return json.dumps(server.bodies[-1]).lower()


@pytest.mark.parametrize("protocol", TOOL_SETTINGS)
async def test_settings_for_tools_go_only_with_tools(server, protocol):
    assert (await send(server, protocol, options=TOOL_SETTINGS[protocol])).count('"weather"') == 2
    assert "tool" not in await send(server, protocol, tools={}, options=TOOL_SETTINGS[protocol])


@pytest.mark.parametrize("protocol", wire.CLIENTS)
async def test_tools_among_the_options_join_the_callers(server, protocol):
    sent = await send(server, protocol, options=MORE_TOOLS[protocol])
    assert ('"weather"' in sent, "search" in sent) == (True, True)
    alone = await send(server, protocol, tools={}, options=TOOL_SETTINGS.get(protocol, {}) | MORE_TOOLS[protocol])
    assert ("weather" in alone, "search" in alone) == (False, True)


@pytest.mark.parametrize("protocol", JSON_APIS)
async def test_the_sdks_extras_go_where_they_belong(server, protocol):
    options = {"extra_headers": {"x-team": "blue"}, "extra_query": {"v": "2"}, "extra_body": {"top_k": 3}}
    sent = await send(server, protocol, options=options)
    assert (server.headers["x-team"], server.path[-4:], server.bodies[0]["top_k"]) == ("blue", "?v=2", 3)
    assert "extra" not in sent


@pytest.mark.parametrize(
    ("protocol", "settings", "advice"),
    [
        ("ollama", {"options": {"extra_headers": {}}}, "on an sdk_client"),
        ("openai-chat", {"options": {"extra_body": {"messages": []}}}, "to generate"),
        ("openai-chat", {"options": {"timeout": 5}}, "Pass timeout="),
        ("openai-chat", {"sdk_client": object()}, "its own URL and key"),
        ("anthropic", {"options": {"system": "Be long."}}, "would replace"),
    ],
)
async def test_a_setting_that_would_be_misused_is_refused(server, protocol, settings, advice):
    with pytest.raises(ValueError, match=advice):
        await send(server, protocol, messages=[SystemMessage(content="Be brief."), *HELLO], **settings)


@pytest.mark.parametrize("protocol", ["openai-chat", "openai-responses"])
@pytest.mark.parametrize("stream", [False, True])
async def test_an_admin_key_is_never_sent(server, monkeypatch, protocol, stream):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    monkeypatch.setenv("OPENAI_ADMIN_KEY", "dummy-admin-key")
    with pytest.raises((TypeError, openai.OpenAIError), match="api_key"):
        await send(server, protocol, api_key=None, stream=stream)
    assert server.bodies == []


async def test_anthropic_refuses_a_long_plain_request_unless_it_has_a_timeout(server):
    with pytest.raises(ValueError, match="Streaming is"):
        await send(server, "anthropic", max_tokens=64_000, timeout=None)
    assert server.bodies == []
    await send(server, "anthropic", max_tokens=64_000, timeout=None, stream=True)
    await send(server, "anthropic", max_tokens=64_000, timeout=3000)


OWN_CLIENTS = {
    "openai-chat": (
        lambda url: openai.AsyncAzureOpenAI(azure_endpoint=url, api_key="dummy", api_version="1"),
        "/openai/deployments/m/chat/completions?api-version=1",
    ),
    "openai-responses": (lambda url: openai.AsyncOpenAI(base_url=f"{url}/own", api_key="dummy"), "/own/responses"),
    "anthropic": (
        lambda url: anthropic.AsyncAnthropicVertex(base_url=url, region="r", project_id="p", access_token="dummy"),
        "/projects/p/locations/r/publishers/anthropic/models/m:",
    ),
    "gemini": (lambda url: genai.Client(api_key="dummy", http_options={"base_url": f"{url}/own"}), "/own/"),
    "bedrock": (
        lambda url: boto3.client(
            "bedrock-runtime", "r", endpoint_url=f"{url}/own", aws_access_key_id="dummy", aws_secret_access_key="dummy"
        ),
        "/own/model/m/converse",
    ),
    "ollama": (lambda url: ollama.AsyncClient(f"{url}/own"), "/own/api/chat"),
}


@pytest.mark.parametrize("protocol", wire.CLIENTS)
async def test_a_users_own_sdk_client_is_used_and_left_open(server, protocol):
    build, path = OWN_CLIENTS[protocol]
    sdk_client = build(f"http://127.0.0.1:{server.server_port}")
    for stream in (False, True):
        server.reply = wire.reply(protocol, stream)
        server.reply.headers["connection"] = "close"
        async with getattr(clients, wire.CLIENTS[protocol])("m", stream=stream, sdk_client=sdk_client) as client:
            assert (await client.generate(HELLO, TOOLS)).content == "Looking."
        assert server.path.startswith(path)
        assert "Hello" in json.dumps(server.bodies[-1])


@pytest.mark.parametrize("protocol", wire.CLIENTS)
async def test_a_lone_surrogate_anywhere_does_not_fail_the_request(server, protocol):
    message = UserMessage(content="Hello")
    message.content = "name \udcff"
    tools = {"weather": Tool("weather", "About \udcff", {"type": "object"}, print)}
    sent = await send(server, protocol, tools, [message])
    assert ("name ?" in sent, "about ?" in sent) == (True, True)
