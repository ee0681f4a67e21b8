"""The options of a run. `check` takes each as `--NAME`, and pytest as `--llm-NAME`."""

from pathlib import Path
from typing import Any

DEADLINE_SECONDS = 30.0

LEVELS = ("core", "dialect", "disputed", "hypothetical")


def seconds(text: str) -> float:
    if not 0 < float(text) <= 86_400:
        raise ValueError(text)
    return float(text)


REPORT_OPTIONS: dict[str, dict[str, Any]] = {
    "json": {"metavar": "FILE", "help": "write the JSON report"},
    "markdown": {"metavar": "FILE", "help": "write a summary for a pull request"},
    "html": {"metavar": "FILE", "help": "write a self-contained page"},
    "junit": {"metavar": "FILE", "help": "write JUnit XML"},
}

RUN_OPTIONS: dict[str, dict[str, Any]] = {
    "program": {
        "action": "append",
        "metavar": "COMMAND",
        "help": 'check a client in any language, as in "node shim.mjs" (may be repeated)',
    },
    "protocol": {"action": "append", "metavar": "P", "help": "run only this protocol (may be repeated)"},
    "level": {
        "action": "append",
        "type": str.lower,
        "choices": LEVELS,
        "metavar": "LEVEL",
        "help": f"run only the cases of this level: {', '.join(LEVELS)} (may be repeated)",
    },
    "cases": {"action": "append", "metavar": "DIR", "help": "also run the cases in this folder (may be repeated)"},
    "no-shipped-cases": {"action": "store_true", "help": "leave out the kit's own cases and scenarios"},
    "strict": {"action": "store_true", "help": "fail the run on a gap too"},
    "deadline": {"type": seconds, "metavar": "SECONDS", "help": f"time for each case (default {DEADLINE_SECONDS:g})"},
    "baseline": {"metavar": "FILE", "help": "accept the failures and gaps in this file, and no others"},
    "update-baseline": {"action": "store_true", "help": "write what this run finds into the baseline"},
    **REPORT_OPTIONS,
}


def report_files(options: object, folder: Path, prefix: str = "") -> dict[str, Path]:
    """The file for each format that the parsed options ask for."""
    return {name: folder / file for name in REPORT_OPTIONS if (file := getattr(options, prefix + name, None))}
