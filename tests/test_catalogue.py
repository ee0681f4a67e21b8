"""The shipped cases are well formed, distinct, true to their own wire bytes, and in step with their generator."""

import json
import os
import re
from codecs import BOM_UTF8
from collections import defaultdict
from dataclasses import replace
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest
import vcr

from conformance.cases.catalogue import SHIPPED, Catalogue
from conformance.model.wire import Response
from conformance.protocols import PROTOCOLS, get_protocol
from scripts.catalogue.generate import generated_cassettes, marked_cassettes
from scripts.catalogue.pages import generated_pages, page

CATALOGUE = Catalogue()
REGENERATE = "Run `python -m scripts.catalogue`."

each_protocol = pytest.mark.parametrize("protocol", PROTOCOLS)


def answer_of(case):
    return get_protocol(case.meta.protocol).read_response(case.response)


def written(protocol):
    """The cases that were not recorded. A recording has the model, budget and words of its server."""
    return [case for case in CATALOGUE.of(protocol) if case.meta.provenance != "recorded"]


def first_object(arguments):
    """Some servers send nothing or `null` for no arguments, and one sends the arguments twice."""
    try:
        return json.JSONDecoder().raw_decode(arguments or "{}")[0] or {}
    except ValueError:
        return None


def stale(files):
    return [path.name for path, text in files.items() if not path.exists() or path.read_text("utf-8") != text]


def test_every_cassette_loads_and_lives_where_its_id_says():
    expected = {SHIPPED / case.file_name for case in CATALOGUE}
    assert set(SHIPPED.rglob("*.yaml")) == expected
    assert all(case.path == SHIPPED / case.file_name for case in CATALOGUE)
    entries = [entry for protocol in PROTOCOLS for entry in Catalogue().entries_of(protocol)]
    assert entries == [(case.meta, case.modes, case.path) for case in CATALOGUE]


@each_protocol
def test_an_id_names_the_protocol_and_the_preferred_outcome(protocol):
    for case in CATALOGUE.of(protocol):
        first, condition, _ = case.meta.id.split("/")
        preferred = case.meta.expected[0].replace("_", "-")
        allowed = {"ok": ["control"], "passthrough": ["passthrough", "transport"]}.get(preferred, [preferred])
        assert first == protocol, case.path
        assert condition in allowed, case.path


def test_the_catalogue_is_wide():
    assert sum(len(case.modes) for case in CATALOGUE) >= 400
    assert len({case.meta.provider for case in CATALOGUE}) >= 25


@each_protocol
@pytest.mark.parametrize("stream", [False, True])
def test_an_adapter_that_claims_one_provider_still_meets_the_standard_endings(protocol, stream):
    universal = {
        case.meta.id.removeprefix(f"{protocol}/")
        for case in CATALOGUE.of(protocol)
        if case.meta.universal and stream in case.modes
    }
    assert universal >= {
        *(f"control/{name}" for name in ("text", "code", "tool-call", "parallel-calls", "structured")),
        *(f"output-limit/{name}" for name in ("text", "cut-tool-call", "after-whole-call", "reasoning-only")),
        "incomplete/unknown-reason",
        "request-size/nginx-413",
        "passthrough/nginx-502",
        "transport/dropped",
        *(["transport/no-final-event"] if stream else []),
    }


@each_protocol
def test_metadata_asks_only_for_what_is_on_the_wire(protocol):
    for case in written(protocol):
        meta, answer = case.meta, answer_of(case)
        text = answer.text.removeprefix(meta.preamble or "") or answer.refusal or None
        if meta.id.endswith("/proxy-spliced-messages"):
            text = text[-len(meta.text) :]
        assert meta.text == (text if "ok" in meta.expected else None), case.path
        assert all(json.dumps(word).encode() in case.response.body for word in meta.provider_reasons), case.path
        sent = [(call.name, first_object(call.arguments)) for call in answer.calls]
        whole = [(call.name, call.arguments) for call in meta.tool_calls]
        assert whole == (sent if "ok" in meta.expected else sent[: len(whole)]), case.path
        assert "tools" in meta.needs or not sent, case.path
        assert "images" in meta.needs or "image_count" not in meta.expected, case.path


@each_protocol
def test_usage_is_near_the_budget_only_where_the_budget_was_used(protocol):
    for case in written(protocol):
        thoughts = re.findall(rb'"thoughtsTokenCount":(\d+)', case.response.body)
        if spent := (answer_of(case).output_tokens or 0) + int(thoughts[-1] if thoughts else 0):
            used = case.meta.expected[0] == "output_limit" or case.meta.id.endswith("/exact-budget")
            assert (0 <= case.meta.max_tokens - spent <= 3) == used, case.path


@each_protocol
def test_no_fixed_model_or_budget_passes_the_output_limit_cases(protocol):
    metas = {case.meta.id: case.meta for case in written(protocol) if "output_limit" in case.meta.expected}
    assert len({meta.model for meta in metas.values()}) == len(metas)
    assert len({meta.max_tokens for meta in metas.values()}) > len(metas) / 2


def what_matters(case):
    """A reply without its model, ids and numbers, and without who is said to have sent it."""
    response = case.response
    events = get_protocol(case.meta.protocol).events(response)
    text = re.sub(r"[0-9a-f]{12,}|\d+|\s", "", "".join(events).replace(case.meta.model, ""))
    marks = (b"\r\n" in response.body, b"data:{" in response.body, response.body.startswith(BOM_UTF8))
    framing = (len(response.chunks), marks, response.ending, case.meta.held_open) if response.is_stream else ()
    # One number does matter: whether the count of output tokens reaches the budget.
    full = answer_of(case).output_tokens == case.meta.max_tokens
    return response.status, response.headers.get("x-amzn-errortype"), text, framing, full, case.meta.needs


def twins(cases):
    groups = defaultdict(list)
    for case in cases:
        # Numbers matter where they change the outcome, as when the budget alone fills the window.
        # A recording is evidence for the written case that it repeats, so it is not that case's twin.
        groups[what_matters(case), case.meta.expected, case.meta.provenance == "recorded"].append(case.meta.id)
    return [ids for ids in groups.values() if len(ids) > 1]


@each_protocol
def test_no_two_cases_differ_in_nothing_that_matters(protocol):
    assert twins(CATALOGUE.of(protocol)) == []


def test_a_copy_with_other_numbers_and_another_provider_is_a_twin():
    case = next(case for case in CATALOGUE if case.meta.id == "openai-chat/context-overflow/openai-classic")
    copy = replace(
        case,
        meta=case.meta.model_copy(update={"id": "copy", "provider": "other"}),
        response=replace(case.response, chunks=(case.response.body.replace(b"8192", b"128000"),)),
    )
    assert twins([case, copy]) == [[case.meta.id, "copy"]]


@each_protocol
def test_plain_vcrpy_plays_every_cassette_that_ends_cleanly(protocol, monkeypatch):
    # Each opener would load every certificate.
    monkeypatch.setenv("SSL_CERT_FILE", os.devnull)
    for case in CATALOGUE.of(protocol):
        if case.response.ending != "clean":
            continue
        sent = case.request
        url = case.url + sent.path + (f"?{sent.query}" if sent.query else "")
        with vcr.use_cassette(str(case.path), record_mode="none") as cassette:
            try:
                reply = build_opener(ProxyHandler({})).open(Request(url, sent.body, method=sent.method))
            except HTTPError as error:
                reply = error
            assert (reply.status, reply.read()) == (case.response.status, case.response.body), case.path
            assert cassette.all_played


def test_generated_cassettes_are_up_to_date():
    files = generated_cassettes()
    assert stale(files) == [], REGENERATE
    assert set(marked_cassettes()) == set(files), REGENERATE


def test_protocol_pages_are_up_to_date():
    assert stale(generated_pages()) == [], REGENERATE


def test_a_providers_text_stays_text_on_a_page():
    case = next(case for case in CATALOGUE if case.meta.id == "openai-chat/passthrough/openai-auth")
    hostile = Response.of_json({"error": {"message": "a | b\n# <img src=x> `` [link](https://example.com)"}}, 401)
    row = page("openai-chat", [replace(case, response=hostile)]).splitlines()[-1]
    assert row.startswith(
        r"| 401, ``` a \| b # <img src=x> `` [link](https://example.com) ``` | `passthrough` (auth) |"
    )
