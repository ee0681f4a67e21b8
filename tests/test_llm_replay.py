"""The fixture `llm_replay`, with real SDKs."""

import anthropic
import openai
import pytest

import conformance
from conformance.cases.catalogue import SHIPPED, Catalogue
from tests.test_docs import save_examples

QUESTION = [{"role": "user", "content": "Hello?"}]


def ask(provider, **options):
    with openai.OpenAI(base_url=provider.base_url, api_key=provider.api_key) as client:
        reply = client.chat.completions.create(model=provider.model, messages=QUESTION, **options)
        return [choice.finish_reason for part in (reply if options else [reply]) for choice in part.choices][-1]


def test_cases_come_in_order_in_the_mode_of_each_request_and_the_last_repeats(llm_replay):
    provider = llm_replay("openai-chat/output-limit/text", "openai-chat/control/text")
    assert [ask(provider, stream=True), ask(provider), ask(provider, stream=True)] == ["length", "stop", "stop"]
    assert [request.json.get("stream") for request in provider.requests] == [True, None, True]
    first = provider.requests[0]
    assert (first.method, first.path) == ("POST", "/v1/chat/completions")
    assert first.headers["authorization"] == f"Bearer {provider.api_key}"
    assert isinstance(provider, conformance.Endpoint)


def test_an_sdks_retry_takes_the_next_reply(llm_replay):
    provider = llm_replay(["openai-chat/passthrough/nginx-502", "openai-chat/control/text"], stream=False)
    assert (ask(provider), len(provider.requests)) == ("stop", 2)


def test_an_sdks_retries_end_in_the_cases_own_error_beside_another_provider(llm_replay):
    other, provider = llm_replay("openai-chat/control/text"), llm_replay("anthropic/passthrough/rate-limit-error")
    client = anthropic.Anthropic(base_url=provider.base_url, api_key=provider.api_key)
    with client, pytest.raises(anthropic.RateLimitError):
        client.messages.create(model="claude", max_tokens=provider.max_tokens, messages=QUESTION)
    assert (len(provider.requests), other.requests) == (3, [])


@pytest.mark.parametrize(
    ("ids", "stream", "words"),
    [
        (["openai-chat/output_limit/txt"], None, "nearest are: openai-chat/output-limit/text,"),
        (["window-full"], None, "nearest are: anthropic/context-overflow/window-full"),
        (["openai-chat/control/text.plain"], None, "No case has the id"),
        (["gemini/transport/no-final-event"], False, "It has: stream"),
        (["gemini/control/text:stream"], False, "cannot be played in that mode"),
        (["gemini/control/text", "ollama/control/text"], None, "one protocol"),
        (["gemini/control/text"], "both", "stream=True, stream=False or neither"),
        ([], None, "one or more case ids"),
    ],
)
def test_a_wrong_argument_is_named(llm_replay, ids, stream, words):
    with pytest.raises(conformance.UsageError, match=words):
        llm_replay(*ids, stream=stream)


def test_every_shipped_case_is_in_the_file_that_its_id_names():
    for entry in Catalogue().everything:
        assert entry.path.relative_to(SHIPPED).as_posix().removeprefix(entry.meta.id) in (
            ".yaml",
            ".plain.yaml",
            ".stream.yaml",
        )


def test_an_error_of_the_kits_making_fails_a_test_that_expects_an_error(kit):
    kit.write("""
        import openai

        def ask(provider, times=1):
            with openai.OpenAI(base_url=provider.base_url, api_key="k") as client, pytest.raises(openai.APIError):
                for _ in range(times):
                    client.chat.completions.create(model="m", messages=[])

        def test_other_mode(llm_replay):
            ask(llm_replay("openai-chat/control/text", stream=True))

        def test_other_protocol(llm_replay):
            ask(llm_replay("anthropic/control/text"))

        def test_endless(llm_replay):
            ask(llm_replay("openai-chat/control/text"), times=50)
    """)
    done = kit.pytester.runpytest_inprocess()
    done.assert_outcomes(passed=3, errors=3)
    done.stdout.fnmatch_lines(["*request 1 was in plain mode*", "*no model call on anthropic*", "*repeated 40 times*"])


def test_the_example_passes_and_own_cases_play_with_the_real_environment(kit, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "the-users-own")
    save_examples("docs/replay.md", kit.path)
    save_examples("docs/cases.md", kit.path)
    (case,) = Catalogue([kit.path / "cases"]).own
    kit.write(f"""
        def test_own(llm_replay, monkeypatch, tmp_path):
            monkeypatch.chdir(tmp_path)
            assert llm_replay({case.meta.id!r}).protocol == {case.meta.protocol!r}
            assert os.environ["OPENAI_API_KEY"] == "the-users-own"
    """)
    done = kit.pytester.runpytest_inprocess("--llm-cases=cases", "test_adapters.py", "test_summary.py")
    done.assert_outcomes(passed=3)
    assert done.ret == 0
    assert "LLM conformance" not in str(done.stdout)
