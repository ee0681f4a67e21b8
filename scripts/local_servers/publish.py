"""Put recordings in place of the shipped `recorded` cases. Each subfolder's name starts the names of its cases.

Run: python -m scripts.local_servers.publish FOLDER
"""

import sys
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from conformance.cases.cassette import dump_case, read_case
from conformance.cases.catalogue import cassettes_in
from conformance.cases.kinds import usual_kinds
from conformance.cases.model import Case
from conformance.system.files import write_atomically
from scripts.catalogue.generate import CASSETTES


def shipped_form(case: Case, prefix: str) -> Case:
    """The exchange stays as it was. Only what the case offers to an adapter changes, so no fixed value passes."""
    meta = case.meta
    name = prefix + meta.id.rpartition("/")[2].removeprefix(meta.provider) if meta.recipe else prefix
    case_id = f"{meta.protocol}/{meta.condition}/{name}"
    digest = sha256(case_id.encode()).hexdigest()
    # A budget that was used up has to match the usage in the reply.
    spare = 0 if "output_limit" in meta.expected else int(digest[4:8], 16) % 400
    changes = {"id": case_id, "model": f"{meta.model}-{digest[:4]}", "max_tokens": meta.max_tokens + spare}
    if "passthrough" in meta.expected:
        changes["kinds"] = meta.kinds or usual_kinds(case.response)
    if "context_overflow" in meta.expected and b'"truncate":false' in case.request.body:
        changes["only_if_asked"] = "no_truncation"
    return replace(case, meta=meta.model_copy(update=changes))


def publish(folder: Path) -> None:
    cases = [shipped_form(read_case(path), path.parent.name) for path in cassettes_in(folder)]
    earlier = {path for path in cassettes_in(CASSETTES) if read_case(path).meta.provenance == "recorded"}
    files = {CASSETTES / case.file_name: dump_case(case) for case in cases}
    if taken := [str(path) for path in files if path.exists() and path not in earlier]:
        sys.exit(f"Cases that were not recorded have these names: {', '.join(taken)}")
    for path, text in files.items():
        write_atomically(path, text)
    for path in earlier - files.keys():
        path.unlink()
    print(f"{len(files)} recorded cassettes.")


if __name__ == "__main__":
    publish(Path(sys.argv[1]))
