"""Proves whether an LLM client raises the right exception for every stop reason and limit."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from conformance.bindings.base import Binding as Binding
    from conformance.bindings.base import Reply as Reply
    from conformance.endpoint import Endpoint as Endpoint
    from conformance.prompts import Prompt as Prompt
    from conformance.run.adapters import adapter as adapter

# pytest imports this package in every run, so a name loads only when it is asked for.
_HOMES = {
    "Binding": "bindings.base",
    "Endpoint": "endpoint",
    "Prompt": "prompts",
    "Reply": "bindings.base",
    "adapter": "run.adapters",
}
__all__ = ["Binding", "Endpoint", "Prompt", "Reply", "adapter"]


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
