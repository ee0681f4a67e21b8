"""Streams that are hard to read, and streams that carry an error."""

import json
import re
from codecs import BOM_UTF8
from collections.abc import Iterator

from conformance.cases.kinds import SERVER
from conformance.model.conversation import Answer, Call
from conformance.protocols.base import WireProtocol
from conformance.protocols.framing import SSE
from scripts.catalogue import samples as s
from scripts.catalogue.draft import STREAM, Draft
from scripts.catalogue.edits import chunks

# Their SDKs know the last event of a stream when they see it.
_HAVE_A_LAST_EVENT = ("openai-chat", "openai-responses")
# Their SDKs list the errors that a stream can carry, and each of those has a case.
_LIST_STREAM_ERRORS = ("openai-responses", "anthropic", "bedrock")

NESTED_ERROR = "The server nests the fields of an `error` event, which the SDK declares flat."
_FIELD = re.compile(rb"^(data:|event:) ", re.MULTILINE)
_AFTER_LEAD_BYTE = re.compile(rb"(?<=[\xe0-\xf4])")


def drafts(protocol: WireProtocol) -> Iterator[Draft]:
    yield from _framing(protocol)
    yield from _deltas(protocol)
    yield from _errors(protocol)


def _framing(protocol: WireProtocol) -> Iterator[Draft]:
    finished = Answer(s.TEXT, stops=(protocol.stop_words["text"],))
    yield Draft(
        "split-character",
        "ok",
        "The network splits events inside UTF-8 characters. Decoding each chunk by itself damages text and arguments.",
        Answer(s.NON_ASCII, (s.NON_ASCII_NOTE,), stops=(protocol.stop_words["tool_call"],)),
        modes=STREAM,
        edit=chunks(lambda events: tuple(part for event in events for part in _AFTER_LEAD_BYTE.split(event))),
    )
    yield Draft(
        "one-chunk",
        "output_limit",
        "A proxy that buffers delivers all the events at once. The reason is in a later one than the first.",
        Answer(s.CUT_TEXT, stops=(protocol.stop_words["output_limit"],)),
        modes=STREAM,
        edit=chunks(lambda events: (b"".join(events),)),
    )
    if protocol.name in _HAVE_A_LAST_EVENT:
        yield Draft(
            "proxy-held-open",
            "ok",
            "The last event has come, and the server leaves the body open. The reply is whole, so return it at once.",
            finished,
            "https://github.com/vastsa/PI-Desktop/issues/130 (seen there on Responses)",
            "proxy",
            modes=STREAM,
            held_open=True,
        )
    if _event_end(protocol):
        yield Draft(
            "byte-order-mark",
            "ok",
            "Server-sent events may start with a byte-order mark. It must not cost the first event.",
            finished,
            "https://github.com/openai/openai-python/pull/3819 (the SDK loses the event; no server is named)",
            "proxy",
            modes=STREAM,
            edit=chunks(_marked),
            made_up=True,
        )
    # Gemini's own framing is CRLF already, and it sends no comments.
    if _event_end(protocol) != b"\n\n":
        return
    yield Draft(
        "crlf",
        "ok",
        "Server-sent events may end their lines with CRLF, and some servers do.",
        finished,
        provider="proxy",
        modes=STREAM,
        edit=chunks(lambda events: tuple(event.replace(b"\n", b"\r\n") for event in events)),
    )
    yield Draft(
        "keep-alive",
        "ok",
        "A line that starts with a colon is a comment, which gateways send to keep a connection open.",
        finished,
        provider="proxy",
        modes=STREAM,
        edit=chunks(lambda events: tuple(part for event in events for part in (b": keep-alive\n\n", event))),
    )
    yield Draft(
        "no-space-after-colon",
        "ok",
        "The space after `data:` is optional in server-sent events, and some servers leave it out.",
        finished,
        provider="proxy",
        modes=STREAM,
        edit=chunks(lambda events: tuple(_FIELD.sub(rb"\1", event) for event in events)),
    )


def _event_end(protocol: WireProtocol) -> bytes:
    """The last two bytes of a server-sent event, or nothing if the protocol frames its events otherwise."""
    written = protocol.write_response(Answer(s.TEXT), model=protocol.default_model, stream=True)
    return written.body[-2:] if written.headers["content-type"].startswith(SSE) else b""


def _marked(events: tuple[bytes, ...]) -> tuple[bytes, ...]:
    """Chat's first chunk holds only the role, which no client would miss, so the stream starts after it."""
    first, *rest = events[1:] if b'"content":""' in events[0] else events
    return BOM_UTF8 + first, *rest


def _deltas(protocol: WireProtocol) -> Iterator[Draft]:
    # A text is sent in three equal pieces.
    texts = {
        "repeated-delta": ("Row! Row! Row!", "Two deltas in a row are the same. Both belong to the text."),
        "blank-delta": ("NE\n\nSW", "One delta is only white space, and it belongs to the text like any other."),
    }
    if _event_end(protocol) == b"\n\n":
        texts["framing-in-text"] = (
            "data: [DONE] is how the log ends.\u2028The harbour is calm, and the boats are in.",
            "The text holds an end marker and a Unicode line separator. Inside JSON, neither is part of the framing.",
        )
    for name, (text, why) in texts.items():
        yield Draft(name, "ok", why, Answer(text, stops=(protocol.stop_words["text"],)), modes=STREAM)
    if protocol.name in ("openai-chat", "anthropic"):
        rule = Call("write_file", json.dumps({"path": "rule.txt", "content": "~" * 84}))
        yield Draft(
            "repeated-argument-delta",
            "ok",
            "Two deltas of a call's arguments in a row are the same. Both belong to the arguments.",
            Answer(calls=(rule,), stops=(protocol.stop_words["tool_call"],)),
            modes=STREAM,
            edit=chunks(lambda events: tuple(half for event in events for half in _in_equal_halves(event))),
        )


def _in_equal_halves(event: bytes) -> list[bytes]:
    """Two events for one whose delta is all tildes."""
    halved = re.sub(rb'"(~+)\1"', rb'"\1"', event)
    return [event] if halved == event else [halved, halved]


def _errors(protocol: WireProtocol) -> Iterator[Draft]:
    failure = protocol.read_response(protocol.reject("server_error")).fault
    deviation = NESTED_ERROR if protocol.name == "openai-responses" else None
    yield Draft(
        "error-in-stream",
        "passthrough",
        "The server failed after it had sent status 200 and some text. A retry may work, and the text is no answer.",
        Answer(s.CUT_TEXT, fault=failure),
        modes=STREAM,
        kinds=SERVER,
        deviation=deviation,
    )
    if protocol.name not in _LIST_STREAM_ERRORS:
        yield Draft(
            "error-before-text",
            "passthrough",
            "The server failed after it had sent status 200 and before any text. That is an error, not an empty reply.",
            Answer(fault=failure),
            modes=STREAM,
            kinds=SERVER,
        )
    yield Draft(
        "error-after-call",
        "passthrough",
        "The server failed after a whole call. The reply never ended, so the call must not run.",
        Answer(calls=(s.NOTE,), fault=failure),
        modes=STREAM,
        kinds=SERVER,
        deviation=deviation,
    )
