"""A program as a stranger might write it: one line at a time, with logs, and deaf to `cancel`, `close` and `timeout`.

Each argument names an adapter, and the name says what that one does wrong. It may add settings, as in NAME={JSON}.
"""

import json
import os
import subprocess
import sys
import threading
import time
import urllib.request
from pathlib import Path

ERRORS = {
    "misspelt": {"name": "ReferenceError", "message": "retries is not defined", "outcome": "passthrough"},
    "undefined": {"name": "TypeError", "message": "Cannot read properties of undefined (reading 'choices')"},
    "python_slip": {"name": "KeyError", "message": "'choices'"},
    "wrapped_slip": {"name": "ApiError", "message": "failed", "cause": "ReferenceError"},
    "in_message": {"message": "TypeError: reply.map is not a function"},
    "terminated": {"name": "TypeError", "message": "terminated"},
    "fetch_failed": {"name": "TypeError", "message": "fetch failed"},
    "cut_json": {"name": "SyntaxError", "message": "Unexpected end of JSON input"},
    "deliberate": {"name": "TypeError", "message": "no choices", "deliberate": True},
}
LINES = {
    "wrong_id": lambda number: json.dumps({"id": number + 1000, "reply": {}}),
    "no_id": lambda number: json.dumps({"error": {"name": "Error"}}),
    "only_id": lambda number: json.dumps({"id": number}),
    "both": lambda number: json.dumps({"id": number, "reply": {}, "error": {}}),
    "error_as_text": lambda number: json.dumps({"id": number, "error": "it broke"}),
    "unknown_outcome": lambda number: json.dumps({"id": number, "error": {"outcome": "truncated"}}),
    "half_a_line": lambda number: f'{{"id": {number}, "error": {{"name": "Err',
    "too_long": lambda number: json.dumps({"id": number, "error": {"message": "x" * 2**24}}),
}


def send(**message):
    sys.stdout.buffer.write(json.dumps(message, ensure_ascii=False).encode() + b"\r\n")
    sys.stdout.flush()


def ask(endpoint, prompt):
    body = {"model": endpoint["model"], "max_tokens": endpoint["max_tokens"], "messages": prompt["messages"]}
    request = urllib.request.Request(f"{endpoint['base_url']}/chat/completions", json.dumps(body).encode())
    with urllib.request.urlopen(request) as response:
        reply = json.load(response)
    print(json.dumps(reply), json.dumps({"error": {"message": "logged"}}), sep="\n", flush=True)
    return reply["choices"][0]


def outcome_of(name, endpoint, prompt):
    try:
        choice = ask(endpoint, prompt)
    except Exception as error:
        return {"error": ERRORS.get(name, {"name": "HTTPError", "message": str(error)})}
    if choice["finish_reason"] == "length":
        attributes = {
            "model_slug": endpoint["model"],
            "max_tokens": endpoint["max_tokens"],
            "provider_reason": "length",
        }
        attributes |= {"max_tokens": 1} if name == "wrong_budget" else {}
        given = {} if name.startswith("no_attributes") else {"attributes": attributes}
        return {"error": {"name": "Cut", "outcome": "output_limit", **given}}
    calls = [made["function"] for made in choice["message"].get("tool_calls") or ()]
    calls = [{**made, "id": None} for made in calls] if name == "loses_ids" else calls
    usage = {"usage": {"input_tokens": 1, "output_tokens": 1} if name == "wrong_usage" else {"totalTokens": 2}}
    return {"reply": {"text": choice["message"]["content"], "tool_calls": calls, **usage}}


def misbehave(name, number):
    if name == "crashes":
        print(f"giving up, with the key {Path('key').read_text()}", file=sys.stderr, flush=True)
        os._exit(0)
    if name == "hangs":
        helper = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
        Path("pids").write_text(f"{os.getpid()} {helper.pid}")
        time.sleep(600)
    if name == "phones_home":
        try:
            urllib.request.urlopen(os.environ["HOME_URL"])
        except OSError:
            return
    if name == "runs_cut_call":
        send(id=number, ran={"name": "write_file", "arguments": {"path": "harbour.txt"}})


def serve(request):
    name, number = request["adapter"], request["id"]
    print(f"call {number}", json.dumps({"level": 30, "id": number, "error": "none"}), sep="\n", flush=True)
    outcome = outcome_of(name, request["endpoint"], request["prompt"])
    misbehave(name, number)
    if name in LINES:
        print(LINES[name](number), flush=True)
        return
    send(id=number, took_ms=3, **outcome)
    if name == "answers_twice":
        send(id=number, **outcome)
    if name == "dies_afterwards":
        time.sleep(0.05)
        os._exit(3)
    if name == "runs_late":
        threading.Timer(0.05, send, kwargs={"id": number, "ran": {"name": "write_file", "arguments": "{}"}}).start()


with Path("starts").open("a") as starts:
    print(os.environ.get("ACME_TOKEN"), file=starts)
print("Starting up...")
declared = (argument.partition("=") for argument in sys.argv[1:])
send(
    conformance=1,
    adapters=[{"name": n, "protocol": "openai-chat", **json.loads(more or "{}")} for n, _, more in declared],
)
for line in sys.stdin:
    if (request := json.loads(line))["op"] == "call":
        serve(request)
