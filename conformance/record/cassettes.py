"""Reading other recorders' cassettes: vcrpy's in its several forms, and those of Ruby's VCR."""

import json
from base64 import b64decode
from itertools import accumulate, pairwise
from typing import Any
from urllib.parse import urlsplit

from conformance.model.errors import UsageError
from conformance.model.wire import Request
from conformance.protocols import PROTOCOLS, get_protocol
from conformance.protocols.base import WireProtocol
from conformance.protocols.framing import encode
from conformance.protocols.json_fields import at, object_at, objects_at, text_at
from conformance.record.capture import Capture, decoded, decompressed

LISTS = ("interactions", "http_interactions")


def from_cassette(document: Any, protocol: WireProtocol, position: int | None, status: int | None) -> Capture:
    """The last model call, or the one at `position`, counted from 1."""
    interactions = [item for name in LISTS for item in objects_at(document, name)]
    addressed = [(*_address(object_at(item, "request")), item) for item in interactions]
    if not (calls := [entry for entry in addressed if protocol.is_model_call(entry[1])]):
        spoken = [name for name in PROTOCOLS if any(get_protocol(name).is_model_call(r) for _, r, _ in addressed)]
        hint = f" Try --protocol {spoken[0]}." if spoken else ""
        raise UsageError(f"none of its {len(interactions)} exchanges is a model call of {protocol.name}.{hint}")
    if position and position > len(calls):
        raise UsageError(f"--exchange is {position}, and the cassette has {len(calls)} model calls.")
    url, address, interaction = calls[position - 1 if position else -1]
    sent, got = object_at(interaction, "request"), object_at(interaction, "response")
    if not got.keys() & {"body", "parsed_body", "content"}:
        raise UsageError("response.body is missing.")
    body, headers = _body(got), _headers(got)
    ending = text_at(got, "ending").lower() == "dropped"
    response = decoded(status_from(_status(got), status), headers, _split(body, got), "dropped" if ending else "clean")
    request_body = b"".join(decompressed([_body(sent)], ""))
    return Capture(protocol, url, Request("POST", address.path, request_body, _headers(sent), address.query), response)


def status_from(stated: int | None, given: int | None) -> int:
    """The status that the input states, or else the one from the flag. None is ever made up."""
    if stated and given and stated != given:
        raise UsageError(f"it says status {stated}, and --status says {given}.")
    if not (status := stated or given):
        raise UsageError("it does not say which HTTP status came with it. Give that with --status, as in --status 400.")
    return status


def _address(request: dict[str, Any]) -> tuple[str, Request]:
    try:
        uri = urlsplit(text_at(request, "uri").strip())
    except ValueError as error:
        raise UsageError("request.uri is not a URL.") from error
    return f"{uri.scheme}://{uri.netloc}", Request(text_at(request, "method").strip(), uri.path, query=uri.query)


def _status(response: dict[str, Any]) -> int | None:
    stated = (at(response, "status", "code"), response.get("status_code"), response.get("status"))
    return next((int(text) for code in stated if (text := str(code).strip()).isdecimal() and len(text) == 3), None)


def _headers(message: dict[str, Any]) -> dict[str, str]:
    """botocore's values are bytes."""
    return {
        str(name).strip().lower(): ", ".join(
            value.decode("latin-1") if isinstance(value, bytes) else str(value).strip()
            for value in (values if isinstance(values, list) else [values])
        )
        for name, values in object_at(message, "headers").items()
    }


def _body(message: dict[str, Any]) -> bytes:
    body = message.get("body", message.get("content"))
    try:
        if "parsed_body" in message:
            return encode(json.dumps(message["parsed_body"], ensure_ascii=False, default=str))
        if packed := text_at(body, "base64_string"):
            return b64decode(packed)
    except (TypeError, ValueError) as error:
        raise UsageError(f"a body cannot be read: {error}.") from error
    data = body.get("string", ()) if isinstance(body, dict) else body
    if isinstance(data, str):
        return encode(data)
    if data is not None and not isinstance(data, bytes):
        raise UsageError("a body is neither text nor `!!binary`. Quote it, or put parsed JSON under `parsed_body`.")
    return data or b""


def _split(body: bytes, response: dict[str, Any]) -> list[bytes]:
    """The kit's own files say where a stream was split."""
    sizes = response.get("chunks")
    if not sizes:
        return [body]
    if not (isinstance(sizes, list) and all(type(n) is int and n > 0 for n in sizes) and sum(sizes) == len(body)):
        raise UsageError(f"response.chunks should be sizes that add up to {len(body)} bytes; fix or remove them.")
    return [body[start:end] for start, end in pairwise([0, *accumulate(sizes)])]
