"""Time, memory and leaks as the number of cases and the length of a stream grow."""

import subprocess
import tempfile
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import psutil

from benchmarks.peers import KIT_TEST, write_cases
from benchmarks.timing import KIT, Command
from conformance.cases.cassette import dump_case, read_case
from conformance.cases.catalogue import SHIPPED
from conformance.protocols import get_protocol

OWN_CASES = [*KIT, "check", "test_kit.py", "--cases=cases", "--no-shipped-cases"]


def watch(label: str, command: Command) -> None:
    """A leak would show as threads or open files that grow with the size of the run."""
    memory = threads = files = 0
    start = time.perf_counter()
    process = psutil.Popen(command.words, cwd=command.folder, env=command.environment, stdout=subprocess.DEVNULL)
    with suppress(psutil.Error):
        while process.poll() is None:
            open_files = process.num_fds() if psutil.POSIX else process.num_handles()
            memory, threads = max(memory, process.memory_info().rss), max(threads, process.num_threads())
            files = max(files, open_files)
            time.sleep(0.01)
    if process.wait():
        raise SystemExit(f"{label}: the run failed.")
    print(
        f"  {label:<28}{time.perf_counter() - start:6.2f} s {memory / 1e6:5.0f} MB {threads:3} threads {files:3} files"
    )


def write_long_stream(folder: Path, events: int) -> None:
    case = read_case(SHIPPED / "openai-chat/control/text.stream.yaml")
    first, delta, *rest = case.response.chunks
    response = replace(case.response, chunks=(first, *[delta] * events, *rest))
    meta = case.meta.model_copy(update={"text": get_protocol("openai-chat").read_response(response).text})
    (folder / "cases").mkdir()
    (folder / "cases/long.yaml").write_text(dump_case(replace(case, meta=meta, response=response)), encoding="utf-8")
    (folder / "test_kit.py").write_text(KIT_TEST, encoding="utf-8")


def main() -> None:
    print("Whole runs of `check`, with the peak of each resource")
    watch("check reference", Command([*KIT, "check", "reference"], Path.cwd()))
    for write, unit, sizes in ((write_cases, "cases", (400, 4000)), (write_long_stream, "events", (1000, 10_000))):
        for size in sizes:
            with tempfile.TemporaryDirectory() as folder:
                write(Path(folder), size)
                watch(f"{size:,} {unit}", Command(OWN_CASES, Path(folder), ["conformance.plugin"]))


if __name__ == "__main__":
    main()
