"""The transport of the OpenAI and Anthropic SDKs, which share one design.

Replies are read as plain JSON. The SDKs' models would hide the fields that other servers add, differ from one release
to the next, and take most of the time on a long stream.
"""

from abc import abstractmethod
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing
from typing import Any, ClassVar

from reference_loop.classify import classify_error
from reference_loop.clients.base import BaseClient
from reference_loop.clients.bodies import is_plain, json_object
from reference_loop.clients.draft import Draft, Json


async def _forbid_futile_retry(response: Any) -> None:
    """The SDKs retry every 5xx, but some servers send an overflow or an image limit as one."""
    if response.is_server_error and classify_error(response.status_code, await response.aread()) != "passthrough":
        response.headers["x-should-retry"] = "false"


class JsonApiClient(BaseClient):
    _sdk_class: ClassVar[Any]
    _http_class: ClassVar[Any]
    _stream_class: ClassVar[Any]
    _path: ClassVar[str]

    def _connect(self, base_url: str | None, api_key: str | None, max_retries: int, timeout: float) -> None:
        http = self._http_class(event_hooks={"response": [_forbid_futile_retry]})
        self._sdk = self._sdk_class(
            base_url=base_url, api_key=api_key, max_retries=max_retries, timeout=timeout, http_client=http
        )

    async def aclose(self) -> None:
        await self._sdk.close()

    @abstractmethod
    async def _read(self, events: AsyncIterator[Json], draft: Draft) -> None:
        """Fill the draft from a stream's events, or from a plain reply as the only event."""

    async def _receive(self, request: Json, draft: Draft) -> None:
        body = {"model": self.model_slug, self._budget_name: self.max_tokens, **request, **self._options}
        # A null option takes a parameter out, for servers that reject one.
        async with aclosing(self._events({name: value for name, value in body.items() if value is not None})) as events:
            await self._read(events, draft)

    async def _events(self, body: Json) -> AsyncGenerator[Json]:
        if not self.stream:
            yield json_object(await self._sdk.post(self._path, body=body, cast_to=str))
            return
        stream = await self._sdk.post(
            self._path, body=body | {"stream": True}, cast_to=object, stream=True, stream_cls=self._stream_class
        )
        async with stream:
            if is_plain(stream.response.headers):
                yield json_object(await stream.response.aread())
                return
            async for event in stream:
                if isinstance(event, dict):
                    # Early releases of openai wrap an event whose name they do not expect, such as `error`.
                    yield event["data"] if event.keys() == {"event", "data"} else event
