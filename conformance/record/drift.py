"""`drift`: send the recipes of earlier recordings again, and compare what decides the outcome."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from conformance.cases.catalogue import Catalogue
from conformance.model.errors import UsageError
from conformance.record.capture import Capture
from conformance.record.console import Console
from conformance.record.live import agree_on, check_access, send, title
from conformance.record.recipes import Probe, Settings
from conformance.record.signs import Signature, recognise, signature_of


def find_drift(folder: Path, probes: Sequence[Probe], provider: str | None, console: Console, *, yes: bool) -> int:
    """Returns the exit status. It writes nothing."""
    earlier = _earlier(folder, probes[0].settings, provider, console) if probes else {}
    recorded = [probe for probe in probes if (probe.recipe.name, probe.stream) in earlier]
    if blocked := next((probe for probe in recorded if probe.obstacle), None):
        raise UsageError(f"{blocked.recipe.name} {blocked.obstacle}. Give that, or --skip {blocked.recipe.name}.")
    agree_on(recorded, console, yes=yes)
    console.say("")
    changed = unknown = 0
    for number, probe in enumerate(recorded, 1):
        step = f"[{number}/{len(recorded)}] {title(probe)}"
        capture = send(probe)
        check_access(probe, capture, console)
        now = signature_of(console.scrubbed(capture))
        changes = min((now.changes_since(then) for then in earlier[probe.recipe.name, probe.stream]), key=len)
        if changes and _is_passing_trouble(capture):
            unknown += 1
            console.say(f"{step}: not compared, since a rate limit or an outage answered: {console.gist(capture)}")
        else:
            changed += bool(changes)
            console.say(f"{step}: {'CHANGED' if changes else 'same'}", *(f"    {change}" for change in changes))
    summary = f"{changed} of {len(recorded)} replies changed" + (
        f", and {unknown} were not compared" if unknown else ""
    )
    console.say("", f"{summary}." if changed or unknown else "No drift.")
    return 1 if changed else 2 if unknown else 0


def _is_passing_trouble(capture: Capture) -> bool:
    """A 500 is not, since some servers answer every overflow with one."""
    label = recognise(capture)
    return bool(label and label.sign in ("rate-limit", "server-error") and capture.response.status != 500)


def _earlier(
    folder: Path, settings: Settings, provider: str | None, console: Console
) -> dict[tuple[str, bool], list[Signature]]:
    """The signatures that each recipe and mode has had."""
    protocol = settings.server.protocol
    cases = [
        case
        for case in Catalogue([folder], shipped=False).own
        if case.meta.recipe and case.meta.protocol == protocol.name and provider in (None, case.meta.provider)
    ]
    if not cases:
        whose = f"{protocol.name} from {provider}" if provider else protocol.name
        raise UsageError(f"{folder}: holds no recording of {whose}. Make some with `llm-conformance record`.")
    if len(providers := {case.meta.provider for case in cases}) > 1:
        raise UsageError(f"{folder}: holds several servers. Give --provider, one of: {', '.join(sorted(providers))}.")
    pairs = [(case, Capture(protocol, case.url, case.request, case.response)) for case in cases]
    # With no recording of this model, the question is whether it behaves like the one before it.
    same_model = [pair for pair in pairs if pair[1].query.model == console.secrets.mask(settings.model)]
    signatures = defaultdict(list)
    for case, capture in same_model or pairs:
        for stream in case.modes:
            signatures[case.meta.recipe or "", stream].append(signature_of(capture))
    return signatures
