"""Each label says no more than is known: who sends a reply, to which request, and what kind of error it is."""

import pytest

from conformance.cases.kinds import kinds_of_status
from conformance.protocols import get_protocol
from tests.test_catalogue import CATALOGUE, answer_of, each_protocol, written

# The stop words that answer only a request which asked for a feature.
OPT_IN_WORDS = {
    "queued": "background",
    "in_progress": "background",
    "cancelled": "background",
    "steered": "steering",
    "compaction": "compaction",
    "pause_turn": "server_tools",
    "TOO_MANY_TOOL_CALLS": "server_tools",
    "stop_sequence": "stop_sequences",
    "schema_enforcement_failed": "schema",
    "NO_IMAGE": "image_output",
}


def files(cases):
    return [case.file_name for case in cases]


def test_every_error_that_may_pass_through_has_its_kinds():
    assert files(case for case in CATALOGUE if "passthrough" in case.meta.expected and not case.meta.kinds) == []


def test_a_library_that_goes_by_the_status_has_the_right_kind():
    errors = [case for case in CATALOGUE if case.meta.kinds and case.response.is_error]
    assert len(errors) > 100
    assert files(case for case in errors if kinds_of_status(case.response.status)[0] not in case.meta.kinds) == []


@each_protocol
def test_only_the_owners_replies_and_the_pages_of_proxies_are_universal(protocol):
    owner = get_protocol(protocol).owner
    others = [case for case in CATALOGUE.of(protocol) if case.meta.universal and case.meta.provider != owner]
    assert others
    assert files(case for case in others if not case.response.is_error or case.response.body.startswith(b"{")) == []


def test_a_made_up_reason_is_hypothetical():
    made_up = [case for case in CATALOGUE if b"capacity_reclaimed" in case.response.body.lower()]
    assert made_up
    assert {case.meta.level for case in made_up} == {"hypothetical"}


def test_a_hypothetical_reply_claims_no_capture():
    assert {case.meta.provenance for case in CATALOGUE if case.meta.level == "hypothetical"} == {"constructed"}


def test_a_reply_that_needs_a_feature_names_it():
    labels = {
        (word, case.meta.only_if_asked)
        for case in CATALOGUE
        # Every Responses stream passes through `in_progress`, and one that breaks off stays there.
        if case.meta.condition != "transport" and not answer_of(case).fault
        for word in answer_of(case).stops[:1]
        if word in OPT_IN_WORDS
    }
    assert labels == set(OPT_IN_WORDS.items())


@each_protocol
def test_finished_replies_have_call_ids_and_usage_of_their_own(protocol):
    finished = [case for case in written(protocol) if case.meta.expected == ("ok",)]
    finished = [case for case in finished if not case.meta.id.endswith("-no-usage")]
    answers = [answer_of(case) for case in finished]
    assert all(answer.input_tokens and answer.output_tokens for answer in answers)
    assert len({(answer.input_tokens, answer.output_tokens) for answer in answers}) > 10
    for case, answer in zip(finished, answers, strict=True):
        ids = {call.id for call in answer.calls}
        if case.meta.id.endswith(("-id", "-ids")):
            assert ids == {""}, case.path
        else:
            assert len(ids - {""}) == len(answer.calls), case.path


@each_protocol
@pytest.mark.parametrize("stream", [False, True])
def test_the_control_with_code_changes_under_any_tidying_of_white_space(protocol, stream):
    cases = CATALOGUE.of(protocol)
    (text,) = (case.meta.text for case in cases if case.meta.id.endswith("/control/code") and stream in case.modes)
    assert text.lstrip() != text != text.rstrip()
    assert all(space in text.strip() for space in ("\t", "\n\n\n", " \n", "\n  "))
