"""The public classifier: real errors, the same errors behind gateways, echoes, and what each SDK raises."""

import json
import pickle
import struct
import subprocess
import sys
import threading
import zlib
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import anthropic
import boto3
import botocore.config
import httpx
import ollama
import openai
import pydantic
import pytest
import requests
from google import genai
from hypothesis import given, settings
from hypothesis import strategies as st

from reference_loop import (
    AssistantMessage,
    CompactionRequiredError,
    ContextOverflowError,
    IncompleteResponseError,
    OutputTokenLimitError,
)
from reference_loop.classify import (
    ProviderError,
    classify_error,
    classify_exception,
    classify_stop,
    raise_for_error,
    raise_for_stop,
)

DATA = Path(__file__).parent / "data"
# Real errors, each with its source.
SAMPLES = [json.loads(line) for line in (DATA / "error_samples.jsonl").read_text(encoding="utf-8").splitlines()]
# Unsourced messages, written to probe the vocabulary.
WORDINGS = json.loads((DATA / "error_wordings.json").read_text(encoding="utf-8"))
OVERFLOW = "prompt is too long: 9000 tokens > 8192 maximum"
CUT_DOCUMENT = "max completion tokens reached before generating a valid document"
CALL = {"model_slug": "m", "max_tokens": 7}
HELLO = [{"role": "user", "content": "Hello"}]


def error(message, **fields):
    return {"error": {"message": message, **fields}}


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["id"])
def test_a_real_error_has_its_outcome_in_every_form(sample):
    status, body = sample["status"], sample["body"]
    text = json.dumps(body)
    forms = {
        "parsed": body,
        "text": text,
        "bytes with a byte-order mark": text.encode("utf-8-sig"),
        "array": [body],
        "event": f"event: error\r\ndata: {text}\r\n\r\n",
        "openrouter": error("Provider returned error", metadata={"raw": text}),
        "litellm": error(f"litellm.BadRequestError: OpenAIException - {text}. LiteLLM Max Retries: 2"),
        "python repr": error(f"Error code: {status} - {body}"),
    }
    outcomes = {name: classify_error(status, form) for name, form in forms.items()}
    assert outcomes["parsed"] in sample["expected"]
    assert outcomes == dict.fromkeys(forms, outcomes["parsed"])


def test_an_error_inside_a_200_reply_classifies_as_its_http_form():
    # Some 413 bodies say nothing of size, and the status is their only signal.
    for sample in (sample for sample in SAMPLES if sample["status"] != 413):
        for status in (None, 200):
            assert classify_error(status, sample["body"]) in sample["expected"], sample["id"]


@pytest.mark.parametrize("outcome", WORDINGS)
def test_a_message_alone_tells_which_thing_exceeded_which_limit(outcome):
    assert [message for message in WORDINGS[outcome] if classify_error(400, error(message)) != outcome] == []


@pytest.mark.parametrize(
    ("status", "body", "outcome"),
    [
        (400, error("?", code="context_length_exceeded"), "context_overflow"),
        (400, error("?", metadata={"error_type": "max_tokens_exceeded"}), "output_limit"),
        (400, error("Failed to generate JSON.", failed_generation=CUT_DOCUMENT), "output_limit"),
        (400, error(OVERFLOW, code="max_tokens_exceeded"), "context_overflow"),
        (400, error("Prompt tokens over 500", metadata={"error_type": "token_limit_exceeded"}), "passthrough"),
        (200, {"error": {"code": "invalid_prompt"}, "error_type": "context_length_exceeded"}, "context_overflow"),
        (200, {"type": "response.failed", "response": error("?", code="bio_policy")}, "incomplete"),
        (200, {"choices": [error("?", code=413)]}, "request_size"),
        (200, error(OVERFLOW, code=429), "passthrough"),
        (200, error(OVERFLOW, type="throttlingException"), "passthrough"),
        (401, error(OVERFLOW), "passthrough"),
        (401, error("The input exceeds the context window"), "context_overflow"),
        (401, error("The input exceeds the context window of your plan"), "passthrough"),
        (401, error("No access to inputs over the 200k context window"), "passthrough"),
        (401, error("Credits exhausted for the 1M context window"), "passthrough"),
        (403, error("The input exceeds the context window"), "passthrough"),
        (413, b"", "request_size"),
        (413, "<html><title>413 Payload Too Large</title><p>Ray ID: 8f, no such file</p></html>", "request_size"),
        (413, error("Prompt is too long", type="request_too_large"), "context_overflow"),
        (400, error("must be at most 4096 tokens for this model", param="max_tokens"), "passthrough"),
        (422, {"detail": [{"loc": ["body", "messages", 0, "content"], "msg": "String too long"}]}, "request_size"),
        (422, {"detail": [{"loc": ["body", "messages", 0, "name"], "msg": "String too long"}]}, "passthrough"),
        (400, f'upstream: {{"error": {{"message": "{OVERFLOW}', "context_overflow"),
        (400, None, "passthrough"),
    ],
)
def test_structure_comes_before_wording(status, body, outcome):
    assert classify_error(status, body) == outcome


@pytest.mark.parametrize(
    "echo",
    [
        lambda text: error("Failed to call a function.", failed_generation=text),
        lambda text: {"detail": [{"msg": "Field required", "input": {"message": text}}]},
        lambda text: error(str([{"msg": "Field required", "input": {"message": text}}])),
        lambda text: error(f"Invalid value: {text!r}. Supported values are: 'user' and 'assistant'."),
        lambda text: error(f"{text!r} is not of type 'array' - 'messages'"),
        lambda text: {"error": f"error parsing tool call: raw={text}"},
        lambda text: {"choices": [{"message": {"content": text}, "error": {"code": 502}}]},
    ],
)
def test_echoed_text_never_decides(echo):
    overflows = WORDINGS["context_overflow"]
    assert [text for text in overflows if classify_error(400, echo(text)) != "passthrough"] == []


KEYS = st.sampled_from(["error", "message", "code", "type", "status", "param", "loc", "raw", "detail", "input"])
TEXTS = st.lists(st.sampled_from([OVERFLOW, '{"message": "', "'", "\\", "\\ud800", "<p", "&#9", "data: {"]) | st.text())
BODIES = st.recursive(
    st.none() | st.integers() | st.floats() | st.binary() | TEXTS.map("".join),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=8,
)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(BODIES)
def test_any_body_has_an_outcome_and_a_rate_limit_is_never_more(body):
    assert classify_error(400, body) != "ok"
    assert classify_error(429, body) == "passthrough"


def test_depth_and_length_do_not_hide_the_message():
    deep = OVERFLOW
    for _ in range(5000):
        deep = {"error": deep}
    assert classify_error(400, deep) == "context_overflow"
    assert classify_error(400, '{"error":' * 5000 + f'"{OVERFLOW}"' + "}" * 5000) == "context_overflow"
    assert classify_error(400, error("word " * 200_000 + OVERFLOW)) == "context_overflow"
    assert classify_error(400, '{"code": ' + "9" * 5000 + f', "message": "{OVERFLOW}"}}') == "context_overflow"
    assert classify_error(400, error("&#" + "9" * 3000)) == "passthrough"


class Reply(BaseHTTPRequestHandler):
    def do_POST(self):
        self.rfile.read(int(self.headers.get("content-length", 0)))
        status, headers, body = self.server.reply
        self.send_response(status)
        for name, value in {"content-type": "application/json", "content-length": len(body), **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Reply) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def raised(server, monkeypatch):
    """What a library raises when the server answers so."""
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")

    def call_and_catch(call, status, body, headers=None):
        server.reply = status, headers or {}, body if isinstance(body, bytes) else json.dumps(body).encode()
        try:
            call(f"http://127.0.0.1:{server.server_port}")
        except Exception as caught:
            return caught
        pytest.fail("nothing was raised")

    return call_and_catch


def openai_client(url):
    return openai.OpenAI(base_url=url, api_key="x", max_retries=0)


def call_openai(url):
    list(openai_client(url).chat.completions.create(model="m", messages=HELLO, stream=True))


def call_anthropic(url):
    client = anthropic.Anthropic(base_url=url, api_key="x", max_retries=0)
    list(client.messages.create(model="m", max_tokens=7, messages=HELLO, stream=True))


def call_gemini(url):
    client = genai.Client(api_key="x", http_options={"base_url": url, "retry_options": {"attempts": 1}})
    list(client.models.generate_content_stream(model="m", contents="Hello"))


def call_bedrock(url):
    client = boto3.client(
        "bedrock-runtime",
        endpoint_url=url,
        region_name="us-east-1",
        aws_access_key_id="x",
        aws_secret_access_key="x",
        config=botocore.config.Config(retries={"total_max_attempts": 1}),
    )
    list(client.converse_stream(modelId="m", messages=[{"role": "user", "content": [{"text": "Hello"}]}])["stream"])


def call_ollama(url):
    list(ollama.Client(url).chat("m", HELLO, stream=True))


def event(body):
    return f"event: error\ndata: {json.dumps(body)}\n\n".encode()


def exception_frame(kind, message):
    fields = {b":message-type": b"exception", b":exception-type": kind.encode()}
    headers = b"".join(bytes([len(k)]) + k + struct.pack(">BH", 7, len(v)) + v for k, v in fields.items())
    payload = json.dumps({"message": message}).encode()
    prelude = struct.pack(">II", 16 + len(headers) + len(payload), len(headers))
    frame = prelude + struct.pack(">I", zlib.crc32(prelude)) + headers + payload
    return frame + struct.pack(">I", zlib.crc32(frame))


LIBRARIES = {
    "openai": (call_openai, error),
    "anthropic": (call_anthropic, error),
    "gemini": (call_gemini, error),
    "bedrock": (call_bedrock, lambda message: {"message": message}),
    "ollama": (call_ollama, lambda message: {"error": message}),
    "httpx": (lambda url: httpx.post(url).raise_for_status(), error),
    "requests": (lambda url: requests.post(url).raise_for_status(), error),
}


@pytest.mark.parametrize("library", LIBRARIES)
def test_http_errors_of_each_library(raised, library):
    call, envelope = LIBRARIES[library]
    assert classify_exception(raised(call, 400, envelope(OVERFLOW))) == "context_overflow"
    assert classify_exception(raised(call, 429, envelope(OVERFLOW))) == "passthrough"
    assert classify_exception(raised(call, 413, b"<html>No.</html>", {"content-type": "text/html"})) == "request_size"


@pytest.mark.parametrize(
    ("call", "stream", "outcome"),
    [
        (call_openai, event(error(OVERFLOW)), "context_overflow"),
        (call_anthropic, event(error(OVERFLOW)), "context_overflow"),
        (call_anthropic, event(error(OVERFLOW, type="rate_limit_error")), "passthrough"),
        (call_gemini, json.dumps(error(OVERFLOW, code=400)).encode(), "context_overflow"),
        (call_bedrock, exception_frame("validationException", OVERFLOW), "context_overflow"),
        (call_bedrock, exception_frame("throttlingException", OVERFLOW), "passthrough"),
        (call_ollama, json.dumps({"error": OVERFLOW}).encode(), "context_overflow"),
        # The SDK's JSONDecodeError holds the model's words.
        (call_openai, f'data: {{"message": "{OVERFLOW}\n\n'.encode(), "passthrough"),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
def test_errors_inside_a_stream(raised, call, stream, outcome):
    assert classify_exception(raised(call, 200, stream, {"content-type": "text/event-stream"})) == outcome


def test_a_field_beside_the_error_object_counts_although_the_sdk_drops_it(raised):
    body = {**error("Bad prompt"), "error_type": "context_length_exceeded"}
    assert classify_exception(raised(call_openai, 400, body)) == "context_overflow"


def test_a_response_that_was_never_read_leaves_the_status(raised):
    def call(url):
        with httpx.stream("POST", url) as response:
            response.raise_for_status()

    assert classify_exception(raised(call, 413, b"unread")) == "request_size"


@pytest.mark.parametrize(
    ("reason", "expected"), [("length", OutputTokenLimitError), ("content_filter", IncompleteResponseError)]
)
def test_the_parse_helper_keeps_its_stop_reason(raised, reason, expected):
    class Answer(pydantic.BaseModel):
        text: str

    def parse(url):
        client = openai_client(url)
        home = client if hasattr(client.chat.completions, "parse") else client.beta  # Under beta in early 1.x.
        home.chat.completions.parse(model="m", messages=HELLO, response_format=Answer)

    reply = {"choices": [{"index": 0, "finish_reason": reason, "message": {"role": "assistant", "content": "{"}}]}
    cause = raised(parse, 200, reply)
    with pytest.raises(expected) as caught:
        raise_for_error(cause, **CALL)
    assert caught.value.provider_reason == reason


@pytest.mark.parametrize(
    "unrelated", [ValueError(OVERFLOW), KeyboardInterrupt(), httpx.ReadError(OVERFLOW), requests.Timeout(OVERFLOW)]
)
def test_an_unrelated_exception_passes_through(unrelated):
    assert classify_exception(unrelated) == "passthrough"
    assert raise_for_error(unrelated, **CALL) is None


@pytest.mark.parametrize(
    ("message", "outcome", "attributes"),
    [
        (OVERFLOW, "context_overflow", {"partial": AssistantMessage()}),
        ("Too many images", "image_count", {"reason": "image_count"}),
        ("Payload too large", "request_size", {"reason": "request_size"}),
        ("max_tokens was reached", "output_limit", {**CALL, "provider_reason": "max_tokens was reached"}),
        ("Output blocked by content filtering policy", "incomplete", {"partial": AssistantMessage()}),
    ],
)
def test_raise_for_error_raises_the_contract_error_from_its_cause(message, outcome, attributes):
    cause = pickle.loads(pickle.dumps(ProviderError("failed", status=400, body=error(message))))
    contract = (ContextOverflowError, CompactionRequiredError, OutputTokenLimitError, IncompleteResponseError)
    with pytest.raises(contract) as caught:
        raise_for_error(cause, **CALL, partial=AssistantMessage())
    assert caught.value.__cause__ is cause
    assert classify_exception(caught.value) == outcome
    assert attributes.items() <= vars(caught.value).items()

    with pytest.raises(contract) as again:
        raise_for_error(caught.value, **CALL)
    assert again.value is caught.value


@pytest.mark.parametrize(
    ("outcome", "reasons"),
    [
        ("ok", ["stop", "STOP", "end_turn", "tool_use", "completed", "eos", "COMPLETE", genai.types.FinishReason.STOP]),
        ("output_limit", ["length", "MAX_TOKENS", "max_output_tokens"]),
        ("context_overflow", ["model_context_window_exceeded", "model_length"]),
        ("incomplete", ["content_filter", "refusal", "pause_turn", "FINISH_REASON_UNSPECIFIED", "new_in_2030"]),
        ("passthrough", [None, "", "error", "network_error", "in_progress"]),
    ],
)
def test_stop_reasons(outcome, reasons):
    for reason in reasons:
        assert classify_stop(reason) == outcome
        if outcome == "ok":
            raise_for_stop(reason, **CALL)
            continue
        with pytest.raises(ProviderError if outcome == "passthrough" else Exception) as caught:
            raise_for_stop(reason, **CALL)
        assert classify_exception(caught.value) == outcome


def test_an_output_limit_keeps_the_raw_word_of_an_enum():
    with pytest.raises(OutputTokenLimitError) as caught:
        raise_for_stop(genai.types.FinishReason.MAX_TOKENS, **CALL, partial=AssistantMessage())
    assert vars(caught.value) == {**CALL, "provider_reason": "MAX_TOKENS", "partial": AssistantMessage()}
    assert type(caught.value.provider_reason) is str


def test_importing_it_loads_no_sdk():
    script = "import sys, reference_loop.classify; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert not {"openai", "anthropic", "google.genai", "botocore", "ollama", "httpx", "requests"} & set(loaded)
