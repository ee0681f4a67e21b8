"""Faults of the connection and of proxies, which any protocol can meet."""

from collections.abc import Iterator
from dataclasses import replace

from conformance.cases.kinds import BROKE_OFF
from conformance.model.conversation import Answer
from conformance.model.wire import Response
from conformance.protocols.base import WireProtocol
from scripts.catalogue import samples as s
from scripts.catalogue.draft import PLAIN, STREAM, UNFINISHED, Draft
from scripts.catalogue.endings import sends_whole_calls

_NGINX_413 = "https://github.com/open-webui/open-webui/issues/3273"


def drafts(protocol: WireProtocol) -> Iterator[Draft]:
    yield from _broken_replies(protocol)
    yield from _proxy_errors()


def _broken_replies(protocol: WireProtocol) -> Iterator[Draft]:
    atomic = sends_whole_calls(protocol)
    # Where a call has closing events, they are written for a finished reply, which is then cut short.
    whole_call = Answer(calls=(s.NOTE,), stops=() if atomic else (protocol.stop_words["tool_call"],))
    moments = {
        "": ("in the middle of the text", Answer(s.CUT_TEXT)),
        "-after-call": ("after a whole call, which must not run", whole_call),
    }
    if not atomic:
        moments["-in-call"] = ("inside a call, which must not be repaired and run", Answer(calls=(s.CUT_NOTE,)))

    def unfinished(response: Response) -> Response:
        while protocol.read_response(response).stops:
            response = replace(response, chunks=response.chunks[:-1])
        return response

    for suffix, (moment, answer) in moments.items():
        yield Draft(
            f"dropped{suffix}",
            "passthrough",
            f"The connection breaks {moment}. That is a network error, and a retry may work.",
            answer,
            condition="transport",
            modes=STREAM,
            edit=lambda response: replace(unfinished(response), ending="dropped"),
            reasons=(),
        )
        yield Draft(
            f"no-final-event{suffix}",
            UNFINISHED,
            f"The stream closes cleanly {moment}. No stop reason came and the SDK raises nothing, so the adapter must.",
            answer,
            condition="transport",
            modes=STREAM,
            edit=unfinished,
            reasons=(),
        )
    yield Draft(
        "dropped-in-event",
        "passthrough",
        "The connection breaks inside an event. Half of an event is no part of any reply, now or in the next call.",
        Answer(s.CUT_TEXT),
        condition="transport",
        modes=STREAM,
        edit=lambda response: replace(_with_half_an_event(unfinished(response)), ending="dropped"),
        reasons=(),
        # Half of a binary frame is never handed to the SDK's types.
        deviation=None if protocol.name == "bedrock" else "Half of an event cannot be read.",
    )
    yield Draft(
        "no-content",
        UNFINISHED,
        "The stream closes cleanly before any content. With no stop reason, that is a failure and not an empty reply.",
        Answer(),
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
        edit=Response.broken_off,
        reasons=(),
        deviation="Half of a body is not JSON.",
    )


def _with_half_an_event(response: Response) -> Response:
    *whole, last = response.chunks
    return replace(response, chunks=(*whole, last[: len(last) // 2]))


def _proxy_errors() -> Iterator[Draft]:
    yield Draft(
        "nginx-413",
        "request_size",
        "A proxy refused the body for its size. The page is HTML, so the status is all that a client can use.",
        _nginx_page(413, "Request Entity Too Large"),
        provider="nginx",
        provenance="transcribed",
        source=_NGINX_413,
        universal=True,
    )
    yield Draft(
        "proxy-empty-413",
        "request_size",
        "Status 413 with no body and no content type still means too many bytes.",
        Response(413, {}, (b"",)),
        provider="proxy",
        source=f"{_NGINX_413} (the status; the page is left out)",
        universal=True,
    )
    yield Draft(
        "proxy-page-with-status-200",
        UNFINISHED,
        "A proxy answers with its sign-in page and status 200. Some SDKs hand that back, and it is no reply.",
        Response(200, {"content-type": "text/html"}, (b"<html><body><h1>Sign in to continue</h1></body></html>",)),
        provider="proxy",
        source="https://www.rfc-editor.org/rfc/rfc6585#section-6.1 (proxies that intercept; the page is a stand-in)",
        kinds=(*BROKE_OFF, "auth"),
    )
    yield Draft(
        "proxy-json-with-status-200",
        UNFINISHED,
        "A base URL that is wrong can lead to a service that answers anything with JSON. That is no reply.",
        Response.of_json({"method": "POST", "contentType": "application/json"}),
        provider="proxy",
        source=f"{s.PYDANTIC_AI}/test_openai/test_invalid_response.yaml (seen there on Chat Completions)",
        kinds=(*BROKE_OFF, "bad_request"),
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
            universal=True,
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
