"""Opens a reply that 0.1.0 saved. It kept a list of `reasoning`, and neither the blocks' order nor the protocol."""

from typing import Any


def with_blocks(saved: dict[str, Any]) -> dict[str, Any]:
    """The same reply, with its reasoning as blocks in the place where 0.1.0 sent it."""
    message = {name: value for name, value in saved.items() if name != "reasoning"}
    reasoning = saved["reasoning"]
    if not isinstance(reasoning, list) or not all(isinstance(block, dict) for block in reasoning):
        raise ValueError("reasoning must be a list of objects")
    if not reasoning:
        return message
    protocol = _protocol_of(reasoning[0])
    if protocol == "bedrock":
        reasoning = [_bedrock_block(block) for block in reasoning]
    blocks: list[dict[str, Any]] = [{"kind": "opaque", "fields": block} for block in reasoning]
    if protocol == "openai-responses" and message.get("tool_calls"):
        # The text has lost its item's id, and OpenAI rejects a reasoning item before such a message.
        blocks.insert(0, {"kind": "text"})
    return message | {"protocol": protocol, "blocks": blocks}


def _protocol_of(block: dict[str, Any]) -> str:
    kind = block.get("type")
    if kind in ("thinking", "redacted_thinking"):
        return "anthropic"
    if kind == "reasoning":
        return "openai-responses"
    if kind or "reasoning_content" in block:
        return "openai-chat"
    return "ollama" if "thinking" in block else "bedrock"


def _bedrock_block(block: dict[str, Any]) -> dict[str, Any]:
    if "redactedContent" in block:
        return {"reasoningContent": {"redactedContent": {"$base64": block["redactedContent"]}}}
    return block
