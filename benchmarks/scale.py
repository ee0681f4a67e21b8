"""Time, memory and leaks as the number of cases and the length of a stream grow."""

import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import psutil

from benchmarks.peers import KIT_TEST, write_cases
from benchmarks.timing import KIT, Command, meets
from conformance.cases.cassette import dump_case, read_case
from conformance.cases.catalogue import SHIPPED
from conformance.protocols import PROTOCOLS, get_protocol

OWN_CASES = [*KIT, "check", "test_kit.py", "--cases=cases", "--no-shipped-cases"]


@dataclass
class Peaks:
    """A leak would show as threads or open files that grow with the size of the run."""

    seconds: float = 0
    megabytes: float = 0
    threads: int = 0
    files: int = 0

    def __str__(self) -> str:
        return f"{self.seconds:5.1f} s {self.megabytes:4.0f} MB {self.threads:3} threads {self.files:3} files"


def watch(command: Command) -> Peaks:
    """Memory is the sum over the command's processes, so the pages that a fork shares count twice."""
    peaks, start = Peaks(), time.perf_counter()
    process = psutil.Popen(command.words, cwd=command.folder, env=command.environment, stdout=subprocess.DEVNULL)
    while process.poll() is None:
        with suppress(psutil.Error):
            memory = sum(member.memory_info().rss for member in (process, *process.children()))
            peaks.megabytes = max(peaks.megabytes, memory / 1e6)
            peaks.threads = max(peaks.threads, process.num_threads())
            peaks.files = max(peaks.files, process.num_fds() if psutil.POSIX else process.num_handles())
        time.sleep(0.05)
    if process.returncode:
        raise SystemExit(f"{' '.join(command.words)} failed.")
    return replace(peaks, seconds=time.perf_counter() - start)


def write_long_stream(folder: Path, events: int) -> None:
    case = read_case(SHIPPED / "openai-chat/control/text.stream.yaml")
    first, delta, *rest = case.response.chunks
    response = replace(case.response, chunks=(first, *[delta] * events, *rest))
    meta = case.meta.model_copy(update={"text": get_protocol("openai-chat").read_response(response).text})
    (folder / "cases").mkdir()
    (folder / "cases/long.yaml").write_text(dump_case(replace(case, meta=meta, response=response)), encoding="utf-8")
    (folder / "test_kit.py").write_text(KIT_TEST, encoding="utf-8")


def whole_set(label: str, protocols: Sequence[str], seconds: int, megabytes: int) -> bool:
    peaks = watch(Command([*KIT, "check", "reference", *(f"--protocol={name}" for name in protocols)], Path.cwd()))
    return meets(
        label, str(peaks), peaks.seconds < seconds and peaks.megabytes < megabytes, f"{seconds} s, {megabytes} MB"
    )


def tenfold(write: Callable[[Path, int], object], unit: str, size: int) -> bool:
    def run(count: int) -> Peaks:
        with tempfile.TemporaryDirectory() as folder:
            write(Path(folder), count)
            return watch(Command(OWN_CASES, Path(folder), ["pytest_llm_conformance.plugin"]))

    small, large = run(size), run(10 * size)
    print(f"  {f'{size:,} {unit}':<44}{small}")
    is_linear = large.seconds < 12 * small.seconds
    has_leak = large.threads > small.threads + 5 or large.files > small.files + 10
    is_met = is_linear and large.megabytes < 500 and not has_leak
    return meets(f"{10 * size:,} {unit}", str(large), is_met, "linear, 500 MB, no leak")


def main() -> int:
    print("Whole runs of `check`, with the peak of each resource")
    met = [
        whole_set("reference, three protocols", PROTOCOLS[:3], 10, 300),
        whole_set("reference, six protocols", PROTOCOLS, 15, 400),
        tenfold(write_cases, "cases", 400),
        tenfold(write_long_stream, "events", 1000),
    ]
    return not all(met)


if __name__ == "__main__":
    raise SystemExit(main())
