"""One route through the real LiteLLM proxy, with its start and its end. LITELLM_COMMAND names its `litellm`."""

import json
import os
import shutil
import statistics
import sys
import sysconfig
import tempfile
from pathlib import Path

from benchmarks.timing import KIT, Command, meets, paired_rounds

EXAMPLE = Path(__file__).parents[1] / "examples" / "litellm-proxy" / "test_litellm_proxy.py"


def main(rounds: int = 2) -> int:
    # LiteLLM's command is there even without the proxy's own packages.
    if not (os.environ.get("LITELLM_COMMAND") or shutil.which("gunicorn", path=sysconfig.get_path("scripts"))):
        print("  Skipped: install 'litellm[proxy]', or set LITELLM_COMMAND.")
        return 0
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copy(EXAMPLE, folder)
        # With a baseline to write, the proxy's own faults do not fail the run.
        words = [*KIT, "check", EXAMPLE.name, "--protocol=anthropic", "--json=report.json"]
        words += ["--baseline=known.toml", "--update-baseline"]
        route = Command(words, folder, plugins=["pytest_llm_conformance.plugin"], expect="Passed")
        seconds = statistics.median(paired_rounds({"route": route}, rounds)["route"])
        cases = len(json.loads((folder / "report.json").read_bytes())["results"])
    return not meets(f"openai-chat to anthropic, {cases} cases", f"{seconds:.0f} s", seconds < 60, "60 s")


if __name__ == "__main__":
    sys.exit(main())
