"""Reads a Converse response or its events."""

from base64 import b64decode, b64encode
from typing import Any

from reference_loop.clients.draft import Draft, Json

_INPUT_COUNTS = ("inputTokens", "cacheReadInputTokens", "cacheWriteInputTokens")


def read_event(name: str, body: Json, draft: Draft) -> None:
    index = body.get("contentBlockIndex")
    for position, block in enumerate(body.get("output", {}).get("message", {}).get("content", ())):
        _read_block(block, position, draft)
    if "start" in body:
        _read_block(body["start"], index, draft)
    elif "delta" in body:
        _read_delta(body["delta"], index, draft)
    draft.stop(body.get("stopReason"))
    usage = body.get("usage", {})
    draft.count(sum(usage.get(name, 0) for name in _INPUT_COUNTS), usage.get("outputTokens"))
    if name == "messageStop":
        draft.may_have_ended = True
    elif name == "metadata" and draft.stop_reason:
        draft.end()


def _read_block(block: Json, index: int | None, draft: Draft) -> None:
    """Read a whole content block, or the start of one."""
    call, cited = block.get("toolUse", {}), block.get("citationsContent", {})
    if "text" in block:
        draft.write(block["text"], index)
    elif call.get("name") and call.get("type") != "server_tool_use":
        draft.call(index).update(call.get("toolUseId"), call["name"], call.get("input"))
    elif text := "".join(part.get("text", "") for part in cited.get("content", ())):
        draft.text_block(index).fields = {"citations": cited.get("citations", [])}
        draft.write(text, index)
    elif block and "SDK_UNKNOWN_MEMBER" not in block:
        draft.opaque_block(index).fields = _with_base64(block)


def _read_delta(delta: Json, index: int | None, draft: Draft) -> None:
    draft.write(delta.get("text"), index)
    if "citation" in delta:
        draft.text_block(index).fields.setdefault("citations", []).append(delta["citation"])
    elif "toolUse" in delta and index in draft.calls:
        draft.call(index).update(arguments=delta["toolUse"].get("input"))
    elif "toolUse" in delta and ("opaque", index) in draft.blocks:
        draft.opaque_block(index).pieces["input"].append(delta["toolUse"].get("input", ""))
    elif "toolResult" in delta:
        result = draft.opaque_block(index).fields.setdefault("toolResult", {})
        result.setdefault("content", []).extend(delta["toolResult"])
    for name, piece in delta.get("reasoningContent", {}).items():
        if isinstance(piece, bytes):
            draft.opaque_block(index).fields = {"reasoningContent": {name: _with_base64(piece)}}
        elif isinstance(piece, str):
            draft.opaque_block(index).pieces[name].append(piece)


def _with_base64(value: Any) -> Any:
    """botocore hands out bytes, which a history cannot be saved with."""
    if isinstance(value, bytes):
        return {"$base64": b64encode(value).decode("ascii")}
    if isinstance(value, dict):
        return {name: _with_base64(item) for name, item in value.items()}
    return [_with_base64(item) for item in value] if isinstance(value, list) else value


def with_bytes(value: Any) -> Any:
    if isinstance(value, dict) and value.keys() == {"$base64"}:
        return b64decode(value["$base64"])
    if isinstance(value, dict):
        return {name: with_bytes(item) for name, item in value.items()}
    return [with_bytes(item) for item in value] if isinstance(value, list) else value
