"""Timing whole processes."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

KIT = (sys.executable, "-m", "conformance")
PYTEST = (sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider")


@dataclass(frozen=True)
class Command:
    words: Sequence[str]
    folder: Path
    plugins: Sequence[str] = ()
    """The only pytest plugins to load, so that nobody pays for what else is installed."""
    expect: str = ""
    """Text that shows that the command did its work."""
    variables: Mapping[str, str] = field(default_factory=dict)

    @property
    def environment(self) -> dict[str, str]:
        options = " ".join(f"-p {plugin}" for plugin in self.plugins)
        settings = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTEST_ADDOPTS": options, "PYTHONDONTWRITEBYTECODE": ""}
        return {**os.environ, **settings, **self.variables}

    def seconds(self) -> float:
        start = time.perf_counter()
        run = subprocess.run(self.words, cwd=self.folder, env=self.environment, capture_output=True, encoding="utf-8")
        elapsed = time.perf_counter() - start
        if run.returncode or self.expect not in run.stdout:
            raise SystemExit(f"{' '.join(self.words)} did not do its work:\n{run.stdout[-1000:]}{run.stderr[-1000:]}")
        return elapsed


def paired_rounds(commands: Mapping[str, Command], rounds: int) -> dict[str, list[float]]:
    """Each round runs every command once, so that a slow spell of the machine hits them all. One warms up first."""
    timed = [{name: command.seconds() for name, command in commands.items()} for _ in range(rounds + 1)][1:]
    return {name: [times[name] for times in timed] for name in commands}


def meets(label: str, figure: str, is_met: bool, target: str) -> bool:
    print(f"  {label:<44}{figure}   {'' if is_met else 'MISSED '}target: {target}")
    return is_met


def median_ratio(slow: Sequence[float], fast: Sequence[float]) -> float:
    return statistics.median(a / b for a, b in zip(slow, fast, strict=True))
