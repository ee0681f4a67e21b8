"""Drives an adapter or an agent of a program."""

import sys
from dataclasses import replace
from functools import partial

import pytest

from conformance.model.observation import Observation, Promises
from conformance.privacy.masking import excerpt, mask, one_line
from conformance.runner.interface import Job
from conformance.runner.program.lines import BreachError
from conformance.runner.program.probes import Control, honours
from conformance.runner.program.session import Guest, OverdueError, Session
from conformance.runner.workbench import Build, Workbench

_LOG_LINES_KEPT = 20
_NEEDS = {
    "cancel": "needs a program that acts on the cancel op",
    "timeout": "needs a program that passes on endpoint.timeout",
}


class ProgramRunner:
    def __init__(self, guest: Guest, stated: dict[Control, bool | None]) -> None:
        self._guest = guest
        self._honours = {(control, stream): stated[control] for control in stated for stream in (False, True)}

    @property
    def framework(self) -> str:
        return self._guest.binding.name

    @property
    def promises(self) -> Promises:
        return self._guest.binding.promised

    def observe(self, job: Job, build: Build, bench: Workbench) -> Observation:
        if job.cancels:
            self._require("cancel", job, bench)
        if job.timeout:
            self._require("timeout", job, bench)
            job.timeout.taken.set()
        return self._observe(job, bench)

    def _require(self, control: Control, job: Job, bench: Workbench) -> None:
        key = control, job.provider.stream
        if self._honours[key] is None:
            observe = partial(self._observe, bench=bench)
            self._honours[key] = honours(control, job.provider.protocol, job.provider.stream, observe)
        # Where the probe could not tell, the case itself shows what is broken.
        if self._honours[key] is False:
            pytest.skip(_NEEDS[control])

    def _observe(self, job: Job, bench: Workbench) -> Observation:
        program = self._guest.program
        hang = failure = None
        is_stuck = False
        with bench.server.serving(job.provider) as root_url:
            session = Session(self._guest, job, job.endpoint(root_url, bench.deadline), bench)
            try:
                with bench.proxy.noting(session.contacts):
                    session.run()
            except BreachError as breach:
                failure = program.give_up(breach)
            except OverdueError:
                is_stuck = job.is_stuck()
                what = "waited, and sent no request" if is_stuck else f"was still running after {bench.deadline:g} s"
                hang = f"{what}. {program.kill()}".rstrip(". ")
        if log := program.rest():
            # pytest shows this beside a case that fails.
            print(*map(one_line, mask("\n".join(log[-_LOG_LINES_KEPT:])).split("\n")), sep="\n", file=sys.stderr)
        if job.cancels and session.outwaited_cancel and not (failure or hang or session.contacts):
            pytest.skip("the program did not act on this cancel op until the server hung up")
        return replace(
            job.provider.observation(),
            reactions=tuple(session.reactions),
            contacts=tuple(map(excerpt, dict.fromkeys(session.contacts[:100]))),
            hang=hang,
            is_stuck=is_stuck,
            setup_failure=failure or next(iter(bench.late_failures), None),
            library=program.versions,
        )
