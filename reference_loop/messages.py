"""A conversation, in terms that no provider owns."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from reference_loop.migration import with_blocks
from reference_loop.text import well_formed_throughout

# One lone surrogate would fail every later request, and every attempt to save the history.
_Text = Annotated[str, BeforeValidator(well_formed_throughout)]
_ProviderFields = Annotated[dict[str, Any], AfterValidator(well_formed_throughout)]


class _Model(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True, ser_json_bytes="base64", val_json_bytes="base64")


class Image(_Model):
    data: bytes = Field(repr=False)
    media_type: str = "image/png"


Content = str | list[str | Image]
_Content = Annotated[Content, BeforeValidator(well_formed_throughout)]


class ToolCall(_Model):
    id: str
    name: _Text
    arguments: _Text = "{}"
    """JSON text as the model wrote it. In an unfinished message it may stop anywhere."""
    signature: str | None = None
    """Opaque state that the provider wants back with this call, such as Gemini's thought signature."""
    fields: _ProviderFields = Field(default_factory=dict, repr=False)
    """What else the provider said of this call, in its own shape."""


class Block(_Model):
    """One part of a reply. The words stay in `content` and the calls in `tool_calls`, so that either can be edited."""

    kind: Literal["text", "call", "opaque"]
    """`text` stands for the next stretch of `content`, and `call` for the next of `tool_calls`."""
    length: int = 0
    """How many characters of `content` a text block has."""
    fields: _ProviderFields = Field(default_factory=dict)
    """In the provider's own shape: what it attached to a text block, or all of an opaque one, such as reasoning."""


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
    content: _Text


class UserMessage(_Model):
    role: Literal["user"] = "user"
    content: _Content


Trigger = Literal["token_overflow", "image_count", "request_size"]
"""The limit that made a loop compact its history."""


class SummaryMessage(UserMessage):
    """Stands for the turns that compaction removed. To a client it is a user message like any other."""

    trigger: Trigger


class NoteMessage(UserMessage):
    """What the loop itself tells the model. To a client it is a user message, and to the loop it is no task."""

    about: Literal["cut_reply", "dropped_turn", "dropped_answer", "dropped_messages"]


class AssistantMessage(_Model):
    role: Literal["assistant"] = "assistant"
    content: _Text = ""
    tool_calls: list[ToolCall] = Field(default_factory=list)
    stop_reason: str | None = None
    """The provider's raw word."""
    usage: Usage = Field(default_factory=Usage)
    blocks: list[Block] = Field(default_factory=list, repr=False)
    """The reply's parts in the order that they came, which is how providers want them back."""
    protocol: str | None = Field(default=None, repr=False)
    """Whose shape the `fields` of blocks and calls are in. A client of another protocol leaves them out."""

    @model_validator(mode="before")
    @classmethod
    def _migrate(cls, saved: Any) -> Any:
        return with_blocks(saved) if isinstance(saved, dict) and "reasoning" in saved else saved


class ToolMessage(_Model):
    """The result of one tool call."""

    role: Literal["tool"] = "tool"
    tool_call_id: str
    name: _Text
    content: _Content
    is_error: bool = False


Message = SystemMessage | SummaryMessage | NoteMessage | UserMessage | AssistantMessage | ToolMessage


def parts_of(content: Content) -> list[str | Image]:
    return [content] if isinstance(content, str) else content


def without_blanks(content: Content) -> Content:
    """Providers reject blank text. The result is falsy if nothing else is there."""
    if isinstance(content, str):
        return content if content.strip() else ""
    return [part for part in content if isinstance(part, Image) or part.strip()]
