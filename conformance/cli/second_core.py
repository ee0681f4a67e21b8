"""Running a built-in set on two cores.

pytest-xdist gains little here, since each worker starts, collects and imports every SDK again. A fork starts with the
items collected. It works from the last towards the first, so the two processes mostly load different SDKs.
Whatever the fork has not reported, for any reason, this process runs itself.
"""

import multiprocessing
import os
import sys
import threading
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any

import pytest

from conformance.plugin.items import trial_of

_WORTH_A_FORK = 100


class SecondCore:
    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool | None:
        option = session.config.option
        is_ordinary = not (session.testsfailed or option.collectonly or option.maxfail)
        if not (is_ordinary and len(session.items) >= _WORTH_A_FORK and _can_fork()):
            return None
        items = sorted(session.items, key=lambda item: trial.blank.protocol if (trial := trial_of(item)) else "")
        cores = sorted(os.sched_getaffinity(0))
        context = multiprocessing.get_context("fork")
        ours, theirs = context.Pipe()
        fork = context.Process(target=_run_in_fork, args=(items[::-1], theirs, ours), daemon=True)
        fork.start()
        theirs.close()
        try:
            # Each case hands over between threads many times, which costs less when they stay on one core.
            with suppress(OSError):
                os.sched_setaffinity(0, cores[::2])
                os.sched_setaffinity(fork.pid or 0, cores[1::2])
            _run_until_met(items, ours)
        finally:
            fork.kill()
            fork.join()
            ours.close()
        return True


def _can_fork() -> bool:
    """Elsewhere, and with other threads about, a fork is not safe, and the run takes one core."""
    return sys.platform == "linux" and len(os.sched_getaffinity(0)) > 1 and threading.active_count() == 1


def _run_until_met(items: list[pytest.Item], fork: Connection) -> None:
    first, last = 0, len(items) - 1
    while first <= last:
        if reports := _received(fork):
            _log(items[last], reports)
            last -= 1
        else:
            _run(items[first], items[first + 1] if first < last else None)
            first += 1


def _received(fork: Connection) -> Any:
    with suppress(EOFError, OSError):
        return fork.poll() and fork.recv()
    return None


def _run(item: pytest.Item, following: pytest.Item | None) -> None:
    item.config.hook.pytest_runtest_protocol(item=item, nextitem=following)


def _log(item: pytest.Item, reports: list[dict[str, Any]]) -> None:
    hook = item.config.hook
    hook.pytest_runtest_logstart(nodeid=item.nodeid, location=item.location)
    for data in reports:
        hook.pytest_runtest_logreport(report=hook.pytest_report_from_serializable(config=item.config, data=data))
    hook.pytest_runtest_logfinish(nodeid=item.nodeid, location=item.location)


def _run_in_fork(items: list[pytest.Item], parent: Connection, parents_end: Connection) -> None:
    # With this end closed here, the death of the parent breaks the pipe and so ends the fork.
    parents_end.close()
    config = items[0].config
    reports: list[dict[str, Any]] = []

    class Forwarder:
        def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
            reports.append(config.hook.pytest_report_to_serializable(config=config, report=report))

    config.pluginmanager.unregister(name="terminalreporter")
    config.pluginmanager.register(Forwarder())
    with suppress(KeyboardInterrupt, OSError):
        for item, following in zip(items, [*items[1:], None], strict=True):
            _run(item, following)
            parent.send(reports)
            reports.clear()
