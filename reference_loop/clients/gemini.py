"""Gemini generateContent."""

from base64 import b64decode, b64encode
from collections.abc import AsyncGenerator, AsyncIterator, Hashable
from contextlib import AsyncExitStack, aclosing
from contextvars import ContextVar

import httpx
from google.genai import Client, types

from reference_loop.clients.base import BaseClient
from reference_loop.clients.bodies import is_plain, json_object, prepare_events, reported_error
from reference_loop.clients.conversation import Conversation, Turn, declaration, parsed_arguments, text_of
from reference_loop.clients.draft import LOCAL_ID_PREFIX, Draft, Json
from reference_loop.clients.model_turn import ModelTurn, Piece, Text
from reference_loop.clients.progress import reply_has_begun
from reference_loop.clients.tls import shared_tls_context
from reference_loop.messages import ToolCall, ToolMessage, parts_of
from reference_loop.tools import Tool

_cleanup: ContextVar[AsyncExitStack] = ContextVar("cleanup")
"""What to close when the current call ends."""


class GeminiClient(BaseClient):
    _protocol = "gemini"
    _budget_names = ("max_output_tokens", "maxOutputTokens")

    def _connect(self, base_url: str | None, api_key: str | None, max_retries: int, timeout: float | None) -> Client:
        tls = shared_tls_context()
        self._http = httpx.AsyncClient(verify=tls, follow_redirects=True, event_hooks={"response": [_on_response]})
        http_options = types.HttpOptions(
            base_url=base_url,
            timeout=round(self._timeout * 1000),
            retry_options=types.HttpRetryOptions(attempts=max_retries + 1),
            httpx_async_client=self._http,
            # The SDK builds a context for each of its transports that has none, used or not.
            client_args={"verify": tls},
            async_client_args={"verify": tls, "ssl": tls},
        )
        return Client(api_key=api_key, http_options=http_options)

    async def _disconnect(self) -> None:
        await self._http.aclose()
        await self._sdk.aio.aclose()
        self._sdk.close()

    def _request(self, conversation: Conversation, tools: list[Tool]) -> Json:
        options = dict(self._options)
        declarations = [declaration(tool, "parameters_json_schema") for tool in tools]
        offered = [{"function_declarations": declarations}] if tools else []
        offered += options.pop("tools", None) or ()
        config: Json = {
            "max_output_tokens": self.max_tokens,
            "tools": offered or None,
            "automatic_function_calling": {"disable": True},
        }
        if conversation.system:
            config["system_instruction"] = conversation.system
        if "automatic_continuation" in types.GenerateContentConfig.model_fields:
            # Otherwise the SDK follows CONTINUATION with further requests, each with a whole new budget.
            config["automatic_continuation"] = False
        contents = [
            {"role": "model" if side == "assistant" else side, "parts": parts}
            for side, parts in conversation.with_tool_images_moved().by_side(_parts)
        ]
        return {"contents": contents, "config": config | options}

    async def _events(self, request: Json) -> AsyncGenerator[types.GenerateContentResponse]:
        contents = [types.Content.model_validate(content) for content in request["contents"]]
        arguments = {"model": self.model_slug, "contents": contents, "config": _config(request["config"])}
        async with AsyncExitStack() as cleanup:
            cleanup.callback(_cleanup.reset, _cleanup.set(cleanup))
            if not self.stream:
                yield await self._sdk.aio.models.generate_content(**arguments)
                return
            async with aclosing(await self._sdk.aio.models.generate_content_stream(**arguments)) as responses:
                async for response in responses:
                    yield response

    async def _read(self, events: AsyncIterator[types.GenerateContentResponse], draft: Draft) -> None:
        async for response in events:
            _read(response, draft)


def _config(settings: Json) -> types.GenerateContentConfig:
    config = types.GenerateContentConfig.model_validate(settings)
    has_functions = any(getattr(tool, "function_declarations", None) for tool in config.tools or ())
    # Gemini rejects settings for functions that the request does not have, as when a loop asks for a summary.
    if config.tool_config and not has_functions:
        rest = config.tool_config.model_copy(update={"function_calling_config": None})
        config.tool_config = rest if rest.model_dump(exclude_none=True) else None
    return config


async def _on_response(response: httpx.Response) -> None:
    """Do what the SDK does not: close a stream that ends in an error, and notice an error in a 200 body."""
    _cleanup.get().push_async_callback(response.aclose)
    if not response.is_success:
        return
    reply_has_begun()
    if not is_plain(response.headers):
        prepare_events(response)
        return
    response.encoding = "utf-8-sig"
    if (body := json_object(await response.aread())).get("error"):
        raise reported_error(body)


def _parts(turn: Turn) -> list[Json]:
    if isinstance(turn, ToolMessage):
        response = {"error" if turn.is_error else "output": text_of(turn.content)}
        return [{"function_response": {"id": _issued_id(turn.tool_call_id), "name": turn.name, "response": response}}]
    if isinstance(turn, ModelTurn):
        return [_part(piece) for piece in turn.without_blank_text()]
    return [
        {"text": part} if isinstance(part, str) else {"inline_data": {"mime_type": part.media_type, "data": part.data}}
        for part in parts_of(turn.content)
        if part
    ]


def _part(piece: Piece) -> Json:
    if isinstance(piece, Text):
        return {"text": piece.text, **piece.fields}
    if not isinstance(piece, ToolCall):
        return piece.fields
    return {
        "function_call": {"id": _issued_id(piece.id), "name": piece.name, "args": parsed_arguments(piece) or {}},
        "thought_signature": b64decode(piece.signature) if piece.signature else None,
    }


def _issued_id(call_id: str) -> str | None:
    """Servers that give their calls no id, such as Vertex AI, reject one in return."""
    return None if call_id.startswith(LOCAL_ID_PREFIX) else call_id


def _read(response: types.GenerateContentResponse, draft: Draft) -> None:
    if usage := response.usage_metadata:
        # Thinking is counted apart, but comes out of the same budget.
        draft.count(usage.prompt_token_count, (usage.candidates_token_count or 0) + (usage.thoughts_token_count or 0))
    if response.prompt_feedback and response.prompt_feedback.block_reason:
        draft.stop(response.prompt_feedback.block_reason.value)
        draft.end()
    for candidate in response.candidates or ():
        if candidate.index:
            continue
        for part in (candidate.content and candidate.content.parts) or ():
            _read_part(part, draft)
        if candidate.finish_reason:
            draft.stop(candidate.finish_reason.value)
    # No event marks the end of a stream, and some servers put STOP in every one. The last also has the usage.
    draft.may_have_ended = bool(draft.stop_reason and draft.usage.output_tokens) and not _expects_more(draft)


def _expects_more(draft: Draft) -> bool:
    """STOP also comes before the server runs a tool of its own, which takes time."""
    last = next(reversed(draft.blocks.values()), None)
    return bool(draft.overtaken_stop or (last and last.fields.keys() & {"executable_code", "tool_call"}))


def _read_part(part: types.Part, draft: Draft) -> None:
    if function := part.function_call:
        call = draft.call(len(draft.calls))
        call.update(function.id, function.name, function.args)
        call.signature = b64encode(part.thought_signature).decode("ascii") if part.thought_signature else None
        return
    fields = part.model_dump(mode="json", exclude_none=True, exclude={"text"})
    if not part.text:
        if fields.keys() - {"thought"}:  # Code and its result, or a signature that came after its text.
            draft.opaque_block(len(draft.blocks)).fields = fields if part.text is None else fields | {"text": ""}
        return
    kind = "opaque" if part.thought else "text"
    key: Hashable = len(draft.blocks)
    # A stream's pieces are joined again, but a signature must stay on the very part that it came with.
    if draft.blocks and not part.thought_signature:
        (last_kind, last_key), last = next(reversed(draft.blocks.items()))
        if (last_kind, last.fields) == (kind, fields):
            key = last_key
    if part.thought:
        block = draft.opaque_block(key)
        block.pieces["text"].append(part.text)
    else:
        block = draft.text_block(key)
        draft.write(part.text, key)
    block.fields = fields
