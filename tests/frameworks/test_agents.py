"""The frameworks' own agents under the rules that bind every loop. The faults are those of the newest releases."""

import pytest

from tests.running import skip_without

OVERFLOWS = ("overflow-in-arguments", "overflow-in-latest-turn", "overflow-persists", "overflow-twice")
CUT_CALLS = ("cut-call", "cut-after-whole-call", "cut-every-time")


def found(code, *scenarios):
    return {(scenario, code) for scenario in scenarios}


def faults(run):
    results = run.report["scenarios"]
    assert "error" not in {result["verdict"] for result in results}
    return {(r["case"].rpartition("/")[2], problem["code"]) for r in results for problem in r["problems"]}


RUNS_CUT_CALLS = found("cut-call-ran", *CUT_CALLS) | found("endless", "cut-every-time")
RUNS_FILTERED_CALLS = found("filtered-call-ran", "filtered-every-time")
AND_NEVER_STOPS = RUNS_FILTERED_CALLS | found("endless", "filtered-every-time")


@pytest.mark.parametrize(
    ("package", "target", "protocol", "expected"),
    [
        (
            "strands",
            "strands",
            "anthropic",
            found("task-lost", *OVERFLOWS) | found("reasoning-lost", "signed-reasoning"),
        ),
        ("pydantic_ai", "pydantic-ai", "openai-chat", AND_NEVER_STOPS),
        ("pydantic_ai", "pydantic-ai", "anthropic", RUNS_CUT_CALLS | AND_NEVER_STOPS),
        (
            "langchain",
            "langchain",
            "anthropic",
            RUNS_CUT_CALLS | AND_NEVER_STOPS | found("malformed-request", "tool-raises", "cancelled-in-tool"),
        ),
        ("agents", "openai-agents", "openai-responses", set()),
        (
            "agents",
            "openai-agents",
            "openai-chat",
            found("cut-misreported", *CUT_CALLS) | found("unnoticed", "cut-text") | RUNS_FILTERED_CALLS,
        ),
    ],
)
def test_a_built_in_set_finds_its_agents_faults_and_no_others(kit, package, target, protocol, expected):
    skip_without(package)
    run = kit.check(target, "--protocol", protocol, "-k", "/loop/")
    assert faults(run) == expected
    assert len({result["case"] for result in run.report["scenarios"]}) >= 20


@pytest.mark.parametrize(
    ("manager", "expected"),
    [
        ("SlidingWindowConversationManager(pin_first=1)", set()),
        (
            "SummarizingConversationManager(preserve_recent_messages=2, summary_ratio=0.6)",
            {("summary-cut", "bad-summary-used"), ("summary-too-long", "retry-not-smaller")},
        ),
    ],
)
def test_a_users_own_strands_agent_is_judged_with_its_own_recovery(kit, manager, expected):
    skip_without("strands")
    kit.write(f"""
        import strands
        from strands.agent.conversation_manager import *
        from strands.models.openai import OpenAIModel

        @conformance.agent("openai-chat", framework="strands", stream=True)
        def my_agent(endpoint):
            client = dict(base_url=endpoint.base_url, api_key=endpoint.api_key, max_retries=0)
            return strands.Agent(OpenAIModel(client_args=client, model_id=endpoint.model), tools=endpoint.tools,
                                 conversation_manager={manager}, callback_handler=None, retry_strategy=None)
    """)
    assert faults(kit.check("test_adapters.py")) == expected


@pytest.mark.parametrize(
    ("package", "framework"),
    [("strands", "strands"), ("pydantic_ai", "pydantic-ai"), ("langchain", "langchain"), ("agents", "openai-agents")],
)
def test_an_agent_of_another_framework_is_an_error(kit, package, framework):
    skip_without(package)
    kit.write(f"""
        @conformance.agent("openai-chat", framework="{framework}")
        def my_agent(endpoint):
            return Agent(build(endpoint))
    """)
    (result,) = kit.check("test_adapters.py", "-k", "loop/answer:").report["scenarios"]
    assert [problem["code"] for problem in result["problems"]] == ["wrong-framework"]
