"""A pull request's life, in a scratch repository, with the command of the workflow that `init` wrote."""

import shlex
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml

from tests.gate_support import command

FEW_CASES = ["-k", "control/text: or request-size/nginx-413 or context-overflow/openai-classic"]
CLIENT = """
from reference_loop import *
from reference_loop.clients import OpenAIChatClient as Base

class OpenAIChatClient(Base):
    async def generate(self, *arguments):
        try:
            return await super().generate(*arguments)
        except ({mishandled}) as error:
            raise RuntimeError("The call failed.") from error
"""


def git(*arguments):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    return subprocess.run(["git", *identity, *arguments], check=True, capture_output=True, encoding="utf-8").stdout


def commit_client(mishandled):
    Path("my_client.py").write_text(CLIENT.format(mishandled=mishandled), encoding="utf-8")
    git("add", ".")
    git("commit", "-m", "Change the client")


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_adopt_break_fix_and_update(kit, capsys, monkeypatch):
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    git("init", "-b", "main")
    Path(".gitignore").write_text("std*\nreport.json\ntemp/\n", encoding="utf-8")
    _, output = command(capsys, "init", "--framework", "reference")
    adopt = shlex.split(output.splitlines()[-1])[1:] + FEW_CASES
    workflow = yaml.safe_load(Path(".github/workflows/llm-conformance.yml").read_text(encoding="utf-8"))
    check = shlex.split(workflow["jobs"]["conformance"]["steps"][3]["run"].replace("$RUNNER_TEMP", "temp"))[1:]
    starter = Path("test_conformance.py")
    source = starter.read_text(encoding="utf-8")
    starter.write_text(source.replace("reference_loop.clients", "my_client"), encoding="utf-8")

    def ci():
        run = kit.command(*check, *FEW_CASES, "--json", "report.json")
        return run.status, {(r["change"], r["expected"][0]) for r in run.results if r["fails_run"]}

    commit_client("CompactionRequiredError,")
    assert kit.command(*adopt).status == 0
    git("add", ".")
    git("commit", "-m", "Adopt the kit")
    assert ci() == (0, set())

    git("switch", "-c", "break")
    commit_client("CompactionRequiredError, ContextOverflowError")
    assert ci() == (1, {("regression", "context_overflow")})

    git("switch", "-c", "fix", "main")
    commit_client("")
    assert ci() == (1, {("fixed", "request_size")})
    assert kit.command(*adopt).status == 0
    added, removed, file = git("diff", "--numstat").split()
    assert (int(added), int(removed) > 0, file) == (0, True, "conformance-baseline.toml")
    assert ci() == (0, set())
