"""The options of a run. `check` takes each as `--NAME`, and pytest as `--llm-NAME`."""

from typing import Any

DEADLINE_SECONDS = 30.0


def seconds(text: str) -> float:
    if not 0 < float(text) <= 86_400:
        raise ValueError(text)
    return float(text)


RUN_OPTIONS: dict[str, dict[str, Any]] = {
    "protocol": {"action": "append", "metavar": "P", "help": "run only this protocol (may be repeated)"},
    "cases": {"action": "append", "metavar": "DIR", "help": "also run the cases in this folder (may be repeated)"},
    "no-shipped-cases": {"action": "store_true", "help": "leave out the kit's own cases and scenarios"},
    "strict": {"action": "store_true", "help": "fail the run on a gap too"},
    "deadline": {"type": seconds, "metavar": "SECONDS", "help": f"time for each case (default {DEADLINE_SECONDS:g})"},
    "json": {"metavar": "FILE", "help": "write the JSON report"},
}
