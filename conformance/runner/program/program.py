"""A program for the length of a run: started once, started again when it has to be, and heard even between cases."""

from collections.abc import Callable, Mapping
from itertools import count
from pathlib import Path
from typing import Any

from conformance.model.errors import UsageError
from conformance.model.observation import SetupFailure
from conformance.privacy.masking import excerpt
from conformance.runner.program.child import Child
from conformance.runner.program.lines import BreachError, CrashError, Line, Message, read_greeting, read_message
from conformance.runner.workbench import Workbench
from conformance.system.clock import now

POLL_SECONDS = 0.05

_LEAST_SECONDS_TO_GREET = 10.0
_LINGER_SECONDS = 0.2
"""How long the last case's client has for a late tool or a crash."""
_LINES_SHOWN = 10

Listener = Callable[[Message], None]


class Program:
    def __init__(self, command: str, folder: Path, bench: Workbench) -> None:
        self.command, self._folder, self._bench = command, folder, bench
        self._child: Child | None = None
        self._ids = count(1)
        self._listeners: dict[int, Listener] = {}
        self._cannot_start = ""
        self._last_case: list[SetupFailure] | None = None
        """The late failures of the case that this process served last."""
        self._rested_at = 0.0
        bench.cleanup.callback(self.stop)
        try:
            self.greeting = self._start()
        except BreachError as breach:
            raise UsageError(self.give_up(breach).message) from None

    @property
    def versions(self) -> tuple[str, ...]:
        versions = self.greeting.get("versions", {})
        known = {"-".join(name.split()): version for name, version in versions.items() if name.strip() and version}
        return tuple(excerpt(f"{name} {version}", 100) for name, version in known.items())

    def prepare(self) -> None:
        """Before a case: what has gone wrong since the last one is that one's fault."""
        try:
            while self._child and self.listen(0):
                pass
        except BreachError as breach:
            if self._last_case is None:
                raise
            self._blame_last_case(breach)
        if self._child is None:
            self._start_again()

    def rest(self) -> list[str]:
        """After a case. Returns what the program logged during it."""
        if self._child is None:
            return []
        self._last_case, self._rested_at = self._bench.late_failures, now()
        return [self._child.log.popleft() for _ in range(len(self._child.log))]

    def start_afresh(self, crash: CrashError) -> Callable[[], None] | None:
        """After a crash that the last case may have caused. Returns a way to blame that case, if there is one."""
        if (last_case := self._last_case) is None:
            return None
        failure = self.give_up(crash, "After it had answered, the program")
        self._start_again()
        return lambda: last_case.append(failure)

    def new_id(self, listener: Listener) -> int:
        """The listener gets each message with this id, however late it comes."""
        number = next(self._ids)
        self._listeners[number] = listener
        return number

    def send(self, message: Mapping[str, Any]) -> None:
        if child := self._child:
            child.send(message)

    def listen(self, seconds: float) -> bool:
        """Pass on the next message, if one comes in time."""
        assert self._child is not None
        if line := self._child.receive(seconds):
            self._pass_on(line)
        return line is not None

    def give_up(self, breach: BreachError, subject: str = "The program") -> SetupFailure:
        code = "program-crashed" if isinstance(breach, CrashError) else "program-garbled"
        return SetupFailure(code, f"{subject} {breach} {self.kill()}".strip())

    def kill(self) -> str:
        """Returns a sentence with its last output, or nothing."""
        child, self._child, self._last_case = self._child, None, None
        if child is None:
            return ""
        child.kill()
        # Node ends a crash with many frames, which would push out the message.
        lines = [line for line in list(child.log) if not line.startswith("at ")][-_LINES_SHOWN:]
        return f"Its last output: {' | '.join(excerpt(line, 200) for line in lines)}" if lines else ""

    def stop(self) -> None:
        try:
            while self._child and (seconds := self._rested_at + _LINGER_SECONDS - now()) > 0:
                self.listen(seconds)
            for line in self._child.finish() if self._child else ():
                self._pass_on(line)
        except BreachError as breach:
            self._blame_last_case(breach)
        finally:
            self.kill()

    def _blame_last_case(self, breach: BreachError) -> None:
        if (last_case := self._last_case) is not None:
            last_case.append(self.give_up(breach, "After it had answered, the program"))

    def _pass_on(self, line: Line) -> None:
        message = read_message(line)
        if message.id not in self._listeners:
            raise BreachError(f"sent a line with an id that no call has: {excerpt(line.text)}")
        self._listeners[message.id](message)

    def _start_again(self) -> None:
        if self._cannot_start:
            raise CrashError(self._cannot_start)
        try:
            self._start()
        except BreachError as breach:
            # Each further attempt might cost a whole deadline.
            self._cannot_start = f"could not be started again: it {breach} {self.kill()}"
            raise CrashError(self._cannot_start) from None

    def _start(self) -> dict[str, Any]:
        bench = self._bench
        self._child = Child(self.command, self._folder, bench.environment.for_child(bench.proxy.variables))
        seconds = max(bench.deadline, _LEAST_SECONDS_TO_GREET)
        end = now() + seconds
        while now() < end:
            try:
                if line := self._child.receive(POLL_SECONDS):
                    return read_greeting(line)
            except CrashError as crash:
                raise CrashError(f"sent no greeting, and {crash}") from None
        raise BreachError(
            f'sent no greeting in {seconds:g} s. It speaks first, with a line such as {{"conformance": 1, '
            '"adapters": [...]}, and flushes its output after each line.'
        )
