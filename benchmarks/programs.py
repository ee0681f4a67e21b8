"""What the kit adds to a case when the client is a program.

One small client runs the same cases as a program and as a Python factory. The difference is what the exchange of lines
costs, on both sides of the pipe. Each figure is a slope: the time of a run with many adapters, less that of a run with
one, for each further case. So starting up is not in it.
"""

import re
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.timing import KIT, Command, meets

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
        return choice["message"]["content"], OUTCOMES.get(choice["finish_reason"], "incomplete")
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


def timed(command: Command) -> tuple[float, list[tuple[str, str]]]:
    """The seconds, and how many cases had each verdict. The client has faults, so the status is not 0."""
    start = time.perf_counter()
    run = subprocess.run(command.words, cwd=command.folder, env=command.environment, capture_output=True, text=True)
    seconds = time.perf_counter() - start
    counts = re.findall(r"(\d+) (passed|failed|xfailed)", run.stdout.strip().rpartition("\n")[2])
    if run.returncode > 1 or not counts:
        raise SystemExit(f"{shlex.join(command.words)} did not do its work:\n{run.stdout[-1000:]}{run.stderr[-1000:]}")
    return seconds, counts


def slope(target: list[str], folder: Path) -> tuple[float, list[tuple[str, str]]]:
    words, plugins = [*KIT, "check", *target, "-k", SELECTION], ["pytest_llm_conformance.plugin"]
    one, counts = timed(Command(words, folder, plugins, variables={"ADAPTERS": "1"}))
    many, _ = timed(Command(words, folder, plugins, variables={"ADAPTERS": str(MANY)}))
    return 1000 * (many - one) / ((MANY - 1) * sum(int(count) for count, _ in counts)), counts


def main(rounds: int = 7) -> int:
    program, factory = [], []
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for file, text in {"client.py": CLIENT, "shim.py": SHIM, "factories.py": FACTORIES}.items():
            (folder / file).write_text(text, encoding="utf-8")
        for _ in range(rounds):
            as_program, counts = slope(["--program", shlex.join([sys.executable, "shim.py"])], folder)
            as_factory, same_counts = slope(["factories.py"], folder)
            if counts != same_counts:
                raise SystemExit(f"The program got {counts}, and the factory {same_counts}.")
            program.append(as_program)
            factory.append(as_factory)
    cases = sum(int(count) for count, _ in counts)
    added = statistics.median(a - b for a, b in zip(program, factory, strict=True))
    whole = statistics.median(program)
    print(f"A program; {cases} plain cases; wall time for each further case; median of {rounds} paired rounds")
    print(f"  {'as a Python factory, all in':<44}{statistics.median(factory):5.2f} ms")
    print(f"  {'as a program, all in':<44}{whole:5.2f} ms   pytest, the server, the judge and the client")
    return not meets("added by being a program", f"{added:5.2f} ms", added < 2, "2 ms")


if __name__ == "__main__":
    raise SystemExit(main(*map(int, sys.argv[1:])))
