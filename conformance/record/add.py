"""`add`: one case from each cassette or pasted error."""

import json
import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from conformance.cases.digest import digest_of
from conformance.cases.safe_yaml import MAX_BYTES, load_yaml, read_limited
from conformance.model.conversation import Query
from conformance.model.errors import UsageError
from conformance.model.wire import parse_json
from conformance.privacy.quotations import without_quotations
from conformance.protocols.base import WireProtocol
from conformance.record.capture import Capture
from conformance.record.cassettes import LISTS, from_cassette
from conformance.record.console import Console
from conformance.record.describe import Origin, check_playable, check_possible, model_for
from conformance.record.folder import Folder, WriteError
from conformance.record.pasted import read_pasted
from conformance.record.scrub import carried_by
from conformance.record.signs import Label, recognise

STANDARD_INPUT = "-"

_PASTED = "pasted reply"
_CASSETTE = re.compile(rb"""(?:(?:^|\r)[ \t]*|[{,]\s*)["']?(?:http_)?interactions["']?[ \t]*:""", re.MULTILINE)


@dataclass(frozen=True)
class Import:
    protocol: WireProtocol
    label: Label
    folder: Folder
    console: Console
    provider: str | None = None
    source: str | None = None
    name: str | None = None
    status: int | None = None
    position: int | None = None

    def run(self, files: Sequence[str]) -> int:
        """A bad file does not stop the others. Returns the exit status."""
        if self.name and len(files) > 1:
            raise UsageError("--name names one case, so it takes one file.")
        refused = 0
        for file in files:
            try:
                self._add(file)
            except WriteError:
                raise
            except UsageError as error:
                refused += 1
                shown = "standard input" if file == STANDARD_INPUT else str(Path(file))
                self.console.warn(str(error) if str(error).startswith(shown) else f"{shown}: {error}")
        return 2 if refused else 0

    def _add(self, file: str) -> None:
        capture, kind, note = self._read(file)
        console = Console(self.console.secrets.plus(carried_by(capture)))
        try:
            check_playable(capture)
            check_possible(capture, self.label)
        except UsageError as error:
            raise UsageError(console.secrets.mask(str(error))) from error
        named = "" if file == STANDARD_INPUT else f" {Path(file).name}"
        origin = Origin("added", "transcribed", self.source or f"The {kind}{named}", self.provider)
        name = self.name or ("pasted" if file == STANDARD_INPUT else Path(file).stem)
        saved = self.folder.save(capture, self.label, origin, name)
        console.say(f"{' or '.join(self.label.expected)}: {saved}")
        if kind == _PASTED:
            gist = digest_of(self.protocol, saved.capture.response)
            console.say(f"  Read as: {gist}", *([f"  Note: {note}."] if note else []))
        said = capture.answer.fault.message if capture.answer.fault else ""
        if self.folder.keep != "prompts" and without_quotations(said) != said:
            console.say("  Note: what the error quotes is left out, as it may be a prompt. --keep-prompts keeps it.")
        if (seen := recognise(capture)) and not set(seen.expected) & set(self.label.expected):
            console.say(f"  Note: its status and words are those of {seen.expected[0]}. Check --expect.")

    def _read(self, file: str) -> tuple[Capture, str, str]:
        """The exchange, the kind of its source, and a note on how it was read."""
        data = _standard_input() if file == STANDARD_INPUT else read_limited(Path(file))
        try:
            # Windows writes UTF-16 and byte-order marks. Anything else stays as it is, since a body may be binary.
            if (encoding := json.detect_encoding(data)) in ("utf-8-sig", "utf-16"):
                data = data.decode(encoding).encode()
            if _CASSETTE.search(data):
                document = parse_json(data) or load_yaml(data, "standard input" if file == STANDARD_INPUT else file)
                if isinstance(document, dict) and document.keys() & LISTS:
                    return from_cassette(document, self.protocol, self.position, self.status), "imported cassette", ""
            response, note = read_pasted(data, self.protocol, self.status)
        except UnicodeError as error:
            raise UsageError("it is not UTF-8 text. Save it as UTF-8.") from error
        request = self.protocol.write_request(Query(model_for(self.protocol, response), (), stream=response.is_stream))
        return Capture(self.protocol, self.protocol.host, request, response), _PASTED, note


def _standard_input() -> bytes:
    if sys.stdin.isatty():
        print("Paste the error, then press Ctrl-D (on Windows, Ctrl-Z and Enter).", file=sys.stderr)
    if len(data := sys.stdin.buffer.read(MAX_BYTES + 1)) > MAX_BYTES:
        raise UsageError(f"larger than the limit of {MAX_BYTES >> 20} MiB.")
    return data
