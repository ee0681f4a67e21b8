"""Each built-in set, on the releases that .ci/frameworks installs."""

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

# The verdict, and then the code of the worst problem. A label is for the model's main entry point, unless one follows.
VERDICTS = {
    "strands": {
        "openai-chat/context-overflow/openai-classic:stream": "pass",
        "openai-chat/output-limit/cut-tool-call:plain": "pass",
        "openai-chat/output-limit/structured:stream": "pass",
        "anthropic/incomplete/filter-with-call:stream": "pass",
        "anthropic/sequence/stall-in-call:stream": "pass",
        "anthropic/request-size/nginx-413:stream": "gap wrong-class",
        "anthropic/transport/dropped:stream": "gap wrong-kind",
        "openai-chat/incomplete/unknown-reason:stream": "gap unnoticed",
        "openai-chat/incomplete/zhipu-sensitive:stream": "gap unnoticed",
        "anthropic/context-overflow/anthropic-input-plus-budget:stream": "fail wrong-class",
        "openai-chat/incomplete/vllm-abort:stream": "fail unnoticed",
        "openai-chat/transport/no-final-event:stream": "fail unnoticed",
        "ollama/output-limit/after-whole-call:stream": "fail unnoticed",
    },
    "pydantic-ai": {
        "openai-chat/output-limit/text:stream": "pass",
        "openai-chat/output-limit/structured:plain": "pass",
        "anthropic/transport/no-final-event:stream": "pass",
        "anthropic/output-limit/text-and-call:stream": "pass",
        "anthropic/output-limit/text-and-call:stream run_stream": "fail wrong-class",
        "anthropic/output-limit/structured:plain": "fail wrong-class",
        "anthropic/output-limit/structured:plain json_text": "pass",
        "anthropic/sequence/stall-in-call:stream": "pass",
        "anthropic/output-limit/cut-tool-call:plain": "fail call-ran",
        "bedrock/transport/no-final-event:stream": "fail unnoticed",
        "openai-chat/transport/no-final-event:stream": "gap unnoticed",
    },
    "langchain": {
        "openai-chat/output-limit/cut-tool-call:plain": "pass",
        "openai-chat/output-limit/structured:plain": "pass",
        "openai-chat/transport/no-final-event:stream": "pass",
        "gemini/incomplete/prompt-safety:plain": "pass",
        "anthropic/sequence/stall-in-call:stream": "pass",
        "ollama/sequence/stall-in-call:stream": "gap wrong-kind",
        "openai-chat/context-overflow/vllm-input-length:plain": "gap wrong-class",
        "openai-chat/context-overflow/openai-classic:plain": "fail wrong-class",
        "openai-chat/output-limit/cut-tool-call:stream": "fail call-runnable",
        "openai-chat/output-limit/cut-tool-call:stream sync": "fail call-runnable",
        "anthropic/output-limit/structured:stream": "fail unnoticed",
        "anthropic/output-limit/structured:plain json_schema": "fail unnoticed",
    },
    "litellm": {
        "openai-chat/context-overflow/openai-classic:stream": "pass",
        "openai-chat/output-limit/deepseek-empty-arguments:plain": "pass",
        "anthropic/transport/no-final-event:stream": "gap wrong-kind",
        "anthropic/passthrough/api-error-event:stream": "pass",
        "openai-chat/incomplete/unknown-reason:plain": "gap unnoticed",
        "anthropic/output-limit/cut-tool-call:plain": "gap call-runnable",
        "openai-chat/passthrough/openai-call-id-too-long:plain": "fail false-overflow",
        "openai-chat/transport/dropped:plain": "fail wrong-kind",
        "gemini/output-limit/after-whole-call:stream sync": "fail unnoticed",
    },
    "openai-agents": {
        "openai-chat/control/refusal:stream": "pass",
        "openai-chat/transport/no-final-event:stream": "pass",
        "openai-responses/control/commentary-then-answer:plain": "pass",
        "openai-chat/context-overflow/openai-classic:plain": "gap wrong-class",
        "openai-responses/output-limit/text:stream": "gap wrong-class",
        "openai-chat/output-limit/text:plain": "fail unnoticed",
    },
    "stirrup": {
        "anthropic/context-overflow/anthropic-prompt-too-long:plain": "pass",
        "anthropic/output-limit/text:plain": "pass",
        "anthropic/sequence/silent-server:plain": "pass",
        "bedrock/request-size/nginx-413:plain": "gap wrong-class",
        "gemini/output-limit/after-whole-call:plain": "gap unnoticed",
        "bedrock/incomplete/content-filtered:plain": "fail unnoticed",
    },
}
ENTRY_POINTS = ("sync", "run_stream", "json_schema", "json_text")
# The long sequences cost more than all the cases, and are the same code on every protocol.
SELECTION = "not _loop and not ((sequence/after- or sequence/retry- or sequence/many-) and not openai-responses/)"


@pytest.mark.parametrize("name", PACKAGES)
def test_a_built_in_set_is_judged_on_its_real_faults(kit, name):
    skip_without(PACKAGES[name])
    if name == "stirrup":
        skip_without("stirrup")
    run = kit.check(name, "-k", SELECTION)
    seen = {
        label(result): " ".join([result["verdict"], *codes[:1]])
        for result, codes in zip(run.results, run.codes, strict=True)
    }
    assert run.status == 1
    assert "error" not in run.verdicts
    assert {"network", "timeout", "malformed-request"}.isdisjoint(code for codes in run.codes for code in codes)
    assert {result["protocol"] for result in run.results} == set(PROTOCOLS) - UNSPOKEN.get(name, set())
    assert {label: seen.get(label) for label in VERDICTS[name]} == VERDICTS[name]
    assert [label(result) for result in run.results if is_control(result) and result["verdict"] == "fail"] == []


def label(result):
    entry_point = [name for name in ENTRY_POINTS if result["adapter"].endswith(name)]
    return " ".join([f"{result['case']}:{'stream' if result['stream'] else 'plain'}", *entry_point])


def is_control(result):
    return result["condition"] == "control" and result["level"] == "core"


def test_the_report_says_what_a_set_changed_to_be_fair(kit):
    skip_without("langchain_openai")
    run = kit.check("langchain", "-k", "openai-chat/control/text:stream and not sync")
    assert "Note on langchain_openai_chat: It has require_finish_signal=True" in run.output
