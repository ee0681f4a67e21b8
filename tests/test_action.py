"""The composite action and the workflows. GitHub's runner is stood in for by a few lines here."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.gate_support import NO_CUT, NO_FILTER, Project, adapter, command

ROOT = Path(__file__).parents[1]
ACTION = yaml.safe_load((ROOT / "action.yml").read_text(encoding="utf-8"))
INSTALL, CHECK, _ = ACTION["runs"]["steps"]

needs_bash = pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")


def run_step(step, folder, first_on_path=Path(sys.executable).parent, **inputs):
    context = {f"inputs.{name}": inputs.get(name, spec.get("default")) for name, spec in ACTION["inputs"].items()}
    context["github.action_path"] = str(ROOT)
    variables = {name: context[value.strip("${} ")] for name, value in step["env"].items()}
    variables |= {
        "PATH": f"{first_on_path}{os.pathsep}{os.environ['PATH']}",
        "GITHUB_ACTIONS": "true",
        "GITHUB_WORKSPACE": str(folder),
        "GITHUB_OUTPUT": str(folder / "output"),
        "GITHUB_STEP_SUMMARY": str(folder / "summary"),
        "RUNNER_TEMP": str(folder / "temp"),
    }
    words = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"]]
    return subprocess.run(words, cwd=folder, env=os.environ | variables, capture_output=True, encoding="utf-8")


def test_no_script_holds_an_expression_and_nothing_needs_a_token():
    assert not any("${{" in step.get("run", "") for step in ACTION["runs"]["steps"])
    assert not re.search("secrets|token", json.dumps(ACTION), re.IGNORECASE)


@needs_bash
def test_the_check_step_gates_and_leaves_its_reports(kit):
    project = Project(kit)
    project.adopt(adapter("mine", NO_CUT))
    inputs = {"baseline": "known.toml", "cases": "cases\r\n", "arguments": "--no-shipped-cases\n\n-k\nmine or other\n"}
    assert run_step(CHECK, kit.path, targets="test_adapters.py\n", **inputs).returncode == 0
    project.write(adapter("mine", NO_CUT, NO_FILTER))
    step = run_step(CHECK, kit.path, targets="test_adapters.py", **inputs)
    assert step.returncode == 1
    line = int(re.search(r"^::error file=test_adapters.py,line=(\d+),title=Regressions", step.stdout, re.M)[1])
    assert "@conformance.adapter" in (kit.path / "test_adapters.py").read_text(encoding="utf-8").splitlines()[line - 1]
    assert "### Regressions (1)" in (kit.path / "summary").read_text(encoding="utf-8")
    reports = Path((kit.path / "output").read_text(encoding="utf-8").splitlines()[-1].removeprefix("reports="))
    assert {file.name for file in reports.iterdir()} == {"report.json", "report.md", "report.html", "junit.xml"}


@needs_bash
def test_inputs_are_data(tmp_path):
    odd = "$(touch made); `touch made` * \"'"
    step = run_step(CHECK, tmp_path, targets=odd, baseline=odd, cases=odd)
    assert step.returncode == 2
    assert f"{odd} is neither a file nor a built-in set" in step.stderr
    assert not (tmp_path / "made").exists()


@needs_bash
def test_a_program_needs_no_target_and_stays_one_command(tmp_path):
    step = run_step(CHECK, tmp_path, programs="no-such-program shim.mjs\n")
    assert (step.returncode, "--program 'no-such-program shim.mjs'" in step.stderr) == (2, True)


@needs_bash
@pytest.mark.parametrize(("extras", "suffix"), [("", ""), ("gemini,$(id)", "[gemini,$(id)]")])
def test_the_install_step_gives_pip_the_actions_own_checkout(tmp_path, extras, suffix):
    python = tmp_path / "python"
    python.write_text("#!/bin/sh\nprintf '%s\\n' \"$@\"", encoding="utf-8")
    python.chmod(0o755)
    step = run_step(INSTALL, tmp_path, first_on_path=tmp_path, extras=extras)
    assert step.stdout.splitlines() == ["-m", "pip", "install", "--", f"{ROOT}{suffix}"]


@pytest.mark.skipif(not shutil.which("actionlint"), reason="needs actionlint on the PATH")
def test_actionlint_passes_every_workflow(kit, capsys):
    (kit.path / ".git").mkdir()
    command(capsys, "init")
    workflows = kit.path / ".github/workflows"
    shutil.copytree(ROOT / ".github/workflows", workflows, dirs_exist_ok=True)
    # The manual's example, with the action where it says, so that its inputs are checked too.
    manual = (ROOT / "docs/gate.md").read_text(encoding="utf-8")
    example = re.search(r"^```yaml\n(name: .*?)^```", manual, re.MULTILINE | re.DOTALL)[1]
    (workflows / "manual.yml").write_text(example, encoding="utf-8")
    home = kit.path / re.search(r"uses: (\./\S+)", example)[1]
    home.mkdir(parents=True)
    shutil.copy(ROOT / "action.yml", home)
    linted = subprocess.run(["actionlint"], capture_output=True, encoding="utf-8")
    assert (linted.returncode, linted.stdout) == (0, "")
