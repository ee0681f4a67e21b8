"""The contract for how a model call ends, and a correct implementation of it."""

from reference_loop.errors import (
    CompactionRequiredError,
    ContextOverflowError,
    IncompleteResponseError,
    OutputTokenLimitError,
)
from reference_loop.llm import LLMClient
from reference_loop.messages import (
    AssistantMessage,
    Image,
    Message,
    SystemMessage,
    ToolCall,
    ToolMessage,
    Usage,
    UserMessage,
)
from reference_loop.outcomes import CompactionReason, Outcome
from reference_loop.tools import Tool

__all__ = [
    "AssistantMessage",
    "CompactionReason",
    "CompactionRequiredError",
    "ContextOverflowError",
    "Image",
    "IncompleteResponseError",
    "LLMClient",
    "Message",
    "Outcome",
    "OutputTokenLimitError",
    "SystemMessage",
    "Tool",
    "ToolCall",
    "ToolMessage",
    "Usage",
    "UserMessage",
]
