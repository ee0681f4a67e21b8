"""Putting stand-ins in the place of what a model wrote, searched for or was shown.

Every string goes unless its field is known to be the protocol's, so a field that the kit never saw gives nothing away.
"""

import json
import re
from base64 import b64encode
from collections.abc import Sequence
from functools import lru_cache

from conformance.cases.prompts import shared_prompts
from conformance.privacy.stand_ins import StandIns
from conformance.record.bodies import Part, Slot, runs_of, slots_of

_PROTOCOL_FIELD = re.compile(
    r"""
      (?:\w+_)?(?:type|status|reason|mode) | [a-z]\w*(?:Type|Status|Reason) | object | role | phase | format | execution
    | id | (?:call|tool_call|tool_use|item|request|response)_id | toolUseId | responseId
    | model | modelVersion | provider | system_fingerprint | service_tier | \w+_at | createTime
    | tool_choice | truncation | effort | verbosity | prompt_cache_retention | outcome | language | modality | severity
    """,
    re.VERBOSE,
)
_PROTOCOL_PATH = re.compile(
    r"""
      (?:function|function_call|functionCall|toolUse|custom|tool_choice)\.name
    | content_filters\.\w+ | safetyRatings\.\w+
    | (?:response\.|\A)reasoning\.\w+ | (?:usage|usageMetadata|moderation|billing)\..+
    | guardrail\..*(?:action|confidence|filterStrength|guardrailOrigin|guardrailOwnership)
    """,
    re.VERBOSE,
)
_STOP_FIELD = re.compile(r"(?:native_)?(?:finish|stop|done|block)(?:_reason|Reason)")
_WORD = re.compile(r"[\w.:/@+-]{0,200}", re.ASCII)
_FREE_FORM = re.compile(
    r"input|args|arguments|json|parsed|result|structuredContent|parameters|schema|metadata|customMetadata|variables"
    r"|env|headers|numberValue|[a-z]+Response\.response"
)
"""Their keys and numbers are the user's too."""
_TOKEN_NUMBERS = re.compile(r"bytes|context|tokens|\w*token_ids?|tokenId")
_BASE64_FIELD = re.compile(r"(?i:signature)|encrypted|redacted|^data$|^bytes$|Token$")
_BASE64 = re.compile(r"[\w+/-]+={0,2}")
_BUILT_IN_PARAMETERS = ("query", "queries", "paths", "pattern", "url", "urls", "code", "command", "action", "limit")
"""Of the providers' own tools, such as web search. Clients look for them."""
_FRAMING = re.compile(r"^\ufeff?(?:data:(?: ?\[DONE\])?|(?:event|id|retry):[ \w.-]*|:[ \w-]{0,40}(?=\r?$))", re.M)


def replace_content(parts: Sequence[Part], *, is_stream: bool) -> None:
    """Each piece keeps its length, so a stream keeps its chunks. An error inside the reply is left as it is."""
    offered = shared_prompts()["offered_tools"].values()
    # A call to one of the kit's own tools has to fit its parameters.
    stand_ins = StandIns(public=[*_BUILT_IN_PARAMETERS, *(name for tool in offered for name in tool["defaults"])])
    private: list[Slot] = []
    for part in parts:
        if not part.is_json:
            part.replace(_unparsed(part.value, stand_ins))
        elif not part.is_error:
            for slot in slots_of(part, enter=lambda slot: not (_is_free_form(slot) or slot.is_error)):
                if _is_free_form(slot):
                    slot.put(json.loads(stand_ins.of(json.dumps([slot.value], ensure_ascii=False)))[0])
                elif not (slot.is_error or _blank_token(slot)) and _is_private_text(slot):
                    private.append(slot)
    for run in runs_of(private) if is_stream else ([slot] for slot in private):
        text, start = "".join(slot.value for slot in run), 0
        is_base64 = _BASE64_FIELD.search(run[0].name) and _BASE64.fullmatch(text)
        text = _encoded_like(text) if is_base64 else stand_ins.of(text)
        for slot in run:
            slot.put(text[start : (start := start + len(slot.value))])


def _encoded_like(text: str) -> str:
    """Base64 that a strict decoder takes, of bytes that are valid text, since clients decode it that far."""
    size = len(text.rstrip("=")) * 3 // 4
    return b64encode(b"x" * size).decode()[: len(text)].ljust(len(text), "=")


def _is_free_form(slot: Slot) -> bool:
    if isinstance(slot.value, str) or slot.value is None or "moderation" in slot.path:
        return False
    return bool(_FREE_FORM.fullmatch(slot.name) or _FREE_FORM.fullmatch(".".join(slot.path[-2:])))


def _blank_token(slot: Slot) -> bool:
    """Tokens spell the text out again, as strings, as bytes and as numbers in a vocabulary."""
    value, is_logprob = slot.value, "logprobs" in "".join(slot.path).lower()
    if type(value) is int and (_TOKEN_NUMBERS.fullmatch(slot.name) or (is_logprob and slot.name == "id")):
        slot.put(ord("x"))
    elif is_logprob and isinstance(value, str):
        slot.put("x" * len(value.encode(errors="replace")))
    elif slot.name in ("top_logprobs", "prompt_logprobs") and isinstance(value, dict) and "token" not in value:
        slot.put({})
    else:
        return False
    return True


def _is_private_text(slot: Slot) -> bool:
    if not (slot.value and isinstance(slot.value, str)):
        return False
    if _STOP_FIELD.fullmatch(slot.name):
        # Beside a finish reason, vLLM's `stop_reason` is the user's stop sequence.
        return slot.key == "stop_reason" and "finish_reason" in slot.holder
    if slot.key == "name" and str(slot.holder.get("type")).endswith(("tool_use", "_call", "_arguments.done")):
        return False
    return not (_is_protocols(slot.path) and _WORD.fullmatch(slot.value))


@lru_cache(maxsize=1024)
def _is_protocols(path: tuple[str, ...]) -> bool:
    endings = (".".join(path[start:]) for start in range(len(path)))
    return bool(path and _PROTOCOL_FIELD.fullmatch(path[-1])) or any(map(_PROTOCOL_PATH.fullmatch, endings))


def _unparsed(text: str, stand_ins: StandIns) -> str:
    """Between the values of a body lie its framing, and any event that is cut or broken."""
    if "\0" in text:
        head, brace, payload = text.partition('{"')
        return head + stand_ins.of(brace + payload)
    pieces, position = [], 0
    for framing in _FRAMING.finditer(text):
        pieces += [stand_ins.of(text[position : framing.start()]), framing[0]]
        position = framing.end()
    return "".join(pieces) + stand_ins.of(text[position:])
