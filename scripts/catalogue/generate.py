"""Which files the generator owns, and what they hold."""

from collections.abc import Iterator
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from types import ModuleType

from conformance.cases.cassette import dump_case, read_case
from conformance.cases.model import Case
from conformance.model.conversation import Answer
from conformance.model.result import mode_name
from conformance.protocols import PROTOCOLS, get_protocol
from scripts.catalogue import endings, lookalikes, overflows, streams, transport
from scripts.catalogue.draft import build

ROOT = Path(__file__).parents[2]
CASSETTES = ROOT / "cassettes"
MARK = "# Written by `python -m scripts.catalogue`. Change the script, not this file.\n"


def generated_cassettes() -> dict[Path, str]:
    return {
        CASSETTES / file: MARK + dump_case(case) for protocol in PROTOCOLS for file, case in _cases(protocol).items()
    }


def marked_cassettes() -> Iterator[Path]:
    """The files that an earlier run wrote. Any other cassette is its own source, and is left alone."""
    return (path for path in CASSETTES.rglob("*.yaml") if path.read_text(encoding="utf-8").startswith(MARK))


def particulars(protocol: str, package: str = "protocols") -> ModuleType:
    return import_module(f"{__package__}.{package}.{protocol.replace('-', '_')}")


def _usual_overflow(protocol: str) -> Case:
    return read_case(CASSETTES / protocol / "context-overflow" / f"{particulars(protocol).OVERFLOW}.yaml")


def _cases(name: str) -> dict[str, Case]:
    protocol = get_protocol(name)
    own = particulars(name)
    overflow = _usual_overflow(name)
    upstream_overflows = {upstream: _usual_overflow(upstream) for upstream in overflows.UPSTREAMS.get(name, ())}
    groups = (
        (endings.drafts(protocol), own.SOURCE),
        (streams.drafts(protocol), own.STREAM_SOURCE),
        (transport.drafts(protocol), own.STREAM_SOURCE),
        (overflows.drafts(protocol, overflow), overflow.meta.source),
        (overflows.relayed(protocol, upstream_overflows), own.SOURCE),
        (lookalikes.drafts(protocol), own.SOURCE),
        (own.drafts(), own.SOURCE),
    )
    envelope = particulars(name, "envelopes")
    captured = {(key, capture.stream): capture.source for capture in envelope.CAPTURES for key in capture.keys}
    cases = {}
    for drafts, source in groups:
        for draft in drafts:
            # A relay passes the owner's envelope on.
            is_dressed = isinstance(draft.reply, Answer) and draft.provider in ("", "proxy") and not draft.dress
            whole = replace(draft, source=draft.source or source, dress=envelope.dress if is_dressed else draft.dress)
            for case in build(protocol, whole):
                stream = case.response.is_stream
                base = captured["control/text", stream] if is_dressed else None
                cases[case.file_name] = _cited(case, captured.get((draft.key, stream)), base)
    if stray := {f"{name}/{key}.{mode_name(stream)}.yaml" for key, stream in captured} - cases.keys():
        raise LookupError(f"CAPTURES names cases that no draft makes: {', '.join(sorted(stray))}")
    return cases


def _cited(case: Case, same_ending: str | None, same_envelope: str | None) -> Case:
    """A case is `transcribed` only where a recording ends as it does."""
    if same_ending:
        changes = {"provenance": "transcribed", "source": same_ending}
    elif same_envelope:
        changes = {"source": f"{case.meta.source}; built on the envelope of {same_envelope}"}
    else:
        return case
    return replace(case, meta=case.meta.model_copy(update=changes))
