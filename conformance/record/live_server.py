"""The server that the user names: by a preset, by flags, or both."""

import os
import re
from dataclasses import dataclass, field
from functools import cache
from urllib.parse import SplitResult, urlsplit

from pydantic import BaseModel

from conformance.cases.prompts import fixture
from conformance.cases.safe_yaml import load_yaml
from conformance.model.errors import UsageError, unknown
from conformance.privacy.masking import excerpt
from conformance.protocols import get_protocol
from conformance.protocols.base import WireProtocol

LOCAL_HOSTS = ("localhost", "127.0.0.1", "::1")


class Preset(BaseModel, extra="forbid"):
    key: str | None = None
    urls: dict[str, str]


@cache
def presets() -> dict[str, Preset]:
    listed = load_yaml(fixture("recipes/presets.yaml"), "presets.yaml")
    return {name: Preset(**preset) for name, preset in listed.items()}


@cache
def _public_hosts() -> frozenset[str | None]:
    """The hosts that say nothing about who calls them."""
    return frozenset(urlsplit(url).hostname for preset in presets().values() for url in preset.urls.values())


def public_origin(url: str) -> str:
    """A private host's name, such as that of an Azure resource, tells whose it is."""
    address = urlsplit(url)
    if address.hostname in LOCAL_HOSTS or address.hostname in _public_hosts():
        return f"{address.scheme}://{address.netloc.rpartition('@')[2]}"
    return "https://llm.example"


@dataclass(frozen=True)
class LiveServer:
    protocol: WireProtocol
    address: SplitResult
    key: str = field(default="", repr=False)

    @property
    def origin(self) -> str:
        return f"{self.address.scheme}://{self.address.netloc}"

    @property
    def base_path(self) -> str:
        return self.address.path.rstrip("/")

    def query(self, own: str) -> str:
        """A request's query, after any that the base URL has."""
        return "&".join(filter(None, (self.address.query, own)))


def find_server(
    preset_name: str | None, protocol: str | None, base_url: str | None, key_variable: str | None, *, sends_key: bool
) -> LiveServer:
    if preset_name is not None:
        if (preset := presets().get(preset_name)) is None:
            raise unknown("preset", preset_name, presets())
        protocol = protocol or next(iter(preset.urls))
        if sends_key and base_url and preset.key and not key_variable:
            raise UsageError(f"With a --base-url of your own, name the key too, as in --api-key-env {preset.key}.")
        base_url = base_url or preset.urls.get(protocol)
        key_variable = key_variable or (preset.key if sends_key else None)
    if not protocol or not base_url:
        raise UsageError("Name the server with --protocol and --base-url, or with a --preset that has this protocol.")
    return LiveServer(
        get_protocol(protocol), _address(base_url), key_in(key_variable) if key_variable is not None else ""
    )


def _address(base_url: str) -> SplitResult:
    """No message repeats the URL, which may hold a key."""
    try:
        address = urlsplit(base_url.strip())
        is_usable = address.scheme in ("http", "https") and address.hostname and address.port != 0
    except ValueError:
        is_usable = False
    if not is_usable or not re.fullmatch(r"[!-~]+", address.geturl()):
        raise UsageError("--base-url should look like https://api.example.com/v1 or http://localhost:8080.")
    if "@" in address.netloc:
        raise UsageError("--base-url holds a login. Put the key in a variable, and name that with --api-key-env.")
    return address


def key_in(variable: str) -> str:
    if not (key := os.environ.get(variable, "").strip()):
        # Anything but the usual form of a name may be the key itself.
        if re.fullmatch(r"[A-Z_][A-Z0-9_]*", variable):
            raise UsageError(f"The variable {excerpt(variable)} is not set. Put the key in it, or drop --api-key-env.")
        raise UsageError("--api-key-env names no variable that is set. It takes the variable's name, not the key.")
    if not re.fullmatch(r"[ -~]+", key):
        raise UsageError(f"The variable {variable} holds a line break or a character that no HTTP header can carry.")
    return key
