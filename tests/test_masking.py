"""The one masker: what it hides, what it leaves, and that every report and log goes through it."""

import re

import pytest

from conformance.privacy.masking import excerpt
from conformance.privacy.quotations import without_quotations
from tests.running import TEXT

HEX = "3f9a1c07be5d42e8a6b1d0c4f7e29a58"

SECRETS = [
    ("api-key: {}", HEX),
    ("GET https://llm.example/v1?api_key={}&alt=sse", "Zq7plain0451"),
    ("https://blob.example/a?sv=2024&sig={}", "abcDEF%2Bghi%3D"),
    ("host=db password={} dbname=app", "hunter"),
    ("connect(password='{}')", "correct horse battery"),
    ('{{\\"password\\": \\"{}\\"}}', "p@ss w0rd!"),
    ("Server=db;Uid=app;Pwd={};", "Tr0ub4dor"),
    ("mysql --password {} app", "s3cret!"),
    ("redis://:{}@cache.example:6379", "p@ssw0rd"),
    ("https://{}@git.example/app.git", HEX),
    ("Headers({{'x-api-key': '{}'}})", "lettersonlykey"),
    ("[(b'x-goog-api-key', b'{}')]", HEX),
    ("Ocp-Apim-Subscription-Key: {}", HEX),
    ("Authorization: Token {}", HEX),
    ("Authorization: Bearer {}", "abc123xyz"),
    ("Cookie: theme=dark; session={}", "k2j4h5g6"),
    ("?X-Amz-Signature={}", HEX),
    ("X-Amz-Security-Token={}", "FwoGZXIvYXdzEBYaD"),
    ("aws_secret_access_key = {}", "wJalrXUtnFEMI/K7MDENG/bPxRfiCY"),
    ("AccountName=a;AccountKey={};", "Eby8vdM02xNOcq+Fl/w=="),
    ("client_secret={}", "8Q~abcdefgh.ijklmnop"),
    ("MISTRAL_KEY={}", "aBcDeFgHiJkLmNoPqRsT"),
    ("Invalid API key {} for this route", HEX),
    ("https://hooks.slack.com/services/{}", "T0001/B0002/aBcDeFgHiJkLmN"),
    ("Rate limit reached in organization org-{}", "Ab12Cd34Ef56Gh78"),
    ("arn:aws:bedrock:us-east-1:{}:inference-profile/x", "111122223333"),
    ("aws_account_id={}", "111122223333"),
    ("POST https://aiplatform.example/v1beta1/projects/{}/locations/us", "acme-prod-ml"),
    ("https://api.example/client/v4/accounts/{}/ai/run", HEX),
    ("Permission denied for user {}", "ada@initech.example"),
    ("{} does not have access", "runner@acme-prod.iam.gserviceaccount.com"),
]


@pytest.mark.parametrize(("text", "secret"), SECRETS)
def test_a_secret_is_hidden_once(text, secret):
    shown = excerpt(text.format(secret))
    assert ("REDACTED" in shown, secret[:5] in shown, secret[-5:] in shown) == (True, False, False), shown
    assert excerpt(shown) == shown


@pytest.mark.parametrize(
    "text",
    [
        "max_tokens=100000000, input_tokens: 123456789, max_token=20000000, token: 12345678",
        "Limit for your organization: 20000000 tokens per day",
        "Not enabled for this account: claude-sonnet-4-5-20250929, or project gpt-4o-2024-08-06",
        "openai-chat/passthrough/invalid-api-key:stream and anthropic/passthrough/bad-key:plain",
        "Invalid API key: missing. The password: field required. Set api_key=None, or OPENAI_API_KEY.",
        "Missing bearer authentication in header; Bearer authentication failed",
        "unexpected token: end-of-input, KeyError: 'finish_reason', stop_token='<|eot_id|>'",
        'File "/home/ada/projects/chatbot/app.py", and accounts/handlers/views.py:12',
        "accounts/fireworks/models/llama-v3p1-8b-instruct, hf.co/unsloth/Qwen3-1.7B, claude-opus-4@20250514",
        f"request_id: req_{HEX}, id chatcmpl-{HEX}, http://127.0.0.1:8000/v1",
        "passthrough: 12 passed, password_reset_required, 3 tests pass: all",
    ],
)
def test_ordinary_words_names_and_counts_stay(text):
    assert excerpt(text) == text


@pytest.mark.parametrize(
    "said",
    [
        "Invalid value for messages[0].content: 'Write to Ada Quill'. It is too long.",
        "Invalid value for messages[0].content: 'Quill'. It is too long.",
        "Invalid value for messages[0].content: 'It's the Smiths' letter, to 'Ada', or Quill'. It is too long.",
        'It is too long: "Say "hello" to Ada Quill"',
        "It is too long near `Ada Quill`, and near \u201cQuill, Ada\u201d",
        "It is too long: '\nDear Ada,\n\nMs Quill wrote: cut here...",
        "[{'type': 'x', 'loc': ('body', 'messages', 0), 'msg': 'It is too long', 'input': {'Ada': ['Quill']}}]",
        "[{'msg': 'It is too long', 'input': {'Ada': 'Quill'}, 'ctx': {'error': ValueError('no')}}]",
        "[{'msg': 'It is too long', 'input': {'role': 'user', 'content': 'Ada Qu",
        "It is too long [type=string_type, input_value={'name': 'Ada Qu...Quill'}, input_type=dict]",
        "It is too long [type=string_type, input_value='quill', input_type=str]",
        'VendorException - b\'{"error": {"message": "It is too long: \\"Ada Quill\\""}}\'. Received Model Group=m',
        "It is too long\nMessages: `[{'role': 'user', 'content': 'Ada Quill'}]`",
        "Value '[Message(role=user, content=[ContentBlock(text=Ada Quill)])]' at 'messages': It is too long",
        "It is too long: [ChatMessage(role=user, content=Ada Quill)]",
        'It is too long: raw=\'{"to":"Ada","message":"quill"}\', err=unexpected end',
        'It is too long for {"name": "Ada", "pen": "quill"}',
        "It is too long. The prompt was: Write to Ada Quill",
        "Upstream said: \"It is too long: 'Ada Quill'\"",
        "It is too long, from ada@quill.example with 4111 1111 1111 1111",
        {"message": "It is too long", "failed_generation": "Ada", "request": {"prompt_text": "Quill"}},
        {"message": "It is too long", "metadata": {"raw": '{"detail": [{"msg": "No", "input": "Ada Quill"}]}'}},
    ],
)
def test_an_error_loses_what_it_quotes_and_keeps_its_own_words(said):
    clean = str(without_quotations({"error": said}))
    assert [word for word in ("ada", "qu", "4111") if word in re.sub("metadata|request", "", clean.lower())] == [], (
        clean
    )
    assert "It is too long" in clean


@pytest.mark.parametrize(
    "said",
    [
        "This model's maximum context length is 8192 tokens. The model `gpt-4o-mini` doesn't take 'max_tokens'.",
        "Invalid 'messages[1].content': string too long. Expected one of ['system', 'user'], got 'tool'.",
        "Input validation error: `inputs` tokens + `max_new_tokens` must be <= 4096. Given: 5000 `inputs` tokens",
        'VendorException - {"type":"error","error":{"type":"invalid_request_error","message":"prompt is too long"}}',
        "Error code: 400 - {'error': {'message': \"This model's window is full\", 'code': None}}",
        "messages.5.content.49: `thinking` or `redacted_thinking` blocks cannot be modified.",
    ],
)
def test_an_error_that_quotes_only_names_and_other_errors_stays_whole(said):
    assert without_quotations(said) == said


def test_no_report_or_log_shows_a_secret_and_only_the_kits_server_is_renamed(kit, monkeypatch):
    secrets = [HEX, "Zq7plain0451", "abcDEF123ghi", "hunter", "111122223333"]
    monkeypatch.setenv("SAID", "api-key: {} ?api_key={}&sig={} password={} account {}".format(*secrets))
    kit.write("""
        import logging

        class Leaky(OpenAIChatClient):
            async def generate(self, messages, tools):
                await super().generate(messages, tools)
                print(os.environ["SAID"])
                logging.error(os.environ["SAID"])
                raise RuntimeError(f"{os.environ['SAID']} via http://127.0.0.1:9/v1 to {self.address}")

        @conformance.adapter("openai-chat")
        def leaky(endpoint):
            Leaky.address = endpoint.base_url
            return build(endpoint, Leaky)
    """)
    ran = kit.pytest("-k", TEXT, "--llm-html=r.html", "--llm-junit=r.xml", "--llm-markdown=r.md")
    for text in (
        ran.output,
        *((kit.path / name).read_text("utf-8") for name in ("report.json", "r.html", "r.xml", "r.md")),
    ):
        assert ("REDACTED" in text, [secret for secret in secrets if secret in text]) == (True, [])
    assert "via http://127.0.0.1:9/v1 to http://REPLAY/v1" in ran.results[0]["happened"]
