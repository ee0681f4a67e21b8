"""Writing a user's files."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from conformance.model.errors import UsageError

_LOCK_SECONDS = 60
_DESCRIPTORS = {"/dev/stdout": 1, "/dev/stderr": 2}
"""Opened anew, one that leads to a file would be overwritten by the rest of the output."""


def is_stream(path: Path) -> bool:
    """Whether it is a pipe, a device or this process's own output, none of which can be replaced."""
    return path.as_posix() in _DESCRIPTORS or (path.exists() and not (path.is_file() or path.is_dir()))


def write_atomically(path: Path, text: str) -> None:
    """The file is either as it was or complete, whatever interrupts the write. It keeps its mode."""
    try:
        if is_stream(path):
            own = _DESCRIPTORS.get(path.as_posix())
            with os.fdopen(os.dup(own), "wb") if own else path.open("wb") as stream:
                stream.write(text.encode())
        else:
            _replace(Path(os.path.realpath(path)), text)
    except OSError as error:
        raise _unwritable(path, error) from error


def _replace(target: Path, text: str) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{target.name}.{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("x", encoding="utf-8", newline="") as file:
            if target.exists():
                _copy_access(target, draft)
            file.write(text)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _copy_access(source: Path, target: Path) -> None:
    if hasattr(os, "chown"):
        # Only root may give a file away, and root in a container would otherwise take it from its owner.
        with suppress(OSError):
            os.chown(target, source.stat().st_uid, source.stat().st_gid)
    shutil.copymode(source, target)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Processes take turns to read and rewrite the file.

    The lock is a file beside it, which also serves containers that share the folder, and goes when the turn ends.
    """
    from filelock import SoftFileLock, Timeout

    target = Path(os.path.realpath(path))
    lock = SoftFileLock(target.with_name(f".{target.name}.lock"), timeout=_LOCK_SECONDS)
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise UsageError(f"{path}: another run is writing it. If none is, delete {lock.lock_file}.") from None
    except OSError as error:
        raise _unwritable(path, error) from error
    try:
        yield
    finally:
        lock.release()


def _unwritable(path: Path, error: OSError) -> UsageError:
    return UsageError(f"{path}: cannot be written: {error.strerror}.")
