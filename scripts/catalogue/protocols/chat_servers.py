"""Chat Completions as other servers send them, each in the envelope of a public recording."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace

from conformance.cases.kinds import BROKE_OFF
from conformance.cases.model import Metadata
from conformance.model.conversation import Answer
from conformance.model.wire import Response
from conformance.protocols.writing import SIGNATURE, digest
from scripts.catalogue import samples as s
from scripts.catalogue.draft import PLAIN, STREAM, UNFINISHED, Draft
from scripts.catalogue.edits import Json, each_object, objects
from scripts.catalogue.endings import reasoning_then_text
from scripts.catalogue.envelopes.openai_chat import call_in_first_chunk, delta_of, usage_details

_OPENROUTER = f"{s.RIG}/openrouter"
_SNOWFLAKE = f"{s.PYDANTIC_AI}/test_snowflake"


def drafts() -> Iterator[Draft]:
    yield from _openrouter_drafts()
    yield from _deepseek_drafts()
    yield from _snowflake_drafts()
    yield from _google_drafts()
    yield Draft(
        "perplexity-empty-delta",
        "ok",
        "A plain reply has an empty `delta` beside its `message`. The message holds the text.",
        Answer(s.TEXT, stops=("stop",)),
        f"{s.RIG}/perplexity/chat/chat_history_smoke.yaml",
        "perplexity",
        "transcribed",
        modes=PLAIN,
        edit=each_object(_perplexity),
    )
    yield Draft(
        "mistral-content-list",
        "ok",
        "The content is a list, with the thinking first and the answer after it. The text is the answer alone.",
        Answer(s.TEXT, stops=("stop",)),
        f"{s.RUBY_LLM}/chat_with_extended_thinking_mistral_mistral-small-latest_preserves_thinking_signatures_"
        "between_turns_when_provided.yml",
        "mistral",
        "transcribed",
        modes=PLAIN,
        edit=each_object(_mistral),
    )
    yield Draft(
        "groq-null-arguments",
        "ok",
        "A call with no arguments has the JSON text `null` for them. It is whole, and its arguments are empty.",
        Answer(calls=(s.NO_ARGUMENTS,), stops=("tool_calls",)),
        f"{s.RIG}/groq/agent_tool_sessions/parallel_tool_calls_single_turn_streaming.yaml",
        "groq",
        "transcribed",
        modes=STREAM,
        edit=objects(_groq),
    )


def _openrouter_drafts() -> Iterator[Draft]:
    def captured(draft: Draft, modes: tuple[bool, ...], path: str) -> Draft:
        source = f"{_OPENROUTER}/{path}.yaml"
        return replace(
            draft, modes=modes, source=source, provider="openrouter", provenance="transcribed", dress=_openrouter
        )

    why = "The finish reason claims a whole call. The arguments are cut, and `native_finish_reason` tells the truth."
    for modes, native, path in (
        (PLAIN, "length", "blocking_gpt4o_low_model"),
        (STREAM, "max_output_tokens", "streaming_gpt41_low_model"),
    ):
        answer = Answer(calls=(s.CUT_NOTE,), stops=("tool_calls", native))
        masked = Draft("openrouter-masked-cut-call", "output_limit", why, answer, reasons=(native, "tool_calls"))
        yield captured(masked, modes, f"tool_truncation_contract_matrix/{path}")
    filtered = Draft(
        "openrouter-filtered-refusal",
        "incomplete",
        "The content is null and a refusal stands in its place, but the reason is a filter's, so the reply is not "
        "finished.",
        Answer(refusal=s.REFUSAL, stops=("content_filter",)),
    )
    yield captured(filtered, PLAIN, "refusal_matrix/blocking_gpt_4_1_refusal")
    call = Draft(
        "openrouter-double-finish",
        "ok",
        "Two chunks carry the finish reason. A client that hands its calls over at each of them runs them twice.",
        Answer(calls=(s.NOTE,), stops=("tool_calls", "completed")),
    )
    yield captured(call, STREAM, "tool_lifecycle_matrix/streaming_gpt41_zero_model")
    text = Draft(
        "openrouter-double-finish-text",
        "ok",
        "Two chunks carry the finish reason, and only the second has the usage. The text comes once.",
        Answer(s.TEXT, stops=("stop", "completed")),
    )
    yield captured(text, STREAM, "streaming_logprobs_matrix/streaming_gpt_4_1_mini_stop_top_absent")
    cut = Draft(
        "openrouter-double-finish",
        "output_limit",
        "Two chunks carry `length`. A client that joins the fields of its chunks reads `lengthlength`.",
        Answer(s.CUT_TEXT, stops=("length",)),
    )
    yield captured(cut, STREAM, "terminal_metadata_matrix/streaming_gpt_4o_mini_tiny_plain_one")
    yield Draft(
        "openrouter-native-network-error",
        UNFINISHED,
        "The reply is empty and says `stop`. Only `native_finish_reason` shows that the upstream connection failed.",
        Answer(stops=("stop", "network_error"), input_tokens=0, output_tokens=0),
        "https://github.com/earendil-works/pi/issues/8511; built on the envelope of "
        f"{_OPENROUTER}/terminal_metadata_matrix/streaming_gpt_4o_mini_tiny_plain_one.yaml",
        "openrouter",
        dress=_openrouter,
        kinds=BROKE_OFF,
    )


def _openrouter(response: Response, _: Metadata) -> Response:
    def change(replies: list[Json]) -> list[Json]:
        costs = ("upstream_inference_cost", "upstream_inference_prompt_cost", "upstream_inference_completions_cost")
        replies[-1]["service_tier"] = "default"
        replies[-1]["usage"].update(
            cost=0.0,
            is_byok=False,
            cost_details=dict.fromkeys(costs, 0.0),
            prompt_tokens_details={"cached_tokens": 0, "cache_write_tokens": 0, "audio_tokens": 0, "video_tokens": 0},
            completion_tokens_details={"reasoning_tokens": 0, "image_tokens": 0, "audio_tokens": 0},
        )
        for reply in replies:
            reply["provider"] = "OpenAI"
            for choice in reply["choices"]:
                choice.setdefault("native_finish_reason", choice["finish_reason"])
        return _openrouter_chunks(replies) if response.is_stream else [_openrouter_message(*replies)]

    return objects(change)(response)


def _openrouter_message(reply: Json) -> Json:
    message = reply["choices"][0]["message"]
    del message["annotations"]
    message["reasoning"] = None
    _number_calls(message)
    return reply | {"system_fingerprint": None}


def _openrouter_chunks(chunks: list[Json]) -> list[Json]:
    """Every delta has the role, and the chunk with the usage repeats the one with the reason."""
    _, *deltas, reason, usage = chunks
    delta_of(reason)["content"] = ""
    for chunk in (*deltas, reason):
        del chunk["choices"][0]["logprobs"]
        delta_of(chunk).setdefault("content", None)
        delta_of(chunk)["role"] = "assistant"
    return [*deltas, reason, usage | {"choices": reason["choices"]}]


def _number_calls(message: Json) -> None:
    for index, call in enumerate(message.get("tool_calls", ())):
        call["index"] = index


def _deepseek_drafts() -> Iterator[Draft]:
    reasoned = replace(reasoning_then_text("stop"), provider="deepseek", provenance="transcribed", dress=_deepseek)
    source = f"{s.RUBY_LLM}/chat_deepseek_thinking_control_returns_reasoning_content_for_effort_high.yml"
    yield replace(reasoned, modes=PLAIN, source=source)
    source = f"{s.RIG}/deepseek/raw_stream_capture_matrix/stream_reasoning_raw_round_trips_terminal_type.yaml"
    yield replace(reasoned, modes=STREAM, source=source)
    yield Draft(
        "deepseek-empty-arguments",
        "output_limit",
        "The budget ran out after the tool's name. Empty arguments look like a call that takes none, and only the "
        "reason differs.",
        Answer(calls=(replace(s.NOTE, arguments=""),), stops=("length",)),
        f"{s.RIG}/deepseek/truncation_matrix/agent_blocking_empty_arguments_on_length_are_not_invoked.yaml",
        "deepseek",
        "transcribed",
        modes=PLAIN,
        dress=_deepseek,
    )


def _deepseek(response: Response, meta: Metadata) -> Response:
    def change(replies: list[Json]) -> list[Json]:
        usage = replies[-1]["usage"]
        usage.update(
            prompt_tokens_details={"cached_tokens": 0},
            prompt_cache_hit_tokens=0,
            prompt_cache_miss_tokens=usage["prompt_tokens"],
        )
        if b"reasoning_content" in response.body:
            usage["completion_tokens_details"] = {"reasoning_tokens": usage["completion_tokens"] // 2}
        for reply in replies:
            reply["system_fingerprint"] = digest(meta.model)
        if not response.is_stream:
            _number_calls(message := _bare_message(*replies))
            message["content"] = message["content"] or ""
            return replies
        # Every delta has both kinds of text, one of them null, and the usage comes with the reason.
        role, *deltas, reason, _ = replies
        role["choices"][0]["delta"] = {"role": "assistant", "reasoning_content": ""}
        delta_of(reason)["content"] = ""
        for chunk in (role, *deltas, reason):
            chunk["choices"][0]["delta"] = {"content": None, "reasoning_content": None} | delta_of(chunk)
            chunk["usage"] = usage if chunk is reason else None
        return [role, *deltas, reason]

    return objects(change)(response)


def _bare_message(reply: Json) -> Json:
    """The message of a plain reply, less the fields that only OpenAI sends."""
    message: Json = reply["choices"][0]["message"]
    del message["refusal"], message["annotations"]
    return message


def _snowflake_drafts() -> Iterator[Draft]:
    finished = Draft(
        "snowflake-no-reason",
        "ok",
        "This server's finish reason is always empty. The body is whole, and the usage is far below the budget.",
        Answer(s.TEXT, stops=("stop",)),
        f"{_SNOWFLAKE}/test_snowflake_model_simple.yaml",
        "snowflake",
        "transcribed",
        modes=PLAIN,
        edit=each_object(_snowflake_message),
        reasons=(),
    )
    yield finished
    yield replace(
        finished,
        name="snowflake-no-reason-call",
        why="A whole call comes with an empty finish reason, and beside a `function_call` that has no name.",
        reply=Answer(calls=(s.WEATHER,), stops=("tool_calls",)),
        source=f"{_SNOWFLAKE}/test_snowflake_tool_calling.yaml",
    )
    yield replace(
        finished,
        name="snowflake-no-reason-in-stream",
        expected=("ok", *UNFINISHED),
        why="No chunk has a finish reason, but the usage and `[DONE]` come. Return all of the text, or raise.",
        source=f"{_SNOWFLAKE}/test_snowflake_model_streaming.yaml",
        modes=STREAM,
        edit=objects(_snowflake_chunks),
    )


def _snowflake(reply: Json) -> None:
    """The server sends an empty value for whatever it has not set."""
    reply.update(id="", service_tier="", system_fingerprint="")
    reply.get("usage", {}).update(usage_details())
    for choice in reply["choices"]:
        choice["logprobs"] = {"content": None, "refusal": None}


def _snowflake_message(reply: Json) -> None:
    _snowflake(reply)
    choice = reply["choices"][0]
    choice["finish_reason"] = ""
    message = choice["message"]
    message.update(
        annotations=None,
        audio={"id": "", "data": "", "expires_at": 0, "transcript": ""},
        content=message["content"] or "",
        function_call={"name": "", "arguments": ""},
        refusal="",
    )
    for call in message.setdefault("tool_calls", None) or ():
        call["custom"] = {"name": "", "input": ""}


def _snowflake_chunks(chunks: list[Json]) -> list[Json]:
    _, *deltas, _, usage = chunks
    for chunk in deltas:
        del chunk["choices"][0]["finish_reason"]
        delta_of(chunk).update(role="assistant", refusal="", tool_calls=None)
    for chunk in (*deltas, usage):
        _snowflake(chunk)
    return [*deltas, usage]


def _google_drafts() -> Iterator[Draft]:
    capture = f"{s.PYDANTIC_AI}/test_openai/test_compatible_api_with_tool_calls_without_id.yaml"
    without_ids = Draft(
        "google-empty-call-ids",
        "ok",
        "Both calls have an empty id, and in a stream the same index. Each is whole, so they are two calls.",
        Answer(calls=(s.WEATHER, s.OTHER_WEATHER), stops=("tool_calls",)),
        f"built on the envelope of {capture} (one call with an empty id)",
        "google",
        modes=PLAIN,
        edit=each_object(_google_message),
    )
    yield without_ids
    source = f"{capture} (the empty id), https://github.com/NousResearch/hermes-agent/issues/62940 (the index)"
    yield replace(without_ids, source=source, modes=STREAM, edit=objects(_google_chunks))


def _google_message(reply: Json) -> None:
    message = _bare_message(reply)
    del message["content"]
    message["extra_content"] = {"google": {"thought": True, "thought_signature": SIGNATURE}}
    for call in message["tool_calls"]:
        call["id"] = ""


def _google_chunks(chunks: list[Json]) -> list[Json]:
    whole = whole_calls(chunks)
    for chunk in whole:
        for call in delta_of(chunk).get("tool_calls", ()):
            call.update(index=0, id="")
    return call_in_first_chunk(whole)


def whole_calls(chunks: list[Json]) -> list[Json]:
    """The same stream with one chunk for each call."""
    joined: list[Json] = []
    for chunk in deepcopy(chunks):
        calls = delta_of(chunk).get("tool_calls")
        if calls and "id" not in calls[0]:
            delta_of(joined[-1])["tool_calls"][0]["function"]["arguments"] += calls[0]["function"]["arguments"]
        else:
            joined.append(chunk)
    return joined


def _perplexity(reply: Json) -> None:
    _bare_message(reply)
    del reply["choices"][0]["logprobs"]
    reply["choices"][0]["delta"] = {"role": "assistant", "content": ""}
    url = "https://harbour.example/tides"
    dates = {"date": "2026-01-01", "last_updated": "2026-01-01"}
    result = {"title": "Tides", "url": url, **dates, "snippet": "Calm water.", "source": "web"}
    reply.update(citations=[url], search_results=[result])
    costs = ("input_tokens_cost", "output_tokens_cost", "request_cost", "total_cost")
    reply["usage"].update(search_context_size="low", cost=dict.fromkeys(costs, 0.0))


def _mistral(reply: Json) -> None:
    message = _bare_message(reply)
    del reply["choices"][0]["logprobs"]
    thinking = {"type": "thinking", "thinking": [{"type": "text", "text": s.WHOLE_REASONING}], "closed": True}
    message.update(tool_calls=None, content=[thinking, {"type": "text", "text": message["content"]}])
    reply["usage"].update(prompt_tokens_details={"cached_tokens": 0}, service_tier="standard")


def _groq(chunks: list[Json]) -> list[Json]:
    """The usage comes three times: twice with the reason, and again in a last chunk."""
    role, call, reason, last = whole_calls(chunks)
    del delta_of(role)["refusal"]
    delta_of(call)["tool_calls"][0]["function"]["arguments"] = "null"
    usage = last["usage"] | dict.fromkeys(("queue_time", "prompt_time", "completion_time", "total_time"), 0.01)
    request = {"id": f"req_{digest(role['id'])}"}
    role["x_groq"] = request | {"seed": 1}
    reason.update(usage=usage, x_groq=request | {"usage": usage})
    last.update(usage=usage, service_tier="on_demand")
    return [chunk | {"system_fingerprint": f"fp_{digest(role['model'])[:10]}"} for chunk in (role, call, reason, last)]
