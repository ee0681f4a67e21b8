"""Bodies that came with status 200, where an SDK raises nothing whatever they hold."""

import json
import re
from codecs import BOM_UTF8
from collections.abc import AsyncGenerator, AsyncIterator, Mapping
from contextlib import aclosing
from typing import Any

from reference_loop.classify import ProviderError
from reference_loop.clients.draft import Json

DONE = {"marker": "[DONE]"}
_DONE_EVENT = f"data: {json.dumps(DONE)}\n\n".encode()
_DONE_LINE = re.compile(rb"(?<![^\r\n])data: ?\[DONE\]")


def is_plain(headers: Mapping[str, str]) -> bool:
    """Whether the body is one document. Gateways send an error that way even when asked for a stream."""
    return headers.get("content-type", "").lower().startswith(("application/json", "text/html"))


def json_object(content: str | bytes) -> Json:
    try:
        body = json.loads(content)
    except ValueError as error:
        text = content if isinstance(content, str) else content.decode("utf-8", "replace")
        raise ProviderError(f"The reply is not JSON: {text[:200]!r}", body=text) from error
    if not isinstance(body, dict):
        raise ProviderError(f"The reply is not a JSON object: {content[:200]!r}", body=body)
    return body


def reported_error(body: Json) -> ProviderError:
    return ProviderError(f"The provider reported an error: {str(body.get('error') or body)[:1000]}", body=body)


async def whole_lines(chunks: AsyncIterator[bytes], endings: bytes) -> AsyncGenerator[bytes]:
    """A body in pieces that end where a line does, without a leading byte-order mark."""
    pending, mark = bytearray(), BOM_UTF8
    async for chunk in chunks:
        end = max(map(chunk.rfind, endings)) + 1
        if end:
            yield bytes(pending + chunk[:end]).removeprefix(mark)
            pending, mark = bytearray(), b""
        pending += chunk[end:]
    if pending:
        yield bytes(pending).removeprefix(mark)


def prepare_events(response: Any) -> None:
    """Mend an httpx response before an SDK reads server-sent events from it.

    The SDKs take a byte-order mark for part of the first line, and lose that event. OpenAI's also keeps `[DONE]` to
    itself, so that a stream which has it cannot be told from one that broke off. Here it becomes the event `DONE`.
    """
    if "eventstream" in response.headers.get("content-type", ""):  # AWS's binary framing, from AnthropicBedrock.
        return
    chunks = response.aiter_bytes

    async def mended(*_: object) -> AsyncIterator[bytes]:
        async with aclosing(chunks()) as body, aclosing(whole_lines(body, b"\r\n")) as pieces:
            async for lines in pieces:
                yield _DONE_LINE.sub(_DONE_EVENT, lines) if b"[DONE]" in lines else lines

    response.aiter_bytes = mended
