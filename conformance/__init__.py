"""Proves whether an LLM client raises the right exception for every stop reason and limit.

PYTEST_DONT_REWRITE: pytest would otherwise warn when this is imported before it starts.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from conformance.bindings.agents.base import AgentBinding as AgentBinding
    from conformance.bindings.base import Binding as Binding
    from conformance.bindings.base import Reply as Reply
    from conformance.endpoint import AgentEndpoint as AgentEndpoint
    from conformance.endpoint import Endpoint as Endpoint
    from conformance.prompts import Prompt as Prompt
    from conformance.run.adapters import adapter as adapter
    from conformance.run.agents import agent as agent

# pytest imports this package in every run, so a name loads only when it is asked for.
_HOMES = {
    "AgentBinding": "bindings.agents.base",
    "AgentEndpoint": "endpoint",
    "Binding": "bindings.base",
    "Endpoint": "endpoint",
    "Prompt": "prompts",
    "Reply": "bindings.base",
    "adapter": "run.adapters",
    "agent": "run.agents",
}
__all__ = ["AgentBinding", "AgentEndpoint", "Binding", "Endpoint", "Prompt", "Reply", "adapter", "agent"]


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
