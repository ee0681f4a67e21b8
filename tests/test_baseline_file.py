"""The baseline as a file that people edit, merge and save in their own ways."""

import datetime
import re
import tomllib
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from conformance.baseline.model import Baseline, Entry
from conformance.baseline.notes import notes_in
from conformance.baseline.reading import read_baseline
from conformance.baseline.writing import write_baseline
from conformance.model.errors import UsageError
from tests.gate_support import ABORT, CUT, DATA, FILTER, NO_CUT, NO_FILTER, Project, adapter, changes, command

ENTRY = '[[known]]\nadapter = "a"\ncase = "b"\nmode = "plain"\nobserved = "ok"\nproblems = ["unnoticed"]\n'
GROUP = (
    'format = 2\n[[known]]\nadapter = "a"\nobserved = "ok"\nproblems = ["unnoticed"]\n[known.cases]\n"b:plain" = {}\n'
)
FORMAT_1 = (DATA / "baseline-format-1.toml").read_text(encoding="utf-8")
"""Saved by release 0.1.0, after someone had written in it."""


@pytest.fixture
def project(kit):
    return Project(kit)


def test_a_group_shows_its_fault_once_and_a_line_what_differs(project):
    project.add_case(ABORT)
    project.adopt(adapter("mine", NO_FILTER))
    assert project.groups == [
        {
            "adapter": "mine",
            "cause": "a reply that the provider stopped escapes as a general error",
            "reason": "",
            "verdict": "fail",
            "expected": "incomplete",
            "observed": "passthrough",
            "exception": "RuntimeError",
            "problems": ["wrong-class"],
            "cases_from": "cases",
            "cases": {f"{FILTER}:plain": {}, f"{ABORT}:plain": {}},
        }
    ]
    project.edit(f'"{ABORT}:plain" = {{}}', f'"{ABORT}:plain" = {{ exception = "OSError" }}')
    assert changes(project.run()) == {ABORT: "changed"}


def test_an_update_keeps_what_people_wrote(project):
    project.adopt(adapter("mine", NO_CUT))
    reason = 'reason = """\nSee the tracker.\n[[known]]\n# not a comment"""\nticket = 12\n'
    line = f'# Above the case.\n"{CUT}:plain" = {{ seen = 2 }}  # Beside the case.\n'
    project.edit("[[known]]", "# Alone.\n\n# Above the cut.\n[[known]]")
    project.edit('observed = "passthrough"', 'observed = "passthrough"  # Beside.')
    project.edit('reason = ""\n', reason)
    project.edit(f'"{CUT}:plain" = {{}}\n', line)
    project.edit("[adapters]", "[adapters]  # In the record.")
    before = project.text
    project.write(adapter("mine", NO_CUT, NO_FILTER))
    project.update()
    project.write(adapter("mine", NO_CUT))
    project.update()
    assert project.text == before

    project.write(adapter("mine", "OutputTokenLimitError=ContextOverflowError()", NO_FILTER))
    run = project.update()
    assert "1 added, 1 changed, 0 removed" in run.output
    assert run.results[-1]["reason"].startswith("See the tracker.")
    for kept in ("# Above the cut.\n[[known]]", '"context_overflow"  # Beside.', reason, "seen = 2", "Beside the case"):
        assert kept in project.text

    project.write(adapter("mine", NO_FILTER))
    project.update()
    assert "# Alone." in project.text
    assert "Above the c" not in project.text


def test_a_cause_that_someone_split_stays_split(project):
    project.add_case(ABORT)
    project.adopt(adapter("mine", NO_FILTER))
    header = project.text[project.text.index("[[known]]") : project.text.index(f'"{FILTER}')]
    project.edit(f'"{ABORT}:', "\n" + header.replace('reason = ""', 'reason = "Only vLLM."') + f'"{ABORT}:')
    project.write(adapter("mine", NO_FILTER, NO_CUT))
    project.update()
    assert [group["reason"] for group in project.groups] == ["", "Only vLLM.", ""]


def test_renamed_adapters_take_their_reasons_and_comments_along(project):
    project.adopt(adapter("alpha", NO_CUT), adapter("omega", NO_CUT))
    project.edit("[[known]]", "# Alone.\n\n# Above.\n[[known]]")
    project.edit('reason = ""', 'reason = "First."')
    project.edit('reason = ""', 'reason = "Last."')
    project.write(adapter("the_alpha", NO_CUT, NO_FILTER), adapter("an_omega", NO_CUT))
    assert project.update().status == 0
    reasons = [(group["adapter"], group["reason"]) for group in project.groups]
    assert reasons == [("an_omega", "Last."), ("the_alpha", ""), ("the_alpha", "First.")]
    assert '# Above.\n[[known]]\nadapter = "the_alpha"\ncause = "a used-up' in project.text
    assert project.text.count("# Alone.") == 1


def test_so_does_one_that_a_partial_update_meets_first(project):
    project.adopt(adapter("alpha", NO_CUT), adapter("other"))
    project.edit('reason = ""', 'reason = "Kept."')
    project.write(adapter("beta", NO_CUT), adapter("other"))
    assert project.update("-k", "beta").status == project.update().status == 0
    assert [(group["adapter"], group["reason"]) for group in project.groups] == [("beta", "Kept.")]


def test_a_windows_file_gives_the_same_verdicts_and_stays_one(project):
    project.adopt(adapter("mine", NO_CUT))
    project.edit('verdict = "fail"', "\n  verdict='Fail'\n\n")
    project.edit(':plain" =', ':Plain" =')
    project.file.write_bytes(b"\xef\xbb\xbf" + project.text.replace("\n", "\r\n").rstrip().encode())
    saved = project.text
    assert project.run().verdicts == ["pass", "pass", "known"]
    project.update()
    assert project.text == saved
    project.write(adapter("mine", NO_CUT, NO_FILTER))
    project.update()
    assert project.text.startswith("\ufeff#")
    assert project.text.count("\n") == project.text.count("\r\n")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("format = 1\n<<<<<<< HEAD\n=======\n>>>>>>> topic\n", ":2: holds a merge conflict"),
        ("format = 1\n\n[[known]\n", ":3: is not TOML"),
        ('format = 1\n[[known]]\nadapter = "cut', ":3: is not TOML"),
        pytest.param("format = " + "1" * 5000, ":1: is not TOML", id="huge number"),
        (ENTRY, ":1: format is missing"),
        ("# Hello\nformat = 3\n", ":2: format is 3. A newer kit wrote it"),
        ("format = 1\nknown = []\n", ":2: 'known' does not belong here"),
        ("format = 1\n" + ENTRY.replace("known", "knwon"), ":2: 'knwon' does not belong here"),
        ("format = 1\n" + ENTRY.replace("plain", "both"), ':5: mode should be "plain" or "stream"'),
        ("format = 1\n" + ENTRY.replace('case = "b"\n', ""), ":2: case is missing"),
        ("format = 1\n" + ENTRY.replace('["unnoticed"]', "1"), ":7: problems should be a list"),
        ("format = 1\n" + ENTRY + "reason = 1", ":8: reason should be a string"),
        ("format = 1\n" + ENTRY * 2, ":8: repeats the entry at line 2"),
        ("format = 2\n" + ENTRY, ":2: this group has no [known.cases] table"),
        (GROUP + 'reason = "Too low."', ":8: 'reason' is no case"),
        (GROUP + '"c:*" = {}', ":8: 'c:*' is no case"),
        (GROUP + '"c:plain" = { verdict = "pass" }', ':8: verdict should be "fail" or "gap"'),
        (GROUP + '"c:plain" = { adapter = "b" }', ":8: adapter belongs to a group"),
        (GROUP.replace('"ok"', "1"), ":4: observed should be a string"),
        (GROUP + GROUP.removeprefix("format = 2\n"), ":13: repeats the entry at line 7"),
        ("format = 1\n[cases]\nx = 1", ":2: cases.x should be a table"),
        ("format = 1\n# caf\udce9\n", ":2: is not UTF-8"),
    ],
)
def test_a_fault_names_the_file_and_the_line(tmp_path, text, message):
    file = tmp_path / "known.toml"
    file.write_bytes(text.encode(errors="surrogateescape"))
    with pytest.raises(UsageError) as caught:
        read_baseline(file)
    assert f"known.toml{message}" in str(caught.value)


@pytest.mark.parametrize(
    ("text", "arguments", "message"),
    [
        (None, [], "known.toml: no such baseline"),
        ("format = 1\n<<<<<<< HEAD\n", ["--update-baseline"], "known.toml:2: holds a merge conflict"),
    ],
)
def test_a_bad_baseline_ends_the_command_before_any_case(project, text, arguments, message):
    project.write(adapter(), "open('imported', 'w')")
    if text:
        project.file.write_text(text, encoding="utf-8")
    run = project.check(*arguments)
    assert run.status == 2
    assert message in run.output
    assert "Traceback" not in run.output
    assert not (project.kit.path / "imported").exists()
    assert project.file.read_text(encoding="utf-8") == text if text else not project.file.exists()


def test_an_update_needs_a_file_and_no_report_may_overwrite_it(project):
    project.adopt(adapter("mine", NO_CUT))
    before = project.text
    assert "An update needs a baseline" in project.kit.pytest("--llm-update-baseline").output
    assert "is an input of this run" in project.run("--llm-html=known.toml").output
    assert project.text == before


@pytest.mark.parametrize("file", ["known.toml", "test_adapters.py"])
def test_nor_may_one_overwrite_a_file_that_no_option_names(project, capsys, file):
    project.adopt(adapter("mine", NO_CUT))
    before = (project.kit.path / file).read_bytes()
    assert "would be lost" in project.kit.pytest("--llm-html", file).output
    assert command(capsys, "check", "reference", "--json", file)[0] == 2
    assert (project.kit.path / file).read_bytes() == before


@pytest.mark.parametrize("first", [[], ["-k", "vllm-abort"], ["-k", "second"]], ids=" ".join)
def test_a_format_1_baseline_opens_and_migrates_whole(project, first):
    unknown = "openai-chat/incomplete/unknown-reason"
    project.add_case(ABORT)
    project.add_case(unknown)
    project.write(adapter("mine", NO_CUT, NO_FILTER), adapter("second", NO_CUT), adapter("third", NO_CUT))
    project.file.write_text(FORMAT_1, encoding="utf-8")
    before = project.run()
    assert (before.status, project.text) == (0, FORMAT_1)
    assert project.update(*first).status == project.update().status == 0
    assert tomllib.loads(project.text)["format"] == 2
    assert project.run().results == before.results
    assert len(project.groups) == 4
    comments = re.findall(r"(?:^|  )(# [A-Z-].*[.`])$", FORMAT_1, re.MULTILINE)
    assert len(comments) == 11
    assert [project.text.count(comment) for comment in comments] == [1] * 11
    lines = {label: project.groups[0] | own for label, own in project.groups[0]["cases"].items()}
    assert lines[f"{FILTER}:plain"].items() >= {"ticket": 12, "own_expected": "a fix in May"}.items()
    assert lines[f"{unknown}:plain"].items() >= {"ticket": 12, "review": datetime.date(2027, 3, 1)}.items()
    assert (
        lines[f"{ABORT}:plain"].items()
        >= {"links": ["https://example.com/1#top"], "owner": {"team": "gateway"}}.items()
    )
    assert "review" not in lines[f"{FILTER}:plain"]


def test_a_reason_for_a_few_cases_does_not_become_their_groups(tmp_path):
    file = tmp_path / "known.toml"
    entries = (ENTRY.replace('"b"', f'"{name}"') + f'reason = "Only {name}."\n' for name in "xy")
    file.write_text("format = 1\n" + "".join(entries), encoding="utf-8")
    old = read_baseline(file)
    added = replace(old.entries["a", "x", "plain"], case="z")
    write_baseline(file, old, Baseline({**old.entries, added.key: added}), {})
    assert [entry.reason for entry in read_baseline(file).entries.values()] == ["Only x.", "Only y.", ""]


words = st.text(st.sampled_from("ab\"'\\#[]{}=\n\r\x7f\x00\x1bé😀 "), max_size=8)
few = st.sampled_from(["", "one", 'two\n\'"""\\'])
entry = st.builds(Entry, few, words, st.just("plain"), words, st.just(("code",)), cause=few, exception=few)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(entry, max_size=6), st.lists(entry, max_size=6))
def test_whatever_is_written_reads_back(tmp_path_factory, first, second):
    file = tmp_path_factory.mktemp("baseline") / "known.toml"
    for listed in (first, [*first[::2], *second]):
        wanted = Baseline({entry.key: entry for entry in listed})
        write_baseline(file, read_baseline(file, may_be_missing=True), wanted, {})
        assert read_baseline(file) == wanted


SCRAPS = [
    *"[]{}=#'\"\\.,\n\r\t \ufeff\u2028",
    '"""',
    "'''",
    "\r\n",
    "[[known]]\n",
    "[[ 'known' ]]\n",
    "[known.x]\n",
    ENTRY,
]
SCRAPS += [
    "[cases]\n",
    "[cases.a.b]\n",
    "[[cases.a]]\n",
    "[adapters.a]\n",
    "a.b = 1\n",
    "a = [\n[1], # ]\n]\n",
    "# It's.\n",
]
SCRAPS += ["[known.cases]\n", '"x:plain" = {}\n', '["known".cases."y:plain"]\n', "[known.cases.'z:stream'.a]\n"]
damage = st.tuples(st.integers(0, 90), st.sampled_from([0, 0, 0, 1, 9, -1]), st.integers(0, 2), st.sampled_from(SCRAPS))


def written_in(file):
    """Each case's reason and own keys, and the lines of all comments."""
    notes = notes_in(file.read_text(encoding="utf-8-sig"))
    parts = [*notes.groups, *(case.own for case in notes.cases)]
    comments = [*notes.head, *notes.record, *(comment for part in parts for comment in part.comments)]
    values = dict(zip(read_baseline(file).entries, (case.values for case in notes.cases), strict=True))
    return values, {line for comment in comments for line in comment.text.split("\n")}


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(damage, min_size=1, max_size=2), st.booleans())
def test_a_damaged_file_is_refused_by_line_or_survives_an_update(tmp_path_factory, damages, is_migrated):
    file = tmp_path_factory.getbasetemp() / "damaged.toml"
    file.write_text(FORMAT_1.partition('"openai-chat/context-overflow"')[0], encoding="utf-8")
    if is_migrated:
        write_baseline(file, old := read_baseline(file), replace(old, format=2), {})
    lines = file.read_text(encoding="utf-8").splitlines(keepends=True)
    for place, column, cut, scrap in damages:
        line = lines[place % len(lines)]
        lines[place % len(lines)] = line[:column] + scrap + line[column:][cut:]
    file.write_bytes("".join(lines).encode())
    try:
        old = read_baseline(file)
    except UsageError as error:
        refusal = str(error)
    else:
        values, comments = written_in(file)
        added = Entry("new", "case", "plain", "ok", ("code",))
        write_baseline(file, old, new := replace(old, entries={**old.entries, added.key: added}, format=2), {})
        assert read_baseline(file) == new
        new_values, new_comments = written_in(file)
        assert all(new_values[key].items() >= values[key].items() for key in values)
        assert new_comments >= comments
        return
    assert re.match(rf"{re.escape(str(file))}:\d+: ", refusal)
