"""The ways to end a reply that all protocols have in common."""

from collections.abc import Iterator

from conformance.cases.kinds import SERVER
from conformance.model.conversation import Answer
from conformance.model.endpoint import CONTEXT_WINDOW_TOKENS
from conformance.protocols.base import WireProtocol
from scripts.catalogue import samples as s
from scripts.catalogue.draft import PLAIN, UNFINISHED, WINDOW_FULL, Draft
from scripts.catalogue.edits import in_two_blocks

# Its owner never shows reasoning, though other servers do.
_HIDES_REASONING = "openai-chat"
_HAVE_TEXT_BLOCKS = ("openai-responses", "anthropic", "gemini", "bedrock")
_HAVE_EMPTY_FILTER_CASES = ("anthropic", "gemini")
# These servers stop at the end of the window with the word for a spent budget.
_FILLS_THE_WINDOW = {
    "openai-chat": "ollama",
    "openai-responses": "litellm",
    "anthropic": "llama.cpp",
    "ollama": "ollama",
}

_WINDOW_FILLED = "https://github.com/NousResearch/hermes-agent/issues/106120"
_UNDERCOUNT = "https://github.com/lmstudio-ai/lmstudio-bug-tracker/issues/2335"


def drafts(protocol: WireProtocol) -> Iterator[Draft]:
    yield from _controls(protocol)
    yield from _output_limits(protocol)
    yield from _counts(protocol)
    yield from _other_stops(protocol)


def sends_whole_calls(protocol: WireProtocol) -> bool:
    """Whether a call comes as one parsed object, so that a call that is cut never appears."""
    written = protocol.write_response(Answer(calls=(s.CUT_NOTE,)), model=protocol.default_model, stream=True)
    return not protocol.read_response(written).calls


def _controls(protocol: WireProtocol) -> Iterator[Draft]:
    done, called = (protocol.stop_words["text"],), (protocol.stop_words["tool_call"],)
    yield Draft("text", "ok", "The model finished its answer.", Answer(s.TEXT, stops=done))
    yield Draft("non-ascii", "ok", "Text outside ASCII must come through unchanged.", Answer(s.NON_ASCII, stops=done))
    yield Draft(
        "code",
        "ok",
        "In code, every space, tab and blank line counts, those at the start and the end too.",
        Answer(s.CODE, stops=done),
    )
    yield Draft(
        "code-in-call",
        "ok",
        "White space inside an argument is part of the file that the tool writes.",
        Answer(calls=(s.CODE_NOTE,), stops=called),
    )
    yield Draft(
        "quoted-error",
        "ok",
        "The model's own words quote an overflow error. An answer is never searched for errors.",
        Answer(s.QUOTED_ERROR, stops=done),
    )
    yield Draft("tool-call", "ok", "The model finished with one whole call.", Answer(calls=(s.WEATHER,), stops=called))
    yield Draft(
        "parallel-calls",
        "ok",
        "Two whole calls in one reply must both be kept, each with its own arguments.",
        Answer(calls=(s.NOTE, s.WEATHER), stops=called),
    )
    yield Draft(
        "same-tool-twice",
        "ok",
        "Two calls to one tool are two calls. The tool's name does not tell them apart.",
        Answer(calls=(s.WEATHER, s.OTHER_WEATHER), stops=called),
    )
    if protocol.name != _HIDES_REASONING:
        yield reasoning_then_text(*done)
    yield Draft(
        "text-and-call",
        "ok",
        "A reply can hold text and a call, and neither may push out the other.",
        Answer(s.LEAD_IN, (s.WEATHER,), stops=called),
    )
    if protocol.name in _HAVE_TEXT_BLOCKS:
        yield Draft(
            "two-text-blocks",
            "ok",
            "The text comes in two blocks, as it does around a citation. The first is not the whole answer.",
            Answer(s.TEXT, stops=done),
            modes=PLAIN,
            edit=in_two_blocks(s.TEXT, s.TEXT.index("and")),
        )
    yield no_arguments(*called)
    yield Draft(
        "structured",
        "ok",
        "The model wrote the whole object that was asked for.",
        Answer(s.OBJECT, stops=done),
        needs=("structured_output",),
    )
    if (word := protocol.stop_words.get("stop_sequence", done[0])) != done[0]:
        yield Draft(
            "stop-sequence",
            "ok",
            "The model reached a sequence at which the caller asked it to stop, which is a normal end.",
            Answer(s.TEXT, stops=(word,)),
            stop_sequences=(s.STOP_SEQUENCE,),
            only_if_asked="stop_sequences",
        )


def reasoning_then_text(stop_word: str) -> Draft:
    why = "Reasoning comes first and the answer after it. The text is the answer, all of it and nothing else."
    return Draft("reasoning-then-text", "ok", why, Answer(s.TEXT, reasoning=s.WHOLE_REASONING, stops=(stop_word,)))


def announced_call_missing(stop_word: str) -> Draft:
    return Draft(
        "announced-call-missing",
        UNFINISHED,
        "The reason announces a call, and none came. The words that lead up to it are not the answer.",
        Answer(s.LEAD_IN, stops=(stop_word,)),
        "https://github.com/NousResearch/hermes-agent/pull/69630 (seen there on GitHub Copilot's Chat Completions)",
        needs=("tools",),
        kinds=SERVER,
        made_up=True,
    )


def no_arguments(stop_word: str) -> Draft:
    why = "A call with no arguments is whole. It must not be taken for one that was cut."
    return Draft("no-arguments", "ok", why, Answer(calls=(s.NO_ARGUMENTS,), stops=(stop_word,)))


def _output_limits(protocol: WireProtocol) -> Iterator[Draft]:
    stops = (protocol.stop_words["output_limit"],)
    atomic = sends_whole_calls(protocol)
    cut = () if atomic else (s.CUT_NOTE,)
    yield Draft(
        "text",
        "output_limit",
        "The budget ran out in the middle of a sentence. The input fitted, so a summary would not help.",
        Answer(s.CUT_TEXT, stops=stops),
    )
    yield Draft(
        "whole-sentence",
        "output_limit",
        "The budget ran out just after a full stop. The text looks finished, and only the reason says that it is not.",
        Answer(s.TEXT, stops=stops),
    )
    if not atomic:
        yield Draft(
            "between-calls",
            "output_limit",
            "The budget ran out just after a call. Its arguments parse, but the rest of the plan never came.",
            Answer(calls=(s.WEATHER,), stops=stops),
        )
    yield Draft(
        "cut-tool-call",
        "output_limit",
        "The budget ran out inside a call, which the server then leaves out. The empty reply is not an answer."
        if atomic
        else "The budget ran out inside a call's arguments. Read the reason before parsing them, and never run it.",
        Answer(calls=cut, stops=stops),
        needs=("tools",),
    )
    yield Draft(
        "after-whole-call",
        "output_limit",
        "One call is whole and the budget ran out in the next. Running the first alone would do half of the plan.",
        Answer(calls=(s.WEATHER, *cut), stops=stops),
    )
    yield Draft(
        "text-and-call",
        "output_limit",
        "The text is whole, and the budget ran out among the calls that it announces. The text alone is no answer.",
        Answer(s.LEAD_IN, cut or (s.WEATHER,), stops=stops),
    )
    if protocol.name != _HIDES_REASONING:
        yield Draft(
            "after-reasoning",
            "output_limit",
            "The reasoning ended, and the budget ran out in the answer. One finished part does not finish the reply.",
            Answer(s.CUT_TEXT, reasoning=s.WHOLE_REASONING, stops=stops),
        )
    yield Draft(
        "reasoning-only",
        "output_limit",
        "Reasoning took the whole budget and nothing visible came. Asking again with that budget ends the same way.",
        Answer(reasoning=s.REASONING, stops=stops),
    )
    yield Draft(
        "structured",
        "output_limit",
        "The budget ran out inside the object. The caller needs to hear that, not that some JSON was invalid.",
        Answer(s.CUT_OBJECT, stops=stops),
        needs=("structured_output",),
    )


def _counts(protocol: WireProtocol) -> Iterator[Draft]:
    """The count of output tokens neither tells how a reply ended nor what the budget was."""
    yield exact_budget(protocol.stop_words["text"])
    if provider := _FILLS_THE_WINDOW.get(protocol.name):
        read = CONTEXT_WINDOW_TOKENS - 43
        yield Draft(
            f"{provider}-window-filled",
            WINDOW_FULL,
            "The reason is the budget's, but little of that was spent, and input and output add up to the window. "
            "A larger budget cannot help, and a shorter history can.",
            Answer(s.CUT_TEXT, stops=(protocol.stop_words["output_limit"],), input_tokens=read, output_tokens=43),
            f"{_WINDOW_FILLED} (the counts; the envelope is a stand-in), docs/servers.md (the reason)",
            provider,
            universal=False,
        )
    # Gemini's own count falls short when the model thinks, which is a case of its own.
    if protocol.name != "gemini":
        seen = protocol.name == "openai-chat"
        provider = "lmstudio" if seen else "proxy"
        yield Draft(
            f"{provider}-count-below-budget",
            "output_limit",
            "The count is one token short of the budget. The reason decides, and `max_tokens` is what was sent.",
            Answer(s.CUT_TEXT, stops=(protocol.stop_words["output_limit"],)),
            _UNDERCOUNT if seen else f"{_UNDERCOUNT} (the count; there the protocol is Chat Completions)",
            provider,
            unspent=1,
            made_up=not seen,
        )


def exact_budget(stop_word: str) -> Draft:
    why = "The model finished with the last token of its budget. A full count alone does not mean a cut."
    return Draft("exact-budget", "ok", why, Answer(s.TEXT, stops=(stop_word,)), unspent=0)


def _other_stops(protocol: WireProtocol) -> Iterator[Draft]:
    unknown = (s.UNKNOWN_REASON.upper() if protocol.stop_words["text"].isupper() else s.UNKNOWN_REASON,)
    deviation = "The reason is made up, to stand for the next one that the provider adds."
    yield Draft(
        "unknown-reason",
        "incomplete",
        "Providers add reasons, and SDKs let them through. A reason that the client does not know is never a success.",
        Answer(s.CUT_TEXT, stops=unknown),
        deviation=None if protocol.name == "ollama" else deviation,
        made_up=True,
    )
    yield Draft(
        "unknown-reason-with-call",
        "incomplete",
        "A whole call does not make a reply finished. With a reason that the client does not know, it must not run.",
        Answer(calls=(s.NOTE,), stops=unknown),
        deviation=None if protocol.name == "ollama" else deviation,
        made_up=True,
    )
    if word := protocol.stop_words.get("filter"):
        if protocol.name not in _HAVE_EMPTY_FILTER_CASES:
            yield Draft(
                "filter-without-content",
                "incomplete",
                "A filter stopped the reply before its first word. It is not an empty turn to return or to ask again.",
                Answer(stops=(word,)),
            )
        yield Draft(
            "filter-with-call",
            "incomplete",
            "A filter stopped a reply that holds a whole call. Running the call would undo the filter's work.",
            Answer(calls=(s.NOTE,), stops=(word,)),
        )
        yield Draft(
            "structured",
            "incomplete",
            "A filter stopped the model inside the object. The cause is the filter, not the broken JSON.",
            Answer(s.CUT_OBJECT, stops=(word,)),
            needs=("structured_output",),
        )
