"""`vendor`: the classifier as a package of the user's own."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from conformance.cli import main
from reference_loop.classify import classify_error

SAMPLES = Path(__file__).parent / "data" / "error_samples.jsonl"
PROGRAM = """
import json, sys, types
sys.path.insert(0, ".")
from mylib.llm_errors import ProviderError, classify_error, classify_exception, classify_stop

class SdkError(Exception):
    status_code = 400
    body = {"error": {"code": "context_length_exceeded"}}

samples = [json.loads(line) for line in open(sys.argv[1], encoding="utf-8")]
print(json.dumps({
    "errors": [classify_error(sample["status"], json.dumps(sample["body"]).encode()) for sample in samples],
    "stops": [classify_stop(reason) for reason in ("stop", "length", "refusal", None)],
    "exceptions": [classify_exception(error) for error in (SdkError(), ProviderError("", status=413), ValueError())],
}))
"""


def python_3_9():
    candidates = [shutil.which("python3.9"), *(Path.home() / ".pyenv" / "versions").glob("3.9.*/bin/python")]
    for candidate in filter(None, candidates):
        # pyenv puts a `python3.9` on the path even when that version is not selected.
        if subprocess.run([candidate, "-c", ""], capture_output=True).returncode == 0:
            return candidate
    pytest.skip("Python 3.9 is not installed")


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize("find_python", [lambda: sys.executable, python_3_9], ids=["this Python", "3.9"])
def test_the_copy_gives_the_same_outcomes_with_only_the_standard_library(tmp_path, find_python):
    assert main(["vendor", str(tmp_path / "mylib" / "llm_errors")]) == 0
    printed = subprocess.check_output([find_python(), "-I", "-S", "-c", PROGRAM, SAMPLES], cwd=tmp_path)
    samples = [json.loads(line) for line in SAMPLES.read_text(encoding="utf-8").splitlines()]
    assert json.loads(printed) == {
        "errors": [classify_error(sample["status"], sample["body"]) for sample in samples],
        "stops": ["ok", "output_limit", "incomplete", "passthrough"],
        "exceptions": ["context_overflow", "request_size", "passthrough"],
    }
    assert "MIT License" in (tmp_path / "mylib" / "llm_errors" / "LICENSE").read_text(encoding="utf-8")


def test_running_it_again_replaces_its_own_files_and_no_others(tmp_path):
    main(["vendor", str(tmp_path)])
    (tmp_path / "mine.py").write_bytes(b"MINE = '\xff'\n")
    before = contents(tmp_path)
    (tmp_path / "stops.py").write_bytes(b"\xef\xbb\xbf" + before["stops.py"].replace(b"\n", b"\r\n"))
    (tmp_path / "prose.py").rename(tmp_path / "from_an_earlier_release.py")
    assert main(["vendor", str(tmp_path)]) == 0
    assert contents(tmp_path) == before


@pytest.mark.parametrize("edited_copy", [False, True])
def test_nothing_is_written_over_a_users_work(tmp_path, capsys, edited_copy):
    if edited_copy:
        main(["vendor", str(tmp_path)])
    with (tmp_path / "exceptions.py").open("a", encoding="utf-8") as file:
        file.write("class Mine(Exception): ...\n")
    before = contents(tmp_path)
    assert main(["vendor", str(tmp_path)]) == 2
    assert "would overwrite exceptions.py." in capsys.readouterr().err
    assert contents(tmp_path) == before


def test_a_file_is_no_folder(tmp_path, capsys):
    (tmp_path / "errors.py").write_text("kept", encoding="utf-8")
    assert main(["vendor", str(tmp_path / "errors.py")]) == 2
    assert "errors.py" in capsys.readouterr().err
    assert contents(tmp_path) == {"errors.py": b"kept"}
