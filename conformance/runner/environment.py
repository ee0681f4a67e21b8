"""The environment variables that an adapter sees during a case."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib.resources import files

from conformance.frameworks import offline_settings
from conformance.privacy.masking import hidden_secrets, secret_variables

API_KEY = "replay-key"

_SETTINGS: dict[str, str | None] = {
    "OPENAI_API_KEY": API_KEY,
    "ANTHROPIC_API_KEY": API_KEY,
    "GEMINI_API_KEY": API_KEY,
    "GOOGLE_API_KEY": None,
    "GOOGLE_APPLICATION_CREDENTIALS": None,
    "GOOGLE_GENAI_USE_VERTEXAI": None,
    "GOOGLE_GENAI_USE_ENTERPRISE": None,
    "GOOGLE_GENAI_CLIENT_MODE": None,
    # A gateway's key often travels in these.
    "OPENAI_CUSTOM_HEADERS": None,
    "ANTHROPIC_CUSTOM_HEADERS": None,
    "GOOGLE_GENAI_DEFAULT_HEADERS": None,
    "ANTHROPIC_PROFILE": None,
    "AWS_ACCESS_KEY_ID": API_KEY,
    "AWS_SECRET_ACCESS_KEY": API_KEY,
    "AWS_DEFAULT_REGION": "us-east-1",
    "AWS_PROFILE": None,
    "AWS_DEFAULT_PROFILE": None,
    "AWS_CONFIG_FILE": os.devnull,
    "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
    "AWS_EC2_METADATA_DISABLED": "true",
    "AWS_MAX_ATTEMPTS": "1",
    # With these, botocore refuses or ignores the replay server's URL, or sends metrics elsewhere.
    "AWS_USE_FIPS_ENDPOINT": None,
    "AWS_USE_DUALSTACK_ENDPOINT": None,
    "AWS_IGNORE_CONFIGURED_ENDPOINT_URLS": None,
    "AWS_CSM_ENABLED": None,
    # macOS and Windows also keep proxies outside the environment.
    "NO_PROXY": "*",
    # Loading the real bundle is most of the cost of building a client, and replay is plain HTTP.
    "SSL_CERT_FILE": str(files("conformance_fixtures") / "no-authority.pem"),
}


class MaskedEnvironment:
    def __init__(self) -> None:
        self._to_settle: dict[str, tuple[str | None, str | None]] = {}

    @contextmanager
    def applied(self, redirects: Mapping[str, str]) -> Iterator[None]:
        keys = secret_variables()
        hidden_secrets.update(keys.values())
        proxies = [name for name in os.environ if name.upper().endswith("_PROXY")]
        # A key is replaced and not removed, so that a client that insists on its variable still starts.
        masks = {**dict.fromkeys(keys, API_KEY), **dict.fromkeys(proxies), **offline_settings(), **_SETTINGS}
        masks |= redirects
        originals = {name: os.environ.get(name) for name in masks}
        _assign(masks)
        try:
            yield
        finally:
            changed = [name for name, mask in masks.items() if os.environ.get(name) != mask]
            self._to_settle = {name: (masks[name], originals[name]) for name in changed}
            _assign(originals)

    def settle(self) -> None:
        """Call this once fixtures are torn down: a `monkeypatch` that the factory used puts our masks back."""
        _assign({name: real for name, (mask, real) in self._to_settle.items() if os.environ.get(name) == mask})
        self._to_settle = {}


def _assign(values: Mapping[str, str | None]) -> None:
    for name, value in values.items():
        if value is None:
            os.environ.pop(name, None)
        else:
            os.environ[name] = value
