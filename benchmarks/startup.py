"""What the kit costs before any case runs."""

import statistics
import tempfile
from pathlib import Path

from benchmarks.timing import KIT, PYTEST, Command, paired_rounds

CASE = "openai-chat/output-limit/text"


def main(rounds: int = 11) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "test_plain.py").write_text("def test_plain(): ...", encoding="utf-8")
        (folder / "test_sdk.py").write_text("import openai\ndef test_sdk(): ...", encoding="utf-8")
        one_case = [*KIT, "check", "reference", "-k", f"{CASE}:plain"]
        times = paired_rounds(
            {
                "pytest": Command([*PYTEST, "test_plain.py"], folder),
                "pytest with the plugin": Command([*PYTEST, "test_plain.py"], folder, ["conformance.plugin"]),
                "pytest with the SDK": Command([*PYTEST, "test_sdk.py"], folder),
                "one case": Command(one_case, folder, expect="1 passed"),
                "--help": Command([*KIT, "--help"], folder),
                "list": Command([*KIT, "list"], folder, expect=CASE),
                "show": Command([*KIT, "show", CASE], folder, expect=CASE),
            },
            rounds,
        )

    def beyond(name: str, base: str) -> float:
        return statistics.median(a - b for a, b in zip(times[name], times[base], strict=True)) * 1000

    print(f"Start-up; whole process; median of {rounds} paired rounds")
    print(f"  {'the plugin, installed and unused':<44}{beyond('pytest with the plugin', 'pytest'):6.0f} ms")
    print(f"  {'one case by -k, beyond pytest and the SDK':<44}{beyond('one case', 'pytest with the SDK'):6.0f} ms")
    for command in ("--help", "list", "show"):
        print(f"  {command:<44}{statistics.median(times[command]) * 1000:6.0f} ms")


if __name__ == "__main__":
    main()
