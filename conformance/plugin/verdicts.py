"""Making pytest's reports say what the verdicts say."""

import pytest

from conformance.model.result import Result
from conformance.report.escaping import for_log
from conformance.report.sections import headline
from conformance.report.terminal import explain


def carry(report: pytest.TestReport | pytest.CollectReport, **attributes: object) -> None:
    """xdist carries a report's plain attributes to the controller."""
    for name, value in attributes.items():
        setattr(report, name, value)


def show_verdict(report: pytest.TestReport, result: Result) -> None:
    """The verdict decides: an xfail mark neither excuses a failure nor fails a pass."""
    carry(report, llm_result=result.to_json())
    if hasattr(report, "wasxfail"):
        del report.wasxfail
    if result.fails_run:
        report.outcome, report.longrepr = "failed", explain(result)
    elif result.verdict == "pass":
        report.outcome, report.longrepr = "passed", None
    else:
        report.outcome, report.longrepr, report.wasxfail = "skipped", explain(result), for_log(headline(result))


def report_again(config: pytest.Config, nodeid: str, result: Result) -> None:
    """Tell every plugin of a case's new result, and take the earlier one out of pytest's totals."""
    if terminal := config.pluginmanager.get_plugin("terminalreporter"):
        for reports in terminal.stats.values():
            reports[:] = [report for report in reports if not hasattr(report, "llm_result") or report.nodeid != nodeid]
        terminal.stats = {outcome: reports for outcome, reports in terminal.stats.items() if reports}
    location = result.file, result.line - 1, nodeid.partition("::")[2]
    report = pytest.TestReport(nodeid, location, {}, "passed", None, "call")
    show_verdict(report, result)
    config.hook.pytest_runtest_logreport(report=report)


def has_failed_tests(config: pytest.Config) -> bool:
    terminal = config.pluginmanager.get_plugin("terminalreporter")
    return terminal is None or any(terminal.stats.get(outcome) for outcome in ("failed", "error"))
