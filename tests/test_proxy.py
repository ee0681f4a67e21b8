"""`record --proxy` between a program and a provider, both on loopback."""

import gzip
import signal
import threading
import zlib
from dataclasses import replace
from http.client import IncompleteRead

import openai
import pytest

from conformance.model.conversation import Answer
from conformance.model.wire import Request, Response
from conformance.protocols import PROTOCOLS
from tests.recording_support import KEY, Provider, cases_in, proxy_to, question, verdicts_of_reference

STREAM_HEAD = b"HTTP/1.1 200 OK\r\ncontent-type: text/event-stream\r\ntransfer-encoding: chunked\r\n\r\n"
DONE = Answer("Hello to you.", stops=("stop",))


def framed(chunk):
    return b"%x\r\n%b\r\n" % (len(chunk), chunk)


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    out = tmp_path_factory.mktemp("proxied")
    with Provider() as provider, proxy_to(provider, out, "--keep-text") as proxy:
        yield provider, proxy, out


@pytest.fixture
def setup(running):
    for path in running[2].rglob("*.*"):
        path.unlink()
    return running


def only_case(out):
    [case] = cases_in(out).values()
    return case


def test_calls_on_every_protocol_become_cases_that_the_reference_passes(tmp_path):
    out = tmp_path / "cases"
    for name, how in zip(PROTOCOLS, [signal.SIGINT, signal.SIGTERM] * 3, strict=True):
        with Provider(name) as provider, proxy_to(provider, out) as proxy:
            for request in (question(name, stream=True), question(name, budget=9), question(name, "long " * 2000)):
                assert proxy.open(request).read() == provider.by_the_book(request).body
            assert proxy.stop(how) == 0, proxy.output
    expected = sorted(case.meta.expected[0] for case in cases_in(out).values())
    assert [path.name for path in out.iterdir() if "Once upon" in path.read_text("utf-8")] == []
    assert expected == ["context_overflow"] * 6 + ["ok"] * 6 + ["output_limit"] * 6
    assert [verdict for _, verdict in verdicts_of_reference(out)] == ["pass"] * 24


def test_an_sdk_works_through_the_printed_url(setup):
    provider, proxy, out = setup
    provider.reply = provider.by_the_book
    with openai.OpenAI(base_url=proxy.url, api_key=KEY) as client:
        events = client.chat.completions.create(
            model="m-2", messages=[{"role": "user", "content": "Hi"}], max_tokens=91, stream=True
        )
        text = "".join(choice.delta.content or "" for event in events for choice in event.choices)
    proxy.next_report()
    meta = only_case(out).meta
    assert (text, meta.text, meta.model, meta.max_tokens) == ("Once upon a", "Once upon a", "m-2", 91)
    assert provider.requests[-1].path == "/v1/chat/completions"


def test_each_chunk_is_passed_on_before_the_next_exists_and_keeps_its_boundary(setup):
    provider, proxy, out = setup
    body = provider.says(DONE, stream=True).body
    chunks, received = (body[:7], body[7:300], body[300:]), threading.Semaphore(0)

    def reply(request, client):
        client.sendall(STREAM_HEAD)
        for chunk in chunks:
            client.sendall(framed(chunk))
            assert received.acquire(timeout=20)
        client.sendall(framed(b""))

    provider.reply = reply
    response = proxy.open(question(stream=True))
    for chunk in chunks:
        assert response.read(len(chunk)) == chunk
        received.release()
    proxy.next_report()
    assert only_case(out).response.chunks == chunks


def test_a_chunk_that_takes_many_reads_is_still_one(setup):
    provider, proxy, out = setup
    long = provider.says(replace(DONE, text="word " * 100_000, output_tokens=5), stream=True)
    provider.reply = lambda *_: long
    proxy.open(question(stream=True)).read()
    proxy.next_report()
    assert only_case(out).response.chunks == long.chunks


@pytest.mark.parametrize("stream", [True, False])
def test_a_dropped_body_drops_for_the_program_and_in_the_case(setup, stream):
    provider, proxy, out = setup
    short = b'HTTP/1.1 200 OK\r\ncontent-type: application/json\r\ncontent-length: 90\r\n\r\n{"id": '
    cut = replace(provider.says(Answer("Hel"), stream=True), ending="dropped")
    provider.reply = lambda _, client: cut if stream else client.sendall(short)
    with pytest.raises(IncompleteRead):
        proxy.open(question(stream=stream)).read()
    proxy.next_report()
    assert (only_case(out).response.ending, only_case(out).meta.expected) == ("dropped", ("passthrough",))


def test_a_stream_that_ends_cleanly_with_no_stop_reason_is_told_from_a_dropped_one(setup):
    provider, proxy, out = setup
    provider.reply = lambda *_: provider.says(Answer("Hel"), stream=True)
    proxy.open(question(stream=True)).read()
    proxy.next_report()
    assert (only_case(out).response.ending, only_case(out).meta.expected) == ("clean", ("passthrough", "incomplete"))


@pytest.mark.parametrize(("answer", "report"), [(DONE, "ok: "), (Answer("Hel"), "not kept")])
def test_a_program_that_hangs_up_on_an_open_stream_is_not_the_servers_fault(setup, answer, report):
    provider, proxy, out = setup
    body = provider.says(answer, stream=True).body

    def stay_open(request, client):
        client.sendall(STREAM_HEAD + framed(body))
        client.recv(1)

    provider.reply = stay_open
    with proxy.open(question(stream=True)) as response:
        assert response.read(len(body)) == body
    assert report in proxy.next_report()
    assert len(cases_in(out)) == bool(answer.stops)


@pytest.mark.parametrize(
    ("encoding", "pack"),
    [("gzip", gzip.compress), ("deflate", zlib.compress), ("deflate", lambda data: zlib.compress(data, wbits=-15))],
)
def test_a_compressed_body_passes_as_it_is_and_is_stored_decoded(setup, encoding, pack):
    provider, proxy, out = setup
    plain = provider.says(DONE)
    packed = pack(plain.body)
    provider.reply = lambda *_: Response(200, {**plain.headers, "content-encoding": encoding}, (packed,))
    assert proxy.open(question()).read() == packed
    proxy.next_report()
    assert only_case(out).response == plain


@pytest.mark.parametrize(
    ("encoding", "body", "message"),
    [("br", b"\x1b\x93\x00\xf8", "encoded as 'br'"), ("gzip", gzip.compress(bytes(17 << 20)), "limit of 16 MiB")],
    ids=["brotli", "bomb"],
)
def test_a_body_that_cannot_be_kept_still_reaches_the_program(setup, encoding, body, message):
    provider, proxy, out = setup
    provider.reply = lambda *_: Response(200, {"content-encoding": encoding}, (body,))
    assert proxy.open(question()).read() == body
    assert message in proxy.next_report()
    assert cases_in(out) == {}


def test_only_a_confirmed_model_call_becomes_a_case(setup):
    provider, proxy, out = setup
    provider.reply = lambda *_: Response.of_json({"error": {"message": "Not today."}}, 400)
    assert proxy.open(Request("GET", "/v1/models")).status == 400
    proxy.open(question()).read()
    assert "not confirmed: HTTP 400" in proxy.next_report()
    assert "To keep it: llm-conformance add" in proxy.process.stdout.readline()
    assert (cases_in(out), len(list(out.glob("unconfirmed/*")))) == ({}, 1)


@pytest.mark.parametrize(
    ("status", "message"),
    [
        (413, "The conversation is too lengthy for this model."),
        (429, "The maximum context length is 4096 tokens, and you sent 9000."),
        (503, "It does not fit in the cache."),
        (500, "Internal server error: 9000 is over max_seq_len."),
        (400, "At most 0 image(s) may be provided in one request."),
        (400, "A tool's description exceeds the maximum context length of a field."),
    ],
)
def test_an_error_whose_words_and_status_disagree_gets_no_label(setup, status, message):
    provider, proxy, out = setup
    provider.reply = lambda *_: Response.of_json({"error": {"message": message}}, status)
    proxy.open(question()).read()
    assert ("not confirmed" in proxy.next_report(), cases_in(out)) == (True, {})


def test_an_interim_status_is_not_taken_for_the_reply(setup):
    provider, proxy, _ = setup
    provider.reply = lambda _, client: client.sendall(b"HTTP/1.1 102 Processing\r\n\r\n") or provider.says(DONE)
    assert proxy.open(question()).status == 200
    assert "ok: " in proxy.next_report()


def test_a_request_that_names_another_host_still_goes_to_the_one_server(setup):
    provider, proxy, _ = setup
    provider.reply = lambda *_: Response(302, {"location": "/elsewhere"}, (b"",))
    with Provider() as other:
        assert proxy.open(Request("GET", f"{other.url}/models")).status == 302
    assert (other.requests, provider.requests[-1].path) == ([], "/v1/models")


def test_a_server_that_gives_no_reply_is_a_502_and_no_case(setup):
    provider, proxy, out = setup
    provider.reply = lambda *_: None
    assert proxy.open(question()).status == 502
    assert "closed the connection" in proxy.next_report()
    assert cases_in(out) == {}
