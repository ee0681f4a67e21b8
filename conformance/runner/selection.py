"""Which cases and sequences a client takes, whatever drives it."""

from dataclasses import dataclass
from difflib import get_close_matches
from fnmatch import filter as matching
from typing import get_args

from conformance.cases.catalogue import Catalogue
from conformance.cases.model import Case, Feature
from conformance.cases.sequence import Ability, CaseFinder, PlannedCall, Sequence
from conformance.model.errors import UsageError, unknown
from conformance.model.observation import Promises
from conformance.model.result import mode_name
from conformance.protocols import get_protocol
from conformance.runner.call_trials import CaseTrial, SequenceTrial
from conformance.runner.interface import Runner
from conformance.runner.trial import Plan, Streaming, modes_of

_DENIABLE = (*get_args(Feature), "text", *get_args(Ability))


@dataclass(frozen=True)
class Selection:
    protocol: str
    stream: Streaming
    providers: frozenset[str] | None
    without: frozenset[str]
    """Each is a feature or an ability, perhaps for one mode, as in `tools:stream`."""
    has_socket: bool = True

    def plan(self, catalogue: Catalogue, runner: Runner) -> Plan:
        self._check_promises(catalogue, runner.promises)
        taken, left_out = self.cases(catalogue)
        plan = Plan([CaseTrial(case, stream, runner) for case, stream in taken], left_out)
        finder = CaseFinder(self.protocol, taken)
        for sequence in catalogue.sequences:
            self._plan_sequence(sequence, finder, runner, plan)
        return plan

    def cases(self, catalogue: Catalogue) -> tuple[list[tuple[Case, bool]], dict[str, str]]:
        """Each case that is taken with its mode, and by id the reason for each that is not."""
        get_protocol(self.protocol)
        modes = modes_of(self.stream)
        self._check_names(catalogue)
        taken: list[tuple[Case, bool]] = []
        left_out: dict[str, str] = {}
        for case in catalogue.of(self.protocol):
            for stream in (stream for stream in modes if stream in case.modes):
                if reason := self._reason_to_skip(case, stream):
                    left_out[case.meta.id] = reason
                else:
                    taken.append((case, stream))
        # Someone who added a case expects it to run, and must hear if it cannot.
        ids = {case.meta.id for case, _ in taken}
        for case in catalogue.own:
            if case.meta.protocol == self.protocol and case.meta.id not in ids:
                left_out.setdefault(case.meta.id, f"needs stream={case.modes[0]}")
        return taken, left_out

    def _plan_sequence(self, sequence: Sequence, finder: CaseFinder[Case], runner: Runner, plan: Plan) -> None:
        planned = {stream: calls for stream in modes_of(self.stream) if (calls := sequence.plan(finder, stream))}
        for stream, calls in planned.items():
            if reason := self._lacking(sequence.needs, stream) or self._needs_socket(calls):
                plan.left_out[sequence.id_on(self.protocol)] = reason
            else:
                plan.trials.append(SequenceTrial(sequence, self.protocol, calls, stream, runner))
        if sequence.path and not planned:
            plan.left_out[sequence.id_on(self.protocol)] = "needs a case that the adapter does not take"

    def _reason_to_skip(self, case: Case, stream: bool) -> str:
        meta = case.meta
        if self.providers is not None and not meta.universal and meta.provider not in self.providers:
            return "another provider's wording"
        if not self.has_socket and (case.response.ending == "dropped" or meta.held_open):
            return "needs a real socket"
        return self._lacking(meta.features if "structured_output" in meta.needs else {"text", *meta.features}, stream)

    def _lacking(self, needs: frozenset[str] | set[str], stream: bool) -> str:
        for need in sorted(needs) if self.without else ():
            if need in self.without:
                return f"needs {need}"
            if f"{need}:{mode_name(stream)}" in self.without:
                return f"needs {need} in {mode_name(stream)} mode"
        return ""

    def _needs_socket(self, calls: tuple[PlannedCall, ...]) -> str:
        is_paced = any(call.overlaps or call.delivery != "whole" for call in calls)
        return "needs a real socket" if is_paced and not self.has_socket else ""

    def _check_names(self, catalogue: Catalogue) -> None:
        for entry in sorted(self.without):
            feature, colon, mode = entry.partition(":")
            if feature not in _DENIABLE:
                raise unknown("feature", feature, _DENIABLE)
            if colon and mode not in ("plain", "stream"):
                raise unknown("mode", mode, ("plain", "stream"))
        if self.providers == frozenset():
            raise UsageError("providers is empty, which would leave out every overflow. Name a server, or omit it.")
        self._check_servers(catalogue, self.providers)

    def _check_servers(self, catalogue: Catalogue, names: frozenset[str] | None) -> None:
        if names and not names <= {case.meta.provider for case in catalogue.of(self.protocol)}:
            # A provider may have cases only on another protocol, or among those that this run leaves out.
            known = {entry.meta.provider for entry in catalogue.everything}
            if strangers := names - known:
                raise unknown("provider", min(strangers), known)

    def _check_promises(self, catalogue: Catalogue, promises: Promises) -> None:
        """A misspelt name would turn failures into gaps."""
        get_protocol(self.protocol)
        if promises.servers == frozenset():
            raise UsageError("claims is empty, which would make a gap of every overflow. Name a server, or omit it.")
        self._check_servers(catalogue, promises.servers)
        scopes = {promise.partition(":")[2] for promise in promises.made or ()} - {"", "standard"}
        names = {case.meta.id.rpartition("/")[2] for case in catalogue.of(self.protocol)} if scopes else set()
        for scope in sorted(scope for scope in scopes if not matching(names, scope)):
            names |= {entry.meta.id.rpartition("/")[2] for entry in catalogue.everything}
            if not matching(names, scope):
                close = get_close_matches(scope, [*names, "standard"], n=1)
                guess = f" Did you mean {close[0]!r}?" if close else ""
                raise UsageError(f"A promise is for {scope!r}, but no case's id ends in that.{guess}")
