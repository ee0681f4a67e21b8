"""Proves whether an LLM client raises the right exception for every stop reason and limit.

PYTEST_DONT_REWRITE: pytest would otherwise warn when this is imported before it starts.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from conformance.frameworks.agent_binding import AgentBinding as AgentBinding
    from conformance.frameworks.binding import Binding as Binding
    from conformance.frameworks.binding import Reply as Reply
    from conformance.model.endpoint import AgentEndpoint as AgentEndpoint
    from conformance.model.endpoint import Endpoint as Endpoint
    from conformance.model.prompt import Prompt as Prompt
    from conformance.runner.adapters import adapter as adapter
    from conformance.runner.agents import agent as agent

# pytest imports this package in every run, so a name loads only when it is asked for.
_MODULES = {
    "AgentBinding": "frameworks.agent_binding",
    "AgentEndpoint": "model.endpoint",
    "Binding": "frameworks.binding",
    "Endpoint": "model.endpoint",
    "Prompt": "model.prompt",
    "Reply": "frameworks.binding",
    "adapter": "runner.adapters",
    "agent": "runner.agents",
}
__all__ = ["AgentBinding", "AgentEndpoint", "Binding", "Endpoint", "Prompt", "Reply", "adapter", "agent"]


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
