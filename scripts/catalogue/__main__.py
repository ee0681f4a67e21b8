"""Bring the generated cassettes and the protocol pages up to date."""

from collections.abc import Mapping
from pathlib import Path

from scripts.catalogue.generate import generated_cassettes, marked_cassettes
from scripts.catalogue.pages import generated_pages


def write(files: Mapping[Path, str]) -> None:
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")


def main() -> None:
    cassettes = generated_cassettes()
    owned = set(marked_cassettes())
    if taken := [str(path) for path in cassettes if path.exists() and path not in owned]:
        raise SystemExit(f"Not generated, and would be overwritten: {', '.join(taken)}. Rename the file or the draft.")
    for path in owned - set(cassettes):
        path.unlink()
    write(cassettes)
    write(pages := generated_pages())
    print(f"Wrote {len(cassettes)} cassettes and {len(pages)} pages.")


if __name__ == "__main__":
    main()
