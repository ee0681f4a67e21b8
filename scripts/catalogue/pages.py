"""One reference page for each protocol, made from its cassettes."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from pathlib import Path
from textwrap import shorten
from urllib.parse import urlsplit

from conformance.cases.catalogue import Catalogue
from conformance.cases.model import Case, Metadata
from conformance.model.conversation import Answer
from conformance.model.result import mode_name
from conformance.protocols import PROTOCOLS, get_protocol
from scripts.catalogue.generate import ROOT, particulars
from scripts.catalogue.samples import UNKNOWN_REASON

_HEAD = """\
<!-- Written by `python -m scripts.catalogue` from the cassettes. Change those, not this page. -->

# {title}: stop reasons and limit errors

{intro}

The outcomes on this page are model-labelled readings of the contract, not statements by a provider. Where a row lists
several, any of them passes and the first is preferred.

| Outcome | The client |
|---|---|
| `ok` | returns the message, with its text and calls |
| `output_limit` | raises `OutputTokenLimitError` |
| `context_overflow` | raises `ContextOverflowError` |
| `image_count`, `request_size` | raises `CompactionRequiredError` with that reason |
| `incomplete` | raises `IncompleteResponseError` |
| `passthrough` | raises an error that is none of these |

Each row links to its case; `llm-conformance show CASE` prints the whole exchange. A `recorded` case was captured from a
running server. A `transcribed` one follows its source in status and deciding fields. A `constructed` one was built from
types, documentation or a partial report, or by changing how a captured reply ends. No server is known to send a
`hypothetical` reply. [The case format](../cases.md) explains the kinds of error and what a request must ask for.
"""
_ERROR_SECTIONS = {
    "output_limit": "The budget ran out",
    "context_overflow": "The input does not fit",
    "image_count": "Too many images",
    "request_size": "Too many bytes",
    "incomplete": "Filters and refusals",
    "passthrough": "Look-alikes and other errors",
}
_ORDER = ("ok", *_ERROR_SECTIONS)
_URL = re.compile(r"(https?://[^\s;]*[^\s;.,)])")


@dataclass(frozen=True)
class _Row:
    """The plain and the streamed form of one case."""

    forms: tuple[Case, ...]

    @property
    def meta(self) -> Metadata:
        return self.forms[0].meta

    @cached_property
    def answer(self) -> Answer:
        return get_protocol(self.meta.protocol).read_response(self.forms[0].response)

    @property
    def is_owners(self) -> bool:
        return self.meta.provider == get_protocol(self.meta.protocol).owner

    @property
    def section(self) -> str:
        if self.forms[0].response.is_error:
            return self.meta.expected[0]
        return "broken" if self.meta.condition == "transport" else "inside" if self.answer.fault else "reply"

    @property
    def oddness(self) -> tuple[object, ...]:
        """Of the rows with one stop reason, the lowest shows that reason with nothing else going on."""
        meta = self.meta
        name = meta.id.rpartition("/")[2]
        return not self.is_owners, -len(self.forms), name not in ("text", "tool-call"), meta.needs, len(name), name


def generated_pages() -> dict[Path, str]:
    catalogue = Catalogue()
    return {ROOT / "docs" / "protocols" / f"{name}.md": page(name, catalogue.of(name)) for name in PROTOCOLS}


def page(protocol: str, cases: Sequence[Case]) -> str:
    own = particulars(protocol)
    ordered = sorted(cases, key=lambda case: (case.meta.id, case.modes))
    rows = [_Row(tuple(forms)) for _, forms in groupby(ordered, lambda case: case.meta.id)]
    return "\n".join([_HEAD.format(title=own.TITLE, intro=own.INTRO), *_sections(rows)])


def _sections(rows: Sequence[_Row]) -> Iterator[str]:
    replies = [row for row in rows if row.section == "reply"]
    plainest: dict[object, _Row] = {}
    for row in sorted(replies, key=lambda row: row.oddness):
        if row.answer.stops and (row.is_owners or len(row.answer.stops) == 1):
            # Gemini uses some words both for a stopped reply and for a blocked prompt.
            plainest.setdefault((row.answer.stops, b"blockReason" in row.forms[0].response.body), row)
    reasons = sorted(plainest.values(), key=lambda row: (_ORDER.index(row.meta.expected[0]), row.meta.id))
    yield from _table("## Stop reasons", [row for row in reasons if row.is_owners])
    yield from _table("## Stop reasons that other servers add", [row for row in reasons if not row.is_owners])
    yield from _table("## Replies that are easy to misread", [row for row in replies if row not in reasons])
    yield from _table("## Replies that break off", [row for row in rows if row.section == "broken"])
    yield from _table("## Errors after status 200", [row for row in rows if row.section == "inside"])
    yield "## HTTP errors\n"
    for outcome, heading in _ERROR_SECTIONS.items():
        yield from _table(f"### {heading}", [row for row in rows if row.section == outcome])


def _table(heading: str, rows: Sequence[_Row]) -> Iterator[str]:
    if not rows:
        return
    yield f"{heading}\n\n| Signal | Outcome | Why | Case | Source |\n|---|---|---|---|---|"
    for row in rows:
        meta = row.meta
        link = f"[{meta.id.partition('/')[2]}](../../cassettes/{row.forms[0].file_name})"
        sources = (f"{form.meta.provenance}: {_linked(form.meta.source)}" for form in row.forms)
        cells = (
            _signal(row),
            _outcomes(meta),
            meta.why.replace("<", "&lt;"),
            f"{link} ({_labels(row)})",
            _joined(sources, "; "),
        )
        yield "| " + " | ".join(" ".join(cell.split()).replace("|", r"\|") for cell in cells) + " |"
    yield ""


def _outcomes(meta: Metadata) -> str:
    notes = {"ok": " once resumed" if meta.resumable else "", "passthrough": f" ({', '.join(meta.kinds)})"}
    return " or ".join(_code(outcome) + notes.get(outcome, "") for outcome in meta.expected)


def _labels(row: _Row) -> str:
    labels = [row.meta.provider, "hypothetical" if row.meta.level == "hypothetical" else ""]
    for form in row.forms:
        if feature := form.meta.only_if_asked:
            is_shared = all(other.meta.only_if_asked == feature for other in row.forms)
            mode = "" if is_shared else f"{mode_name(form.response.is_stream)} "
            labels.append(f"{mode}only with {_code(feature)}")
    return _joined(labels, ", ")


def _signal(row: _Row) -> str:
    response, answer = row.forms[0].response, row.answer
    if UNKNOWN_REASON in map(str.lower, answer.stops):
        return "any reason not listed"
    parts = [str(response.status)] if response.is_error else [_code(word) for word in answer.stops]
    if fault := answer.fault:
        parts += [_code(word) for word in (fault.code or fault.type,) if word and word != str(response.status)]
        parts.append(_code(shorten(fault.message, 220, placeholder=" ...")) if response.body else "no body")
    if response.ending == "dropped":
        parts.append("connection dropped")
    return _joined(parts, ", ") or "no stop reason"


def _joined(parts: Iterable[str], separator: str) -> str:
    return separator.join(dict.fromkeys(filter(None, parts)))


def _code(text: str) -> str:
    """A provider's text as a code span, in which no markup, tag or link takes effect."""
    if "`" not in text:
        return text and f"`{text}`"
    fence = "`" * (max(map(len, re.findall("`+", text))) + 1)
    return f"{fence} {text} {fence}"


def _linked(source: str) -> str:
    return "".join(
        f"[{urlsplit(part).hostname}](<{part}>)" if _URL.fullmatch(part) else re.sub(r"[\\`*_<\[\]]", r"\\\g<0>", part)
        for part in _URL.split(source)
    )
