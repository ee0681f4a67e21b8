"""Correct async Chat Completions clients with a connection pool. Each method is a place to go wrong over time."""

import asyncio
import json

import httpx

from tests.strength.raw_chat import Draft, RawChatClient, ServerError, error_in


class PooledChatClient(RawChatClient):
    """It neither retries nor serialises."""

    def __init__(self, **settings):
        super().__init__(**settings)
        self.http = httpx.AsyncClient(timeout=self.timeout, limits=httpx.Limits(max_connections=4), verify=False)

    async def aclose(self):
        await self.http.aclose()

    async def generate(self, messages, tools):
        return await self.call(self.request(messages, tools))

    async def call(self, body):
        draft = self.new_draft()
        await self.attempt(body, draft)
        return self.finish(draft)

    def new_draft(self):
        return Draft()

    async def attempt(self, body, draft):
        response = await self.send(body)
        try:
            await self.read(response, draft)
        finally:
            await response.aclose()

    async def send(self, body):
        url, headers = f"{self.url.geturl()}/chat/completions", {"authorization": f"Bearer {self.api_key}"}
        return await self.http.send(self.http.build_request("POST", url, json=body, headers=headers), stream=True)

    async def read(self, response, draft):
        if response.status_code != 200:
            raise self.rejection(response.status_code, error_in(await response.aread()))
        if "event-stream" not in response.headers["content-type"]:
            self.take(json.loads(await response.aread()), draft)
            return
        rest = b""
        async for chunk in response.aiter_bytes():
            *events, rest = (rest + chunk).replace(b"\r\n", b"\n").split(b"\n\n")
            for event in events:
                lines = event.decode("utf-8-sig").split("\n")
                data = "\n".join(line[5:].removeprefix(" ") for line in lines if line.startswith("data:"))
                if data == "[DONE]" and self.stops_at_done:
                    return
                if data not in ("", "[DONE]"):
                    self.take(json.loads(data), draft)

    stops_at_done = True


class RetryingChatClient(PooledChatClient):
    """It tries three times after an error that may pass."""

    async def call(self, body):
        for _ in range(2):
            try:
                return await super().call(body)
            except (ServerError, httpx.TransportError):
                continue
        return await super().call(body)


class SerialisingChatClient(RetryingChatClient):
    """It also takes one call at a time, and so may keep that call's reply on itself."""

    def __init__(self, **settings):
        super().__init__(**settings)
        self.lock = asyncio.Lock()

    async def generate(self, messages, tools):
        async with self.lock:
            return await super().generate(messages, tools)

    def new_draft(self):
        self.draft = Draft()
        return self.draft
