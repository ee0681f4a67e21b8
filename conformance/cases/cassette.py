"""The file format: a vcrpy cassette of one exchange, with the case in its `metadata`."""

import gzip
import zlib
from dataclasses import replace
from http.client import responses
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Annotated, Any, Self
from urllib.parse import urlsplit

import yaml
from pydantic import AfterValidator, BaseModel, Field, StringConstraints, ValidationError, model_validator

from conformance.cases.model import FORMAT, AnyCase, Case, Metadata, OneOrMany, WholeCall
from conformance.cases.safe_yaml import MAX_BYTES, load_yaml, read_limited
from conformance.model.errors import UsageError
from conformance.model.wire import Ending, Request, Response, parse_json
from conformance.protocols import get_protocol

# Python 3.13 renamed these, and a case's file must not depend on the Python that wrote it.
_PHRASES = {**responses, 413: "Request Entity Too Large", 422: "Unprocessable Entity"}

_HeaderName = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9!#$%&'*+.^_`|~-]+$", to_lower=True)]
_HeaderValue = Annotated[str, StringConstraints(pattern=r"^[^\x00-\x08\x0a-\x1f\x7f]*$", strip_whitespace=True)]
_Headers = dict[_HeaderName, Annotated[list[_HeaderValue], OneOrMany]]


class _Request(BaseModel):
    method: str
    uri: Annotated[str, AfterValidator(lambda uri: urlsplit(uri).geturl())]
    body: bytes | None = None
    headers: _Headers = {}


class _Status(BaseModel):
    code: int = Field(ge=200, le=599)


class _Body(BaseModel):
    string: bytes | None
    gzipped: bool = False

    @model_validator(mode="after")
    def _unpack(self) -> Self:
        if self.gzipped:
            inflater = zlib.decompressobj(16 + zlib.MAX_WBITS)
            try:
                self.string = inflater.decompress(self.string or b"", MAX_BYTES + 1)
            except zlib.error as error:
                raise ValueError(f"the gzip data is damaged: {error}") from error
            if not inflater.eof or len(self.string) > MAX_BYTES:
                raise ValueError(f"the gzip data is cut, or holds more than the limit of {MAX_BYTES >> 20} MiB")
        return self


class _Response(BaseModel, extra="forbid"):
    status: _Status
    headers: _Headers = {}
    body: _Body
    url: str | None = None
    chunks: list[Annotated[int, Field(gt=0)]] = []
    """The size of each chunk in bytes."""
    ending: Annotated[Ending, AnyCase] = "clean"

    @model_validator(mode="after")
    def _is_playable(self) -> Self:
        size = len(self.body.string or b"")
        if self.chunks and sum(self.chunks) != size:
            raise ValueError(f"`chunks` add up to {sum(self.chunks)} bytes and the body has {size}; fix or remove them")
        if self.headers.get("content-encoding", ["identity"]) != ["identity"]:
            raise ValueError("a case holds its body decoded; import this file with `llm-conformance add`")
        return self


class _Interaction(BaseModel):
    request: _Request
    response: _Response


class _InReply(BaseModel, extra="forbid"):
    """What the metadata leaves to be read from the reply, where the file has no room for it twice."""

    text: bool = False
    tool_calls: int = Field(default=0, ge=0)


class _Cassette(BaseModel):
    metadata: Metadata
    in_reply: _InReply | None = None
    interactions: list[_Interaction] = Field(min_length=1, max_length=1)


def read_case(path: Path) -> Case:
    return parse_case(load_yaml(read_limited(path), path), path)


def parse_case(document: Any, path: Path) -> Case:
    metadata = document.get("metadata") if isinstance(document, dict) else None
    if not isinstance(metadata, dict):
        raise UsageError(f"{path}: has no `metadata`, so it is not a case. Make it one with `llm-conformance add`.")
    if isinstance(version := metadata.get("format"), int) and version > FORMAT:
        raise UsageError(f"{path}: metadata.format is {version}, and this release reads {FORMAT}. Upgrade the kit.")
    try:
        cassette = _Cassette.model_validate(document)
    except ValidationError as error:
        raise UsageError(f"{path}: {describe_invalid(error)}") from error
    sent, got = cassette.interactions[0].request, cassette.interactions[0].response
    uri = urlsplit(sent.uri)
    body = got.body.string or b""
    cuts = [0, *accumulate(got.chunks or [len(body)])]
    case = Case(
        meta=cassette.metadata,
        url=f"{uri.scheme}://{uri.netloc}",
        request=Request(sent.method.upper(), uri.path, sent.body or b"", _joined(sent.headers), uri.query),
        response=Response(
            got.status.code, _joined(got.headers), tuple(body[a:b] for a, b in pairwise(cuts)), got.ending
        ),
        path=path,
    )
    return _completed(case, cassette.in_reply) if cassette.in_reply else case


def _completed(case: Case, wanted: _InReply) -> Case:
    answer = get_protocol(case.meta.protocol).read_response(case.response)
    parsed = ((call.name, parse_json(call.arguments or "{}")) for call in answer.calls)
    calls = tuple(WholeCall(name=name, arguments=value) for name, value in parsed if isinstance(value, dict))
    content = {
        "text": (answer.text or answer.refusal) if wanted.text else None,
        "tool_calls": calls[: wanted.tool_calls],
    }
    return replace(case, meta=case.meta.model_copy(update=content))


def _joined(headers: dict[str, list[str]]) -> dict[str, str]:
    return {name: ", ".join(values) for name, values in headers.items()}


def describe_invalid(error: ValidationError) -> str:
    """Name each wrong field. Values stay out of it, since they may be secret or huge."""
    faults = error.errors()
    fields = [".".join(repr(part)[:80].strip("'") for part in fault["loc"]) for fault in faults]
    lines = [
        f"{field}: {fault['msg'].removeprefix('Value error, ')}"
        for field, fault in zip(fields[:5], faults, strict=False)
        # A list whose only item is wrong is also reported as too short.
        if not any(other.startswith(f"{field}.") for other in fields)
    ]
    return "; ".join(lines) + "."


def dump_case(case: Case) -> str:
    """The same text on every machine."""
    return _dump(_document(case.url, case.request, case.response, case.meta), _Dumper)


def dump_quickly(url: str, request: Request, response: Response, meta: Metadata | None) -> str:
    """A case, or with no metadata a bare cassette. Where lines are folded depends on the build of PyYAML."""
    document = _document(url, request, response, meta)
    if len((text := _dump(document, _QuickDumper)).encode()) <= MAX_BYTES:
        return text
    # YAML's indentation and the metadata's copy of the text can take a file over the limit that its reply is within.
    if meta:
        document["in_reply"] = {"text": meta.text is not None, "tool_calls": len(meta.tool_calls)}
        document["metadata"] = meta.model_dump(mode="json", exclude_defaults=True, exclude={"text", "tool_calls"})
        if len((text := _dump(document, _QuickDumper)).encode()) <= MAX_BYTES:
            return text
    document["interactions"][0]["response"]["body"] = {
        "string": gzip.compress(response.body, 1, mtime=0),
        "gzipped": True,
    }
    return _dump(document, _QuickDumper)


def _dump(document: dict[str, Any], dumper: type[yaml.SafeDumper]) -> str:
    return yaml.dump(document, Dumper=dumper, sort_keys=False, allow_unicode=True, width=120)


def _document(url: str, request: Request, response: Response, meta: Metadata | None) -> dict[str, Any]:
    got: dict[str, Any] = vcr_response(response) | {"body": {"string": _readable(response.body)}}
    if len(sizes := [len(chunk) for chunk in response.chunks if chunk]) > 1:
        got["chunks"] = sizes
    if response.ending != "clean":
        got["ending"] = response.ending
    sent = {
        "method": request.method,
        "uri": url + request.target,
        "headers": {name: [value] for name, value in request.headers.items()},
        "body": _readable(request.body),
    }
    described = {"metadata": meta.model_dump(mode="json", exclude_defaults=True)} if meta else {}
    return described | {"interactions": [{"request": sent, "response": got}], "version": 1}


def vcr_response(response: Response) -> dict[str, Any]:
    return {
        "status": {"code": response.status, "message": _PHRASES.get(response.status, "")},
        "headers": {name: [value] for name, value in response.headers.items()},
        "body": {"string": response.body},
    }


def _readable(body: bytes) -> str | bytes:
    """Text is stored as text, and anything else as `!!binary`."""
    try:
        return body if b"\0" in body else body.decode()
    except UnicodeDecodeError:
        return body


class _Dumper(yaml.SafeDumper):
    """Writes a stream as a block, one event to a line, and a list of short values on one line."""

    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.Node:
        # YAML reads these as line breaks, except where they are escaped.
        breaks = any(character in text for character in "\x85\u2028\u2029")
        return self.represent_scalar("tag:yaml.org,2002:str", text, '"' if breaks else "|" if "\n" in text else None)

    def represent_items(self, items: list[object]) -> yaml.Node:
        flat = all(isinstance(item, str | int) for item in items)
        return self.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=flat)


_Dumper.add_representer(str, _Dumper.represent_text)
_Dumper.add_representer(list, _Dumper.represent_items)


class _QuickDumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    ignore_aliases = _Dumper.ignore_aliases
    yaml_representers = _Dumper.yaml_representers
