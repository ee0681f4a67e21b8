"""Every adapter runs or is named, and a project with a `conformance` of its own is left alone."""

import os
import sys
from pathlib import Path

import pytest

from conformance.cases.model import Level
from pytest_llm_conformance.options import LEVELS
from tests.running import CUT, TEXT

SOUND = '@conformance.adapter("openai-chat")\ndef sound(endpoint):\n    return build(endpoint)\n'
OWN_TEST = "from conformance import MINE\ndef test_own(): assert MINE"


@pytest.mark.parametrize("workers", [[], ["-n", "1"]])
def test_what_pytest_would_not_collect_fails_the_run_by_name(kit, workers):
    kit.pytester.makeconftest('import conformance\n@conformance.adapter("ollama")\ndef in_conftest(endpoint): ...')
    kit.write("""
        import unittest
        adapter = conformance.adapter("openai-chat")

        class Clients:
            @adapter
            def misnamed(self, endpoint): ...

        class TestOld(unittest.TestCase):
            @adapter
            def in_unittest(self, endpoint): ...

        class TestBuilt:
            def __init__(self): ...
            @adapter
            def with_init(self, endpoint): ...

        def make():
            @adapter
            def nested(endpoint): ...
        make()

        @(lambda function: lambda: function())
        @adapter
        def wrapped(endpoint): ...

        @adapter
        def twice(endpoint): ...

        @adapter
        def twice(endpoint):
            return build(endpoint)
    """)
    run = kit.pytest("-k", TEXT, "-W", "ignore::pytest.PytestCollectionWarning", *workers)
    assert (run.status != 0, run.report["passed"]) == (True, False)
    named = [reason.split()[0].partition("::")[2] for reason in run.report["interruptions"] if "::" in reason]
    lost = ["Clients.misnamed", "TestBuilt.with_init", "TestOld.in_unittest", "nested", "twice", "wrapped"]
    assert named == ["in_conftest", *lost]
    assert "has the same name" in run.output


def test_static_and_class_methods_run_and_an_outer_decorator_takes_effect(kit):
    kit.write("""
        from unittest import mock
        adapter = conformance.adapter("openai-chat")

        class TestShapes:
            @staticmethod
            @adapter
            def static_above(endpoint):
                return build(endpoint)

            @adapter
            @staticmethod
            def static_below(endpoint):
                return build(endpoint)

            @classmethod
            @adapter
            def class_above(cls, endpoint):
                return build(endpoint)

            @adapter
            @classmethod
            def class_below(cls, ep):
                return build(ep)

        @mock.patch("os.getlogin")
        @adapter
        def patched(getlogin, endpoint, tmp_path):
            assert os.getlogin is getlogin and tmp_path.is_dir()
            return build(endpoint)
    """)
    assert kit.pytest("-k", TEXT).verdicts == ["pass"] * 5
    assert kit.pytest(f"test_adapters.py::patched[openai-chat/{TEXT}]").status == 0


def test_a_skipped_file_is_in_the_report_also_from_a_worker(kit):
    kit.write(SOUND)
    kit.write('pytest.importorskip("not_a_package")', name="test_optional")
    kit.pytester.makepyfile(test_unrelated='import pytest\npytest.skip("no GPU", allow_module_level=True)')
    [skip] = kit.pytest("-k", TEXT, "-n", "1").report["skipped"]
    assert (skip["adapter"], "not_a_package" in skip["reason"]) == ("test_optional.py", True)


def test_a_level_selects_its_cases(kit):
    assert Level.__args__ == LEVELS
    kit.write(SOUND)
    run = kit.check("test_adapters.py", "-k", f"{CUT} or vllm", "--level", "Core")
    assert {result["level"] for result in run.results} == {"core"}
    run = kit.pytest("-k", f"{CUT} or vllm", "--llm-level=core", "--llm-level=dialect")
    assert {result["level"] for result in run.results} == {"core", "dialect"}


@pytest.mark.parametrize("folder", ["conformance", "tests/conformance"])
def test_a_project_with_its_own_conformance_package_is_unharmed(kit, folder):
    kit.pytester.makepyfile(**{f"{folder}/__init__": "MINE = True", f"{folder}/test_own": OWN_TEST})
    kit.pytester.runpytest_subprocess().assert_outcomes(passed=1)


def test_a_project_that_needs_both_packages_hears_the_cause(kit, monkeypatch):
    kit.pytester.makepyfile(**{"tests/conformance/__init__": ""})
    file = kit.write(SOUND, name="tests/conformance/test_adapters")
    assert "rename yours" in kit.pytester.runpytest_subprocess().stdout.str()
    monkeypatch.setenv("PYTHONPATH", str(file.parents[1]), prepend=os.pathsep)
    run = kit.pytester.run(Path(sys.executable).with_name("llm-conformance"), "check", file)
    assert (run.ret, "rename yours" in run.stderr.str()) == (2, True)


def test_help_does_not_import_pytest(kit):
    run = kit.pytester.run(sys.executable, "-X", "importtime", "-m", "conformance", "--help")
    run.stderr.no_fnmatch_line("* pytest")
    run.stderr.fnmatch_lines(["* pytest_llm_conformance.options"])
