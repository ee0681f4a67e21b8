"""Right gateways pass every case, and each wrong one fails for its own reason."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from conformance.cases.catalogue import Catalogue
from conformance.judge.gateway import gateway_problems
from conformance.judge.gateway_reading import read_reply
from conformance.model.conversation import Fault, Query
from conformance.model.wire import Response
from conformance.protocols import PROTOCOLS, get_protocol
from conformance.protocols.framing import sse_event, streamed
from conformance.runner.gateway.declaration import FRONTS
from tests.gateways import Translator

CATALOGUE = Catalogue()


def problems_of(kind, case, stream, front="openai-chat"):
    """The judge needs no socket: the gateway is handed the upstream's reply."""
    gateway = kind(SimpleNamespace(protocol=case.meta.protocol, model="m"), front)
    gateway.ask = lambda query: case.response
    reply = gateway.answer(gateway.front.write_request(Query("m", (), 9, stream))) or Response(0, {}, (), "dropped")
    found = gateway_problems(case, read_reply(gateway.front, reply), stream, [])
    return [f"{problem.severity} {problem.code}" for problem in found]


@pytest.mark.parametrize("protocol", FRONTS)
def test_a_relay_passes_every_case_even_if_it_ends_a_dropped_reply_cleanly(protocol):
    for case in CATALOGUE.of(protocol):
        for reply in (case.response, replace(case.response, ending="clean")):
            got = read_reply(get_protocol(protocol), reply)
            assert gateway_problems(case, got, case.modes[0], []) == [], case.meta.id


@pytest.mark.parametrize("upstream", PROTOCOLS)
def test_a_right_translator_fails_no_case_on_any_front(upstream):
    for case in CATALOGUE.of(upstream):
        for front in FRONTS:
            found = problems_of(Translator, case, case.modes[-1], front)
            assert not [problem for problem in found if not problem.startswith("gap")], (case.meta.id, front)


def changed(**methods):
    return type("Changed", (Translator,), methods)


def saying(word):
    return changed(stop_word=lambda self, answer: word)


def with_status(status):
    return changed(status_of=lambda self, reply, fault: status)


def with_error(change, status=None):
    return changed(error=lambda self, fault, own: self.front.write_fault(change(fault), status or own))


def with_answer(change):
    return changed(reply=lambda self, answer, query: Translator.reply(self, change(answer), query))


def with_events(change):
    def reply(self, answer, query):
        whole = Translator.reply(self, answer, query)
        return replace(whole, chunks=tuple(change(list(whole.chunks))))

    return changed(reply=reply)


def breaking_with(*stops):
    return changed(broken=lambda self, answer, query: self.reply(replace(answer, stops=stops), query))


def erring_with(*events, ending="clean"):
    reply = replace(streamed("text/event-stream", map(sse_event, events)), ending=ending)
    return changed(error=lambda self, fault, status: reply)


STOP = sse_event({"choices": [{"index": 0, "delta": {}, "finish_reason": "stop"}]})
NEVER_STREAMS = changed(reply=lambda self, answer, query: self.front.write_response(answer, model="m", stream=False))
HANGS_UP = changed(error=lambda self, fault, status: None)
OVERFLOW = "anthropic/context-overflow/anthropic-prompt-too-long:plain"
TOO_LARGE = "anthropic/request-size/anthropic-request-too-large:plain"

VERDICTS = [
    (breaking_with("stop"), "anthropic/transport/dropped:stream", "fail invented-stop"),
    (breaking_with("stop"), "gemini/transport/no-final-event:stream", "fail invented-stop"),
    (breaking_with("length"), "anthropic/transport/dropped:stream", "fail wrong-class"),
    (breaking_with("content_filter"), "anthropic/transport/no-final-event:stream", "fail wrong-class"),
    (breaking_with(), "anthropic/transport/dropped:stream", None),
    (erring_with("[DONE]"), "anthropic/transport/dropped:stream", "fail error-lost"),
    (saying("stop"), "anthropic/context-overflow/window-full:plain", "fail unnoticed"),
    (saying("stop"), "anthropic/incomplete/refusal:plain", "fail unnoticed"),
    (saying("stop"), "anthropic/incomplete/unknown-reason:plain", "gap unnoticed"),
    (saying("stop"), "anthropic/incomplete/pause-turn:plain", "gap unnoticed"),
    (saying("stop"), "openai-chat/control/together-eos:plain", None),
    (saying("tool_calls"), "gemini/output-limit/after-whole-call:stream", "fail unnoticed"),
    (saying("length"), "gemini/incomplete/safety:plain", "fail wrong-class"),
    (saying("length"), "gemini/incomplete/malformed-function-call:plain", None),
    (saying("length"), "anthropic/control/text:plain", "fail false-alarm"),
    (saying("max_tokens"), "anthropic/output-limit/text:plain", "fail wrong-class"),
    (
        saying("max_tokens"),
        "bedrock/context-overflow/model-context-window-exceeded:plain anthropic",
        "fail wrong-class",
    ),
    (with_events(lambda e: [*e[:-1], STOP, e[-1]]), "anthropic/output-limit/text:stream", "fail unnoticed"),
    (with_events(lambda e: e[:1] + e[2:]), "anthropic/control/text:stream", "fail text-lost"),
    (with_events(lambda e: e[:4] + e[5:]), "anthropic/control/text:stream openai-responses", "fail text-lost"),
    (with_answer(lambda a: replace(a, text=a.text.strip())), "anthropic/control/code:plain", "fail text-lost"),
    (with_answer(lambda a: replace(a, text="")), "anthropic/output-limit/text:plain", "fail text-lost"),
    (with_answer(lambda a: replace(a, calls=a.calls[:1])), "gemini/control/parallel-calls:plain", "fail calls-lost"),
    (saying(None), "openai-chat/output-limit/cut-call-labelled-tool-calls:plain anthropic", None),
    (breaking_with("stop"), "openai-chat/transport/open-webui-early-stop:stream", "gap invented-stop"),
    (breaking_with("stop"), "openai-chat/transport/open-webui-early-stop-dropped:stream", "fail invented-stop"),
    (
        with_answer(lambda a: replace(a, text="")),
        "anthropic/passthrough/proxy-spliced-messages:stream",
        "gap text-lost",
    ),
    (NEVER_STREAMS, "anthropic/control/text:stream", "fail wrong-form"),
    (with_error(lambda f: Fault("Bad request.")), OVERFLOW, "fail limit-lost"),
    (with_error(lambda f: Fault(f"Upstream said {f.message.encode()!r}")), OVERFLOW, "gap code-lost"),
    (with_error(lambda f: Fault("Too long.", code="context_length_exceeded")), OVERFLOW, None),
    (with_error(lambda f: Fault(f.message)), "openai-chat/context-overflow/openai-classic:plain", "gap code-lost"),
    (with_error(lambda f: Fault(f.message)), "openai-chat/context-overflow/openai-classic:plain anthropic", None),
    (with_error(lambda f: Fault(f.message)), "openai-chat/context-overflow/vllm-input-length:plain", None),
    (with_error(lambda f: Fault("No.")), "openai-chat/context-overflow/vllm-flat-body:plain", "gap limit-lost"),
    (with_error(lambda f: Fault("No.")), "anthropic/image-count/anthropic-too-much-media:plain", "fail limit-lost"),
    (with_error(lambda f: Fault("No.")), TOO_LARGE, None),
    (with_status(400), TOO_LARGE, "gap code-lost"),
    (with_status(400), "anthropic/request-size/proxy-empty-413:plain", "fail limit-lost"),
    (
        with_error(lambda f: replace(f, code="context_length_exceeded")),
        "anthropic/passthrough/anthropic-budget-above-cap:plain",
        "fail false-overflow",
    ),
    (with_status(400), "anthropic/passthrough/overloaded-error:plain", "fail retry-lost"),
    (with_status(400), "bedrock/passthrough/throttling-exception-frame:stream", "fail retry-lost"),
    (with_status(400), "openai-chat/context-overflow/proxy-from-anthropic-500:plain", None),
    (with_status(502), "anthropic/passthrough/anthropic-auth:plain", "fail retry-invited"),
    (with_status(503), "anthropic/passthrough/rate-limit-error:plain", None),
    (with_status(200), "anthropic/passthrough/rate-limit-error:plain", "fail error-lost"),
    (erring_with({"error": {"message": "No."}}), "anthropic/passthrough/rate-limit-error:stream", "fail retry-lost"),
    (
        erring_with("[DONE]", {"error": {"message": "No."}}),
        "gemini/passthrough/error-in-stream:stream",
        "fail error-lost",
    ),
    (erring_with(ending="dropped"), "gemini/passthrough/error-in-stream:stream", None),
    (HANGS_UP, "anthropic/passthrough/api-error:plain", "fail no-reply"),
    (HANGS_UP, "anthropic/transport/dropped:plain", None),
]


@pytest.mark.parametrize(("kind", "route", "expected"), VERDICTS, ids=[f"{row[1]}-{row[2]}" for row in VERDICTS])
def test_each_change_gets_its_own_verdict(kind, route, expected):
    label, *front = route.split()
    name, _, mode = label.partition(":")
    stream = mode == "stream"
    (case,) = (case for case in CATALOGUE.named(name) if stream in case.modes)
    assert problems_of(kind, case, stream, *front) == ([expected] if expected else [])
