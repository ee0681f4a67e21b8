"""The one masker: where the secrets are in a text, for cassettes, reports and the terminal alike."""

import html
import re
from base64 import b64encode
from collections.abc import Iterable, Iterator
from hashlib import sha256
from os.path import commonprefix
from urllib.parse import quote, quote_plus, unquote

from conformance.privacy.patterns import MASK, SECRET_SHAPE, Span, labelled_spans

_TELLING = 16
"""So many characters of a secret are worth hiding by themselves."""
_GAP = r"(?<![*.])(?:[*.]{3,}+|\u2026)"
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
        found += labelled_spans(text)
        for form in self._forms:
            if form in text:
                found += [match.span() for match in re.finditer(re.escape(form), text)]
        for value in self._long:
            found += _abridged(value, text)
        return found

    def mask(self, text: str) -> str:
        return masked([text], spans)[0] if (spans := self.spans(text)) else text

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
    if value[:4] in text:
        for match in re.finditer(rf"(?=({re.escape(value[:4])}\S{{0,{_TELLING}}}?)\.\.\.)", text):
            if value.startswith(match[1]):
                yield match.span(1)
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
