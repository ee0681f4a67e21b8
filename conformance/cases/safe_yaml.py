"""Reading YAML from strangers: no code runs, and size, depth and aliases are bounded."""

from pathlib import Path
from typing import Any

import yaml

from conformance.errors import UsageError

MAX_BYTES = 16 * 2**20
MAX_DEPTH = 100
MAX_NODES = 200_000

# PyYAML's own idiom: some builds have no libyaml.
Loader: type[yaml.SafeLoader] = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_limited(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UsageError(f"{path}: cannot be read: {error.strerror}.") from error
    if len(data) > MAX_BYTES:
        raise UsageError(f"{path}: larger than the limit of {MAX_BYTES >> 20} MiB.")
    return data


def load_yaml(data: bytes, name: object) -> Any:
    try:
        _check_limits(data, name)
        return yaml.load(data, Loader)
    except yaml.MarkedYAMLError as error:
        line = f":{error.problem_mark.line + 1}" if error.problem_mark else ""
        raise UsageError(f"{name}{line}: not valid YAML: {error.problem}.") from error
    except (yaml.YAMLError, ValueError) as error:
        raise UsageError(f"{name}: not valid YAML: {str(error).splitlines()[0]}.") from error


def _check_limits(data: bytes, name: object) -> None:
    """Measure the document as if its aliases were written out, before anything recursive sees it."""
    nodes = characters = 0
    open_collections: list[tuple[str | None, int, int]] = []
    anchored: dict[str | None, tuple[int, int]] = {}
    for event in yaml.parse(data, Loader):
        if isinstance(event, yaml.ScalarEvent):
            anchored[event.anchor] = (1, len(event.value))
            nodes, characters = nodes + 1, characters + len(event.value)
        elif isinstance(event, yaml.CollectionStartEvent):
            open_collections.append((event.anchor, nodes, characters))
            anchored.pop(event.anchor, None)
            nodes += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, nodes_before, characters_before = open_collections.pop()
            anchored[anchor] = (nodes - nodes_before, characters - characters_before)
        elif isinstance(event, yaml.AliasEvent):
            # An alias inside its own anchor would be endless.
            more_nodes, more_characters = anchored.get(event.anchor, (MAX_NODES, 0))
            nodes, characters = nodes + more_nodes, characters + more_characters
        if len(open_collections) > MAX_DEPTH:
            raise UsageError(f"{name}: nested deeper than the limit of {MAX_DEPTH}.")
        if nodes > MAX_NODES or characters > MAX_BYTES:
            limit = f"{MAX_NODES:,} values or {MAX_BYTES >> 20} MiB"
            raise UsageError(f"{name}: larger than the limit of {limit}, with its aliases written out.")
