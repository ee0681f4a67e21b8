"""A loopback server and hand-written replies for the clients' tests. They share nothing with the kit's replay."""

import json
import struct
import threading
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from zlib import crc32

from reference_loop import clients

CLIENTS = {
    "openai-chat": "OpenAIChatClient",
    "openai-responses": "OpenAIResponsesClient",
    "anthropic": "AnthropicClient",
    "gemini": "GeminiClient",
    "bedrock": "BedrockClient",
    "ollama": "OllamaClient",
}


@dataclass
class Reply:
    pieces: list[bytes]
    content_type: str = "application/json"
    status: int = 200
    hang: bool = False
    """Leave the body unfinished until the client hangs up."""
    headers: dict = field(default_factory=dict)
    keep_alive: bytes = b""
    """What to send again and again after the pieces."""


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        server, reply = self.server, self.server.reply
        server.bodies.append(json.loads(self.rfile.read(int(self.headers["content-length"]))))
        server.path, server.headers = self.path, self.headers
        self.send_response(reply.status)
        for name, value in {
            "content-type": reply.content_type,
            "transfer-encoding": "chunked",
            **reply.headers,
        }.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(b"".join(b"%x\r\n%s\r\n" % (len(piece), piece) for piece in reply.pieces))
        server.answered.set()
        while reply.keep_alive:
            self.wfile.write(b"%x\r\n%s\r\n" % (len(reply.keep_alive), reply.keep_alive))
            time.sleep(0.02)
        if not reply.hang:
            self.wfile.write(b"0\r\n\r\n")

    def handle(self):
        with suppress(ConnectionError):
            super().handle()
        self.server.hung_up.set()

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.reply, self.bodies = None, []
        self.answered, self.hung_up = threading.Event(), threading.Event()

    def client(self, protocol, **settings):
        url = f"http://127.0.0.1:{self.server_port}/prefix"
        defaults = {"max_tokens": 50, "base_url": url, "api_key": "dummy-key", "max_retries": 0, "timeout": 10}
        return getattr(clients, CLIENTS[protocol])("test-model", **defaults | settings)


@contextmanager
def serving():
    with Server() as server:
        threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def is_timeout(error):
    # On a busy machine the time can run out while it connects, which one SDK calls a connection error.
    name = type(error).__name__
    return name != "TimeoutError" and ("timeout" in name.lower() or name == "APIConnectionError")


def plain(body, **settings):
    return Reply([json.dumps(body).encode()], **settings)


def streamed(protocol, events, **settings):
    if protocol == "bedrock":
        return Reply([_frame(event) for event in events], "application/vnd.amazon.eventstream", **settings)
    if protocol == "ollama":
        return Reply([f"{json.dumps(event)}\n".encode() for event in events], "application/x-ndjson", **settings)
    names = [f"event: {event['type']}\n" if "type" in event else "" for event in events]
    pieces = [f"{name}data: {json.dumps(event)}\n\n".encode() for name, event in zip(names, events, strict=True)]
    return Reply(pieces, "text/event-stream", **settings)


def _frame(event):
    [(name, body)] = event.items()
    kind = "exception" if name.endswith("Exception") else "event"
    headers = b"".join(
        struct.pack(f">B{len(key)}sBH", len(key), key.encode(), 7, len(value)) + value.encode()
        for key, value in {":message-type": kind, f":{kind}-type": name}.items()
    )
    payload = json.dumps(body).encode()
    prelude = struct.pack(">II", 16 + len(headers) + len(payload), len(headers))
    frame = prelude + struct.pack(">I", crc32(prelude)) + headers + payload
    return frame + struct.pack(">I", crc32(frame))


FINISHED = dict.fromkeys(("anthropic", "bedrock"), "tool_use") | {
    "openai-chat": "tool_calls",
    "openai-responses": "completed",
    "gemini": "STOP",
    "ollama": "stop",
}
OUT_OF_BUDGET = dict.fromkeys(("anthropic", "bedrock"), "max_tokens") | {
    "openai-chat": "length",
    "openai-responses": "max_output_tokens",
    "gemini": "MAX_TOKENS",
    "ollama": "length",
}
SIGNATURE = "c2lnbmVk"


def reply(protocol, stream, *, stop=None, arguments='{"city": "Oslo"}', used=7):
    """Signed reasoning, the text "Looking." and one call of `weather`, for 11 input tokens."""
    whole, events = _BUILDERS[protocol](stop or FINISHED[protocol], arguments, used)
    return streamed(protocol, events) if stream else plain(whole)


def broken_stream(protocol, message=None):
    """The text "Looking.", then an error if there is a message, and then silence on an open connection."""
    _, events = _BUILDERS[protocol](FINISHED[protocol], "{}", 7)
    last = next(index for index, event in enumerate(events) if "king." in json.dumps(event))
    error = {
        "openai-chat": {"error": {"message": message}},
        "openai-responses": {"type": "error", "message": message},
        "anthropic": {"type": "error", "error": {"type": "invalid_request_error", "message": message}},
        "gemini": {"error": {"code": 400, "message": message}},
        "bedrock": {"validationException": {"message": message}},
        "ollama": {"error": message},
    }[protocol]
    return streamed(protocol, events[: last + 1] + ([error] if message else []), hang=True)


def _parsed(arguments):
    with suppress(ValueError):
        return json.loads(arguments)
    return {}


def _chat(stop, arguments, used):
    usage = {"prompt_tokens": 11, "completion_tokens": used}
    call = {"id": "call_1", "function": {"name": "weather", "arguments": arguments}}
    message = {"reasoning_content": SIGNATURE, "content": "Looking.", "tool_calls": [call]}
    deltas = [
        {"reasoning_content": SIGNATURE},
        {"content": "Loo"},
        {"content": "king."},
        {"tool_calls": [{"index": 0, "id": "call_1", "function": {"name": "weather", "arguments": arguments[:4]}}]},
        {"tool_calls": [{"index": 0, "function": {"arguments": arguments[4:]}}]},
    ]
    events = [{"choices": [{"delta": delta}]} for delta in deltas]
    events += [{"choices": [{"finish_reason": stop}]}, {"choices": [], "usage": usage}]
    return {"choices": [{"message": message, "finish_reason": stop}], "usage": usage}, events


def _responses(stop, arguments, used):
    output = [
        {"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": SIGNATURE},
        {"type": "message", "content": [{"type": "output_text", "text": "Looking."}]},
        {"type": "function_call", "call_id": "call_1", "name": "weather", "arguments": arguments},
    ]
    whole = {"status": "completed", "output": output, "usage": {"input_tokens": 11, "output_tokens": used}}
    if stop != "completed":
        whole |= {"status": "incomplete", "incomplete_details": {"reason": stop}}
    events = [{"type": "response.output_text.delta", "delta": text} for text in ("Loo", "king.")]
    return whole, [*events, {"type": f"response.{whole['status']}", "response": whole}]


def _anthropic(stop, arguments, used):
    usage = {"input_tokens": 5, "cache_read_input_tokens": 6}
    call = {"type": "tool_use", "id": "call_1", "name": "weather", "input": {}}
    thinking = {"type": "thinking", "thinking": "Hm."}
    blocks = [
        (thinking, "signature_delta", "signature", [SIGNATURE]),
        ({"type": "text", "text": ""}, "text_delta", "text", ["Loo", "king."]),
        (call, "input_json_delta", "partial_json", [arguments[:4], arguments[4:]]),
    ]
    events = [{"type": "message_start", "message": {"content": [], "usage": usage}}]
    for index, (block, kind, name, pieces) in enumerate(blocks):
        events.append({"type": "content_block_start", "index": index, "content_block": block})
        events += [{"type": "content_block_delta", "index": index, "delta": {"type": kind, name: p}} for p in pieces]
    events.append({"type": "message_delta", "delta": {"stop_reason": stop}, "usage": {"output_tokens": used}})
    content = [
        thinking | {"signature": SIGNATURE},
        {"type": "text", "text": "Looking."},
        call | {"input": _parsed(arguments)},
    ]
    return {"content": content, "stop_reason": stop, "usage": usage | {"output_tokens": used}}, events


def _gemini(stop, arguments, used):
    call = {"functionCall": {"name": "weather", "args": _parsed(arguments)}, "thoughtSignature": SIGNATURE}
    parts = [{"text": "Hm.", "thought": True}, {"text": "Loo"}, {"text": "king."}, call]
    usage = {"promptTokenCount": 11, "candidatesTokenCount": used - 2, "thoughtsTokenCount": 2}

    def ending(parts):
        return {"candidates": [{"content": {"parts": parts}, "finishReason": stop}], "usageMetadata": usage}

    return ending(parts), [{"candidates": [{"content": {"parts": [part]}}]} for part in parts] + [ending([])]


def _bedrock(stop, arguments, used):
    usage = {"inputTokens": 11, "outputTokens": used}
    call = {"toolUseId": "call_1", "name": "weather"}

    def delta(index, **body):
        return {"contentBlockDelta": {"contentBlockIndex": index, "delta": body}}

    events = [
        delta(0, reasoningContent={"text": "Hm."}),
        delta(0, reasoningContent={"signature": SIGNATURE}),
        delta(1, text="Loo"),
        delta(1, text="king."),
        {"contentBlockStart": {"contentBlockIndex": 2, "start": {"toolUse": call}}},
        delta(2, toolUse={"input": arguments[:4]}),
        delta(2, toolUse={"input": arguments[4:]}),
        {"messageStop": {"stopReason": stop}},
        {"metadata": {"usage": usage}},
    ]
    content = [
        {"reasoningContent": {"reasoningText": {"text": "Hm.", "signature": SIGNATURE}}},
        {"text": "Looking."},
        {"toolUse": call | {"input": _parsed(arguments)}},
    ]
    return {"output": {"message": {"content": content}}, "stopReason": stop, "usage": usage}, events


def _ollama(stop, arguments, used):
    calls = {"tool_calls": [{"function": {"name": "weather", "arguments": _parsed(arguments)}}]}
    ending = {"done": True, "done_reason": stop, "prompt_eval_count": 11, "eval_count": used}
    messages = [{"thinking": SIGNATURE}, {"content": "Loo"}, {"content": "king."}, calls]
    whole = {"message": {"thinking": SIGNATURE, "content": "Looking.", **calls}, **ending}
    return whole, [{"message": message, "done": False} for message in messages] + [ending]


_BUILDERS = dict(zip(CLIENTS, (_chat, _responses, _anthropic, _gemini, _bedrock, _ollama), strict=True))
