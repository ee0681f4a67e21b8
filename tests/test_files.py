"""Writing a user's files."""

import stat
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from conformance.system.files import locked, write_atomically


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX modes")
@pytest.mark.parametrize("mode", [0o600, 0o664, 0o444])
def test_a_rewritten_file_keeps_its_mode(tmp_path, mode):
    file = tmp_path / "file"
    file.touch()
    file.chmod(mode)
    write_atomically(file, "new")
    assert (stat.S_IMODE(file.stat().st_mode), file.read_text(encoding="utf-8")) == (mode, "new")


def test_writers_take_turns_and_leave_nothing_behind(tmp_path):
    file = tmp_path / "count"
    write_atomically(file, "0")

    def count(_):
        with locked(file):
            write_atomically(file, str(int(file.read_text(encoding="utf-8")) + 1))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(count, range(40)))
    assert (file.read_text(encoding="utf-8"), list(tmp_path.iterdir())) == ("40", [file])
