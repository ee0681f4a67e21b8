"""`drift` is quiet about what changes on every call, and loud about what decides the outcome."""

from dataclasses import replace

import pytest

from conformance.model.conversation import Fault
from conformance.protocols import PROTOCOLS
from tests.recording_support import KEY, WINDOW, Provider, record, run

WORDING = "The prompt is too long: 3,012 tokens > 2000 (request req_9fK2mQx7Lp41, after 0.5 s)"
OVERFLOW = Fault(WORDING, "invalid_request_error", "too_long")


@pytest.fixture(autouse=True)
def _key(monkeypatch):
    monkeypatch.setenv("MY_VAR", KEY)


def drift(capsys, provider, *more):
    sizes = ("--context-window", WINDOW, "--request-mib", 2, "--images", 30)
    return run(capsys, "drift", *provider.flags(), *sizes, "--yes", *more)


@pytest.mark.parametrize(("protocol", "flag"), [*zip(PROTOCOLS, [(), ("--out",), ("--cases",)] * 2, strict=True)])
def test_a_second_recording_is_quiet_and_writes_nothing(capsys, tmp_path, protocol, flag):
    with Provider(protocol) as provider:
        record(capsys, provider, tmp_path)
        before, sent = {path: path.read_bytes() for path in tmp_path.iterdir()}, len(provider.requests)
        usual = provider.answer_to
        provider.answer_to = lambda query: replace(usual(query), id="another-id", input_tokens=99)
        ran = drift(capsys, provider, *flag, tmp_path)
    assert (ran.status, len(provider.requests)) == (0, 2 * sent), ran.output
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.parametrize(
    ("change", "status", "exit_status", "shown"),
    [
        ({"message": "The prompt is too long: 17 tokens > 9 (request req_Abcdefgh2, after 12 s)"}, 400, 0, "No drift"),
        ({"message": "Your input does not fit."}, 400, 1, "-> 'Your input does not fit.'"),
        ({"type": "bad_request"}, 400, 1, "error type: 'invalid_request_error' -> 'bad_request'"),
        ({"code": "1261"}, 400, 1, "error code: 'too_long' -> '1261'"),
        ({}, 422, 1, "status: '400' -> '422'"),
        ({"message": "Rate limit reached."}, 429, 2, "not compared"),
    ],
)
def test_an_error_is_compared_without_its_numbers(capsys, tmp_path, change, status, exit_status, shown):
    with Provider() as provider:
        provider.reply = lambda *_: provider.protocol.write_fault(OVERFLOW, 400)
        record(capsys, provider, tmp_path, "--only", "overflow")
        provider.reply = lambda *_: provider.protocol.write_fault(replace(OVERFLOW, **change), status)
        ran = drift(capsys, provider, tmp_path)
    assert ran.status == exit_status
    assert shown in ran.output


@pytest.mark.parametrize("condition", ["text", "budget-in-text"])
def test_a_new_stop_reason_is_drift(capsys, tmp_path, condition):
    with Provider() as provider:
        record(capsys, provider, tmp_path, "--only", condition)
        usual = provider.answer_to
        provider.answer_to = lambda query: replace(usual(query), stops=("eos",))
        ran = drift(capsys, provider, tmp_path)
    assert ran.status == 1
    assert "' -> 'eos'" in ran.output


def test_it_never_reports_no_drift_for_what_it_did_not_compare(capsys, tmp_path):
    with Provider() as provider:
        assert "holds no .yaml" in drift(capsys, provider, tmp_path).output
        for name in ("one", "two"):
            record(capsys, provider, tmp_path, "--only", "overflow", "--provider", name)
        assert "Give --provider, one of: one, two" in drift(capsys, provider, tmp_path).output
        assert drift(capsys, provider, tmp_path, "--provider", "one", "--only", "text").status == 2
        assert "needs --context-window" in run(capsys, "drift", tmp_path, *provider.flags(), "--provider=one").output


@pytest.mark.parametrize("status", [429, 503])
def test_an_outage_is_neither_drift_nor_the_lack_of_it(capsys, tmp_path, status):
    with Provider() as provider:
        record(capsys, provider, tmp_path, "--only", "text")
        provider.reply = lambda *_: provider.protocol.write_fault(Fault("Busy."), status)
        ran = drift(capsys, provider, tmp_path)
    assert (ran.status, ran.output.splitlines()[-1]) == (2, "0 of 2 replies changed, and 2 were not compared.")
