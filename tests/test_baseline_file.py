"""The baseline as a file that people edit, merge and save in their own ways."""

import re
import tomllib
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from conformance.baseline.model import Baseline, Entry
from conformance.baseline.reading import read_baseline
from conformance.baseline.writing import write_baseline
from conformance.model.errors import UsageError
from tests.gate_support import CUT, DATA, FILTER, NO_CUT, NO_FILTER, Project, adapter, command

ENTRY = '[[known]]\nadapter = "a"\ncase = "b"\nmode = "plain"\nobserved = "ok"\nproblems = ["unnoticed"]\n'


@pytest.fixture
def project(kit):
    return Project(kit)


def test_an_update_keeps_what_people_wrote(project):
    project.adopt(adapter("mine", NO_CUT))
    reason = 'reason = """\nSee the tracker.\n[[known]]\n# not a comment"""\nticket = 12\n'
    project.edit("[[known]]", "# Loose.\n\n# Above the cut.\n[[known]]")
    project.edit('observed = "passthrough"', 'observed = "passthrough"  # Beside.')
    project.edit('reason = ""\n', reason + "# Below.\n")
    project.edit("[adapters]", "[adapters]  # In the record.")
    project.write(adapter("mine", "OutputTokenLimitError=ContextOverflowError()", NO_FILTER))
    run = project.update()
    assert "1 added, 1 changed, 0 removed" in run.output
    assert project.listed == [("mine", FILTER), ("mine", CUT)]
    for kept in (
        f'# Above the cut.\n[[known]]\nadapter = "mine"\ncase = "{CUT}"',
        'observed = "context_overflow"  # Beside.',
        reason + "# Below.\n",
        "# In the record.",
    ):
        assert kept in project.text
    assert run.results[-1]["reason"].startswith("See the tracker.")

    project.write(adapter("mine", NO_FILTER))
    project.update()
    assert "# Loose." in project.text
    assert "Above the cut" not in project.text


def test_renamed_adapters_take_their_reasons_and_comments_along(project):
    project.adopt(adapter("alpha", NO_CUT), adapter("omega", NO_CUT))
    project.edit("[[known]]", "# Loose.\n\n# Above.\n[[known]]")
    project.edit('reason = ""', 'reason = "First."')
    project.edit('reason = ""', 'reason = "Last."')
    project.write(adapter("the_alpha", NO_CUT, NO_FILTER), adapter("an_omega", NO_CUT))
    assert project.update().status == 0
    reasons = [(entry["adapter"], entry["reason"]) for entry in tomllib.loads(project.text)["known"]]
    assert reasons == [("an_omega", "Last."), ("the_alpha", ""), ("the_alpha", "First.")]
    assert f'# Above.\n[[known]]\nadapter = "the_alpha"\ncase = "{CUT}"' in project.text
    assert project.text.count("# Loose.") == 1


def test_a_windows_file_gives_the_same_verdicts_and_stays_one(project):
    project.adopt(adapter("mine", NO_CUT))
    project.edit('mode = "plain"', "MODE_HERE\n\n")
    project.edit("MODE_HERE", "  mode='Plain'")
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
        ("# Hello\nformat = 2\n", ":2: format is 2. A newer kit wrote it"),
        ("format = 1\nknown = []\n", ":2: 'known' does not belong here"),
        ("format = 1\n" + ENTRY.replace("known", "knwon"), ":2: 'knwon' does not belong here"),
        ("format = 1\n" + ENTRY.replace("plain", "both"), ':5: mode should be "plain" or "stream"'),
        ("format = 1\n" + ENTRY.replace('case = "b"\n', ""), ":2: case is missing"),
        ("format = 1\n" + ENTRY.replace('["unnoticed"]', "1"), ":7: problems should be a list"),
        ("format = 1\n" + ENTRY + "reason = 1", ":8: reason should be a string"),
        ("format = 1\n" + ENTRY * 2, ":8: repeats the entry at line 2"),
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


def test_a_format_1_baseline_still_opens():
    baseline = read_baseline(DATA / "baseline-format-1.toml")
    (entry,) = baseline.entries.values()
    assert (entry.key, entry.account) == (("mine", CUT, "plain"), "passthrough [wrong-class]")
    assert entry.reason == "The gateway hides the stop reason."
    assert baseline.files == {"mine": {"test_adapters.py"}}
    assert baseline.cases["openai-chat"] >= {f"{CUT}:plain", f"{CUT}:stream", "openai-chat/control/crlf:stream"}
    assert "openai-chat/control/crlf:plain" not in baseline.cases["openai-chat"]


words = st.text(st.sampled_from("ab\"'\\#[]{}=\n\r\x7f\x00é😀 "), max_size=8)
entries = st.lists(st.builds(Entry, words, words, st.just("plain"), words, st.just(("code",))), max_size=5)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(entries, entries)
def test_whatever_is_written_reads_back_sorted(tmp_path_factory, first, second):
    file = tmp_path_factory.mktemp("baseline") / "known.toml"
    for listed in (first, [*first[::2], *second]):
        wanted = {entry.key: entry for entry in listed}
        write_baseline(file, read_baseline(file, may_be_missing=True), Baseline(wanted))
        read = read_baseline(file).entries
        assert {key: replace(entry, line=0) for key, entry in read.items()} == wanted
        assert list(read) == sorted(read)
        assert tomllib.loads(file.read_text(encoding="utf-8"))["format"] == 1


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
damage = st.tuples(st.integers(0, 30), st.sampled_from([0, 0, 0, 1, 9, -1]), st.integers(0, 2), st.sampled_from(SCRAPS))


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(damage, min_size=1, max_size=3))
def test_a_damaged_file_is_refused_by_line_or_survives_an_update(tmp_path_factory, damages):
    lines = (DATA / "baseline-format-1.toml").read_text(encoding="utf-8").splitlines(keepends=True)
    for place, column, cut, scrap in damages:
        line = lines[place % len(lines)]
        lines[place % len(lines)] = line[:column] + scrap + line[column:][cut:]
    file = tmp_path_factory.getbasetemp() / "damaged.toml"
    file.write_bytes("".join(lines).encode())
    try:
        old = read_baseline(file)
    except UsageError as error:
        refusal = str(error)
    else:
        added = Entry("new", "case", "plain", "ok", ("code",))
        write_baseline(file, old, replace(old, entries={**old.entries, added.key: added}))
        new = read_baseline(file)
        assert {replace(e, line=0) for e in new.entries.values()} == {
            replace(e, line=0) for e in (added, *old.entries.values())
        }
        assert (new.files, new.cases) == (old.files, old.cases)
        return
    assert re.match(rf"{re.escape(str(file))}:\d+: ", refusal)
