"""Running the kit as its users do, and reading its JSON report."""

import json
import sys
from dataclasses import dataclass
from importlib.util import find_spec
from textwrap import dedent

import pytest

PRELUDE = """
import asyncio, os, sys, threading, time
import pytest
import conformance
from reference_loop import *
from reference_loop.clients import OpenAIChatClient

def build(endpoint, kind=OpenAIChatClient, **changes):
    settings = dict(model=endpoint.model, max_tokens=endpoint.max_tokens, base_url=endpoint.base_url,
                    api_key=endpoint.api_key, stream=endpoint.stream)
    return kind(**settings | changes)
"""

TEXT = "control/text:plain"
CUT = "output-limit/text:plain"


def skip_without(package):
    """Unlike `importorskip`, this imports nothing: pytester forgets a test's imports, and numpy cannot load twice."""
    if not find_spec(package):
        pytest.skip(f"needs {package}")


@dataclass
class Run:
    process: pytest.RunResult
    report: dict | None

    @property
    def status(self):
        return self.process.ret

    @property
    def output(self):
        return f"{self.process.stdout}\n{self.process.stderr}"

    @property
    def results(self):
        return self.report["results"]

    @property
    def verdicts(self):
        return [result["verdict"] for result in self.results]

    @property
    def codes(self):
        return [[problem["code"] for problem in result["problems"]] for result in self.results]


class Kit:
    def __init__(self, pytester):
        self.pytester = pytester
        self.path = pytester.path
        # These plugins are slow to start, and one leaves a thread behind. A test that needs one names it with `-p`.
        unused = "-p no:rerunfailures -p no:hypothesispytest -p no:respx"
        pytester.makeini(f"[pytest]\nasyncio_default_fixture_loop_scope = function\naddopts = {unused}")

    def write(self, source, name="test_adapters"):
        return self.pytester.makepyfile(**{name: PRELUDE + dedent(source)})

    def pytest(self, *arguments, fresh=False):
        """Run pytest, in a new process if `fresh`."""
        run = self.pytester.runpytest_subprocess if fresh else self.pytester.runpytest_inprocess
        return self._with_report(lambda: run("--llm-json=report.json", *arguments))

    def command(self, *arguments):
        words = (sys.executable, "-m", "conformance", *arguments)
        return self._with_report(lambda: self.pytester.run(*words, timeout=1200))

    def check(self, *arguments):
        return self.command("check", "--json", "report.json", *arguments)

    def _with_report(self, start):
        file = self.path / "report.json"
        file.unlink(missing_ok=True)
        process = start()
        return Run(process, json.loads(file.read_text(encoding="utf-8")) if file.exists() else None)
