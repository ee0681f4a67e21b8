"""Each rule fails a loop that breaks it, and no rule fails a sound loop."""

import pytest

from conformance.judge.loops.notices import names_a_failure, names_the_cut
from conformance.judge.problems import problem_types
from tests.strength import scenario_loops, wrong_loop_calls, wrong_loop_reasoning  # noqa: F401
from tests.strength.scenario_loops import BROKEN


def judge(kit, loops):
    """One run for all of them. `loops` gives each one's policy, and the start of its scenarios' names."""
    declarations = (
        f"""
        from {loop.__module__} import {loop.__name__}

        @conformance.agent("{loop.protocol}", framework=BINDING, policy="{policy}", recovery=True)
        def loop_{loop.__name__}(endpoint):
            return {loop.__name__}(endpoint)
        """
        for loop, (policy, _) in loops.items()
    )
    kit.write("\n        from tests.strength.scenario_loops import BINDING" + "".join(declarations))
    wanted = {f"loop_{loop.__name__}": f"/loop/{scenario}" for loop, (_, scenario) in loops.items()}
    kit.pytester.makeconftest(f"""
        def pytest_collection_modifyitems(items):
            items[:] = [item for item in items if {wanted}[item.name.partition("[")[0]] in item.name]
    """)
    return kit.pytest()


def codes(run):
    """By loop and scenario."""
    return {
        (result["adapter"].removeprefix("loop_"), result["case"].rpartition("/")[2]): [
            problem["code"] for problem in result["problems"]
        ]
        for result in run.report["scenarios"]
    }


def skipped(run):
    return {skip["case"].rpartition("/")[2] for skip in run.report["skipped"]}


def test_each_broken_loop_is_caught_for_its_own_fault(kit):
    run = judge(kit, {loop: (policy, f"{scenario}:") for loop, (policy, scenario, _) in BROKEN.items()})
    assert codes(run) == {(loop.__name__, scenario): wanted for loop, (_, scenario, wanted) in BROKEN.items()}
    not_failed = {
        result["adapter"]: result["verdict"] for result in run.report["scenarios"] if result["verdict"] == "gap"
    }
    assert not_failed == {"loop_TellsOfTheCutInSwahili": "gap"}
    assert run.status == pytest.ExitCode.TESTS_FAILED


def test_a_departure_from_the_contract_breaks_no_universal_rule(kit):
    departing = {loop: ("universal", f"{name}:") for loop, (policy, name, _) in BROKEN.items() if policy == "contract"}
    run = judge(kit, departing)
    assert len(codes(run)) >= 15
    assert not any(codes(run).values())
    assert run.status == pytest.ExitCode.OK


def test_every_code_has_a_loop_that_gets_it():
    every = {kind.code for kind in problem_types().values() if kind.group in ("loops", "policy")}
    assert every - {code for _, _, wanted in BROKEN.values() for code in wanted} == set()


def test_a_loop_with_another_policy_passes_the_universal_rules(kit):
    run = judge(kit, dict.fromkeys((scenario_loops.Trimmer, scenario_loops.TrimsWithNotices), ("universal", "")))
    assert {case: found for case, found in codes(run).items() if found} == {}
    assert len(codes(run)) >= 2 * 25
    # They ask for no summary, so they are not said to have passed the scenarios in which one fails.
    assert {name for name in skipped(run) if not name.startswith("summary-")} == {"cancelled-in-tool", "turn-limit"}
    assert "summary-rate-limited" in skipped(run)


def test_the_same_loop_does_not_keep_the_contract(kit):
    (found,) = codes(judge(kit, {scenario_loops.Trimmer: ("contract", "overflow-in-arguments:")})).values()
    assert found


def test_a_loop_with_its_own_wording_and_summary_request_keeps_the_contract(kit):
    loops = (scenario_loops.Summariser, scenario_loops.JapaneseSummariser, scenario_loops.SummarisesATranscript)
    run = judge(kit, dict.fromkeys(loops, ("contract", "")))
    assert {case: found for case, found in codes(run).items() if found} == {}
    assert skipped(run) == {"cancelled-in-tool"}


def test_reasoning_may_go_back_in_any_way_that_its_provider_accepts(kit):
    run = judge(kit, dict.fromkeys(wrong_loop_reasoning.SOUND, ("universal", "signed-reasoning:")))
    assert codes(run) == {(loop.__name__, "signed-reasoning"): [] for loop in wrong_loop_reasoning.SOUND}


def test_a_model_that_does_not_think_earns_no_pass_on_reasoning(kit):
    run = judge(kit, {wrong_loop_reasoning.TurnsThinkingOff: ("universal", "signed-reasoning:")})
    assert codes(run) == {}
    assert "signed-reasoning" in skipped(run)


@pytest.mark.parametrize(
    ("result", "names_it"),
    [
        ("The pump is jammed.", True),
        ('{"ok": false}', True),
        ("Tool call was not successful", True),
        ("ツールでエラーが発生しました", True),
        ("(no output)", False),
        ("The tool did not return anything.", False),
        ('{"result": null, "error": null}', False),
        ("Finished without errors.", False),
        ('{"status": "ok", "result": "The pump is jammed."}', False),
        ("Finished: The pump is jammed.", None),
        ("Työkalu kaatui", None),
    ],
)
def test_a_tools_result_is_judged_only_where_its_words_leave_no_doubt(result, names_it):
    assert names_a_failure(result, "The pump is jammed") is names_it


@pytest.mark.parametrize(
    ("notice", "names_it"),
    [
        ("The JSON is invalid because you hit the output limit.", True),
        ("You used up your tokens.", True),
        ("Invalid JSON: EOF while parsing a string.", False),
        ("Continue.", False),
        ("JSON error at token 12.", None),
    ],
)
def test_a_notice_of_a_cut_is_judged_only_where_its_words_leave_no_doubt(notice, names_it):
    assert names_the_cut(notice) is names_it
