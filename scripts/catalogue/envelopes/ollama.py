"""Replies as Ollama sends them."""

from conformance.cases.model import Metadata
from conformance.model.wire import Response
from scripts.catalogue.edits import Json, objects, with_charset
from scripts.catalogue.envelopes import CUT_TEXT, FINISHED_CALL, FINISHED_DELTAS, FINISHED_TEXT, plain, streamed
from scripts.catalogue.samples import RIG

_RIG = f"{RIG}/ollama"
_RECORDED = "cassettes/ollama"
CAPTURES = (
    plain(f"{_RIG}/raw_capture_agent_matrix/multi_turn_tool_run_records_distinct_raw_blocking.yaml", *FINISHED_TEXT),
    streamed(
        f"{_RIG}/raw_capture_agent_matrix/multi_turn_tool_run_records_distinct_raw_streamed.yaml",
        *FINISHED_DELTAS,
        "control/structured",
    ),
    plain(f"{_RIG}/structured_output/structured_output_smoke.yaml", "control/structured"),
    plain(f"{_RECORDED}/control/ollama-tool-call.plain.yaml", *FINISHED_CALL, "control/no-arguments"),
    streamed(f"{_RECORDED}/control/ollama-tool-call.stream.yaml", *FINISHED_CALL, "control/no-arguments"),
    plain(f"{_RIG}/tools/two_tools_nonstreaming.yaml", "control/text-and-call"),
    plain(f"{_RIG}/reasoning_tool_roundtrip/nonstreaming.yaml", "control/reasoning-then-text"),
    plain(f"{_RIG}/agent/max_tokens.yaml", *CUT_TEXT, "output-limit/structured"),
    streamed(
        f"{_RIG}/raw_stream_capture_matrix/stream_raw_exposes_terminal_durations.yaml",
        *CUT_TEXT,
        "output-limit/structured",
    ),
    plain(f"{_RECORDED}/output-limit/ollama-budget-in-call.plain.yaml", "output-limit/cut-tool-call"),
    streamed(f"{_RECORDED}/output-limit/ollama-budget-in-call.stream.yaml", "output-limit/cut-tool-call"),
)


def dress(response: Response, _: Metadata) -> Response:
    dressed = objects(_number_calls)(response)
    return dressed if response.is_stream else with_charset(dressed)


def _number_calls(lines: list[Json]) -> list[Json]:
    calls = (call for line in lines for call in line.get("message", {}).get("tool_calls", ()))
    for index, call in enumerate(calls):
        call["function"]["index"] = index
    return lines
