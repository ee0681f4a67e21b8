"""Making text from adapters and providers safe to show."""

import os
import re
from collections.abc import Iterable
from functools import cache

MASK = "REDACTED"

_SECRET_VARIABLE = re.compile(r"API_?KEY|ACCESS_KEY|BEARER|SECRET|PASSWORD|(^|_)(KEY|TOKEN|PAT)($|_)", re.IGNORECASE)
_SETTING = re.compile(r"\d{0,9}|true|false", re.IGNORECASE)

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


hidden_secrets: set[str] = set()
"""Credentials that were taken out of the environment for a case. An adapter may have read them before that."""


def secret_variables() -> dict[str, str]:
    """The environment variables that hold a credential, as opposed to a setting such as `TOKEN_LIMIT=4096`."""
    named = {name: os.environ.get(name, "") for name in os.environ if _names_a_secret(name)}
    return {name: value for name, value in named.items() if not _SETTING.fullmatch(value)}


@cache
def _names_a_secret(name: str) -> bool:
    return bool(_SECRET_VARIABLE.search(name))


def secrets_in_environment() -> list[str]:
    return [value for value in (*secret_variables().values(), *hidden_secrets) if len(value) >= _SHORTEST_SECRET]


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
