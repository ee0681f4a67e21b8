"""`list` and `show`: reading the catalogue."""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING, Any

from conformance.model.errors import UsageError
from conformance.protocols import PROTOCOLS, get_protocol
from pytest_llm_conformance.options import RUN_OPTIONS

if TYPE_CHECKING:
    from conformance.cases.catalogue import Catalogue
    from conformance.cases.model import Case, Entry
    from conformance.cases.scenario import Scenario
    from conformance.cases.sequence import CaseFinder

_SEQUENCE = "(a sequence)"
_SCENARIO = "(a loop scenario)"


def register(commands: Any) -> None:
    listing = commands.add_parser("list", help="list the cases")
    listing.add_argument("--protocol", action="append", metavar="P", help="only this protocol (may be repeated)")
    listing.add_argument("-k", default="", metavar="TEXT", help="only the cases whose id or provider holds this text")
    listing.set_defaults(run=_list)
    showing = commands.add_parser("show", help="show a case with its wire exchange, source and reasoning")
    showing.add_argument("case", metavar="CASE", help="an id, with :plain or :stream for one form, or a file")
    showing.set_defaults(run=_show)
    for parser in (listing, showing):
        parser.add_argument("--cases", **RUN_OPTIONS["cases"] | {"help": "also read the cases in this folder"})
        parser.add_argument("--no-shipped-cases", action="store_true", help="leave out the kit's own cases")


def _catalogue(options: argparse.Namespace) -> "Catalogue":
    from conformance.cases.catalogue import Catalogue

    return Catalogue([Path(folder) for folder in options.cases or ()], shipped=not options.no_shipped_cases)


def _scenarios(catalogue: "Catalogue", protocols: Sequence[str]) -> "list[tuple[str, Scenario]]":
    from conformance.cases.scenario import scenarios_on

    return [(name, scenario) for name in protocols for scenario in scenarios_on(name)] if catalogue.shipped else []


def _list(options: argparse.Namespace) -> int:
    catalogue = _catalogue(options)
    protocols = [get_protocol(name).name for name in options.protocol] if options.protocol else PROTOCOLS
    modes: dict[tuple[str, ...], list[str]] = {}
    for protocol in protocols:
        for row, mode in _rows(catalogue, protocol):
            is_case = not row[1].startswith("(")
            if options.k.lower() in (f"{row[0]} {row[3]}" if is_case else row[0]).lower():
                modes.setdefault(row, []).append(mode)
    if not modes:
        raise UsageError("No case matches the selection.")
    rows: list[tuple[str, ...]] = [("CASE", "EXPECTED", "LEVEL", "PROVIDER", "PROVENANCE", "MODES")]
    rows += [(*row, ",".join(names)) for row, names in modes.items()]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    print("\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows))
    kinds = Counter(row[1] for row in modes)
    cases = len({row[0] for row in modes}) - kinds[_SEQUENCE] - kinds[_SCENARIO]
    print(f"\nCases: {cases}. Sequences: {kinds[_SEQUENCE]}. Loop scenarios: {kinds[_SCENARIO]}.", end=" ")
    print(f"Runs, counting plain and streamed apart: {sum(map(len, modes.values()))}.")
    return 0


def _rows(catalogue: "Catalogue", protocol: str) -> Iterator[tuple[tuple[str, ...], str]]:
    """The columns of each thing that runs on the protocol, once for each of its modes."""
    from conformance.model.result import mode_name

    finder, entries = _finder(catalogue, protocol)
    for meta, modes, _ in entries:
        row = (meta.id, "|".join(meta.expected), meta.level, meta.provider, meta.provenance)
        yield from ((row, mode_name(stream)) for stream in modes)
    origin = ("core", finder.protocol.owner, "constructed")
    for sequence, stream in product(catalogue.sequences, (False, True)):
        if sequence.resolve(finder, stream):
            yield (sequence.id_on(protocol), _SEQUENCE, *origin), mode_name(stream)
    for (_, scenario), mode in product(_scenarios(catalogue, [protocol]), ("plain", "stream")):
        yield (scenario.id_on(protocol), _SCENARIO, *origin), mode


def _finder(catalogue: "Catalogue", protocol: str) -> "tuple[CaseFinder[Entry], list[Entry]]":
    from conformance.cases.sequence import CaseFinder

    entries = catalogue.entries_of(protocol)
    return CaseFinder(protocol, ((entry, stream) for entry in entries for stream in entry.modes)), entries


def _show(options: argparse.Namespace) -> int:
    from conformance.report.case_page import case_page
    from conformance.report.scenario_page import scenario_page
    from conformance.report.sequence_page import sequence_page

    catalogue = _catalogue(options)
    wanted, _, mode = options.case.partition(":")
    protocol, pages = wanted.partition("/")[0], []
    if protocol in PROTOCOLS and "/loop/" in wanted:
        pages = [
            scenario_page(s, protocol) for _, s in _scenarios(catalogue, [protocol]) if s.id_on(protocol) == wanted
        ]
    if protocol in PROTOCOLS and "/sequence/" in wanted:
        finder, _ = _finder(catalogue, protocol)
        streams = [stream for name, stream in (("plain", False), ("stream", True)) if mode in ("", name)]
        named = [sequence for sequence in catalogue.sequences if sequence.id_on(protocol) == wanted]
        pages = [sequence_page(s, finder, stream) for s in named for stream in streams if s.resolve(finder, stream)]
    print("\n\n".join(pages or map(case_page, _find(options.case, catalogue))))
    return 0


def _find(name: str, catalogue: "Catalogue") -> "list[Case]":
    from difflib import get_close_matches

    from conformance.cases.cassette import read_case
    from conformance.model.result import mode_name

    if Path(name).is_file():
        return [read_case(Path(name))]
    wanted, _, mode = name.partition(":")
    protocol = wanted.partition("/")[0]
    # The id of a user's own case need not start with its protocol.
    protocols = [protocol, *(case.meta.protocol for case in catalogue.own)] if protocol in PROTOCOLS else PROTOCOLS
    candidates = [entry for known in dict.fromkeys(protocols) for entry in catalogue.entries_of(known)]
    found = [e for e in candidates if e.meta.id == wanted and (not mode or mode in map(mode_name, e.modes))]
    if found:
        return [read_case(entry.path) for entry in found if entry.path]
    ids = list(dict.fromkeys(entry.meta.id for entry in candidates))
    if protocol in PROTOCOLS:
        ids = list(dict.fromkeys([*ids, *(row[0] for row, _ in _rows(catalogue, protocol))]))
    close = [known for known in ids if wanted in known][:5] or get_close_matches(wanted, ids)
    guess = f" Did you mean {' or '.join(close)}?" if close else ""
    raise UsageError(f"No case is called {name!r}.{guess} `llm-conformance list` shows them all.")
