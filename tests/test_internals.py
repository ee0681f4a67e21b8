"""The private names that the kit depends on still do what it needs."""

import asyncio
import os
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

from conformance.system import internals


async def test_a_loop_shows_its_pending_timers():
    loop = asyncio.get_running_loop()
    pending, cancelled = loop.call_later(60, int), loop.call_later(60, int)
    cancelled.cancel()
    assert internals.timers_of(loop) == [pending]


def test_a_loop_shows_whether_callbacks_are_ready():
    loop = asyncio.new_event_loop()
    before = internals.has_ready_callbacks(loop)
    loop.call_soon(int)
    assert (before, internals.has_ready_callbacks(loop)) == (False, True)
    loop.close()


async def test_a_loop_shows_whether_it_has_generators_to_close():
    async def endless():
        yield

    loop, generator = asyncio.get_running_loop(), endless()
    before = internals.has_open_generators(loop)
    await anext(generator)
    assert (before, internals.has_open_generators(loop)) == (False, True)


def test_threads_that_wait_for_work_are_idle_and_one_with_a_timeout_is_not():
    stop, loop = threading.Event(), asyncio.new_event_loop()
    threads = [threading.Thread(target=target) for target in (stop.wait, loop.run_forever, lambda: stop.wait(60))]
    with ThreadPoolExecutor(1) as pool:
        for thread in threads:
            thread.start()
        threads.insert(0, pool.submit(threading.current_thread).result())
        for _ in range(500):
            stop.wait(0.01)
            idle = [internals.is_idle(sys._current_frames()[thread.ident]) for thread in threads]
            if all(idle[:3]):
                break
    stop.set()
    loop.call_soon_threadsafe(loop.stop)
    threads[2].join()
    loop.close()
    assert idle == [True, True, True, False]


async def test_a_loop_shows_its_open_transports():
    loop = asyncio.get_running_loop()
    near, far = socket.socketpair()
    with far:
        transport, _ = await loop.create_connection(asyncio.Protocol, sock=near)
        assert internals.transports_of(loop) == [transport]
        transport.abort()


def test_the_copy_of_the_environment_follows_each_change(monkeypatch):
    for value in ("one", "två"):
        monkeypatch.setenv("CHANGING", value)
        assert internals.copy_of_environment() == dict(os.environ)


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


def test_the_teardown_of_a_fixture_can_be_taken_over(kit):
    kit.write("""
        from conformance.system.internals import take_finalizers
        taken, log = [], []

        @pytest.fixture
        def resource():
            log.append("set up")
            yield
            log.append("torn down")

        def test_first(resource, request):
            taken.extend(take_finalizers(request.node))

        def test_second(resource):
            assert log == ["set up"]
            for finalizer in reversed(taken):
                finalizer()
            assert log == ["set up", "torn down"]
    """)
    kit.pytester.runpytest_inprocess().assert_outcomes(passed=2)
