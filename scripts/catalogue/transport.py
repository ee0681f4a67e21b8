"""Faults of the connection and of proxies, which any protocol can meet."""

from collections.abc import Iterator

from conformance.protocols.base import WireProtocol
from conformance.protocols.conversation import Answer
from conformance.wire import Response
from reference_loop.outcomes import Outcome
from scripts.catalogue import samples as s
from scripts.catalogue.draft import PLAIN, STREAM, Draft
from scripts.catalogue.edits import dropped, dropped_inside_last_chunk
from scripts.catalogue.endings import ATOMIC_CALLS

UNFINISHED: tuple[Outcome, ...] = ("passthrough", "incomplete")

_NGINX_413 = "https://github.com/open-webui/open-webui/issues/3273"


def drafts(protocol: WireProtocol) -> Iterator[Draft]:
    yield from _broken_replies(protocol)
    yield from _proxy_errors()


def _broken_replies(protocol: WireProtocol) -> Iterator[Draft]:
    moments = {
        "": ("in the middle of the text", Answer(s.CUT_TEXT)),
        "-after-call": ("after a whole call, which must not run", Answer(calls=(s.NOTE,))),
    }
    if protocol.name not in ATOMIC_CALLS:
        moments["-in-call"] = ("inside a call, which must not be repaired and run", Answer(calls=(s.CUT_NOTE,)))
    for suffix, (moment, answer) in moments.items():
        yield Draft(
            f"dropped{suffix}",
            "passthrough",
            f"The connection breaks {moment}. That is a network error, and a retry may work.",
            answer,
            condition="transport",
            modes=STREAM,
            edit=dropped,
        )
        yield Draft(
            f"no-final-event{suffix}",
            UNFINISHED,
            f"The stream closes cleanly {moment}. No stop reason came and the SDK raises nothing, so the adapter must.",
            answer,
            condition="transport",
            modes=STREAM,
        )
    yield Draft(
        "dropped",
        "passthrough",
        "The connection breaks halfway through the body. That is a network error, and a retry may work.",
        Answer(s.TEXT, stops=(protocol.stop_words["text"],)),
        condition="transport",
        modes=PLAIN,
        edit=dropped_inside_last_chunk,
        reasons=(),
    )


def _proxy_errors() -> Iterator[Draft]:
    yield Draft(
        "nginx-413",
        "request_size",
        "A proxy refused the body for its size. The page is HTML, so the status is all that a client can use.",
        _nginx_page(413, "Request Entity Too Large"),
        provider="nginx",
        provenance="transcribed",
        source=_NGINX_413,
    )
    yield Draft(
        "proxy-empty-413",
        "request_size",
        "Status 413 with no body and no content type still means too many bytes.",
        Response(413, {}, (b"",)),
        provider="proxy",
        source=f"{_NGINX_413} (the status; the page is left out)",
    )
    for status, title, why in (
        (502, "Bad Gateway", "The proxy could not reach the server. An HTML page is not always about size."),
        (429, "Too Many Requests", "The proxy limits the rate of requests. 'Too many' is not about tokens or images."),
    ):
        yield Draft(
            f"nginx-{status}",
            "passthrough",
            why,
            _nginx_page(status, title),
            provider="nginx",
            source=f"{_NGINX_413} (the form of the page, which is shown there for status 413)",
        )


def _nginx_page(status: int, title: str) -> Response:
    lines = (
        "<html>",
        f"<head><title>{status} {title}</title></head>",
        "<body>",
        f"<center><h1>{status} {title}</h1></center>",
        "<hr><center>nginx/1.26.1</center>",
        "</body>",
        "</html>",
    )
    return Response(status, {"content-type": "text/html"}, ("".join(f"{line}\r\n" for line in lines).encode(),))
