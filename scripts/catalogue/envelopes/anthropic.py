"""Messages as Anthropic sends them."""

from conformance.cases.model import Metadata
from conformance.model.wire import Response
from scripts.catalogue.edits import Json, objects, with_charset
from scripts.catalogue.envelopes import CUT_TEXT, FINISHED_CALL, FINISHED_DELTAS, FINISHED_TEXT, plain, streamed
from scripts.catalogue.samples import PYDANTIC_AI_TESTS, RIG, RUBY_LLM

_RIG = f"{RIG}/anthropic"
CAPTURES = (
    plain(f"{_RIG}/reasoning_usage_matrix/blocking_thinking_disabled_control.yaml", *FINISHED_TEXT),
    streamed(
        f"{_RIG}/raw_completion_parity_matrix/streamed_text_turn_parity.yaml",
        *FINISHED_DELTAS,
        "control/structured",
        "control/framing-in-text",
    ),
    plain(
        f"{RUBY_LLM}/chat_with_schema_with_anthropic_claude-haiku-4-5_allows_removing_schema_mid-conversation.yml",
        "control/structured",
    ),
    plain(f"{_RIG}/messages_tool_choice/specific_tool_targets_named_tool.yaml", *FINISHED_CALL, "control/no-arguments"),
    streamed(f"{_RIG}/turn_termination_matrix/streaming_tool_turn_reports_tool_calls.yaml", *FINISHED_CALL),
    streamed(f"{_RIG}/strict_schema_streaming/zero_argument_strict_tool_streams.yaml", "control/no-arguments"),
    plain(f"{_RIG}/strict_schema_integrations/automatic_choice_calls_a_strict_tool.yaml", "control/text-and-call"),
    plain(f"{_RIG}/reasoning_usage_matrix/blocking_budget_thinking.yaml", "control/reasoning-then-text"),
    streamed(
        f"{_RIG}/raw_stream_capture_matrix/terminal_raw_round_trips_for_thinking_stream.yaml",
        "control/reasoning-then-text",
    ),
    plain(
        f"{PYDANTIC_AI_TESTS}/cassettes/test_settings/test_stop_settings%5Banthropic%5D.yaml", "control/stop-sequence"
    ),
    streamed(f"{_RIG}/stop_sequence_terminal_matrix/raw_newline_sequence.yaml", "control/stop-sequence"),
    plain(
        f"{RUBY_LLM}/chat_tool_choice_and_calls_control_anthropic_claude-haiku-4-5_respects_choice_none.yml",
        "control/empty-turn",
    ),
    plain(
        f"{_RIG}/turn_termination_matrix/blocking_truncated_turn_reports_length_and_cap.yaml",
        *CUT_TEXT,
        "output-limit/structured",
    ),
    streamed(
        f"{_RIG}/turn_termination_matrix/streaming_truncated_turn_reports_length_and_cap.yaml",
        *CUT_TEXT,
        "output-limit/structured",
    ),
    streamed(
        "https://github.com/anthropics/anthropic-sdk-python/blob/009b035305e0724ce108ebd796935f91711fc6e1/"
        "tests/lib/streaming/fixtures/incomplete_partial_json_response.txt",
        "output-limit/cut-tool-call",
    ),
)

_USAGE = {
    "cache_creation": {"ephemeral_5m_input_tokens": 0, "ephemeral_1h_input_tokens": 0},
    "service_tier": "standard",
    "inference_geo": "not_available",
}


def dress(response: Response, _: Metadata) -> Response:
    thinks = b'"thinking"' in response.body

    def change(events: list[Json]) -> list[Json]:
        for event in events:
            message = event.get("message", event)
            if message["type"] == "message":
                message["usage"].update(_USAGE)
            if thinks and "usage" in event:
                event["usage"]["output_tokens_details"] = {"thinking_tokens": event["usage"]["output_tokens"] // 2}
            for block in event.get("content", [event.get("content_block", {})]):
                if block.get("type") == "tool_use":
                    block["caller"] = {"type": "direct"}
        # The ping follows the start of the first block.
        if [event["type"] for event in events[1:3]] == ["ping", "content_block_start"]:
            events[1:3] = events[2], events[1]
        return events

    dressed = objects(change)(response)
    return with_charset(dressed) if response.is_stream else dressed
