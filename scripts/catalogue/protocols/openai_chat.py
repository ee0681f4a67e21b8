"""Chat Completions: OpenAI's finish reasons, and those that other servers add."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from conformance.cases.kinds import BROKE_OFF, BUSY, SERVER, Kinds
from conformance.model.conversation import Answer, Fault
from conformance.model.wire import Response, parse_json
from conformance.protocols.framing import SSE, sse_event, streamed
from scripts.catalogue import samples as s
from scripts.catalogue.draft import PLAIN, STOPPED, STREAM, UNFINISHED, WINDOW_FULL, Draft, Expected, slug
from scripts.catalogue.edits import Json, chunks, each_object, objects, without
from scripts.catalogue.endings import announced_call_missing
from scripts.catalogue.envelopes.openai_chat import delta_of
from scripts.catalogue.protocols import chat_finishes, chat_servers

TITLE = "OpenAI Chat Completions"
INTRO = """\
A reply says why it ended in `choices[0].finish_reason`. In a stream that is one late chunk, and chunks with a null
reason or no choices may follow it. The SDK raises nothing for any finish reason, nor for a stream that has none. An
error inside a stream becomes an `APIError` with no status. Many other servers speak this protocol, each with its own
wording of errors."""
SOURCE = "openai/types/chat/chat_completion.py"
STREAM_SOURCE = "openai/_streaming.py"
OVERFLOW = "openai-classic"

_VLLM = "vllm 0.36.0: vllm/v1/engine/__init__.py"
_SGLANG = "sglang 1.0.1: sglang/srt/entrypoints/openai/protocol.py"
_MISTRAL = "mistralai 3.14.0: mistralai/client/models/chatcompletionchoice.py"
_LITELLM = "litellm 1.115.1: litellm/litellm_core_utils/core_helpers.py (secondhand: a client's table of reasons)"
_PI = "https://github.com/badlogic/pi-mono (secondhand: a client's notes in packages/ai/src/utils/overflow.ts)"
_DEEPSEEK = "https://docs.rs/openai-interface/0.12.0/openai_interface/chat/enum.FinishReason.html (secondhand)"
_OPENROUTER = (
    "https://github.com/OpenRouterTeam/docs/blob/c26125a5fa92cb52ac67f0c75b717229567db716/api_reference/"
    "errors-and-debugging.mdx (the type and the status; the message is a stand-in)"
)
_STIRRUP = "stirrup 0.2.1: stirrup/clients/chat_completions_client.py (secondhand: a client accepts the word)"
_AZURE_FILTER = (
    "https://learn.microsoft.com/azure/foundry/openai/concepts/content-streaming "
    "(the late verdict; that it follows `stop` is inferred)"
)
_TOGETHER = "together 3.7.0: together/types/chat/chat_completion.py"

_DIALECT_REASONS: tuple[tuple[str, str, Expected, str, str], ...] = (
    ("together", "eos", "ok", _TOGETHER, "The model wrote its end-of-sequence token, which is a normal end."),
    ("tgi", "eos_token", "ok", _LITELLM, "Another name for the model's own end of its answer."),
    ("proxy", "max_tokens", "output_limit", _STIRRUP, "A relay left the upstream's word for a spent budget as it was."),
    ("vllm", "abort", "incomplete", _VLLM, "The request was cancelled on the server while the model was writing."),
    ("vllm", "repetition", "incomplete", _VLLM, "The server stopped a model that kept repeating itself."),
    (
        "sglang",
        "server_interrupted",
        "incomplete",
        _SGLANG,
        "The server broke off the reply before the model ended it.",
    ),
    ("zhipu", "sensitive", "incomplete", _LITELLM, "A content filter stopped the reply."),
    ("zhipu", "network_error", UNFINISHED, _LITELLM, "The server failed midway, and only the finish reason says so."),
    ("zhipu", "model_context_window_exceeded", WINDOW_FULL, _PI, "The window is full, reported as a finish reason."),
    ("deepseek", "insufficient_system_resource", STOPPED, _DEEPSEEK, "The server ran short of capacity midway."),
    ("mistral", "error", STOPPED, _MISTRAL, "Generation failed, with no error object to say how."),
    (
        "mistral",
        "model_length",
        ("context_overflow", "incomplete", "output_limit"),
        _MISTRAL,
        "The model's own length was reached. The SDK does not say more; most likely that is the window.",
    ),
)

_REASON_KINDS: dict[str, Kinds] = {"insufficient_system_resource": BUSY, "error": SERVER}

_OPENROUTER_ERROR_TYPES: tuple[tuple[str, int, Expected, str], ...] = (
    ("context_length_exceeded", 400, "context_overflow", "the input does not fit the window"),
    ("max_tokens_exceeded", 400, "output_limit", "the response budget ran out"),
    ("token_limit_exceeded", 400, "passthrough", "a cap on spending was reached, despite its name"),
    ("payload_too_large", 413, "request_size", "the body has too many bytes"),
    ("string_too_long", 400, ("request_size", "passthrough"), "one field has too many characters"),
    ("content_policy_violation", 400, STOPPED, "a filter blocked the request"),
    ("refusal", 400, STOPPED, "the model refused"),
    ("image_too_large", 400, ("passthrough", "request_size"), "a single image is too large"),
)


def drafts() -> Iterator[Draft]:
    yield from _standard()
    yield from _hard_streams()
    yield from _other_servers()
    yield from chat_servers.drafts()
    yield from chat_finishes.drafts()
    for provider, word, expected, source, why in _DIALECT_REASONS:
        answer = Answer(s.TEXT if expected == "ok" else s.CUT_TEXT, stops=(word,))
        kinds = _REASON_KINDS.get(word, ())
        yield Draft(f"{provider}-{slug(word)}", expected, why, answer, source, provider, kinds=kinds)
    for error_type, status, expected, meaning in _OPENROUTER_ERROR_TYPES:
        error = {"code": status, "message": "Provider returned error", "metadata": {"error_type": error_type}}
        yield Draft(
            f"openrouter-{slug(error_type)}",
            expected,
            f"Only `metadata.error_type` gives the cause: {meaning}.",
            Response.of_json({"error": error}, status),
            _OPENROUTER,
            "openrouter",
            kinds=("quota", "bad_request") if error_type == "token_limit_exceeded" else (),
        )


def _standard() -> Iterator[Draft]:
    yield Draft(
        "content-filter",
        "incomplete",
        "A filter stopped the reply. The text that came before it is not the whole answer.",
        Answer(s.CUT_TEXT, stops=("content_filter",)),
    )
    yield Draft(
        "reasoning-only",
        "output_limit",
        "Hidden reasoning took the whole budget, so the content is empty. Asking again ends the same way.",
        Answer(stops=("length",)),
        edit=each_object(_spend_on_reasoning),
    )
    yield Draft(
        "refusal",
        ("ok", "incomplete"),
        "The model declined and stopped normally, with its words in `refusal`. Return them or raise; never drop them.",
        Answer(refusal=s.REFUSAL, stops=("stop",)),
        universal=False,
        only_if_asked="schema",
    )
    yield Draft(
        "call-with-stop",
        "ok",
        "A whole call can end with `stop`, as when the tool was forced. It must be kept all the same.",
        Answer(calls=(s.WEATHER,), stops=("stop",)),
    )
    yield Draft(
        "function-call",
        ("ok", "incomplete"),
        "The deprecated word for a finished call. A client that never sends `functions` may treat it as unknown.",
        Answer(calls=(s.WEATHER,), stops=("function_call",)),
        f"{SOURCE} (the word; a real reply has it only beside a `function_call`, and not beside `tool_calls`)",
        made_up=True,
    )
    yield Draft(
        "cut-call-labelled-tool-calls",
        ("output_limit", "incomplete"),
        "The reason claims a finished call, but the arguments are cut and the usage equals the budget.",
        Answer(calls=(s.CUT_NOTE,), stops=("tool_calls",)),
        "https://github.com/vllm-project/vllm/issues/53269",
        "vllm",
        reasons=(),
    )


def _spend_on_reasoning(reply: Json) -> None:
    if usage := reply.get("usage"):
        usage["completion_tokens_details"]["reasoning_tokens"] = usage["completion_tokens"]


def _with_a_closing_reason(events: list[Json], reason: str) -> list[Json]:
    *content, last, usage = events
    return [*content, last, last | {"choices": [last["choices"][0] | {"finish_reason": reason}]}, usage]


def _with_running_usage(events: list[Json]) -> list[Json]:
    read = events[-1]["usage"]["prompt_tokens"]
    for written, event in enumerate(events[:-1]):
        event["usage"] = {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written}
    return events


def _hard_streams() -> Iterator[Draft]:
    yield Draft(
        "usage-after-reason",
        "output_limit",
        "The usage chunk has a choice whose reason is null. It must not overwrite the `length` that came before it.",
        Answer(s.CUT_TEXT, stops=("length",)),
        "cassettes/openai-chat/output-limit/litellm-budget-in-text.stream.yaml (the last chunk)",
        "litellm",
        modes=STREAM,
        edit=each_object(_add_empty_choice),
    )
    yield Draft(
        "proxy-length-then-stop",
        "output_limit",
        "A relay ends every stream with a `stop` of its own. No text follows the `length`, so the reply is cut.",
        Answer(s.CUT_TEXT, stops=("length",)),
        STREAM_SOURCE,
        "proxy",
        modes=STREAM,
        edit=objects(lambda events: _with_a_closing_reason(events, "stop")),
        made_up=True,
    )
    yield Draft(
        "proxy-empty-reason-after-length",
        "output_limit",
        "A server that writes an empty string for no reason does so after the `length` too. It takes nothing back.",
        Answer(s.CUT_TEXT, stops=("length",)),
        STREAM_SOURCE,
        "proxy",
        modes=STREAM,
        edit=objects(lambda events: _with_a_closing_reason(events, "")),
        made_up=True,
    )
    yield Draft(
        "proxy-no-usage",
        "ok",
        "A server need not report usage in a stream. The reply is whole, and no other call's counts belong to it.",
        Answer(s.TEXT, stops=("stop",)),
        "openai/types/chat/chat_completion_chunk.py (`usage` is optional)",
        "proxy",
        modes=STREAM,
        edit=objects(lambda events: [event for event in events if not event.get("usage")]),
    )
    yield Draft(
        "vllm-running-usage",
        "ok",
        "Each chunk has the counts so far. The last are the reply's, and their sum is not.",
        Answer(s.TEXT, stops=("stop",)),
        "vLLM's `--enable-force-include-usage` and `stream_options.continuous_usage_stats`; the envelope is OpenAI's",
        "vllm",
        modes=STREAM,
        edit=objects(_with_running_usage),
    )
    yield Draft(
        "length-then-error",
        ("output_limit", "passthrough"),
        "The budget ran out and then the server failed. Either may be reported, though only the first will recur.",
        Answer(s.CUT_TEXT, stops=("length",), fault=Fault("The connection to the model was lost.", "server_error")),
        f"{s.PYDANTIC_AI}/test_openrouter/test_openrouter_stream_error.yaml (the order; the error is a stand-in)",
        "openrouter",
        modes=STREAM,
        kinds=BROKE_OFF,
    )
    yield Draft(
        "proxy-no-done-marker",
        "ok",
        "The finish reason came, so the reply is whole even though `[DONE]` never follows.",
        Answer(s.TEXT, stops=("stop",)),
        STREAM_SOURCE,
        "proxy",
        modes=STREAM,
        edit=without(b"[DONE]"),
    )
    yield Draft(
        "done-without-reason",
        UNFINISHED,
        "`[DONE]` follows half a sentence and no finish reason. A gateway can add that marker to a broken stream.",
        Answer(s.CUT_TEXT),
        STREAM_SOURCE,
        "proxy",
        condition="transport",
        modes=STREAM,
        edit=chunks(lambda events: (*events, sse_event("[DONE]"))),
    )


def _other_servers() -> Iterator[Draft]:
    yield Draft(
        "proxy-text-beside-reason",
        "ok",
        "The last words come in the same chunk as the finish reason, and must not be lost to it.",
        Answer(s.TEXT, stops=("stop",)),
        STREAM_SOURCE,
        "proxy",
        modes=STREAM,
        edit=chunks(_reason_on_last_delta),
    )
    yield Draft(
        "proxy-interleaved-calls",
        "ok",
        "The pieces of two calls alternate. Only `index` says which call a piece belongs to.",
        Answer(calls=(s.NOTE, s.WEATHER), stops=("tool_calls",)),
        "https://github.com/QwenLM/Qwen-Agent/pull/943 (secondhand: a client's fix)",
        "proxy",
        modes=STREAM,
        edit=objects(_interleave),
    )
    yield Draft(
        "azure-filter-after-stop",
        "incomplete",
        "A filter that runs behind the model gives its verdict after `stop`. The later reason is the true one.",
        Answer(s.TEXT, stops=("stop",)),
        _AZURE_FILTER,
        "azure",
        modes=STREAM,
        edit=chunks(_filter_after_stop),
        reasons=("content_filter",),
    )
    yield Draft(
        "proxy-error-with-status-200",
        "passthrough",
        "The body is an error and has no choices, but the status is 200, so the SDK raises nothing.",
        Answer(fault=Fault("The connection to the model was lost.", "server_error")),
        provider="proxy",
        modes=PLAIN,
        kinds=BROKE_OFF,
    )
    yield replace(
        announced_call_missing("tool_calls"),
        source="https://github.com/NousResearch/hermes-agent/pull/69630",
        provider="github-copilot",
        made_up=False,
    )
    full = (
        "start-slot: imc decode: imc: failed to decode extension tokens at pos 16384: unable to process request: "
        "the context window is full. Please reduce the input size or increase the context window"
    )
    yield Draft(
        "kronk-typed-as-server-error",
        "context_overflow",
        "The type and the code blame the server, and the message says that the window is full.",
        streamed(SSE, [sse_event({"error": {"code": "server_error", "message": full, "type": "server_error"}})]),
        "https://github.com/ardanlabs/kronk/issues/862",
        "kronk",
        "transcribed",
    )


def _reason_on_last_delta(events: tuple[bytes, ...]) -> tuple[bytes, ...]:
    *opening, last, _, usage, done = events
    return *opening, last.replace(b'"finish_reason":null', b'"finish_reason":"stop"'), usage, done


def _interleave(events: list[Json]) -> list[Json]:
    *pieces, reason, usage = events
    calls = ([piece for piece in pieces if delta_of(piece)["tool_calls"][0]["index"] == index] for index in (0, 1))
    return [*chain(*zip(*calls, strict=True)), reason, usage]


def _filter_after_stop(events: tuple[bytes, ...]) -> tuple[bytes, ...]:
    *reply, stop, usage, done = events
    verdict = parse_json(stop.removeprefix(b"data: "))
    results = {"protected_material_text": {"detected": True, "filtered": True}}
    verdict["choices"][0].update(finish_reason="content_filter", content_filter_results=results)
    return *reply, stop, sse_event(verdict), usage, done


def _add_empty_choice(event: Json) -> None:
    event["choices"] = event["choices"] or [{"index": 0, "delta": {}, "finish_reason": None}]
