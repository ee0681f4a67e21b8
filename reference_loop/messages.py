"""A conversation, in terms that no provider owns."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field


class _Model(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True, ser_json_bytes="base64", val_json_bytes="base64")


class Image(_Model):
    data: bytes = Field(repr=False)
    media_type: str = "image/png"


Content = str | list[str | Image]


class ToolCall(_Model):
    id: str
    name: str
    arguments: str = "{}"
    """JSON text as the model wrote it. In an unfinished message it may stop anywhere."""
    signature: str | None = None
    """Opaque state that the provider wants back with this call, such as Gemini's thought signature."""


class Usage(_Model):
    input_tokens: int = 0
    output_tokens: int = 0

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            input_tokens=self.input_tokens + other.input_tokens,
            output_tokens=self.output_tokens + other.output_tokens,
        )


class SystemMessage(_Model):
    role: Literal["system"] = "system"
    content: str


class UserMessage(_Model):
    role: Literal["user"] = "user"
    content: Content


Trigger = Literal["token_overflow", "image_count", "request_size"]
"""The limit that made a loop compact its history."""


class SummaryMessage(UserMessage):
    """Stands for the turns that compaction removed. To a client it is a user message like any other."""

    trigger: Trigger


class AssistantMessage(_Model):
    role: Literal["assistant"] = "assistant"
    content: str = ""
    tool_calls: list[ToolCall] = Field(default_factory=list)
    stop_reason: str | None = None
    """The provider's raw word."""
    usage: Usage = Field(default_factory=Usage)
    reasoning: list[dict[str, Any]] = Field(default_factory=list, repr=False)
    """Reasoning blocks in the provider's own shape, for the providers that want them back."""


class ToolMessage(_Model):
    """The result of one tool call."""

    role: Literal["tool"] = "tool"
    tool_call_id: str
    name: str
    content: Content
    is_error: bool = False


Message = SystemMessage | SummaryMessage | UserMessage | AssistantMessage | ToolMessage


def parts_of(content: Content) -> list[str | Image]:
    return [content] if isinstance(content, str) else content


def without_blanks(content: Content) -> Content:
    """Providers reject blank text. The result is falsy if nothing else is there."""
    if isinstance(content, str):
        return content if content.strip() else ""
    return [part for part in content if isinstance(part, Image) or part.strip()]
