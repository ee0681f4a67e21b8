"""One sequence in full, as plain text."""

from conformance.cases.model import Entry
from conformance.cases.sequence import CaseFinder, Sequence
from conformance.model.result import mode_name
from conformance.privacy.masking import one_line


def sequence_page(sequence: Sequence, cases: CaseFinder[Entry], stream: bool) -> str:
    written = sequence.written
    rows = [
        ("sequence", f"{sequence.id_on(cases.protocol.name)} ({mode_name(stream)})"),
        ("why", written.why),
        ("needs", ", ".join(sorted(sequence.needs))),
        ("clients", "a new one for each call" if written.apart else ""),
    ]
    for number, (call, replies) in enumerate(sequence.resolve(cases, stream), 1):
        first, *later = (reply[stream].meta.id for reply in replies)
        parts = [first if call.delivery == "whole" else f"{first} ({call.delivery})"]
        parts += [f"on a retry {name}" for name in later]
        if call.overlaps:
            parts.append("together with the call before")
        rows.append((f"call {number}", ", ".join(parts)))
    return "\n".join(one_line(f"{label + ':':<17}{text}") for label, text in rows if text)
