"""Making text from adapters and providers safe to show."""

import os
import re
from collections.abc import Iterable

MASK = "REDACTED"

SECRET_VARIABLE = re.compile(r"API_?KEY|ACCESS_KEY|SECRET|PASSWORD|(^|_)(KEY|TOKEN|PAT)($|_)", re.IGNORECASE)
"""Matches the names of environment variables that hold a credential."""

SECRET_SHAPE = re.compile(
    r"""
      \b(?:sk|pk|rk|gsk|csk|xai|pplx|nvapi|fw|hf|r8|tgp_v1|gh[pousr]|github_pat|glpat|xox[abprs])[-_][\w-]{16,}
    | \bAIza[\w-]{30,} | \bya29\.[\w.-]{20,}
    | \b(?:AKIA|ASIA)[A-Z0-9]{16}\b | \b(?:ABSK|bedrock-api-key-)[\w+/=-]{20,}
    | (?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*
    | (?<=[Bb]earer\ )[\w.~+/=-]{16,}
    """,
    re.VERBOSE | re.ASCII,
)

_INVISIBLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_SHORTEST_SECRET = 8


def secrets_in_environment() -> list[str]:
    return [
        value for name, value in os.environ.items() if len(value) >= _SHORTEST_SECRET and SECRET_VARIABLE.search(name)
    ]


def mask(text: str, secrets: Iterable[str] = ()) -> str:
    for secret in sorted(secrets, key=len, reverse=True):
        text = text.replace(secret, MASK)
    return SECRET_SHAPE.sub(MASK, text)


def one_line(text: str) -> str:
    """Spell out line breaks and control characters, which could drive a terminal or start a workflow command."""
    return _INVISIBLE.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def excerpt(text: str, limit: int = 400) -> str:
    """Foreign text as one short line with no secret. Masking comes first, so that the cut leaves no half of one."""
    text = one_line(mask(text[: limit + 4096], secrets_in_environment()))
    return text if len(text) <= limit else text[:limit] + "..."
