"""What a baseline accepts, what it refuses, and what an update does to it."""

import subprocess
import sys
from xml.etree import ElementTree

import pytest

from tests.gate_support import (
    ABORT,
    CONTROL,
    CUT,
    FILTER,
    NO_CUT,
    NO_FILTER,
    NO_OVERFLOW,
    OVERFLOW,
    Project,
    adapter,
    changes,
)

GAPPY = """
async def call(client, prompt):
    return (await client.generate([UserMessage(content="Hello")], {})).content

@conformance.adapter("openai-chat", framework=conformance.Binding(call=call, promises={}))
def gappy(endpoint):
    return build(endpoint)
"""


@pytest.fixture
def project(kit):
    return Project(kit)


def test_listed_failures_still_run_and_do_not_fail(project):
    project.adopt(adapter("mine", NO_CUT))
    assert project.listed == [("mine", CUT)]
    run = project.run("--llm-strict")
    assert (run.status, run.verdicts) == (0, ["pass", "pass", "known"])
    run.process.assert_outcomes(passed=2, xfailed=1)


@pytest.mark.parametrize(
    ("faults", "expected", "advice"),
    [
        ([NO_CUT, NO_FILTER], {FILTER: "regression"}, "Regressions (1). Not in the baseline."),
        (["OutputTokenLimitError=ContextOverflowError()"], {CUT: "changed"}, "listed:   passthrough [wrong-class]"),
        (["OutputTokenLimitError=OSError()"], {CUT: "changed"}, "[wrong-class] (fail, RuntimeError)"),
        ([], {CUT: "fixed"}, "Run with --update-baseline to keep the fix."),
    ],
)
def test_any_difference_fails_until_the_update(project, faults, expected, advice):
    project.adopt(adapter("mine", NO_CUT))
    project.write(adapter("mine", *faults))
    run = project.run()
    assert (run.status, changes(run), run.report["passed"]) == (1, expected, False)
    assert run.process.parseoutcomes()["failed"] == 1
    assert advice in run.output
    assert project.update().status == project.run().status == 0


def test_an_xfail_mark_changes_no_verdict(project):
    project.adopt(adapter("mine", NO_CUT, above="@pytest.mark.xfail(strict=True)"))
    project.run().process.assert_outcomes(passed=2, xfailed=1)
    project.write(adapter("mine", NO_CUT, NO_FILTER, above="@pytest.mark.xfail"))
    assert project.run().status == 1


def test_a_gap_fails_once_there_is_a_baseline_that_does_not_list_it(project):
    project.adopt(adapter())
    project.write(GAPPY)
    assert project.kit.pytest("--llm-cases=cases", "--llm-no-shipped-cases").status == 0
    run = project.run()
    assert run.verdicts == ["pass", "gap", "gap"]
    run.process.assert_outcomes(passed=1, failed=2)
    project.update()
    assert project.run("--llm-strict").verdicts == ["pass", "known", "known"]


def test_a_listed_gap_does_not_excuse_a_failure(project):
    project.adopt(adapter("mine", NO_CUT))
    project.edit('verdict = "fail"', 'verdict = "gap"')
    assert changes(project.run()) == {CUT: "changed"}


def test_a_group_hides_no_further_case_of_its_cause(project):
    project.adopt(adapter("mine", NO_FILTER))
    project.edit('reason = ""', 'reason = "One cause."')
    project.add_case(ABORT)
    assert changes(project.run()) == {ABORT: "regression"}
    project.update()
    assert len(project.groups) == 1
    assert [result["reason"] for result in project.run().results if result["problems"]] == ["One cause."] * 2


def test_a_level_leaves_other_entries_alone_and_still_finds_stale_ones(project):
    project.add_case(ABORT)
    project.adopt(adapter("mine", NO_FILTER), adapter("second", NO_CUT))
    before = project.text
    run = project.update("--llm-level=core")
    assert (run.status, run.report["baseline"]["unchecked"], project.text) == (0, 1, before)
    project.write(adapter("mine", NO_FILTER))
    assert [entry["adapter"] for entry in project.run("--llm-level=core").report["baseline"]["stale"]] == ["second"]


def test_a_new_case_counts_but_is_told_from_a_regression(project):
    project.adopt(adapter("mine", NO_OVERFLOW))
    project.add_case(OVERFLOW)
    project.edit('"openai-classic", ', "")
    project.write(adapter("mine", NO_OVERFLOW, NO_CUT))
    run = project.run()
    assert changes(run) == {OVERFLOW: "new", CUT: "regression"}
    assert "Failed: 1 regression, 1 new failing case" in run.output


def test_a_passing_new_case_asks_to_be_recorded_and_can_then_regress(project):
    project.adopt(adapter())
    project.add_case(OVERFLOW)
    project.edit('"openai-classic", ', "")
    run = project.run()
    assert run.status == 0
    assert "has no record of 1 passing case" in run.output
    project.update()
    project.write(adapter("mine", NO_OVERFLOW))
    assert changes(project.run()) == {OVERFLOW: "regression"}


def test_a_case_that_a_partial_adoption_left_out_is_not_called_new(project):
    project.write(adapter())
    project.update("-k", "control")
    project.add_case(OVERFLOW)
    project.write(adapter("renamed", NO_CUT, NO_OVERFLOW))
    assert changes(project.run()) == {CUT: "regression", OVERFLOW: "regression"}


def test_scenarios_are_listed_like_cases(kit):
    kit.write("""
        class Blind(OpenAIChatClient):
            async def generate(self, *arguments):
                try:
                    return await super().generate(*arguments)
                except ContextOverflowError:
                    raise RuntimeError("long") from None

        @conformance.agent("openai-chat", without=["turn_limit"])
        def blind(endpoint):
            return Agent(build(endpoint, Blind), tools=endpoint.tools, system_prompt=endpoint.system_prompt)
    """)
    assert kit.pytest("--llm-baseline=known.toml", "--llm-update-baseline").status == 0
    run = kit.pytest("--llm-baseline=known.toml")
    assert run.status == 0
    assert {scenario["verdict"] for scenario in run.report["scenarios"]} == {"pass", "known"}


class TestEntriesThatMatchNoCase:
    @pytest.fixture
    def two_files(self, project):
        project.write(adapter("other", NO_CUT), name="test_other")
        project.adopt(adapter("mine", NO_CUT, NO_FILTER), adapter("second", NO_CUT))

    @pytest.mark.parametrize("files", [[], ["test_adapters.py"]])
    @pytest.mark.parametrize("name", ["second", "renamed"])
    def test_a_deleted_or_renamed_adapter_is_stale(self, project, two_files, files, name):
        project.write(adapter("mine", NO_CUT, NO_FILTER), *[adapter(name)] * (name == "renamed"))
        run = project.run(*files)
        assert run.status == 1
        assert [(entry["adapter"], entry["case"]) for entry in run.report["baseline"]["stale"]] == [("second", CUT)]
        line = run.report["baseline"]["stale"][0]["line"]
        assert project.text.splitlines()[line - 1] == f'"{CUT}:plain" = {{}}'
        assert f"known.toml:{line}: second {CUT}:plain" in run.output
        assert project.update(*files).status == 0
        assert project.listed == [("mine", FILTER), ("mine", CUT), ("other", CUT)]

    def test_so_is_one_whose_file_is_gone(self, project, two_files):
        (project.kit.path / "test_other.py").unlink()
        assert project.run("--junitxml=pytest.xml").report["baseline"]["stale"][0]["adapter"] == "other"
        suite = ElementTree.parse(project.kit.path / "pytest.xml").find("testsuite")
        assert (suite.get("failures"), f"other {CUT}" in suite.find(".//failure").text) == ("1", True)

    def test_a_renamed_case_is_stale(self, project):
        project.adopt(adapter("mine", NO_CUT))
        project.edit(f"{CUT}:plain", f"{CUT}-of-old:plain")
        assert project.run("-k", "control").status == 0
        run = project.run()
        assert [entry["case"] for entry in run.report["baseline"]["stale"]] == [f"{CUT}-of-old"]

    @pytest.mark.parametrize(
        ("case", "arguments"),
        [
            (f"{CUT}x", ["test_adapters.py::mine"]),
            (f"x{CUT}", ["-k", "mine"]),
            (f"{CUT}x", ["--lf"]),
            (f"x{CUT}", ["--llm-protocol=openai-chat"]),
            ("anthropic/a/b", ["--llm-protocol=openai-chat"]),
        ],
    )
    def test_a_misspelt_case_fails_any_run_of_the_whole_adapter(self, project, two_files, case, arguments):
        project.add_entry("mine", case)
        run = project.run(*arguments)
        assert (run.status, [entry["case"] for entry in run.report["baseline"]["stale"]]) == (1, [case])
        assert "baseline fails this run" in run.process.outlines[-2]

    def test_a_misspelt_adapter_fails_the_run_of_one_file(self, project, two_files):
        project.add_entry("mien", CUT)
        assert [entry["adapter"] for entry in project.run("test_other.py").report["baseline"]["stale"]] == ["mien"]

    def test_an_adapter_that_moved_is_checked_in_its_new_file(self, project, two_files):
        project.write(adapter("mine", NO_CUT, NO_FILTER))
        project.write(adapter("other", NO_CUT), adapter("second", NO_CUT), name="test_other")
        project.add_entry("second", f"{CUT}x")
        assert project.run("test_other.py").status == 1

    def test_an_adapter_that_moved_out_of_the_run_keeps_its_entries(self, project, two_files):
        before = project.text
        (project.kit.path / "test_other.py").unlink()
        project.write(adapter("mine", NO_CUT, NO_FILTER))
        project.write(adapter("other", NO_CUT), adapter("second", NO_CUT), name="test_moved")
        assert project.update("test_adapters.py").status == 0
        assert project.text == before

    def test_an_update_removes_the_last_adapter(self, project):
        project.adopt(adapter("mine", NO_CUT))
        project.write("def test_unrelated(): ...")
        assert project.kit.pytest("--llm-baseline=known.toml").status == 1
        assert project.kit.pytest("--llm-baseline=known.toml", "--llm-update-baseline").status == 0
        assert project.listed == []

    def test_a_parameter_that_is_gone_is_stale(self, project):
        source = '@pytest.mark.parametrize("n", {})\n@conformance.adapter("openai-chat")\ndef mine(endpoint, n):\n'
        source += f"    return faulty(endpoint, {NO_CUT})"
        project.adopt(source.format([1, 2]))
        project.write(source.format([1]))
        assert [entry["adapter"] for entry in project.run().report["baseline"]["stale"]] == ["mine[2]"]

    @pytest.mark.parametrize(
        "arguments",
        [
            ["-k", "mine and control"],
            ["test_other.py"],
            ["test_adapters.py::second"],
            [f"test_adapters.py::mine[{CUT}:plain]"],
            ["--deselect", "test_adapters.py::mine"],
            ["--ignore", "test_other.py"],
            ["--lf"],
            ["-p", "shard"],
        ],
        ids=" ".join,
    )
    def test_a_partial_run_leaves_the_others_alone(self, project, two_files, arguments):
        project.kit.pytester.makepyfile(shard="def pytest_collection_modifyitems(items):\n    items[:] = items[::2]")
        project.kit.pytester.syspathinsert()
        cache = project.kit.path / ".pytest_cache/v/cache"
        (cache / "lastfailed").write_text(f'{{"test_other.py::other[{CUT}:plain]": true}}', encoding="utf-8")
        before = project.text
        run = project.run(*arguments)
        assert (run.status, run.report["baseline"]["stale"]) == (0, [])
        assert 0 < len(run.results) < 9
        assert project.update(*arguments).status == 0
        assert project.text == before

    @pytest.mark.parametrize(
        "source",
        [
            adapter("other", above="@pytest.mark.skip"),
            adapter("other", above="pytest.importorskip('absent_sdk')"),
            adapter(
                "other",
                above="from conformance import Requirement, requires\n@requires(Requirement('absent-sdk'))",
            ),
            "if False:" + adapter("other").replace("\n", "\n    "),
        ],
        ids=["mark", "importorskip", "requirement", "condition"],
    )
    def test_a_skipped_adapter_keeps_its_entries(self, project, two_files, source):
        before = project.text
        project.write(source, name="test_other")
        run = project.run()
        assert run.status == 0
        assert "did not check 1 of the entries" in run.output
        project.update()
        assert project.text == before

    def test_so_do_other_protocols_and_shipped_cases_that_are_left_out(self, project):
        project.adopt(adapter("mine", NO_CUT), adapter("far", protocol="anthropic"))
        project.add_entry("mine", OVERFLOW)
        project.add_entry("far", "anthropic/a/b")
        assert project.run("--llm-protocol=openai-chat").status == 0
        project.update("--llm-protocol=openai-chat")
        assert len(project.listed) == 3


class TestCasesOfTheUsersOwn:
    OWN = "openai-chat/output-limit/ours"

    @pytest.fixture(params=["format 2", "format 1"])
    def is_format_1(self, project, request):
        """The folder `ours` has one known case, with a reason."""
        source = project.case_file(CUT).read_text(encoding="utf-8")
        (project.kit.path / "ours").mkdir()
        (project.kit.path / "ours/case.yaml").write_text(source.replace(CUT, self.OWN), encoding="utf-8")
        project.case_file(CUT).unlink()
        project.write(adapter("mine", NO_CUT))
        project.update("--llm-cases=ours")
        project.edit('reason = ""', 'reason = "Ours."')
        if request.param == "format 1":
            entry = f'adapter = "mine"\ncase = "{self.OWN}"\nmode = "plain"\nobserved = "passthrough"\n'
            entry += 'problems = ["wrong-class"]\nreason = "Ours."\n[adapters]'
            project.edit(project.text.partition("[adapters]")[0] + "[adapters]", f"format = 1\n[[known]]\n{entry}")
        return request.param == "format 1"

    def test_an_update_without_their_folder_keeps_them(self, project, is_format_1):
        assert project.update().status == int(is_format_1)
        run = project.kit.pytest("--llm-baseline=known.toml", "--llm-update-baseline", "--llm-level=hypothetical")
        assert run.report["baseline"]["stale"] == []
        run = project.run("--llm-cases=ours")
        assert (run.status, run.results[-1]["reason"]) == (0, "Ours.")

    def test_one_that_is_deleted_is_stale(self, project, is_format_1):
        project.case_file(FILTER).rename(project.kit.path / "ours/case.yaml")
        assert [entry["case"] for entry in project.run("--llm-cases=ours").report["baseline"]["stale"]] == [self.OWN]
        # Format 1 does not say which folder the case was in, so the kit cannot be sure.
        assert project.update("--llm-cases=ours").status == int(is_format_1)
        assert ("Ours." in project.text) == is_format_1

    def test_a_folder_that_moved_loses_no_reason(self, project, is_format_1):
        (project.kit.path / "ours").rename(project.kit.path / "moved")
        assert project.update().status == 1
        assert project.update("--llm-cases=moved").status == 0
        assert [(group["cases_from"], group["reason"]) for group in project.groups] == [("moved", "Ours.")]


def test_two_updates_that_end_together_keep_the_work_of_both(project):
    # Each run dawdles between reading the file and replacing it, until the other has got as far or a second is up.
    project.kit.pytester.makeconftest("""
        import os, pathlib, time

        def replace(self, target, real=pathlib.Path.replace):
            pathlib.Path(f"writing-{os.getpid()}").touch()
            wait_for("writing-*", seconds=1)
            return real(self, target)

        def wait_for(pattern, seconds):
            end = time.monotonic() + seconds
            while len(list(pathlib.Path().glob(pattern))) < 2 and time.monotonic() < end:
                time.sleep(0.01)

        def pytest_collection_finish():
            pathlib.Path.replace = replace
            pathlib.Path(f"ready-{os.getpid()}").touch()
            wait_for("ready-*", seconds=60)
    """)
    words = [sys.executable, "-m", "pytest", "--llm-update-baseline", *(f"--llm-{o}" for o in project.OPTIONS)]
    for name in ("a", "b"):
        project.write(adapter(name, NO_CUT), name=f"test_{name}")
    runs = [subprocess.Popen([*words, f"test_{name}.py"], stdout=subprocess.DEVNULL) for name in ("a", "b")]
    assert [run.wait() for run in runs] == [0, 0]
    assert project.listed == [("a", CUT), ("b", CUT)]
    assert [file.name for file in project.kit.path.glob("*known*")] == ["known.toml"]


class TestWhatIsNeverWritten:
    def test_an_error(self, project):
        project.adopt(adapter("mine", NO_CUT))
        before = project.text
        project.write("@conformance.adapter('openai-chat')\ndef mine(endpoint):\n    raise KeyError('oops')")
        run = project.update()
        assert (run.status, set(run.verdicts), project.text) == (1, {"error"}, before)

    def test_anything_of_an_adapter_whose_text_control_fails(self, project):
        mute = """
@conformance.adapter("openai-chat")
def mute(endpoint):
    class Client(OpenAIChatClient):
        async def generate(self, *arguments):
            await super().generate(*arguments)
            raise RuntimeError("always")
    return build(endpoint, Client)
"""
        project.write(mute, adapter("mine", NO_CUT))
        run = project.update()
        assert (run.status, project.listed) == (1, [("mine", CUT)])
        assert "Nothing was written for mute" in run.output
        project.add_entry("mute", CONTROL)
        assert project.run("-k", "mute and control").verdicts == ["fail"]

    @pytest.mark.parametrize(
        ("ending", "arguments"),
        [
            ("raise KeyboardInterrupt", []),
            ("pytest.exit('enough', returncode=0)", []),
            ("raise KeyError", ["-x"]),
        ],
    )
    def test_a_run_that_stops_early(self, project, ending, arguments):
        project.adopt(adapter("mine", NO_CUT), adapter("zlast", NO_CUT))
        before = project.text
        stop = f"\n@pytest.fixture\ndef stop():\n    {ending}\n"
        project.write(adapter("mine"), stop, adapter("zlast", above="@pytest.mark.usefixtures('stop')"))
        run = project.update(*arguments, fresh=True)
        assert run.status != 0
        assert (run.report["complete"], run.report["passed"], project.text) == (False, False, before)

    def test_a_run_with_a_file_that_cannot_be_collected(self, project):
        project.write(adapter("other", NO_CUT), name="test_other")
        project.adopt(adapter("mine", NO_CUT))
        before = project.text
        project.write(adapter("mine"))
        project.write("import absent_module", name="test_other")
        run = project.update("--continue-on-collection-errors")
        assert (run.status, run.report["complete"], project.text) == (1, False, before)


def test_the_ini_file_can_name_the_baseline(project):
    project.adopt(adapter("mine", NO_CUT))
    project.kit.pytester.makeini("[pytest]\nllm_baseline = known.toml\nasyncio_default_fixture_loop_scope = function")
    assert project.kit.pytest("--llm-cases=cases", "--llm-no-shipped-cases").verdicts == ["pass", "pass", "known"]
