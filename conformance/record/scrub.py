"""The one step between an exchange and a file: secrets, private text and bulk go; what decides the outcome stays."""

import re
from base64 import b64decode
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Literal
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

from conformance.model.conversation import Query, Turn
from conformance.model.errors import UsageError
from conformance.model.wire import Request, Response
from conformance.privacy.masking import one_line
from conformance.privacy.patterns import MASK, Span
from conformance.privacy.quotations import without_quotations
from conformance.privacy.secrets import Secrets, masked
from conformance.protocols.faults import AWS_ERROR_HEADER
from conformance.record.bodies import DELTA_FIELDS, Part, Slot, parts_of, rechunked, runs_of, slots_of
from conformance.record.capture import Capture, decompressed
from conformance.record.content import replace_content
from conformance.record.echoes import Echoes, drop_echoed_settings
from conformance.record.live_server import public_origin

LEFT_OUT = "(The prompt is left out.)"
MEANING_LOST = "scrubbing would change what decides the outcome. If the prompt is why, try --keep-prompts."

_REQUEST_HEADERS = ("content-type", "anthropic-version")
_RESPONSE_HEADERS = ("content-type", AWS_ERROR_HEADER, "retry-after")
_PUBLIC_QUERY = ("alt", "api-version", "beta")
_PRIVATE_HEADER = re.compile(r"auth|key|token|secret|signature|session|organi[sz]ation|project|account|workspace|user$")
_PUBLIC_HEADER = re.compile(r"ratelimit|www-authenticate|authority|tokens$|stainless")
_PRIVATE_PATH = re.compile(r"/(?:projects|accounts|subscriptions)/([^/]+)|/([0-9a-f]{32})(?=/)")
_PRIVATE_FIELD = re.compile(
    r"(?i)(x-)?(api[_-]?key|authorization|password|(client_?)?secret|(access|refresh|session)_?token|(set-)?cookie"
    r"|user|safety_identifier|prompt_cache_key|organi[sz]ation|consumer"
    r"|(user|org|organi[sz]ation|account|project|team|workspace|tenant)_?id)"
)
_BASE64 = re.compile(r"(?<![\w+/-])[A-Za-z0-9+/_-]{4096,}=*")
_NO_DATA = "UkVEQUNURUQ="
_LONGEST_IN_REQUEST = 1000
_LONGEST_IN_ERROR = 8000
_MOST_ITEMS = 12

Finder = Callable[[str], list[Span]]
Keep = Literal["nothing", "text", "prompts"]
"""Which of the user's words a case may hold: none, the model's own text and calls, or the prompts as well."""


def scrub(capture: Capture, secrets: Secrets, keep: Keep) -> Capture:
    """Raises `UsageError` rather than give back a secret, or a reply that has lost its meaning."""
    request, response = _request(capture, secrets, keep == "prompts"), _response(capture, secrets, keep)
    clean = Capture(capture.protocol, public_origin(capture.url), request, response)
    if any(map(secrets.survive_in, _readings(clean))):
        raise UsageError("a secret is still there after scrubbing, in a form that cannot be replaced.")
    if response.body != capture.response.body and _meaning(clean) != _meaning(capture):
        raise UsageError(MEANING_LOST)
    return clean


def carried_by(capture: Capture) -> Iterator[str]:
    """The credentials in an exchange's URL and headers. They are dropped there, but a body may repeat them."""
    address = urlsplit(capture.url)
    yield unquote(address.password or address.username or "")
    yield from in_address(capture.request.path, capture.request.query)
    for headers in (capture.request.headers, capture.response.headers):
        yield from _in_headers(headers)


def in_address(path: str, query: str) -> Iterator[str]:
    yield from (value for name, value in parse_qsl(query) if name not in _PUBLIC_QUERY)
    yield from (match[1] or match[2] for match in _PRIVATE_PATH.finditer(path))


def _in_headers(headers: Mapping[str, str]) -> Iterator[str]:
    for name, value in headers.items():
        if name.endswith("cookie"):
            pairs = re.findall(r"(?:^|[;,])\s*([^=;,\s]+)=\"?([^;,\"]*)", value)
            yield from (text for key, text in pairs if key.lower() not in ("domain", "path", "expires", "max-age"))
        elif _PRIVATE_HEADER.search(name) and not _PUBLIC_HEADER.search(name):
            scheme, _, credential = value.partition(" ")
            yield credential or value
            yield from re.findall(r"(?:Credential|Signature)=(\w+)", value)
            if scheme.lower() == "basic":
                with suppress(ValueError):
                    yield b64decode(credential).decode().rpartition(":")[2]


def _meaning(capture: Capture) -> object:
    answer = capture.answer
    return answer.stops, bool(answer.fault), len(answer.calls), capture.has_broken_call


def _readings(capture: Capture) -> Iterator[str]:
    answer, request = capture.answer, capture.request
    yield from (body.decode(errors="replace") for body in (request.body, capture.response.body))
    yield from (answer.text, answer.reasoning, answer.refusal, *(call.arguments for call in answer.calls))
    yield " ".join([request.path, request.query, *request.headers.values(), *capture.response.headers.values()])


def _allowed(headers: Mapping[str, str], names: Sequence[str], secrets: Secrets) -> dict[str, str]:
    return {name: one_line(secrets.mask(headers[name])) for name in names if name in headers}


def _request(capture: Capture, secrets: Secrets, keep_prompts: bool) -> Request:
    """The path is the protocol's usual one, since gateways put ids of accounts in theirs."""
    protocol, sent, query = capture.protocol, capture.request, capture.query
    bare = Query(secrets.mask(query.model), (Turn("user", LEFT_OUT),), query.max_tokens, query.stream)
    usual = protocol.write_request(bare)
    body = usual.body
    if keep_prompts and sent.body:
        parts = parts_of(b"".join(decompressed([sent.body], "")) if "content-encoding" in sent.headers else sent.body)
        for slot in _slots_with_safe_names(parts, secrets.spans):
            _hide(slot, secrets.spans)
            _shorten(slot, _LONGEST_IN_REQUEST)
        body = b"".join(map(bytes, parts))
    public = urlencode([(name, secrets.mask(value)) for name, value in parse_qsl(sent.query) if name in _PUBLIC_QUERY])
    headers = _allowed(sent.headers, _REQUEST_HEADERS, secrets)
    return Request("POST", protocol.base_path + usual.path, body, headers, public)


def _response(capture: Capture, secrets: Secrets, keep: Keep) -> Response:
    response, is_error = capture.response, capture.answer.fault is not None
    parts = parts_of(response.body)
    echoes = None if keep == "prompts" else Echoes(capture)

    @cache
    def find(text: str) -> list[Span]:
        return secrets.spans(text) + (echoes.spans(text) if echoes else [])

    if keep != "prompts":
        _drop_prompts(capture, parts)
    if keep == "nothing" and not response.is_error:
        replace_content(parts, is_stream=response.is_stream)
    slots = list(_slots_with_safe_names(parts, secrets.spans))
    hid_text = _hide_across_deltas(slots, find)
    for slot in slots:
        hid_text |= _hide(slot, find) and slot.name in DELTA_FIELDS
        if is_error and (response.is_error or slot.name not in DELTA_FIELDS):
            _shorten(slot, _LONGEST_IN_ERROR)
    # Log probabilities spell the text out again, token by token and byte by byte.
    for slot in slots if hid_text else ():
        if slot.key in ("logprobs", "logprobsResult") and slot.value:
            slot.put([] if isinstance(slot.value, list) else None)
    headers = _allowed(response.headers, _RESPONSE_HEADERS, secrets)
    return replace(response, headers=headers, chunks=rechunked(response.chunks, parts))


def _drop_prompts(capture: Capture, parts: Sequence[Part]) -> None:
    for part in parts:
        drop_echoed_settings(part)
        if capture.response.is_error:
            part.replace(without_quotations(part.value))
        elif part.is_error or b'"error"' in part.raw:
            for slot in slots_of(part, enter=lambda slot: not slot.is_error):
                if slot.is_error:
                    slot.put(without_quotations(slot.value))


def _slots_with_safe_names(parts: Sequence[Part], find: Finder) -> Iterator[Slot]:
    """A secret may be a field's name, as in a table of keys."""
    for slot in (slot for part in parts for slot in slots_of(part)):
        if isinstance(value := slot.value, dict) and find("\n".join(name for name in value if len(name) > 16)):
            slot.put({masked([name], find(name))[0]: member for name, member in value.items()})
        yield slot


def _hide_across_deltas(slots: Sequence[Slot], find: Finder) -> bool:
    """Join the pieces of each call or block, and then all pieces of a field, as a reader of the stream would."""
    pieces = [slot for slot in slots if slot.is_delta]
    fields: defaultdict[str, list[Slot]] = defaultdict(list)
    for slot in pieces:
        fields[slot.name].append(slot)
    hid = False
    for run in (*runs_of(pieces), *fields.values()):
        texts = [slot.value for slot in run]
        if len(run) > 1 and (spans := find("".join(texts))):
            hid = True
            for slot, text in zip(run, masked(texts, spans), strict=True):
                slot.put(text)
    return hid


def _hide(slot: Slot, find: Finder) -> bool:
    """Whether there was anything to hide in this one value."""
    value = slot.value
    if value and type(value) in (str, int) and _PRIVATE_FIELD.fullmatch(slot.name):
        slot.put(MASK if isinstance(value, str) else 0)
    elif isinstance(value, str):
        text = _BASE64.sub(_NO_DATA, value)
        slot.put(masked([text], spans)[0] if (spans := find(text)) else text)
    return isinstance(value, str) and slot.value != value


def _shorten(slot: Slot, longest: int) -> None:
    value = slot.value
    if isinstance(value, list) and len(value) > _MOST_ITEMS:
        slot.put(value[: _MOST_ITEMS // 2] + value[-_MOST_ITEMS // 2 :])
    elif isinstance(value, str) and len(value) > longest:
        half = longest // 4
        slot.put(f"{value[:half]} [{len(value) - 2 * half:,} characters left out] {value[-half:]}")
