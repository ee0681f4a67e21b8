"""Running the mutants of one condition, on no more cases than it takes to catch each."""

import pytest

from tests.strength import (  # noqa: F401 - importing registers the mutants
    wrong_attributes,
    wrong_content,
    wrong_endings,
    wrong_errors,
    wrong_reactions,
    wrong_streams,
)
from tests.strength.mutant import MUTANTS, Raw, adapter

CONDITIONS = sorted({mutant.condition for mutant in MUTANTS})
BY_NAME = {mutant.name: mutant for mutant in MUTANTS}


def mutants_of(condition):
    return [mutant for mutant in MUTANTS if mutant.condition == condition]


def adapters_for(condition):
    """The mutants, and after them the correct clients that they were made from."""
    mutants = mutants_of(condition)
    wrong = {m.name: adapter(m.name, m.base, m.client, m.stream) for m in mutants}
    return wrong | {m.base.__name__: adapter(m.base.__name__, m.base, m.base) for m in mutants}


def is_catch(result):
    """Whether a mutant fails with the problem that was predicted for it, in the predicted condition."""
    mutant = BY_NAME.get(result["adapter"])
    codes = [problem["code"] for problem in result["problems"] if problem["severity"] == "fail"]
    # The raw client knows only what servers agree on, so other cases would catch it with no mutation.
    is_exotic = result["level"] == "hypothetical" or (
        result["condition"] == "control" and result["provider"] not in ("openai", "proxy")
    )
    if mutant is None or (mutant.base is Raw and is_exotic):
        return False
    return result["condition"] == mutant.condition and mutant.code in codes


class UntilCaught:
    """A plugin that stops a mutant at its first catch in each mode, and runs its base on just the catching cases."""

    def __init__(self):
        self.caught = set()
        self.catching = set()

    def pytest_runtest_logreport(self, report):
        if (result := getattr(report, "llm_result", None)) and is_catch(result):
            self.caught.add((result["adapter"], result["stream"]))
            self.catching.add((BY_NAME[result["adapter"]].base.__name__, result["case"], result["stream"]))

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session):
        for item in filter(self._is_needed, session.items):
            item.ihook.pytest_runtest_protocol(item=item, nextitem=None)
        return True

    def _is_needed(self, item):
        name, blank = item.originalname, item.callspec.params["llm_trial"].blank
        if name in BY_NAME:
            return blank.is_text_control or (name, blank.stream) not in self.caught
        return (name, blank.case, blank.stream) in self.catching
