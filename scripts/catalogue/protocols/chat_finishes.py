"""Chat streams whose finish signals are empty, early or beside something that does not belong."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace

from conformance.cases.kinds import BROKE_OFF
from conformance.model.conversation import Answer
from scripts.catalogue import samples as s
from scripts.catalogue.draft import STREAM, UNFINISHED, Draft
from scripts.catalogue.edits import Json, dropped, each_object, in_turn, objects
from scripts.catalogue.envelopes.openai_chat import delta_of
from scripts.catalogue.protocols.chat_servers import whole_calls

_CALL = Answer(calls=(s.NOTE,), stops=("tool_calls",))
_TEXT = Answer(s.TEXT, stops=("stop",))
_CUT = Answer(s.CUT_TEXT, stops=("length",))
_WORKBUDDY = "https://github.com/CangShui/workbuddy-gateway/pull/3"


def drafts() -> Iterator[Draft]:
    yield from _empty_reasons()
    yield from _early_reasons()
    yield Draft(
        "workbuddy-function-call-stub",
        "ok",
        "The last chunk of a call also has a `function_call` with no name. That is not a second call.",
        _CALL,
        _WORKBUDDY,
        "workbuddy",
        modes=STREAM,
        edit=in_turn(each_object(_add_stub), each_object(_empty_reason)),
    )
    yield Draft(
        "eliza-cloud-arguments-resent",
        ("ok", *UNFINISHED),
        "After the pieces of a call, the whole call comes again under the same id. Keep it once, or raise.",
        _CALL,
        "https://github.com/elizaOS/eliza/pull/16973",
        "eliza-cloud",
        modes=STREAM,
        edit=objects(_resend),
        kinds=BROKE_OFF,
    )


def _empty_reasons() -> Iterator[Draft]:
    call = Draft(
        "workbuddy-empty-finish-reason",
        "ok",
        'Every chunk before the last has `""` for its reason. That is not the end, and more of the call follows.',
        _CALL,
        f"{_WORKBUDDY}, https://github.com/aaif-goose/goose/pull/10258",
        "workbuddy",
        modes=STREAM,
        edit=each_object(_empty_reason),
    )
    yield call
    why = 'Every chunk before the last has `""` for its reason. That is not the end, and more text follows.'
    yield replace(call, name="workbuddy-empty-finish-reason-text", why=why, reply=_TEXT)
    why = 'The first reason that is not null is `""`. The one that counts is `length`, which comes last.'
    yield replace(call, expected="output_limit", why=why, reply=_CUT)
    why = 'The stream closes cleanly, and its only reasons were `""`. None of them says that the reply finished.'
    cut = replace(call, expected=UNFINISHED, condition="transport", why=why, reply=Answer(s.CUT_TEXT))
    yield cut
    yield replace(cut, name="workbuddy-empty-finish-reason-after-call", reply=Answer(calls=(s.NOTE,)))


def _early_reasons() -> Iterator[Draft]:
    call = Draft(
        "open-webui-early-stop",
        "ok",
        "A chunk with `stop` follows every piece of a call. A client that closes the call at the first runs it empty.",
        replace(_CALL, stops=("stop",)),
        "https://github.com/1jehuang/jcode/issues/1326",
        "open-webui",
        modes=STREAM,
        edit=objects(_stop_between),
    )
    yield call
    why = "A chunk with `stop` follows every piece of the text. The reply goes on until the stream ends."
    yield replace(call, name="open-webui-early-stop-text", why=why, reply=_TEXT)
    why = "Chunks with `stop` come between the pieces of the text. The last reason counts, and it is `length`."
    yield replace(call, expected="output_limit", why=why, reply=_CUT)
    why = "More text follows a `stop`, and then the stream closes cleanly. That `stop` was not the end of the reply."
    cut = replace(call, expected=UNFINISHED, condition="transport", why=why, reply=Answer(s.CUT_TEXT))
    yield cut
    yield replace(
        cut,
        name="open-webui-early-stop-in-call",
        why="More of a call follows a `stop`, and then the stream closes cleanly. The call is cut, and must not run.",
        reply=Answer(calls=(s.CUT_NOTE,)),
    )
    yield replace(
        cut,
        name="open-webui-early-stop-dropped",
        expected="passthrough",
        why="More text follows a `stop`, and then the connection breaks. That `stop` does not excuse the break.",
        edit=in_turn(objects(_stop_between), dropped),
    )


def _empty_reason(chunk: Json) -> None:
    for choice in chunk["choices"]:
        choice["finish_reason"] = choice["finish_reason"] or ""


def _add_stub(chunk: Json) -> None:
    for choice in chunk["choices"]:
        if choice["finish_reason"]:
            choice["delta"]["function_call"] = {"name": "", "arguments": ""}


def _resend(chunks: list[Json]) -> list[Json]:
    *pieces, reason, usage = chunks
    return [*pieces, whole_calls(pieces)[-1], reason, usage]


def _stop_between(chunks: list[Json]) -> list[Json]:
    """A `stop` before every piece but the first. How the stream ends stays as it was."""
    role, first, *rest = chunks
    stop = deepcopy(role)
    stop["choices"][0].update(delta={}, finish_reason="stop")
    return [role, first, *(sent for chunk in rest for sent in ((stop, chunk) if delta_of(chunk) else (chunk,)))]
