"""What the writers of all protocols share. Nothing here depends on the clock or on chance."""

import base64
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from hashlib import sha256
from itertools import groupby
from typing import Any, NamedTuple

from conformance.model.conversation import Answer, Call, Thought, Turn
from conformance.model.wire import Request, parse_json
from conformance.protocols.drafts import Prose
from conformance.protocols.framing import encode
from conformance.protocols.json_fields import Json

CREATED = 1767225600
CREATED_ISO = "2026-01-01T00:00:00Z"
SIGNATURE = base64.b64encode(b"signature of the reasoning").decode()

_PIECES = 3
_IMAGE_FORMATS = {b"\xff\xd8": "jpeg", b"GIF8": "gif", b"RIFF": "webp"}
_STRUCTURE = re.compile(r'"(?:[^"\\]|\\.)*+"?|[{}\[\],]', re.DOTALL)


class Block(NamedTuple):
    kind: Prose | Call | Thought
    text: str
    closed: bool
    """False for a cut call, and for the last block of a reply that never stops."""

    @property
    def thought(self) -> Thought | None:
        """For a protocol that signs all reasoning."""
        if isinstance(self.kind, Thought):
            return self.kind
        return Thought(SIGNATURE, self.text) if self.kind == "reasoning" else None


def blocks_of(answer: Answer) -> list[Block]:
    prose: dict[Prose, str] = {"reasoning": answer.reasoning, "text": answer.text, "refusal": answer.refusal}
    blocks = [Block(kind, text, closed=True) for kind, text in prose.items() if text]
    for number, call in enumerate(answer.calls):
        thoughts = [Block(each, each.text, closed=True) for each in answer.thoughts if each.before_call == number]
        # A reply opens with its first thought, ahead of its text.
        blocks = blocks + thoughts if number else thoughts + blocks
        blocks.append(Block(call, call.arguments, closed=not is_cut(call)))
    if blocks and not answer.stops:
        blocks[-1] = blocks[-1]._replace(closed=False)
    return blocks


def pieces(text: str) -> list[str]:
    """The text as a few deltas."""
    size = max(1, -(-len(text) // _PIECES))
    return [text[start : start + size] for start in range(0, len(text), size)]


def digest(*values: object) -> str:
    return sha256(ascii(values).encode()).hexdigest()[:24]


def filled(answer: Answer, reply_prefix: str, call_prefix: str) -> Answer:
    """The answer with ids and token counts, which every provider sends. Answers that differ get different ids."""
    seed = digest(answer)
    size = len(answer.text + answer.reasoning + answer.refusal) + sum(len(call.arguments) for call in answer.calls)
    calls = (replace(call, id=call.id or call_prefix + digest(seed, n)) for n, call in enumerate(answer.calls))
    return replace(
        answer,
        id=answer.id or reply_prefix + seed,
        calls=tuple(calls) if answer.has_call_ids else answer.calls,
        input_tokens=24 if answer.input_tokens is None else answer.input_tokens,
        output_tokens=size // 4 + 1 if answer.output_tokens is None else answer.output_tokens,
    )


def usage(answer: Answer, input_key: str, output_key: str, total_key: str = "") -> Json:
    total = {total_key: (answer.input_tokens or 0) + (answer.output_tokens or 0)} if total_key else {}
    return {input_key: answer.input_tokens, output_key: answer.output_tokens, **total}


def stop_of(answer: Answer) -> str | None:
    return next(iter(answer.stops), None)


def is_cut(call: Call) -> bool:
    return not isinstance(parse_json(call.arguments), dict)


def complete_members(call: Call) -> Json:
    """The arguments as an object, less the member in which they were cut."""
    text, depth, last_comma = call.arguments, 0, 0
    for token in _STRUCTURE.finditer(text):
        depth += (token[0] in ("{", "[")) - (token[0] in ("}", "]"))
        if token[0] == "," and depth == 1:
            last_comma = token.start()
    # A number at the very end may have had more digits.
    closed = "" if text[-1:].isdigit() else text + "}"
    values = (parse_json(candidate) for candidate in (text, closed, text[:last_comma] + "}"))
    return next((value for value in values if isinstance(value, dict)), {})


def present(**fields: Any) -> Json:
    """The fields that say something. SDKs leave out the others."""
    return {name: value for name, value in fields.items() if value or type(value) is int}


def image_format(image: bytes) -> str:
    return next((name for magic, name in _IMAGE_FORMATS.items() if image.startswith(magic)), "png")


def image_base64(image: bytes) -> str:
    return base64.b64encode(image).decode()


def image_url(image: bytes) -> str:
    return f"data:image/{image_format(image)};base64,{image_base64(image)}"


def system_text(turns: Iterable[Turn]) -> str:
    return "\n".join(turn.text for turn in turns if turn.role == "system")


def alternating(turns: Iterable[Turn], blocks: Callable[[Turn], list[Json]]) -> list[tuple[str, list[Json]]]:
    """Roles and content, for protocols where tool results are blocks of a user message."""
    spoken = (turn for turn in turns if turn.role != "system")
    runs = groupby(spoken, lambda turn: "assistant" if turn.role == "assistant" else "user")
    return [(role, [block for turn in run for block in blocks(turn)]) for role, run in runs]


def tool_names(turns: Iterable[Turn]) -> dict[str, str]:
    """The tool that each call id stands for."""
    return {call.id: call.name for turn in turns for call in turn.calls if call.id}


def bearer(api_key: str) -> dict[str, str]:
    return {"authorization": f"Bearer {api_key}"} if api_key else {}


def post(path: str, body: Json, headers: Mapping[str, str], query: str = "") -> Request:
    return Request("POST", path, encode(body), {"content-type": "application/json", **headers}, query)
