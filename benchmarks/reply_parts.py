"""A model's turn as a list of parts, read from a raw reply or from the request that sends it back.

This shares no code with the reference clients, so that it can check them.
"""

import json
from base64 import b64decode
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

Json = dict[str, Any]
Part = tuple[str, Any]
"""`text` with its words, `call` with its name and arguments, or another kind with what identifies it."""

_NORMAL_STOPS = {"stop", "stop_sequence", "end_turn", "eos", "tool_calls", "tool_use", "completed", "complete"}


@dataclass
class Turn:
    parts: list[Part]
    finished: bool

    @property
    def answer(self) -> str:
        texts = [[value for kind, value in self.parts if kind == wanted] for wanted in ("text", "commentary")]
        return "".join(texts[0] or texts[1])


def call(name: str, arguments: Any) -> Part:
    try:
        return "call", (name, (json.loads(arguments or "{}") if isinstance(arguments, str) else arguments) or {})
    except ValueError:
        return "cut call", name


def of_reply(protocol: str, body: bytes) -> Turn:
    assemble, read = _PROTOCOLS[protocol]
    blocks, stop = assemble(_events(protocol, body))
    parts = _joined(part for block in blocks for part in read(block))
    return Turn(parts, str(stop).lower() in _NORMAL_STOPS and all(kind != "cut call" for kind, _ in parts))


def of_request(protocol: str, request: Json) -> list[Part]:
    if protocol == "openai-responses":
        blocks = [i for i in request["input"] if i.get("role") != "user" and i.get("type") != "function_call_output"]
    else:
        turns = [m for m in request.get("messages") or request["contents"] if m["role"] in ("assistant", "model")]
        whole = protocol in ("openai-chat", "ollama")
        blocks = turns if whole else [block for turn in turns for block in turn.get("content") or turn["parts"]]
    return _joined(part for block in blocks for part in _PROTOCOLS[protocol][1](block))


def _joined(parts: Iterable[Part]) -> list[Part]:
    joined: list[Part] = []
    for kind, value in parts:
        if joined and joined[-1][0] == kind and kind in ("text", "thought"):
            joined[-1] = kind, joined[-1][1] + value
        elif value:
            joined.append((kind, value))
    return joined


def _events(protocol: str, body: bytes) -> list[Json]:
    if body.lstrip().startswith(b"{") and protocol != "ollama":
        return [json.loads(body)]
    if protocol == "bedrock":
        from botocore.eventstream import EventStreamBuffer

        frames = EventStreamBuffer()
        frames.add_data(body)
        return [json.loads(frame.payload) for frame in frames]
    lines = [line.removeprefix(b"data:").strip() for line in body.splitlines()]
    return [json.loads(line) for line in lines if line.startswith(b"{")]


def _add(whole: Json, delta: Json, streamed: tuple[str, ...]) -> None:
    for name, value in delta.items():
        if name in streamed and isinstance(value, str):
            whole[name] = (whole.get(name) or "") + value
        elif name in streamed and isinstance(value, list):
            whole[name] = (whole.get(name) or []) + value
        elif value:
            whole[name] = value


def _chat(events: list[Json]) -> tuple[list[Json], Any]:
    choices = [choice for event in events for choice in event.get("choices") or () if not choice.get("index")]
    reasons = [choice["finish_reason"] for choice in choices if choice.get("finish_reason")]
    # Snowflake gives no reason, and ends with the usage.
    stop = reasons[-1] if reasons else choices and events[-1].get("usage") and "stop"
    if any(event.get("error") for event in events):
        stop = "error"
    if len(events) == 1 and choices and "message" in choices[0]:
        return [choices[0]["message"]], stop
    message: Json = {}
    calls: dict[Any, Json] = {}
    details: dict[Any, Json] = {}
    for delta in (dict(choice.get("delta") or {}) for choice in choices):
        for piece in delta.pop("tool_calls", None) or ():
            _add(calls.setdefault(piece.get("index"), {}), piece.get("function") or {}, ("arguments",))
        for piece in delta.pop("reasoning_details", None) or ():
            key = piece["type"], piece.get("index"), piece.get("data")
            _add(details.setdefault(key, {}), piece, ("text", "summary"))
        if isinstance(delta.get("content"), str):
            delta["content"] = [{"text": delta["content"]}]
        _add(message, delta, ("content", "refusal", "reasoning", "reasoning_content"))
    message["tool_calls"] = [{"function": function} for function in calls.values()]
    return [message | {"reasoning_details": list(details.values())}], stop


def _message_parts(message: Json) -> Iterator[Part]:
    """For Chat Completions and Ollama, whose turn is one object."""
    details = message.get("reasoning_details") or ()
    for name in ("thinking", "reasoning_content", "extra_content", *(() if details else ("reasoning",))):
        yield name, message.get(name)
    for detail in details:
        yield "reasoning", [detail.get(name) or "" for name in ("type", "text", "summary", "data", "signature")]
    content = message.get("content")
    for chunk in content if isinstance(content, list) else [{"text": content}]:
        yield "thought", "".join(piece["text"] for piece in chunk.get("thinking", ()))
        yield "text", chunk.get("text") or ""
    yield "text", message.get("refusal") or ""
    for each in message.get("tool_calls") or ():
        yield call(each["function"].get("name"), each["function"].get("arguments"))


def _ollama(events: list[Json]) -> tuple[list[Json], Any]:
    message: Json = {}
    for event in events:
        _add(message, event.get("message", {}), ("content", "thinking", "tool_calls"))
    return [message], events[-1].get("done_reason")


def _responses(events: list[Json]) -> tuple[list[Json], Any]:
    response = events[-1].get("response", events[-1])
    done = [event["item"] for event in events if event.get("type") == "response.output_item.done"]
    used, budget = (response.get("usage") or {}).get("output_tokens"), response.get("max_output_tokens")
    return response.get("output") or done, "cut" if budget and used == budget else response.get("status")


def _item_parts(item: Json) -> Iterator[Part]:
    if item.get("type") == "function_call":
        yield "id", [item.get("id"), item.get("namespace")]
        yield call(item["name"], item["arguments"])
    elif item.get("role") == "assistant":
        content = item["content"]
        text = content if isinstance(content, str) else "".join(p.get("text") or p.get("refusal", "") for p in content)
        if text:
            yield "id", [item.get("id"), item.get("phase")]
            yield "commentary" if item.get("phase") == "commentary" else "text", text
    else:
        yield item["type"], {name: value for name, value in item.items() if name != "status" and value is not None}


def _anthropic(events: list[Json]) -> tuple[list[Json], Any]:
    if "content" in events[0]:
        return events[0]["content"], events[0].get("stop_reason")
    blocks: dict[int, Json] = {}
    stop = None
    for event in events:
        delta = dict(event.get("delta") or {})
        stop = delta.get("stop_reason") or stop
        if "content_block" in event:
            blocks[event["index"]] = event["content_block"]
        elif delta.pop("type", None) == "citations_delta":
            _add(blocks[event["index"]], {"citations": [delta["citation"]]}, ("citations",))
        elif "index" in event:
            _add(blocks[event["index"]], delta, tuple(delta))
    for block in blocks.values():
        if arguments := block.pop("partial_json", None):
            block["input"] = json.loads(arguments) if call("", arguments)[0] == "call" else arguments
    return list(blocks.values()), stop


def _anthropic_parts(block: Json) -> Iterator[Part]:
    if block["type"] == "text":
        yield "citations", block.get("citations")
        yield "text", block["text"]
    else:
        yield call(block["name"], block["input"]) if block["type"] == "tool_use" else (block["type"], block)


def _gemini(events: list[Json]) -> tuple[list[Json], Any]:
    candidates = [each for event in events for each in event.get("candidates", ()) if not each.get("index")]
    stops = [None, *(each["finishReason"] for each in candidates if "finishReason" in each)]
    return [part for each in candidates for part in each.get("content", {}).get("parts", ())], stops[-1]


def _gemini_parts(part: Json) -> Iterator[Part]:
    # The SDK writes a signature in base64's other alphabet, and some fields in snake case.
    part = {name.replace("_", "").lower(): value for name, value in part.items()}
    if signature := part.pop("thoughtsignature", None):
        yield "signature", b64decode(signature + "==", altchars="-_")
    if "text" in part:
        yield "thought" if part.get("thought") else "text", part["text"]
    elif function := part.get("functioncall"):
        yield call(function["name"], function.get("args"))
    else:
        yield from ((name, sorted(map(str, value.values()))) for name, value in part.items() if isinstance(value, dict))


def _bedrock(events: list[Json]) -> tuple[list[Json], Any]:
    if "output" in events[0]:
        return events[0]["output"]["message"]["content"], events[0].get("stopReason")
    blocks: dict[int, Json] = {}
    for event in events:
        for kind, piece in (event.get("start") or event.get("delta") or {}).items():
            block = blocks.setdefault(event["contentBlockIndex"], {})
            if kind == "text":
                _add(block, {kind: piece}, ("text",))
            else:
                piece = {"content": piece} if isinstance(piece, list) else piece
                _add(block.setdefault(kind, {}), piece, ("input", "text", "signature", "content"))
    return list(blocks.values()), next((event["stopReason"] for event in events if "stopReason" in event), None)


def _bedrock_parts(block: Json) -> Iterator[Part]:
    for kind, value in block.items():
        if kind == "citationsContent":
            yield from (("text", piece["text"]) for piece in value.get("content", ()))
        elif kind == "toolUse":
            kind, named = call(value["name"], value.get("input"))
            yield "server call" if value.get("type") == "server_tool_use" else kind, named
        elif kind == "reasoningContent":
            value = value.get("reasoningText", value)
            signed = value.get("signature") or value.get("redactedContent")
            yield "reasoning" if signed else "unsigned reasoning", [value.get("text") or "", signed]
        elif kind != "citation":
            yield kind, value


_PROTOCOLS = {
    "openai-chat": (_chat, _message_parts),
    "openai-responses": (_responses, _item_parts),
    "anthropic": (_anthropic, _anthropic_parts),
    "gemini": (_gemini, _gemini_parts),
    "bedrock": (_bedrock, _bedrock_parts),
    "ollama": (_ollama, _message_parts),
}
