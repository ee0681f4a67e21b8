"""The catalogue's reach: it catches adapters that are wrong in one way, and passes an independent correct one."""

import ast
import inspect
import sys

import pytest

from conformance.cases.catalogue import SHIPPED, Catalogue
from conformance.protocols import PROTOCOLS
from tests.strength import raw_chat
from tests.strength.mutant import MUTANTS, PROTOCOL_OF
from tests.strength.trial import BY_NAME, CONDITIONS, is_catch, mutants_of


def only(paths):
    return ["--llm-no-shipped-cases", *(f"--llm-cases={path}" for path in paths), "--tb=no", "-qq", "-rN"]


def test_an_independent_client_passes_every_core_chat_case(kit):
    core = [case for case in Catalogue().of("openai-chat") if case.meta.level == "core"]
    kit.write("from tests.strength.mutant import Raw, adapter\nraw = adapter('raw', Raw, Raw)")
    results = kit.pytest(*only(case.path for case in core)).results
    assert len(results) == sum(len(case.modes) for case in core)
    assert [(result["case"], result["happened"]) for result in results if result["verdict"] != "pass"] == []


def test_the_independent_client_shares_only_errors_and_messages():
    nodes = list(ast.walk(ast.parse(inspect.getsource(raw_chat))))
    modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    modules |= {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    foreign = {module for module in modules if module.partition(".")[0] not in sys.stdlib_module_names}
    assert foreign == {"reference_loop.errors", "reference_loop.messages"}


def test_the_mutants_are_many_and_cover_every_protocol_in_both_modes():
    assert len(BY_NAME) == len(MUTANTS)
    assert len({mutant.name.rpartition("_")[0] for mutant in MUTANTS}) >= 48
    covered = {(PROTOCOL_OF[mutant.base], stream) for mutant in MUTANTS for stream in mutant.modes}
    assert covered == {(protocol, stream) for protocol in PROTOCOLS for stream in (False, True)}


@pytest.mark.parametrize("condition", CONDITIONS)
def test_each_mutant_is_caught_for_the_predicted_reason(kit, condition):
    mutants = mutants_of(condition)
    folders = {SHIPPED / PROTOCOL_OF[mutant.base] for mutant in mutants}
    controls = [path for folder in folders for path in folder.glob("control/text.*.yaml")]
    kit.pytester.makeconftest("""
        from tests.strength.trial import UntilCaught

        def pytest_configure(config):
            config.pluginmanager.register(UntilCaught())
    """)
    kit.write(f"from tests.strength.trial import adapters_for\nglobals().update(adapters_for({condition!r}))")
    results = kit.pytest(*only([*controls, *(folder / condition for folder in folders)])).results

    everyone = {(mutant.name, stream) for mutant in mutants for stream in mutant.modes}
    catches = {(r["adapter"], r["stream"]): r["case"] for r in results if is_catch(r)}
    assert everyone - set(catches) == set()
    # A catch counts only if the mutant works at all, and if the case passes without the mutation.
    passed = {(r["adapter"], r["stream"], r["case"].partition("/")[2]) for r in results if r["verdict"] == "pass"}
    assert {(name, stream, "control/text") for name, stream in everyone} - passed == set()
    unmutated = {(BY_NAME[name].base.__name__, mode, case.partition("/")[2]) for (name, mode), case in catches.items()}
    assert unmutated - passed == set()
