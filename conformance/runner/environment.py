"""The environment variables that an adapter sees during a case."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from importlib.resources import files
from pathlib import Path

from conformance.frameworks import offline_settings
from conformance.model.endpoint import API_KEY
from conformance.privacy.masking import hidden_secrets, secret_variables
from conformance.runner.caches import CachesOfMasks
from conformance.system.internals import copy_of_environment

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
}

# Loading the real bundle is most of the cost of building a client, and replay is plain HTTP.
_NO_CERTIFICATES = {"SSL_CERT_FILE": str(files("conformance_fixtures") / "no-authority.pem")}

_PROVIDERS_KEY = re.compile(
    r"API_?KEY|(^|_)(AI|ANTHROPIC|AWS|AZURE|BEDROCK|CLAUDE|COHERE|DATABRICKS|GEMINI|GOOGLE_AI|GROQ|HF|HUGGING_?FACE"
    r"|LITELLM|LLM|MISTRAL|MODELS?|OLLAMA|OPENAI|OPENROUTER|REPLICATE|TOGETHER|VERTEX|VLLM|WATSONX|XAI)(_|$)",
    re.IGNORECASE,
)
_DOTENV_LINE = re.compile(r"""^[ \t]*(?:export[ \t]+)?(\w+)[ \t]*=[ \t]*["']?([^\s"']*)""", re.MULTILINE | re.ASCII)

_Values = Mapping[str, str | None]
"""None stands for a variable that is not set."""


class MaskedEnvironment:
    def __init__(self) -> None:
        self.is_shared = True
        """Whether the process also runs other tests. Whatever a factory caches reaches them, so less is masked."""
        self.caches = CachesOfMasks()
        self._masks: _Values = {}
        self._masks_are_for: object = None
        self._to_settle: dict[str, tuple[str | None, str | None]] = {}

    @contextmanager
    def applied(self, redirects: Mapping[str, str]) -> Iterator[None]:
        real = copy_of_environment()
        if (real, self.is_shared) != self._masks_are_for:
            self._masks_are_for, self._masks = (real, self.is_shared), _masks(real, every_secret=not self.is_shared)
        masks = {**self._masks, **redirects}
        if not self.is_shared:
            masks |= _NO_CERTIFICATES
        assign(masks, real)
        try:
            with self.caches.noting_readers_of(masks) if self.is_shared else nullcontext():
                yield
        finally:
            left = copy_of_environment()
            self._to_settle = {name: (mask, real.get(name)) for name, mask in masks.items() if left.get(name) != mask}
            assign({name: real.get(name) for name in masks}, left)

    def settle(self) -> None:
        """Call this once fixtures are torn down: a `monkeypatch` that the factory used puts our masks back."""
        while self._to_settle:
            name, (mask, real) = self._to_settle.popitem()
            if os.environ.get(name) == mask:
                assign({name: real})

    def for_child(self, settings: Mapping[str, str]) -> dict[str, str]:
        """The whole environment of a program. `settings` should hold the variables of the refusing proxy."""
        values = {**os.environ, **_masks(os.environ, every_secret=True), **_NO_CERTIFICATES, **settings}
        return {name: value for name, value in values.items() if value is not None}


def _masks(real: Mapping[str, str], *, every_secret: bool) -> _Values:
    secrets = secret_variables(real)
    hidden_secrets.update(secrets.values())
    keys = secrets if every_secret else filter(_PROVIDERS_KEY.search, secrets)
    proxies = [name for name in real if name.upper().endswith("_PROXY")]
    # A key is replaced and not removed, so that a client that insists on its variable still starts.
    return {**dict.fromkeys(keys, API_KEY), **dict.fromkeys(proxies), **offline_settings(), **_SETTINGS}


@contextmanager
def provider_keys_masked(folders: Iterable[Path]) -> Iterator[None]:
    """Hide the keys from what is yet to be imported. A `.env` loader leaves a variable alone that is already set."""
    places = {place for folder in folders for place in (folder, *folder.parents)}
    dotenvs = [file for place in places for file in place.glob(".env*") if file.is_file() and os.access(file, os.R_OK)]
    texts = (file.read_text(encoding="utf-8-sig", errors="replace") for file in dotenvs)
    found = [*secret_variables().items(), *(line for text in texts for line in _DOTENV_LINE.findall(text))]
    keys = [(name, value) for name, value in found if _PROVIDERS_KEY.search(name) and secret_variables({name: value})]
    hidden_secrets.update(value for _, value in keys)
    masks: dict[str, str | None] = {name: API_KEY for name, _ in keys}
    masks |= {name: mask for name, mask in _SETTINGS.items() if mask == API_KEY or name.endswith("_HEADERS")}
    originals = {name: os.environ.get(name) for name in masks}
    assign(masks)
    try:
        yield
    finally:
        assign(originals)


def assign(values: _Values, present: Mapping[str, str] | None = None) -> None:
    """`present` is a copy of the environment, which is quicker to ask."""
    for name, value in values.items():
        if value == (os.environ if present is None else present).get(name):
            continue
        if value is None:
            os.environ.pop(name, None)
        else:
            os.environ[name] = value
