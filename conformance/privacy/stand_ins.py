"""Meaningless text in the shape of a private one. JSON stays JSON, and what was cut is cut at the same place."""

import re
from collections.abc import Iterable
from random import Random

_LETTERS = (b"bcdfghjklmnpqrstvwxz" * 13)[:256]
_DIGITS = (b"123456789" * 29)[:256]
_WIDE_ALPHABETS = {2: 0x3B1, 3: 0x3042, 4: 0x1F330}
"""By their width in UTF-8: Greek letters, hiragana and pictures of plants."""
_HIGH_SURROGATE, _LOW_SURROGATE = 0xD83C, 0xDCE2
"""Together they are a character. The second also stands for a byte that is not UTF-8."""
_ATTEMPTS = 200

_JSON_START = re.compile(r'\A\s*\[|\{\s*"')
_STRING_OR_GAP = re.compile(r'"(?:[^"\\]++|\\.?)*+"?|[^"]+', re.DOTALL)
_TOKEN = re.compile(
    r"""
      (?P<syntax>
          \\++[bfnrt]?+(?!(?<=\\)u)
        | [:,\[]\s*+(?:(?:[Tt]rue|[Ff]alse|null|None|NaN|-?Infinity)\b|(?:tru?|t|fals?|fa?|nul?|n)\Z)
        | (?<=[0-9])[eE][+-]?[0-9]{0,3}(?!\w)
        | (?<![0-9])0 | \Anull\Z
        # Clients look for these marks in a model's text.
        | </?(?:think|thinking|reasoning|tool_call|function)\b | ```json | https?://
      )
    | \\++u(?P<escape>[0-9a-fA-F]{0,4})
    | (?P<letters>[A-Za-z]+) | (?P<digits>[0-9]+) | (?P<wide>[^\x00-\x7f\s\ufeff])
    """,
    re.VERBOSE,
)


class StandIns:
    """Equal texts get equal stand-ins, and others differ. The letters depend on nothing but the texts' shapes."""

    def __init__(self, public: Iterable[str] = ()) -> None:
        """The `public` words stay where they are a whole string of JSON."""
        self._given = {f'"{word}"': f'"{word}"' for word in public}
        self._taken = set(self._given)
        self._random = Random(0)

    def of(self, text: str) -> str:
        """Each string of JSON counts by itself, so a call reads the same as an object, in deltas and sent twice."""
        start = found.start() if (found := _JSON_START.search(text)) else len(text)
        return "".join(map(self._whole, [text[:start], *_STRING_OR_GAP.findall(text, start)]))

    def _whole(self, text: str) -> str:
        if text not in self._given:
            # Two keys of one object must not become one.
            for _ in range(_ATTEMPTS):
                if (stand_in := self._draw(text)) not in self._taken or stand_in == text:
                    break
            self._given[text] = stand_in
            self._taken.add(stand_in)
        return self._given[text]

    def _draw(self, text: str) -> str:
        noise = self._random.randbytes(len(text))
        alphabets = {"letters": noise.translate(_LETTERS).decode(), "digits": noise.translate(_DIGITS).decode()}

        def replace(token: re.Match[str]) -> str:
            if token.lastgroup in alphabets:
                return alphabets[token.lastgroup][token.start() : token.end()]
            if token.lastgroup == "wide":
                return chr(_code_like(ord(token[0]), noise[token.start()]))
            if digits := token["escape"]:
                code = _code_like(int(digits.ljust(4, "0"), 16), noise[token.start()])
                return token[0].removesuffix(digits) + f"{code:04x}"[: len(digits)]
            return token[0]

        return _TOKEN.sub(replace, text)


def _code_like(code: int, noise: int) -> int:
    """A character of the same width, so that a chunk that ended inside one still does."""
    if 0xD800 <= code <= 0xDFFF:
        return _HIGH_SURROGATE if code < 0xDC00 else _LOW_SURROGATE
    character = chr(code)
    if character.isascii():
        return _LETTERS[noise] if character.isalnum() else code
    return code if character.isspace() else _WIDE_ALPHABETS[len(character.encode())] + noise % 24
