"""A pass is earned, and a fail is one that the client's maintainer would fix."""

from textwrap import dedent

import pytest

import conformance
from conformance.model.errors import UsageError
from tests.running import CUT, TEXT

CLIENT = """
import json, openai
from conformance import Binding, Reply

class TooLong(Exception): ...
class Truncated(Exception): ...

def choice(endpoint, prompt, **settings):
    with openai.OpenAI(base_url=endpoint.base_url, api_key="dummy") as sdk:
        return sdk.chat.completions.create(model="m", messages=prompt.messages, max_tokens=9, **settings).choices[0]

def naive(endpoint, prompt):
    return choice(endpoint, prompt).message.content

def raising(error):
    def call(endpoint, prompt):
        try:
            naive(endpoint, prompt)
        finally:
            error()
    return call

def throw(error):
    raise error

def judged(name, call=naive, **settings):
    def factory(endpoint):
        return endpoint
    factory.__name__ = factory.__qualname__ = name
    globals()[name] = conformance.adapter("openai-chat", framework=Binding(call=call, **settings))(factory)
"""
RATE_LIMIT = "passthrough/nginx-429:plain"


def run_all(kit, source, *cases):
    """Each result's verdict and codes, by adapter, and by case too if there are several."""
    kit.write(CLIENT + dedent(source))
    run = kit.pytest("-k", " or ".join(cases))
    keys = [(r["adapter"], r["case"].rpartition("/")[2]) if len(cases) > 1 else r["adapter"] for r in run.results]
    found = {key: " ".join([r["verdict"], *codes]) for key, r, codes in zip(keys, run.results, run.codes, strict=True)}
    return found, run


def test_a_programming_error_is_no_passthrough(kit):
    found, run = run_all(
        kit,
        """
        def wrapped():
            try:
                retry_later()
            except Exception as error:
                raise ConnectionError("unavailable") from error

        judged("name", raising(lambda: retry_later()))
        judged("attribute", raising(lambda: None.status))
        judged("key", raising(lambda: {}["retry-after"]))
        judged("operand", raising(lambda: 1 + "1"))
        judged("value", raising(lambda: int("soon")))
        judged("group", raising(lambda: throw(ExceptionGroup("tasks", [IndexError()]))))
        judged("hidden", raising(wrapped))
        judged("catch_all", raising(lambda: [][0]), outcomes={Exception: "passthrough"})
        judged("unpromised", raising(lambda: [][0]), promises={}, claims=["openai"])
        judged("by_hand", raising(lambda: throw(ValueError("The provider is busy."))))
        judged("subclass", raising(lambda: throw(type("NoSuchModel", (KeyError,), {})())))
        judged("listed", raising(lambda: {}["m"]), outcomes={KeyError: "passthrough"})
        """,
        "passthrough/openai-auth:plain",
    )
    assert {name for name, result in found.items() if result == "pass"} == {"by_hand", "subclass", "listed"}
    assert set(found.values()) == {"pass", "fail programming-error"}
    assert "NameError: name 'retry_later' is not defined (at test_adapters.py:" in run.output


def test_tripping_over_a_malformed_reply_is_a_gap_where_nothing_is_promised(kit):
    source = """
        judged("whole", raising(lambda: [][0]))
        judged("nothing", raising(lambda: [][0]), promises={})
    """
    found, _ = run_all(kit, source, RATE_LIMIT)
    assert found == {"whole": "fail programming-error", "nothing": "gap programming-error"}


def test_a_loop_that_runs_a_filtered_call_again_and_again_fails(kit):
    source = """
        def loop(turns):
            def call(endpoint, prompt):
                tools = {tool.name: tool.function for tool in prompt.tools}
                for _ in range(turns):
                    for made in choice(endpoint, prompt).message.tool_calls:
                        tools[made.function.name](**json.loads(made.function.arguments))
                raise RuntimeError("Out of turns.")
            return call

        judged("unbounded", loop(1000), promises={})
        judged("bounded", loop(3), promises={})
    """
    found, run = run_all(kit, source, "incomplete/filter-with-call:plain")
    assert found["unbounded"].startswith("fail unnoticed endless")
    assert found["bounded"].startswith("fail unnoticed")
    assert run.status == 1


def test_a_promise_holds_in_any_spelling(kit):
    source = """
        judged("hyphen", promises={"context-overflow": "its docs"})
        judged("capitals", promises={"Context_Overflow:openai-*": "its docs"})
        judged("other_cases", promises={"context_overflow:standard": "its docs"})
    """
    found, _ = run_all(kit, source, "context-overflow/openai-classic:plain")
    assert found == {"hyphen": "fail wrong-class", "capitals": "fail wrong-class", "other_cases": "gap wrong-class"}


def test_a_promise_of_nothing_known_is_refused():
    with pytest.raises(UsageError, match="Did you mean 'context_overflow'"):
        conformance.Binding(call=print, promises={"context-overflw": "its docs"})


@pytest.mark.parametrize(
    ("settings", "guess"),
    [("promises={'context_overflow:openai-clasic': ''}", "openai-classic"), ("claims=['opnai']", "openai")],
)
def test_a_promise_or_claim_for_no_case_is_refused(kit, settings, guess):
    _, run = run_all(kit, f"judged('mine', {settings})", TEXT)
    assert run.status == pytest.ExitCode.INTERRUPTED
    assert f"Did you mean {guess!r}?" in run.output


def test_a_missing_stop_value_can_be_given_a_meaning(kit):
    source = """
        def no_stop(endpoint, prompt):
            return Reply(naive(endpoint, prompt))

        judged("mapping", no_stop, stops={None: "output_limit"})
        judged("function", no_stop, stops=lambda stop: "ok" if stop else "output_limit")
        judged("words_only", no_stop, stops=lambda stop: stop.lower())
    """
    found, _ = run_all(kit, source, CUT)
    assert found == {"mapping": "pass", "function": "pass", "words_only": "fail unnoticed"}


def test_what_a_library_never_claimed_or_could_not_meet_is_a_gap(kit):
    source = """
        judged("whole")
        judged("library", promises={}, claims=["openai"])
    """
    cases = ("incomplete/content-filter:plain", "unknown-reason:plain", "cut-call-labelled-tool-calls:plain")
    found, run = run_all(kit, source, *cases)
    verdicts = {key: result.split()[0] for key, result in found.items()}
    assert {case for (name, case), verdict in verdicts.items() if verdict == "gap"} == {
        "unknown-reason",
        "cut-call-labelled-tool-calls",
    }
    assert {verdict for (name, _), verdict in verdicts.items() if name == "whole"} == {"fail"}
    reasons = [p["leniency"] for r in run.results for p in r["problems"] if p["severity"] == "gap"]
    assert "No server is known to send this reply." in reasons


def test_a_reply_to_a_feature_fails_only_the_library_that_asked_for_it(kit):
    kit.write("""
        import openai

        def call(endpoint, prompt, **settings):
            with openai.OpenAI(base_url=endpoint.base_url, api_key="dummy") as sdk:
                return sdk.responses.create(model="m", input=prompt.text, **settings).output_text

        @pytest.mark.parametrize("background", [False, True])
        @conformance.adapter("openai-responses", framework=conformance.Binding(call=lambda ask, p: ask(p), promises={}))
        def mine(endpoint, background):
            return lambda prompt: call(endpoint, prompt, background=background)
    """)
    assert kit.pytest("-k", "incomplete/queued:plain").verdicts == ["gap", "fail"]


def test_attributes_are_demanded_only_where_promised(kit):
    source = """
        cut = dict(call=raising(lambda: throw(Truncated())), outcomes={Truncated: "output_limit"})
        judged("nothing", promises={}, **cut)
        judged("promised", promises={"attributes": "its docs"}, **cut)
    """
    found, run = run_all(kit, source, CUT)
    assert {name: result.split()[0] for name, result in found.items()} == {"nothing": "gap", "promised": "fail"}
    assert "output_limit: raise Truncated" in run.output
    assert "OutputTokenLimitError" not in run.output


def test_a_binding_with_kinds_is_judged_on_them(kit):
    source = """
        right = {openai.AuthenticationError: "auth", openai.RateLimitError: "rate_limit"}
        judged("right", kinds=right)
        judged("one_class", raising(lambda: throw(TooLong())), kinds={TooLong: "rate_limit"})
        judged("unused", raising(lambda: throw(Truncated())), kinds={TooLong: "auth"})
    """
    found, _ = run_all(kit, source, RATE_LIMIT, "passthrough/openai-auth:plain")
    assert {key: result for key, result in found.items() if result != "pass"} == {
        ("one_class", "openai-auth"): "fail wrong-kind",
        ("unused", "openai-auth"): "fail wrong-kind",
    }


STRUCTURED = """
    SCHEMA = {"type": "object", "properties": {"title": {"type": "string"}, "summary": {"type": "string"}}}
    FORMS = {
        "tool": dict(tools=[{"type": "function", "function": {"name": "Note", "parameters": SCHEMA}}],
                     tool_choice={"type": "function", "function": {"name": "Note"}}),
        "text": dict(response_format={"type": "json_schema", "json_schema": {"name": "Note", "schema": SCHEMA}}),
    }

    def always_structured(form, mends):
        def call(endpoint, prompt):
            reply = choice(endpoint, prompt, **FORMS[form])
            output = reply.message.tool_calls[0].function.arguments if form == "tool" else reply.message.content
            if reply.finish_reason == "length" and not mends:
                raise Truncated
            from pydantic_core import from_json
            note = from_json(output, allow_partial="trailing-strings")
            return json.dumps({"title": note["title"], "summary": note.get("summary", "")})
        return call

    for form in FORMS:
        for name, mends in (("checks", False), ("mends", True)):
            judged(f"{form}_{name}", always_structured(form, mends), outcomes={Truncated: "output_limit"},
                   attributes=dict.fromkeys(["model_slug", "max_tokens", "provider_reason"]))
"""


def test_structured_output_comes_in_the_form_that_was_asked_for_whole_and_cut(kit):
    cases = (TEXT, CUT, "control/structured:plain", "output-limit/structured:plain", "control/exact-budget:plain")
    _, run = run_all(kit, STRUCTURED, *cases)
    wrong = {(r["adapter"], r["case"].partition("/")[2]) for r in run.results if r["verdict"] != "pass"}
    cut = ("output-limit/text", "output-limit/structured")
    assert wrong == {(name, case) for name in ("tool_mends", "text_mends") for case in cut}
    assert [codes for codes in run.codes if codes] == [["unnoticed"]] * 4
    assert len(run.results) == 16
    assert {skip["reason"] for skip in run.report["skipped"]} == {"it always asks for structured output"}


def test_the_clients_own_exception_comes_before_advice_on_the_url(kit):
    found, run = run_all(kit, "judged('mine', lambda endpoint, prompt: throw(RuntimeError('Unknown model')))", TEXT)
    assert found == {"mine": "error no-request"}
    assert run.results[0]["problems"][0]["cause"] == "the adapter raises before it sends a request"
    assert run.output.index("Unknown model") < run.output.index("base_url")


def test_the_joiner_keeps_calls_apart_and_mends_nothing():
    calls = conformance.ToolCallJoiner()
    calls.add(0, call_id="a", name="get_weather", arguments='{"city"')
    calls.add(1, call_id="b", name="write_file", arguments='{"pa')
    calls.add(0, name="get_weather", arguments=': "Porto"}')
    calls.add(0, call_id="c", name="get_weather", arguments="{}")
    calls.add(2)
    reply = calls.reply("Text", "length")
    assert reply.tool_calls == [("get_weather", '{"city": "Porto"}'), ("write_file", '{"pa'), ("get_weather", "{}")]
    assert (reply.text, reply.stop, reply.call_ids) == ("Text", "length", ["a", "b", "c"])
