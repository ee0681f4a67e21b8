"""Chat Completions as OpenAI sends them."""

from conformance.cases.model import Metadata
from conformance.model.wire import Response
from conformance.protocols.writing import digest
from scripts.catalogue.edits import Json, objects, with_charset
from scripts.catalogue.envelopes import CUT_TEXT, FINISHED_CALL, FINISHED_DELTAS, FINISHED_TEXT, plain, streamed
from scripts.catalogue.samples import PYDANTIC_AI, RIG

_RIG = f"{RIG}/openai"
CAPTURES = (
    plain(
        f"{_RIG}/chat_terminal_metadata_matrix/blocking_gpt_4o_mini_roomy_plain_one.yaml",
        *FINISHED_TEXT,
        "control/structured",
    ),
    streamed(
        f"{_RIG}/chat_terminal_metadata_matrix/streaming_gpt_4o_mini_roomy_plain_one.yaml",
        *FINISHED_DELTAS,
        "control/structured",
        "control/framing-in-text",
    ),
    plain(f"{_RIG}/chat_tool_truncation_matrix/blocking_gpt41_complete_model.yaml", *FINISHED_CALL),
    plain(f"{_RIG}/chat_tool_lifecycle_matrix/blocking_gpt4o_zero_agent.yaml", "control/no-arguments"),
    streamed(
        f"{PYDANTIC_AI}/test_openai/test_run_stream_sync_streams_real_model.yaml",
        *FINISHED_CALL,
        "control/no-arguments",
    ),
    plain(f"{_RIG}/refusal_matrix/chat_blocking_agent_prompt_surfaces_refusal.yaml", "control/refusal"),
    streamed(f"{_RIG}/refusal_matrix/chat_streaming_agent_surfaces_refusal.yaml", "control/refusal"),
    streamed(
        f"{_RIG}/chat_terminal_metadata_matrix/streaming_gpt_4_1_mini_tiny_plain_one.yaml",
        *CUT_TEXT,
        "output-limit/structured",
    ),
    plain(f"{_RIG}/chat_tool_truncation_matrix/blocking_gpt41_low_model.yaml", "output-limit/cut-tool-call"),
    streamed(f"{_RIG}/chat_tool_truncation_matrix/streaming_gpt41_low_model.yaml", "output-limit/cut-tool-call"),
    plain(f"{_RIG}/truncated_turn_matrix/chat_blocking_o4_mini_budget_exhausted.yaml", "output-limit/reasoning-only"),
)


def dress(response: Response, meta: Metadata) -> Response:
    def change(replies: list[Json]) -> list[Json]:
        for number, reply in enumerate(replies):
            if "choices" not in reply:
                continue
            reply.update(service_tier="default", system_fingerprint=f"fp_{digest(meta.model)[:10]}")
            if usage := reply.setdefault("usage", None):
                usage.update(usage_details())
            if response.is_stream:
                reply["obfuscation"] = digest(meta.id, number)[: 3 + number % 9]
        return call_in_first_chunk(replies) if response.is_stream else replies

    dressed = objects(change)(response)
    return with_charset(dressed) if response.is_stream else dressed


def usage_details() -> Json:
    kinds = ("reasoning_tokens", "audio_tokens", "accepted_prediction_tokens", "rejected_prediction_tokens")
    return {
        "prompt_tokens_details": {"cached_tokens": 0, "audio_tokens": 0},
        "completion_tokens_details": dict.fromkeys(kinds, 0),
    }


def delta_of(chunk: Json) -> Json:
    """Empty for a chunk with no choice."""
    delta: Json = chunk["choices"][0]["delta"] if chunk.get("choices") else {}
    return delta


def call_in_first_chunk(chunks: list[Json]) -> list[Json]:
    """A reply that starts with a call has no chunk for the role alone."""
    role, *rest = chunks
    if not rest or "tool_calls" not in delta_of(rest[0]):
        return chunks
    delta_of(role).update(delta_of(rest[0]))
    return [role, *rest[1:]]
