"""What must not reach a file or the terminal, and where it is in a text."""

import html
import re
from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from hashlib import sha256
from os.path import commonprefix
from urllib.parse import parse_qsl, quote, quote_plus, unquote, urlsplit

from conformance.privacy.masking import MASK, SECRET_SHAPE, one_line
from conformance.record.exchange import Exchange

Span = tuple[int, int]

PUBLIC_QUERY = ("alt", "api-version", "beta")

_TELLING = 16
"""So many characters of a secret are worth hiding by themselves."""
_GAP = r"(?<![*.])(?:[*.]{3,}+|\u2026)"
_ID = r"(?=[A-Za-z_-]{0,64}\d)[A-Za-z0-9][\w-]{7,}"
_ACCOUNT_SHAPE = re.compile(
    rf"""
      \b(?:org|proj|user|acct|team|wrkspc)[-_](?=[a-z]{{0,64}}[A-Z0-9])(?!{MASK})([A-Za-z0-9]{{12,}})
    | \barn:aws[\w-]{{0,12}}:[\w-]{{0,40}}:[\w-]{{0,40}}:(\d{{12}}(?::(?:user|role|assumed-role)/[\w+=.@/-]+)?)
    | \b(?:projects|accounts|subscriptions|organizations)/(?!{MASK}|fireworks/)([\w-]{{6,}})
    | (?i:\b(?:org|organi[sz]ation|account|project|team|workspace|tenant|subscription)(?:[ _-]?(?:id|number))?)
      [ :=`'"(\\]{{1,6}}(?!(?:org|proj)[-_]{MASK})({_ID})
    | (?i:(?:api[ _-]?key|[?&]key|[?&]sig|(?:access|auth|session)[_-]?token|secret|secret_access_key|password)
          (?:\ provided|\ is)?)
      [`'"\\]{{0,3}}\ ?[:=]\ ?[`'"\\]{{0,3}}(?!{MASK})((?=[A-Za-z_*+/.-]{{0,64}}\d)[\w*+/=%-]{{8,}}(?:\.[\w-]+)*)
    """,
    re.VERBOSE | re.ASCII,
)
"""Ids of accounts, and credentials that only their label gives away. Each branch captures the part to hide."""

_PRIVATE_HEADER = re.compile(r"auth|key|token|secret|signature|session|organi[sz]ation|project|account|workspace|user$")
_PUBLIC_HEADER = re.compile(r"ratelimit|www-authenticate|authority|tokens$|stainless")
_PRIVATE_PATH = re.compile(r"/(?:projects|accounts|subscriptions)/([^/]+)|/([0-9a-f]{32})(?=/)")
_NO_SECRET = re.compile(r"\d+(\.\d+)+")
"""Amounts, versions and addresses, as in a header that says what a key has spent."""
_UNICODE_ESCAPE = re.compile(r"\\+u([0-9a-fA-F]{4})")


class Secrets:
    """Values that are known to be secret, beside whatever has a secret's shape."""

    def __init__(self, values: Iterable[str] = ()) -> None:
        self._values = {value for value in values if _is_distinctive(value)}
        self._forms = {form for value in self._values for form in _forms(value)}
        # Paths and URLs start alike, so part of one tells nothing.
        self._long = {value for value in self._values if re.match(rf"\w[\w+=./-]{{{_TELLING - 1}}}", value)}

    def plus(self, values: Iterable[str]) -> "Secrets":
        return Secrets([*self._values, *values])

    def spans(self, text: str) -> list[Span]:
        if len(text) < 5:
            return []
        found = [match.span() for match in SECRET_SHAPE.finditer(text)]
        found += [match.span(match.lastindex or 0) for match in _ACCOUNT_SHAPE.finditer(text)]
        for form in self._forms:
            if form in text:
                found += [match.span() for match in re.finditer(re.escape(form), text)]
        for value in self._long:
            found += _abridged(value, text)
        return found

    def mask(self, text: str) -> str:
        return masked([text], self.spans(text))[0]

    def show(self, text: str) -> str:
        """One line for the terminal."""
        return one_line(self.mask(text))

    def survive_in(self, text: str) -> bool:
        """Whether a secret can still be read, also through escapes that masking does not undo."""
        plain = _UNICODE_ESCAPE.sub(lambda match: chr(int(match[1], 16)), html.unescape(unquote(text)))
        return any(form in view for view in (text, plain.replace("\\", "")) for form in self._forms) or any(
            MASK not in match[0] for match in SECRET_SHAPE.finditer(plain)
        )


def _abridged(value: str, text: str) -> Iterator[Span]:
    """A budget may end in the middle of a key, and a server may quote one without its end or its middle."""
    if value[:_TELLING] in text:
        for match in re.finditer(re.escape(value[:_TELLING]), text):
            shared = commonprefix([value, text[match.start() : match.start() + len(value)]])  # noqa: RUF071
            yield match.start(), match.start() + len(shared)
    if value[-4:] in text:
        head = rf"(?:{re.escape(value[:3])}[!-~]{{0,{_TELLING}}}?)?"
        for match in re.finditer(rf"{head}{_GAP}([!-~]{{0,{_TELLING}}}?{re.escape(value[-4:])})", text):
            if value.endswith(match[1]):
                yield match.span()


def masked(pieces: list[str], spans: Iterable[Span]) -> list[str]:
    """Hide spans of the pieces' joined text. The mask goes into the piece where a span starts."""
    merged: list[list[int]] = []
    for start, end in sorted(spans):
        if merged and start < merged[-1][1]:
            merged[-1][1] = max(merged[-1][1], end)
        else:
            merged.append([start, end])
    merged.reverse()
    text, results, offset = "".join(pieces), [], 0
    for piece in pieces:
        kept, position = [], 0
        while merged and (start := merged[-1][0] - offset) < len(piece):
            kept += [piece[position:start], _mask_at(text, *merged[-1])] if start >= 0 else []
            if (position := merged[-1][1] - offset) > len(piece):
                break
            merged.pop()
        results.append("".join(kept) + piece[position:])
        offset += len(piece)
    return results


def _mask_at(text: str, start: int, end: int) -> str:
    """A number in a call's arguments stays a number, or they would no longer be JSON."""
    is_number = text[start:end].isdigit() and text[max(start - 3, 0) : start].rstrip().endswith('":')
    return "0" if is_number else MASK


def carried_by(exchange: Exchange) -> Iterator[str]:
    """The credentials in an exchange's URL and headers. They are dropped there, but a body may repeat them."""
    address = urlsplit(exchange.url)
    yield unquote(address.password or address.username or "")
    yield from in_address(exchange.request.path, exchange.request.query)
    for headers in (exchange.request.headers, exchange.response.headers):
        yield from _in_headers(headers)


def in_address(path: str, query: str) -> Iterator[str]:
    yield from (value for name, value in parse_qsl(query) if name not in PUBLIC_QUERY)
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


def _is_distinctive(value: str) -> bool:
    """Placeholders such as `x` and `ollama` are no secrets, and hiding them would wreck a reply."""
    is_long = len(value) >= 8 or (len(value) >= 5 and not value.isalpha() and not value.isdigit())
    return is_long and MASK not in value.upper() and not _NO_SECRET.fullmatch(value)


def _forms(value: str) -> set[str]:
    """The value as servers quote it. LiteLLM, for one, gives a key's hash."""
    data = value.encode(errors="replace")
    # Base64 has three alignments, and its first and last characters depend on the neighbours.
    shifted = (b64encode(data[shift : shift + (len(data) - shift) // 3 * 3]).decode() for shift in range(3))
    encoded = {form for form in shifted if len(form) >= 12}
    escaped = {quote(data, safe=""), quote_plus(data), html.escape(value), value.replace("/", "\\/")}
    return {value, sha256(data).hexdigest(), *escaped, *encoded}
