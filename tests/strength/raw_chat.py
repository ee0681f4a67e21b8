"""A correct Chat Completions client on the standard library alone.

It follows the contract and what OpenAI itself sends. It shares only errors and messages with `reference_loop`, so a
core case that it fails asks for more than the contract does.
"""

import asyncio
import codecs
import json
import re
from base64 import b64encode
from contextlib import closing
from dataclasses import dataclass, field
from http.client import HTTPConnection
from urllib.parse import urlsplit

from reference_loop.errors import (
    CompactionRequiredError,
    ContextOverflowError,
    IncompleteResponseError,
    OutputTokenLimitError,
)
from reference_loop.messages import AssistantMessage, ToolCall, Usage

FINISHED = ("stop", "tool_calls", "function_call", "eos", "eos_token")


class ServerError(Exception):
    """A failure that is none of the contract's four."""


@dataclass
class Draft:
    text: str = ""
    calls: dict = field(default_factory=dict)
    reason: str | None = None
    usage: dict = field(default_factory=dict)


class RawChatClient:
    def __init__(self, model, max_tokens, base_url, api_key, stream, context_window_tokens, timeout):
        self.model_slug = model
        self.max_tokens = max_tokens
        self.context_window_tokens = context_window_tokens
        self.url = urlsplit(base_url)
        self.api_key = api_key
        self.stream = stream
        self.timeout = timeout

    async def generate(self, messages, tools):
        return await asyncio.to_thread(self.exchange, self.request(messages, tools))

    def request(self, messages, tools):
        body = {
            "model": self.model_slug,
            "max_completion_tokens": self.max_tokens,
            "stream": self.stream,
            "messages": [wire_message(message) for message in messages],
        }
        if tools:
            functions = (
                {"name": t.name, "description": t.description, "parameters": t.parameters} for t in tools.values()
            )
            body["tools"] = [{"type": "function", "function": function} for function in functions]
        return body

    def exchange(self, body):
        headers = {"authorization": f"Bearer {self.api_key}", "content-type": "application/json"}
        with closing(HTTPConnection(self.url.netloc, timeout=self.timeout)) as connection:
            connection.request("POST", f"{self.url.path.rstrip('/')}/chat/completions", json.dumps(body), headers)
            response = connection.getresponse()
            if response.status != 200:
                raise self.rejection(response.status, error_in(response.read()))
            if "event-stream" not in response.getheader("content-type", ""):
                return self.assemble([json.loads(response.read())])
            return self.assemble(self.events(self.lines(self.decode(iter(response.read1, b"")))))

    def decode(self, chunks):
        return codecs.iterdecode(chunks, "utf-8")

    def lines(self, texts):
        rest = ""
        for text in texts:
            *whole, rest = (rest + text).split("\n")
            yield from (line.removesuffix("\r") for line in whole)

    def events(self, lines):
        data = []
        for line in lines:
            name, _, value = line.partition(":")
            if name == "data":
                data.append(value.removeprefix(" "))
            elif not line and data:
                if data == ["[DONE]"]:
                    return
                yield json.loads("\n".join(data))
                data = []

    def assemble(self, events):
        draft = Draft()
        for event in events:
            self.take(event, draft)
        return self.finish(draft)

    def take(self, event, draft):
        if event.get("error"):
            raise self.rejection(200, event["error"])
        draft.usage = event.get("usage") or draft.usage
        for choice in event.get("choices") or ():
            part = choice.get("message") or choice.get("delta") or {}
            draft.text += (part.get("content") or "") + (part.get("refusal") or "")
            legacy = [{"function": part["function_call"]}] if part.get("function_call") else []
            for position, piece in enumerate(part.get("tool_calls") or legacy):
                call = self.call_for(piece, position, draft.calls)
                call.name += piece.get("function", {}).get("name") or ""
                call.arguments += piece.get("function", {}).get("arguments") or ""
            draft.reason = choice.get("finish_reason") or draft.reason

    def finish(self, draft):
        self.check(draft.reason)
        usage = Usage(
            input_tokens=draft.usage.get("prompt_tokens", 0), output_tokens=draft.usage.get("completion_tokens", 0)
        )
        calls = list(draft.calls.values())
        return AssistantMessage(content=draft.text, tool_calls=calls, stop_reason=draft.reason, usage=usage)

    def call_for(self, piece, position, calls):
        index = piece.get("index", position)
        return calls.setdefault(index, ToolCall(id=piece.get("id") or f"call_{index}", name="", arguments=""))

    def check(self, reason):
        if reason is None:
            raise ServerError("The reply has no finish reason.")
        if reason == "length":
            raise self.out_of_budget(reason)
        if reason not in FINISHED:
            raise IncompleteResponseError(f"The reply ended with {reason}.")

    def rejection(self, status, error):
        message = str(error.get("message"))
        if status in (200, 400):
            if error.get("code") == "context_length_exceeded" or re.search("context (length|window)", message):
                return ContextOverflowError(message)
            if re.search("too many images|maximum number of images", message, re.IGNORECASE):
                return CompactionRequiredError(message, reason="image_count")
            if re.search(r"total .*size .*exceeds", message, re.IGNORECASE):
                return CompactionRequiredError(message, reason="request_size")
            if "output limit was reached" in message:
                return self.out_of_budget(message)
        if status == 413 and error.get("code") != "rate_limit_exceeded":
            return CompactionRequiredError(message, reason="request_size")
        return ServerError(f"{status}: {message}")

    def out_of_budget(self, reason):
        return OutputTokenLimitError(model_slug=self.model_slug, max_tokens=self.max_tokens, provider_reason=reason)


def error_in(body):
    try:
        return dict(json.loads(body)["error"])
    except (ValueError, LookupError, TypeError):
        return {"message": body.decode("utf-8", "replace")}


def wire_message(message):
    content = message.content
    wire = {"role": message.role, "content": content if isinstance(content, str) else [*map(wire_part, content)]}
    if message.role == "tool":
        wire["tool_call_id"] = message.tool_call_id
    elif message.role == "assistant" and message.tool_calls:
        wire["tool_calls"] = [
            {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": call.arguments}}
            for call in message.tool_calls
        ]
    return wire


def wire_part(part):
    if isinstance(part, str):
        return {"type": "text", "text": part}
    return {"type": "image_url", "image_url": {"url": f"data:{part.media_type};base64,{b64encode(part.data).decode()}"}}
