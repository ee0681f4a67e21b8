"""The loop, a reference client and its SDK together, against a server that enforces a size limit."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from reference_loop import Agent, RecoverFromOutputLimit
from reference_loop.clients import OpenAIChatClient
from tests.agent_support import TASK, read

LIMIT = 5500
OVERFLOW = {"error": {"code": "context_length_exceeded", "message": "This model's maximum context length is 1400."}}


def completion(finish_reason, content=None, arguments=None):
    message = {"role": "assistant", "content": content}
    if arguments:
        message["tool_calls"] = [{"id": "c", "type": "function", "function": {"name": "read", "arguments": arguments}}]
    return {"choices": [{"index": 0, "message": message, "finish_reason": finish_reason}]}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.requests.append(json.loads(body))
        status, reply = (400, OVERFLOW) if len(body) > LIMIT else (200, self.server.replies.pop(0))
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(reply).encode())


@pytest.fixture
def server():
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


async def test_a_run_survives_an_overflow_and_a_cut_call(server):
    server.requests = []
    server.replies = [
        *[completion("tool_calls", arguments=json.dumps({"label": label})) for label in "abc"],
        completion("stop", "GIST"),
        completion("length", arguments='{"label": "unfinis'),
        completion("stop", "done"),
    ]
    base_url = f"http://127.0.0.1:{server.server_port}/v1"
    async with OpenAIChatClient(model="m", base_url=base_url, api_key="key") as client:
        result = await Agent(client, tools=[read], hooks=[RecoverFromOutputLimit()]).run(TASK)
    assert result.text == "done"
    assert ["tools" in request for request in server.requests] == [True] * 4 + [False] + [True] * 2
    last = json.dumps(server.requests[-1]["messages"])
    assert all(words in last for words in (TASK, "GIST", "did run: read", "call to read failed"))
    assert '"tool_calls"' not in last
