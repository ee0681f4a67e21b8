"""What the recording commands print."""

import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from conformance.cases.digest import digest_of
from conformance.model.errors import UsageError
from conformance.record.exchange import Exchange
from conformance.record.scrub import scrub
from conformance.record.secrets import Secrets, carried_by


@dataclass(frozen=True)
class Console:
    """Prints no secret and no control character."""

    secrets: Secrets

    def say(self, *lines: str) -> None:
        text, encoding = "".join(f"{self.secrets.show(line)}\n" for line in lines), sys.stdout.encoding or "utf-8"
        print(text.encode(encoding, "backslashreplace").decode(encoding), end="", flush=True)

    def warn(self, line: str) -> None:
        print(f"llm-conformance: {self.secrets.show(line)}", file=sys.stderr, flush=True)

    def table(self, rows: Iterable[Sequence[str]]) -> None:
        cells = [[self.secrets.show(cell) for cell in row] for row in rows]
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        self.say(*("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells))

    def scrubbed(self, exchange: Exchange, *, keep_prompts: bool = True) -> Exchange:
        return scrub(exchange, self.secrets.plus(carried_by(exchange)), keep_prompts=keep_prompts)

    def gist(self, exchange: Exchange, *, keep_prompts: bool = True) -> str:
        """The reply in one line, read from its scrubbed form."""
        try:
            clean = self.scrubbed(exchange, keep_prompts=keep_prompts)
        except UsageError:
            return f"HTTP {exchange.response.status}"
        return digest_of(clean.protocol, clean.response)
