"""What the kit costs before any case runs."""

import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.timing import KIT, PYTEST, Command, meets, paired_rounds

CASE = "openai-chat/output-limit/text"


def installed_from_a_wheel(folder: Path) -> dict[str, str]:
    """pytest reads the list of a plugin's files as it starts, and an editable install hides that cost."""
    checkout = Path(__file__).parents[1]
    subprocess.run([sys.executable, "-m", "pip", "install", "-q", "--no-deps", "-t", folder, checkout], check=True)
    return {"PYTHONPATH": str(folder)}


def main(rounds: int = 15) -> int:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "test_plain.py").write_text("def test_plain(): ...", encoding="utf-8")
        (folder / "test_sdk.py").write_text("import openai\ndef test_sdk(): ...", encoding="utf-8")
        wheel, autoload = installed_from_a_wheel(folder / "kit"), {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": ""}
        plain = [*PYTEST, "test_plain.py", "-p", "no:recording", "-p", "no:cassetter"]
        one_case = [*KIT, "check", "reference", "-k", f"{CASE}:plain"]
        times = paired_rounds(
            {
                "pytest": Command([*plain, "-p", "no:llm_conformance"], folder, variables=autoload),
                "pytest with the plugin": Command(plain, folder, variables=wheel | autoload),
                "pytest with the SDK": Command([*PYTEST, "test_sdk.py"], folder),
                "one case": Command(one_case, folder, expect="1 passed", variables=wheel),
                "--help": Command([*KIT, "--help"], folder, variables=wheel),
                "list": Command([*KIT, "list"], folder, expect=CASE, variables=wheel),
                "show": Command([*KIT, "show", CASE], folder, expect=CASE, variables=wheel),
            },
            rounds,
        )

    def beyond(name: str, base: str) -> float:
        return statistics.median(a - b for a, b in zip(times[name], times[base], strict=True))

    figures = [
        ("the plugin, installed and unused", beyond("pytest with the plugin", "pytest"), 30),
        ("one case by -k, beyond pytest and the SDK", beyond("one case", "pytest with the SDK"), 500),
        *((command, statistics.median(times[command]), 500) for command in ("--help", "list", "show")),
    ]
    print(f"Start-up; whole process; median of {rounds} paired rounds")
    met = [meets(label, f"{s * 1000:4.0f} ms", s * 1000 < ms, f"{ms} ms") for label, s, ms in figures]
    return not all(met)


if __name__ == "__main__":
    raise SystemExit(main())
