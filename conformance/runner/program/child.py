"""One process of a program, with its pipes. Whatever it does with them, no method here blocks for long."""

import json
import os
import signal
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import IO, Any, cast

from conformance.runner.program.lines import MAX_LINE_BYTES, BreachError, CrashError, Line, line_for_kit

_LOG_LINES = 200
_LOG_LINE_LENGTH = 8192
_EXIT_SECONDS = 0.5


class Child:
    def __init__(self, command: str, folder: Path, environment: Mapping[str, str]) -> None:
        self.log: deque[str] = deque(maxlen=_LOG_LINES)
        """The end of its standard error, and of the lines on its standard output that are no messages."""
        self._inbox: SimpleQueue[Line | BreachError | None] = SimpleQueue()
        self._outbox: SimpleQueue[bytes] = SimpleQueue()
        pipe = subprocess.PIPE
        # In a session of its own, so that all that it starts can be killed with it.
        self._process = subprocess.Popen(
            command,
            shell=True,
            cwd=folder,
            env=environment,
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            start_new_session=True,
        )
        self._reaper = _reaper_of(self._process.pid)
        _serve(self._write, self._process.stdin)
        self._readers = [_serve(self._read, self._process.stdout), _serve(self._read_log, self._process.stderr)]

    def send(self, message: Mapping[str, Any]) -> None:
        """Any thread may call this. The line is ASCII, so that no reader can decode or split it wrongly."""
        self._outbox.put(json.dumps(message).encode() + b"\n")

    def receive(self, seconds: float) -> Line | None:
        """The next line for the kit, if one comes in time."""
        try:
            received = self._inbox.get(timeout=seconds)
        except Empty:
            if self._process.poll() is None:
                return None
            # A process that it started holds the pipe open. Once that is gone, the rest can be read.
            self.kill()
            received = None if self._inbox.empty() else self._inbox.get()
        if received is None:
            raise CrashError(self._how_it_ended())
        if isinstance(received, BreachError):
            raise received
        return received

    def finish(self) -> list[Line]:
        """Close its input, give it a moment to end by itself, and take its last lines."""
        self._outbox.put(b"")
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_EXIT_SECONDS)
        self.kill()
        rest = [self._inbox.get() for _ in range(self._inbox.qsize())]
        return [line for line in rest if isinstance(line, Line)]

    def kill(self) -> None:
        if sys.platform == "win32":
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(self._process.pid)], capture_output=True)
        elif self._reaper:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
            with self._reaper as reaper:
                reaper.kill()
            self._reaper = None
        self._process.wait()
        self._outbox.put(b"")
        for reader in self._readers:
            reader.join(_EXIT_SECONDS)

    def _how_it_ended(self) -> str:
        try:
            status = self._process.wait(_EXIT_SECONDS)
        except subprocess.TimeoutExpired:
            return "closed its standard output."
        return f"was ended by signal {-status}." if status < 0 else f"ended with exit status {status}."

    def _write(self, pipe: IO[bytes]) -> None:
        while line := self._outbox.get():
            pipe.write(line)
            pipe.flush()

    def _read(self, pipe: IO[bytes]) -> None:
        while raw := pipe.readline(MAX_LINE_BYTES + len(b"\r\n")):
            if len(raw.rstrip(b"\r\n")) > MAX_LINE_BYTES:
                self._inbox.put(BreachError(f"sent a line longer than the limit of {MAX_LINE_BYTES // 2**20} MiB."))
                return
            text = raw.decode("utf-8-sig", "replace").strip()
            if line := line_for_kit(text):
                self._inbox.put(line)
            elif text:
                self.log.append(text[:_LOG_LINE_LENGTH])
        self._inbox.put(None)

    def _read_log(self, pipe: IO[bytes]) -> None:
        while raw := pipe.readline(MAX_LINE_BYTES):
            if text := raw[:_LOG_LINE_LENGTH].decode(errors="replace").strip():
                self.log.append(text)


def _serve(work: Callable[[IO[bytes]], None], pipe: IO[bytes] | None) -> threading.Thread:
    def main() -> None:
        with suppress(OSError), cast(IO[bytes], pipe) as opened:
            work(opened)

    thread = threading.Thread(target=main, name="program", daemon=True)
    thread.start()
    return thread


def _reaper_of(group: int) -> "subprocess.Popen[bytes] | None":
    """A shell that kills the group once its input closes, which happens even if the kit itself is killed."""
    if sys.platform == "win32":
        return None
    script, nowhere = f"read line; kill -s KILL -- -{group}", subprocess.DEVNULL
    return subprocess.Popen(
        script, shell=True, env={}, stdin=subprocess.PIPE, stdout=nowhere, stderr=nowhere, start_new_session=True
    )
