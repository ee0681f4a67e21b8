"""What the kit adds to a case when the client is a program.

The floor is a plain pytest test in which the same small client asks a server that has one canned reply. All that a
case costs beyond that is the kit's: the lines on both sides of the pipe, the replay server, the judge and the report.
Each figure is a slope: the time of a run with many adapters, less that of a run with one, for each further case. So
starting up is not in it.
"""

import os
import re
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.timing import KIT, PYTEST, Command, meets

MANY = 6
SELECTION = "not sequence and not held-open"

CLIENT = """
import http.client, json, os
from urllib.parse import urlsplit

NAMES = [f"client_{number}" for number in range(int(os.environ["ADAPTERS"]))]
OUTCOMES = {"stop": "ok", "tool_calls": "ok", "length": "output_limit"}
SETTINGS = {"without": ["tools", "images", "structured_output"]}

def ask(base_url, model, max_tokens, messages):
    url = urlsplit(base_url)
    connection = http.client.HTTPConnection(url.netloc)
    body = {"model": model, "max_tokens": max_tokens, "messages": messages}
    connection.request("POST", f"{url.path}/chat/completions", json.dumps(body))
    try:
        choice = json.load(connection.getresponse())["choices"][0]
        return str(choice["message"]["content"]), OUTCOMES.get(choice["finish_reason"], "incomplete")
    except Exception:
        raise RuntimeError("no reply") from None
    finally:
        connection.close()
"""

SHIM = """
import json, sys
from client import NAMES, SETTINGS, ask

adapters = [{"name": name, "protocol": "openai-chat", "promises": [], **SETTINGS} for name in NAMES]
print(json.dumps({"conformance": 1, "adapters": adapters}), flush=True)
for request in map(json.loads, sys.stdin):
    if request["op"] == "call":
        to = request["endpoint"]
        try:
            text, outcome = ask(to["base_url"], to["model"], to["max_tokens"], request["prompt"]["messages"])
            answer = {"reply": {"text": text, "outcome": outcome}}
        except RuntimeError as error:
            answer = {"error": {"name": "RuntimeError", "message": str(error)}}
        print(json.dumps({"id": request["id"], **answer}), flush=True)
"""

FACTORIES = """
import conformance
from client import NAMES, SETTINGS, ask

def call(to, prompt):
    text, outcome = ask(to.base_url, to.model, to.max_tokens, prompt.messages)
    return conformance.Reply(text, stop=outcome)

BINDING = conformance.Binding(call=call, stops=lambda outcome: outcome, promises={})
for name in NAMES:
    exec(f"@conformance.adapter('openai-chat', framework=BINDING, **SETTINGS)\\ndef {name}(endpoint): return endpoint")
"""

FLOOR = """
import json, os, socket, threading
import pytest
from client import NAMES, ask

BODY = json.dumps({"choices": [{"message": {"content": "Calm."}, "finish_reason": "stop"}]}).encode()
server = socket.create_server(("127.0.0.1", 0))

def serve():
    while True:
        with server.accept()[0] as client:
            while not client.recv(2**16).endswith(b"}"):
                pass
            client.sendall(b"HTTP/1.1 200 OK\\r\\ncontent-length: %d\\r\\n\\r\\n%b" % (len(BODY), BODY))

threading.Thread(target=serve, daemon=True).start()

@pytest.mark.parametrize("case", range(len(NAMES) * int(os.environ["CASES"])))
def test_client(case):
    assert ask(f"http://127.0.0.1:{server.getsockname()[1]}", "model", 48, []) == ("Calm.", "ok")
"""


def clock() -> float:
    """With --cpu, the time that child processes have used, which a busy machine distorts less."""
    return os.times().children_user + os.times().children_system if "--cpu" in sys.argv else time.perf_counter()


def timed(command: Command) -> tuple[float, list[tuple[str, str]]]:
    """The seconds, and how many cases had each verdict. The client has faults, so the status is not 0."""
    start = clock()
    run = subprocess.run(command.words, cwd=command.folder, env=command.environment, capture_output=True, text=True)
    seconds = clock() - start
    counts = re.findall(r"(\d+) (passed|failed|xfailed)", run.stdout.strip().rpartition("\n")[2])
    if run.returncode > 1 or not counts:
        raise SystemExit(f"{shlex.join(command.words)} did not do its work:\n{run.stdout[-1000:]}{run.stderr[-1000:]}")
    return seconds, counts


def slope(words: list[str], folder: Path, **variables: str) -> tuple[float, list[tuple[str, str]]]:
    """The milliseconds for each further case, and the verdicts of one adapter."""
    plugins = ["pytest_llm_conformance.plugin"]
    one, counts = timed(Command(words, folder, plugins, variables={"ADAPTERS": "1", **variables}))
    many, _ = timed(Command(words, folder, plugins, variables={"ADAPTERS": str(MANY), **variables}))
    return 1000 * (many - one) / ((MANY - 1) * total(counts)), counts


def total(counts: list[tuple[str, str]]) -> int:
    return sum(int(count) for count, _ in counts)


def main(rounds: int = 7) -> int:
    check = [*KIT, "check", "-k", SELECTION]
    program, factory, floor = [], [], []
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for file, text in {"client": CLIENT, "shim": SHIM, "factories": FACTORIES, "floor": FLOOR}.items():
            (folder / f"{file}.py").write_text(text, encoding="utf-8")
        for _ in range(rounds):
            as_program, counts = slope([*check, "--program", shlex.join([sys.executable, "shim.py"])], folder)
            as_factory, same_counts = slope([*check, "factories.py"], folder)
            if counts != same_counts:
                raise SystemExit(f"The program got {counts}, and the factory {same_counts}.")
            program.append(as_program)
            factory.append(as_factory)
            floor.append(slope([*PYTEST, "floor.py"], folder, CASES=str(total(counts)))[0])
    kind = "CPU" if "--cpu" in sys.argv else "wall"
    added = statistics.median(a - b for a, b in zip(program, floor, strict=True))
    print(
        f"A program; {total(counts)} plain cases; {kind} time for each further case; median of {rounds} paired rounds"
    )
    for label, times in (("pytest and the client alone", floor), ("as a factory", factory), ("as a program", program)):
        print(f"  {label:<44}{statistics.median(times):5.2f} ms")
    return not meets("what the kit adds for a program", f"{added:5.2f} ms", added < 2, "2 ms")


if __name__ == "__main__":
    raise SystemExit(main(*map(int, filter(str.isdigit, sys.argv[1:]))))
