"""The wire protocols. Each is a folder that holds all its facts, and loads on first use."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from conformance.model.errors import unknown

if TYPE_CHECKING:
    from conformance.protocols.base import WireProtocol

PROTOCOLS = ("openai-chat", "openai-responses", "anthropic", "gemini", "bedrock", "ollama")


@cache
def get_protocol(name: str) -> "WireProtocol":
    if name not in PROTOCOLS:
        raise unknown("protocol", name, PROTOCOLS)
    protocol: WireProtocol = import_module(f"{__name__}.{name.replace('-', '_')}.protocol").PROTOCOL
    return protocol
