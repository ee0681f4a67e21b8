"""`init` writes files that work as they are."""

import json
import shlex
from importlib import metadata
from pathlib import Path

import pytest
import yaml

from conformance.frameworks import FRAMEWORKS
from tests.gate_support import command

WORKFLOW = Path(".github/workflows/llm-conformance.yml")
COMMIT = {"vcs": "git", "commit_id": "abc123"}


@pytest.mark.parametrize("framework", list(FRAMEWORKS))
def test_the_starter_and_the_next_command_adopt_a_baseline(kit, capsys, framework):
    if (needed := FRAMEWORKS[framework].requirement) and (complaint := needed.complaint()):
        status, output = command(capsys, "init", "--framework", framework)
        assert (status, WORKFLOW.exists()) == (2, False)
        assert complaint in output
        pytest.skip(complaint)
    _, output = command(capsys, "init", "--framework", framework)
    run = kit.command(*shlex.split(output.splitlines()[-1])[1:], "--json", "report.json")
    assert run.status == 0
    assert len(run.results) > 20
    assert {result["framework"] for result in run.results} == {framework}
    assert (kit.path / "conformance-baseline.toml").exists()


def test_the_binding_skeleton_judges_its_stand_in_as_it_is_written(kit, capsys):
    _, output = command(capsys, "init", "--binding")
    control = next(line for line in output.splitlines() if " -k " in line)
    assert kit.command(*shlex.split(control)[1:], "--json", "report.json").verdicts == ["pass", "pass"]
    run = kit.command(*shlex.split(output.splitlines()[-1])[1:], "--json", "report.json")
    verdicts = {(result["case"].partition("/")[2], result["stream"]): result["verdict"] for result in run.results}
    assert (run.status, "error" in run.verdicts) == (0, False)
    assert verdicts["control/parallel-calls", True] == verdicts["output-limit/text", False] == "pass"
    # The SDK has no class for an overflow.
    assert verdicts["context-overflow/openai-classic", False] != "pass"


@pytest.mark.parametrize(
    ("installed", "expected"),
    [
        ([], 'framework="reference"'),
        (["litellm"], 'framework="litellm"'),
        (["litellm", "strands-agents"], 'framework="strands"'),
        (["langchain-core", "langchain-anthropic"], '"anthropic", framework="langchain"'),
    ],
)
def test_it_sees_which_framework_is_installed(kit, capsys, monkeypatch, installed, expected):
    versions = dict.fromkeys(["openai", "anthropic", *installed], "99")
    monkeypatch.setattr("conformance.frameworks.framework.installed_version", versions.get)
    command(capsys, "init")
    assert expected in Path("test_conformance.py").read_text(encoding="utf-8")


def test_it_overwrites_nothing(kit, capsys):
    files = [Path("tests/test_conformance.py"), WORKFLOW]
    for file in files:
        file.parent.mkdir(parents=True)
        file.write_text("mine", encoding="utf-8")
    status, output = command(capsys, "init")
    assert (status, output.count("Kept")) == (0, 2)
    assert [file.read_text(encoding="utf-8") for file in files] == ["mine", "mine"]


def test_in_a_subfolder_the_workflow_goes_to_the_top(kit, capsys, monkeypatch):
    (kit.path / ".git").mkdir()
    monkeypatch.chdir(kit.pytester.mkdir("service"))
    Path("pyproject.toml").write_text("[project]", encoding="utf-8")
    command(capsys, "init")
    job = yaml.safe_load((kit.path / WORKFLOW).read_text(encoding="utf-8"))["jobs"]["conformance"]
    assert job["defaults"]["run"]["working-directory"] == "service"
    assert " -e . " in job["steps"][2]["run"]


@pytest.mark.parametrize(
    ("origin", "expected"),
    [
        (
            {"url": "https://me:hunter2@example.com/kit.git", "vcs_info": COMMIT},
            "git+https://example.com/kit.git@abc123",
        ),
        ({"url": "ssh://git@example.com/kit.git", "vcs_info": COMMIT}, "git+ssh://git@example.com/kit.git@abc123"),
        ({"url": "https://hunter2@example.com/kit.whl"}, "https://example.com/kit.whl"),
        ({"url": "https://example.com/kit.whl?signature=hunter2"}, ""),
        ({"url": "http://localhost:8000/kit.whl"}, ""),
        ({"url": "PROJECT/vendor/kit.whl"}, "./vendor/kit.whl"),
        ({"url": "file:///home/hunter2/kit", "dir_info": {"editable": True}}, ""),
        ({}, ""),
    ],
)
def test_the_workflow_installs_the_kit_from_where_it_came_or_asks(kit, capsys, monkeypatch, origin, expected):
    text, read = json.dumps(origin).replace("PROJECT", kit.path.as_uri()), metadata.PathDistribution.read_text
    monkeypatch.setattr(
        metadata.PathDistribution, "read_text", lambda self, name: text if "direct_url" in name else read(self, name)
    )
    _, output = command(capsys, "init")
    written = WORKFLOW.read_text(encoding="utf-8")
    assert yaml.safe_load(written)["jobs"]["conformance"]["steps"][2]["env"]["KIT"] == expected
    assert ("Fill in its KIT line" in output) == (not expected)
    assert "hunter2" not in written
