"""Replies as the Gemini API sends them."""

from copy import deepcopy

from conformance.cases.model import Metadata
from conformance.model.wire import Response
from conformance.protocols.writing import CREATED_ISO, SIGNATURE
from scripts.catalogue.edits import Json, each_object, objects, with_charset
from scripts.catalogue.envelopes import CUT_TEXT, FINISHED_CALL, FINISHED_DELTAS, FINISHED_TEXT, plain, streamed
from scripts.catalogue.samples import PYDANTIC_AI, PYDANTIC_AI_TESTS, RIG, RUBY_LLM

CALLED = "Model generated function call(s)."

_RIG = f"{RIG}/gemini"
_PYDANTIC_AI = f"{PYDANTIC_AI}/test_google"
_WITH_IDS = f"{PYDANTIC_AI_TESTS}/models/google/cassettes/test_structured_output/test_native_output_with_function_tools"
CAPTURES = (
    plain(
        f"{_RIG}/thought_text_matrix/text_response_with_thinking_disabled_is_unchanged.yaml",
        *FINISHED_TEXT,
        "control/structured",
    ),
    streamed(
        f"{RUBY_LLM}/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_"
        "multi-turn_streaming_conversations.yml",
        *FINISHED_DELTAS,
        "control/structured",
    ),
    plain(f"{_WITH_IDS}.yaml", *FINISHED_CALL, "control/no-arguments"),
    streamed(f"{_WITH_IDS}_stream.yaml", *FINISHED_CALL, "control/no-arguments"),
    plain(f"{_RIG}/hook_stress_tools/result_truncation_reaches_model_blocking.yaml", "control/call-without-id"),
    streamed(
        f"{_RIG}/stream_terminal_matrix/single_terminal_tool_call_stream_is_unchanged.yaml", "control/call-without-id"
    ),
    streamed(f"{_RIG}/streaming/example_streaming_prompt.yaml", "control/signed-empty-part"),
    streamed(f"{_RIG}/stream_terminal_matrix/two_terminal_stream_through_raw_stream.yaml", "control/early-stop"),
    plain(f"{_RIG}/regression/thinking_config_without_max_tokens.yaml", "control/reasoning-then-text"),
    streamed(
        f"{_RIG}/thought_text_matrix/streaming_twin_keeps_reasoning_out_of_the_text.yaml", "control/reasoning-then-text"
    ),
    streamed(
        f"{_RIG}/turn_termination_matrix/streaming_truncated_turn_reports_length_and_cap.yaml",
        *CUT_TEXT,
        "output-limit/structured",
    ),
    plain(
        f"{_RIG}/thought_text_matrix/text_response_is_none_when_the_turn_is_all_thought.yaml",
        "output-limit/reasoning-only",
    ),
    plain(
        f"{_PYDANTIC_AI}/test_google_model_max_tokens_thinking_model_empty_response.yaml",
        "output-limit/hidden-thinking",
    ),
    plain(f"{_PYDANTIC_AI}/test_google_model_safety_settings.yaml", "incomplete/safety"),
    plain(
        f"{_PYDANTIC_AI}/test_google_model_armor_prompt_template_text_gets_blocked.yaml",
        "incomplete/prompt-model-armor",
    ),
    streamed("https://github.com/vercel/ai/issues/19758", "incomplete/prompt-prohibited-content"),
)


def dress(response: Response, meta: Metadata) -> Response:
    return dress_as(response, meta, end_apart=response.is_stream)


def dress_as(response: Response, _: Metadata, *, end_apart: bool) -> Response:
    """With `end_apart`, a model that has thought sends `STOP` in an event of its own, as Gemini 3 does after a call."""

    def change(events: list[Json]) -> list[Json]:
        replies = [event for event in events if "candidates" in event]
        parts = [part for reply in replies for part in parts_of(reply)]
        calls = [part for part in parts if "functionCall" in part]
        shows_thoughts = any(part.get("thought") for part in parts)
        _count(replies, thinks=shows_thoughts or bool(calls))
        if calls:
            calls[0]["thoughtSignature"] = SIGNATURE
        elif shows_thoughts and not response.is_stream and not parts[-1].get("thought"):
            parts[-1]["thoughtSignature"] = SIGNATURE
        if calls and not response.is_stream and replies[0]["candidates"][0].get("finishReason") == "STOP":
            replies[0]["candidates"][0]["finishMessage"] = CALLED
        if end_apart and (calls or shows_thoughts) and replies[-1]["candidates"][0].get("finishReason") == "STOP":
            end = deepcopy(replies[-1])
            end["candidates"][0]["content"] = {"parts": [{"text": ""}], "role": "model"} if calls else {"role": "model"}
            del replies[-1]["candidates"][0]["finishReason"]
            events.append(end)
        return events

    dressed = objects(change)(response)
    return dressed if response.is_stream else with_charset(dressed, "UTF-8")


def dress_as_vertex(response: Response, meta: Metadata) -> Response:
    def change(reply: Json) -> None:
        reply["createTime"] = CREATED_ISO
        del reply["usageMetadata"]["serviceTier"]
        reply["usageMetadata"]["trafficType"] = "ON_DEMAND"

    return each_object(change)(dress(response, meta))


def parts_of(reply: Json) -> list[Json]:
    parts: list[Json] = reply["candidates"][0]["content"].get("parts", [])
    return parts


def _count(replies: list[Json], *, thinks: bool) -> None:
    """Every event has the count so far, and thinking is counted apart from the visible output."""
    visible = [reply for reply in replies if not parts_of(reply) or not parts_of(reply)[-1].get("thought")]
    shown = 0
    for reply in replies:
        usage = reply["usageMetadata"]
        spent = usage.pop("candidatesTokenCount")
        thoughts = 0 if not thinks else spent // 2 if visible else spent
        if reply in visible:
            shown += 1
            usage["candidatesTokenCount"] = (spent - thoughts) * shown // len(visible)
        if thoughts:
            usage["thoughtsTokenCount"] = thoughts
        usage.update(
            totalTokenCount=usage["promptTokenCount"] + thoughts + usage.get("candidatesTokenCount", 0),
            promptTokensDetails=[{"modality": "TEXT", "tokenCount": usage["promptTokenCount"]}],
            serviceTier="standard",
        )
