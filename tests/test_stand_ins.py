"""A proxied or imported reply keeps its shape and its meaning, and none of its words."""

import json
import re
from base64 import b64decode, b64encode
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from conformance.cases.catalogue import Catalogue
from conformance.model.conversation import Answer, Call
from conformance.model.wire import Response, parse_json
from conformance.privacy.secrets import Secrets
from conformance.privacy.stand_ins import StandIns
from conformance.protocols import PROTOCOLS, get_protocol
from conformance.protocols.framing import SSE, read_events, streamed
from conformance.record.capture import Capture
from conformance.record.scrub import scrub
from conformance.record.signs import recognise
from tests.recording_support import cases_in, cassette, interaction, question, run

PRIVATE = re.compile(r"Ada|Quill|4111|Øster|山田")
SAID = "Ada Quill of Østerbro, 山田, pays with 4111 1111 1111 1111."


def scrubbed(name, response):
    protocol = get_protocol(name)
    return scrub(Capture(protocol, protocol.host, question(name), response), Secrets(), "nothing")


@pytest.mark.parametrize("name", PROTOCOLS)
@pytest.mark.parametrize("stream", [False, True])
def test_add_keeps_no_word_of_a_reply_unless_it_is_asked_to(capsys, tmp_path, name, stream):
    protocol, arguments = get_protocol(name), {"Ada Quill": {"name": SAID, "card": 4111111111111111, "paid": True}}
    calls = (Call("pay", json.dumps(arguments)), Call("get_weather", '{"city": "Østerbro"}'))
    answer = Answer(SAID, calls, reasoning=SAID, stops=(protocol.stop_words["tool_call"],), output_tokens=9)
    response = protocol.write_response(answer, model="m", stream=stream)
    file = cassette(tmp_path / "c.yaml", interaction(question(name, stream=stream), response))
    for flags in ((), ("--keep-text",)):
        out = tmp_path / f"cases{len(flags)}"
        ran = run(capsys, "add", file, "--protocol", name, "--expect", "ok", "--out", out, *flags)
        case = cases_in(out)["c.yaml"]
        readable = f"{ran.output} {case.meta} {case.response.body} {protocol.read_response(case.response)}"
        assert bool(PRIVATE.search(readable)) == bool(flags)
        assert (len(case.meta.text), len(read_events(case.response))) == (len(SAID), len(read_events(response)))
        paying, weather = (call.arguments for call in case.meta.tool_calls)
        assert [type(value) for inner in paying.values() for value in inner.values()] == [str, int, bool]
        assert list(weather) == ["city"]


def shape(capture):
    answer = capture.answer
    calls = [(call.name, call.id, len(call.arguments), type(parse_json(call.arguments))) for call in answer.calls]
    prose = [[len(word.encode(errors="replace")) for word in text.split()] for text in (answer.text, answer.refusal)]
    return recognise(capture), answer.stops, calls, prose, len(capture.response.chunks), answer.output_tokens


def test_every_shipped_case_keeps_its_shape():
    for case in Catalogue():
        capture = Capture(get_protocol(case.meta.protocol), case.url, case.request, case.response)
        clean = scrub(capture, Secrets(), "nothing")
        assert shape(clean) == shape(capture), case.path
        assert len(capture.answer.text) < 20 or clean.answer.text != capture.answer.text, case.path


@pytest.mark.parametrize(
    "extra",
    [
        {"annotations": [{"type": "url_citation", "url": "https://Quill.example/Ada", "title": "Ada"}]},
        {"citations": [{"cited_text": SAID, "document_title": "Quill"}], "signature": "AdaQuill4111AA=="},
        {
            "logprobs": {
                "content": [{"id": 4111, "token": "Ada", "bytes": [4111], "top_logprobs": [{"token": "Quill"}]}]
            }
        },
        {"logprobs": {"top_logprobs": [{"Ada": -0.1}]}, "token_ids": [4111], "context": [4111]},
        {"stop_reason": "Quill", "stop_sequence": "Ada", "refusal": SAID},
        {"a_field_of_tomorrow": [{"name": "Ada", "status": "Ada Quill is ill"}]},
        {"metadata": {"Ada": 4111}, "toolResult": {"content": [{"json": {"id": "Quill"}}]}},
        {"error": {"message": f"Cannot parse '{SAID}'", "failed_generation": SAID}},
    ],
    ids=lambda extra: next(iter(extra)),
)
def test_no_other_field_repeats_the_words(extra):
    reply = Response.of_json({"choices": [{"message": {"content": "Hi"}, "finish_reason": "stop", **extra}]})
    assert not PRIVATE.search(scrubbed("openai-chat", reply).response.body.decode())


@pytest.mark.parametrize("name", PROTOCOLS)
@pytest.mark.parametrize("stream", [False, True])
def test_a_body_that_breaks_off_inside_an_event_loses_its_words_too(name, stream):
    whole = get_protocol(name).write_response(Answer("Q" * 20), model="m", stream=stream)
    cut = replace(whole, chunks=(whole.body[: whole.body.rindex(b"QQQ")],), ending="dropped")
    body = scrubbed(name, cut).response.body
    assert (b"QQ" in body, len(body)) == (False, len(cut.body))


def test_the_events_that_close_a_stream_repeat_what_its_deltas_said():
    protocol = get_protocol("openai-responses")
    answer = Answer(SAID, (Call("pay", json.dumps({"to": SAID})),), stops=("completed",))
    clean = scrubbed(protocol.name, protocol.write_response(answer, model="m", stream=True))
    events = [json.loads(event.data) for event in read_events(clean.response)]
    deltas = "".join(event["delta"] for event in events if "delta" in event)
    assert deltas == clean.answer.text + clean.answer.calls[0].arguments


def test_encrypted_state_still_decodes_and_a_built_in_tool_keeps_its_parameter():
    blocks = [
        {"reasoningContent": {"redactedContent": b64encode(SAID.encode()).decode()}},
        {"toolUse": {"name": "web_search", "toolUseId": "t1", "input": {"query": SAID}}},
    ]
    clean = scrubbed(
        "bedrock", Response.of_json({"output": {"message": {"content": blocks}}, "stopReason": "tool_use"})
    )
    state, call = json.loads(clean.response.body)["output"]["message"]["content"]
    assert b64decode(state["reasoningContent"]["redactedContent"], validate=True) == b"x" * len(SAID.encode())
    assert (list(call["toolUse"]["input"]), PRIVATE.search(str(call))) == (["query"], None)


def test_an_event_of_several_lines_stays_one():
    body = b'data: {"choices": [\ndata: {"delta": {"content": "Ada"},\ndata: "finish_reason": "stop"}]}\n\n'
    clean = scrubbed("openai-chat", streamed(SSE, [body]))
    assert (clean.answer.stops, len(clean.answer.text), b"Ada" in clean.response.body) == (("stop",), 3, False)
    assert clean.response.body.count(b"data:") > 1


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(max_size=6),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text("ab0é", max_size=2), inner, max_size=4),
    max_leaves=6,
)


def outline(value):
    if isinstance(value, dict):
        return [outline(member) for member in value.values()]
    return [*map(outline, value)] if isinstance(value, list) else type(value)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(VALUES, st.booleans(), st.integers(2, 60))
def test_json_stays_json_and_cut_json_can_be_finished_as_before(value, escaped, cut):
    text = json.dumps({"k": value}, ensure_ascii=escaped)
    whole = StandIns().of(text)
    assert (len(whole.encode()), outline(json.loads(whole))) == (len(text.encode()), outline({"k": value}))
    assert parse_json(StandIns().of(text[:cut]) + text[cut:]) is not None
