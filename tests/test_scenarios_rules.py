"""Each rule fails a loop that breaks it, and no rule fails a sound loop."""

import pytest

from conformance.judge import problems
from tests.scenario_loops import BROKEN


def judge(kit, loop, policy, scenario=""):
    kit.write(f"""
        from tests import scenario_loops

        @conformance.agent("openai-chat", framework=scenario_loops.BINDING, policy="{policy}", recovery=True)
        def my_loop(endpoint):
            return scenario_loops.{loop}(endpoint)
    """)
    return kit.pytest(*(["-k", f"/{scenario}:"] if scenario else []))


def codes(run):
    return {result["case"]: [problem["code"] for problem in result["problems"]] for result in run.report["scenarios"]}


def skipped(run):
    return {skip["case"].rpartition("/")[2] for skip in run.report["skipped"]}


@pytest.mark.parametrize("loop", BROKEN)
def test_a_broken_loop_fails_for_its_own_fault(kit, loop):
    policy, scenario, wanted = BROKEN[loop]
    run = judge(kit, loop, policy, scenario)
    assert codes(run) == {f"openai-chat/loop/{scenario}": wanted}
    assert run.status == pytest.ExitCode.TESTS_FAILED


@pytest.mark.parametrize("loop", [loop for loop, (policy, _, _) in BROKEN.items() if policy == "contract"])
def test_a_departure_from_the_contract_breaks_no_universal_rule(kit, loop):
    run = judge(kit, loop, "universal", BROKEN[loop][1])
    assert not any(codes(run).values())
    assert run.status == pytest.ExitCode.OK


def test_every_code_has_a_loop_that_gets_it():
    every = {kind.code for kind in problems.problem_types().values() if kind.group in ("loops", "policy")}
    assert {code for _, _, wanted in BROKEN.values() for code in wanted} >= set(every)


@pytest.mark.parametrize("loop", ["Trimmer", "TrimsWithNotices"])
def test_a_loop_with_another_policy_passes_the_universal_rules(kit, loop):
    run = judge(kit, loop, "universal")
    assert {case: found for case, found in codes(run).items() if found} == {}
    assert len(codes(run)) >= 25
    # It asks for no summary, so it is not said to have passed the scenarios in which one fails.
    assert {name for name in skipped(run) if not name.startswith("summary-")} == {"cancelled-in-tool", "turn-limit"}
    assert "summary-rate-limited" in skipped(run)


def test_the_same_loop_does_not_keep_the_contract(kit):
    assert all(codes(judge(kit, "Trimmer", "contract", "overflow-in-arguments")).values())


@pytest.mark.parametrize("loop", ["Summariser", "JapaneseSummariser", "SummarisesATranscript"])
def test_a_loop_with_its_own_wording_and_summary_request_keeps_the_contract(kit, loop):
    run = judge(kit, loop, "contract")
    assert {case: found for case, found in codes(run).items() if found} == {}
    assert skipped(run) == {"cancelled-in-tool"}
