"""The only place where recordings are written. It scrubs first, and replaces no file unless it is told to."""

import shlex
from collections.abc import Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

from pydantic import ValidationError

from conformance.cases.cassette import dump_quickly, read_case
from conformance.cases.model import Case, Metadata
from conformance.cases.safe_yaml import MAX_BYTES, MAX_VALUES, check_limits
from conformance.model.errors import UsageError
from conformance.model.result import mode_name
from conformance.privacy.masking import one_line
from conformance.privacy.secrets import Secrets
from conformance.record.capture import Capture
from conformance.record.describe import Origin, check_playable, describe, slug
from conformance.record.scrub import MEANING_LOST, Keep, carried_by, scrub
from conformance.record.signs import Label, recognise, signature_of
from conformance.system.files import locked, write_atomically

_MOST_CHUNKS = MAX_VALUES - 1000
_ASIDE = "unconfirmed"
_ASIDE_SUFFIX = ".exchange"
"""Not `.yaml`, so that a run over the folder passes it by."""


class WriteError(UsageError):
    """The folder takes no more files, so there is no point in going on."""


class Saved(NamedTuple):
    path: Path
    capture: Capture
    """As the file holds it."""
    note: str = ""

    def __str__(self) -> str:
        return f"{self.path} ({self.note})" if self.note else str(self.path)


@dataclass
class Folder:
    path: Path
    secrets: Secrets
    keep: Keep
    replace: bool = False
    _untried: dict[Path, Iterator[str]] = field(default_factory=dict)
    """The numbered names that are left for a file, so that one run gives no name twice."""

    def check_writable(self) -> None:
        """Before anything is paid for."""
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            TemporaryFile(dir=self.path).close()
        except OSError as error:
            raise WriteError(f"{self.path}: cannot be written: {error.strerror}.") from error

    def save(self, capture: Capture, label: Label, origin: Origin, name: str) -> Saved:
        """Write a case. If another has its name, it gets the next free number."""
        clean, secrets = self._scrubbed(capture)
        if _confirms(capture, label) and not _confirms(clean, label):
            raise UsageError(MEANING_LOST)
        label = replace(label, why=secrets.mask(label.why))
        provider = origin.provider and slug(secrets.mask(origin.provider))
        origin = replace(origin, source=one_line(secrets.mask(origin.source)), provider=provider)
        base = slug(secrets.mask(name)) or "case"
        try:
            meta = describe(clean, label, origin)
            names = self._untried.setdefault(self._paths(base, clean, meta)[0], _numbered(base))
            with self._turn():
                return next(filter(None, (self._try(clean, meta, name, base) for name in names)))
        except (ValidationError, UnicodeError) as error:
            raise UsageError("the model's name or a tool call holds text that is not valid Unicode.") from error

    def _try(self, capture: Capture, unnamed: Metadata, name: str, wanted: str) -> Saved | None:
        meta = unnamed.model_copy(update={"id": f"{unnamed.id}/{name}"})
        path, *rivals = self._paths(name, capture, meta)
        if taken := [other for other in (path, *rivals) if other.exists()]:
            return self._meet(taken, path, capture, meta)
        self._write(path, capture, meta)
        return Saved(path, capture, "" if name == wanted else f"another case is called {wanted}")

    def set_aside(self, capture: Capture, name: str, provider: str | None) -> str:
        """Keep a reply that has no label, and give the command that makes it a case."""
        clean, secrets = self._scrubbed(capture)
        paths = (self.path / _ASIDE / f"{n}{_ASIDE_SUFFIX}" for n in _numbered(slug(secrets.mask(name))))
        with self._turn():
            self._write(path := next(path for path in paths if not path.exists()), clean, None)
        words = ["llm-conformance", "add", str(path), "--protocol", capture.protocol.name, "--out", str(self.path)]
        words += ["--provider", provider] if provider else []
        words += [] if self.keep == "nothing" else [f"--keep-{self.keep}"]
        return shlex.join([*words, "--expect", "OUTCOME"])

    def _turn(self) -> AbstractContextManager[None]:
        """Another command may be about to take the same free name."""
        return locked(self.path / "cases")

    def _scrubbed(self, capture: Capture) -> tuple[Capture, Secrets]:
        check_playable(capture)
        secrets = self.secrets.plus(carried_by(capture))
        return scrub(capture, secrets, self.keep), secrets

    def _paths(self, name: str, capture: Capture, meta: Metadata) -> list[Path]:
        """The case's file, and then those that would hold a case with the same id and mode."""
        if meta.provenance != "recorded":
            return [self.path / f"{name}.yaml"]
        modes = ["", ".plain", ".stream"]
        if not capture.response.is_error:
            modes = [f".{mode_name(capture.response.is_stream)}", ""]
        return [self.path / f"{capture.protocol.name}.{name}{mode}.yaml" for mode in modes]

    def _meet(self, taken: list[Path], path: Path, capture: Capture, meta: Metadata) -> Saved | None:
        """Settle what happens to the files that have the name. None means that they stay, and the name is not free."""
        try:
            earlier = [read_case(other) for other in taken]
        except UsageError:
            return None
        if self.replace:
            self._write(path, capture, meta)
            for other in set(taken) - {path}:
                other.unlink()
            return Saved(path, capture, "replaced")
        if taken != [path] or not _same_reply(earlier[0], capture, meta):
            return None
        if (earlier[0].meta.expected, earlier[0].meta.provider) != (meta.expected, meta.provider):
            raise UsageError(f"{path} has this reply with another label or provider. Give --replace to change it.")
        return Saved(path, capture, "already there")

    def _write(self, path: Path, capture: Capture, meta: Metadata | None) -> None:
        if len(capture.response.chunks) > _MOST_CHUNKS:
            raise UsageError(f"the reply has more chunks than the limit of {_MOST_CHUNKS:,}.")
        text = dump_quickly(capture.url, capture.request, capture.response, meta)
        if (size := len(text.encode())) > MAX_BYTES:
            raise UsageError(f"its file would have {size / 2**20:.1f} MiB, and the limit is {MAX_BYTES >> 20} MiB.")
        # One file that a run refuses, as for a call with too many values, would stop the whole folder.
        if size > MAX_VALUES or (meta and meta.tool_calls):
            check_limits(text.encode(), "its file")
        try:
            write_atomically(path, text)
        except UsageError as error:
            raise WriteError(str(error)) from error


def _confirms(capture: Capture, label: Label) -> bool:
    seen = recognise(capture)
    return bool(seen and set(seen.expected) & set(label.expected))


def _numbered(name: str) -> Iterator[str]:
    yield name
    yield from (f"{name}-{number}" for number in count(2))


def _same_reply(earlier: Case, capture: Capture, meta: Metadata) -> bool:
    """Two recordings of one recipe differ in their ids and prose, and are still the same case."""
    if earlier.meta.protocol != meta.protocol:
        return False
    if not meta.recipe:
        old, new = earlier.response, capture.response
        return (old.status, old.body, old.ending) == (new.status, new.body, new.ending)
    old_signature = signature_of(Capture(capture.protocol, earlier.url, earlier.request, earlier.response))
    is_same_call = (earlier.meta.recipe, earlier.meta.model) == (meta.recipe, meta.model)
    return is_same_call and earlier.meta.expected == meta.expected and old_signature == signature_of(capture)
