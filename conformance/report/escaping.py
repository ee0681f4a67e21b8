"""Foreign text made harmless: once as data, and then for each place where it is shown."""

import re
from dataclasses import replace

from conformance.model.result import Result
from conformance.privacy.masking import mask, one_line
from conformance.server.replay import own_ports

_REPLAY_URL = re.compile(r"127\.0\.0\.1:(\d{1,5})(/case-[0-9a-f]{12})?|(?<=/)case-[0-9a-f]{12}\b")
_ADDRESS = re.compile(r"(?<= at 0x)[0-9a-fA-F]{6,}")
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_BRACKET_COMMAND = re.compile(r"(##(?:vso)?)\[", re.IGNORECASE)


def scrubbed(result: Result) -> Result:
    """Without secrets, which a case cannot see in its masked environment, and without what differs in every run."""

    def scrub(text: str) -> str:
        return _ADDRESS.sub("...", _REPLAY_URL.sub(_name_replay, mask(text)))

    return replace(
        result,
        why=mask(result.why),
        happened=scrub(result.happened),
        notes=tuple(map(scrub, result.notes)),
        problems=tuple(replace(problem, message=scrub(problem.message)) for problem in result.problems),
    )


def _name_replay(address: re.Match[str]) -> str:
    """The address of the user's own server stays, also where that server passes a case's path on."""
    port, path = address.groups()
    if port is None or int(port) in own_ports:
        return "REPLAY"
    return f"127.0.0.1:{port}/REPLAY" if path else address[0]


def block_for_log(text: str) -> str:
    """Several lines of foreign text, such as a traceback or a framework's log."""
    lines = mask(_COLOUR.sub("", text)).expandtabs().splitlines()
    return "\n".join(map(for_log, lines))


def for_log(text: str) -> str:
    """One line that a CI runner cannot take for a command, as it does `::` at the start and `##[` anywhere."""
    line = _BRACKET_COMMAND.sub(r"\1\\[", one_line(text))
    return line.replace("::", "\\::", 1) if line.lstrip().startswith("::") else line


def code_span(text: str) -> str:
    """Markdown that shows the text as it is, with no link, mention or markup."""
    line = for_log(text)
    fence = "`" * (max(map(len, re.findall("`+", line)), default=0) + 1)
    padding = " " if "`" in line else ""
    return f"{fence}{padding}{line}{padding}{fence}" if line.strip() else ""
