"""botocore blocks, so each call to Bedrock runs in a worker thread."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import closing, suppress
from contextvars import ContextVar
from typing import Any

from botocore.awsrequest import AWSResponse

from reference_loop.clients.bodies import is_plain, json_object, reported_error
from reference_loop.clients.draft import Json

_http_responses: ContextVar[list[AWSResponse]] = ContextVar("http_responses")


def keep_http_response(http_response: AWSResponse, **_: object) -> None:
    _http_responses.get([]).append(http_response)


def _call(operation: Callable[..., Json], request: Json) -> tuple[Json, AWSResponse]:
    """botocore shows the HTTP response only to its hooks. Each worker thread runs in a context of its own."""
    responses: list[AWSResponse] = []
    _http_responses.set(responses)
    return operation(**request), responses.pop()


def converse(sdk: Any, request: Json) -> Json:
    response, http = _call(sdk.converse, request)
    # botocore reads any 200 body as a reply, and drops the fields that it does not expect.
    if "stopReason" not in response and "output" not in response:
        raise reported_error(json_object(http.content))
    return response


class ThreadedStream:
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
