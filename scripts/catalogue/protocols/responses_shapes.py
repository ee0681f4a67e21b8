"""Responses whose text is not where a client first looks, or whose status hides a cut."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from conformance.cases.cassette import read_case
from conformance.cases.model import Metadata
from conformance.model.conversation import Answer
from conformance.model.wire import Response, parse_json
from conformance.protocols.framing import encode
from conformance.protocols.writing import pieces
from scripts.catalogue import samples as s
from scripts.catalogue.draft import PLAIN, STREAM, Draft
from scripts.catalogue.edits import Json, each_object, in_turn, objects
from scripts.catalogue.endings import exact_budget
from scripts.catalogue.envelopes import Dress
from scripts.catalogue.envelopes.openai_responses import dress, items_in

_CONTROLS = "cassettes/openai-responses/control"
_DONE = ("completed",)


def drafts() -> Iterator[Draft]:
    yield from _phases()
    yield from _empty_outputs()
    yield from _hidden_cuts()


def _phases() -> Iterator[Draft]:
    yield Draft(
        "commentary-then-call",
        "ok",
        "A message whose `phase` is `commentary` stands between the reasoning and a call. Its text is kept.",
        Answer(s.LEAD_IN, (s.WEATHER,), s.WHOLE_REASONING, stops=_DONE),
        edit=in_turn(hide_reasoning, each_object(lambda value: _set_phase(value, "commentary"))),
    )
    yield Draft(
        "commentary-then-answer",
        "ok",
        "Commentary and the final answer are two messages. Return the answer, alone or set apart from the commentary.",
        Answer(s.TEXT, stops=_DONE),
        "https://github.com/langchain4j/langchain4j/pull/6403",
        edit=in_turn(each_object(lambda value: _set_phase(value, "final_answer")), objects(_comment_first)),
        preamble=s.COMMENTARY,
    )


def hide_reasoning(response: Response) -> Response:
    """A request that asks for no summary gets only the encrypted reasoning."""

    def change(values: list[Json]) -> list[Json]:
        for item in (item for value in values for item in items_in(value) if item["type"] == "reasoning"):
            item["summary"] = []
        return _numbered([value for value in values if "summary_index" not in value])

    return objects(change)(response)


def _set_phase(value: Json, phase: str) -> None:
    for item in items_in(value):
        if item["type"] == "message":
            item["phase"] = phase


def _comment_first(values: list[Json]) -> list[Json]:
    """Put a message of commentary, with its own events, before the only message of a reply."""

    def as_commentary(value: Json) -> Json:
        text = encode(value).decode().replace(s.TEXT, s.COMMENTARY).replace("final_answer", "commentary")
        changed: Json = parse_json(text.replace('"msg_', '"msg_0'))
        return changed

    output = items_in(values[-1])
    output.insert(0, as_commentary(output[0]))
    answer = [value for value in values if "output_index" in value]
    if not answer:
        return values
    commentary = _with_deltas(list(map(as_commentary, answer)), s.COMMENTARY)
    return _numbered([*values[:2], *commentary, *(event | {"output_index": 1} for event in answer), values[-1]])


def _with_deltas(events: list[Json], text: str) -> list[Json]:
    """The events of one message, with the pieces of this text for its deltas."""
    deltas = [index for index, event in enumerate(events) if "delta" in event]
    if not deltas:
        return events
    first, last = deltas[0], deltas[-1]
    return [*events[:first], *(events[first] | {"delta": piece} for piece in pieces(text)), *events[last + 1 :]]


def _numbered(events: list[Json]) -> list[Json]:
    return [event | {"sequence_number": n} if "sequence_number" in event else event for n, event in enumerate(events)]


def _empty_outputs() -> Iterator[Draft]:
    def empty(event: Json) -> None:
        _set_phase(event, "final_answer")
        event.get("response", {}).update(output=[])

    text = Draft(
        "chatgpt-completed-empty-output",
        "ok",
        "The last event has an empty `output`. The items came in the events before it, and only there.",
        Answer(s.TEXT, stops=_DONE),
        f"{s.RIG}/chatgpt/codex_behaviors/store_false_and_prompt_cache_fields_roundtrip.yaml",
        "chatgpt",
        "transcribed",
        modes=STREAM,
        dress=dress,
        edit=each_object(empty),
    )
    yield text
    yield replace(
        text,
        name="chatgpt-completed-empty-output-call",
        reply=Answer(calls=(s.WEATHER,), stops=_DONE),
        source=f"{s.RIG}/chatgpt/codex_sessions/long_history_replay_nonstreaming.yaml",
    )


def _hidden_cuts() -> Iterator[Draft]:
    yield replace(
        exact_budget(*_DONE),
        expected=("ok", "output_limit", "incomplete"),
        why="The model finished with the last token of its budget. Other servers say just the same of a reply that "
        "they cut, so a client may also raise.",
    )
    cut = Draft(
        "vllm-completed-at-budget",
        ("output_limit", "incomplete"),
        "The status is `completed`, but the text stops in mid-sentence and the usage equals the budget.",
        Answer(s.CUT_TEXT, stops=_DONE, id="resp_9a3f51c07be2d846"),
        f"{s.RIG}/openai/vllm/responses_api_accepts_null_metadata.yaml",
        "vllm",
        "transcribed",
        modes=PLAIN,
        dress=_as_vllm,
        reasons=(),
    )
    yield cut
    for server in ("llama.cpp", "ollama"):
        yield replace(
            cut,
            name=f"{server}-completed-at-budget",
            source=f"docs/servers.md (the ending); built on the envelope of {_CONTROLS}/{server}-text",
            provider=server,
            provenance="constructed",
            modes=(*PLAIN, *STREAM),
            dress=_as_recorded(server),
        )


def _as_vllm(response: Response, meta: Metadata) -> Response:
    unset = "input_messages output_messages instructions max_tool_calls metadata previous_response_id prompt reasoning"

    def change(reply: Json) -> None:
        del reply["error"]
        reply.update(dict.fromkeys((*unset.split(), "text", "top_logprobs", "user")))
        reply.update(background=False, service_tier="auto", temperature=0.6, top_p=0.95, truncation="disabled")
        reply["max_output_tokens"] = meta.max_tokens
        reply["usage"]["input_tokens_details"] = {"cached_tokens": 0}
        reply["usage"]["output_tokens_details"]["tool_output_tokens"] = 0
        (message,) = reply["output"]
        message["phase"] = message["content"][0]["logprobs"] = None

    return each_object(change)(response)


def _as_recorded(server: str) -> Dress:
    """The server's recorded reply, with cut text and a spent budget in place of its own."""

    def dress_as_recorded(response: Response, meta: Metadata) -> Response:
        mode = "stream" if response.is_stream else "plain"
        recorded = read_case(Path(__file__).parents[3] / _CONTROLS / f"{server}-text.{mode}.yaml")

        def change(values: list[Json]) -> list[Json]:
            values = parse_json(encode(values).decode().replace(str(recorded.meta.text), s.CUT_TEXT))
            for reply in (value.get("response", value) for value in values):
                if "max_output_tokens" in reply:
                    reply["max_output_tokens"] = meta.max_tokens
                if usage := reply.get("usage"):
                    usage.update(output_tokens=meta.max_tokens, total_tokens=usage["input_tokens"] + meta.max_tokens)
            return _numbered(_with_deltas(values, s.CUT_TEXT))

        return objects(change)(recorded.response)

    return dress_as_recorded
