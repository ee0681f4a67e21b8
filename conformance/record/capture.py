"""One request and its reply, before it is a case."""

import zlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from conformance.cases.safe_yaml import MAX_BYTES
from conformance.model.conversation import Answer, Query
from conformance.model.errors import UsageError
from conformance.model.wire import Ending, Request, Response, parse_json
from conformance.privacy.masking import excerpt
from conformance.protocols.base import WireProtocol
from conformance.protocols.framing import AWS_EVENTS, NDJSON, SSE, is_sse, read_events, split_aws_frames

TOO_LARGE = f"the reply is larger than the limit of {MAX_BYTES >> 20} MiB."

_GZIP_MAGIC = b"\x1f\x8b"
_GZIP_OR_ZLIB = 32 + zlib.MAX_WBITS


@dataclass(frozen=True)
class Capture:
    protocol: WireProtocol
    url: str
    """Where the request went, without a path."""
    request: Request
    response: Response

    @cached_property
    def query(self) -> Query:
        return self.protocol.read_request(self.request)

    @cached_property
    def answer(self) -> Answer:
        return self.protocol.read_response(self.response)

    @property
    def is_stopped_stream(self) -> bool:
        """After its stop reason, a client may rightly take a stream as ended."""
        return self.response.is_stream and bool(self.answer.stops)

    @property
    def used_up_budget(self) -> bool:
        budget, spent = self.query.max_tokens, self.answer.output_tokens
        return bool(budget and spent and spent >= budget)

    @property
    def has_broken_call(self) -> bool:
        return any(not isinstance(parse_json(call.arguments or "{}"), dict) for call in self.answer.calls)


def decoded(status: int, headers: Mapping[str, str], chunks: Iterable[bytes], ending: Ending = "clean") -> Response:
    """A reply as a case holds it: not compressed, and with a content type that tells a stream from a plain body."""
    pieces = decompressed(chunks, headers.get("content-encoding", ""), is_whole=ending == "clean")
    stale = ("content-encoding", "content-length") if "content-encoding" in headers else ()
    kept = {name: value for name, value in headers.items() if name not in stale}
    response = Response(status, kept, pieces, ending)
    if status < 300 and not response.is_stream and (kind := _content_type(response)):
        return Response(status, kept | {"content-type": kind}, pieces, ending)
    return response


def decompressed(chunks: Iterable[bytes], encoding: str, *, is_whole: bool = True) -> tuple[bytes, ...]:
    """Recorders often decode a body and keep its header, or the reverse, so the bytes decide."""
    pieces, encoding = tuple(filter(None, chunks)), encoding.strip().lower()
    body = b"".join(pieces)
    if len(body) > MAX_BYTES:
        raise UsageError(TOO_LARGE)
    if body.startswith(_GZIP_MAGIC):
        return tuple(_inflated(pieces, _GZIP_OR_ZLIB, is_whole))
    if encoding in ("", "identity") or _is_readable(body):
        return pieces
    if encoding == "deflate":
        has_header = body[0] & 0x0F == zlib.DEFLATED and int.from_bytes(body[:2]) % 31 == 0
        return tuple(_inflated(pieces, _GZIP_OR_ZLIB if has_header else -zlib.MAX_WBITS, is_whole))
    raise UsageError(
        f"the body is encoded as {excerpt(encoding, 40)!r}, and only gzip and deflate can be read. "
        "Record it again with `Accept-Encoding: identity`."
    )


def _is_readable(body: bytes) -> bool:
    head = body[:256].decode(errors="replace")[:64]
    return ("\ufffd" not in head and "".join(head.split()).isprintable()) or any(split_aws_frames(body))


def _inflated(chunks: Iterable[bytes], form: int, is_whole: bool) -> Iterator[bytes]:
    inflater, room = zlib.decompressobj(form), MAX_BYTES
    for rest in chunks:
        while rest:
            if inflater.eof:
                # A stream may be compressed as one gzip member for each event.
                inflater = zlib.decompressobj(form)
            try:
                piece = inflater.decompress(rest, room + 1)
            except zlib.error as error:
                raise UsageError(f"the compressed body is damaged: {error}.") from error
            if (room := room - len(piece)) < 0:
                raise UsageError(TOO_LARGE)
            yield from filter(None, [piece])
            rest = inflater.unused_data
    if is_whole and not inflater.eof:
        raise UsageError("the compressed body is cut short.")


def _content_type(response: Response) -> str | None:
    """The type to serve a 200 reply with, if its own is missing or hides a stream."""
    if any(split_aws_frames(response.body)):
        return AWS_EVENTS
    if is_sse(response.body[:256].decode("utf-8-sig", errors="replace")):
        return SSE
    values = [parse_json(event.data) for event in read_events(response)[:2]]
    if len(values) == 2 and response.body.lstrip().startswith(b"{") and all(isinstance(v, dict) for v in values):
        return NDJSON
    return None if "content-type" in response.headers else "application/json"
