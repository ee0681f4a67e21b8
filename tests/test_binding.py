"""An in-house client, with its own exceptions, attribute names or stop values, through the public `Binding`."""

from textwrap import dedent

import pytest

import conformance
from conformance.model.errors import UsageError
from tests.running import CUT, TEXT

CLIENT = """
import openai

class Failure(Exception): ...
class TooLong(Failure): ...
class Truncated(Failure):
    def __init__(self, model, limit, why):
        self.model, self.limit, self.why = model, limit, why

class InHouse:
    def __init__(self, endpoint):
        self.sdk, self.model, self.limit = openai.OpenAI(), endpoint.model, endpoint.max_tokens

    def choice(self, messages):
        try:
            reply = self.sdk.chat.completions.create(model=self.model, messages=messages, max_tokens=self.limit)
            return reply.choices[0]
        except openai.APIStatusError as error:
            raise (TooLong if error.code == "context_length_exceeded" else Failure)() from error

    def complete(self, messages):
        choice = self.choice(messages)
        if choice.finish_reason == "length":
            raise Truncated(self.model, self.limit, choice.finish_reason)
        return choice.message.content

def as_reply(choice, mend=lambda arguments: arguments):
    calls = [(call.function.name, mend(call.function.arguments)) for call in choice.message.tool_calls or ()]
    return conformance.Reply(choice.message.content, calls, choice.finish_reason)
"""
COMPLETE = "call=lambda client, prompt: client.complete(prompt.messages)"
CHOICE = "call=lambda client, prompt: client.choice(prompt.messages), stops={'length': 'output_limit'}"
OUTCOMES = "outcomes={Failure: 'passthrough', TooLong: 'context_overflow', Truncated: 'output_limit'}"
NAMES = "attributes={'model_slug': 'model', 'max_tokens': 'limit', 'provider_reason': 'why'}"


def run_with(kit, settings, cases, *options):
    factory = f"""
        @conformance.adapter("openai-chat", framework=conformance.Binding({settings}))
        def in_house(endpoint):
            return InHouse(endpoint)
    """
    kit.write(CLIENT + dedent(factory))
    return kit.pytest("-k", " or ".join(cases), *options)


def test_own_exceptions_and_attribute_names(kit):
    run = run_with(kit, f"{COMPLETE}, {OUTCOMES}, {NAMES}", [TEXT, CUT, "openai-classic", "openai-auth"])
    assert run.verdicts == ["pass"] * 4


def test_a_binding_promises_the_whole_contract(kit):
    run = run_with(kit, f"{COMPLETE}, {OUTCOMES}", ["nginx-413:", CUT])
    assert run.verdicts == ["fail", "fail"]
    assert run.codes == [["wrong-model-slug", "wrong-max-tokens", "wrong-provider-reason"], ["wrong-class"]]


def test_an_attribute_that_the_client_lacks_is_not_judged(kit):
    names = "attributes={'model_slug': None, 'max_tokens': 'limit', 'provider_reason': None}"
    assert run_with(kit, f"{COMPLETE}, {OUTCOMES}, {names}", [CUT]).verdicts == ["pass"]


def test_stop_values_are_signals_and_an_unlisted_one_is_none(kit):
    run = run_with(kit, f"{CHOICE}, reply=as_reply", ["content-filter:", "output-limit/cut-tool-call:", CUT])
    assert run.codes == [["unnoticed"], [], []]


def test_a_mended_call_fails_whatever_the_framework_promises(kit):
    settings = f"""{CHOICE}, reply=lambda choice: as_reply(choice, lambda text: text + '"}}'), promises={{}}"""
    run = run_with(kit, settings, ["output-limit/cut-tool-call:"])
    assert (run.verdicts, run.codes) == (["fail"], [["call-runnable"]])


@pytest.mark.parametrize(("options", "status"), [((), 0), (("--llm-strict",), 1)])
def test_a_gap_fails_only_a_strict_run(kit, options, status):
    run = run_with(kit, f"{COMPLETE}, promises={{}}", ["openai-classic"], *options)
    assert (run.verdicts, run.status) == (["gap"], status)


@pytest.mark.parametrize("settings", [CHOICE, f"{CHOICE}, reply=lambda choice: choice.missing"])
def test_a_fault_of_the_binding_is_an_error_and_no_passthrough(kit, settings):
    run = run_with(kit, settings, ["openrouter-error-in-choice:"])
    assert (run.verdicts, run.codes) == (["error"], [["wrong-framework"]])


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"outcomes": {KeyError: "overflow"}}, "Unknown outcome 'overflow'"),
        ({"outcomes": {"KeyError": "incomplete"}}, "exception classes"),
        ({"stops": {"length": "cut"}}, "Unknown outcome 'cut'"),
        ({"attributes": {"limit": "max_tokens"}}, "Unknown attribute 'limit'"),
    ],
)
def test_a_wrong_table_is_refused(settings, message):
    with pytest.raises(UsageError, match=message):
        conformance.Binding(call=print, **settings)
