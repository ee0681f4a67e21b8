"""`record` against a provider on loopback."""

import errno
import io
import re
import shlex
import socket
import sys
import time
from dataclasses import replace
from pathlib import Path
from threading import Event, Thread

import pytest

from conformance.cases.catalogue import Catalogue
from conformance.model.conversation import Answer, Call, Fault
from conformance.model.wire import Response
from conformance.protocols import PROTOCOLS, get_protocol
from conformance.protocols.validity import request_faults
from conformance.record import provoke
from conformance.record.capture import Capture
from conformance.record.live_server import find_server, presets
from conformance.record.recipes import Probe, Settings, recipes
from conformance.record.signs import recognise
from tests.recording_support import KEY, Provider, cases_in, record, run, verdicts_of_reference


@pytest.fixture(autouse=True)
def _key(monkeypatch):
    monkeypatch.setenv("MY_VAR", KEY)


@pytest.fixture
def provider():
    with Provider() as provider:
        yield provider


def answering(provider, change):
    """Make the provider change each answer."""
    usual = provider.answer_to
    provider.answer_to = lambda query: change(usual(query))


def test_every_condition_is_recorded_on_every_protocol_and_the_reference_passes(capsys, tmp_path):
    out = tmp_path / "cases"
    for name in PROTOCOLS:
        with Provider(name) as provider:
            ran = record(capsys, provider, out)
        has_stops = name != "openai-responses"
        assert ran.status == 0
        assert ran.output.endswith("18 recorded.\n" if has_stops else "16 recorded, 2 not provoked.\n"), ran.output
        assert [fault for request in provider.requests for fault in request_faults(provider.protocol, request)] == []
    cases = cases_in(out)
    assert {(case.meta.recipe, *case.meta.expected) for case in cases.values()} == {
        *(("text", "ok"), ("tool-call", "ok"), ("stop-sequence", "ok"), ("bad-key", "passthrough")),
        *(("budget-in-text", "output_limit"), ("budget-in-call", "output_limit"), ("overflow", "context_overflow")),
        *(("too-many-images", "image_count"), ("too-many-bytes", "request_size")),
    }
    assert max(case.path.stat().st_size for case in cases.values()) < 12_000
    assert [verdict for _, verdict in verdicts_of_reference(out)] == ["pass"] * (6 * 18 - 2)


def test_a_case_has_its_attributes_from_the_wire(capsys, tmp_path):
    with Provider("anthropic") as provider:
        record(capsys, provider, tmp_path, "--only", "text,tool-call,budget-in-call")
    metas = {name.removeprefix("anthropic.custom-"): case.meta for name, case in cases_in(tmp_path).items()}
    assert metas["text.stream.yaml"].text == "Once upon a"
    assert [call.arguments for call in metas["tool-call.stream.yaml"].tool_calls] == [{"city": "Paris"}]
    for cut in (metas["budget-in-call.plain.yaml"], metas["budget-in-call.stream.yaml"]):
        assert (cut.provider_reasons, cut.max_tokens, cut.model) == (("max_tokens",), 31, "m-1")
        assert (cut.tool_calls, cut.needs, cut.provenance, cut.universal) == ((), ("tools",), "recorded", True)


def test_a_recording_runs_beside_a_shipped_case_of_the_same_name(capsys, tmp_path, provider):
    record(capsys, provider, tmp_path, "--only", "text", "--provider", "ollama")
    cases = [case for case in Catalogue([tmp_path]).of("openai-chat") if case.meta.id.endswith("/ollama-text")]
    assert len(cases) == 4
    assert not any(case.meta.universal for case in cases)


def test_no_sign_contradicts_a_shipped_case():
    labels = [
        (case, recognise(Capture(get_protocol(case.meta.protocol), case.url, case.request, case.response)))
        for case in Catalogue()
    ]
    wrong = [
        (case.path.name, label.sign) for case, label in labels if label and label.expected[0] not in case.meta.expected
    ]
    assert wrong == []
    assert sum(label is not None for _, label in labels) > len(labels) / 2


@pytest.mark.parametrize(
    "response",
    [
        Response.of_json({"error": {"message": "Too much to read."}}, 400),
        Response.of_json({"error": {"message": "Request too large on tokens per minute: maximum context length"}}, 413),
        Response.of_json({"error": {"message": "Internal server error"}}, 500),
    ],
)
def test_an_unconfirmed_reply_is_no_case_until_the_printed_command_is_run(capsys, tmp_path, provider, response):
    provider.reply = lambda *_: response
    ran = record(capsys, provider, tmp_path, "--only", "overflow")
    assert ran.row("overflow").startswith("not provoked")
    assert response.body.decode() in ran.output
    assert cases_in(tmp_path) == {}
    command = shlex.split(ran.output.partition("To keep it: ")[2].splitlines()[0].replace("OUTCOME", "passthrough"))
    assert run(capsys, *command[1:]).status == 0
    assert [case.response.body for case in cases_in(tmp_path).values()] == [response.body]


def test_a_deviation_that_no_adapter_could_see_is_reported_and_is_no_case(capsys, tmp_path):
    with Provider("openai-responses") as provider:
        answering(provider, lambda answer: replace(answer, stops=("completed",), input_tokens=512))
        provider.reply = lambda request, _: provider.says(
            provider.answer_to(query := provider.protocol.read_request(request)), query.stream
        )
        ran = record(capsys, provider, tmp_path, "--only", "budget-in-text,budget-in-call,overflow,bad-key", "--strict")
    assert ran.status == 1
    assert ran.row("budget-in-text", "stream").split(maxsplit=1) == ["deviates", "says `completed` at the budget"]
    assert "cuts the prompt silently, and reads 512" in ran.row("overflow")
    assert "the server accepted the request" in ran.row("bad-key")
    # Cut arguments are there for any adapter to see.
    kept = {(case.meta.recipe, case.meta.expected) for case in cases_in(tmp_path).values()}
    assert kept == {("budget-in-call", ("output_limit", "incomplete"))}


@pytest.mark.parametrize(
    ("condition", "answer", "detail"),
    [
        ("tool-call", Answer("Sunny.", stops=("stop",)), "the model called no tool"),
        ("tool-call", Answer(calls=(Call("get_weather", '{"ci'),), stops=("tool_calls",)), "did not finish"),
        ("text", Answer("2+2", stops=("length",)), "did not finish"),
        ("text", Answer("4", stops=("tired",)), "no recipe knows this stop reason"),
        ("stop-sequence", Answer("Once upon a time there", stops=("stop",)), "writes past the stop sequence"),
        ("budget-in-text", Answer("End.", stops=("stop",), output_tokens=2), "finished within the budget"),
        ("budget-in-text", Answer("End.", stops=("stop",), output_tokens=900), "900 tokens on a budget of 19"),
        ("budget-in-call", Answer("I will", stops=("length",), output_tokens=31), "before a tool call began"),
        ("budget-in-text", Answer("Once", stops=("length",), output_tokens=2), "after only 2 tokens"),
        ("overflow", Answer("Hm.", stops=("stop",), input_tokens=3000), "larger than --context-window"),
    ],
)
def test_another_reply_than_the_recipes_is_no_case(capsys, tmp_path, provider, condition, answer, detail):
    provider.reply = lambda request, _: provider.says(answer, request.json.get("stream"))
    ran = record(capsys, provider, tmp_path, "--only", condition)
    assert detail in ran.row(condition, "stream")
    assert cases_in(tmp_path) == {}


def test_a_server_that_stops_far_past_the_budget_deviates(capsys, tmp_path, provider):
    answer = Answer("Once", stops=("length",), output_tokens=4096)
    provider.reply = lambda request, _: provider.says(answer, request.json.get("stream", False))
    ran = record(capsys, provider, tmp_path, "--only", "budget-in-text", "--strict")
    assert (ran.status, len(cases_in(tmp_path))) == (1, 2)
    assert "4096 tokens on a budget of 19" in ran.row("budget-in-text")


def test_a_rate_limit_on_the_first_request_is_not_blamed_on_the_flags(capsys, tmp_path, provider):
    provider.reply = lambda *_: provider.protocol.reject("rate_limit")
    assert "Try again later" in record(capsys, provider, tmp_path).output


def test_an_error_that_differs_in_a_stream_gets_a_case_of_its_own(capsys, tmp_path, provider):
    inside = provider.says(Answer(fault=Fault("The prompt is too long")), stream=True)
    provider.reply = lambda request, _: inside if request.json.get("stream") else provider.by_the_book(request)
    record(capsys, provider, tmp_path, "--only", "overflow")
    assert sorted(case.response.status for case in cases_in(tmp_path).values()) == [200, 400]


@pytest.mark.parametrize(("typed", "is_terminal", "sent"), [("y\n", True, 2), ("\n", True, 0), ("y\n", False, 0)])
def test_it_shows_the_cost_and_asks_first(capsys, monkeypatch, tmp_path, provider, typed, is_terminal, sent):
    monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
    sys.stdin.isatty = lambda: is_terminal
    ran = run(capsys, "record", *provider.flags(), "--only", "overflow", "--context-window", 2000, "--out", tmp_path)
    assert "2 requests to http://127.0.0.1" in ran.output
    assert "about 6,024 tokens in, and at most 38 out" in ran.output
    assert (len(provider.requests), ran.status) == (sent, 0 if sent else 2)


def test_extra_fields_and_the_budgets_name_reach_the_server(capsys, tmp_path, provider):
    record(capsys, provider, tmp_path, "--only", "text", "--extra", '{"stream_options": {"more": 1}}')
    record(capsys, provider, tmp_path, "--only", "text", "--budget-field", "max_completion_tokens")
    _, streamed, renamed, _ = (request.json for request in provider.requests)
    assert (streamed["stream_options"], streamed["max_tokens"]) == ({"include_usage": True, "more": 1}, 500)
    assert (renamed.get("max_tokens"), renamed["max_completion_tokens"]) == (None, 500)


def test_the_key_follows_no_redirect_and_no_plain_proxy(capsys, monkeypatch, tmp_path, provider):
    with Provider() as elsewhere:
        monkeypatch.setenv("http_proxy", elsewhere.root)
        provider.reply = lambda *_: Response(307, {"location": f"{elsewhere.url}/chat/completions"}, (b"",))
        ran = record(capsys, provider, tmp_path)
    assert (ran.status, len(provider.requests), elsewhere.requests) == (2, 1, [])
    assert "redirects" in ran.output


@pytest.mark.parametrize(
    ("scheme", "methods"), [("http", ["CONNECT"]), ("https", []), ("socks5", []), ("http://[", [])]
)
def test_https_proxy_is_only_asked_for_a_tunnel(capsys, monkeypatch, tmp_path, provider, scheme, methods):
    with Provider() as tunnel:
        tunnel.reply = lambda *_: Response(403, {}, (b"",))
        monkeypatch.setenv("https_proxy", tunnel.root.replace("http://", f"{scheme}://ada:hunter2@"))
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        # The provider's own address, spelled so that it does not count as local.
        ran = record(
            capsys, provider, tmp_path, "--base-url", provider.url.replace("http://127.0.0.1", "https://127.1")
        )
    assert (ran.status, [request.method for request in tunnel.requests], provider.requests) == (2, methods, [])
    assert KEY not in repr(tunnel.requests)
    assert "hunter2" not in ran.output


def test_a_preset_fills_in_the_server_and_lends_its_key_to_no_other(capsys, monkeypatch, tmp_path, provider):
    monkeypatch.setenv("LITELLM_API_KEY", KEY)
    flags = ("record", "--preset", "litellm", "--model", "m", "--only", "text", "--out", tmp_path)
    assert "2 requests to http://localhost:4000 for m" in run(capsys, *flags).output
    assert run(capsys, *flags, "--base-url", provider.url, "--yes").status == 2
    assert provider.requests == []
    assert {protocol for preset in presets().values() for protocol in preset.urls} == set(PROTOCOLS)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (("--api-key-env", "NOT_THERE"), "NOT_THERE is not set"),
        (("--api-key-env", "a-literal-0451-key"), "not the key"),
        (("--base-url", "localhost:1"), "--base-url should look like"),
        (("--base-url", "http://me:0451@127.0.0.1:1"), "holds a login"),
        (("--only", "overflo"), "Did you mean 'overflow'?"),
        (("--provider", "a/b"), "--provider takes"),
        (("--out", Path(__file__) / "below"), "cannot be written"),
    ],
)
def test_a_wrong_flag_is_named_before_anything_is_sent(capsys, tmp_path, provider, flags, message):
    ran = record(capsys, provider, tmp_path, *flags)
    assert (ran.status, provider.requests) == (2, [])
    assert message in ran.output
    assert "0451" not in ran.output.replace(provider.root, "")


def test_a_refused_key_stops_the_run(capsys, monkeypatch, tmp_path, provider):
    monkeypatch.setenv("MY_VAR", "another-key")
    ran = record(capsys, provider, tmp_path)
    assert (ran.status, len(provider.requests), list(tmp_path.iterdir())) == (2, 1, [])
    assert "refused the key" in ran.output


def test_an_unreachable_server_is_named(capsys, tmp_path, provider):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        ran = record(capsys, provider, tmp_path, "--base-url", f"http://127.0.0.1:{closed.getsockname()[1]}")
    assert ran.status == 2
    assert "cannot be reached" in ran.output


def test_a_server_that_goes_silent_leaves_the_finished_cases(capsys, tmp_path, provider):
    provider.reply = lambda request, _: time.sleep(5) if "tools" in request.json else provider.by_the_book(request)
    ran = record(capsys, provider, tmp_path, "--timeout", 0.5)
    assert (ran.status, len(cases_in(tmp_path))) == (2, 2)
    assert "did not answer in time" in ran.output


def test_a_refusal_that_comes_before_the_upload_ends_is_recorded(capsys, tmp_path, provider):
    done = Event()

    def refuse(server):
        with server.accept()[0] as first:
            first.sendall(b"HTTP/1.1 413 Too Large\r\ncontent-length: 0\r\n\r\n")
            with server.accept()[0] as second:
                second.sendall(b"HTTP/1.1 413 Too Large\r\ncontent-length: 0\r\n\r\n")
                done.wait(20)

    with socket.create_server(("127.0.0.1", 0)) as server:
        Thread(target=refuse, args=(server,), daemon=True).start()
        url = f"http://127.0.0.1:{server.getsockname()[1]}"
        record(capsys, provider, tmp_path, "--only", "too-many-bytes", "--request-mib", 30, "--base-url", url)
        done.set()
    assert [case.meta.expected for case in cases_in(tmp_path).values()] == [("request_size",)]


def test_ctrl_c_keeps_what_is_finished(capsys, monkeypatch, tmp_path, provider):
    def send(probe, really=provoke.send):
        if probe.recipe.name != "text":
            raise KeyboardInterrupt
        return really(probe)

    monkeypatch.setattr(provoke, "send", send)
    ran = record(capsys, provider, tmp_path)
    assert (ran.status, len(list(tmp_path.iterdir()))) == (2, 2)
    assert ran.row("text").startswith("recorded")


@pytest.mark.parametrize(
    ("preset", "images", "mebibytes"), [("openai", "1,501", 513), ("google", "3,601", 101), ("groq", "1,501", 51)]
)
def test_the_planned_requests_are_over_the_providers_limits(preset, images, mebibytes):
    settings = Settings(find_server(preset, None, None, None, sends_key=False), "m")
    many, large = (Probe(recipes()[name], False, settings) for name in ("too-many-images", "too-many-bytes"))
    assert (f"{many.image_count:,}", large.padding >> 20) == (images, mebibytes)


def test_a_full_disk_leaves_the_existing_files_and_no_half_of_one(capsys, monkeypatch, tmp_path, provider):
    record(capsys, provider, tmp_path, "--only", "text")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}

    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "replace", fail)
    ran = record(capsys, provider, tmp_path, "--replace")
    assert (ran.status, len(provider.requests)) == (2, 3)
    assert "No space left on device" in ran.output
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_second_recording_keeps_the_first_and_puts_a_different_one_beside_it(capsys, tmp_path, provider):
    record(capsys, provider, tmp_path, "--only", "text,budget-in-text")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    answering(provider, lambda a: replace(a, text="Other", stops=("max_tokens",) if "length" in a.stops else a.stops))
    ran = record(capsys, provider, tmp_path, "--only", "text,budget-in-text")
    assert "already there" in ran.row("text")
    assert "custom-budget-in-text-2.plain.yaml (another case is called" in ran.row("budget-in-text")
    assert {path: path.read_bytes() for path in before} == before
    assert len(cases_in(tmp_path)) == 6


def test_the_shipped_recordings_name_their_server_and_version():
    metas = [case.meta for case in Catalogue() if case.meta.provenance == "recorded"]
    assert len(metas) >= 50
    assert {meta.provider for meta in metas} == {"llama.cpp", "ollama", "litellm", "nginx"}
    assert [meta.id for meta in metas if not re.match(r"[A-Za-z -]+ b?\d+", meta.source)] == []
