"""Amazon Bedrock Converse. botocore blocks, so each call runs in a worker thread."""

import asyncio
from base64 import b64decode, b64encode
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import aclosing, closing, suppress
from contextvars import ContextVar
from copy import copy
from functools import cache
from typing import Any

from botocore import UNSIGNED
from botocore.awsrequest import AWSRequest, AWSResponse
from botocore.config import Config
from botocore.hooks import HierarchicalEmitter
from botocore.loaders import Loader, create_loader
from botocore.session import Session

from reference_loop.clients.base import BaseClient
from reference_loop.clients.bodies import is_plain, json_object, reported_error
from reference_loop.clients.conversation import Conversation, Turn, declaration, parsed_arguments, parsed_object
from reference_loop.clients.draft import Draft, Json
from reference_loop.clients.model_turn import ModelTurn, Piece, Text
from reference_loop.messages import Image, ToolCall, ToolMessage, parts_of
from reference_loop.tools import Tool

# Every other option is a field of the request itself, such as `guardrailConfig`.
_INFERENCE_FIELDS = {"stopSequences", "temperature", "topP"}
_INPUT_COUNTS = ("inputTokens", "cacheReadInputTokens", "cacheWriteInputTokens")

_http_responses: ContextVar[list[AWSResponse]] = ContextVar("http_responses")


class BedrockClient(BaseClient):
    """`api_key` is a Bedrock API key. Without one, AWS's usual credential chain applies."""

    _protocol = "bedrock"
    _budget_names = ("maxTokens",)

    def __init__(self, *args: Any, region: str | None = None, **settings: Any) -> None:
        self._region = region
        super().__init__(*args, **settings)
        self._sdk.meta.events.register("after-call", _keep_http_response, unique_id=__name__)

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
            yield {"response": await asyncio.to_thread(_converse, self._sdk, request)}
            return
        async with aclosing(_ThreadedStream().events(self._sdk, request)) as events:
            async for event in events:
                yield event

    async def _read(self, events: AsyncIterator[Json], draft: Draft) -> None:
        async for event in events:
            for name, body in event.items():
                _read_event(name, body, draft)


@cache
def _loader(data_path: str | None) -> Loader:
    return create_loader(data_path)


@cache
def _builtin_handlers() -> HierarchicalEmitter:
    """Registering botocore's own handlers costs several times as much as copying them."""
    handlers = HierarchicalEmitter()
    Session(event_hooks=handlers)
    return handlers


def _keep_http_response(http_response: AWSResponse, **_: object) -> None:
    _http_responses.get([]).append(http_response)


def _call(operation: Callable[..., Json], request: Json) -> tuple[Json, AWSResponse]:
    """botocore shows the HTTP response only to its hooks. Each worker thread runs in a context of its own."""
    responses: list[AWSResponse] = []
    _http_responses.set(responses)
    return operation(**request), responses.pop()


def _converse(sdk: Any, request: Json) -> Json:
    response, http = _call(sdk.converse, request)
    # botocore reads any 200 body as a reply, and drops the fields that it does not expect.
    if "stopReason" not in response and "output" not in response:
        raise reported_error(json_object(http.content))
    return response


class _ThreadedStream:
    """Reads one stream in a worker thread, and lets the event loop stop it."""

    def __init__(self) -> None:
        self._abandoned = False
        self._body: Any = None

    async def events(self, sdk: Any, request: Json) -> AsyncGenerator[Json]:
        loop = asyncio.get_running_loop()
        queue: asyncio.Queue[Json | None] = asyncio.Queue()
        reading = asyncio.create_task(
            asyncio.to_thread(
                self._read, sdk, request, lambda event: loop.call_soon_threadsafe(queue.put_nowait, event)
            )
        )
        reading.add_done_callback(lambda _: queue.put_nowait(None))
        try:
            while (event := await queue.get()) is not None:
                yield event
            if error := reading.result():
                raise error
        finally:
            self._abandoned = True
            reading.cancel()
            # Wakes the thread if it is waiting on the socket. It fails if the body has not begun, or is already over.
            with suppress(AttributeError, OSError, RuntimeError, ValueError):
                self._body.shutdown()

    def _read(self, sdk: Any, request: Json, deliver: Callable[[Json], object]) -> Exception | None:
        """An error is returned, since nobody may be waiting for it any more."""
        try:
            response, http = _call(sdk.converse_stream, request)
            with closing(response["stream"]) as stream:
                self._body = http.raw
                if is_plain(http.headers):
                    raise reported_error(json_object(http.content))
                events = iter(stream)
                while not self._abandoned and (event := next(events, None)) is not None:
                    deliver(event)
        except Exception as error:
            return error
        finally:
            self._body = None
        return None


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
    block: Json = _with_bytes(piece.fields)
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


def _read_event(name: str, body: Json, draft: Draft) -> None:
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


def _with_bytes(value: Any) -> Any:
    if isinstance(value, dict) and value.keys() == {"$base64"}:
        return b64decode(value["$base64"])
    if isinstance(value, dict):
        return {name: _with_bytes(item) for name, item in value.items()}
    return [_with_bytes(item) for item in value] if isinstance(value, list) else value
