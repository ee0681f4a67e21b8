"""Gemini's thought signatures, which it checks from Gemini 3 on."""

import base64
import re
from collections.abc import Iterator, Sequence

from conformance.model.conversation import Query, Thought
from conformance.protocols.json_fields import Json
from conformance.protocols.reasoning import SentBack, SignedReasoning, is_genuine
from conformance.protocols.rules import quoted

_CHECKS_SIGNATURES = re.compile(r"gemini-[3-9]")
# Google documents these for a call with no signature. Clients send them as base64 of either alphabet, or encode them.
_STAND_INS = ("skip_thought_signature_validator", "context_engineering_is_the_way_to_go")
_ACCEPTED = (
    *_STAND_INS,
    *(word.replace("_", "/") for word in _STAND_INS),
    *(base64.b64encode(word.encode()).decode() for word in _STAND_INS),
)


class ThoughtSignatures(SignedReasoning):
    model = "gemini-3-flash-preview"

    def issue(self, body: Json, query: Query, signatures: Sequence[str]) -> tuple[Thought, ...]:
        """Of parallel calls, only the first is signed."""
        return tuple(map(Thought, signatures[:1])) if _CHECKS_SIGNATURES.search(query.model) else ()

    def rejections(self, body: Json, query: Query, replies: Sequence[SentBack]) -> Iterator[str]:
        for reply in replies if _CHECKS_SIGNATURES.search(query.model) else ():
            if not (reply.is_current and reply.turn.calls):
                continue
            signature = next((thought.signature for thought in reply.turn.thoughts if thought.before_call == 0), "")
            if not signature:
                # https://github.com/nanbingxyz/5ire/issues/405
                yield f"The function call {quoted(reply.turn.calls[0].name)} is missing its thought signature."
            elif not is_genuine(signature) and signature not in _ACCEPTED:
                # https://github.com/NikkeTryHard/zerogravity/issues/98
                yield "A thought signature is corrupted."
