"""The transport of the OpenAI and Anthropic SDKs, which share one design.

Requests go through the SDK's own `create`, which chooses the credentials and refuses what cannot work. Replies are
read as plain JSON: the SDKs' models would hide the fields that other servers add, differ from one release to the next,
and take most of the time on a long stream.
"""

from abc import abstractmethod
from collections.abc import AsyncGenerator
from typing import Any, ClassVar

from reference_loop.classify import classify_error
from reference_loop.clients.base import BaseClient
from reference_loop.clients.bodies import is_plain, json_object, prepare_events
from reference_loop.clients.draft import Json
from reference_loop.clients.progress import reply_has_begun


async def _on_response(response: Any) -> None:
    if response.is_success:
        reply_has_begun()
    # The SDKs retry every 5xx, but some servers send an overflow or an image limit as one.
    elif response.is_server_error and classify_error(response.status_code, await response.aread()) != "passthrough":
        response.headers["x-should-retry"] = "false"


class JsonApiClient(BaseClient):
    _sdk_class: ClassVar[Any]
    _http_class: ClassVar[Any]
    _stream_class: ClassVar[Any]

    def _without_sdk_options(self, options: Json) -> Json:
        names = options.keys() & {"extra_headers", "extra_query"}
        self._sdk_options: Json = {name: options.pop(name) for name in names}
        extra_body = options.pop("extra_body", None) or {}
        return options | dict(extra_body)

    def _connect(self, base_url: str | None, api_key: str | None, max_retries: int, timeout: float | None) -> Any:
        http = self._http_class(event_hooks={"response": [_on_response]})
        # Anthropic's SDK refuses a plain request that could outlast its default timeout, unless it is given another.
        given = {"timeout": timeout} if timeout else {}
        return self._sdk_class(base_url=base_url, api_key=api_key, max_retries=max_retries, http_client=http, **given)

    async def _disconnect(self) -> None:
        await self._sdk.close()

    @abstractmethod
    def _resource(self) -> tuple[Any, Json]:
        """The SDK's resource, and the arguments that its `create` insists on besides the model."""

    async def _events(self, request: Json) -> AsyncGenerator[Json]:
        resource, required = self._resource()
        # As `extra_body`, the request is sent as it is. The SDK would walk through all of an argument, which is slow.
        arguments = {"model": self.model_slug, "extra_body": self._body(request)} | required | self._sdk_options
        if not self.stream:
            yield json_object(await (await resource.with_raw_response.create(**arguments)).http_response.aread())
            return
        async with resource.with_streaming_response.create(stream=True, **arguments) as response:
            reply_has_begun()
            if is_plain(response.headers):
                yield json_object(await response.read())
                return
            prepare_events(response.http_response)
            async with await response.parse(to=self._stream_class) as stream:
                async for event in stream:
                    if isinstance(event, dict):
                        # Early releases of openai wrap an event whose name they do not expect, such as `error`.
                        yield event["data"] if event.keys() == {"event", "data"} else event

    def _body(self, request: Json) -> Json:
        body = {self._budget_name: self.max_tokens, **request, **self._options}
        # Tools among the options, such as the provider's own search, join the caller's.
        body["tools"] = [*request["tools"], *(self._options.get("tools") or ())] or None
        # Providers reject settings for tools that the request does not have, as when a loop asks for a summary.
        if not body["tools"]:
            body["tool_choice"] = body["parallel_tool_calls"] = None
        elif not request["tools"] and _tool_name(body.get("tool_choice")) not in (
            None,
            *map(_tool_name, body["tools"]),
        ):
            body["tool_choice"] = None
        # A null option takes a parameter out, for servers that reject one.
        return {name: value for name, value in body.items() if value is not None}


def _tool_name(tool: object) -> str | None:
    """The name in a tool's declaration, or in a choice of one."""
    return (tool.get("function") or tool).get("name") if isinstance(tool, dict) else None
