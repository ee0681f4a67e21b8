"""`add`: from cassettes and pasted errors to cases."""

import gzip
import io
import json
import sys
import textwrap
import time
import traceback
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import anthropic
import openai
import pytest
import vcr
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from conformance.cases.catalogue import Catalogue
from conformance.cli import main
from conformance.model.conversation import Answer, Call, Fault
from conformance.model.wire import Response, parse_json
from conformance.protocols import PROTOCOLS, get_protocol
from conformance.system.files import write_atomically
from tests.recording_support import KEY, Provider, cases_in, cassette, interaction, question, run, verdicts_of_reference

CHAT = get_protocol("openai-chat")
ERROR = {"error": {"message": "It's too long: 9 > 8 {é}", "type": "invalid", "param": None, "code": "too_long"}}
BODY = json.dumps(ERROR, indent=2, ensure_ascii=False)
DONE = CHAT.write_response(Answer("Hello.", stops=("stop",)), model="m-1", stream=False)
CUT = CHAT.write_response(Answer("Hel", stops=("length",), output_tokens=77), model="m-1", stream=False)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "cases"


@pytest.fixture
def add(capsys, out):
    def add(*arguments, expect="context_overflow", protocol="openai-chat"):
        return run(capsys, "add", *arguments, "--protocol", protocol, "--expect", expect, "--out", out)

    return add


@pytest.fixture
def paste(tmp_path):
    def paste(text, encoding="utf-8", name="error.txt"):
        (path := tmp_path / name).parent.mkdir(exist_ok=True)
        path.write_bytes(text.encode(encoding) if isinstance(text, str) else text)
        return path

    return paste


def test_a_cassette_that_vcrpy_recorded_gives_its_last_model_call(add, out, tmp_path):
    with Provider() as provider, vcr.use_cassette(str(tmp_path / "test_story[long].yaml")):
        client = openai.OpenAI(base_url=provider.url, api_key=KEY)
        for budget in (99, 9):
            client.chat.completions.create(model="m-3", messages=[{"role": "user", "content": "Hi"}], max_tokens=budget)
        provider.reply = lambda *_: Response.of_json({"data": []})
        client.models.list()
    assert add(tmp_path / "test_story[long].yaml", expect="output_limit").status == 0
    assert (
        add(tmp_path / "test_story[long].yaml", "--exchange", 1, "--name", "first", "--keep-text", expect="ok").status
        == 0
    )
    last, first = (cases_in(out)[name].meta for name in ("test_story-long.yaml", "first.yaml"))
    assert (last.provider_reasons, last.max_tokens, last.model) == (("length",), 9, "m-3")
    assert (last.provenance, last.universal, first.text) == ("transcribed", True, "Once upon a")


def test_many_files_on_every_protocol_become_cases_that_the_reference_passes(add, out, tmp_path):
    for name in PROTOCOLS:
        protocol = get_protocol(name)
        calls = (Call("look_up", '{"id": 7}'), Call("store", '{"key": "a", "value": "cu'))
        answers = {
            "ok": Answer("Wait.", calls[:1], stops=(protocol.stop_words["tool_call"],)),
            "output_limit": Answer("", calls, stops=(protocol.stop_words["output_limit"],), output_tokens=77),
        }
        for expect, answer in answers.items():
            files = [
                cassette(
                    tmp_path / f"{name}-{expect}-{stream}.yaml",
                    interaction(
                        question(name, stream=stream), protocol.write_response(answer, model="m", stream=stream)
                    ),
                )
                for stream in (False, True)
            ]
            assert add(*files, expect=expect, protocol=name).status == 0
    metas = [case.meta for case in cases_in(out).values()]
    assert {tuple(call.name for call in meta.tool_calls) for meta in metas} == {("look_up",)}
    assert all("look_up" in meta.tools and meta.needs == ("tools",) for meta in metas)
    assert [verdict for _, verdict in verdicts_of_reference(out)] == ["pass"] * 24


def test_an_added_case_catches_a_wrong_attribute_through_one_ini_line(add, kit, out, tmp_path):
    add(cassette(tmp_path / "text.yaml", interaction(question(), CUT)), expect="output_limit")
    kit.pytester.makeini(f"[pytest]\nllm_cases = {out}\nasyncio_default_fixture_loop_scope = function")
    kit.write("""
        class Translating(OpenAIChatClient):
            async def generate(self, messages, tools):
                try:
                    return await super().generate(messages, tools)
                except OutputTokenLimitError as error:
                    error.provider_reason = "truncated"
                    raise

        @conformance.adapter("openai-chat", providers=["groq"])
        def mine(endpoint):
            return build(endpoint, Translating)
    """)
    assert kit.pytest("-k", "added/text").codes == [["wrong-provider-reason"]]


GZIP = {"Content-Encoding": ["gzip"], "Content-Type": ["application/json"]}
STATUS = {"status": {"code": 400}}


@pytest.mark.parametrize(
    "response",
    [
        {**STATUS, "headers": GZIP, "body": {"string": gzip.compress(BODY.encode())}},
        {**STATUS, "headers": GZIP, "body": {"string": BODY}},
        {**STATUS, "headers": {"content-encoding": ["br"]}, "parsed_body": ERROR},
        {**STATUS, "headers": {"Content-Type": [b"application/json"]}, "body": {"string": BODY.encode()}},
        {**STATUS, "body": {"base64_string": b64encode(BODY.encode()).decode()}},
        {"status_code": 400, "http_version": "HTTP/1.1", "headers": {}, "content": BODY},
    ],
    ids=["gzip", "decoded-gzip", "parsed-body", "binary", "base64", "old-httpx"],
)
def test_each_form_of_a_cassette_gives_the_same_body(add, out, tmp_path, response):
    add(cassette(tmp_path / "c.yaml", interaction(question(), DONE) | {"response": response}))
    got = cases_in(out)["c.yaml"].response
    assert (got.status, json.loads(got.body), got.headers.get("content-encoding")) == (400, ERROR, None)


CURL = f"HTTP/2 400 \r\ncontent-type: application/json\r\ncontent-length: 3\r\n\r\n{BODY}"
LOG = f"openai.BadRequestError: Error code: 400 - {ERROR!r}"


@pytest.mark.parametrize(
    "text",
    [
        CURL,
        CURL.replace("\r\n", "\n") + "me@box:~$ ",
        f"$ curl -i https://x.example\nHTTP/1.1 200 Connection established\r\n\r\nHTTP/1.1 100 Continue\r\n\r\n{CURL}",
        CURL.replace("\r\n", "\n").replace("\n", "\r").replace("content-type", "\x1b[1mcontent-type\x1b[0m"),
        LOG,
        f"Error code: 429 - {{'error': 'slow'}}\nTraceback:\n  File x\n\x1b[31m{LOG}\x1b[0m (retrying)\nbye",
        f"Error code: 400 - {BODY}",
        json.dumps({"level": "error", "msg": LOG}),
        f"google.genai.errors.ClientError: 400 INVALID_ARGUMENT. {ERROR!r}",
        f"Error code: 429 - slow\nfalling back\nClientError: 400 INVALID_ARGUMENT. {ERROR!r}",
        f'HTTP/2 429 \r\n\r\n{{"error": "slow"}}\n$ curl -i https://x.example\n{CURL}',
        f"BadRequestError: 400 {BODY}\n    at APIError.generate (error.js:1)",
    ],
    ids=lambda text: text[:20],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_each_form_of_a_pasted_error_gives_the_same_case(add, out, paste, text, encoding):
    assert add(paste(text, encoding)).status == 0
    got = cases_in(out)["error.yaml"].response
    assert (got.status, json.loads(got.body)) == (400, ERROR)


@pytest.mark.parametrize("protocol", ["openai-chat", "anthropic"])
def test_the_installed_sdks_error_is_read_however_it_was_logged(add, out, paste, protocol):
    message = 'It\'s not valid:\n  "prompt" is too long'
    with Provider(protocol) as provider:
        provider.reply = lambda *_: provider.protocol.write_fault(Fault(message, "invalid_request_error"), 400)
        sdk = anthropic.Anthropic if protocol == "anthropic" else openai.OpenAI
        with sdk(base_url=provider.url, api_key=KEY) as client:
            calls = client.messages if protocol == "anthropic" else client.chat.completions
            with pytest.raises((openai.BadRequestError, anthropic.BadRequestError)) as raised:
                calls.create(model="m-1", messages=[], max_tokens=9)
    error, stack = raised.value, "".join(traceback.format_exception(raised.value))
    for log in (
        f"{stack}12:00:01 INFO Ada logged out",
        f"12:00:00,456 ERROR Ada's call failed: {error}\n12:00:01 INFO Ada logged out",
        f"12:00:00 ERROR {error!r} for Ada",
        f"level=error msg={json.dumps(str(error))} user=Ada",
        json.dumps({"level": "error", "error": {"stack": stack}, "user": "Ada"}),
    ):
        assert add(paste(log), "--replace", protocol=protocol).status == 0, log
        assert provider.protocol.read_response(cases_in(out)["error.yaml"].response).fault.message == message, log


PAGE = "<html><h1>Too large</h1></html>"
EVENT = 'data: {"choices": [{"index": 0, "delta": {"content": "Hel"}}]}'


@pytest.mark.parametrize(
    ("text", "body", "ending"),
    [
        (f"HTTP/1.1 413 Big\ncontent-type: text/html\n\n{PAGE}\nada@box:~$ ", PAGE, "clean"),
        ("HTTP/1.1 413 Big\ncontent-length: 7\n\nToo bigada@box:~$ ", "Too big", "clean"),
        (f"Error code: 413 - {PAGE}\n12:00:01 INFO Ada logged out", PAGE, "clean"),
        (f"HTTP/1.1 200 OK\n\n{EVENT}", f"{EVENT}\n\n", "clean"),
        (f"HTTP/1.1 200 OK\n\n{EVENT}\n\nada@box:~$ ", f"{EVENT}\n\n", "clean"),
        (f"HTTP/1.1 200 OK\n\n{EVENT}\n\ncurl: (18) transfer closed\nada@box:~$ ", f"{EVENT}\n\n", "dropped"),
    ],
)
def test_only_what_the_server_sent_is_taken_from_a_terminal_or_a_log(add, out, paste, text, body, ending):
    assert "Read as: HTTP" in add(paste(text), "--keep-text", expect="passthrough").output
    got = cases_in(out)["error.yaml"].response
    assert (got.body.decode(), got.ending) == (body, ending)


@pytest.mark.parametrize(
    ("said", "status"), [(f"said {ERROR!r}", 0), ("too long (status code: 400)", 2), ("too long", 2)]
)
def test_a_logs_own_words_never_become_the_servers(add, out, paste, said, status):
    assert add(paste(f"2027-01-02 ERROR user=Ada {said}"), "--status", 400).status == status
    assert [json.loads(case.response.body) for case in cases_in(out).values()] == ([] if status else [ERROR])


@pytest.mark.parametrize(
    ("protocol", "text", "flags", "kind"),
    [
        ("openai-chat", "openai.BadRequestError: Error code: 400 - Input is too long.\nnext line", (), ""),
        ("ollama", "ollama._types.ResponseError: Input is too long. (status code: 400)", (), ""),
        (
            "bedrock",
            "An error occurred (ValidationException) when calling the Converse operation: Input is too long.",
            ("--status", 400),
            "ValidationException",
        ),
    ],
)
def test_a_line_with_only_a_message_gets_an_envelope_and_nothing_more(add, out, paste, protocol, text, flags, kind):
    add(paste(text), *flags, protocol=protocol)
    got = cases_in(out)["error.yaml"].response
    fault = get_protocol(protocol).read_response(got).fault
    assert (got.status, fault.message, fault.type, fault.code) == (400, "Input is too long.", kind, "")


SLOW = {"message": "Slow down: it's 9 > 8", "data": None}
SLOW_JSON = json.dumps(SLOW, separators=(",", ":"))
LONG = {
    "type": "error",
    "error": {"message": "These blocks must remain as they were in the original response. " * 3 + "End"},
}


def cut_at(width, text):
    return "\n".join(text[start : start + width] for start in range(0, len(text), width))


@pytest.mark.parametrize(
    ("text", "body"),
    [
        (f"Acme.ClientException: Request failed with status code 429: {SLOW_JSON}", SLOW),
        (f'error, POST "https://x.example/v1": 429 Too Many Requests {SLOW_JSON} after 2 tries', SLOW),
        (f"HttpClientErrorException: 429 Too Many Requests: {json.dumps(SLOW_JSON)}\n\tat a.B.c(B.java:1)", SLOW),
        (f'request: {{"message": "Ada"}}\nstatus=429 body={SLOW_JSON}\nsent {{"messages": []}}', SLOW),
        (f"url: 'http://x.example',\n  statusCode: 429,\n  responseBody: {SLOW_JSON!r},\n  isRetryable: true", SLOW),
        (f"APIError {{\n  responseBody: {json.dumps(SLOW_JSON)},\n  statusCode: 429\n}}", SLOW),
        (json.dumps({"name": "APIError", "statusCode": 429, "responseBody": SLOW_JSON}), SLOW),
        (json.dumps({"level": "error", "msg": "Ada's call failed", "status": 429, "body": SLOW}), SLOW),
        ("> /compact\n  Error: API Error: 429\n" + textwrap.indent(textwrap.fill(json.dumps(LONG), 70), "    "), LONG),
        ("HTTP 429\n" + "".join(f"\u2502 {line:70} \u2502\n" for line in textwrap.wrap(json.dumps(LONG), 70)), LONG),
        (cut_at(67, f"openai.RateLimitError: Error code: 429 - {LONG!r}"), LONG),
        (cut_at(200, f"Error code: 429 - {json.dumps(LONG)}"), LONG),
        (cut_at(50, f"Error code: 429 - {LONG['error']['message']}"), {"error": LONG["error"]}),
        ("AxiosError: Request failed with status code 429: Slow down: wait", "Slow down: wait"),
    ],
    ids=range(14),
)
@pytest.mark.parametrize("flags", [(), ("--status", 429)])
def test_an_error_is_found_behind_any_clients_words_and_across_wrapped_lines(add, out, paste, text, body, flags):
    ran = add(paste(text), *flags, expect="passthrough")
    case = cases_in(out)["error.yaml"]
    got = parse_json(case.response.body) or case.response.body.decode()
    assert (case.response.status, got, case.meta.kinds) == (429, body, ("rate_limit",)), ran.output


@pytest.mark.parametrize("text", ["a: [Object],\nb: 1,\nc: 2,\nd: 3", '{"level": "error", "msg": "Ada failed"}'])
def test_a_status_that_was_given_is_not_asked_for(add, paste, text):
    ran = add(paste(text), "--status", 500)
    assert (ran.status, "Paste only what the server sent." in ran.output, "--status" in ran.output) == (2, True, False)


@pytest.mark.parametrize("protocol", ["openai-chat", "anthropic"])
@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text.replace("\n\n", "\n"),
        lambda text: text.replace("\n", "\n\n"),
        lambda text: textwrap.indent(text, "    "),
        lambda text: "HTTP/1.1 200 OK\n\n" + text.replace("\n\n", "\n") + "ada@box:~$ ",
        lambda text: "\n".join(cut_at(60, line) for line in text.split("\n")),
    ],
    ids=["no-blank-lines", "double-spaced", "indented", "curl", "wrapped"],
)
def test_a_pasted_stream_gets_its_events_back(add, out, paste, protocol, damage):
    wire = get_protocol(protocol)
    stream = wire.write_response(Answer("Hello.", stops=(wire.stop_words["text"],)), model="m-4", stream=True)
    ran = add(paste(damage(stream.body.decode())), "--status", 200, "--keep-text", expect="ok", protocol=protocol)
    assert cases_in(out)["error.yaml"].response.body == stream.body, ran.output


@pytest.mark.parametrize(
    ("response", "kinds"),
    [
        (CHAT.reject("auth"), ("auth",)),
        (CHAT.write_fault(Fault("You exceeded your current quota."), 429), ("rate_limit", "quota")),
        (CHAT.write_fault(Fault("API key not valid."), 400), ("bad_request", "auth")),
        (CHAT.write_fault(Fault("Oops."), 500), ("server",)),
        (Response.of_json(ERROR), ()),
    ],
)
def test_the_kind_of_an_error_is_filled_in_where_its_status_tells(add, out, tmp_path, response, kinds):
    add(cassette(tmp_path / "c.yaml", interaction(question(), response)), expect="passthrough")
    assert cases_in(out)["c.yaml"].meta.kinds == kinds


def test_commands_that_end_together_keep_each_others_cases(monkeypatch, out, paste):
    def slowly(path, text):
        time.sleep(0.1)
        write_atomically(path, text)

    monkeypatch.setattr("conformance.record.folder.write_atomically", slowly)
    files = [paste(LOG.replace("9 > 8", f"{n} > 0"), name=f"{n}/error.log") for n in range(3)]
    flags = ["--protocol", "openai-chat", "--expect", "passthrough", "--out", str(out)]
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(lambda file: main(["add", str(file), *flags]), files)) == [0, 0, 0]
    assert len({case.response.body for case in cases_in(out).values()}) == len(list(out.iterdir())) == 3


@pytest.mark.parametrize(("protocol", "stream"), [("openai-chat", False), ("bedrock", True)])
def test_a_reply_within_the_limit_is_kept_whole(add, monkeypatch, out, paste, protocol, stream):
    """The file would hold the text twice, and a binary body is a third larger in it."""
    for module in ("cases.cassette", "cases.safe_yaml", "record.folder"):
        monkeypatch.setattr(f"conformance.{module}.MAX_BYTES", 2**18)
    wire, text = get_protocol(protocol), "The harbour is calm." * 12_000
    answer = Answer(text, (Call("note", '{"a": 1}'),), stops=(wire.stop_words["tool_call"],), output_tokens=9)
    body = wire.write_response(answer, model="m", stream=stream).body
    assert add(paste(body), "--status", 200, expect="ok", protocol=protocol).status == 0
    case = cases_in(out)["error.yaml"]
    assert (len(case.meta.text), len(case.meta.tool_calls), len(case.response.body)) == (len(text), 1, len(body))


def test_a_missing_status_is_asked_for_even_if_the_body_quotes_one(add, monkeypatch, out):
    body = json.dumps({"error": {"message": f"Upstream said: {LOG}", "code": 400}})
    for flags, status in (((), 2), (("--status", 502), 0)):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(body.encode())))
        ran = add("-", *flags)
        assert (ran.status, "--status" in ran.output) == (status, bool(status))
    assert cases_in(out)["pasted.yaml"].response == Response(
        502, {"content-type": "application/json"}, (body.encode(),)
    )


def test_a_pasted_stream_is_a_streamed_case(add, out, paste):
    stream = CHAT.write_response(Answer("Hel", stops=("length",), output_tokens=33), model="m-4", stream=True)
    add(paste(stream.body.strip()), "--status", 200, "--keep-text", expect="output_limit")
    case = cases_in(out)["error.yaml"]
    assert (case.modes, case.response.body, case.meta.model, case.meta.max_tokens) == ((True,), stream.body, "m-4", 33)


@pytest.mark.parametrize(
    ("response", "expect", "reason"),
    [
        (CHAT.reject("auth"), "ok", "an error with status 401"),
        (CUT, "ok", "stopped with length"),
        (DONE, "context_overflow", "finished normally"),
        (Response.of_json(ERROR), "ok", "holds an error"),
        (Response.of_json({"a": 1}), "output_limit", "no stop reason"),
        (Response.of_json({"stop_reason": "refusal"}), "incomplete", "Check --protocol"),
        (replace(DONE, status=302), "passthrough", "status 302"),
        (DONE, "overflow", "Did you mean 'context_overflow'"),
    ],
)
def test_an_outcome_that_the_exchange_cannot_have_is_refused(add, out, tmp_path, response, expect, reason):
    ran = add(cassette(tmp_path / "c.yaml", interaction(question(), response)), expect=expect)
    assert (ran.status, out.exists()) == (2, False)
    assert reason in ran.output


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ("", "is empty"),
        ("# Notes\n\nNothing here.", "no vcrpy cassette"),
        (b"\x89PNG\r\n\x1a\n\0\0\0", "binary"),
        ("interactions:\n- request: [", "not valid YAML"),
        ("interactions: !!python/object/apply:os.getcwd []", "not valid YAML"),
        ("interactions: []", "none of its 0 exchanges"),
        (LOG[:-9], "cut off"),
        (BODY[:-9], "cut off"),
        (LOG.replace("'", "\u2019"), "straight quotes"),
        (json.dumps({"interactions": [interaction(question("anthropic"), DONE)]}, default=str), "--protocol anthropic"),
    ],
)
def test_a_file_that_is_no_cassette_is_named_and_the_others_are_kept(add, out, paste, content, reason):
    ran = add(paste(content, name="bad.yaml"), paste(LOG), "missing.yaml")
    assert (ran.status, list(cases_in(out))) == (2, ["error.yaml"])
    assert reason in ran.output.partition("bad.yaml")[2].splitlines()[0]
    assert "missing.yaml: cannot be read" in ran.output


def test_no_case_is_replaced_unasked(add, out, paste):
    first, other = paste(LOG, name="a/text.log"), paste(LOG.replace("9 > 8", "7 > 6"), name="b/text.log")
    add(first, other)
    before = {path: path.read_bytes() for path in out.iterdir()}
    assert sorted(cases_in(out)) == ["text-2.yaml", "text.yaml"]
    assert add(first, other).output.count("already there") == 2
    assert "--replace" in add(first, expect="passthrough").output
    assert {path: path.read_bytes() for path in out.iterdir()} == before
    add(first, "--replace", expect="passthrough,request-size")
    assert cases_in(out)["text.yaml"].meta.expected == ("passthrough", "request_size")
    assert Catalogue([out]).of("openai-chat")


def test_a_cassette_with_old_line_ends_is_not_taken_for_a_log(add, out, paste, tmp_path):
    text = cassette(tmp_path / "c.yaml", interaction(question(), CHAT.reject("auth"))).read_text("utf-8")
    add(paste(f"# A note\n{text}".replace("\n", "\r")), expect="passthrough")
    assert cases_in(out)["error.yaml"].meta.model == "m-1"


def test_the_source_cassette_is_safe_in_the_folder_of_cases(add, out):
    out.mkdir()
    before = cassette(out / "c.yaml", interaction(question(), DONE)).read_bytes()
    assert add(out / "c.yaml", "--replace", expect="ok").status == 0
    assert (out / "c.yaml").read_bytes() == before


PIECES = [CURL, LOG, BODY, "interactions:\n- ", "request: ", "data: ", "Error code: 500 - ", "{", "'", "\n", "\0", "<"]
PIECES += ['"', "\\ud83d", "\r", "XError: 400 ", " (path: /v1, type: x)", " (status code: 400)", "curl: (18) ", EVENT]
PIECES += ["HTTP/1.1 400\n", "content-length: 2\n\n", "content-encoding: deflate\n\n", '{"ts": 1, "m": ', "}"]


@settings(derandomize=True, max_examples=150, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(st.tuples(st.sampled_from(PIECES), st.integers(0, 200)), max_size=6))
def test_any_paste_is_refused_or_gives_a_case_that_loads(add, out, paste, pieces):
    ran = add(paste("".join(piece[:size] for piece, size in pieces)), "--status", 400, "--replace")
    assert ran.status == 2 or cases_in(out)["error.yaml"].response.status == 400


VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.binary(max_size=9)
    | st.text(max_size=9)
    | st.dates()
    | st.sampled_from(["gzip", "deflate", "dropped", "400", "http://[", "http://x:y/v1/chat/completions", "Basic é"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["string", "code", 1]), inner),
    max_leaves=3,
)
FIELDS = ["body", "parsed_body", "content", "headers", "status", "uri", "method", "chunks", "ending"]
HEADERS = ["Content-Type", "Content-Encoding", "Authorization", "Set-Cookie", "Retry-After"]


@settings(derandomize=True, max_examples=150, deadline=None, suppress_health_check=list(HealthCheck))
@given(
    st.dictionaries(
        st.tuples(st.sampled_from(["request", "response"]), st.sampled_from(FIELDS + HEADERS)), VALUES, max_size=2
    ),
    st.booleans(),
)
def test_any_cassette_is_refused_or_gives_a_case_that_loads(add, out, tmp_path, changes, keep_prompts):
    damaged = interaction(question(), Response.of_json(ERROR, 400))
    for (side, name), value in sorted(changes.items(), key=lambda change: change[0][1] in FIELDS):
        (damaged[side] if name in FIELDS else damaged[side]["headers"])[name] = value
    (path := tmp_path / "c.yaml").write_text(yaml.safe_dump({"interactions": [damaged]}, sort_keys=False), "utf-8")
    ran = add(path, "--replace", *["--keep-prompts"] * keep_prompts)
    assert "c.yaml: " in ran.output if ran.status else cases_in(out)["c.yaml"].response.is_error


def test_half_a_surrogate_pair_is_no_crash(add, out, paste):
    assert add(paste(DONE.body.replace(b"Hello.", rb"Hi \ud83d")), "--status", 200, expect="ok").status == 0
    assert cases_in(out)["error.yaml"].meta.text is None
