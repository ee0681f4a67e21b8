"""How the kit drives each framework's agent. A module here has the name of its framework's binding."""

from importlib import import_module
from pkgutil import iter_modules

from conformance.frameworks import FRAMEWORKS
from conformance.frameworks.agent_binding import AgentBinding
from conformance.model.errors import UsageError, unknown


def get_agent_binding(framework: str | AgentBinding) -> AgentBinding:
    if isinstance(framework, AgentBinding):
        return framework
    if not isinstance(framework, str):
        raise UsageError(
            f"An agent's framework is a name or a `conformance.AgentBinding`, not {type(framework).__name__}."
        )
    names = {module.name.replace("_", "-") for module in iter_modules(__path__)} & FRAMEWORKS.keys()
    if framework not in names:
        raise unknown("agent framework", framework, names)
    if requirement := FRAMEWORKS[framework]:
        requirement.check()
    binding: AgentBinding = import_module(f"{__name__}.{framework.replace('-', '_')}").BINDING
    return binding
