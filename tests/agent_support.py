"""A scripted model that is as strict about its requests as a provider is."""

import json
from itertools import count

from reference_loop import (
    AssistantMessage,
    CompactionRequiredError,
    ContextOverflowError,
    Image,
    OutputTokenLimitError,
    ToolCall,
    Usage,
)
from reference_loop.messages import parts_of

TASK = "Write the quarterly report."
PICTURE = Image(data=b"\x89PNG" * 300)
_ids = count()


def call(name, **arguments):
    return ToolCall(id=f"call_{next(_ids)}", name=name, arguments=json.dumps(arguments))


def says(text="", *calls):
    return AssistantMessage(content=text, tool_calls=list(calls), usage=Usage(input_tokens=10, output_tokens=1))


def reads(label, size=2000, pictures=0):
    return says("", call("read", label=label, size=size, pictures=pictures))


def read(label: str, size: int = 2000, pictures: int = 0):
    """Return a page of the given size."""
    return [f"<{label}>" + "x" * size, *[PICTURE] * pictures] if pictures else f"<{label}>" + "x" * size


def cut(partial=None):
    return OutputTokenLimitError(model_slug="scripted", max_tokens=64, provider_reason="length", partial=partial)


def too_large(trigger="token_overflow"):
    return ContextOverflowError("full") if trigger == "token_overflow" else CompactionRequiredError(reason=trigger)


def text_of(messages):
    return "\n".join(part for message in messages for part in parts_of(message.content) if isinstance(part, str))


def images_in(messages):
    return sum(isinstance(part, Image) for message in messages for part in parts_of(message.content))


def assert_valid(messages):
    assert next(message.role for message in messages if message.role != "system") == "user"
    unanswered = []
    for message in messages:
        calls = getattr(message, "tool_calls", [])
        if message.content or not calls:
            parts = parts_of(message.content)
            assert parts
            assert all(isinstance(part, Image) or part.strip().encode() for part in parts)
        if message.role == "tool":
            assert message.tool_call_id == unanswered.pop(0)
            continue
        assert not unanswered
        unanswered = [each.id for each in calls]
        assert len(set(unanswered)) == len(calls)
        assert all(each.id and each.name and isinstance(json.loads(each.arguments), dict) for each in calls)
    assert not unanswered


class Scripted:
    """Each request gets the script's next item: a reply, an error to raise, or a function that returns either."""

    model_slug = "scripted"
    context_window_tokens = 100_000

    def __init__(self, *script):
        self.script = list(script)
        self.requests = []
        self.offered = []

    async def generate(self, messages, tools):
        assert_valid(messages)
        assert messages[-1].role != "assistant"
        self.requests.append([message.model_copy(deep=True) for message in messages])
        self.offered.append(list(tools))
        item = self.next_item(messages, tools)
        if isinstance(item, Exception):
            raise item
        return item

    def next_item(self, messages, tools):
        item = self.script.pop(0)
        return item(messages) if callable(item) else item


class On:
    def __init__(self, event_type, callback):
        self.event_type, self.callback = event_type, callback

    def register_hooks(self, registry):
        registry.add_callback(self.event_type, self.callback)
