"""The vcrpy transport, for an adapter whose host is hard-coded: vcrpy's patches ask the provider, not a file."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import urlsplit

from vcr.cassette import Cassette

from conformance.cases.cassette import vcr_response
from conformance.model.wire import Request, Response
from conformance.server.provider import Provider


@contextmanager
def intercepting(provider: Provider) -> Iterator[None]:
    class ProviderCassette(Cassette):  # type: ignore[misc]
        def _load(self) -> None:
            """There is no file."""

        def can_play_response_for(self, request: Any) -> bool:
            return True

        def play_response(self, request: Any) -> dict[str, Any]:
            response = provider.answer(_translate(request))
            assert isinstance(response, Response), "A case that takes time needs a real socket."
            return vcr_response(response) | {"url": request.uri}

    with ProviderCassette.use(path="", record_mode="none"):
        yield


def _translate(request: Any) -> Request:
    uri = urlsplit(request.uri)
    headers = {name.lower(): str(value) for name, value in request.headers.items()}
    return Request(request.method.upper(), uri.path, _bytes_of(request.body), headers, uri.query)


def _bytes_of(body: Any) -> bytes:
    """vcrpy keeps a body as the HTTP library gave it."""
    if isinstance(body, dict):
        return json.dumps(body).encode()
    if isinstance(body, str):
        return body.encode()
    return bytes(body) if isinstance(body, bytes | bytearray) else b"".join(map(_bytes_of, body or ()))
