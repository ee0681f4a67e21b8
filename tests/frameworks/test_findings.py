"""The findings page follows from a run."""

import shlex
import subprocess
import sys
from pathlib import Path

from tests.running import skip_without


def test_each_fault_appears_once_with_a_command_that_shows_it(kit):
    skip_without("stirrup")
    kit.check("stirrup", "-k", "stirrup_chat and (control/text: or content-filter or incomplete/unknown-reason:)")
    words = [sys.executable, "-m", "scripts.findings", kit.path / "report.json", "--out", kit.path / "page.md"]
    subprocess.run(words, cwd=Path(__file__).parents[2], check=True)
    lines = (kit.path / "page.md").read_text(encoding="utf-8").splitlines()
    assert {"| control | 1 pass |", "| incomplete | 2 fail |"} <= set(lines)
    (command,) = [line for line in lines if line.startswith("llm-conformance check")]
    assert kit.check(*shlex.split(command)[2:]).verdicts == ["fail"]
