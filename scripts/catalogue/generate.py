"""Which files the generator owns, and what they hold."""

from collections.abc import Iterator
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from types import ModuleType

from conformance.cases.cassette import dump_case, read_case
from conformance.cases.model import Case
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


def particulars(protocol: str) -> ModuleType:
    return import_module(f"{__package__}.protocols.{protocol.replace('-', '_')}")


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
    cases = {
        case.file_name: case
        for drafts, source in groups
        for draft in drafts
        for case in build(name, replace(draft, source=draft.source or source))
    }
    for key, url in own.CAPTURES.items():
        case = cases[file := f"{name}/{key}.yaml"]
        cases[file] = replace(case, meta=case.meta.model_copy(update={"provenance": "transcribed", "source": url}))
    return cases
