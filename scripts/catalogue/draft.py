"""From a short description of a reply to whole cases, plain and streamed."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from hashlib import sha256

from conformance.cases.model import Case, Feature, Level, Metadata, Provenance, WholeCall
from conformance.cases.prompts import Note, prompt_for
from conformance.model.conversation import Answer, Query, ToolSpec, Turn
from conformance.model.wire import Response, parse_json
from conformance.protocols import get_protocol
from conformance.protocols.base import WireProtocol
from reference_loop.outcomes import Outcome
from scripts.catalogue.edits import Json, each_object

PLAIN = (False,)
STREAM = (True,)

Expected = Outcome | tuple[Outcome, ...]
STOPPED: Expected = ("incomplete", "passthrough")
UNFINISHED: Expected = ("passthrough", "incomplete")
WINDOW_FULL: Expected = ("context_overflow", "incomplete")

_MODELS = {
    "openai-chat": "gpt-4o-{}",
    "openai-responses": "gpt-4o-{}",
    "anthropic": "claude-sonnet-4-5-{}",
    "gemini": "gemini-2.5-flash-{}",
    "bedrock": "anthropic.claude-sonnet-4-5-{}-v1:0",
    "ollama": "llama3.2:3b-{}",
}
# A name with a route in it, which an adapter must report whole.
_PROVIDER_MODELS = {"lmstudio": "qwen/qwen3-8b-{}"}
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
    """An answer is written as the protocol's owner writes it. A response is sent as it is."""
    source: str = ""
    provider: str = ""
    """By default the protocol's owner."""
    provenance: Provenance = "constructed"
    condition: str = ""
    """By default named after the preferred outcome."""
    modes: tuple[bool, ...] = (False, True)
    edit: Callable[[Response], Response] | None = None
    """Whatever an answer cannot express."""
    reasons: tuple[str, ...] | None = None
    """By default the answer's stop words."""
    needs: tuple[Feature, ...] = ()
    """Calls imply `tools`, and the outcome `image_count` implies `images`."""
    unspent: int | None = None
    """How far the count of output tokens stays below the budget. By default 0 at an output limit, and otherwise far."""
    stop_sequences: tuple[str, ...] = ()
    universal: bool = True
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


def build(protocol_name: str, draft: Draft) -> Iterator[Case]:
    protocol = get_protocol(protocol_name)
    meta = _metadata(protocol, draft)
    if isinstance(draft.reply, Response):
        responses = [draft.reply]
    else:
        near_budget = draft.outcomes[0] == "output_limit" or draft.unspent is not None
        spent = meta.max_tokens - (draft.unspent or 0) if near_budget else 14
        model = meta.model + ("" if meta.provider in _PROVIDER_MODELS else _RELEASES.get(protocol_name, ""))
        answer = replace(draft.reply, input_tokens=21, output_tokens=spent)
        responses = [protocol.write_response(answer, model=model, stream=stream) for stream in draft.modes]
        if protocol_name == "openai-responses" and "structured_output" in meta.needs:
            responses = list(map(each_object(_repeat_format), responses))
    for response in responses:
        request = protocol.write_request(_query(meta, response.is_stream, draft.stop_sequences))
        request = replace(request, path=protocol.base_path + request.path, headers={"content-type": "application/json"})
        yield Case(meta, protocol.host, request, draft.edit(response) if draft.edit else response)


def _repeat_format(value: Json) -> None:
    """A Responses reply repeats the format that was asked for, and LangChain parses the text only if it does."""
    if (response := value.get("response", value)).get("object") == "response":
        response["text"] = {"format": {"type": "json_schema", "name": "Note", "schema": Note.model_json_schema()}}


def _metadata(protocol: WireProtocol, draft: Draft) -> Metadata:
    case_id = f"{protocol.name}/{draft.key}"
    digest = sha256(case_id.encode()).hexdigest()
    answer = draft.reply if isinstance(draft.reply, Answer) else Answer()
    provider = draft.provider or protocol.owner
    level: Level = "disputed" if len(draft.outcomes) > 1 else "core" if provider == protocol.owner else "dialect"
    implied: tuple[Feature, ...] = (
        ("tools",) if answer.calls else ("images",) if "image_count" in draft.outcomes else ()
    )
    return Metadata(
        format=1,
        id=case_id,
        protocol=protocol.name,
        provider=provider,
        level=level,
        provenance=draft.provenance,
        source=draft.source,
        why=draft.why,
        expected=draft.outcomes,
        provider_reasons=answer.stops if draft.reasons is None else draft.reasons,
        text=(answer.text or answer.refusal or None) if "ok" in draft.outcomes else None,
        tool_calls=tuple(
            WholeCall(name=call.name, arguments=arguments)
            for call in answer.calls
            if isinstance(arguments := parse_json(call.arguments), dict)
        ),
        resumable=draft.resumable,
        universal=draft.universal,
        needs=draft.needs or implied,
        model=_PROVIDER_MODELS.get(provider, _MODELS[protocol.name]).format(digest[:4]),
        max_tokens=_BUDGETS[int(digest[4:12], 16) % len(_BUDGETS)],
        deviation=draft.deviation,
    )


def _query(meta: Metadata, stream: bool, stop_sequences: tuple[str, ...]) -> Query:
    prompt = prompt_for(meta)
    tools = tuple(ToolSpec(tool.name, tool.description, tool.parameters) for tool in prompt.tools)
    turns = (Turn("user", prompt.text, prompt.images),)
    return Query(meta.model, turns, meta.max_tokens, stream, tools, stop_sequences)
