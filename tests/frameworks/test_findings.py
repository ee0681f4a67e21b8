"""The findings page follows from a run."""

import subprocess
import sys
from pathlib import Path

from tests.running import skip_without

PAGE = """\
Prose on `stirrup_chat[openai-chat/incomplete/content-filter:plain]` and `stirrup_chat[openai-chat/control/text:plain]`.
<!-- totals -->
an old table
<!-- /totals -->
<!-- other-servers -->
<!-- /other-servers -->
A gateway's `proxy[anthropic/output-limit/text:plain]`.
"""


def test_it_rewrites_the_tables_keeps_the_prose_and_names_a_stale_citation(kit):
    skip_without("stirrup")
    kit.check("stirrup", "-k", "stirrup_chat and (control/text: or incomplete/content-filter: or zhipu-sensitive)")
    (page := kit.path / "page.md").write_text(PAGE, encoding="utf-8")
    words = [sys.executable, "-m", "scripts.findings", kit.path / "report.json", "--page", page]
    done = subprocess.run(words, cwd=Path(__file__).parents[2], capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr.splitlines()[1:]) == (1, ["stirrup_chat[openai-chat/control/text:plain]"])
    lines = page.read_text(encoding="utf-8").splitlines()
    assert [line for line in lines if not line.startswith("|")] == PAGE.replace("an old table\n", "").splitlines()
    assert {"| stirrup | stirrup 0.2.1 | 1 | 1 | 1 | 1 |", "| stirrup | 1 | 1 | zhipu (1) |"} <= set(lines)
