"""Three faults of the LiteLLM proxy, with no kit: `python reproduce.py [PATH_OF_LITELLM]`.

It prints the finish reasons that an OpenAI client gets, and exits 0 if all three faults are there.
"""

import json
import os
import re
import socket
import subprocess
import sys
import tempfile
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from urllib.request import Request, urlopen

MESSAGE = {"id": "msg_1", "type": "message", "role": "assistant", "usage": {"input_tokens": 9, "output_tokens": 2}}
MESSAGE |= {"model": "claude-sonnet-4-5", "content": []}
TEXT = {"type": "text", "text": "The harbour"}
EVENTS = [
    {"type": "message_start", "message": MESSAGE},
    {"type": "content_block_start", "index": 0, "content_block": TEXT | {"text": ""}},
    {"type": "content_block_delta", "index": 0, "delta": TEXT | {"type": "text_delta"}},
]
CALL = {"role": "model", "parts": [{"functionCall": {"name": "write_file", "args": {"path": "a.txt"}}}]}
USAGE = {"promptTokenCount": 9, "candidatesTokenCount": 16, "totalTokenCount": 25}

# What the upstream does, with its provider, its reply, and the finish reason that is the fault.
FAULTS = {
    "Anthropic stops with model_context_window_exceeded": (
        "anthropic",
        json.dumps(MESSAGE | {"content": [TEXT], "stop_reason": "model_context_window_exceeded"}),
        "stop",
    ),
    "Anthropic's stream ends with no stop reason": (
        "anthropic",
        "".join(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in EVENTS),
        "stop",
    ),
    "Gemini stops with MAX_TOKENS after a call": (
        "gemini",
        json.dumps({"candidates": [{"content": CALL, "finishReason": "MAX_TOKENS"}], "usageMetadata": USAGE}),
        "tool_calls",
    ),
}


class Upstream(BaseHTTPRequestHandler):
    def do_POST(self):
        asked = self.rfile.read(int(self.headers["content-length"])).decode()
        reply = next(reply for name, (_, reply, _) in FAULTS.items() if name in asked)
        self.send_response(200)
        self.send_header("content-type", "text/event-stream" if reply.startswith("event") else "application/json")
        self.end_headers()
        self.wfile.write(reply.encode())

    def log_message(self, *arguments):
        pass


def start_proxy(folder, upstream_port, port):
    shared = {"api_base": f"http://127.0.0.1:{upstream_port}", "api_key": "dummy"}
    models = {"anthropic": "anthropic/claude-sonnet-4-5", "gemini": "gemini/gemini-2.5-flash"}
    routes = [{"model_name": name, "litellm_params": {"model": model, **shared}} for name, model in models.items()]
    config = Path(folder, "config.yaml")
    config.write_text(json.dumps({"model_list": routes, "general_settings": {"master_key": "sk-dummy"}}))
    offline = ("LITELLM_LOCAL_MODEL_COST_MAP", "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS", "LITELLM_OFFLINE_MODE")
    environment = {"PATH": os.environ["PATH"], "LITELLM_MODE": "PRODUCTION", **dict.fromkeys(offline, "True")}
    words = [*(sys.argv[1:] or ["litellm"]), "--config", config, "--host", "127.0.0.1", "--port", str(port)]
    return subprocess.Popen(words, env=environment, stdout=subprocess.DEVNULL)


def shows(name, proxy, port):
    model, reply, fault = FAULTS[name]
    body = {"model": model, "messages": [{"role": "user", "content": name}], "stream": reply.startswith("event")}
    headers = {"content-type": "application/json", "authorization": "Bearer sk-dummy"}
    request = Request(f"http://127.0.0.1:{port}/v1/chat/completions", json.dumps(body).encode(), headers)
    while proxy.poll() is None:
        try:
            with urlopen(request, timeout=60) as answer:
                reasons = re.findall(r'"finish_reason": ?"(\w+)"', answer.read().decode())
        except OSError as error:
            if not isinstance(getattr(error, "reason", None), ConnectionRefusedError):
                raise
            time.sleep(0.2)
        else:
            print(f"{name}: the client gets {' and '.join(reasons) or 'no finish reason'}")
            return reasons == [fault]
    sys.exit("The proxy ended.")


def main():
    upstream = HTTPServer(("127.0.0.1", 0), Upstream)
    threading.Thread(target=upstream.serve_forever, daemon=True).start()
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder, start_proxy(folder, upstream.server_port, port) as proxy:
        try:
            shown = [shows(name, proxy, port) for name in FAULTS]
        finally:
            proxy.kill()
    sys.exit(not all(shown))


if __name__ == "__main__":
    main()
