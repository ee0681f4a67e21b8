"""A gateway's factory, on a thread of its own. The loop of an async one runs for as long as the gateway does."""

import asyncio
import inspect
import threading
from collections.abc import Callable
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import partial
from typing import Any

from conformance.runner.in_process.worker import raise_exit_in

_CLEANUP_SECONDS = 15


class RunningFactory:
    def __init__(self, make: Callable[[], Any]) -> None:
        self._given: Any = None
        self._error: BaseException | None = None
        self._has_started, self._is_released = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run, args=(make,), name="gateway", daemon=True)
        self._interrupt: Callable[[], object] = partial(raise_exit_in, self._thread)

    def start(self, is_overdue: Callable[[], bool]) -> Any:
        """What the factory returns or yields. Raises what it raises, or `TimeoutError`."""
        self._thread.start()
        while not self._has_started.wait(0.1):
            if is_overdue():
                raise TimeoutError("It neither returned nor yielded in time. --llm-deadline gives it longer.")
        self._raise_any_error()
        return self._given

    def close(self) -> None:
        """Let it go on after its `yield`. One that is still starting is interrupted, so that its clean-up runs."""
        has_started = self._has_started.is_set()
        self._is_released.set()
        if not has_started:
            with suppress(RuntimeError):
                self._interrupt()
        self._thread.join(_CLEANUP_SECONDS if has_started else 3)
        if has_started and self._thread.is_alive():
            raise TimeoutError(f"The factory was still stopping its gateway after {_CLEANUP_SECONDS} s.")
        if has_started:
            self._raise_any_error()

    def _raise_any_error(self) -> None:
        error, self._error = self._error, None
        if isinstance(error, SystemExit | KeyboardInterrupt | asyncio.CancelledError):
            raise RuntimeError(f"The factory raised {error!r}.")
        if error:
            raise error

    def _run(self, make: Callable[[], Any]) -> None:
        try:
            made = make()
            if inspect.isasyncgen(made) or inspect.isawaitable(made):
                asyncio.run(self._run_async(made))
            elif inspect.isgenerator(made):
                with contextmanager(lambda: made)() as given:
                    self._hold(given)
            else:
                self._hold(made)
        except BaseException as error:
            self._error = error
        finally:
            self._has_started.set()

    async def _run_async(self, made: Any) -> None:
        task = asyncio.current_task()
        assert task is not None
        self._interrupt = partial(asyncio.get_running_loop().call_soon_threadsafe, task.cancel)
        if inspect.isasyncgen(made):
            async with asynccontextmanager(lambda: made)() as given:
                await asyncio.to_thread(self._hold, given)
        else:
            await asyncio.to_thread(self._hold, await made)

    def _hold(self, given: Any) -> None:
        self._given = given
        self._has_started.set()
        self._is_released.wait()
