"""The tools of a scenario. Every parameter has a default, so that validation cannot hide a cut call that was run."""

import struct
import zlib
from collections.abc import Callable
from functools import cache
from random import Random
from typing import Any

from conformance.cases import scenario_texts as texts
from conformance.cases.scenario import Scenario
from conformance.server.strict.transcript import ToolRun
from reference_loop.messages import Image


def tools_for(scenario: Scenario, runs: list[ToolRun], cancel: Callable[[], None]) -> list[Callable[..., Any]]:
    """The tools that the scenario calls, as plain functions that note each run in `runs`."""

    def read_log(label: str = "", length: int = 600) -> str:
        """Read an entry of the harbour's log."""
        runs.append(ToolRun("read_log", label))
        return texts.result(label, length) if length else ""

    def write_file(label: str = "", content: str = "") -> str:
        """Write text to a file."""
        runs.append(ToolRun("write_file", label))
        return texts.result(label)

    def take_photos(label: str = "", count: int = 1, pixels: int = 8) -> list[str | Image]:
        """Take photographs of the harbour."""
        runs.append(ToolRun("take_photos", label))
        return [texts.result(label), *(Image(data=_noise(pixels, f"{label} {n}")) for n in range(count))]

    def start_pump(label: str = "") -> str:
        """Start the bilge pump."""
        runs.append(ToolRun("start_pump", label))
        raise RuntimeError("The pump is jammed.")

    def wait_for_tide(label: str = "") -> str:
        """Wait for high water."""
        runs.append(ToolRun("wait_for_tide", label))
        cancel()
        return texts.result(label)

    called = {"read_log", *(call.tool for call in scenario.calls)}
    every: list[Callable[..., Any]] = [read_log, write_file, take_photos, start_pump, wait_for_tide]
    return [tool for tool in every if tool.__name__ in called]


@cache
def _noise(side: int, seed: str) -> bytes:
    """A PNG that keeps its size when a framework encodes it again."""

    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    random = Random(seed)
    rows = b"".join(b"\0" + random.randbytes(3 * side) for _ in range(side))
    header = struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")
