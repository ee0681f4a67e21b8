"""The bug benchmark's data and scoring. The benchmark itself installs packages, so it is not run here."""

import pytest

from benchmarks.bugs import conclude, control_of, load_pairs, protocol_of
from conformance.cases.catalogue import Catalogue
from conformance.cases.scenario import shipped_scenarios

LABEL = "openai-chat/output-limit/text:plain"


def results(verdict, control="pass", **problems):
    listed = [{"code": code, "severity": severity} for code, severity in problems.items()]
    return {LABEL: {"verdict": verdict, "problems": listed}, control_of(LABEL): {"verdict": control}}


def test_every_pair_names_a_shipped_case_or_scenario():
    named = {label.partition(":")[0] for pair in load_pairs().values() for label in pair.shows}
    scenarios = {scenario.id_on(protocol_of(case)) for scenario in shipped_scenarios() for case in named}
    assert named - scenarios - {case.meta.id for case in Catalogue()} == set()


@pytest.mark.parametrize(
    ("before", "after", "conclusion"),
    [
        (results("fail", unnoticed="fail"), results("pass"), "caught"),
        (results("fail", unnoticed="fail"), results("gap", retried="gap"), "caught"),
        (results("gap", unnoticed="gap"), results("pass"), "caught as a gap"),
        (results("gap", unnoticed="gap"), results("gap", retried="gap"), "only a gap, before and after"),
        (results("pass"), results("pass"), "missed"),
        (results("fail", timeout="fail"), results("pass"), "missed"),
        (results("fail", unnoticed="fail"), results("fail", timeout="fail"), "the fixed release is flagged too"),
        (results("fail", unnoticed="fail"), results("gap", unnoticed="gap"), "the fixed release is flagged too"),
        (results("fail", unnoticed="fail"), results("error"), "not judged"),
        (results("fail", control="fail", unnoticed="fail"), results("pass"), "the text control does not pass"),
        (results("fail", unnoticed="fail"), {}, "the text control does not pass"),
    ],
)
def test_a_bug_is_caught_only_if_its_own_problem_fails_the_buggy_release_alone(before, after, conclusion):
    assert conclude(LABEL, "unnoticed", before, after) == conclusion
