"""Gemini generateContent."""

from base64 import b64decode, b64encode
from contextlib import AsyncExitStack
from contextvars import ContextVar

import httpx
from google.genai import Client, types

from reference_loop.clients.base import BaseClient
from reference_loop.clients.bodies import is_plain, json_object, reported_error
from reference_loop.clients.conversation import Conversation, Turn, declaration, parsed_arguments, text_of
from reference_loop.clients.draft import LOCAL_ID_PREFIX, Draft, Json
from reference_loop.clients.tls import shared_tls_context
from reference_loop.messages import AssistantMessage, ToolCall, ToolMessage, parts_of
from reference_loop.tools import Tool

_cleanup: ContextVar[AsyncExitStack] = ContextVar("cleanup")
"""What to close when the current call ends."""


class GeminiClient(BaseClient):
    _budget_names = ("max_output_tokens", "maxOutputTokens")

    def _connect(self, base_url: str | None, api_key: str | None, max_retries: int, timeout: float) -> None:
        tls = shared_tls_context()
        self._http = httpx.AsyncClient(verify=tls, follow_redirects=True, event_hooks={"response": [_on_response]})
        http_options = types.HttpOptions(
            base_url=base_url,
            timeout=round(timeout * 1000),
            retry_options=types.HttpRetryOptions(attempts=max_retries + 1),
            httpx_async_client=self._http,
            # The SDK builds a context for each of its transports that has none, used or not.
            client_args={"verify": tls},
            async_client_args={"verify": tls, "ssl": tls},
        )
        self._sdk = Client(api_key=api_key, http_options=http_options)

    async def aclose(self) -> None:
        await self._http.aclose()
        await self._sdk.aio.aclose()
        self._sdk.close()

    def _request(self, conversation: Conversation, tools: list[Tool]) -> Json:
        declarations = [declaration(tool, "parameters_json_schema") for tool in tools]
        config: Json = {
            "system_instruction": conversation.system or None,
            "max_output_tokens": self.max_tokens,
            "tools": [{"function_declarations": declarations}] if tools else None,
            "automatic_function_calling": {"disable": True},
        }
        if "automatic_continuation" in types.GenerateContentConfig.model_fields:
            # Otherwise the SDK follows CONTINUATION with further requests, each with a whole new budget.
            config["automatic_continuation"] = False
        contents = [
            types.Content.model_validate({"role": "model" if side == "assistant" else side, "parts": parts})
            for side, parts in conversation.with_tool_images_moved().by_side(_parts)
        ]
        settings = types.GenerateContentConfig.model_validate(config | self._options)
        return {"model": self.model_slug, "contents": contents, "config": settings}

    async def _receive(self, request: Json, draft: Draft) -> None:
        async with AsyncExitStack() as cleanup:
            cleanup.callback(_cleanup.reset, _cleanup.set(cleanup))
            if self.stream:
                async for response in await self._sdk.aio.models.generate_content_stream(**request):
                    _read(response, draft)
            else:
                _read(await self._sdk.aio.models.generate_content(**request), draft)


async def _on_response(response: httpx.Response) -> None:
    """Do what the SDK does not: close a stream that ends in an error, and notice an error in a 200 body."""
    _cleanup.get().push_async_callback(response.aclose)
    if response.is_success and is_plain(response.headers):
        body = json_object(await response.aread())
        if body.get("error"):
            raise reported_error(body)


def _parts(turn: Turn) -> list[Json]:
    if isinstance(turn, ToolMessage):
        response = {"error" if turn.is_error else "output": text_of(turn.content)}
        return [{"function_response": {"id": _issued_id(turn.tool_call_id), "name": turn.name, "response": response}}]
    parts: list[Json] = [
        {"text": part} if isinstance(part, str) else {"inline_data": {"mime_type": part.media_type, "data": part.data}}
        for part in parts_of(turn.content)
        if part
    ]
    return parts + [_call(call) for call in turn.tool_calls] if isinstance(turn, AssistantMessage) else parts


def _call(call: ToolCall) -> Json:
    return {
        "function_call": {"id": _issued_id(call.id), "name": call.name, "args": parsed_arguments(call) or {}},
        "thought_signature": b64decode(call.signature) if call.signature else None,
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
    for candidate in response.candidates or ():
        if candidate.index:
            continue
        for part in (candidate.content and candidate.content.parts) or ():
            _read_part(part, draft)
        if candidate.finish_reason:
            draft.stop(candidate.finish_reason.value)


def _read_part(part: types.Part, draft: Draft) -> None:
    if function := part.function_call:
        call = draft.calls[len(draft.calls)]
        call.update(function.id, function.name, function.args)
        call.signature = b64encode(part.thought_signature).decode("ascii") if part.thought_signature else None
    elif not part.thought:
        draft.write(part.text)
