"""Writing a user's files."""

import os
import secrets
from pathlib import Path

from conformance.model.errors import UsageError

_DESCRIPTORS = {"/dev/stdout": 1, "/dev/stderr": 2}
"""Opened anew, one that leads to a file would be overwritten by the rest of the output."""


def is_stream(path: Path) -> bool:
    """Whether it is a pipe, a device or this process's own output, none of which can be replaced."""
    return path.as_posix() in _DESCRIPTORS or (path.exists() and not (path.is_file() or path.is_dir()))


def write_atomically(path: Path, text: str) -> None:
    """The file is either as it was or complete, whatever interrupts the write."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{target.name}.{secrets.token_hex(4)}.tmp")
    try:
        if is_stream(path):
            own = _DESCRIPTORS.get(path.as_posix())
            with os.fdopen(os.dup(own), "wb") if own else path.open("wb") as stream:
                stream.write(text.encode())
            return
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_text(text, encoding="utf-8", newline="")
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise UsageError(f"{path}: cannot be written: {error.strerror}.") from error
