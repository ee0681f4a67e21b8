"""The `llm-conformance` command. Exit status: 0 conforms, 1 does not, 2 could not run."""

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence

from conformance.cli import browse, check, init, record, reports, vendor
from conformance.model.errors import UsageError

# Each module adds its own subcommands, and imports what they need only when they run.
_COMMANDS = (init, check, browse, record, reports, vendor)


def main(arguments: Sequence[str] | None = None) -> int:
    if arguments is None:
        # Imports and cases make a million objects that never die. This process is ours, so it may stop rescanning them.
        gc.set_threshold(200_000)
    for stream in (sys.stdout, sys.stderr):
        # Cases and adapters have text that a console may be unable to show.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    parser = argparse.ArgumentParser(
        prog="llm-conformance",
        description="Proves whether an LLM client raises the right exception for every stop reason and limit.",
        epilog="Exit status: 0 conforms, 1 does not, 2 could not run.",
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for module in _COMMANDS:
        module.register(commands)
    options = parser.parse_args(arguments)
    try:
        status: int = options.run(options)
        sys.stdout.flush()
    except UsageError as error:
        print(f"llm-conformance: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("llm-conformance: interrupted.", file=sys.stderr)
        return 2
    except BrokenPipeError:
        # The reader, such as `head`, has gone. Without this, the flush at exit would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 2
    return status
