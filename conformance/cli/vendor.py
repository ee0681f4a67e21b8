"""`vendor`: a copy of the classifier, for a library that should not depend on this project."""

import argparse
import re
from pathlib import Path
from typing import Any

from conformance.model.errors import UsageError

_DISTRIBUTION = "pytest-llm-conformance"
# The checksum tells a copy that may be replaced from a file that holds someone's work.
_STAMP = "# Copied by `llm-conformance vendor` from {origin}. Checksum {checksum}.\n"
_STAMPED = re.compile(r"# Copied by `llm-conformance vendor` from .* Checksum (\w+)\.\n")


def register(commands: Any) -> None:
    parser = commands.add_parser("vendor", help="copy the classifier into your project, as a package of its own")
    parser.add_argument("folder", type=Path, metavar="DIR", help="the package to write, such as mylib/_llm_errors")
    parser.set_defaults(run=_vendor)


def _vendor(options: argparse.Namespace) -> int:
    from conformance.system.files import write_atomically

    folder: Path = options.folder
    files = _classifier_files()
    try:
        copies = [path for path in folder.glob("*") if _is_unchanged_copy(path)]
        taken = [name for name in files if (folder / name).is_symlink() or (folder / name).exists()]
        if in_the_way := [name for name in taken if folder / name not in copies]:
            raise UsageError(
                f"{folder}: nothing was written, because that would overwrite {', '.join(in_the_way)}. Only unchanged "
                "copies are replaced. Name a new folder for the package, or move those files away."
            )
        for name, text in files.items():
            write_atomically(folder / name, text)
        for path in copies:
            if path.name not in files:  # A module that only an earlier release had.
                path.unlink()
    except OSError as error:
        raise UsageError(f"{error.filename}: {error.strerror}.") from error
    print(f"Wrote the classifier to {folder}. It needs Python 3.9 or later, and no other package.")
    print("Import classify_error, classify_stop and classify_exception from it.")
    return 0


def _classifier_files() -> dict[str, str]:
    from importlib import metadata, resources

    sources = (resources.files("reference_loop") / "classifier").iterdir()
    texts = {source.name: source.read_text(encoding="utf-8") for source in sources if source.name.endswith(".py")}
    # A checkout's own egg-info comes first, and has no licence.
    for distribution in metadata.distributions(name=_DISTRIBUTION):
        if licence := distribution.read_text("licenses/LICENSE"):
            texts["LICENSE"] = licence
    origin = f"{_DISTRIBUTION} {metadata.version(_DISTRIBUTION)}"
    return {name: _STAMP.format(origin=origin, checksum=_checksum(texts[name])) + texts[name] for name in sorted(texts)}


def _is_unchanged_copy(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        stamp = _STAMPED.fullmatch(file.readline(200))
        return stamp is not None and stamp[1] == _checksum(file.read())


def _checksum(text: str) -> str:
    from hashlib import sha256

    return sha256(text.encode()).hexdigest()[:12]
