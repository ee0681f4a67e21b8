"""The kit against the same cases written by hand on pytest-recording and on cassetter."""

import json
import statistics
import tempfile
from dataclasses import replace
from importlib.resources import files
from importlib.util import find_spec
from itertools import cycle, islice
from pathlib import Path

from benchmarks.timing import KIT, PYTEST, Command, median_ratio, meets, paired_rounds
from conformance.cases.cassette import dump_case
from conformance.cases.catalogue import Catalogue

CASES = 300
TARGETS = {"the kit, check": 3, "the kit, pytest": 1.5}

CLIENT = """
from reference_loop.clients import OpenAIChatClient
"""

KIT_TEST = f"""
import conformance
{CLIENT}
@conformance.adapter("openai-chat", stream="both")
def client(endpoint):
    return OpenAIChatClient(endpoint.model, endpoint.max_tokens, base_url=endpoint.base_url,
                            api_key=endpoint.api_key, stream=endpoint.stream, max_retries=0)
"""

# The peers check less than the kit does: the outcome, and the text of a finished reply.
PEER_TEST = f"""
import asyncio, json, pathlib
import pytest
import reference_loop as loop
{CLIENT}
CASES = json.loads(pathlib.Path("cases.json").read_text())
OUTCOMES = {{loop.ContextOverflowError: "context_overflow", loop.OutputTokenLimitError: "output_limit",
            loop.IncompleteResponseError: "incomplete"}}

async def ask(case):
    async with OpenAIChatClient(case["model"], case["max_tokens"], base_url="https://api.openai.com/v1",
                                api_key="key", stream=case["stream"], max_retries=0) as client:
        return await client.generate([loop.UserMessage(content="Describe the harbour.")], {{}})

@pytest.mark.vcr
@pytest.mark.parametrize("case", CASES, ids=[str(n) for n in range(len(CASES))])
def test_case(case):
    try:
        reply = asyncio.run(ask(case))
    except Exception as error:
        assert getattr(error, "reason", OUTCOMES.get(type(error), "passthrough")) in case["expected"]
    else:
        assert "ok" in case["expected"] and case["text"] in (None, reply.content)
"""

# What `check` does to its own process, for the like-for-like figure.
PEER_TUNING = """
import gc, sys
gc.set_threshold(200_000)
import pytest

class Freeze:
    def pytest_collection_finish(self):
        gc.freeze()
        gc.set_threshold(40_000)

    def pytest_sessionfinish(self):
        gc.freeze()

sys.exit(pytest.main(sys.argv[1:], plugins=[Freeze()]))
"""


def write_cases(folder: Path, count: int) -> list[dict[str, object]]:
    """Shipped Chat replies, half of them streamed, for the kit in `cases` and for the peers in `cassettes`.

    The peers cannot drop a connection, and an HTTP error would count twice in the kit, so each is a clean 200.
    """
    usable = [
        case
        for case in Catalogue().of("openai-chat")
        if case.response.ending == "clean" and not (case.response.is_error or case.meta.held_open)
        if case.meta.provenance != "recorded"
    ]
    halves = [islice(cycle([case for case in usable if case.modes == (mode,)]), count // 2) for mode in (False, True)]
    for name in ("cases", "cassettes/test_peer"):
        (folder / name).mkdir(parents=True)
    table = []
    for number, case in enumerate(case for pair in zip(*halves, strict=True) for case in pair):
        meta = case.meta.model_copy(update={"id": f"{case.meta.id}-{number}"})
        request = replace(case.request, path="/v1/chat/completions")
        text = dump_case(replace(case, meta=meta, url="https://api.openai.com", request=request))
        exchange = text[text.index("\ninteractions:") :]
        (folder / f"cases/{number}.yaml").write_text(text, encoding="utf-8")
        (folder / f"cassettes/test_peer/test_case[{number}].yaml").write_text(exchange, encoding="utf-8")
        table.append(meta.model_dump(include={"model", "max_tokens", "expected", "text"}) | {"stream": case.modes[0]})
    (folder / "test_kit.py").write_text(KIT_TEST, encoding="utf-8")
    return table


def commands(folder: Path) -> dict[str, Command]:
    (folder / "cases.json").write_text(json.dumps(write_cases(folder, CASES)), encoding="utf-8")
    (folder / "test_peer.py").write_text(PEER_TEST, encoding="utf-8")
    (folder / "tuned.py").write_text(PEER_TUNING, encoding="utf-8")
    done, kit, recording = f"{CASES} passed", ["pytest_llm_conformance.plugin"], ["pytest_recording.plugin"]
    one_certificate = {"SSL_CERT_FILE": str(files("conformance_fixtures") / "no-authority.pem")}
    tuned = [PYTEST[0], "tuned.py", *PYTEST[3:], "test_peer.py"]
    found = {
        "pytest-recording": Command([*PYTEST, "test_peer.py"], folder, recording, done),
        "pytest-recording, tuned alike": Command(tuned, folder, recording, done, one_certificate),
        "the kit, pytest": Command(
            [*PYTEST, "test_kit.py", "--llm-cases=cases", "--llm-no-shipped-cases"], folder, kit, done
        ),
        "the kit, check": Command(
            [*KIT, "check", "test_kit.py", "--cases=cases", "--no-shipped-cases"], folder, kit, done
        ),
    }
    if find_spec("cassetter"):
        found["cassetter"] = Command([*PYTEST, "test_peer.py"], folder, ["cassetter.pytest_plugin"], done)
    return found


def main(rounds: int = 7) -> int:
    with tempfile.TemporaryDirectory() as folder:
        times = paired_rounds(commands(Path(folder)), rounds)
    print(f"{CASES} replies, half streamed; whole process; median of {rounds} paired rounds")
    ratios = {name: median_ratio(times["pytest-recording"], seconds) for name, seconds in times.items()}
    for name, seconds in times.items():
        print(f"  {name:<32}{statistics.median(seconds):6.2f} s {ratios[name]:6.2f} times pytest-recording")
    like = median_ratio(times["pytest-recording, tuned alike"], times["the kit, check"])
    if "cassetter" not in times:
        print("  cassetter is not installed")
    met = [meets(way, f"{ratios[way]:.2f} times", ratios[way] >= goal, f"{goal}") for way, goal in TARGETS.items()]
    met.append(meets("the kit, check, against the tuned peer", f"{like:.2f} times", like >= 1, "1"))
    return not all(met)


if __name__ == "__main__":
    raise SystemExit(main())
