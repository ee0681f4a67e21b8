"""The contract for how a model call ends, and a correct implementation of it.

PYTEST_DONT_REWRITE: pytest would otherwise warn when this is imported before it starts.
"""

from reference_loop.agent import Agent, AgentResult, TurnLimitError
from reference_loop.errors import (
    CompactionRequiredError,
    ContextOverflowError,
    IncompleteResponseError,
    MaxTokensReachedException,
    OutputTokenLimitError,
)
from reference_loop.hooks import (
    HistoryCompactedEvent,
    HookEvent,
    HookProvider,
    HookRegistry,
    MaxTokensReachedEvent,
    MessageAddedEvent,
    RecoverFromOutputLimit,
)
from reference_loop.llm import LLMClient
from reference_loop.messages import (
    AssistantMessage,
    Block,
    Image,
    Message,
    NoteMessage,
    SummaryMessage,
    SystemMessage,
    ToolCall,
    ToolMessage,
    Trigger,
    Usage,
    UserMessage,
)
from reference_loop.outcomes import CompactionReason, Outcome
from reference_loop.tools import Tool

__all__ = [
    "Agent",
    "AgentResult",
    "AssistantMessage",
    "Block",
    "CompactionReason",
    "CompactionRequiredError",
    "ContextOverflowError",
    "HistoryCompactedEvent",
    "HookEvent",
    "HookProvider",
    "HookRegistry",
    "Image",
    "IncompleteResponseError",
    "LLMClient",
    "MaxTokensReachedEvent",
    "MaxTokensReachedException",
    "Message",
    "MessageAddedEvent",
    "NoteMessage",
    "Outcome",
    "OutputTokenLimitError",
    "RecoverFromOutputLimit",
    "SummaryMessage",
    "SystemMessage",
    "Tool",
    "ToolCall",
    "ToolMessage",
    "Trigger",
    "TurnLimitError",
    "Usage",
    "UserMessage",
]
