"""The tools of a scenario. Every parameter has a default, so that validation cannot hide a cut call that was run."""

import struct
import threading
import time
import zlib
from collections.abc import Callable
from functools import cache
from random import Random
from typing import Any

from conformance.cases import scenario_texts as texts
from conformance.cases.scenario import Scenario
from conformance.server.strict.transcript import ToolRun
from reference_loop.messages import Image

_PATIENCE = 0.05
"""The seconds that the slow tool waits to be overtaken. A loop that runs its calls in turn loses only this time."""


def tools_for(scenario: Scenario, runs: list[ToolRun], cancel: Callable[[], None]) -> list[Callable[..., Any]]:
    """The tools that the scenario calls, as plain functions that note each run in `runs`.

    Their parameters are described in the docstring, which most frameworks read, so that the annotations stay plain.
    """
    log_was_read = threading.Event()

    def read_log(label: str = "", length: int = 600) -> str:
        """Read an entry of the harbour's log.

        Args:
            label: The name of this piece of work.
            length: How many characters to read.
        """
        runs.append(ToolRun("read_log", label))
        log_was_read.set()
        if not isinstance(length, int):
            # Not the TypeError that would follow, which the kit would take for a bug in the loop.
            raise RuntimeError(f"Invalid length: {length!r}.")
        return texts.result(label, length) if length else ""

    def sound_channel(label: str = "") -> str:
        """Measure the depth of the channel, which takes a while.

        Args:
            label: The name of this piece of work.
        """
        runs.append(ToolRun("sound_channel", label))
        if log_was_read.wait(_PATIENCE):
            time.sleep(_PATIENCE / 5)  # For the other tool to return.
        return texts.result(label)

    def write_file(label: str = "", content: str = "") -> str:
        """Write text to a file.

        Args:
            label: The name of this piece of work.
            content: The text to write.
        """
        runs.append(ToolRun("write_file", label))
        return texts.result(label)

    def take_photos(label: str = "", count: int = 1, pixels: int = 8) -> list[str | Image]:
        """Take photographs of the harbour.

        Args:
            label: The name of this piece of work.
            count: How many to take.
            pixels: The width and height of each.
        """
        runs.append(ToolRun("take_photos", label))
        return [texts.result(label), *(Image(data=_noise(pixels, f"{label} {n}")) for n in range(count))]

    def start_pump(label: str = "") -> str:
        """Start the bilge pump.

        Args:
            label: The name of this piece of work.
        """
        runs.append(ToolRun("start_pump", label))
        raise RuntimeError(texts.FAILURE)

    def wait_for_tide(label: str = "") -> str:
        """Wait for high water.

        Args:
            label: The name of this piece of work.
        """
        runs.append(ToolRun("wait_for_tide", label))
        cancel()
        return texts.result(label)

    every: list[Callable[..., Any]] = [read_log, sound_channel, write_file, take_photos, start_pump, wait_for_tide]
    return [tool for tool in every if tool.__name__ in scenario.tool_names]


@cache
def _noise(side: int, seed: str) -> bytes:
    """A PNG that keeps its size when a framework encodes it again."""

    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    random = Random(seed)
    rows = b"".join(b"\0" + random.randbytes(3 * side) for _ in range(side))
    header = struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")
