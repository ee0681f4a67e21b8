"""Workers and the order of the run change nothing."""

import pytest

from tests.gate_support import CUT, NO_CUT, NO_FILTER, Project, adapter, changes

SHUFFLE = "import random\ndef pytest_collection_modifyitems(items):\n    random.Random(7).shuffle(items)"
TALKATIVE = """
@conformance.adapter("openai-chat", stream="both", providers=["openai"])
def talkative(endpoint):
    return faulty(endpoint, OutputTokenLimitError=RuntimeError(f"{endpoint.base_url} and {object()}"))
"""
FILES = ("report.json", "report.md", "report.html", "report.xml", "known.toml")


@pytest.fixture
def project(kit):
    return Project(kit)


def test_workers_and_a_shuffle_give_the_files_of_a_serial_run(project):
    project.write(TALKATIVE)
    project.kit.pytester.makepyfile(shuffle=SHUFFLE)
    options = ["--llm-baseline=known.toml", "--llm-update-baseline", "-k", "limit/text or limit/cut or after-cut"]
    options += ["--llm-markdown=report.md", "--llm-html=report.html", "--llm-junit=report.xml"]
    runs = []
    for arguments in ([], ["-p", "shuffle"], ["-n", "2", "-p", "shuffle"]):
        project.file.unlink(missing_ok=True)
        run = project.kit.pytest(*options, *arguments, fresh=True)
        assert run.status == 0
        runs.append([run.process.parseoutcomes()["xfailed"], *((project.kit.path / f).read_bytes() for f in FILES)])
    assert runs[0][0] == len(project.listed) > 5
    assert runs[0] == runs[1] == runs[2]


def test_the_gate_holds_under_workers(project):
    project.adopt(adapter("mine", NO_CUT), adapter("gone", NO_CUT))
    project.write(adapter("mine", NO_FILTER))
    serial, spread = project.check(), project.check("-n", "2")
    assert serial.report == spread.report
    assert (spread.status, sorted(changes(spread).values())) == (1, ["fixed", "regression"])
    assert spread.report["baseline"]["stale"][0]["adapter"] == "gone"
    spread.process.assert_outcomes(passed=1, failed=2)
    assert project.check("-n", "2", "-k", "control").status == 0


def test_a_built_in_set_runs_on_workers(kit):
    run = kit.check("reference", "-n", "2", "--protocol", "openai-chat", "-k", "control/text:")
    assert (run.status, run.verdicts) == (0, ["pass", "pass"])


def test_a_crashed_worker_is_not_green_and_shortens_nothing(project):
    project.adopt(adapter("mine", NO_CUT))
    before = project.text
    project.write(
        adapter("mine"), "@conformance.adapter('openai-chat')\ndef crash(endpoint):\n    os.kill(os.getpid(), 9)"
    )
    run = project.check("-n", "2", "--update-baseline", "-k", f"mine or {CUT}")
    assert (run.status, run.report["complete"], project.text) == (2, False, before)
    assert "A worker of pytest-xdist crashed" in run.output
    assert "::crash[" in run.report["interruptions"][0]
