"""The tutorial works from top to bottom, and prints what it shows."""

import re
import shlex
import sys
import tomllib
from pathlib import Path

import yaml

PAGE = Path(__file__).parents[1] / "docs/tutorial.md"
PROGRAMS = {"llm-conformance": [sys.executable, "-m", "conformance"], "python": [sys.executable]}


def save(block):
    file = Path(block.splitlines()[0].removeprefix("# "))
    file.parent.mkdir(exist_ok=True)
    file.write_text(block, encoding="utf-8")


def apply(diff):
    heading, _, hunks = diff.partition("\n")
    file = Path(heading.removeprefix("--- "))
    text = file.read_text(encoding="utf-8")
    for hunk in hunks.split("@@\n"):
        lines = hunk.splitlines(keepends=True)
        before, after = ("".join(line[1:] for line in lines if line[0] != other) for other in "+-")
        assert text.count(before) == 1, hunk
        text = text.replace(before, after)
    file.write_text(text, encoding="utf-8")


def run(pytester, session):
    """The output must be as shown, where `...` stands for any text."""
    command, _, shown = session.removeprefix("$ ").partition("\n")
    program, *arguments = shlex.split(command)
    result = pytester.run(*PROGRAMS[program], *arguments, timeout=300)
    pattern = ".*".join(re.escape(part.strip()) for part in shown.split("..."))
    assert re.fullmatch(pattern, str(result.stdout), re.DOTALL), command
    return result.ret


def test_the_tutorial_goes_from_a_fault_to_a_gate(kit):
    statuses = []
    for language, block in re.findall(r"^```(\w+)\n(.*?)^```", PAGE.read_text(encoding="utf-8"), re.M | re.S):
        if language == "python":
            save(block)
        elif language == "diff":
            apply(block)
        elif language == "console":
            statuses.append(run(kit.pytester, block))
            last_command = block.splitlines()[0].removeprefix("$ ")

    # Only the first whole run and the gate on the broken fix fail.
    assert statuses == [0, 0, 1, 0, 0, 0, 0, 1]
    accepted = tomllib.loads(Path("conformance-baseline.toml").read_text(encoding="utf-8"))["known"]
    assert {group["verdict"] for group in accepted} == {"gap"}
    workflow = yaml.safe_load(Path(".github/workflows/llm-conformance.yml").read_text(encoding="utf-8"))
    assert any(step.get("run", "").startswith(last_command) for step in workflow["jobs"]["conformance"]["steps"])
