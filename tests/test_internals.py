"""The private names that the kit depends on still do what it needs."""

import asyncio
import socket
import subprocess
import sys

from conformance.system import internals


async def test_a_loop_shows_its_pending_timers():
    loop = asyncio.get_running_loop()
    pending, cancelled = loop.call_later(60, int), loop.call_later(60, int)
    cancelled.cancel()
    assert internals.timers_of(loop) == [pending]


async def test_a_loop_shows_its_open_transports():
    loop = asyncio.get_running_loop()
    near, far = socket.socketpair()
    with far:
        transport, _ = await loop.create_connection(asyncio.Protocol, sock=near)
        assert internals.transports_of(loop) == [transport]
        transport.abort()


def test_a_callback_runs_before_the_interpreter_waits_for_threads():
    program = """
import threading
from conformance.system.internals import before_threads_are_joined
release = threading.Event()
threading.Thread(target=release.wait).start()
before_threads_are_joined(release.set)
"""
    assert subprocess.run([sys.executable, "-c", program], timeout=60).returncode == 0


def test_a_package_can_be_spared_the_rewriting_of_asserts(kit):
    pytester = kit.pytester
    pytester.makepyfile(rewritten="assert True", spared="assert True")
    pytester.makepyfile("""
        import pytest
        from conformance.system.internals import stop_rewriting_asserts
        pytest.register_assert_rewrite("rewritten", "spared")
        stop_rewriting_asserts("spared")
        import rewritten, spared

        def test_loaders():
            assert type(rewritten.__loader__).__name__ == "AssertionRewritingHook"
            assert type(spared.__loader__).__name__ == "SourceFileLoader"
    """)
    pytester.runpytest_inprocess().assert_outcomes(passed=1)
