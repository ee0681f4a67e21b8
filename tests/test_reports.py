"""The formats, and the commands that read saved reports."""

import json
from dataclasses import fields, replace
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path
from xml.etree import ElementTree

import jsonschema
import pytest
from markdown_it import MarkdownIt

from conformance.baseline.model import Entry
from conformance.model.result import Result
from conformance.report.markdown import LIMIT, to_markdown
from conformance.report.model import BaselineSummary, Report
from conformance.report.reading import read_report
from tests.gate_support import CUT, DATA, FILTER, NO_CUT, NO_FILTER, OVERFLOW, Project, adapter, command, result

SCHEMA = json.loads((files("conformance_fixtures") / "report.schema.json").read_text(encoding="utf-8"))
FORMATS = {"json": "report.json", "markdown": "report.md", "html": "report.html", "junit": "report.xml"}
ALL_FORMATS = [f"--llm-{name}={file}" for name, file in FORMATS.items()]
KEY, PASSWORD = "sk-" + "a1B2" * 8, "correct-horse-battery"
HOSTILE = (
    "`` </script><img src=x> ]]> | @octocat [a](http://b) \x1b[2J\x00\u202e\ud800 ##[error]boo"
    f"\n::add-mask::x\r::stop-commands::y %0A {KEY} {PASSWORD}"
)


@pytest.fixture
def project(kit):
    return Project(kit)


@pytest.fixture
def red_run(project):
    """A regression, a fix, a known failure and a stale entry."""
    project.adopt(adapter("mine", NO_CUT), adapter("old", NO_CUT), adapter("gone", NO_CUT))
    project.write(adapter("mine", NO_FILTER), adapter("old", NO_CUT))
    return project.run(*ALL_FORMATS)


def text_of(folder, name):
    return (folder / FORMATS[name]).read_text(encoding="utf-8")


def saved(path, *results, **more):
    path.write_text(replace(Report.of_run(results, ()), **more).to_json(), encoding="utf-8")
    return path


def test_the_json_report_fits_its_schema_and_stores_each_exchange_once(red_run, project):
    jsonschema.validate(red_run.report, SCHEMA)
    assert set(SCHEMA["properties"]) == set(red_run.report)
    assert set(SCHEMA["$defs"]["result"]["properties"]) == {field.name for field in fields(Result)}
    assert len(red_run.report["exchanges"]) == 3
    assert read_report(project.kit.path / "report.json").to_json() == text_of(project.kit.path, "json")


def test_every_format_can_be_made_again_from_the_json(red_run, project, capsys):
    again = project.kit.path / "again"
    status, _ = command(capsys, "merge", "report.json", *(f"--{n}={again / file}" for n, file in FORMATS.items()))
    assert status == 1
    for name in FORMATS:
        made = text_of(again, name).replace('"merged_from": ["report.json"]', '"merged_from": []')
        assert made == text_of(project.kit.path, name)


def test_markdown_has_regressions_then_fixes_then_totals(red_run, project):
    text = text_of(project.kit.path, "markdown")
    places = [text.index(part) for part in ("### Regressions (1)", FILTER, "### Fixed (1)", CUT, "gone", "### Totals")]
    assert places == sorted(places)
    assert "| `old` | 2 | 0 | 0 | 1 | 0 |" in text


def test_junit_counts_what_fails_the_run(red_run, project):
    root = ElementTree.fromstring(text_of(project.kit.path, "junit"))
    assert [root.get(name) for name in ("tests", "failures", "errors", "skipped")] == ["7", "3", "0", "1"]
    failed = {(case.get("classname"), case.get("name")) for case in root.iterfind(".//testcase[failure]")}
    assert failed == {("mine", f"{FILTER}:plain"), ("mine", f"{CUT}:plain"), ("gone", f"{CUT}:plain")}
    assert "rerun:    pytest" in root.find(".//failure").text


def test_markdown_stays_within_the_limit_and_keeps_every_section():
    many = [
        result(f"openai-chat/x/{n}", verdict, adapter=f"é{n}" * 20, change=change, fails_run=True, text="😀" * 900)
        for verdict, change in (("fail", "regression"), ("fail", "new"), ("pass", "fixed"), ("error", ""))
        for n in range(400)
    ]
    stale = tuple(Entry("a", f"b{n}", "plain", "ok", ("c",)) for n in range(2000))
    text = to_markdown(Report(tuple(many), baseline=BaselineSummary("known.toml", stale)))
    assert LIMIT * 0.8 < len(text.encode()) <= LIMIT
    assert all(part in text for part in ("Regressions (400)", "New cases (400)", "Fixed (400)", "(2000)", "**All**"))


def test_foreign_text_is_inert_and_secrets_are_masked_everywhere(project, monkeypatch):
    monkeypatch.setenv("ACME_PASSWORD", PASSWORD)
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(project.kit.path / "summary.md"))
    project.kit.path.joinpath("hostile.json").write_text(json.dumps(HOSTILE), encoding="utf-8")
    project.write("""
import json, warnings
TEXT = json.load(open("hostile.json"))
CUT_SHORT = "x" * 375 + os.environ["ACME_PASSWORD"]

@conformance.adapter("openai-chat")
def mine(endpoint):
    print(TEXT.replace("\\ud800", ""))
    warnings.warn(TEXT)
    return faulty(endpoint, OutputTokenLimitError=RuntimeError(TEXT), IncompleteResponseError=OSError(CUT_SHORT))
""")
    project.file.touch()
    run = project.run(*ALL_FORMATS, "-rA", fresh=True)
    texts = {name: text_of(project.kit.path, name) for name in FORMATS} | {"terminal": run.output}
    for text in texts.values():
        assert "boo" in text
        assert not any(bad in text for bad in (KEY, PASSWORD[:8], "\x1b", "\x00", "\u202e"))
    assert "##[" not in run.output
    commands = [line for line in run.output.splitlines() if line.lstrip().startswith("::")]
    assert [line.startswith("::error file=test_adapters.py,line=") for line in commands] == [True, True]
    assert " %250A " in commands[1]
    assert "<img" not in texts["html"]
    assert "<img src=x>" in ElementTree.fromstring(texts["junit"]).findall(".//failure")[1].text
    rendered = MarkdownIt().enable("table").render(texts["markdown"])
    assert not any(tag in rendered for tag in ("<img", "<a ", "</script"))
    assert (project.kit.path / "summary.md").read_text(encoding="utf-8") == texts["markdown"] + "\n"


def test_only_the_outermost_run_writes_the_step_summary(project, monkeypatch):
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(summary := project.kit.path / "summary.md"))
    project.adopt(adapter())
    summary.unlink()
    inner = "[sys.executable, '-m', 'pytest', 'test_adapters.py', '--llm-cases=cases', '--llm-no-shipped-cases']"
    project.kit.write(f"import subprocess\ndef test_nested():\n    subprocess.run({inner}, check=True)", "test_outer")
    assert project.run().status == 0
    assert summary.read_text(encoding="utf-8").count("LLM conformance") == 1


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("conftest", "import absent_module"),
        ("test_adapters", "import absent_module"),
        ("test_adapters", "@conformance.adapter('openai-chat')\ndef mine(endpoint):\n    os.kill(os.getpid(), 9)"),
    ],
    ids=["conftest", "collection", "killed"],
)
def test_a_run_that_dies_leaves_no_green_report_behind(project, name, source):
    project.write(adapter())
    assert project.update(*ALL_FORMATS).report["passed"]
    project.write(source, name=name)
    assert project.kit.pytester.runpytest_subprocess(*ALL_FORMATS).ret != 0
    assert json.loads(text_of(project.kit.path, "json"))["passed"] is False
    assert all("Incomplete" in text_of(project.kit.path, name) for name in ("markdown", "html", "junit"))
    assert ElementTree.fromstring(text_of(project.kit.path, "junit")).get("errors") == "1"


def test_nor_does_a_mistyped_target(tmp_path, capsys):
    file = saved(tmp_path / "report.json", result())
    assert command(capsys, "check", "no_such_file.py", "--json", file)[0] == 2
    assert not read_report(file).passed


@pytest.mark.parametrize(
    ("old", "new", "status", "heading"),
    [
        (result(), result(), 0, "No change."),
        (result(), result(verdict="fail"), 1, "Regressions (1)"),
        (result(), result(verdict="gap"), 1, "Regressions (1)"),
        (result(), result(verdict="known"), 1, "Regressions (1)"),
        (result(verdict="fail"), result(verdict="known"), 0, "No change."),
        (result(verdict="fail"), result(verdict="error", code="no-request"), 1, "Regressions (1)"),
        (result(verdict="fail"), result(verdict="fail", code="unnoticed"), 1, "Failing in another way (1)"),
        (result(verdict="fail", code="unnoticed"), result(verdict="gap"), 0, "Improved"),
        (result(verdict="fail"), result(verdict="fail", exception="OSError"), 0, "No change."),
        (result(verdict="fail", exception="KeyError"), result(verdict="fail", exception="OSError"), 1, "another way"),
        (result(verdict="gap"), result(verdict="fail"), 1, "Failing in another way (1)"),
        (result(verdict="error"), result(verdict="error"), 2, "could not judge 1 case"),
        (result(verdict="fail"), result(), 0, "Fixed (1)"),
        (result(), result(OVERFLOW, "fail"), 1, "New cases that fail (1)"),
        (result(verdict="fail"), result(OVERFLOW), 2, f"No longer run (1)\n  mine {CUT}:plain"),
        (result(kind="scenario"), result(verdict="fail", kind="scenario"), 1, "Regressions (1)"),
    ],
)
def test_diff(tmp_path, capsys, old, new, status, heading):
    reports = [saved(tmp_path / f"{n}.json", result(FILTER), one) for n, one in enumerate((old, new))]
    actual, output = command(capsys, "diff", *reports)
    assert actual == status
    assert heading in output


def test_an_incomplete_or_empty_report_is_green_in_neither_diff_nor_merge(tmp_path, capsys):
    whole, empty = saved(tmp_path / "whole.json", result()), saved(tmp_path / "empty.json")
    cut = saved(tmp_path / "cut.json", result(), interruptions=("A worker crashed.",))
    for arguments in (["diff", whole, cut], ["diff", cut, whole], ["diff", whole, empty], ["merge", whole, cut]):
        assert command(capsys, *arguments)[0] == 2
    assert command(capsys, "merge", empty)[0] == command(capsys, "merge", whole, empty)[0] == 2


def test_diff_accepts_missing_cases_only_when_told_and_never_from_an_incomplete_run(tmp_path, capsys):
    whole = saved(tmp_path / "whole.json", result(), result(FILTER, "fail"))
    part = saved(tmp_path / "part.json", result())
    cut = saved(tmp_path / "cut.json", result(), interruptions=("A worker crashed.",))
    assert command(capsys, "diff", whole, part, "--allow-missing")[0] == 0
    for pair in ((whole, cut), (cut, whole)):
        status, output = command(capsys, "diff", *pair, "--allow-missing")
        assert (status, FILTER in output) == (2, False)


@pytest.mark.skipif(not Path("/dev/stdout").exists(), reason="needs /dev/stdout")
def test_a_report_can_go_to_standard_output_that_is_a_file(project):
    project.adopt(adapter())
    output = project.check("--markdown=/dev/stdout").output
    assert "**Passed: 3 pass.**" in output
    assert "Incomplete" not in output


def test_merged_shards_equal_one_run_in_any_order(project, capsys):
    project.adopt(adapter("mine", NO_CUT))
    whole = project.run().report
    for name, selection in (("a.json", "control"), ("b.json", "not control")):
        project.run("-k", selection, f"--llm-json={name}")
    (project.kit.path / "report.json").unlink(missing_ok=True)
    for names in (["a.json", "b.json"], ["b.json", "a.json", "b.json"]):
        assert command(capsys, "merge", *names, "--json", "report.json")[0] == 0
        assert json.loads(text_of(project.kit.path, "json")) == whole | {"merged_from": ["a.json", "b.json"]}


@pytest.mark.parametrize("names_entries", [True, False], ids=["now", "release 0.1.0"])
def test_merge_does_not_pass_while_no_report_ran_a_known_case(project, capsys, names_entries):
    project.adopt(adapter("mine", NO_CUT, NO_FILTER), adapter("second", NO_CUT), adapter("clean"))
    for name, selection in {"a": "mine and limit", "b": "mine and not limit", "c": "second", "d": "clean"}.items():
        report = project.run("-k", selection).report
        if not names_entries:
            del report["baseline"]["unchecked_keys"]
        Path(name).write_text(json.dumps(report), encoding="utf-8")
    assert command(capsys, "merge", *"abc")[0] == command(capsys, "merge", "a", "--allow-missing")[0] == 0
    for files_given in ("ab", "abd", "acd", "d"):
        status, output = command(capsys, "merge", *files_given)
        assert (status, "Passed" in output, "that no report ran" in output) == (2, False, True)
    assert ("1 of them for second" in command(capsys, "merge", *"ab")[1]) == names_entries


def test_a_forgotten_value_does_not_make_merge_replace_a_report(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    red, green = saved(Path("a.json"), result(verdict="fail")), saved(Path("b.json"), result())
    killed = saved(Path("killed.json"), interruptions=("It was killed.",))
    command(capsys, "merge", red, "--json", "merged-a.json")
    command(capsys, "merge", green, "--json", "merged-b.json")
    mistakes = [(name, file, green) for name in FORMATS for file in (red, killed)]
    for name, file, other in [*mistakes, ("json", Path("merged-a.json"), "merged-b.json")]:
        before = file.read_bytes()
        status, output = command(capsys, "merge", f"--{name}", file, other)
        assert (status, "would be lost" in output, file.read_bytes()) == (2, True, before)


def test_merge_rewrites_its_earlier_output_even_after_it_failed(tmp_path, capsys):
    red, green = saved(tmp_path / "a.json", result(verdict="fail")), saved(tmp_path / "b.json", result())
    options = [f"--{name}={tmp_path / file}" for name, file in FORMATS.items()]
    statuses = [command(capsys, "merge", file, *options)[0] for file in (red, tmp_path / "absent.json", green)]
    assert statuses == [1, 2, 0]
    assert read_report(tmp_path / "report.json").passed


@pytest.mark.parametrize(
    ("option", "file", "text"),
    [
        ("markdown", "README.md", "# A project"),
        ("json", "package.json", '{"name": "a"}'),
        ("html", "index.html", "<!doctype html><title>A site</title>"),
        ("junit", "pom.xml", '<?xml version="1.0"?><project/>'),
        ("html", "shim.mjs", "export {}"),
    ],
)
def test_no_report_replaces_a_file_of_another_kind(tmp_path, capsys, option, file, text):
    (tmp_path / file).write_text(text, encoding="utf-8")
    status, output = command(capsys, "check", "reference", f"--{option}", tmp_path / file)
    assert (status, "would be lost" in output, (tmp_path / file).read_text(encoding="utf-8")) == (2, True, text)


def test_a_finding_that_adapters_share_is_printed_once(tmp_path, capsys):
    shared = [result(case, "fail", adapter=name) for name in ("first", "second") for case in (CUT, FILTER)]
    broken = [result(verdict="error", adapter=name, text=f"No {name}.") for name in ("key", "host")]
    _, output = command(capsys, "merge", saved(tmp_path / "a.json", *shared, *broken), "--markdown", tmp_path / "a.md")
    for text in (output, (tmp_path / "a.md").read_text(encoding="utf-8")):
        assert text.count("The budget is used up.") == 1
        assert all(part in text for part in ("first, second", f"second {FILTER}:plain", "No key.", "No host."))


def test_one_reply_is_a_findings_example_before_a_sequence(tmp_path, capsys):
    results = result("openai-chat/a/b", "fail", kind="sequence"), result(CUT, "fail", level="dialect")
    assert f"case:     {CUT}" in command(capsys, "merge", saved(tmp_path / "a.json", *results))[1]


def test_versions_lead_with_the_library_under_test(tmp_path, capsys):
    report = saved(tmp_path / "a.json", result(library=("hypothesis", "ai 6.0.357")))
    assert f"Versions: ai 6.0.357, hypothesis {version('hypothesis')}, python" in command(capsys, "merge", report)[1]


def test_where_jobs_disagree_the_worse_verdict_stands(tmp_path, capsys):
    good = saved(tmp_path / "a.json", result(), versions={"openai": "2.0"})
    bad = saved(tmp_path / "b.json", result(verdict="fail"), versions={"openai": "1.0"})
    status, output = command(capsys, "merge", bad, good)
    assert status == 1
    assert "mine: 1 fail\nVersions: openai 1.0 / 2.0" in output


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"format": 1', '"format": 2', "format is 2, and this kit reads 1"),
        ('"verdict": "pass"', '"verdict": "fine"', "results[0].verdict: Input should be"),
        ('"verdict": "pass"', '"verdict": "fail"', "results[0].problems: is empty"),
        ('"stream": false, ', "", "results[0].stream: Field required"),
        ('"complete": true', '"complete": "yes"', "complete: Input should be a valid boolean"),
        ("}\n", "", "is no report: Invalid JSON"),
    ],
)
def test_a_bad_report_names_the_file_and_the_field(tmp_path, capsys, old, new, message):
    file = saved(tmp_path / "report.json", result())
    file.write_text(file.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    status, output = command(capsys, "diff", file, file)
    assert status == 2
    assert f"report.json: {message}" in output


def test_a_format_1_report_still_opens_as_do_fields_of_later_releases(tmp_path, capsys):
    text = (DATA / "report-format-1.json").read_text(encoding="utf-8")
    jsonschema.validate(json.loads(text), SCHEMA)
    file = tmp_path / "report.json"
    file.write_bytes(text.replace('"why":', '"later": 1, "why":').replace("\n", "\r\n").encode("utf-8-sig"))
    status, output = command(capsys, "merge", file, "--html", tmp_path / "report.html")
    assert status == 1
    assert "Failed: 1 regression, 1 fixed but still in the baseline, 1 stale in the baseline" in output
