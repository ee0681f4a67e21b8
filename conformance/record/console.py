"""What the recording commands print."""

import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from conformance.cases.digest import digest_of
from conformance.model.errors import UsageError
from conformance.privacy.masking import one_line
from conformance.privacy.secrets import Secrets
from conformance.record.capture import Capture
from conformance.record.scrub import Keep, carried_by, scrub


@dataclass(frozen=True)
class Console:
    """Prints no secret and no control character."""

    secrets: Secrets

    def say(self, *lines: str) -> None:
        text, encoding = "".join(f"{self._shown(line)}\n" for line in lines), sys.stdout.encoding or "utf-8"
        print(text.encode(encoding, "backslashreplace").decode(encoding), end="", flush=True)

    def warn(self, line: str) -> None:
        print(f"llm-conformance: {self._shown(line)}", file=sys.stderr, flush=True)

    def table(self, rows: Iterable[Sequence[str]]) -> None:
        cells = [[self._shown(cell) for cell in row] for row in rows]
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        self.say(*("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells))

    def _shown(self, text: str) -> str:
        return one_line(self.secrets.mask(text))

    def scrubbed(self, capture: Capture, keep: Keep = "prompts") -> Capture:
        return scrub(capture, self.secrets.plus(carried_by(capture)), keep)

    def gist(self, capture: Capture, keep: Keep = "prompts") -> str:
        """The reply in one line, read from its scrubbed form."""
        try:
            clean = self.scrubbed(capture, keep)
        except UsageError:
            return f"HTTP {capture.response.status}"
        return digest_of(clean.protocol, clean.response)
