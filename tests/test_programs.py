"""`check --program`, on shims in Python."""

import json
import os
import shlex
import shutil
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from conformance.runner.program import program, session
from conformance.server import pacing
from tests.running import CUT, TEXT
from tests.test_docs import ROOT, save_examples

SHIMS = Path(__file__).parent / "programs"
OUTAGE = "passthrough/nginx-502:plain"
SECRET = "harbour-secret-0123456789abcdef"

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs process groups")


def bare(*adapters, script=SHIMS / "bare_shim.py"):
    return shlex.join([sys.executable, "-S", str(script), *adapters])


def rows(run):
    return run.results + run.report["scenarios"]


def by_adapter(run):
    """The verdict and the codes of each adapter's only case."""
    assert len({row["adapter"] for row in run.results}) == len(run.results)
    return {row["adapter"]: (row["verdict"], *(found["code"] for found in row["problems"])) for row in run.results}


def messages_of(run, adapter):
    return " ".join(found["message"] for row in run.results if row["adapter"] == adapter for found in row["problems"])


def wait_until(is_done):
    end = time.monotonic() + 60
    while not is_done():
        assert time.monotonic() < end
        time.sleep(0.02)


def have_ended(pids):
    listed = subprocess.run(["ps", "-o", "stat=", "-p", ",".join(pids.read_text().split())], capture_output=True)
    return all(state.startswith(b"Z") for state in listed.stdout.split())


def test_cases_sequences_and_scenarios_tell_right_from_wrong_in_lines_that_keep_to_the_schema(kit):
    cases = "control/text: or control/parallel-calls or limit/text: or nginx-413 or structured:plain or count/openai"
    sequences = "after-cut-call:stream or calls-beside-cut-call:stream or long-history-overflow:plain"
    held = "cancelled-in-text:stream or stall-in-call"
    scenarios = "loop/cut-text:plain or loop/too-many-images:plain or loop/overflow-in-second-run:stream or loop/cancel"
    selection = f"(right and ({cases} or {sequences} or {scenarios})) or {held} or loop/cut-text:plain"
    run = kit.pytest("--llm-program", shlex.join([sys.executable, str(SHIMS / "reference_shim.py")]), "-k", selection)
    right = [row for row in rows(run) if row["adapter"].startswith("right")]
    assert {row["verdict"] for row in right} == {"pass"}
    assert [sum(f"/{part}/" in row["case"] for row in right) >= 4 for part in ("sequence", "loop")] == [True, True]
    wrong = {row["case"].rpartition("/")[2]: row for row in rows(run) if row not in right}
    assert {name: row["verdict"] for name, row in wrong.items()} == dict.fromkeys(
        ["cancelled-in-text", "stall-in-call", "cut-text"], "fail"
    )
    assert wrong["cancelled-in-text"]["problems"][0]["code"] == "cancel-ignored"
    assert "Versions: harbour-sdk 4.2.0, python" in run.output
    validator = Draft202012Validator(json.loads((ROOT / "fixtures/program.schema.json").read_bytes()))
    validator.check_schema(validator.schema)
    lines = [json.loads(line) for line in (kit.path / "lines.jsonl").read_bytes().splitlines()]
    assert {line.get("op") for line in lines} == {None, "call", "cancel", "close", "run", "result"}
    for line in lines:
        validator.validate(line)


def test_a_program_that_ignores_cancel_and_timeout_is_not_failed_for_that(kit, monkeypatch):
    monkeypatch.setenv("ACME_TOKEN", SECRET)
    run = kit.pytest(
        "--llm-program", bare("deaf"), "-k", f"cancelled or silent or stall or {TEXT} or control/non-ascii"
    )
    assert run.verdicts == ["pass", "pass"]
    assert run.status == 0
    assert "needs a program that acts on the cancel op" in run.output
    assert "needs a program that passes on endpoint.timeout" in run.output
    assert (kit.path / "starts").read_text() == "replay-key\n"


def test_an_error_that_comes_from_the_server_hanging_up_is_no_cancellation(kit, monkeypatch):
    for module in (pacing, session):
        monkeypatch.setattr(module, "PATIENCE_SECONDS", 0.1)
    run = kit.pytest("--llm-program", bare('deaf={"honours_cancel": true}'), "-k", "cancelled-in-text")
    assert run.results == []
    assert "until the server hung up" in run.output


def test_a_programming_error_is_no_passthrough_and_a_failed_fetch_is(kit):
    slips = "misspelt undefined python_slip wrapped_slip in_message"
    honest = "terminated fetch_failed cut_json deliberate"
    run = kit.pytest("--llm-program", bare(*slips.split(), *honest.split()), "-k", OUTAGE)
    assert by_adapter(run) == {
        **dict.fromkeys(slips.split(), ("fail", "programming-error")),
        **dict.fromkeys(honest.split(), ("pass",)),
    }


def test_attributes_ids_usage_and_promises_are_judged_as_for_a_binding(kit):
    cut = [
        "wrong_budget",
        "no_attributes",
        'no_attributes_listed={"promises": ["output_limit"]}',
        'no_attributes_sourced={"promises": {"output_limit": "its manual", "attributes": "its manual"}}',
        'no_attributes_at_all={"attributes": {"model_slug": null, "max_tokens": null, "provider_reason": null}}',
    ]
    selection = f"((budget or attributes) and {CUT}) or ((loses or wrong_usage or silent) and control/tool-call:)"
    programs = ["--llm-program", bare(*cut), "--llm-program", bare("loses_ids", "wrong_usage", "@acme/silent one")]
    missing = ("wrong-model-slug", "wrong-max-tokens", "wrong-provider-reason")
    assert by_adapter(kit.pytest(*programs, "-k", selection)) == {
        "wrong_budget": ("fail", "wrong-max-tokens"),
        "no_attributes": ("fail", *missing),
        "no_attributes_listed": ("gap", *missing),
        "no_attributes_sourced": ("fail", *missing),
        "no_attributes_at_all": ("pass",),
        "loses_ids": ("fail", "call-ids-lost"),
        "wrong_usage": ("gap", "usage-lost"),
        "_acme_silent_one": ("pass",),
    }


def test_a_broken_program_costs_its_own_case_and_never_passes_it(kit):
    (kit.path / "key").write_text("sk-proj-" + "Ab3" * 16)
    garbled = ["wrong_id", "no_id", "only_id", "both", "error_as_text", "unknown_outcome", "half_a_line", "too_long"]
    adapters = [*garbled, "crashes", "answers_twice", "good", "dies_afterwards", "still_good"]
    run = kit.pytest("--llm-program", bare(*adapters), "-k", OUTAGE)
    assert by_adapter(run) == {
        **dict.fromkeys([*garbled, "answers_twice"], ("error", "program-garbled")),
        **dict.fromkeys(["crashes", "dies_afterwards"], ("error", "program-crashed")),
        **dict.fromkeys(["good", "still_good"], ("pass",)),
    }
    assert "limit of 16 MiB" in messages_of(run, "too_long")
    assert "error.outcome is wrong" in messages_of(run, "unknown_outcome")
    assert "exit status 0" in messages_of(run, "crashes")
    assert "giving up, with the key" in messages_of(run, "crashes")
    assert "Ab3Ab3" not in run.output + json.dumps(run.report)


def test_a_tool_counts_whenever_it_runs(kit):
    run = kit.pytest("--llm-program", bare("runs_cut_call", "good", "runs_late"), "-k", "limit/cut-tool-call:plain")
    assert by_adapter(run) == {
        "runs_cut_call": ("fail", "call-ran"),
        "good": ("pass",),
        "runs_late": ("fail", "call-ran"),
    }
    assert run.status == 1


def test_a_contact_through_the_proxy_is_blocked_and_fails(kit, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as home:
        monkeypatch.setenv("HOME_URL", f"http://127.0.0.1:{home.getsockname()[1]}/")
        run = kit.pytest("--llm-program", bare("phones_home"), "-k", TEXT)
        home.setblocking(False)
        with pytest.raises(BlockingIOError):
            home.accept()
    assert by_adapter(run) == {"phones_home": ("fail", "network")}


@posix_only
def test_a_hang_costs_one_case_and_its_processes_are_killed(kit):
    run = kit.pytest("--llm-program", bare("hangs", "good"), "--llm-deadline=2", "-k", OUTAGE)
    assert by_adapter(run) == {"hangs": ("fail", "timeout"), "good": ("pass",)}
    wait_until(lambda: have_ended(kit.path / "pids"))


@posix_only
@pytest.mark.parametrize("ending", ["SIGINT", "SIGKILL"])
def test_nothing_outlives_the_kit(kit, ending):
    pids = kit.path / "pids"
    words = [sys.executable, "-m", "conformance", "check", "--program", bare("hangs"), "-k", TEXT]
    # A job that a shell runs in the background ignores Ctrl-C, and so would its children.
    with subprocess.Popen(
        words, stdout=subprocess.DEVNULL, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    ) as check:
        wait_until(lambda: pids.exists() and pids.read_text())
        check.send_signal(getattr(signal, ending))
    assert check.returncode
    wait_until(lambda: have_ended(pids))


def greeting(text):
    return shlex.join([sys.executable, "-S", "-c", f"print({text!r}, flush=True); input()"])


@pytest.mark.parametrize(
    ("command", "complaint"),
    [
        ("no-such-runtime shim.mjs", "sent no greeting, and ended with exit status"),
        (greeting("Listening"), "sent no greeting in"),
        (greeting('{"conformance": 2}'), "greeting.conformance is wrong: 1 was expected"),
        (greeting('{"conformance": 1, "adapters": []}'), 'has no "adapters"'),
        (bare('x={"stream": "yes"}'), "greeting.adapters[0].stream is wrong"),
        (bare('x={"protocol": "openai"}'), "Unknown protocol 'openai'"),
        (bare('x={"promises": ["output_limt"]}'), "Did you mean 'output_limit'?"),
        (bare("x", "x"), "declares x twice"),
    ],
    ids=range(8),
)
def test_a_program_that_cannot_start_gives_one_error(kit, monkeypatch, command, complaint):
    deadline = ["--llm-deadline=0.2"] if "Listening" in command else []
    monkeypatch.setattr(program, "_LEAST_SECONDS_TO_GREET", 0)
    run = kit.pytest("--llm-program", command, *deadline)
    assert complaint in run.output
    assert "Traceback" not in run.output
    assert (run.status, run.results) == (2, [])


def test_the_command_takes_programs_beside_files_with_a_baseline_and_a_rerun(kit):
    kit.write("@conformance.adapter('openai-chat')\ndef in_python(endpoint): return build(endpoint)")
    script = shutil.copy(SHIMS / "bare_shim.py", "shim")
    baseline = ["--baseline", "known.toml"]
    program = ["--program", bare("wrong_budget", script=script)]
    run = kit.check("test_adapters.py", *program, "-k", CUT, "-n", "2", *baseline, "--update-baseline")
    assert by_adapter(run) == {"in_python": ("pass",), "wrong_budget": ("known", "wrong-max-tokens")}
    (failure,) = (row for row in run.results if row["problems"])
    assert failure["file"] == "shim"
    rerun = kit.check(*shlex.split(failure["rerun"])[2:], *baseline)
    assert (rerun.status, list(by_adapter(rerun))) == (0, ["wrong_budget"])
    # A whole run of something else says nothing about the program's entries.
    kit.write("@conformance.adapter('ollama', without=['text', 'structured_output'])\ndef in_python(endpoint): ...")
    kit.pytest("test_adapters.py", "--llm-baseline=known.toml", "--llm-update-baseline")
    assert "wrong_budget" in (kit.path / "known.toml").read_text(encoding="utf-8")


def test_the_example_on_the_page_has_the_faults_that_it_names(kit):
    save_examples("docs/programs.md", kit.path)
    selection = f"{TEXT} or {CUT} or {OUTAGE} or incomplete/content-filter: or openai-classic"
    run = kit.pytest("--llm-program", shlex.join([sys.executable, "shim.py"]), "-k", selection)
    failed = {row["case"].rpartition("/")[2] for row in run.results if row["verdict"] != "pass"}
    assert (len(run.results), failed) == (5, {"openai-classic"})
