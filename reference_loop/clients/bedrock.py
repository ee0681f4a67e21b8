"""Amazon Bedrock Converse."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing
from copy import copy
from functools import cache
from typing import Any

from botocore import UNSIGNED
from botocore.awsrequest import AWSRequest
from botocore.config import Config
from botocore.hooks import HierarchicalEmitter
from botocore.loaders import Loader, create_loader
from botocore.session import Session

from reference_loop.clients.base import BaseClient
from reference_loop.clients.bedrock_reader import read_event, with_bytes
from reference_loop.clients.bedrock_thread import ThreadedStream, converse, keep_http_response
from reference_loop.clients.conversation import Conversation, Turn, declaration, parsed_arguments, parsed_object
from reference_loop.clients.draft import Draft, Json
from reference_loop.clients.model_turn import ModelTurn, Piece, Text
from reference_loop.messages import Image, ToolCall, ToolMessage, parts_of
from reference_loop.tools import Tool

# Every other option is a field of the request itself, such as `guardrailConfig`.
_INFERENCE_FIELDS = {"stopSequences", "temperature", "topP"}


class BedrockClient(BaseClient):
    """`api_key` is a Bedrock API key. Without one, AWS's usual credential chain applies."""

    _protocol = "bedrock"
    _budget_names = ("maxTokens",)

    def __init__(self, *args: Any, region: str | None = None, **settings: Any) -> None:
        self._region = region
        super().__init__(*args, **settings)
        self._sdk.meta.events.register("after-call", keep_http_response, unique_id=__name__)

    def _connect(self, base_url: str | None, api_key: str | None, max_retries: int, timeout: float | None) -> Any:
        # A session remembers credentials and settings, so each client has its own. It shares only what is fixed.
        session = Session(event_hooks=copy(_builtin_handlers()), include_builtin_handlers=False)
        session.register_component("data_loader", _loader(session.get_config_variable("data_path")))
        config = Config(
            signature_version=UNSIGNED if api_key else None,
            retries={"mode": "standard", "total_max_attempts": max_retries + 1},
            connect_timeout=self._timeout,
            read_timeout=self._timeout,
        )
        # botocore insists on a region even when it has the URL.
        region = self._region or session.get_config_variable("region") or ("us-east-1" if base_url else None)
        sdk: Any = session.create_client("bedrock-runtime", region, endpoint_url=base_url, config=config)
        if api_key:
            # botocore itself takes a bearer key only from the environment.
            def authorise(request: AWSRequest, **_: object) -> None:
                request.headers["Authorization"] = f"Bearer {api_key}"

            sdk.meta.events.register("request-created", authorise)
        return sdk

    async def _disconnect(self) -> None:
        self._sdk.close()

    def _request(self, conversation: Conversation, tools: list[Tool]) -> Json:
        options = dict(self._options)
        tool_config = dict(options.pop("toolConfig", {}))
        specs = [declaration(tool, "inputSchema") | {"inputSchema": {"json": tool.parameters}} for tool in tools]
        offered = [*({"toolSpec": spec} for spec in specs), *tool_config.pop("tools", ())]
        if offered:
            sides = conversation.by_side(_blocks)
        else:
            sides = conversation.with_calls_as_text().by_side(_blocks_without_tools)
        request: Json = {"modelId": self.model_slug, "messages": [{"role": r, "content": c} for r, c in sides]}
        if conversation.system:
            request["system"] = [{"text": conversation.system}]
        inference = {name: options.pop(name) for name in _INFERENCE_FIELDS & options.keys()}
        request["inferenceConfig"] = options.pop("inferenceConfig", {}) | inference | {"maxTokens": self.max_tokens}
        if offered:
            # `toolChoice` may name a tool that is not offered now, as when a loop asks for a summary.
            request["toolConfig"] = {"tools": offered} | (tool_config if tools else {})
        return request | options

    async def _events(self, request: Json) -> AsyncGenerator[Json]:
        if not self.stream:
            yield {"response": await asyncio.to_thread(converse, self._sdk, request)}
            return
        async with aclosing(ThreadedStream().events(self._sdk, request)) as events:
            async for event in events:
                yield event

    async def _read(self, events: AsyncIterator[Json], draft: Draft) -> None:
        async for event in events:
            for name, body in event.items():
                read_event(name, body, draft)


@cache
def _loader(data_path: str | None) -> Loader:
    return create_loader(data_path)


@cache
def _builtin_handlers() -> HierarchicalEmitter:
    """Registering botocore's own handlers costs several times as much as copying them."""
    handlers = HierarchicalEmitter()
    Session(event_hooks=handlers)
    return handlers


def _blocks(turn: Turn) -> list[Json]:
    if isinstance(turn, ModelTurn):
        return [block for block in map(_block, turn.without_blank_text()) if not _is_unsigned_reasoning(block)]
    content = [_part(part) for part in parts_of(turn.content) if part]
    if isinstance(turn, ToolMessage):
        status = {"status": "error"} if turn.is_error else {}
        return [{"toolResult": {"toolUseId": turn.tool_call_id, "content": content, **status}}]
    return content


def _blocks_without_tools(turn: Turn) -> list[Json]:
    """Even the server's own calls are rejected in a request that has no `toolConfig`."""
    return [block for block in _blocks(turn) if not block.keys() & {"toolUse", "toolResult"}]


def _is_unsigned_reasoning(block: Json) -> bool:
    """Models that sign their reasoning demand it back. The others reject it."""
    reasoning = block.get("reasoningContent", {})
    return "reasoningText" in reasoning and not reasoning["reasoningText"].get("signature")


def _block(piece: Piece) -> Json:
    if isinstance(piece, Text):
        if piece.fields:
            return {"citationsContent": {"content": [{"text": piece.text}], **piece.fields}}
        return {"text": piece.text}
    if isinstance(piece, ToolCall):
        return {"toolUse": {"toolUseId": piece.id, "name": piece.name, "input": parsed_arguments(piece) or {}}}
    block: Json = with_bytes(piece.fields)
    # What came in deltas stands beside the block's own fields.
    if "toolUse" in block:
        return {"toolUse": {"input": parsed_object(block.get("input", "")) or {}, **block["toolUse"]}}
    if block.keys() & {"text", "signature"}:
        return {"reasoningContent": {"reasoningText": {"text": "", **block}}}
    return block


def _part(part: str | Image) -> Json:
    if isinstance(part, str):
        return {"text": part}
    return {"image": {"format": part.media_type.removeprefix("image/"), "source": {"bytes": part.data}}}
