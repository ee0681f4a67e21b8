"""Cassettes as people save them, and as nobody should."""

import copy
from dataclasses import replace

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from conformance.cases.cassette import dump_case, read_case
from conformance.cases.catalogue import SHIPPED
from conformance.cli import main
from conformance.model.errors import UsageError
from conformance.model.wire import Response

SAMPLE = SHIPPED / "openai-chat/output-limit/text.stream.yaml"
TEXT = SAMPLE.read_text(encoding="utf-8")
DOCUMENT = yaml.safe_load(TEXT)
seeded = settings(derandomize=True, deadline=None, max_examples=150, suppress_health_check=list(HealthCheck))


def with_metadata(**changes):
    return yaml.safe_dump({**DOCUMENT, "metadata": DOCUMENT["metadata"] | changes})


def with_response(**changes):
    document = copy.deepcopy(DOCUMENT)
    document["interactions"][0]["response"] |= changes
    return yaml.safe_dump(document)


def alias_bomb():
    levels = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 30)]
    return "\n".join(["a0: &a0 [x]", *levels])


REFUSED = {
    "too large": (lambda: TEXT + "#" * 2**24, "limit of 16 MiB"),
    "too deep": (lambda: "[" * 1_000_000, "limit of 100"),
    "too deep through aliases": (
        lambda: "\n".join(["a0: &a0 x", *(f"a{n}: &a{n} [*a{n - 1}]" for n in range(1, 200))]),
        "limit of 100",
    ),
    "too many values": (lambda: "[" + "1," * 4_000_000 + "]", "values"),
    "an alias bomb": (alias_bomb, "aliases"),
    "an endless alias": (lambda: "a: &a [*a]", "aliases"),
    "an object tag": (lambda: "metadata: !!python/object/apply:os.getcwd []", "python/object"),
    "a path in the id": (lambda: with_metadata(id="../../escape"), "metadata.id"),
    "a line break in the id": (lambda: with_metadata(id="a\n"), "metadata.id"),
    "a misspelt field": (lambda: with_metadata(provider_reason="length"), "metadata.provider_reason"),
    "a field given twice": (lambda: TEXT.replace("  why:", "  expected: [ok]\n  why:", 1), "`expected` is given twice"),
    "an unknown outcome": (lambda: with_metadata(expected=["cut"]), "metadata.expected.0"),
    "alternatives in a core case": (lambda: with_metadata(expected=["ok", "incomplete"]), "disputed"),
    "a later format": (lambda: with_metadata(format=2), "Upgrade"),
    "chunks that do not add up": (lambda: with_response(chunks=[1, 2]), "add up to 3 bytes"),
    "a header that splits the reply": (lambda: with_response(headers={"a": ["b\r\nc: d"]}), "response.headers.a"),
    "a plain vcrpy cassette": (lambda: yaml.safe_dump({"interactions": []}), "llm-conformance add"),
    "an empty file": (lambda: "", "not a case"),
    "conflict markers": (lambda: TEXT.replace("  why:", "<<<<<<< HEAD\n  why:", 1), "not valid YAML"),
}


@pytest.mark.parametrize(("make", "message"), REFUSED.values(), ids=REFUSED)
def test_a_bad_cassette_is_refused_by_name(tmp_path, capsys, make, message):
    (tmp_path / "bad.yaml").write_text(make(), encoding="utf-8")
    assert main(["list", "--cases", str(tmp_path), "--no-shipped-cases"]) == 2
    error = capsys.readouterr().err
    assert "bad.yaml" in error
    assert message in error


def test_a_bad_cassette_stops_a_pytest_run(kit):
    kit.write('@conformance.adapter("anthropic")\ndef mine(endpoint): ...')
    (kit.pytester.mkdir("cases") / "bad.yaml").write_text(with_metadata(level="high"), encoding="utf-8")
    run = kit.pytest("--llm-cases=cases")
    assert run.status != 0
    assert "bad.yaml: metadata.level" in run.output


def test_a_second_case_with_the_same_id_is_refused(tmp_path, capsys):
    (tmp_path / "twin.yaml").write_text(TEXT, encoding="utf-8")
    assert main(["list", "--cases", str(tmp_path), "--protocol", "openai-chat"]) == 2
    assert "is taken by" in capsys.readouterr().err


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        f"\n\n{TEXT}\n\n".encode(),
        with_metadata(expected="Output_Limit", protocol="OpenAI-Chat", level="Core").encode(),
    ],
    ids=["crlf", "bom", "utf-16", "blank lines", "letter case"],
)
def test_a_file_as_people_save_it_is_the_same_case(tmp_path, saved):
    (tmp_path / "case.yaml").write_bytes(saved)
    assert replace(read_case(tmp_path / "case.yaml"), path=SAMPLE) == read_case(SAMPLE)


@seeded
@given(chunks=st.lists(st.binary(min_size=1) | st.text(min_size=1).map(str.encode), min_size=1, max_size=5))
def test_any_body_is_saved_and_read_with_its_chunks(tmp_path, chunks):
    case = replace(read_case(SAMPLE), response=Response(200, {}, tuple(chunks), "dropped"))
    (tmp_path / "case.yaml").write_text(dump_case(case), encoding="utf-8", newline="")
    assert read_case(tmp_path / "case.yaml").response == case.response


YAML_NOISE = ["!!binary ", "!!int ", "!!timestamp ", "!!bool ", "!!set ", "&a ", "*a", "<<: ", "? ", "2027-13-45", "\n"]


@seeded
@given(edits=st.lists(st.tuples(st.integers(0, 1200), st.sampled_from(YAML_NOISE) | st.text(max_size=4)), max_size=3))
def test_a_damaged_cassette_is_read_or_refused_and_never_crashes(tmp_path, edits):
    text = TEXT
    for position, noise in edits:
        cut = text.find(" ", position) + 1
        text = text[:cut] + noise + text[cut:]
    (tmp_path / "case.yaml").write_text(text, encoding="utf-8")
    try:
        outcome = read_case(tmp_path / "case.yaml").path
    except UsageError as error:
        outcome = error
    assert "case.yaml" in str(outcome)
