"""Proves whether an LLM client raises the right exception for every stop reason and limit.

PYTEST_DONT_REWRITE: pytest would otherwise warn when this is imported before it starts.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from conformance.system.internals import stop_rewriting_asserts

stop_rewriting_asserts("conformance", "reference_loop")

if TYPE_CHECKING:
    from conformance.frameworks import framework_of as framework_of
    from conformance.frameworks.agent_binding import AgentBinding as AgentBinding
    from conformance.frameworks.agent_binding import Session as Session
    from conformance.frameworks.agent_binding import with_parts as with_parts
    from conformance.frameworks.binding import Binding as Binding
    from conformance.frameworks.binding import Meaning as Meaning
    from conformance.frameworks.framework import Framework as Framework
    from conformance.frameworks.framework import Requirement as Requirement
    from conformance.frameworks.framework import Starter as Starter
    from conformance.frameworks.helpers import classes_in as classes_in
    from conformance.frameworks.helpers import expecting as expecting
    from conformance.frameworks.helpers import expecting_agent as expecting_agent
    from conformance.frameworks.helpers import read_stop_word as read_stop_word
    from conformance.frameworks.reply import Reply as Reply
    from conformance.frameworks.reply import ToolCallJoiner as ToolCallJoiner
    from conformance.model.endpoint import AgentEndpoint as AgentEndpoint
    from conformance.model.endpoint import Endpoint as Endpoint
    from conformance.model.endpoint import Route as Route
    from conformance.model.errors import UsageError as UsageError
    from conformance.model.observation import ErrorKind as ErrorKind
    from conformance.model.prompt import OfferedTool as OfferedTool
    from conformance.model.prompt import Prompt as Prompt
    from conformance.plugin.replay import Replay as Replay
    from conformance.runner.adapters import adapter as adapter
    from conformance.runner.agents import agent as agent
    from conformance.runner.gateway.declaration import gateway as gateway
    from conformance.runner.members import loop_on as loop_on
    from conformance.runner.members import member_of as member_of
    from conformance.runner.members import variant_of as variant_of
    from conformance.runner.subject import requires as requires

# A command should start fast, so a name loads only when it is asked for.
_NAMES = {
    "frameworks": ["framework_of"],
    "frameworks.agent_binding": ["AgentBinding", "Session", "with_parts"],
    "frameworks.binding": ["Binding", "Meaning"],
    "frameworks.framework": ["Framework", "Requirement", "Starter"],
    "frameworks.helpers": ["classes_in", "expecting", "expecting_agent", "read_stop_word"],
    "frameworks.reply": ["Reply", "ToolCallJoiner"],
    "model.endpoint": ["AgentEndpoint", "Endpoint", "Route"],
    "model.errors": ["UsageError"],
    "model.observation": ["ErrorKind"],
    "model.prompt": ["OfferedTool", "Prompt"],
    "plugin.replay": ["Replay"],
    "runner.adapters": ["adapter"],
    "runner.agents": ["agent"],
    "runner.gateway.declaration": ["gateway"],
    "runner.members": ["loop_on", "member_of", "variant_of"],
    "runner.subject": ["requires"],
}
_MODULES = {name: module for module, names in _NAMES.items() for name in names}
__all__ = list(_MODULES)


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
