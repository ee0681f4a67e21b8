"""Each protocol writes what its official SDK accepts, and reads whatever it is given."""

import json
import subprocess
import sys
import threading
from dataclasses import replace
from functools import cache
from http.server import BaseHTTPRequestHandler, HTTPServer
from importlib import import_module
from itertools import pairwise
from random import Random
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from conformance.model.conversation import Answer, Call, Fault, Query, ToolSpec, Turn
from conformance.model.wire import Request, Response, parse_json
from conformance.protocols import PROTOCOLS, framing, get_protocol
from conformance.protocols.base import Rejection
from conformance.protocols.validity import request_faults

CHAT, RESPONSES, ANTHROPIC, GEMINI, BEDROCK, OLLAMA = PROTOCOLS
PNG = b"\x89PNG\r\n\x1a\n\xff\xfe\xfb\xff"
WEATHER = Call("get_weather", '{"city": "Lisbon"}', "call_1")
NOTE = Call("write_file", '{"path": "a, b.txt", "content": "Boats"}', "call_2")
CUT = replace(NOTE, arguments=NOTE.arguments[:-4])
USER = Turn("user", "Hello")
ASKS = Turn("assistant", calls=(WEATHER,))
RESULT = Turn("tool", "Sunny", answers=WEATHER.id)
QUERY = Query(
    "a-model",
    (Turn("system", "Be brief."), Turn("user", "Look", (PNG,)), ASKS, RESULT),
    max_tokens=77,
    tools=(ToolSpec("get_weather", "Get the weather.", {"type": "object"}),),
)

seeded = settings(derandomize=True, max_examples=25, deadline=None, database=None)
both_modes = pytest.mark.parametrize("stream", [False, True], ids=["plain", "stream"])


@pytest.fixture(params=PROTOCOLS, scope="module")
def protocol(request):
    return get_protocol(request.param)


def reply(protocol, stream, stop="text", **fields):
    stops = (protocol.stop_words[stop],) if stop else ()
    return protocol.write_response(Answer(stops=stops, **fields), model="a-model", stream=stream)


def post(body, path=""):
    return Request("POST", path, json.dumps(body).encode())


def parsed(calls):
    return [(call.name, json.loads(call.arguments), call.id) for call in calls]


def faults_of(name, *turns, **fields):
    protocol = get_protocol(name)
    return request_faults(protocol, protocol.write_request(replace(QUERY, turns=turns, **fields)))


# The official SDKs


def validate(name, stream, event):
    data = json.loads(event.data)
    if name == BEDROCK:
        from botocore.validate import validate_parameters

        shape = bedrock_model().shape_for
        expected = shape("ConverseStreamOutput").members[event.name] if stream else shape("ConverseResponse")
        return validate_parameters(data, expected)
    module, plain, streamed = {
        CHAT: ("openai.types.chat", "ChatCompletion", "ChatCompletionChunk"),
        RESPONSES: ("openai.types.responses", "Response", "ResponseStreamEvent"),
        ANTHROPIC: ("anthropic.types", "Message", "RawMessageStreamEvent"),
        GEMINI: ("google.genai.types", "GenerateContentResponse", "GenerateContentResponse"),
        OLLAMA: ("ollama", "ChatResponse", "ChatResponse"),
    }[name]
    return adapter_for(module, streamed if stream else plain).validate_python(data)


@cache
def bedrock_model():
    return import_module("botocore.session").get_session().get_service_model("bedrock-runtime")


@cache
def adapter_for(module, name):
    return TypeAdapter(getattr(import_module(module), name))


@both_modes
def test_replies_validate_against_the_sdk_types(protocol, stream):
    contents = [{"text": "Boats rest.", "reasoning": "Think.", "calls": (WEATHER, CUT)}, {"refusal": "No."}, {}]
    for stop in protocol.stop_words:
        for content in contents:
            events = framing.read_events(reply(protocol, stream, stop, **content))
            assert events
            for event in events:
                if event.data != "[DONE]" and event.name != "ping":
                    validate(protocol.name, stream, event)


@pytest.fixture
def server(protocol):
    """Answers every request with text and a call, and keeps the requests."""
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["content-length"]))
            requests.append(Request("POST", self.path.partition("?")[0], body))
            stream = protocol.read_request(requests[-1]).stream
            response = reply(protocol, stream, "tool_call", text="Boats rest.", reasoning="Think.", calls=(NOTE,))
            self.send_response(200)
            self.send_header("content-type", response.headers["content-type"])
            self.end_headers()
            self.wfile.write(response.body)

    with HTTPServer(("127.0.0.1", 0), Handler) as httpd:
        threading.Thread(target=httpd.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{httpd.server_port}{protocol.base_path}", requests
        httpd.shutdown()


def ask_chat(url, body):
    import openai

    with openai.OpenAI(base_url=url, api_key="key") as client, client.chat.completions.stream(**body) as stream:
        message = stream.get_final_completion().choices[0].message
    return message.content, json.loads(message.tool_calls[0].function.arguments)


def ask_responses(url, body):
    import openai

    with openai.OpenAI(base_url=url, api_key="key") as client, client.responses.stream(**body) as stream:
        response = stream.get_final_response()
    return response.output_text, json.loads(response.output[-1].arguments)


def ask_anthropic(url, body):
    import anthropic

    with anthropic.Anthropic(base_url=url, api_key="key") as client, client.messages.stream(**body) as stream:
        _, text, call = stream.get_final_message().content
    return text.text, call.input


def ask_gemini(url, body):
    from google import genai

    config = {"systemInstruction": body["systemInstruction"], "tools": body["tools"], **body["generationConfig"]}
    contents = [genai.types.Content.model_validate_json(json.dumps(content)) for content in body["contents"]]
    client = genai.Client(vertexai=False, api_key="key", http_options={"base_url": url})
    chunks = list(client.models.generate_content_stream(model=QUERY.model, contents=contents, config=config))
    return "".join(chunk.text for chunk in chunks[:-1] if chunk.text), chunks[-1].function_calls[0].args


def ask_bedrock(url, body):
    import boto3

    keys = {"aws_access_key_id": "dummy", "aws_secret_access_key": "dummy"}
    client = boto3.Session(region_name="us-east-1", **keys).client("bedrock-runtime", endpoint_url=url)
    body["messages"][0]["content"][1]["image"]["source"]["bytes"] = PNG
    events = client.converse_stream(modelId=QUERY.model, **body)["stream"]
    deltas = [event["contentBlockDelta"]["delta"] for event in events if "contentBlockDelta" in event]
    arguments = "".join(delta["toolUse"]["input"] for delta in deltas if "toolUse" in delta)
    return "".join(delta.get("text", "") for delta in deltas), json.loads(arguments)


def ask_ollama(url, body):
    import ollama

    messages = [chunk.message for chunk in ollama.Client(host=url).chat(**body | {"stream": True})]
    return "".join(message.content for message in messages), messages[-2].tool_calls[0].function.arguments


def test_the_official_sdk_sends_our_request_and_assembles_our_stream(protocol, server, monkeypatch):
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    asks = (ask_chat, ask_responses, ask_anthropic, ask_gemini, ask_bedrock, ask_ollama)
    url, requests = server

    got = asks[PROTOCOLS.index(protocol.name)](url, protocol.write_request(QUERY).json)

    assert got == ("Boats rest.", json.loads(NOTE.arguments))
    [request] = requests
    query = protocol.read_request(request)
    assert protocol.is_model_call(request)
    assert (query.model, query.max_tokens, query.stream) == ("a-model", 77, True)
    assert [(turn.role, turn.text, turn.images) for turn in query.turns] == [
        (turn.role, turn.text, turn.images) for turn in QUERY.turns
    ]
    assert request_faults(protocol, request) == []


def test_protocols_load_no_sdk_and_no_validator():
    code = (
        "import sys, conformance.protocols as p, conformance.protocols.validity;"
        "list(map(p.get_protocol, p.PROTOCOLS));"
        "heavy = {'openai', 'anthropic', 'botocore', 'ollama', 'google.genai', 'pydantic', 'jsonschema'};"
        "print(heavy & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


# Replies

words = st.text("abc_", min_size=1, max_size=6)
prose = st.text(st.sampled_from('a é"\\\n\r\u2028:{},😀'), max_size=12)
arguments = st.dictionaries(prose, prose | st.integers() | st.lists(prose, max_size=2), max_size=3).map(json.dumps)
answers = st.builds(
    Answer,
    text=prose,
    reasoning=prose,
    calls=st.lists(st.builds(Call, words, arguments, words), max_size=3, unique_by=lambda call: call.id).map(tuple),
    stops=st.tuples(words),
    input_tokens=st.integers(0, 999),
    output_tokens=st.integers(0, 999),
)


@seeded
@given(answer=answers, stream=st.booleans(), cuts=st.lists(st.integers(0, 3000), max_size=8))
def test_a_written_reply_reads_the_same_however_it_is_chunked(protocol, answer, stream, cuts):
    response = protocol.write_response(answer, model="a-model", stream=stream)
    chunks = tuple(response.body[a:b] for a, b in pairwise([0, *sorted(cuts), None]))

    got = protocol.read_response(replace(response, chunks=chunks))

    assert parsed(got.calls) == parsed(answer.calls)
    assert replace(got, calls=answer.calls, stops=got.stops[:1], id="") == answer
    assert response == protocol.write_response(answer, model="a-model", stream=stream)
    assert response.is_stream == stream
    assert len(protocol.events(response)) == len(response.chunks)


@both_modes
def test_a_reply_that_never_stops_has_no_stop_word(protocol, stream):
    got = protocol.read_response(reply(protocol, stream, None, text="Boats rest."))
    assert (got.text, got.stops, got.fault) == ("Boats rest.", (), None)


@both_modes
def test_a_fault_survives_a_200(protocol, stream):
    response = reply(protocol, stream, None, text="Boats", fault=Fault("Overloaded"))
    assert response.status == 200
    assert protocol.read_response(response).fault.message == "Overloaded"


@both_modes
def test_a_cut_call_is_rendered_as_its_provider_does(protocol, stream):
    got = protocol.read_response(reply(protocol, stream, "output_limit", calls=(CUT,)))
    repaired = not stream and protocol.name in (ANTHROPIC, BEDROCK)
    expected = [] if protocol.name in (GEMINI, OLLAMA) else ['{"path": "a, b.txt"}' if repaired else CUT.arguments]
    assert [call.arguments for call in got.calls] == expected


@seeded
@given(text=arguments, data=st.data())
def test_a_cut_call_keeps_only_whole_members(text, data):
    protocol = get_protocol(ANTHROPIC)
    cut = Call("f", text[: data.draw(st.integers(0, len(text)))])
    [call] = protocol.read_response(reply(protocol, False, "output_limit", calls=(cut,))).calls
    kept = list(json.loads(call.arguments).items())
    assert kept == list(json.loads(text).items())[: len(kept)]


def test_calls_without_an_id_get_one_each(protocol):
    calls = protocol.read_response(reply(protocol, False, calls=(Call("f", "{}"),) * 2)).calls
    assert len({call.id for call in calls} - {""}) == 2


@pytest.mark.parametrize(
    ("word", "stops"),
    [
        ("max_output_tokens", ("max_output_tokens", "incomplete")),
        ("incomplete", ("incomplete",)),
        ("queued", ("queued",)),
    ],
)
def test_responses_gives_the_reason_before_the_status(word, stops):
    protocol = get_protocol(RESPONSES)
    assert (
        protocol.read_response(protocol.write_response(Answer(stops=(word,)), model="m", stream=False)).stops == stops
    )


def test_every_rejection_reads_back(protocol):
    kinds = get_args(Rejection)
    responses = [protocol.reject(kind, "Turn 2 is empty.") for kind in kinds]
    messages = [protocol.read_response(response).fault.message for response in responses]
    assert all(response.is_error for response in responses)
    assert len(set(messages)) == len(kinds)
    assert messages[kinds.index("invalid_request")] == "Turn 2 is empty."


@pytest.mark.parametrize(
    ("body", "headers", "fault"),
    [
        ('{"error": {"message": "m", "type": "t", "code": 400}}', {}, Fault("m", "t", "400")),
        ('{"object": "error", "message": "m", "type": "t"}', {}, Fault("m", "t")),
        ('{"code": "c", "error": "m"}', {}, Fault("m", "", "c")),
        ('[{"error": {"message": "m", "status": "S"}}]', {"content-type": framing.SSE}, Fault("m", "S")),
        ('{"detail": "m"}', {}, Fault("m")),
        ('{"error": {"message": "m", "metadata": {"raw": "upstream"}}}', {}, Fault("m: upstream")),
        ('{"message": "m"}', {"x-amzn-errortype": "ValidationException:http://x/"}, Fault("m", "ValidationException")),
        ("<h1>413 Too Large</h1>\r\n", {}, Fault("<h1>413 Too Large</h1>")),
    ],
)
def test_every_error_envelope_is_read(body, headers, fault):
    assert get_protocol(CHAT).read_response(Response(400, headers, (body.encode(),))).fault == fault


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_sse_is_read_as_servers_really_write_it(newline):
    body = '\ufeff: hello\n\nid: 1\nevent: a\ndata:{"x":\ndata: 1}\n\n{\n  "error": 1\n}'.replace("\n", newline)
    events = framing.read_events(framing.streamed(framing.SSE, [body.encode()]))
    assert [(event.name, json.loads(event.data)) for event in events] == [("a", {"x": 1}), ("", {"error": 1})]


def test_aws_frames_end_at_a_bad_checksum():
    good, bad = framing.aws_exception("throttlingException", "Wait"), framing.aws_event("a", {"x": 1})
    events = list(framing.read_aws_frames(good + bad.replace(b'"x"', b'"y"') + good))
    assert events == [framing.Event('{"message":"Wait"}', "throttlingException", is_exception=True)]


def test_gemini_reads_an_array_that_may_be_cut_and_a_blocked_prompt():
    protocol = get_protocol(GEMINI)
    array = f"[{','.join(protocol.events(reply(protocol, True, text='abc')))}]".encode()
    whole, cut = (protocol.read_response(Response(200, {}, (body,))) for body in (array, array[:-9]))
    assert [(whole.text, whole.stops), (cut.text, cut.stops)] == [("abc", ("STOP",)), ("ab", ())]
    assert protocol.read_response(Response.of_json({"promptFeedback": {"blockReason": "OTHER"}})).stops == ("OTHER",)


def test_chat_tells_apart_streamed_calls_that_share_an_index():
    calls = [{"index": 0, "id": c.id, "function": {"name": c.name, "arguments": c.arguments}} for c in (WEATHER, NOTE)]
    chunks = [framing.sse_event({"choices": [{"delta": {"tool_calls": [call]}}]}) for call in calls]
    assert get_protocol(CHAT).read_response(framing.streamed(framing.SSE, chunks)).calls == (WEATHER, NOTE)


def chat_stream(*choices):
    chunks = [framing.sse_event({"choices": [choice]}) for choice in choices]
    return get_protocol(CHAT).read_response(framing.streamed(framing.SSE, [b"\xef\xbb\xbf", *chunks]))


def piece(arguments, name=None, reason=None, **ids):
    call = {"index": 0, **ids, "function": {"name": name, "arguments": arguments}}
    return {"delta": {"tool_calls": [call]}, "finish_reason": reason}


WHOLE = piece(WEATHER.arguments, WEATHER.name, id=WEATHER.id)
HALVES = piece(WEATHER.arguments[:5], WEATHER.name, "", id=WEATHER.id), piece(WEATHER.arguments[5:], "", "", id="")
STOP, CALLED = ({"delta": {}, "finish_reason": word} for word in ("stop", "tool_calls"))


@pytest.mark.parametrize(
    "choices",
    [
        (*HALVES, CALLED),
        (WHOLE, CALLED, CALLED),
        (*HALVES, WHOLE, CALLED),
        (HALVES[0], STOP, HALVES[1], STOP, CALLED),
        (WHOLE, CALLED | {"delta": {"function_call": {"name": "", "arguments": ""}}}),
        (HALVES[0], piece(WEATHER.arguments[5:], WEATHER.name, id=WEATHER.id), CALLED),
    ],
    ids=["empty-reason", "two-finishes", "sent-again", "early-stops", "nameless-stub", "name-on-each-piece"],
)
def test_chat_finds_one_call_in_each_dialect(choices):
    got = chat_stream(*choices)
    assert (got.calls, got.stops) == ((WEATHER,), ("tool_calls",))


def test_chat_tells_apart_streamed_calls_without_ids():
    got = chat_stream(piece(WEATHER.arguments, WEATHER.name, id=""), piece(NOTE.arguments, NOTE.name, id=""))
    assert got.calls == (replace(WEATHER, id=""), replace(NOTE, id=""))


def test_a_stop_that_more_text_follows_is_no_ending():
    assert chat_stream({"delta": {"content": "a"}, "finish_reason": "stop"}, {"delta": {"content": "b"}}).stops == ()
    chunks = [{"candidates": [{"finishReason": word}]} for word in ("STOP", "MAX_TOKENS")]
    assert get_protocol(GEMINI).read_response(Response.of_json(chunks)).stops == ("MAX_TOKENS",)


def test_chat_reads_a_message_beside_a_delta_once():
    def both(message, delta):
        return {"message": {"content": message}, "delta": {"role": "assistant", "content": delta}}

    assert chat_stream(both("ab", "")).text == "ab"
    assert chat_stream(both("a", "a"), both("ab", "b"), both("ab", "")).text == "ab"


def test_anthropic_keeps_only_the_second_of_two_spliced_messages():
    protocol = get_protocol(ANTHROPIC)
    first, second = reply(protocol, True, None, text="It is 4"), reply(protocol, True, text="It is 52.")
    assert protocol.read_response(replace(first, chunks=first.chunks + second.chunks)).text == "It is 52."


@both_modes
def test_deltas_are_one_block_of_text(protocol, stream):
    replies = (reply(protocol, stream, text=text, reasoning="Think.", calls=(WEATHER,)) for text in ("Boats rest.", ""))
    assert [protocol.read_response(response).text_blocks for response in replies] == [1, 0]


TWO_TEXTS = [{"type": "text", "text": "a"}, {"type": "text", "text": "b"}]


@pytest.mark.parametrize(
    ("name", "body"),
    [
        (CHAT, {"choices": [{"message": {"content": TWO_TEXTS}}]}),
        (RESPONSES, {"output": [{"type": "message", "content": TWO_TEXTS}]}),
        (RESPONSES, {"output": [{"type": "message", "content": [text]} for text in TWO_TEXTS]}),
        (ANTHROPIC, {"content": TWO_TEXTS}),
        (GEMINI, {"candidates": [{"content": {"parts": TWO_TEXTS}}]}),
        (BEDROCK, {"output": {"message": {"content": TWO_TEXTS}}}),
    ],
)
def test_separate_blocks_are_counted_and_absent_counts_stay_absent(name, body):
    got = get_protocol(name).read_response(Response.of_json(body))
    assert (got.text, got.text_blocks, got.input_tokens, got.output_tokens) == ("ab", 2, None, None)


def test_keep_alives_say_nothing(protocol):
    response = reply(protocol, True, text="Boats rest.")
    padded = tuple(part for chunk in response.chunks for part in (chunk, protocol.keep_alive))
    assert protocol.read_response(replace(response, chunks=padded)) == protocol.read_response(response)


def test_gemini_closes_its_array_unless_the_stream_broke():
    protocol = get_protocol(GEMINI)
    request = post({}, "/v1beta/models/m:streamGenerateContent")
    whole, failed = reply(protocol, True, text="abc"), reply(protocol, True, None, text="abc", fault=Fault("Busy"))

    def array(response):
        return parse_json(protocol.framed_for(request, response).body)

    assert array(whole)[-1]["candidates"][0]["finishReason"] == "STOP"
    assert array(failed)[-1]["error"]["message"] == "Busy"
    assert array(protocol.reject("rate_limit"))[0]["error"]["code"] == 429
    assert not protocol.framed_for(request, replace(whole, ending="dropped")).body.endswith(b"]")
    assert not protocol.framed_for(request, replace(whole, chunks=(whole.body[:-20],))).body.endswith(b"]")
    assert protocol.framed_for(replace(request, query="alt=sse"), failed) == failed


# Requests

SCHEMA = {"type": "object"}
F, G = {"name": "f"}, {"name": "g"}
CHAT_F, CHAT_G = ({"type": "function", "function": function} for function in (F, G))
ANY = {"function_calling_config": {"mode": "ANY"}}


@pytest.mark.parametrize(
    ("name", "body", "tool"),
    [
        (CHAT, {"tools": [CHAT_F, CHAT_G], "tool_choice": CHAT_F}, "f"),
        (CHAT, {"tools": [CHAT_F], "tool_choice": "required"}, "f"),
        (CHAT, {"tools": [CHAT_F, CHAT_G], "tool_choice": "required"}, None),
        (CHAT, {"tools": [CHAT_F], "tool_choice": "auto"}, None),
        (RESPONSES, {"tools": [F, G], "tool_choice": {"type": "function", **F}}, "f"),
        (RESPONSES, {"tools": [F, G], "tool_choice": {"type": "allowed_tools", "mode": "required", "tools": [F]}}, "f"),
        (ANTHROPIC, {"tools": [F, G], "tool_choice": {"type": "tool", **F}}, "f"),
        (ANTHROPIC, {"tools": [F], "tool_choice": {"type": "any"}}, "f"),
        (GEMINI, {"tools": [{"function_declarations": [F]}], "tool_config": ANY}, "f"),
        (GEMINI, {"tools": [{"function_declarations": [F, G]}], "tool_config": ANY}, None),
        (BEDROCK, {"toolConfig": {"tools": [{"toolSpec": F}, {"cachePoint": {}}], "toolChoice": {"any": {}}}}, "f"),
        (BEDROCK, {"toolConfig": {"tools": [{"toolSpec": F}, {"toolSpec": G}], "toolChoice": {"tool": F}}}, "f"),
    ],
)
def test_a_forced_tool_is_read(name, body, tool):
    assert get_protocol(name).read_request(post(body)).forced_tool == tool


@pytest.mark.parametrize(
    ("name", "body", "schema"),
    [
        (CHAT, {"response_format": {"type": "json_schema", "json_schema": {"schema": SCHEMA}}}, SCHEMA),
        (CHAT, {"response_format": {"type": "json_object"}}, {}),
        (RESPONSES, {"text": {"format": {"type": "json_schema", "schema": SCHEMA}}}, SCHEMA),
        (RESPONSES, {"text": {"format": {"type": "text"}}}, None),
        (ANTHROPIC, {"output_config": {"format": {"type": "json_schema", "schema": SCHEMA}}}, SCHEMA),
        (ANTHROPIC, {"output_config": {"effort": "low"}}, None),
        (GEMINI, {"generationConfig": {"responseMimeType": "application/json"}}, {}),
        (
            GEMINI,
            {"generationConfig": {"responseMimeType": "application/json", "responseSchema": {"type": "OBJECT"}}},
            SCHEMA,
        ),
        (
            BEDROCK,
            {"outputConfig": {"textFormat": {"structure": {"jsonSchema": {"schema": json.dumps(SCHEMA)}}}}},
            SCHEMA,
        ),
        (OLLAMA, {"format": SCHEMA}, SCHEMA),
        (OLLAMA, {"format": "json"}, {}),
        (OLLAMA, {"format": ""}, None),
    ],
)
def test_the_schema_of_a_json_reply_is_read(name, body, schema):
    assert get_protocol(name).read_request(post(body)).json_schema == schema


COMPACTS = {"context_management": {"edits": [{"type": "compact_20260112"}]}}


@pytest.mark.parametrize(
    ("name", "body", "features"),
    [
        (CHAT, {"web_search_options": {}}, {"server_tools"}),
        (RESPONSES, {"background": True, "tools": [{"type": "web_search"}]}, {"background", "server_tools"}),
        (RESPONSES, {"context_management": [{"type": "compaction"}], "background": False}, {"compaction"}),
        (ANTHROPIC, {"tools": [{"type": "web_search_20250305"}]}, {"server_tools"}),
        (ANTHROPIC, {"tools": [{"type": "bash_20250124"}], **COMPACTS}, {"compaction"}),
        (CHAT, {"tools": [{"type": "function", "function": {**F, "strict": True}}]}, {"schema"}),
        (ANTHROPIC, {"output_config": {"format": {"schema": SCHEMA}}}, {"schema"}),
        (BEDROCK, {"messages": [{"content": [{"document": {"citations": {"enabled": True}}}]}]}, {"citations"}),
        (OLLAMA, {"truncate": False}, {"no_truncation"}),
        (GEMINI, {"generationConfig": {"responseModalities": ["TEXT", "IMAGE"]}}, {"image_output"}),
        (GEMINI, {"tools": [{"google_search": {}}]}, {"server_tools"}),
        (BEDROCK, {"additionalModelRequestFields": COMPACTS}, {"compaction"}),
    ],
)
def test_what_a_request_opts_into_is_read(name, body, features):
    assert get_protocol(name).read_request(post(body)).features == features


@both_modes
def test_a_written_request_reads_the_same(protocol, stream):
    query = replace(QUERY, stream=stream)
    if "stop_sequence" in protocol.stop_words:
        query = replace(query, stop_sequences=("END",), features=frozenset({"stop_sequences"}))
    assert protocol.read_request(protocol.write_request(query)) == query


def test_images_in_a_tool_result_are_found(protocol):
    request = protocol.write_request(replace(QUERY, turns=(USER, ASKS, replace(RESULT, images=(PNG,)))))
    assert [image for turn in protocol.read_request(request).turns for image in turn.images] == [PNG]
    assert request_faults(protocol, request) == []


@pytest.mark.parametrize(
    ("name", "path", "model"),
    [
        (CHAT, "/t/openai/deployments/x/chat/completions", ""),
        (RESPONSES, "/openai/v1/responses/", ""),
        (ANTHROPIC, "/v1/projects/p/publishers/anthropic/models/claude@1:streamRawPredict", "claude@1"),
        (GEMINI, "/v1/projects/p/locations/l/publishers/google/models/g-1:generateContent", "g-1"),
        (BEDROCK, "/model/arn%3Aaws%3Abedrock%3A%3A1%3Aprofile%2Fm%3A0/converse", "arn:aws:bedrock::1:profile/m:0"),
        (OLLAMA, "/t/api/chat", ""),
    ],
)
def test_a_model_call_is_known_by_the_end_of_its_path(name, path, model):
    protocol = get_protocol(name)
    assert protocol.is_model_call(post({}, path))
    assert not protocol.is_model_call(Request("GET", path))
    assert protocol.read_request(post({}, path)).model == model


def test_counting_tokens_is_no_model_call_and_no_listing(protocol):
    paths = ["/responses/input_tokens", "/messages/count_tokens", "/models/m:countTokens", "/model/m/count-tokens"]
    for path in [*paths, "/models/count-tokens:rawPredict"]:
        assert not protocol.is_model_call(post({}, path))
        assert protocol.listing(post({}, path), "a-model") is None


def test_a_listing_names_the_model(protocol):
    path = {OLLAMA: "/t/api/tags", BEDROCK: "/t/foundation-models"}.get(protocol.name, "/t/v1/models")
    assert b"a-model" in protocol.listing(Request("GET", path), "a-model").body


@pytest.mark.parametrize(
    ("name", "body", "field", "value"),
    [
        (CHAT, {"max_tokens": 9, "max_completion_tokens": None}, "max_tokens", 9),
        (GEMINI, {"generation_config": {"max_output_tokens": 9}}, "max_tokens", 9),
        (OLLAMA, {"options": {"num_predict": -1}}, "max_tokens", None),
        (OLLAMA, {}, "stream", True),
        (RESPONSES, {"instructions": "Be brief.", "input": "Hello"}, "turns", (Turn("system", "Be brief."), USER)),
        (
            CHAT,
            {"messages": [{"role": "user", "content": [{"type": "image_url", "image_url": {"url": "http://a/b"}}]}]},
            "turns",
            (Turn("user", images=(b"http://a/b",)),),
        ),
    ],
)
def test_other_spellings_of_a_request_are_read(name, body, field, value):
    assert getattr(get_protocol(name).read_request(post(body)), field) == value


# Conversations that a provider would reject


STRICT = {CHAT, RESPONSES, ANTHROPIC, GEMINI, BEDROCK}


@pytest.mark.parametrize(
    ("turns", "complaint", "rejected_on"),
    [
        ((), "empty", STRICT - {RESPONSES}),
        ((USER, Turn("assistant"), USER), "is empty", {ANTHROPIC, GEMINI, BEDROCK}),
        ((Turn("user", " "),), "is empty", {ANTHROPIC, BEDROCK}),
        ((USER, ASKS), "no result", STRICT),
        ((USER, ASKS, USER, Turn("assistant", "Hm"), RESULT), "no result", STRICT - {RESPONSES}),
        ((USER, replace(ASKS, calls=(WEATHER, NOTE)), RESULT), "no result", STRICT),
        ((USER, Turn("assistant", "Hm"), RESULT), "no call", STRICT),
        ((USER, ASKS, RESULT, RESULT), "result", STRICT - {RESPONSES}),
        ((USER, replace(ASKS, calls=(WEATHER, WEATHER)), RESULT, RESULT), "same id", {ANTHROPIC}),
        ((ASKS, RESULT), "before any user", {GEMINI}),
    ],
)
def test_a_broken_conversation_is_named_only_where_a_server_rejects_it(turns, complaint, rejected_on):
    faults = {name: " ".join(faults_of(name, *turns)) for name in PROTOCOLS}
    assert {name for name in PROTOCOLS if faults[name]} == rejected_on
    assert all(complaint in faults[name] for name in rejected_on)


HI = {"role": "user", "content": "Hi"}
CALL = {"type": "function_call", "call_id": "a", "name": "f", "arguments": "{}"}
OUTPUT = {"type": "function_call_output", "call_id": "a", "output": ""}
SAID = {"role": "assistant", "content": "So."}
THOUGHT = {"type": "reasoning", "id": "rs_1", "summary": []}
AROUND_A_MESSAGE = [HI, CALL, SAID, CALL | {"call_id": "b"}, OUTPUT, OUTPUT | {"call_id": "b"}]
USE = {"type": "tool_use", "id": "a", "name": "f", "input": {}}
USED = {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "a"}]}


@pytest.mark.parametrize(
    ("name", "body"),
    [
        (CHAT, {"messages": [HI, {"role": "assistant", "content": None}, HI]}),
        (RESPONSES, {"model": "gpt-5"}),
        (RESPONSES, {"model": "gpt-5", "input": [HI, THOUGHT, SAID, HI]}),
        (RESPONSES, {"model": "deepseek-v4-flash", "input": AROUND_A_MESSAGE}),
        (RESPONSES, {"input": [{"role": "user", "content": [{"type": "text", "text": "Hi"}]}]}),
        (RESPONSES, {"input": [HI, {"role": "tool", "content": "Sunny"}]}),
        (ANTHROPIC, {"messages": [HI, {"role": "assistant", "content": [{"type": "text", "text": ""}, USE]}, USED]}),
        (OLLAMA, {"messages": [{"role": "user", "content": [{"type": "text", "text": "Hi"}]}]}),
    ],
)
def test_what_one_server_rejects_is_named(name, body):
    assert request_faults(name, post(body))


@pytest.mark.parametrize(
    ("name", "body"),
    [
        (RESPONSES, {"input": [HI, {"type": "additional_tools", "role": "developer", "tools": []}]}),
        (RESPONSES, {"input": [HI, {"type": "tool_search_call", "call_id": "a"}, {"type": "tool_search_output"}]}),
        (RESPONSES, {"input": [HI, {"type": "hologram", "role": "ghost", "call_id": "a", "content": 3}]}),
        (RESPONSES, {"input": [HI, CALL | {"async": True}, HI]}),
        (RESPONSES, {"prompt": {"id": "pmpt_1"}}),
        (RESPONSES, {"model": "gpt-5", "input": AROUND_A_MESSAGE}),
        (RESPONSES, {"model": "gpt-5", "input": [HI, THOUGHT, SAID | {"id": "msg_1"}, HI]}),
        (RESPONSES, {"model": "grok-4", "input": [HI, THOUGHT, SAID, HI]}),
        (ANTHROPIC, {"messages": [{"role": "user", "content": [*TWO_TEXTS, {"type": "text", "text": "\n"}]}]}),
        (ANTHROPIC, {"messages": [HI, {"role": "assistant", "content": []}]}),
        (ANTHROPIC, {"messages": [USED], "thread": {"type": "continue", "previous_message_id": "msg_1"}}),
        (BEDROCK, {"messages": [{"role": "user", "content": [{"text": "Hi"}, {"text": "\n"}]}]}),
        (BEDROCK, {"promptVariables": {"topic": {"text": "boats"}}}),
        (GEMINI, {"contents": [{"role": role, "parts": [{"text": ""}]} for role in ("user", "model", "user")]}),
    ],
)
def test_what_no_server_is_known_to_reject_is_allowed(name, body):
    assert request_faults(name, post(body)) == []


def test_sound_conversations_raise_no_alarm(protocol):
    both = Turn("assistant", "On it.", calls=(WEATHER, NOTE))
    assert faults_of(protocol.name, USER, both, Turn("tool", answers=NOTE.id), RESULT, USER) == []
    assert faults_of(protocol.name, USER, ASKS, RESULT, ASKS, RESULT, Turn("assistant", "Sunny."), USER) == []


def test_a_result_may_answer_a_stored_response():
    assert faults_of(RESPONSES, RESULT, continues="resp_1") == []


def test_bedrock_joins_messages_of_one_role_and_wants_the_tools_that_were_called():
    twice = post({"messages": [{"role": "user", "content": [{"text": "Hi"}]}] * 2})
    assert request_faults(get_protocol(BEDROCK), twice) == []
    assert "toolConfig" in faults_of(BEDROCK, USER, ASKS, RESULT, tools=())[0]


def test_ollama_takes_a_results_images_as_messages_of_their_own():
    asks = {"role": "assistant", "tool_calls": [{"function": {"name": "look", "arguments": {}}}]}
    results = [{"role": "tool", "content": "Seen."}, {"role": "tool", "images": ["aGk="]}]
    request = post({"messages": [{"role": "user", "content": "Hi"}, asks, *results]})
    assert request_faults("ollama", request) == []
    assert get_protocol("ollama").read_request(request).turns[-1].images == (b"hi",)


def test_ollama_pairs_bare_results_in_order_also_across_messages():
    asks = [{"role": "assistant", "tool_calls": [{"function": function}]} for function in (F, G)]
    request = post({"messages": [HI, *asks, *[{"role": "tool", "content": "Seen."}] * 2]})
    assert [turn.answers for turn in get_protocol(OLLAMA).read_request(request).turns[-2:]] == ["f", "g"]


def test_a_providers_own_fields_and_values_are_allowed():
    messages = [
        {"role": "developer", "content": "Be brief.", "cache_control": {}},
        {"role": "user", "content": [{"type": "hologram", "depth": 3}]},
        {"role": "assistant", "content": "", "tool_calls": [{"id": "a", "function": {"name": "f", "arguments": "{}"}}]},
        {"role": "tool", "tool_call_id": "a", "content": ""},
    ]
    body = {"model": None, "service_tier": "on_demand", "messages": messages}
    assert request_faults(get_protocol(CHAT), post(body)) == []


def test_faults_name_the_field_and_quote_little():
    big = "x" * 100_000
    messages = [{"role": big, "content": {"text": big}}, {"role": "tool", "tool_call_id": big, "content": ""}]
    faults = request_faults(get_protocol(CHAT), post({"messages": messages}))
    assert "messages[0].content must be of type array or string or null." in faults
    assert max(map(len, faults)) < 200


# Malformed input

junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["", "é", "\ud800", "error", "data:,é"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["type", "error", "text"]), inner),
    max_leaves=3,
)


def damaged(value, rng, filler):
    """Real shapes with holes in them reach branches that random JSON never does."""
    if rng.random() < 0.12:
        return filler
    if isinstance(value, dict):
        return {key: damaged(item, rng, filler) for key, item in value.items() if rng.random() > 0.05}
    return [damaged(item, rng, filler) for item in value] if isinstance(value, list) else value


def read_everything(protocol, body, status=200):
    response = framing.streamed(framing.SSE, [body])
    request = Request("POST", "/", body)
    assert isinstance(protocol.read_response(replace(response, status=status)).text, str)
    assert protocol.events(response)
    assert all(isinstance(turn.text, str) for turn in protocol.read_request(request).turns)
    assert all(fault.endswith(".") for fault in request_faults(protocol, request))


@seeded
@given(filler=junk, seed=st.integers(), noise=st.binary(max_size=40), status=st.sampled_from([200, 400]))
def test_readers_never_raise(protocol, filler, seed, noise, status):
    rng = Random(seed)
    content = {"text": "a", "reasoning": "b", "calls": (WEATHER,)}
    stream = reply(protocol, True, fault=Fault("c"), **content)
    for body in (protocol.write_request(QUERY).body, reply(protocol, False, **content).body):
        read_everything(protocol, json.dumps(damaged(json.loads(body), rng, filler)).encode(), status)
    events = [(damaged(parse_json(event.data), rng, filler), event.name) for event in framing.read_events(stream)]
    read_everything(protocol, b"".join(framing.sse_event(*event) for event in events), status)
    read_everything(protocol, stream.body[: rng.randrange(len(stream.body))] + noise, status)
    read_everything(protocol, noise, status)


@pytest.mark.parametrize("depth", [900, 1400, 100_000])
def test_readers_survive_deep_nesting(protocol, depth):
    nest = '{"a":' * depth + "1" + "}" * depth
    read_everything(protocol, f'{{"error": {{"message": {nest}}}, "messages": [{{"content": {nest}}}]}}'.encode())
