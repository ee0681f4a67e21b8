"""The transport of the OpenAI and Anthropic SDKs, which share one design.

Replies are read as plain JSON. The SDKs' models would hide the fields that other servers add, differ from one release
to the next, and take most of the time on a long stream.
"""

import json
from abc import abstractmethod
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing
from typing import Any, ClassVar

from reference_loop.classify import ProviderError
from reference_loop.clients.base import BaseClient
from reference_loop.clients.draft import Draft, Json


class JsonApiClient(BaseClient):
    _sdk_class: ClassVar[Any]
    _stream_class: ClassVar[Any]
    _path: ClassVar[str]

    def _connect(self, base_url: str | None, api_key: str | None, max_retries: int, timeout: float) -> None:
        self._sdk = self._sdk_class(base_url=base_url, api_key=api_key, max_retries=max_retries, timeout=timeout)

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
            yield _json_object(await self._sdk.post(self._path, body=body, cast_to=str))
            return
        stream = await self._sdk.post(
            self._path, body=body | {"stream": True}, cast_to=object, stream=True, stream_cls=self._stream_class
        )
        async with stream:
            if stream.response.headers.get("content-type", "").startswith(("application/json", "text/html")):
                # Gateways answer a request for a stream with a plain error and status 200.
                await stream.response.aread()
                yield _json_object(stream.response.text)
                return
            async for event in stream:
                if isinstance(event, dict):
                    yield event


def _json_object(text: str) -> Json:
    try:
        body = json.loads(text)
    except ValueError as error:
        raise ProviderError(f"The reply is not JSON: {text[:200]!r}", body=text) from error
    if not isinstance(body, dict):
        raise ProviderError(f"The reply is not a JSON object: {text[:200]!r}", body=body)
    return body


def reported_error(body: Json) -> ProviderError:
    """An error that came with status 200, where the SDK raises nothing."""
    return ProviderError(f"The provider reported an error: {str(body.get('error') or body)[:1000]}", body=body)
