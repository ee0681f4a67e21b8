"""Real bugs that frameworks have fixed: does the kit fail the release before the fix, and not the one with it?"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

PROJECT = Path(__file__).parents[1]
SOURCES = ("pyproject.toml", "README.md", "LICENSE", "cassettes", "fixtures")
PACKAGES = ("conformance", "pytest_llm_conformance", "reference_loop")
SECOND_ENTRY_POINTS = ("_sync", "_run_stream")
"""A pair is about a model's main entry point, and these members of a built-in set take the same cases."""
CAUGHT = "caught"
AS_A_GAP = "caught as a gap"

Results = dict[str, dict[str, Any]]
"""The results of a JSON report, by `case:mode`."""


class NotRunError(Exception):
    """An install or a run went wrong, which says nothing about the bug."""


@dataclass(frozen=True)
class Pair:
    """One table of bugs.toml, which explains the fields."""

    name: str
    bug: str
    source: str
    target: str
    package: str
    buggy: str
    fixed: str
    pins: list[str]
    shows: dict[str, str]
    result: str = CAUGHT


def load_pairs() -> dict[str, Pair]:
    tables = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return {name: Pair(name, **table) for name, table in tables.items()}


def protocol_of(label: str) -> str:
    return label.partition("/")[0]


def control_of(label: str) -> str:
    return f"{protocol_of(label)}/control/text:{label.rpartition(':')[2]}"


def run(*words: str | Path, folder: Path, statuses: Sequence[int] = (0,)) -> None:
    done = subprocess.run(words, cwd=folder, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode not in statuses:
        raise NotRunError(f"{' '.join(map(str, words))}\n{done.stdout[-2000:]}{done.stderr[-2000:]}")


class Environment:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._python = folder / "venv" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
        create = ("uv", "venv", "--python", sys.executable) if shutil.which("uv") else (sys.executable, "-m", "venv")
        self.is_new = not self._python.exists()
        if self.is_new:
            folder.mkdir(parents=True, exist_ok=True)
            run(*create, "venv", folder=folder)

    def install(self, *requirements: str | Path) -> None:
        python = self._python
        pip = ("uv", "pip", "install", "--python", python) if shutil.which("uv") else (python, "-m", "pip", "install")
        run(*pip, *requirements, folder=self._folder)

    def check(self, target: str, labels: Sequence[str]) -> Results:
        report = self._folder / "report.json"
        report.unlink(missing_ok=True)
        protocols = [f"--protocol={protocol}" for protocol in sorted(set(map(protocol_of, labels)))]
        selection = ["-k", " or ".join(labels), "--json", str(report)]
        # Status 1 is a verdict, and also what Python gives for a crash.
        run(
            self._python,
            "-m",
            "conformance",
            "check",
            target,
            *protocols,
            *selection,
            folder=self._folder,
            statuses=(0, 1),
        )
        if not report.exists():
            raise NotRunError(f"`check {target}` wrote no report.")
        data = json.loads(report.read_text(encoding="utf-8"))
        results = [r for r in (*data["results"], *data["scenarios"]) if not r["adapter"].endswith(SECOND_ENTRY_POINTS)]
        return {f"{result['case']}:{'stream' if result['stream'] else 'plain'}": result for result in results}


def check_releases(pair: Pair, kit: Path, folder: Path) -> tuple[Results, Results]:
    labels = [*pair.shows, *map(control_of, pair.shows)]

    def check(release: str) -> Results:
        environment = Environment(folder / release)
        if environment.is_new:
            # Both begin as the buggy release's, so that nothing but the fix differs between the two runs.
            environment.install(kit, f"{pair.package}=={pair.buggy}", *pair.pins)
        environment.install(kit, f"{pair.package}=={release}", *pair.pins)
        return environment.check(pair.target, labels)

    return check(pair.buggy), check(pair.fixed)


def verdict(results: Results, label: str) -> str:
    return str(results[label]["verdict"]) if label in results else "absent"


def conclude(label: str, code: str, before: Results, after: Results) -> str:
    def severities(results: Results) -> set[str]:
        return {problem["severity"] for problem in results[label]["problems"] if problem["code"] == code}

    if any(verdict(results, control_of(label)) not in ("pass", "gap") for results in (before, after)):
        return "the text control does not pass"
    if {verdict(before, label), verdict(after, label)} & {"absent", "error"}:
        return "not judged"
    if not severities(before):
        return "missed"
    if severities(after) or verdict(after, label) == "fail":
        return "the fixed release is flagged too"
    if "fail" in severities(before):
        return CAUGHT
    return AS_A_GAP if verdict(after, label) == "pass" else "only a gap, before and after"


def measure(pair: Pair, kit: Path, kept: Path | None) -> str:
    """Prints a row for each case of the pair, which is caught only if all of them show the bug."""
    with tempfile.TemporaryDirectory() as scratch:
        before, after = check_releases(pair, kit, (kept or Path(scratch)).resolve() / pair.name)
    conclusions = {label: conclude(label, code, before, after) for label, code in pair.shows.items()}
    for label, conclusion in conclusions.items():
        verdicts = f"{verdict(before, label)} -> {verdict(after, label)}"
        print_row(pair.name, f"{pair.buggy} -> {pair.fixed}", label, pair.shows[label], verdicts, conclusion)
    return next((conclusion for conclusion in conclusions.values() if conclusion != CAUGHT), CAUGHT)


def print_row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def copy_kit(folder: Path) -> Path:
    """Building a copy leaves nothing in the checkout, and gives every pair the same kit."""
    for name in (*SOURCES, *PACKAGES):
        copy = shutil.copytree if (PROJECT / name).is_dir() else shutil.copy
        copy(PROJECT / name, folder / name)
    return folder


def main() -> int:
    pairs = load_pairs()
    parser = argparse.ArgumentParser(prog="python -m benchmarks.bugs", description=__doc__)
    parser.add_argument("words", nargs="*", metavar="WORD", help="run only the pairs with one of these in their name")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="keep the environments here, for a quicker next run")
    options = parser.parse_args()
    words = options.words
    if unknown := [word for word in words if not any(word in name for name in pairs)]:
        parser.error(f"no pair has {unknown[0]!r} in its name. The pairs are: {', '.join(pairs)}")
    chosen = [pair for name, pair in pairs.items() if not words or any(word in name for word in words)]

    print_row("Pair", "Releases", "Case", "Problem", "Verdicts", "Result")
    print_row(*["---"] * 6)
    results = {}
    with tempfile.TemporaryDirectory() as folder:
        kit = copy_kit(Path(folder))
        for pair in chosen:
            try:
                results[pair.name] = measure(pair, kit, options.keep)
            except NotRunError as error:
                print(f"{pair.name} could not run: {error}", file=sys.stderr)

    counts = Counter(results.values())
    print(f"\nCaught {counts[CAUGHT] + counts[AS_A_GAP]} of {len(chosen)} pairs, {counts[AS_A_GAP]} of them as a gap.")
    surprises = [pair for pair in chosen if results.get(pair.name) != pair.result]
    for pair in surprises:
        result = results.get(pair.name, "could not run")
        print(f"{pair.name}: {result}, where bugs.toml expects {pair.result}. {pair.bug} {pair.source}")
    return 2 if len(results) < len(chosen) else int(bool(surprises))


if __name__ == "__main__":
    sys.exit(main())
