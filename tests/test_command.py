"""`check`, `list` and `show`."""

import shlex

import pytest

from conformance.cases.scenario import scenarios_on
from conformance.frameworks import FRAMEWORKS, SETS_CONFIGURATION
from conformance.protocols import PROTOCOLS, get_protocol
from tests.running import CUT, TEXT, skip_without


@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_the_reference_passes_everything(kit, protocol):
    run = kit.check("reference", "--protocol", protocol)
    scenarios = run.report["scenarios"]
    assert [result for result in run.results + scenarios if result["verdict"] != "pass"] == []
    assert (run.status, run.report["skipped"]) == (0, [])
    assert {(result["kind"], result["stream"]) for result in run.results} == {
        (kind, stream) for kind in ("case", "sequence") for stream in (False, True)
    }
    assert len(run.results) >= 150
    assert len(scenarios) == 2 * len(scenarios_on(protocol)) >= 50
    assert get_protocol(protocol).sdk in run.report["versions"]


def test_a_built_in_set_gives_the_same_report_as_under_plain_pytest(kit):
    checked = kit.check("reference", "--protocol=ollama", "-k", "output-limit")
    target = (str(FRAMEWORKS["reference"].built_in_file()), "-c", str(SETS_CONFIGURATION), "-p", "no:cacheprovider")
    plain = kit.pytest(*target, "--llm-protocol=ollama", "-k", "output-limit", fresh=True)
    assert len(checked.results) > 15
    assert checked.report == plain.report


def test_stirrup_is_judged_on_its_real_faults(kit):
    skip_without("stirrup")
    run = kit.check("stirrup", "-k", "(stirrup_chat or stirrup_responses) and not sequence/ and not loop/")
    verdicts = {result["case"]: (result["verdict"], result["observed"]) for result in run.results}
    assert run.status == 1
    assert "error" not in run.verdicts
    assert verdicts["openai-chat/incomplete/content-filter"] == ("fail", "ok")
    # Its clients promise neither a compaction error nor the overflows of other servers.
    assert verdicts["openai-chat/request-size/nginx-413"] == ("gap", "passthrough")
    assert verdicts["openai-chat/context-overflow/vllm-input-length"] == ("gap", "passthrough")
    for case in ("openai-chat/context-overflow/openai-classic", "openai-responses/output-limit/cut-tool-call"):
        assert verdicts[case][0] == "pass"
    failed = next(result for result in run.results if result["verdict"] == "fail")
    assert kit.check(*shlex.split(failed["rerun"])[2:]).results == [failed]


def test_a_stirrup_client_passed_as_reference_names_the_framework(kit):
    skip_without("stirrup")
    kit.write("""
        from stirrup.clients import ChatCompletionsClient

        @conformance.adapter("openai-chat")
        def mine(endpoint):
            return ChatCompletionsClient(endpoint.model, 10, context_window_tokens=100, api_key=endpoint.api_key)
    """)
    run = kit.check("test_adapters.py", "-k", TEXT)
    assert (run.status, run.verdicts) == (2, ["error"])
    assert 'Set framework="stirrup"' in run.output


def test_check_takes_any_file_with_its_fixtures_and_runs_only_the_cases(kit):
    kit.pytester.makeconftest("import pytest\n@pytest.fixture\ndef budget(): return 77")
    kit.write(
        """
        @conformance.adapter("openai-chat")
        def mine(endpoint, budget):
            return build(endpoint, max_tokens=budget)

        def test_unrelated():
            assert False
        """,
        name="adapters",
    )
    run = kit.check("adapters.py", "-k", f"{CUT} or unrelated")
    assert (run.status, run.verdicts) == (0, ["pass"])
    assert "RewriteWarning" not in run.output


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["check", "referense"], "neither a file nor a built-in set"),
        (["check", "reference", "--protocol", "openai"], "Unknown protocol 'openai'"),
        (["check", "reference", "--protocol", "ollama", "-k", "nothing-like-this"], "No case matches"),
        (["check", "reference", "--cases", "absent"], "absent: no such folder"),
        (["check", "empty.py"], "found no function"),
        (["check", "broken.py"], "not_a_package"),
        (["list", "-k", "nothing-like-this"], "No case matches"),
        (["show", "openai-chat/control/txet"], "Did you mean openai-chat/control/text"),
    ],
)
def test_what_cannot_run_exits_2_and_says_why(kit, arguments, message):
    kit.pytester.makepyfile(empty="def test_other(): ...", broken="import not_a_package")
    run = kit.command(*arguments)
    assert run.status == 2
    assert message in run.output
    assert "conformance/cli" not in run.output


def test_list_names_each_case_with_its_outcome(kit):
    run = kit.command("list", "--protocol", "anthropic")
    run.process.stdout.fnmatch_lines(["anthropic/output-limit/reasoning-only * output_limit * core * plain,stream"])
    assert "openai-chat/" not in run.output


def test_show_gives_the_exchange_the_source_and_the_reason(kit):
    run = kit.command("show", "openai-chat/output-limit/text:stream")
    run.process.stdout.fnmatch_lines(
        ["expected:*OutputTokenLimitError", "why:*", "source:*", "> POST *", '< *"length"*']
    )
    assert run.output.count("> POST") == 1


def test_a_console_that_is_not_utf_8_gets_escapes(kit, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    run = kit.command("show", "openai-chat/control/non-ascii:plain")
    assert (run.status, "\\u" in run.output) == (0, True)
