"""Judging a scenario: a pure function of the scenario, the policy and what was seen."""

from collections.abc import Iterator
from dataclasses import replace

from conformance.cases.model import Metadata
from conformance.cases.scenario import Policy, Scenario
from conformance.judge.attributes import attribute_problems
from conformance.judge.general import general_problems
from conformance.judge.loops.contract import contract_problems
from conformance.judge.loops.universal import universal_problems
from conformance.judge.problems import problem
from conformance.model.observation import Observation
from conformance.model.result import Problem, worst_first
from conformance.server.strict.transcript import Transcript, in_brief


def judge_scenario(scenario: Scenario, policy: Policy, observed: Observation, seen: Transcript) -> tuple[Problem, ...]:
    """One problem for each code, the worst first."""
    first_of: dict[str, Problem] = {}
    for found in _problems(scenario, policy, observed, seen):
        first_of.setdefault(found.code, found)
    return worst_first(first_of.values())


def _problems(scenario: Scenario, policy: Policy, observed: Observation, seen: Transcript) -> Iterator[Problem]:
    # The provider has judged each request already, together with any stored conversation that it continues.
    requests = tuple(replace(request, faults=()) for request in observed.requests)
    problems = list(general_problems(replace(observed, requests=requests)))
    if any(found.severity == "error" for found in problems):
        yield from problems
    elif seen.exchanges and not any(exchange.asked.offers_tools for exchange in seen.exchanges):
        yield problem("no-tools", "No request offered them.")
    elif "images" in scenario.needs and _withholds_images(seen):
        yield problem("no-images", "A tool returned images, and the request with its result held none.")
    else:
        problems[:0] = universal_problems(scenario, seen)
        if policy == "contract":
            problems += [*contract_problems(scenario, seen), *_attributes(observed, seen)]
        yield from problems
        if not problems and not seen.has_met(scenario) and _stopped_for_no_reason(scenario, seen):
            course = f"The scenario needs {' '.join(scenario.meets)}, and got {in_brief(seen.exchanges)}"
            yield problem("not-reached", f"{course}. The run {observed.reactions[0].account}.")


def _attributes(observed: Observation, seen: Transcript) -> Iterator[Problem]:
    """A loop that fails on a cut reply passes on what its client knew."""
    for run in seen.runs:
        if run.ending and run.exchanges and run.ending.signal == "output_limit":
            requests = observed.requests[: run.exchanges[-1].number]
            yield from attribute_problems(Metadata.model_construct(model=requests[-1].model), run.ending, requests)


def _withholds_images(seen: Transcript) -> bool:
    with_results = [exchange.asked for exchange in seen.exchanges if exchange.asked.results]
    return bool(with_results) and not any(asked.size["image_count"] for asked in with_results)


def _stopped_for_no_reason(scenario: Scenario, seen: Transcript) -> bool:
    """As opposed to a loop whose policy keeps it from the condition, such as one that never asks for a summary."""
    if scenario.recovery and len(seen.exchanges) == 1:
        return True
    return any(
        not run.exchanges or (run.exchanges[-1].event == "reply" and run.exchanges[-1].calls) for run in seen.runs
    )
