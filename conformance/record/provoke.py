"""`record`: provoke each condition on a live server, keep what is confirmed, and report on the server."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from conformance.model.errors import UsageError
from conformance.model.result import mode_name
from conformance.record.capture import Capture
from conformance.record.confirm import confirm
from conformance.record.console import Console
from conformance.record.describe import UNNAMED_PROVIDER, Origin
from conformance.record.folder import Folder, Saved, WriteError
from conformance.record.live import agree_on, check_access, send, title
from conformance.record.recipes import Probe
from conformance.record.signs import Label, signature_of
from conformance.record.upstream import NoReplyError

State = Literal["recorded", "not provoked", "deviates", "failed"]


class Row(NamedTuple):
    probe: Probe
    state: State
    detail: str


@dataclass
class Recording:
    folder: Folder
    origin: Origin
    console: Console
    rows: list[Row] = field(default_factory=list)
    _plain: dict[str, tuple[Capture, Saved]] = field(default_factory=dict)
    _unconfirmed: list[str] = field(default_factory=list)

    def run(self, probes: Sequence[Probe], *, yes: bool) -> Counter[State]:
        sendable = [probe for probe in probes if not probe.obstacle]
        agree_on(sendable, self.console, yes=yes)
        self.folder.check_writable()
        self.console.say("")
        sent = 0
        try:
            for probe in probes:
                if probe.obstacle:
                    self.rows.append(Row(probe, "not provoked", probe.obstacle))
                    continue
                sent += 1
                self.console.say(f"[{sent}/{len(sendable)}] {title(probe)}")
                self.rows.append(self._attempt(probe, is_first=sent == 1))
        finally:
            self._report()
        return Counter(row.state for row in self.rows)

    def _attempt(self, probe: Probe, *, is_first: bool) -> Row:
        try:
            capture = send(probe)
        except NoReplyError as error:
            if probe.padding and not is_first:
                # Hanging up is a common answer to an oversized request.
                return Row(probe, "not provoked", str(error))
            if is_first or self.rows[-1].state == "failed":
                raise
            return Row(probe, "failed", str(error))
        except UsageError as error:
            return Row(probe, "failed", f"nothing was written: {error}")
        check_access(probe, capture, self.console, must_finish=is_first and probe.recipe.name == "text")
        try:
            return self._keep(probe, capture)
        except WriteError:
            raise
        except UsageError as error:
            return Row(probe, "failed", f"nothing was written: {error}")

    def _keep(self, probe: Probe, capture: Capture) -> Row:
        confirmed = confirm(probe, capture)
        name = f"{self.origin.provider or UNNAMED_PROVIDER}-{probe.recipe.name}"
        if confirmed.label:
            saved = self._save(probe, capture, confirmed.label, name)
            if confirmed.deviation:
                return Row(probe, "deviates", f"{confirmed.deviation}; kept as {saved}")
            return Row(probe, "recorded", str(saved))
        if confirmed.deviation:
            return Row(probe, "deviates", confirmed.deviation)
        command = self.folder.set_aside(capture, f"{name}-{mode_name(probe.stream)}", self.origin.provider)
        self._unconfirmed += ["", f"{title(probe)} got {self.console.gist(capture)}", f"  To keep it: {command}"]
        return Row(probe, "not provoked", confirmed.miss)

    def _save(self, probe: Probe, capture: Capture, label: Label, name: str) -> Saved:
        if probe.stream and probe.recipe.name in self._plain:
            plain, saved = self._plain[probe.recipe.name]
            # An HTTP error serves both modes, so a second one is either the same case or needs a name of its own.
            if plain.response.is_error and signature_of(plain) == signature_of(capture):
                return saved._replace(note="")
            name += "-streamed" if plain.response.is_error or capture.response.is_error else ""
        saved = self.folder.save(capture, label, replace(self.origin, recipe=probe.recipe.name), name)
        if not probe.stream:
            self._plain[probe.recipe.name] = capture, saved
        return saved

    def _report(self) -> None:
        if not self.rows:
            return
        self.console.say(*self._unconfirmed, "")
        rows = [(row.probe.recipe.name, mode_name(row.probe.stream), row.state, row.detail) for row in self.rows]
        self.console.table([("CONDITION", "MODE", "RESULT", ""), *rows])
