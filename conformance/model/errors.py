"""Faults in how the kit is used, as opposed to faults of an adapter, which are verdicts."""

from collections.abc import Iterable


class UsageError(Exception):
    """The kit cannot run as asked. The message names the cause and the fix, and is shown without a traceback."""


def unknown(kind: str, name: object, choices: Iterable[str]) -> UsageError:
    from difflib import get_close_matches

    known = sorted(choices)
    close = get_close_matches(str(name).lower(), known, n=1)
    guess = f" Did you mean {close[0]!r}?" if close else ""
    return UsageError(f"Unknown {kind} {name!r}.{guess} Choose from: {', '.join(known)}.")
