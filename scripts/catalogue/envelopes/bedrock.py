"""Converse replies as Bedrock sends them."""

from string import ascii_letters

from conformance.cases.model import Metadata
from conformance.model.wire import Response, parse_json
from conformance.protocols.framing import aws_event, read_aws_frames
from scripts.catalogue.edits import Json, chunks, each_object
from scripts.catalogue.envelopes import CUT_TEXT, FINISHED_CALL, FINISHED_DELTAS, FINISHED_TEXT, plain, streamed
from scripts.catalogue.samples import PYDANTIC_AI, RIG, RUBY_LLM

_RIG = f"{RIG}/bedrock"
_PYDANTIC_AI = f"{PYDANTIC_AI}/test_bedrock"
CAPTURES = (
    plain(f"{_RIG}/tool_choice/none_nonstreaming_no_tools.yaml", *FINISHED_TEXT, "control/structured"),
    streamed(f"{_RIG}/raw_streaming/raw_stream_text_response_smoke.yaml", *FINISHED_DELTAS, "control/structured"),
    plain(f"{_RIG}/tool_choice/required_forces_function_call.yaml", *FINISHED_CALL, "control/no-arguments"),
    streamed(f"{_RIG}/raw_streaming/raw_stream_emits_tool_call_before_text.yaml", *FINISHED_CALL),
    plain(f"{_PYDANTIC_AI}/test_bedrock_model_thinking_part_anthropic.yaml", "control/reasoning-then-text"),
    streamed(f"{_PYDANTIC_AI}/test_bedrock_model_thinking_part_stream.yaml", "control/reasoning-then-text"),
    plain(
        f"{RUBY_LLM}/chat_citations_with_bedrock_claude-haiku-4-5_cites_text_documents_in_responses.yml",
        "control/cited-text",
    ),
    plain(f"{_PYDANTIC_AI}/test_bedrock_model_with_code_execution_tool.yaml", "control/server-tool-then-call"),
    plain(f"{_PYDANTIC_AI}/test_bedrock_model_max_tokens.yaml", *CUT_TEXT, "output-limit/structured"),
    streamed(
        "https://github.com/open-telemetry/opentelemetry-python-contrib/blob/466ae4c00de77d1f54f77a9600f1d08eba2306b5/"
        "instrumentation/opentelemetry-instrumentation-botocore/tests/cassettes/test_converse_stream_with_content.yaml",
        *CUT_TEXT,
        "output-limit/structured",
    ),
    plain(
        f"{_RIG}/raw_provider_data/guardrail_trace_survives_into_raw_completion.yaml", "incomplete/guardrail-intervened"
    ),
)


def dress(response: Response, _: Metadata) -> Response:
    if response.is_stream:
        return chunks(lambda frames: tuple(map(_padded, frames)))(response)
    return each_object(_count_server_tools)(response)


def _padded(frame: bytes) -> bytes:
    """The service pads each event, so that its size does not give the text away."""
    (event,) = read_aws_frames(frame)
    if event.is_exception:
        return frame
    value = parse_json(event.data)
    _count_server_tools(value)
    return aws_event(event.name, value | {"p": ascii_letters[: 2 + len(frame) % 40]})


def _count_server_tools(value: Json) -> None:
    if "usage" in value:
        value["usage"]["serverToolUsage"] = {}
