"""Declaring an agent, and running the scenarios on the reference loop and on Stirrup's."""

import re
from pathlib import Path

import pytest

from conformance.protocols import PROTOCOLS
from tests.running import skip_without

ANSWER = ("-k", "loop/answer:")


def declare(kit, arguments='"openai-chat"', body="Agent(build(endpoint), tools=endpoint.tools)"):
    kit.write(f"""
        @conformance.agent({arguments})
        def my_agent(endpoint):
            return {body}
    """)


def failures(run):
    found = {(result["case"], problem["code"]) for result in run.report["scenarios"] for problem in result["problems"]}
    return sorted(found)


def test_stirrups_agent_is_judged_by_the_universal_rules(kit):
    skip_without("stirrup")
    run = kit.check("stirrup", "-k", "/loop/")
    assert failures(run) == [
        ("openai-chat/loop/filtered-every-time", "endless"),
        ("openai-chat/loop/filtered-every-time", "filtered-call-ran"),
        ("openai-chat/loop/summary-too-long", "retry-not-smaller"),
        ("openai-responses/loop/summary-too-long", "retry-not-smaller"),
    ]
    # Its summary requests offer tools, and on Responses its history is stored with the provider.
    sent = {result["case"]: result["sent"] for result in run.report["scenarios"]}
    assert sent["openai-responses/loop/overflow-in-arguments"] == "reply reply context_overflow summary:reply reply"


def test_what_an_agent_does_not_take_is_named(kit):
    declare(kit, '"openai-chat", without="images"')
    reasons = {skip["case"].rpartition("/")[2]: skip["reason"] for skip in kit.pytest(*ANSWER).report["skipped"]}
    assert reasons["too-many-images"] == "needs images"
    assert reasons["recover-cut-call"] == "needs recovery=True"


def test_no_shipped_cases_omits_the_scenarios(kit):
    declare(kit)
    assert kit.pytest("--llm-no-shipped-cases").report["scenarios"] == []


def test_a_declared_recovery_that_is_missing_fails(kit):
    declare(kit, '"openai-chat", recovery=True')
    assert failures(kit.pytest("-k", "recover-cut-call")) == [("openai-chat/loop/recover-cut-call", "missing-request")]


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ('"openai-chat", policy="mine"', "Unknown policy 'mine'"),
        ('"openai-chat", without=["tools"]', "Unknown feature 'tools'"),
        ('"openai-chat", framework="litellm"', "litellm has no agent"),
        ('"openai-chat", framework=conformance.Binding(call=print)', "conformance.AgentBinding"),
        ('"openai"', "Unknown protocol 'openai'"),
    ],
)
def test_a_wrong_argument_is_explained(kit, arguments, complaint):
    declare(kit, arguments)
    run = kit.pytest()
    assert complaint in run.output
    assert run.status == pytest.ExitCode.INTERRUPTED


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ("build(endpoint)", "wrong-framework"),
        ("Agent(build(endpoint, stream=True), tools=endpoint.tools)", "wrong-mode"),
        ("Agent(build(endpoint, base_url=endpoint.root_url + 'x'), tools=endpoint.tools)", "no-request"),
        ("1 / 0", "factory-failed"),
    ],
)
def test_an_agent_that_cannot_be_judged_is_an_error(kit, body, code):
    declare(kit, body=body)
    (result,) = kit.pytest(*ANSWER).report["scenarios"]
    assert (result["verdict"], result["problems"][0]["code"]) == ("error", code)


def test_list_and_show_know_the_scenarios(kit):
    listed = kit.command("list", "-k", "loop/summary-cut").output
    assert all(f"{protocol}/loop/summary-cut" in listed for protocol in PROTOCOLS)
    shown = kit.command("show", "gemini/loop/summary-cut:stream").output
    assert "reply reply context_overflow summary:cut, and the run ends in output_limit" in shown
    assert "Did you mean gemini/loop/summary-cut?" in kit.command("show", "gemini/loop/summary-c").output


def test_the_examples_in_the_docs_pass(kit):
    page = (Path(__file__).parents[1] / "docs" / "scenarios.md").read_text(encoding="utf-8")
    own_package = "from tests.strength.scenario_loops import Trimmer as MyLoop"
    examples = "\n".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL))
    kit.pytester.makepyfile(test_examples=examples.replace("from my_package import MyLoop", own_package))
    run = kit.pytest("-k", "overflow-in-latest-turn or recover-cut-call")
    assert {result["adapter"] for result in run.report["scenarios"]} == {"my_agent", "my_loop"}
    assert run.status == pytest.ExitCode.OK


def test_a_loop_may_leave_its_conversation_on_the_server(kit):
    kit.write("""
        import json, anthropic, openai

        def on_responses(endpoint, task):
            sdk, run = openai.OpenAI(), {tool.__name__: tool for tool in endpoint.tools}
            tools = [{"type": "function", "name": name, "parameters": {}} for name in run]
            settings = dict(model="gpt-4o", conversation="conv_1", tools=tools, instructions=endpoint.system_prompt)
            reply = sdk.responses.create(input=task, **settings)
            while calls := [item for item in reply.output if item.type == "function_call"]:
                results = [(call.call_id, run[call.name](**json.loads(call.arguments))) for call in calls]
                items = [{"type": "function_call_output", "call_id": id, "output": text} for id, text in results]
                reply = sdk.responses.create(input=items, **settings)
            return reply.output_text

        def on_anthropic(endpoint, task):
            thread = {"type": "continue", "previous_message_id": "msg_1"}
            messages = [{"role": "user", "content": task}]
            sdk = anthropic.Anthropic()
            sdk.messages.create(model="m", max_tokens=9, messages=messages, extra_body={"thread": thread})

        @conformance.agent("openai-responses", framework=conformance.AgentBinding(run=on_responses))
        @conformance.agent("anthropic", framework=conformance.AgentBinding(run=on_anthropic))
        def mine(endpoint):
            return endpoint
    """)
    run = kit.pytest("-k", "loop/tool-rounds:")
    assert [(result["protocol"], result["verdict"]) for result in run.report["scenarios"]] == [
        ("openai-responses", "pass")
    ]
    reasons = {skip["case"]: skip["reason"] for skip in run.report["skipped"]}
    assert reasons["anthropic/loop/tool-rounds"].startswith("it leaves its conversation on the server")
