"""How long each report and the baseline take at 10,000 results, and how quickly the page answers.

Run from the repository: python -m benchmarks.reports
"""

import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from importlib.util import find_spec
from itertools import count, islice
from pathlib import Path

from conformance.baseline.model import Baseline, Entry
from conformance.baseline.reading import read_baseline
from conformance.baseline.writing import write_baseline
from conformance.cases.catalogue import Catalogue
from conformance.cases.digest import digest
from conformance.cases.model import Case
from conformance.judge.contract import HINTS
from conformance.model.result import Problem, Result, RoundTrip
from conformance.report.case_page import exchange_of
from conformance.report.comparison import Comparison
from conformance.report.model import BaselineSummary, Report
from conformance.report.reading import read_report
from conformance.report.saving import FORMATS, save
from tests.browser import CHROMIUM, chromium

RESULTS = 10_000
WRITE_SECONDS = 2.0
ANSWER_SECONDS = 0.2

# Each waits for the frame after its action, so that layout and painting count.
_TIMED = """async () => {{
    const start = performance.now();
    {action};
    await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
    return (performance.now() - start) / 1000;
}}"""
_TYPE = "const box = form.elements.q; box.value = '{}'; box.dispatchEvent(new Event('input', {{bubbles: true}}))"
_ACTIONS = {
    "search": _TYPE.format("limit"),
    "clear the search": _TYPE.format(""),
    "choose a cell": "document.querySelector('#matrix a').click()",
    "open a case": "document.querySelector('#cases a').click()",
    "compare": "document.querySelector('nav a[href*=compare]').click()",
}


def results_of(cases: list[Case]) -> Iterator[Result]:
    """The shipped cases against one made-up adapter after another. Half of them regress."""
    passes = [passing(case, stream) for case in cases for stream in case.modes]
    for number in count():
        for index, result in enumerate(passes):
            result = replace(result, adapter=f"adapter_{number}_{result.protocol}", rerun=f"pytest -k {result.label}")
            if index % 2:
                yield result
                continue
            problem = Problem("wrong-class", f"{result.condition} escapes", result.sent, HINTS[result.expected[0]])
            traffic = (RoundTrip("POST /v1/chat/completions " + "x" * 500, result.sent),)
            yield replace(
                result, verdict="fail", problems=(problem,), traffic=traffic, fails_run=True, change="regression"
            )


def passing(case: Case, stream: bool) -> Result:
    names = ("protocol", "condition", "provider", "level", "provenance", "expected", "why")
    facts = {name: getattr(case.meta, name) for name in names}
    sent = digest(case)
    return Result(
        case=case.meta.id, stream=stream, framework="reference", verdict="pass", sent=sent, happened=sent, **facts
    )


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def file_timings(report: Report, folder: Path) -> Iterator[tuple[str, float, float]]:
    for name in FORMATS:
        path = folder / f"report.{name}"
        elapsed = seconds(partial(save, report, {name: path}))
        yield f"write {name} ({path.stat().st_size / 1e6:.1f} MB)", elapsed, WRITE_SECONDS
    yield "read and diff", seconds(lambda: Comparison(report, read_report(folder / "report.json"))), WRITE_SECONDS
    path = folder / "baseline.toml"
    entries = [(result.key, Entry.of(result)) for result in report.results if result.problems]

    def update(listed: Baseline) -> None:
        write_baseline(path, read_baseline(path, may_be_missing=True), listed, {})

    update(Baseline(dict(entries[1:])))
    yield f"read {len(entries)} baseline entries", seconds(partial(read_baseline, path)), WRITE_SECONDS
    yield f"update {len(entries)} baseline entries", seconds(partial(update, Baseline(dict(entries)))), WRITE_SECONDS


def page_timings(file: Path) -> Iterator[tuple[str, float, float]]:
    if not (CHROMIUM and find_spec("playwright")):
        print("The page is not timed: that needs Chromium and Playwright.")
        return
    with chromium() as browser:
        page = browser.new_page()
        yield "page: load", seconds(lambda: page.goto(file.as_uri())), WRITE_SECONDS
        for name, action in _ACTIONS.items():
            yield f"page: {name}", page.evaluate(_TIMED.format(action=action)), ANSWER_SECONDS


def main() -> int:
    cases = list(Catalogue())
    report = replace(
        Report.of_run(islice(results_of(cases), RESULTS), ()),
        exchanges=tuple(map(exchange_of, cases)),
        baseline=BaselineSummary("baseline.toml"),
    )
    with tempfile.TemporaryDirectory() as name:
        timings = [*file_timings(report, Path(name)), *page_timings(Path(name, "report.html"))]
    for label, elapsed, limit in timings:
        print(f"{label:<34}{elapsed:6.2f} s{f'  over {limit:g} s' if elapsed > limit else ''}")
    return any(elapsed > limit for _, elapsed, limit in timings)


if __name__ == "__main__":
    sys.exit(main())
