"""Starting pytest in a process that the kit owns, and reading its end as an exit status."""

import gc
import os
import sys
from collections.abc import Sequence
from pathlib import Path

import pytest

from conformance.frameworks import FRAMEWORKS, SETS_CONFIGURATION
from conformance.model.errors import UsageError
from conformance.plugin.collector import FINISHED, ResultCollector
from conformance.report.escaping import block_for_log
from conformance.runner.environment import provider_keys_masked
from conformance.runner.in_process.leftovers import exit_despite_stuck_threads


def run_pytest(targets: Sequence[str], arguments: Sequence[str], *, workers: str | None = None) -> int:
    paths = [str(_path_of(target)) for target in targets]
    # The summary explains each finding once, so pytest's own account of each failure is left out.
    arguments = [*paths, *arguments, "-m", "llm_conformance", "--tb=no", "-rN", "--no-header"]
    arguments += [f"--numprocesses={workers}"] if workers else []
    monitor = _RunMonitor()
    if all(target in FRAMEWORKS for target in targets):
        # The built-in sets need none of the user's configuration or plugins.
        os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
        arguments += ["-p", "pytest_llm_conformance.plugin", "-p", "no:cacheprovider", "--noconftest", "--assert=plain"]
        arguments += ["-c", str(SETS_CONFIGURATION), "-p", "no:warnings", "--capture=sys"]
        arguments += ["-p", "xdist.plugin"] if workers else []
        # With programs alone, no file is to be collected.
        arguments += [] if targets else ["--rootdir=.", "--ignore-glob=*"]
    else:
        # As with `python -m pytest`, the user's own package can be imported from here.
        sys.path.append(str(Path.cwd()))
    with provider_keys_masked([Path.cwd(), *(Path(target).resolve() for target in targets)]):
        status = monitor.exit_status(pytest.main(arguments, plugins=[monitor]))
    exit_despite_stuck_threads(status)
    return status


def _path_of(target: str) -> Path:
    if target in FRAMEWORKS:
        framework = FRAMEWORKS[target]
        if framework.requirement:
            framework.requirement.check()
        if path := framework.built_in_file():
            return path
        raise UsageError(f"{target} has no built-in set. Write a file of adapters with framework={target!r}.")
    if not Path(target.partition("::")[0]).exists():
        raise UsageError(f"{target} is neither a file nor a built-in set. The sets are: {', '.join(FRAMEWORKS)}.")
    return Path(target)


class _RunMonitor:
    def __init__(self) -> None:
        self._collector: ResultCollector | None = None
        self._collection_errors: list[str] = []

    def pytest_sessionstart(self, session: pytest.Session) -> None:
        self._collector = ResultCollector.of(session.config)

    def pytest_collection_finish(self) -> None:
        # What is loaded by now stays. Each case leaves garbage, and dead tasks slow asyncio down until they go.
        gc.freeze()
        gc.set_threshold(40_000)

    def pytest_sessionfinish(self) -> None:
        # pytest and the interpreter would each collect garbage several times over on the way out.
        gc.freeze()

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed:
            self._collection_errors.append(report.longreprtext)

    def exit_status(self, code: int) -> int:
        for text in dict.fromkeys(self._collection_errors):
            print(f"llm-conformance: {block_for_log(text)}", file=sys.stderr)
        if self._collector is None or self._collection_errors or code not in FINISHED:
            return 2
        report = self._collector.report
        if report and (report.interruptions or any(result.verdict != "error" for result in report.results)):
            return report.exit_status or int(code)
        if not (self._collector.adapters_seen or (report and report.skipped)):
            print("llm-conformance: found no function under @conformance.adapter(...).", file=sys.stderr)
        elif not (report and (report.results or report.skipped)):
            print("llm-conformance: no case matches the selection; `list` shows the cases.", file=sys.stderr)
        else:
            print("llm-conformance: no case could be judged.", file=sys.stderr)
        return 2
