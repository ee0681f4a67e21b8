"""Reading YAML from strangers: no code runs, and size, depth and aliases are bounded."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from conformance.model.errors import UsageError
from conformance.privacy.masking import excerpt

MAX_BYTES = 16 * 2**20
MAX_DEPTH = 100
MAX_VALUES = 200_000
_TOO_DEEP = f"nested deeper than the limit of {MAX_DEPTH}."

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


def load_shipped(data: bytes) -> Any:
    """The kit's own files have had their limits checked by its tests, which spares every run a second pass."""
    return yaml.load(data, Loader)


def load_yaml(data: bytes, name: object) -> Any:
    try:
        check_limits(data, name)
        return yaml.load(data, _StrictLoader)
    except yaml.MarkedYAMLError as error:
        # libyaml reads ahead in `[[[[`, and may reach its own, higher limit first.
        if "nesting depth" in str(error.problem):
            raise UsageError(f"{name}: {_TOO_DEEP}") from error
        line = f":{error.problem_mark.line + 1}" if error.problem_mark else ""
        raise UsageError(f"{name}{line}: not valid YAML: {excerpt(str(error.problem))}.") from error
    # PyYAML lets the others through for a value that does not fit its tag, such as `!!bool maybe`.
    except (yaml.YAMLError, ValueError, LookupError, AttributeError) as error:
        raise UsageError(f"{name}: not valid YAML: {excerpt(str(error))}.") from error


class _StrictLoader(Loader):  # type: ignore[misc, valid-type]
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        """PyYAML would keep the last of two values silently, and that could be the wrong expectation."""
        keys = set()
        for key, _ in node.value if isinstance(node, yaml.MappingNode) else ():
            if isinstance(key, yaml.ScalarNode):
                if key.value in keys:
                    raise yaml.MarkedYAMLError(problem=f"`{key.value}` is given twice", problem_mark=key.start_mark)
                keys.add(key.value)
        return super().construct_mapping(node, deep)


@dataclass(slots=True)
class _Extent:
    anchor: str | None = None
    values: int = 1
    characters: int = 0
    height: int = 0


def check_limits(data: bytes, name: object) -> None:
    """Measure the document as if its aliases were written out, before anything recursive sees it."""
    values = characters = 0
    # An open collection holds the totals from before its start, and the height of its tallest member so far.
    open_ones = [_Extent()]
    anchored: dict[str | None, _Extent] = {}
    for event in yaml.parse(data, Loader):
        if isinstance(event, yaml.ScalarEvent):
            values, characters = values + 1, characters + len(event.value)
            if event.anchor:
                anchored[event.anchor] = _Extent(characters=len(event.value))
        elif isinstance(event, yaml.CollectionStartEvent):
            open_ones.append(_Extent(event.anchor, values, characters))
            values += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            start = open_ones.pop()
            anchored[start.anchor] = _Extent(
                None, values - start.values, characters - start.characters, start.height + 1
            )
            open_ones[-1].height = max(open_ones[-1].height, start.height + 1)
        elif isinstance(event, yaml.AliasEvent):
            # An alias inside its own anchor would be endless, and PyYAML itself refuses one with no anchor.
            endless = any(collection.anchor == event.anchor for collection in open_ones)
            target = _Extent(values=MAX_VALUES) if endless else anchored.get(event.anchor, _Extent())
            values, characters = values + target.values, characters + target.characters
            open_ones[-1].height = max(open_ones[-1].height, target.height)
        if len(open_ones) - 1 + open_ones[-1].height > MAX_DEPTH:
            raise UsageError(f"{name}: {_TOO_DEEP}")
        if values > MAX_VALUES or characters > MAX_BYTES:
            limit = f"{MAX_VALUES:,} values or {MAX_BYTES >> 20} MiB"
            raise UsageError(f"{name}: larger than the limit of {limit}, with its aliases written out.")
