"""A secret, wherever it is planted and whichever command writes, is in no file and no output."""

import gzip
import json
from base64 import b64encode
from dataclasses import replace
from urllib.parse import quote

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from conformance.cases.catalogue import Catalogue
from conformance.model.conversation import Answer, Call, Fault, Query, ToolSpec, Turn
from conformance.model.wire import Response
from conformance.privacy.secrets import Secrets
from conformance.protocols import PROTOCOLS, get_protocol
from conformance.protocols.framing import read_events
from conformance.record.capture import Capture
from conformance.record.scrub import scrub
from tests.recording_support import KEY, Provider, cases_in, cassette, interaction, proxy_to, question, record, run

CHAT = get_protocol("openai-chat")
SHAPED = "sk-proj-Xk29fJq81LmZp07TtBv4"
PLANTED = {
    "request header": "Hd3-request-8841-value",
    "response header": "Hd4-response-7732-value",
    "cookie": "Ck5-session-6623-value",
    "url": "Ur6-query-5514-value",
    "organisation": "org-Ab12Cd34Ef56Gh78",
    "account": "123456789012",
    "key": KEY,
    "shaped": SHAPED,
}
HEADERS = {
    "x-upstream-token": PLANTED["response header"],
    "set-cookie": f"id={PLANTED['cookie']}; Path=/; Secure",
    "openai-organization": PLANTED["organisation"],
}
SAID = f"Use {KEY} or {SHAPED} now."


def leaky(protocol, kind, request):
    """A reply that repeats the credentials of both sides."""
    if kind == "deltas":
        answer = Answer(SAID, (Call("note", json.dumps({"text": SAID})),), stops=(protocol.stop_words["tool_call"],))
        response = protocol.write_response(answer, model="m-1", stream=protocol.read_request(request).stream)
    else:
        echo = " ".join([request.query, *request.headers.values(), *HEADERS.values(), SHAPED])
        message = f"The prompt is too long for arn:aws:iam::{PLANTED['account']}:root. {echo}"
        response = protocol.write_fault(Fault(message if kind != "unconfirmed" else echo), 400)
    if kind == "compressed":
        response = Response(400, {**response.headers, "content-encoding": "gzip"}, (gzip.compress(response.body),))
    return replace(response, headers={**response.headers, **HEADERS})


def planted_request(name):
    request = question(name, f"My key is {SHAPED}", stream=True)
    headers = {**request.headers, "x-gateway-auth": PLANTED["request header"], "cookie": f"id={PLANTED['cookie']}"}
    return replace(request, headers=headers, query=f"{request.query}&token={PLANTED['url']}".lstrip("&"))


def readable_in(folder, protocol):
    """Everything that can be read from the files: names, bytes, decoded bodies and joined deltas."""
    texts = []
    for path in (path for path in folder.rglob("*") if path.is_file()):
        [exchange] = yaml.safe_load(path.read_text("utf-8"))["interactions"]
        body = exchange["response"]["body"]["string"]
        answer = protocol.read_response(Response(200, {}, (body if isinstance(body, bytes) else body.encode(),)))
        texts += [path.name, path.read_text("utf-8"), str(exchange), str(answer)]
    assert texts
    return "\n".join(texts)


def leaks(text):
    """Half a secret is a leak too."""
    return [place for place, value in PLANTED.items() if value[:11] in text or value[-11:] in text]


KINDS = ("error", "compressed", "deltas", "unconfirmed")


@pytest.mark.parametrize("name", PROTOCOLS)
@pytest.mark.parametrize("kind", KINDS)
def test_record(capsys, monkeypatch, tmp_path, name, kind):
    monkeypatch.setenv("MY_VAR", KEY)
    with Provider(name) as provider:
        provider.reply = lambda request, _: leaky(provider.protocol, kind, request)
        flags = ("--base-url", f"{provider.url}?token={PLANTED['url']}", "--source", f"with {KEY}")
        ran = record(capsys, provider, tmp_path, "--only", "tool-call" if kind == "deltas" else "overflow", *flags)
    assert (ran.status, bool(cases_in(tmp_path))) == (0, kind != "unconfirmed"), ran.output
    assert leaks(ran.output + readable_in(tmp_path, provider.protocol)) == []


@pytest.mark.parametrize("name", PROTOCOLS)
def test_proxy(tmp_path, name):
    with Provider(name) as provider, proxy_to(provider, tmp_path, "--keep-prompts") as proxy:
        for kind in KINDS:
            provider.reply = lambda request, _, kind=kind: leaky(provider.protocol, kind, request)
            proxy.open(planted_request(name)).read()
        assert proxy.stop() == 0
    assert len(cases_in(tmp_path)) >= 2
    assert leaks(proxy.output + readable_in(tmp_path, provider.protocol)) == []


@pytest.mark.parametrize("name", PROTOCOLS)
@pytest.mark.parametrize("kind", KINDS[:3])
def test_add(capsys, tmp_path, name, kind):
    protocol, request, out = get_protocol(name), planted_request(name), tmp_path / "cases"
    file = cassette(tmp_path / f"with {SHAPED}.yaml", interaction(request, leaky(protocol, kind, request)))
    flags = ("--expect", "ok" if kind == "deltas" else "passthrough", "--keep-prompts", "--why", f"See {KEY}")
    ran = run(capsys, "add", file, "--protocol", name, "--out", out, *flags)
    assert leaks(ran.output + readable_in(out, protocol)) == []
    assert "corp.example" not in readable_in(out, protocol)
    if kind == "deltas":
        [case] = cases_in(out).values()
        assert case.meta.text == case.meta.tool_calls[0].arguments["text"] == "Use REDACTED or REDACTED now."


def add_pasted(capsys, tmp_path, text):
    (file := tmp_path / "error.txt").write_text(text, encoding="utf-8")
    flags = ("--protocol", "openai-chat", "--expect", "passthrough", "--status", 400, "--out", tmp_path / "cases")
    return run(capsys, "add", file, *flags)


def test_pasted_curl_output(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("ACME_API_KEY", KEY)
    head = "".join(f"{name}: {value}\n" for name, value in HEADERS.items())
    ran = add_pasted(capsys, tmp_path, f"HTTP/1.1 400 Bad\n{head}\n<p>{SAID} {' '.join(HEADERS.values())}</p>")
    assert leaks(ran.output + readable_in(tmp_path / "cases", CHAT)) == []


@pytest.mark.parametrize(
    ("text", "hidden"),
    [
        ("Incorrect API key provided: sk-proj-********Wx9z.", "Wx9z"),
        ("GET https://x.example/v1?key=a1b2c3d4e5f6 failed", "a1b2c3d4e5f6"),
        ("Cannot reach https://admin:hunter2@db.example/", "hunter2"),
        ("Limit for (org: 3f2a1b4c-9d8e-4f70-a1b2-c3d4e5f60718, model: m)", "3f2a1b4c"),
        ("Permission denied on projects/acme-prod-ml/locations/us", "acme-prod-ml"),
        ("consumer 'project_number:482910375566'", "482910375566"),
        ("User: arn:aws:sts::111122223333:assumed-role/Dev/ada is not authorized", "Dev/ada"),
        (json.dumps({"raw": f"line\n{SHAPED}"}), SHAPED[8:]),
        (f"next=%2Fv1%3Fk%3D{SHAPED}", SHAPED[8:]),
        ("-----BEGIN PRIVATE KEY-----\nMIIEvQIBADAN\n-----END PRIVATE KEY-----", "MIIEvQ"),
        (f"Basic {b64encode(f'u:{KEY}+/'.encode()).decode()}", "bG9va2luZy"),
        (f"It starts {KEY[:20]}...", KEY[8:20]),
        (f"Bad key {KEY[:9]}****{KEY[-6:]}+/", KEY[-6:]),
        (f"Bad key {KEY[:9]}...{KEY[-6:]}+/", KEY[:9]),
        (f"It ends in \u2026{KEY[-6:]}+/", KEY[-6:]),
        (f"sent {quote(KEY + '+/', safe='')}", KEY),
    ],
)
def test_other_shapes_and_spellings(capsys, monkeypatch, tmp_path, text, hidden):
    monkeypatch.setenv("ACME_API_KEY", KEY + "+/")
    add_pasted(capsys, tmp_path, json.dumps({"error": {"message": text}, "user_id": "someone", SHAPED: 1}))
    body = cases_in(tmp_path / "cases")["error.yaml"].response.body.decode()
    assert "REDACTED" in json.loads(body)["error"]["message"]
    assert [word for word in (hidden, "someone", SHAPED) if word in body] == []


def test_nothing_is_written_if_a_secret_survives(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("ACME_API_KEY", KEY)
    ran = add_pasted(capsys, tmp_path, f"<p>{''.join(f'&#{ord(letter)};' for letter in KEY)}</p>")
    assert (ran.status, (tmp_path / "cases").exists()) == (2, False)
    assert "a secret is still there" in ran.output


def scrubbed(protocol, request, response, keep="text"):
    return scrub(Capture(protocol, protocol.host, request, response), Secrets([KEY]), keep)


def test_a_reply_with_no_secret_keeps_every_byte():
    for case in Catalogue():
        clean = scrubbed(get_protocol(case.meta.protocol), case.request, case.response, keep="prompts").response
        assert clean.chunks == case.response.chunks or b"REDACTED" in clean.body, case.path
        assert clean.chunks == case.response.chunks or case.meta.expected[0] != "ok", case.path


@settings(derandomize=True, max_examples=120, deadline=None)
@given(
    st.sampled_from(PROTOCOLS),
    st.text('ab \n"\\é😀', max_size=40),
    st.text('ab \n"\\é😀', max_size=40),
    st.sampled_from([KEY, SHAPED]),
    st.integers(1, 400),
)
def test_a_scrubbed_stream_is_still_a_stream_wherever_it_was_split(name, before, after, secret, size):
    protocol, text = get_protocol(name), f"{before} {secret} {after}"
    calls = tuple(Call("note", json.dumps({"text": text, "n": n})) for n in range(2))
    stream = protocol.write_response(Answer(text, calls, stops=("stop",)), model="m", stream=True)
    body = stream.body
    stream = replace(stream, chunks=tuple(body[start : start + size] for start in range(0, len(body), size)))
    clean = scrubbed(protocol, question(name, stream=True), stream)
    wanted = f"{before} REDACTED {after}"
    assert clean.answer.text == wanted
    assert [json.loads(call.arguments) for call in clean.answer.calls] == [{"text": wanted, "n": n} for n in range(2)]
    assert len(read_events(clean.response)) == len(read_events(stream))
    assert len(clean.response.chunks) >= len(stream.chunks) // 2


def test_log_probabilities_do_not_spell_a_secret_out():
    tokens = [{"token": SHAPED[n : n + 4], "bytes": list(SHAPED[n : n + 4].encode())} for n in range(0, 28, 4)]
    choice = {"message": {"content": SHAPED}, "logprobs": {"content": tokens}, "finish_reason": "stop"}
    assert b"Xk29" not in scrubbed(CHAT, question(), Response.of_json({"choices": [choice]})).response.body


PROMPT = "Ada's salary is confidential, and so is her address. Draft the letter about her dismissal."
SYSTEM = "You work for Initech."


@pytest.mark.parametrize("keep", [False, True])
@pytest.mark.parametrize(
    "response",
    [
        Response.of_json(
            {"object": "response", "status": "completed", "instructions": SYSTEM, "metadata": {"a": "Ada"}}
        ),
        Response.of_json({"detail": [{"msg": "Too long", "input": [{"content": "Ada"}]}]}, 422),
        Response.of_json({"error": {"message": f"Cannot take '{PROMPT[:40]}...'"}}, 400),
        Response.of_json({"error": {"message": f"Flagged: {PROMPT[53:]}"}}, 400),
        Response.of_json({"error": {"message": f"Near '...{PROMPT[57:]}'"}}, 400),
    ],
)
def test_prompts_are_left_out_unless_asked_for_also_where_the_reply_repeats_them(response, keep):
    request = question("openai-responses", PROMPT, system=SYSTEM)
    clean = scrubbed(get_protocol("openai-responses"), request, response, keep="prompts" if keep else "nothing")
    for body in (clean.request.body, clean.response.body):
        assert any(word in body for word in (b"Ada", b"Initech", b"dismissal")) == keep
    assert (clean.query.model, clean.query.max_tokens) == ("m-1", 77)


@pytest.mark.parametrize(
    "fields",
    [
        {"turns": (Turn("assistant", PROMPT),)},
        {"turns": (Turn("assistant", calls=(Call("send", json.dumps({"text": PROMPT}), "c1"),)),)},
        {"turns": (), "tools": (ToolSpec("send", PROMPT, {}),)},
    ],
)
def test_an_error_quotes_no_part_of_the_request(fields):
    error = Response.of_json({"error": {"message": f"Invalid near {PROMPT[7:60]}"}}, 400)
    clean = scrubbed(CHAT, CHAT.write_request(Query("m-1", **fields)), error)
    assert clean.answer.fault.message == "Invalid near REDACTED"


def test_megabytes_of_filler_and_images_do_not_reach_the_file():
    filler, image = "The sky is blue. " * 100_000, b64encode(bytes(range(256)) * 4000).decode()
    error = Response.of_json({"error": {"message": f"The prompt is too long: {filler}", "seen": [image] * 3}}, 400)
    clean = scrubbed(CHAT, question(text=filler + image), error, keep="prompts")
    assert len(clean.request.body + clean.response.body) < 6000
    assert clean.answer.fault.message.startswith("The prompt is too long")


def test_an_account_number_in_a_call_stays_a_number():
    call = Call("pay", '{"account_id": 482910375566, "sum": 5}')
    for protocol in (CHAT, get_protocol("anthropic")):
        reply = protocol.write_response(Answer(calls=(call,), stops=("stop",)), model="m", stream=False)
        [clean] = scrubbed(protocol, question(protocol.name), reply).answer.calls
        assert json.loads(clean.arguments) == {"account_id": 0, "sum": 5}
