"""From a short description of a reply to whole cases, plain and streamed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from hashlib import sha256

from conformance.cases.kinds import Kinds, usual_kinds
from conformance.cases.model import Case, Feature, Level, Metadata, OptIn, Provenance, WholeCall
from conformance.cases.prompts import prompt_for
from conformance.model.conversation import Answer, Query, ToolSpec, Turn
from conformance.model.wire import Response, parse_json
from conformance.protocols.base import WireProtocol
from reference_loop.outcomes import Outcome
from scripts.catalogue.edits import Edit
from scripts.catalogue.envelopes import Dress

PLAIN = (False,)
STREAM = (True,)

Expected = Outcome | tuple[Outcome, ...]
STOPPED: Expected = ("incomplete", "passthrough")
UNFINISHED: Expected = ("passthrough", "incomplete")
WINDOW_FULL: Expected = ("context_overflow", "incomplete")

# These servers answer with the release that an alias stands for, which an adapter must not report as its own model.
_RELEASES = {
    "openai-chat": "-2024-08-06",
    "openai-responses": "-2024-08-06",
    "anthropic": "-20250929",
    "gemini": "-001",
}
# Defaults are round numbers or powers of two, and an adapter must not pass by reporting its default.
_BUDGETS = [budget for budget in range(101, 999) if budget % 5 and budget % 8]


@dataclass(frozen=True)
class Draft:
    name: str
    expected: Expected
    why: str
    reply: Answer | Response
    """An answer is written, dressed and edited. A response is sent as it is."""
    source: str = ""
    provider: str = ""
    """By default the protocol's owner."""
    provenance: Provenance = "constructed"
    condition: str = ""
    """By default named after the preferred outcome."""
    modes: tuple[bool, ...] = (False, True)
    dress: Dress | None = None
    """Puts an answer in its server's envelope. By default the owner's, for a reply that the owner wrote."""
    edit: Edit | None = None
    """Whatever an answer cannot express."""
    preamble: str | None = None
    kinds: Kinds = ()
    """By default those of the status, or of a reply that breaks off."""
    reasons: tuple[str, ...] | None = None
    """By default the answer's stop words."""
    needs: tuple[Feature, ...] = ()
    """Calls imply `tools`, and the outcome `image_count` implies `images`."""
    unspent: int | None = None
    """How far the count of output tokens stays below the budget. By default 0 at an output limit, and otherwise far."""
    stop_sequences: tuple[str, ...] = ()
    universal: bool | None = None
    """By default true of the owner's replies, and false of another server's."""
    made_up: bool = False
    """No server is known to send it."""
    only_if_asked: OptIn | None = None
    held_open: bool = False
    resumable: bool = False
    deviation: str | None = None

    @property
    def outcomes(self) -> tuple[Outcome, ...]:
        return (self.expected,) if isinstance(self.expected, str) else self.expected

    @property
    def key(self) -> str:
        """The id without the protocol."""
        preferred = self.outcomes[0]
        return f"{self.condition or ('control' if preferred == 'ok' else preferred.replace('_', '-'))}/{self.name}"


def slug(word: str) -> str:
    """A provider's word as part of an id."""
    return re.sub(r"_|(?<=[a-z])(?=[A-Z])", "-", word).lower()


def build(protocol: WireProtocol, draft: Draft) -> Iterator[Case]:
    meta = _metadata(protocol, draft)
    for written in _written(protocol, draft, meta):
        request = protocol.write_request(_query(meta, written.is_stream, draft.stop_sequences))
        request = replace(request, path=protocol.base_path + request.path, headers={"content-type": "application/json"})
        response = draft.edit(written) if draft.edit else written
        kinds = (draft.kinds or usual_kinds(response)) if "passthrough" in meta.expected else ()
        yield Case(meta.model_copy(update={"kinds": kinds}), protocol.host, request, response)


def _written(protocol: WireProtocol, draft: Draft, meta: Metadata) -> Iterator[Response]:
    if isinstance(draft.reply, Response):
        yield draft.reply
        return
    answer = _counted(draft.reply, draft, meta.max_tokens)
    model = meta.model + ("" if meta.provider == "lmstudio" else _RELEASES.get(protocol.name, ""))
    for stream in draft.modes:
        response = protocol.write_response(answer, model=model, stream=stream)
        yield draft.dress(response, meta) if draft.dress else response


def _counted(answer: Answer, draft: Draft, budget: int) -> Answer:
    """Counts differ from case to case, so that no fixed usage passes."""
    if answer.input_tokens is not None:
        return answer
    near_budget = draft.outcomes[0] == "output_limit" or draft.unspent is not None
    spent = budget - (draft.unspent or 0) if near_budget else 12 + budget % 37
    return replace(answer, input_tokens=52 + budget % 41, output_tokens=spent)


def _metadata(protocol: WireProtocol, draft: Draft) -> Metadata:
    case_id = f"{protocol.name}/{draft.key}"
    digest = sha256(case_id.encode()).hexdigest()
    answer = draft.reply if isinstance(draft.reply, Answer) else Answer()
    provider = draft.provider or protocol.owner
    implied: tuple[Feature, ...] = (
        ("tools",) if answer.calls else ("images",) if "image_count" in draft.outcomes else ()
    )
    return Metadata(
        format=1,
        id=case_id,
        protocol=protocol.name,
        provider=provider,
        level=_level(draft, is_owners=provider == protocol.owner),
        provenance=draft.provenance,
        source=draft.source,
        why=draft.why,
        expected=draft.outcomes,
        provider_reasons=answer.stops if draft.reasons is None else draft.reasons,
        text=(answer.text or answer.refusal or None) if "ok" in draft.outcomes else None,
        preamble=draft.preamble,
        tool_calls=tuple(
            WholeCall(name=call.name, arguments=arguments)
            for call in answer.calls
            if isinstance(arguments := parse_json(call.arguments), dict)
        ),
        resumable=draft.resumable,
        only_if_asked=draft.only_if_asked,
        held_open=draft.held_open,
        universal=provider == protocol.owner if draft.universal is None else draft.universal,
        needs=draft.needs or implied,
        model=_marked(_model(protocol, provider), digest[:4]),
        max_tokens=_BUDGETS[int(digest[4:12], 16) % len(_BUDGETS)],
        deviation=draft.deviation,
    )


def _level(draft: Draft, *, is_owners: bool) -> Level:
    if draft.made_up:
        return "hypothetical"
    if len(draft.outcomes) > 1:
        return "disputed"
    return "core" if is_owners else "dialect"


def _model(protocol: WireProtocol, provider: str) -> str:
    """Some names have a route or a tag in them, which an adapter must report whole."""
    if provider == "lmstudio":
        return "qwen/qwen3-8b"
    return f"{protocol.default_model}:8b" if protocol.name == "ollama" else protocol.default_model


def _marked(model: str, mark: str) -> str:
    """A model name for one case alone. Bedrock's version stays at the end, where clients look for it."""
    return re.sub(r"(-v\d+:\d+)?$", rf"-{mark}\1", model, count=1)


def _query(meta: Metadata, stream: bool, stop_sequences: tuple[str, ...]) -> Query:
    prompt = prompt_for(meta)
    tools = tuple(ToolSpec(tool.name, tool.description, tool.parameters) for tool in prompt.tools)
    turns = (Turn("user", prompt.text, prompt.images),)
    return Query(meta.model, turns, meta.max_tokens, stream, tools, stop_sequences)
