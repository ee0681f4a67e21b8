"""Amazon Bedrock Converse. botocore blocks, so each call runs in a worker thread."""

import asyncio
from base64 import b64decode, b64encode
from contextlib import closing, suppress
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
from reference_loop.clients.conversation import Conversation, Turn, declaration, parsed_arguments
from reference_loop.clients.draft import Draft, Json
from reference_loop.messages import AssistantMessage, Image, ToolMessage, parts_of
from reference_loop.tools import Tool

# Every other option is a field of the request itself, such as `guardrailConfig`.
_INFERENCE_FIELDS = {"stopSequences", "temperature", "topP"}
_INPUT_COUNTS = ("inputTokens", "cacheReadInputTokens", "cacheWriteInputTokens")


class BedrockClient(BaseClient):
    """`api_key` is a Bedrock API key. Without one, AWS's usual credential chain applies."""

    _budget_names = ("maxTokens",)

    def __init__(self, *args: Any, region: str | None = None, **settings: Any) -> None:
        self._region = region
        super().__init__(*args, **settings)

    def _connect(self, base_url: str | None, api_key: str | None, max_retries: int, timeout: float) -> None:
        # A session remembers credentials and settings, so each client has its own. It shares only what is fixed.
        session = Session(event_hooks=copy(_builtin_handlers()), include_builtin_handlers=False)
        session.register_component("data_loader", _loader(session.get_config_variable("data_path")))
        config = Config(
            signature_version=UNSIGNED if api_key else None,
            retries={"mode": "standard", "total_max_attempts": max_retries + 1},
            connect_timeout=timeout,
            read_timeout=timeout,
        )
        # botocore insists on a region even when it has the URL.
        region = self._region or session.get_config_variable("region") or ("us-east-1" if base_url else None)
        self._sdk: Any = session.create_client("bedrock-runtime", region, endpoint_url=base_url, config=config)
        self._sdk.meta.events.register("after-call", _keep_http_response)
        if api_key:
            # botocore itself takes a bearer key only from the environment.
            def authorise(request: AWSRequest, **_: object) -> None:
                request.headers["Authorization"] = f"Bearer {api_key}"

            self._sdk.meta.events.register("request-created", authorise)

    async def aclose(self) -> None:
        self._sdk.close()

    def _request(self, conversation: Conversation, tools: list[Tool]) -> Json:
        sides = (conversation if tools else conversation.with_calls_as_text()).by_side(_blocks)
        request: Json = {"modelId": self.model_slug, "messages": [{"role": r, "content": c} for r, c in sides]}
        if conversation.system:
            request["system"] = [{"text": conversation.system}]
        options = dict(self._options)
        inference = {name: options.pop(name) for name in _INFERENCE_FIELDS & options.keys()}
        request["inferenceConfig"] = options.pop("inferenceConfig", {}) | inference | {"maxTokens": self.max_tokens}
        tool_config = options.pop("toolConfig", {})
        if tools:
            specs = [declaration(tool, "inputSchema") | {"inputSchema": {"json": tool.parameters}} for tool in tools]
            request["toolConfig"] = {"tools": [{"toolSpec": spec} for spec in specs]} | tool_config
        return request | options

    async def _receive(self, request: Json, draft: Draft) -> None:
        if not self.stream:
            await asyncio.to_thread(lambda: _read_response(self._sdk.converse(**request), draft))
            return
        reader = _StreamReader()
        try:
            await asyncio.to_thread(reader.read, self._sdk, request, draft)
        except asyncio.CancelledError:
            reader.abandon()
            raise


@cache
def _loader(data_path: str | None) -> Loader:
    return create_loader(data_path)


@cache
def _builtin_handlers() -> HierarchicalEmitter:
    """Registering botocore's own handlers costs several times as much as copying them."""
    handlers = HierarchicalEmitter()
    Session(event_hooks=handlers)
    return handlers


def _keep_http_response(http_response: AWSResponse, parsed: Json, **_: object) -> None:
    if http_response.status_code < 300:
        parsed["http"] = http_response


def _raise_unless_reply(response: Json) -> None:
    """botocore reads any 200 body as a reply, and drops the fields that it does not expect."""
    if "stopReason" not in response and "output" not in response:
        raise reported_error(json_object(response["http"].content))


class _StreamReader:
    """Reads one stream in a worker thread, and lets the event loop stop it."""

    def __init__(self) -> None:
        self._abandoned = False
        self._body: Any = None

    def read(self, sdk: Any, request: Json, draft: Draft) -> None:
        response = sdk.converse_stream(**request)
        with closing(response["stream"]) as stream:
            self._body = response["http"].raw
            if is_plain(response["http"].headers):
                _raise_unless_reply(response)
            events = iter(stream)
            while not self._abandoned and (event := next(events, None)):
                _read_event(event, draft)

    def abandon(self) -> None:
        self._abandoned = True
        # Wakes the thread if it is waiting on the socket. It fails if the body has not begun, or is already over.
        with suppress(AttributeError, OSError, RuntimeError, ValueError):
            self._body.shutdown()


def _blocks(turn: Turn) -> list[Json]:
    content = [_part(part) for part in parts_of(turn.content) if part]
    if isinstance(turn, ToolMessage):
        status = {"status": "error"} if turn.is_error else {}
        return [{"toolResult": {"toolUseId": turn.tool_call_id, "content": content, **status}}]
    if not isinstance(turn, AssistantMessage):
        return content
    calls = [
        {"toolUse": {"toolUseId": call.id, "name": call.name, "input": parsed_arguments(call) or {}}}
        for call in turn.tool_calls
    ]
    reasoning = [{"reasoningContent": signed} for block in turn.reasoning if (signed := _signed_reasoning(block))]
    return [*reasoning, *content, *calls]


def _signed_reasoning(block: Json) -> Json | None:
    """Models that sign their reasoning demand it back. The others reject it."""
    if "redactedContent" in block:
        return {"redactedContent": b64decode(block["redactedContent"])}
    if block.get("signature") and "type" not in block:
        return {"reasoningText": {"text": block.get("text", ""), "signature": block["signature"]}}
    return None


def _part(part: str | Image) -> Json:
    if isinstance(part, str):
        return {"text": part}
    return {"image": {"format": part.media_type.removeprefix("image/"), "source": {"bytes": part.data}}}


def _read_response(response: Json, draft: Draft) -> None:
    _raise_unless_reply(response)
    for index, block in enumerate(response.get("output", {}).get("message", {}).get("content", ())):
        _read_block(block, index, draft)
    _read_ending(response, draft)


def _read_event(event: Json, draft: Draft) -> None:
    for body in event.values():
        _read_block(body.get("start") or body.get("delta") or {}, body.get("contentBlockIndex"), draft)
        _read_ending(body, draft)


def _read_block(block: Json, index: int | None, draft: Draft) -> None:
    """Read a whole content block, or a piece of one."""
    draft.write(block.get("text"))
    call = block.get("toolUse", {})
    if index in draft.calls or (call.get("name") and call.get("type") != "server_tool_use"):
        draft.calls[index].update(call.get("toolUseId"), call.get("name"), call.get("input"))
    reasoning = block.get("reasoningContent", {})
    for name, piece in reasoning.get("reasoningText", reasoning).items():
        if isinstance(piece, bytes):
            draft.reasoning[index].fields[name] = b64encode(piece).decode("ascii")
        elif isinstance(piece, str):
            draft.reasoning[index].pieces[name].append(piece)


def _read_ending(body: Json, draft: Draft) -> None:
    draft.stop(body.get("stopReason"))
    usage = body.get("usage", {})
    draft.count(sum(usage.get(name, 0) for name in _INPUT_COUNTS), usage.get("outputTokens"))
