"""`--llm-program`: a program stands among the test files, and each adapter that it declares is a factory there."""

import os
import shlex
from collections.abc import Generator, Iterable
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import Any

import pytest

from conformance.model.errors import UsageError
from conformance.plugin.collection import Planner
from conformance.plugin.verdicts import carry
from conformance.privacy.masking import excerpt
from conformance.runner.program.declarations import declarations_of
from conformance.runner.program.program import Program
from conformance.runner.subject import Factory, Subject, as_test
from conformance.runner.trial import Declaration


class Programs:
    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(
        self, collector: pytest.Collector
    ) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
        report = yield
        if isinstance(collector, pytest.Session) and report.passed:
            report.result += [
                ProgramFile.of(collector, text) for text in dict.fromkeys(collector.config.option.llm_program)
            ]
        elif isinstance(collector, ProgramFile) and report.failed:
            carry(report, llm_interruption=f"The program {excerpt(collector.program_command)!r} was never run.")
        return report


class ProgramFile(pytest.Module):
    program_command: str

    @classmethod
    def of(cls, session: pytest.Session, command: str) -> "ProgramFile":
        path = _script_in(command, session.config.invocation_params.dir)
        nodeid = Path(os.path.relpath(path, session.config.rootpath)).as_posix() if path.is_file() else "program"
        file = cls.from_parent(session, path=path, nodeid=nodeid)
        file.name, file.program_command = nodeid.rpartition("/")[2], command
        return file

    def _getobj(self) -> ModuleType:
        config, module = self.config, ModuleType(self.program_command)
        try:
            program = Program(self.program_command, config.invocation_params.dir, Planner.of(config).bench)
            for name, declarations in declarations_of(program).items():
                setattr(module, name, _test_for(name, declarations, self.program_command))
        except UsageError as error:
            raise self.CollectError(f"--program {excerpt(shlex.quote(self.program_command))}: {error}") from None
        return module

    def collect(self) -> Iterable[pytest.Item | pytest.Collector]:
        items = list(super().collect())
        for item in items:
            if isinstance(item, pytest.Item):
                item.location = (self.nodeid, 0, item.name)
        return items


def _test_for(name: str, declarations: list[Declaration], command: str) -> Factory:
    def factory(endpoint: Any) -> None:
        """The program builds its clients itself."""

    factory.__name__ = factory.__qualname__ = name
    factory.__module__ = excerpt(repr(command))
    return as_test(Subject(factory, tuple(declarations)), factory)


def _script_in(command: str, folder: Path) -> Path:
    """The file that reports and baselines name: the first argument that is one, or else the executable."""
    with suppress(ValueError, OSError):
        executable, *arguments = shlex.split(command, posix=os.name == "posix")
        for word in (*arguments, executable):
            if (folder / word).is_file():
                return Path(os.path.normpath(folder / word))
    return folder
