"""Responses as OpenAI sends them."""

from conformance.cases.model import Metadata
from conformance.model.prompt import Note
from conformance.model.wire import Response
from conformance.protocols.writing import SIGNATURE, digest
from scripts.catalogue.edits import Json, each_object, with_charset
from scripts.catalogue.envelopes import CUT_TEXT, FINISHED_CALL, FINISHED_DELTAS, FINISHED_TEXT, plain, streamed
from scripts.catalogue.samples import PYDANTIC_AI, RIG

_RIG = f"{RIG}/openai"
_PYDANTIC_AI = f"{PYDANTIC_AI}/test_openai_responses"
CAPTURES = (
    plain(f"{_RIG}/response_identity/responses_nonstreaming_carries_identity.yaml", *FINISHED_TEXT),
    streamed(
        f"{_RIG}/max_completion_tokens_matrix/responses_surface_streaming_cap.yaml",
        *FINISHED_DELTAS,
        "control/framing-in-text",
    ),
    plain(f"{_PYDANTIC_AI}/test_native_output.yaml", "control/structured"),
    plain(
        f"{_RIG}/raw_completion_parity_matrix/responses_tool_turn_parity.yaml", *FINISHED_CALL, "control/no-arguments"
    ),
    streamed(
        f"{_RIG}/responses_sessions/usage_accumulates_across_streaming_multi_turn.yaml",
        *FINISHED_CALL,
        "control/no-arguments",
    ),
    plain(f"{_RIG}/raw_capture_matrix/responses_reasoning_raw_round_trips_typed.yaml", "control/reasoning-then-text"),
    plain(f"{_PYDANTIC_AI}/test_openai_responses_phase_live.yaml", "control/commentary-then-call"),
    streamed(f"{_PYDANTIC_AI}/test_openai_responses_phase_streamed_on_part_start.yaml", "control/commentary-then-call"),
    plain(f"{_RIG}/refusal_matrix/responses_agent_blocking_refusal_surfaces.yaml", "control/refusal"),
    streamed(f"{_RIG}/refusal_matrix/responses_streaming_refusal_delta_surfaces.yaml", "control/refusal"),
    plain(f"{_RIG}/responses_behaviors/incomplete_response_surfaces_partial_output.yaml", *CUT_TEXT),
    plain(
        f"{_RIG}/truncated_turn_matrix/responses_blocking_reasoning_budget_exhausted.yaml",
        "output-limit/reasoning-only",
    ),
    streamed(f"{_RIG}/streaming_grammar/incomplete_mid_tool_call.yaml", "output-limit/cut-tool-call"),
    plain(f"{_PYDANTIC_AI}/test_background_mode_with_tool_vcr.yaml", "incomplete/queued"),
)

_UNSET = (
    "instructions",
    "max_tool_calls",
    "moderation",
    "previous_response_id",
    "prompt_cache_key",
    "safety_identifier",
    "user",
)
_NO_TOKENS = {"image_tokens": 0, "text_tokens": 0}
_SETTINGS = {
    **dict.fromkeys(_UNSET),
    "frequency_penalty": 0.0,
    "presence_penalty": 0.0,
    "metadata": {},
    "prompt_cache_retention": "in_memory",
    "reasoning": {"context": None, "effort": None, "summary": None},
    "store": True,
    "temperature": 1.0,
    "top_logprobs": 0,
    "top_p": 1.0,
    "truncation": "disabled",
    "tool_usage": {
        "image_gen": {
            "input_tokens": 0,
            "input_tokens_details": _NO_TOKENS,
            "output_tokens": 0,
            "output_tokens_details": _NO_TOKENS,
            "total_tokens": 0,
        },
        "web_search": {"num_requests": 0},
    },
}


def dress(response: Response, meta: Metadata) -> Response:
    def change(value: Json) -> None:
        reply = value.get("response", value)
        if reply.get("object") == "response":
            _repeat_request(reply, meta)
            if reply["usage"] and not response.is_stream:
                reply["billing"] = {"payer": "developer"}
        for item in items_in(value):
            if item["type"] == "reasoning":
                item.update(content=[], encrypted_content=SIGNATURE)
        if "delta" in value:
            value["obfuscation"] = digest(meta.id, value["sequence_number"])[:12]

    dressed = each_object(change)(response)
    return with_charset(dressed) if response.is_stream else dressed


def items_in(value: Json) -> list[Json]:
    """The output items of a plain reply or of one event."""
    items: list[Json] = [value["item"]] if "item" in value else value.get("response", value).get("output", [])
    return items


def _repeat_request(reply: Json, meta: Metadata) -> None:
    # LangChain parses the text only if the reply repeats the format that was asked for.
    schema = {"type": "json_schema", "name": "Note", "schema": Note.model_json_schema()}
    reply.update(
        _SETTINGS,
        background=meta.only_if_asked == "background",
        completed_at=reply["created_at"] + 1 if reply["status"] == "completed" else None,
        max_output_tokens=meta.max_tokens,
        service_tier="default" if reply["usage"] else "auto",
        text={"format": schema if "structured_output" in meta.needs else {"type": "text"}, "verbosity": "medium"},
    )
