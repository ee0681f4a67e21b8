"""Each built-in set in full, on the releases that .ci/frameworks installs."""

import pytest

from conformance.protocols import PROTOCOLS
from tests.running import skip_without

PACKAGES = {
    "strands": "strands",
    "pydantic-ai": "pydantic_ai",
    "langchain": "langchain_openai",
    "litellm": "litellm",
    "openai-agents": "agents",
    "stirrup": "litellm",
}
UNSPOKEN = {"pydantic-ai": {"ollama"}, "openai-agents": {"anthropic", "gemini", "bedrock", "ollama"}}

# The verdict, and then the code of the worst problem.
VERDICTS = {
    "strands": {
        "openai-chat/context-overflow/openai-classic:stream": "pass",
        "openai-chat/output-limit/cut-tool-call:plain": "pass",
        "openai-chat/output-limit/structured:stream": "pass",
        "anthropic/incomplete/filter-with-call:stream": "pass",
        "anthropic/incomplete/pause-turn:stream": "pass",
        "anthropic/request-size/nginx-413:stream": "gap wrong-class",
        "openai-chat/output-limit/openrouter-max-tokens-exceeded:stream": "gap wrong-class",
        "anthropic/context-overflow/anthropic-input-plus-budget:stream": "fail wrong-class",
        "openai-chat/transport/no-final-event:stream": "fail unnoticed",
        "openai-chat/incomplete/unknown-reason:stream": "fail unnoticed",
        "ollama/output-limit/after-whole-call:stream": "fail unnoticed",
    },
    "pydantic-ai": {
        "openai-chat/output-limit/text:stream": "pass",
        "openai-chat/output-limit/structured:plain": "pass",
        "openai-chat/incomplete/unknown-reason:plain": "pass",
        "anthropic/transport/no-final-event:stream": "pass",
        "anthropic/output-limit/cut-tool-call:stream": "pass",
        "anthropic/context-overflow/window-full:plain": "gap wrong-class",
        "anthropic/incomplete/filter-with-call:plain": "gap call-ran",
        "anthropic/output-limit/cut-tool-call:plain": "fail call-ran",
        "bedrock/output-limit/cut-tool-call:plain": "fail call-ran",
        "openai-chat/transport/no-final-event:stream": "fail unnoticed",
    },
    "langchain": {
        "openai-chat/output-limit/cut-tool-call:plain": "pass",
        "openai-chat/output-limit/structured:plain": "pass",
        "openai-chat/transport/no-final-event:stream": "pass",
        "gemini/incomplete/prompt-safety:plain": "pass",
        "ollama/output-limit/text:stream": "pass",
        "openai-chat/output-limit/cut-call-labelled-tool-calls:plain": "gap wrong-class",
        "openai-chat/context-overflow/openai-classic:plain": "fail wrong-class",
        "openai-chat/output-limit/cut-tool-call:stream": "fail call-runnable",
        "openai-chat/output-limit/openrouter-masked-cut-call:stream": "fail unnoticed",
        "anthropic/output-limit/structured:plain": "fail unnoticed",
    },
    "litellm": {
        "openai-chat/context-overflow/openai-classic:stream": "pass",
        "openai-chat/output-limit/deepseek-empty-arguments:plain": "pass",
        "anthropic/transport/no-final-event:stream": "pass",
        "anthropic/incomplete/pause-turn:plain": "gap wrong-class",
        "openai-chat/passthrough/openai-call-id-too-long:plain": "fail false-overflow",
        "openai-chat/incomplete/unknown-reason:plain": "fail unnoticed",
    },
    "openai-agents": {
        "openai-chat/control/refusal:stream": "pass",
        "openai-chat/transport/no-final-event:stream": "pass",
        "openai-chat/context-overflow/openai-classic:plain": "gap wrong-class",
        "openai-responses/output-limit/text:stream": "gap wrong-class",
        "openai-chat/output-limit/text:plain": "fail unnoticed",
    },
    "stirrup": {
        "anthropic/context-overflow/anthropic-prompt-too-long:plain": "pass",
        "ollama/output-limit/text:plain": "pass",
        "anthropic/output-limit/text:plain": "fail wrong-provider-reason",
        "bedrock/incomplete/content-filtered:plain": "fail unnoticed",
    },
}


@pytest.mark.parametrize("name", PACKAGES)
def test_a_built_in_set_is_judged_on_its_real_faults(kit, name):
    skip_without(PACKAGES[name])
    if name == "stirrup":
        skip_without("stirrup")
    run = kit.check(name, "-k", "not _loop")
    seen = {
        f"{result['case']}:{'stream' if result['stream'] else 'plain'}": " ".join([result["verdict"], *codes[:1]])
        for result, codes in zip(run.results, run.codes, strict=True)
    }
    assert run.status == 1
    assert "error" not in run.verdicts
    assert {"network", "timeout", "malformed-request"}.isdisjoint(code for codes in run.codes for code in codes)
    assert {result["protocol"] for result in run.results} == set(PROTOCOLS) - UNSPOKEN.get(name, set())
    assert {label: seen[label] for label in VERDICTS[name]} == VERDICTS[name]
    assert {result["verdict"] for result in run.results if result["level"] == "core" and is_control(result)} == {"pass"}


def is_control(result):
    return result["condition"] == "control"


def test_the_report_says_what_a_set_changed_to_be_fair(kit):
    skip_without("langchain_openai")
    run = kit.check("langchain", "-k", "openai-chat/control/text:stream")
    assert "Note on langchain_openai_chat: It has require_finish_signal=True" in run.output
