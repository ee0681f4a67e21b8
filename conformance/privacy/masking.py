"""Making text from adapters and providers safe to show."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache

from conformance.privacy.secrets import Secrets
from conformance.system.internals import copy_of_environment

_SECRET_VARIABLE = re.compile(
    r"API_?KEY|ACCESS_KEY|BEARER|SECRET|PASSW(OR)?D|PASSPHRASE|_PWD$|(^|_)(KEY|TOKEN|PAT)($|_)", re.IGNORECASE
)
_SETTING = re.compile(r"\d{0,9}|true|false", re.IGNORECASE)

_INVISIBLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


hidden_secrets: set[str] = set()
"""Credentials that were taken out of the environment for a case. An adapter may have read them before that."""


def secret_variables(variables: Mapping[str, str] | None = None) -> dict[str, str]:
    """The environment variables that hold a credential, as opposed to a setting such as `TOKEN_LIMIT=4096`."""
    variables = copy_of_environment() if variables is None else variables
    named = {name: variables[name] for name in filter(_names_a_secret, variables)}
    return {name: value for name, value in named.items() if not _SETTING.fullmatch(value)}


@cache
def _names_a_secret(name: str) -> bool:
    return bool(_SECRET_VARIABLE.search(name))


def secrets_in_environment() -> Secrets:
    return _secrets(frozenset((*secret_variables().values(), *hidden_secrets)))


@lru_cache(maxsize=8)
def _secrets(values: frozenset[str]) -> Secrets:
    return Secrets(values)


def mask(text: str) -> str:
    return secrets_in_environment().mask(text)


def one_line(text: str) -> str:
    """Spell out line breaks and control characters, which could drive a terminal or start a workflow command."""
    return _INVISIBLE.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def excerpt(text: str, limit: int = 400) -> str:
    """Foreign text as one short line with no secret. Masking comes first, so that the cut leaves no half of one."""
    text = one_line(mask(text[: limit + 4096]))
    return text if len(text) <= limit else text[:limit] + "..."
