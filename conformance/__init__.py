"""Proves whether an LLM client raises the right exception for every stop reason and limit.

PYTEST_DONT_REWRITE: pytest would otherwise warn when this is imported before it starts.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from conformance.frameworks import framework_of as framework_of
    from conformance.frameworks.agent_binding import AgentBinding as AgentBinding
    from conformance.frameworks.agent_binding import Session as Session
    from conformance.frameworks.agent_binding import with_parts as with_parts
    from conformance.frameworks.binding import Binding as Binding
    from conformance.frameworks.binding import Meaning as Meaning
    from conformance.frameworks.binding import Reply as Reply
    from conformance.frameworks.framework import Framework as Framework
    from conformance.frameworks.framework import Requirement as Requirement
    from conformance.frameworks.framework import Starter as Starter
    from conformance.frameworks.helpers import classes_in as classes_in
    from conformance.frameworks.helpers import expecting as expecting
    from conformance.frameworks.helpers import expecting_agent as expecting_agent
    from conformance.frameworks.helpers import read_stop_word as read_stop_word
    from conformance.model.endpoint import AgentEndpoint as AgentEndpoint
    from conformance.model.endpoint import Endpoint as Endpoint
    from conformance.model.errors import UsageError as UsageError
    from conformance.model.prompt import OfferedTool as OfferedTool
    from conformance.model.prompt import Prompt as Prompt
    from conformance.runner.adapters import adapter as adapter
    from conformance.runner.agents import agent as agent
    from conformance.runner.loop_on import loop_on as loop_on
    from conformance.runner.subject import requires as requires

# pytest imports this package in every run, so a name loads only when it is asked for.
_MODULES = {
    "AgentBinding": "frameworks.agent_binding",
    "AgentEndpoint": "model.endpoint",
    "Binding": "frameworks.binding",
    "Endpoint": "model.endpoint",
    "Framework": "frameworks.framework",
    "Meaning": "frameworks.binding",
    "OfferedTool": "model.prompt",
    "Prompt": "model.prompt",
    "Reply": "frameworks.binding",
    "Requirement": "frameworks.framework",
    "Session": "frameworks.agent_binding",
    "Starter": "frameworks.framework",
    "UsageError": "model.errors",
    "adapter": "runner.adapters",
    "agent": "runner.agents",
    "classes_in": "frameworks.helpers",
    "expecting": "frameworks.helpers",
    "expecting_agent": "frameworks.helpers",
    "framework_of": "frameworks",
    "loop_on": "runner.loop_on",
    "read_stop_word": "frameworks.helpers",
    "requires": "runner.subject",
    "with_parts": "frameworks.agent_binding",
}
__all__ = list(_MODULES)


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
