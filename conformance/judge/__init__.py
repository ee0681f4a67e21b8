"""The judge: a pure function of a case and an observation. What is right comes from the case alone."""

from conformance.cases.model import Metadata
from conformance.judge.conduct import conduct_problems
from conformance.judge.ending import ending_problems
from conformance.model.observation import Observation
from conformance.model.result import Problem, worst_first


def judge(case: Metadata, seen: Observation) -> tuple[Problem, ...]:
    """Every problem of the case, the worst first."""
    problems = list(conduct_problems(seen.conduct, seen.reaction.account if seen.reaction else ""))
    if not any(problem.severity == "error" for problem in problems):
        problems[:0] = ending_problems(case, seen)
    return worst_first(problems)
