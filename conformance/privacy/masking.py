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
    # A key may follow an escaped line break or a percent escape, where there is no word boundary.
    (?:\b|(?<=\\[nrt])|(?<=%[0-9A-F]{2})) (?:
        (?:sk|gsk|csk|nvapi|tgp_v1|gh[pousr]|github_pat|glpat|xox[abprs])[-_][\w-]{16,}
      # Names of models and cases start like these too, but are made of short words.
      | (?:pk|rk|xai|pplx|fw|hf|r8)[-_](?=[\w-]{0,40}?[A-Za-z0-9]{14})[\w-]{16,}
      | AIza[\w-]{30,} | ya29\.[\w.-]{20,}
      | (?:AKIA|ASIA)[A-Z0-9]{16}\b | (?:ABSK|bedrock-api-key-)[\w+/=-]{20,}
      | (?<!-)eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*
      # Providers quote a wrong key with its middle starred out.
      | sk-[\w-]{0,16}(?:\*{3,}|\.{3})[A-Za-z0-9]{2,}
    )
    | (?<=[Bb]earer\ )[\w.~+/=-]{16,}
    | (?<=Basic\ )(?=[A-Za-z+/]*[0-9=])[A-Za-z0-9+/=]{16,}
    | (?<=://)[\w.%-]{1,100}:[\w.%~!$*+=-]{1,200}(?=@)
    | -----BEGIN\ [A-Z ]{0,20}PRIVATE\ KEY-----(?:[\w+/=\s]|\\[nr])*(?:-----END\ [A-Z ]{0,20}PRIVATE\ KEY-----)?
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
