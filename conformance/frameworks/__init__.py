"""The built-in frameworks, and the packages that they need. Each has a binding and a target of the same name."""

from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from packaging.version import Version

from conformance.model.errors import UsageError


@dataclass(frozen=True)
class Requirement:
    distribution: str
    oldest: str = "0"
    install: str = ""
    """What to give pip, if not the distribution itself."""
    companions: tuple[str, ...] = ()
    """Other packages whose versions a report names."""

    def check(self) -> None:
        if complaint := self.complaint():
            raise UsageError(complaint)

    def complaint(self) -> str | None:
        version = installed_version(self.distribution)
        if version and Version(version).release >= Version(self.oldest).release:
            return None
        state = f"{version} is older than {self.oldest}" if version else "is not installed"
        # With no -U, pip keeps the installed kit and only adds what its extra needs.
        wanted = self.install or f"{self.distribution}>={self.oldest}"
        return f"{self.distribution} {state}. Run: pip install '{wanted}'"


def installed_version(distribution: str) -> str | None:
    try:
        return metadata.version(distribution)
    except metadata.PackageNotFoundError:
        return None


def extra(name: str) -> str:
    return f"pytest-llm-conformance[{name}]"


_LANGCHAIN_PACKAGES = (
    "langchain",
    *(f"langchain-{name}" for name in ("anthropic", "aws", "google-genai", "ollama", "openai")),
)

TARGETS = Path(__file__).parent.with_name("targets")

FRAMEWORKS: dict[str, Requirement | None] = {
    "reference": None,
    "stirrup": Requirement("stirrup", "0.1.12", companions=("litellm",)),
    "strands": Requirement("strands-agents", "1.2", extra("strands")),
    "pydantic-ai": Requirement("pydantic-ai-slim", "1.2", extra("pydantic-ai")),
    "langchain": Requirement("langchain-core", "1.0", extra("langchain"), _LANGCHAIN_PACKAGES),
    "litellm": Requirement("litellm", "1.80", extra("litellm")),
    "openai-agents": Requirement("openai-agents", "0.14", extra("openai-agents")),
}

# Stops the downloads and uploads that frameworks make on their own.
OFFLINE = {
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS": "True",
    "LITELLM_OFFLINE_MODE": "true",
    # In any other mode, importing LiteLLM loads the real keys of a `.env` file.
    "LITELLM_MODE": "PRODUCTION",
    "OPENAI_AGENTS_DISABLE_TRACING": "1",
    "LANGSMITH_TRACING": "false",
    "LANGCHAIN_TRACING_V2": "false",
    "PYDANTIC_AI_NO_BANNER": "1",
    "PYDANTIC_AI_NO_VERSION_CHECK": "1",
}

_FRAMEWORK_OF = {
    "reference_loop.": "reference",
    "stirrup.": "stirrup",
    "strands.": "strands",
    "pydantic_ai.": "pydantic-ai",
    "langchain_core.": "langchain",
    "agents.models.": "openai-agents",
}


def framework_of(value: object) -> str | None:
    """The framework that the value's class, or one of its bases, comes from."""
    modules = [f"{kind.__module__}." for kind in type(value).__mro__]
    return next((name for module in modules for start, name in _FRAMEWORK_OF.items() if module.startswith(start)), None)
