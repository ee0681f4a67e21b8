"""What the recording proxy adds to a call, and how fast `add` imports. Exits 1 if it misses a target.

Run: python -m benchmarks.recording
"""

import re
import socket
import subprocess
import sys
import tempfile
from http.client import HTTPConnection
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

import yaml

from conformance.model.conversation import Answer, Query, Turn
from conformance.model.wire import Response
from conformance.protocols import get_protocol
from conformance.protocols.framing import SSE, sse_event, streamed
from conformance.server.loopback import HOST, Listener
from conformance.server.replay import send_response

CALLS = 200
CASSETTES = 1000
PROXY_TARGET_MS = 5.0
ADD_TARGET_SECONDS = 10.0

CHAT = get_protocol("openai-chat")
COMMAND = [sys.executable, "-m", "conformance"]
REQUEST = CHAT.write_request(Query("m", (Turn("user", "Describe the harbour. " * 50),), 300, True), "key-1234567890")


def stream_of(words: int) -> Response:
    """One event for each word, as providers send them."""
    head = {"id": "chatcmpl-1", "object": "chat.completion.chunk", "created": 1, "model": "m"}
    choices = [{"delta": {"content": f"word{n} "}, "finish_reason": None} for n in range(words)]
    choices.append({"delta": {}, "finish_reason": "stop"})
    events = [{**head, "choices": [{"index": 0, **choice}]} for choice in choices]
    return streamed(SSE, map(sse_event, [*events, "[DONE]"]))


def first_chunk_ms(port: int) -> float:
    link = HTTPConnection(HOST, port)
    start = perf_counter()
    link.request("POST", f"/v1{REQUEST.path}", REQUEST.body, dict(REQUEST.headers))
    response = link.getresponse()
    response.read1()
    elapsed = perf_counter() - start
    response.read()
    link.close()
    return elapsed * 1000


def proxy_delay_ms(folder: Path) -> tuple[float, float]:
    """The median and the 95th percentile."""
    reply = stream_of(40)

    def answer(client: socket.socket, *_: object) -> None:
        send_response(client, reply)

    server = Listener("provider", answer)
    flags = ["--protocol", CHAT.name, "--base-url", f"http://{HOST}:{server.port}/v1", "--out", str(folder)]
    with subprocess.Popen([*COMMAND, "record", "--proxy", *flags], stdout=subprocess.PIPE, text=True) as proxy:
        try:
            port = int(re.findall(r":(\d+)", proxy.stdout.readline())[0])
            direct = median(first_chunk_ms(server.port) for _ in range(CALLS))
            # Back to back, so that each call meets the scrubbing of the one before.
            delays = [first_chunk_ms(port) - direct for _ in range(CALLS)]
        finally:
            proxy.terminate()
            proxy.communicate()
    assert len(list(folder.glob("*.yaml"))) == CALLS
    return median(delays), quantiles(delays, n=20)[-1]


def add_seconds(folder: Path) -> float:
    """Half of the cassettes are plain replies, and half are streams of 40 events."""
    folder.mkdir()
    replies = (CHAT.write_response(Answer("word " * 40, stops=("stop",)), model="m", stream=False), stream_of(40))
    filler = {f"x-header-{n}": ["value"] for n in range(12)}
    for number in range(CASSETTES):
        reply = replies[number % 2]
        sent = {name: [value] for name, value in REQUEST.headers.items()} | filler
        got = {name: [value] for name, value in reply.headers.items()} | filler
        exchange = {
            "request": {
                "method": "POST",
                "uri": f"{CHAT.host}/v1{REQUEST.path}",
                "headers": sent,
                "body": REQUEST.body.decode(),
            },
            "response": {"status": {"code": 200}, "headers": got, "body": {"string": reply.body.decode()}},
        }
        (folder / f"{number}.yaml").write_text(
            yaml.dump({"interactions": [exchange]}, Dumper=yaml.CSafeDumper), "utf-8"
        )
    files = [path.name for path in folder.iterdir()]
    start = perf_counter()
    flags = ["--protocol", CHAT.name, "--expect", "ok", "--out", "cases"]
    subprocess.run([*COMMAND, "add", *files, *flags], check=True, stdout=subprocess.DEVNULL, cwd=folder)
    elapsed = perf_counter() - start
    assert len(list((folder / "cases").iterdir())) == CASSETTES
    return elapsed


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        typical, slow = proxy_delay_ms(Path(scratch, "proxied"))
        seconds = add_seconds(Path(scratch, "cassettes"))
    print(f"proxy, added to the first chunk: {typical:.2f} ms median, {slow:.2f} ms p95 (target {PROXY_TARGET_MS:g})")
    print(f"add, {CASSETTES:,} cassettes: {seconds:.1f} s (target {ADD_TARGET_SECONDS:g})")
    return int(typical >= PROXY_TARGET_MS or seconds >= ADD_TARGET_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
