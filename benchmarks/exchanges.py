"""Plays recorded exchanges through the reference clients. Exits 1 if any reply is misread or goes back changed.

Run: python -m benchmarks.exchanges FILE.jsonl [--errors]

Each line is a JSON object with `protocol`, `stream`, `request` (parsed), `status`, `content_type`, and `reply` or
`reply_base64`. A Bedrock error also has `error_type`. A line may have `expected`, the outcome that it must get.
A finished reply is saved, loaded and sent back. What went back is compared with what came, as `reply_parts` reads both.
"""

import argparse
import asyncio
import json
import sys
import threading
import warnings
from base64 import b64decode
from collections import Counter
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from benchmarks import reply_parts
from reference_loop import AssistantMessage, Tool, ToolMessage, UserMessage, clients
from reference_loop.classify import classify_exception

CLIENTS = {
    "openai-chat": "OpenAIChatClient",
    "openai-responses": "OpenAIResponsesClient",
    "anthropic": "AnthropicClient",
    "gemini": "GeminiClient",
    "bedrock": "BedrockClient",
    "ollama": "OllamaClient",
}
BUDGETS = ("max_tokens", "max_completion_tokens", "max_output_tokens", "maxOutputTokens", "maxTokens", "num_predict")
TOOLS = {"tool": Tool("tool", "Some protocols reject calls when no tool is offered.", {"type": "object"}, print)}
TASK = UserMessage(content="Hello")


class Server(ThreadingHTTPServer):
    row: dict[str, Any]
    body: bytes
    received: dict[str, Any]


class Handler(BaseHTTPRequestHandler):
    server: Server

    def do_POST(self) -> None:
        row = self.server.row
        self.server.received = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.send_response(row["status"])
        self.send_header("content-type", row["content_type"])
        self.send_header("content-length", str(len(self.server.body)))
        if row.get("error_type"):
            self.send_header("x-amzn-errortype", row["error_type"])
        self.end_headers()
        self.wfile.write(self.server.body)

    def log_message(self, *_: object) -> None:
        pass


def budget_of(request: dict[str, Any]) -> int:
    holders = [request, *(value for value in request.values() if isinstance(value, dict))]
    given = [holder.get(name) for holder in holders for name in BUDGETS]
    return next((budget for budget in given if isinstance(budget, int) and budget > 0), 1_000_000)


async def play(row: dict[str, Any], server: Server) -> tuple[str, str]:
    """What became of an exchange, and a few words on it. A fault's name begins with FAULT."""
    server.row = row
    server.body = b64decode(row["reply_base64"]) if "reply_base64" in row else row["reply"].encode()
    came = reply_parts.of_reply(row["protocol"], server.body) if row["status"] == 200 else None
    async with getattr(clients, CLIENTS[row["protocol"]])(
        "model",
        max_tokens=budget_of(row["request"]),
        base_url=f"http://127.0.0.1:{server.server_port}",
        api_key="dummy",
        stream=row["stream"],
        max_retries=0,
        timeout=30,
    ) as client:
        try:
            reply = await client.generate([TASK], TOOLS)
        except Exception as error:
            outcome, words = classify_exception(error), " ".join(str(error).split())[:150]
            if outcome != row.get("expected", outcome):
                return "FAULT: not the expected outcome", f"{outcome}: {words}"
            if came and came.finished and "expected" not in row:
                partial = getattr(error, "partial", None)
                if partial and partial.content and partial.usage.output_tokens == budget_of(row["request"]):
                    return "by design: text that spent its budget is taken for cut", repr(partial.content[-60:])
                return "FAULT: a finished reply was refused", f"{outcome}: {words}"
            return f"{'unfinished reply' if came else 'error'}: {outcome}", words
        if not came or not came.finished or row.get("expected", "ok") != "ok":
            return "FAULT: returned as finished", repr(reply.content[-60:])
        if reply.content != came.answer:
            return "FAULT: text differs", f"{reply.content[:60]!r} for {came.answer[:60]!r}"
        calls = [reply_parts.call(call.name, call.arguments) for call in reply.tool_calls]
        if calls != [part for part in came.parts if part[0] == "call"]:
            return "FAULT: calls differ", str(calls)[:150]

        loaded = AssistantMessage.model_validate_json(reply.model_dump_json())
        results = [ToolMessage(tool_call_id=call.id, name=call.name, content="Done") for call in reply.tool_calls]
        await client.generate([TASK, loaded, *(results or [TASK])], TOOLS)
    return compare(row["protocol"], came.parts, reply_parts.of_request(row["protocol"], server.received))


def compare(protocol: str, came: list[reply_parts.Part], went: list[reply_parts.Part]) -> tuple[str, str]:
    if went == came:
        return "finished reply: read and sent back whole", ""
    kinds = " ".join(part[0] for part in came)
    if not went and not any(part[0] in ("text", "call") for part in came):
        return "by design: a reply with no text and no call is not sent back", kinds
    if protocol == "bedrock" and went == [part for part in came if part[0] != "unsigned reasoning"]:
        return "by design: Bedrock's unsigned reasoning is not sent back", kinds
    return "FAULT: goes back changed", f"[{kinds}] went back as [{' '.join(part[0] for part in went)}]"


async def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--errors", action="store_true", help="list each error and unfinished reply with its outcome")
    options = parser.parse_args()
    warnings.simplefilter("ignore")  # google-genai warns of each stop reason that it does not know.
    counts: Counter[str] = Counter()
    with Server(("127.0.0.1", 0), Handler) as server, options.file.open(encoding="utf-8-sig") as lines:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        for number, line in enumerate(lines, 1):
            if not line.strip():
                continue
            row = json.loads(line)
            try:
                result, words = await play(row, server)
            except Exception as error:
                result, words = "FAULT: cannot be played or sent back", repr(error)[:150]
            counts[result] += 1
            if result.startswith(("FAULT", "by design")) or (options.errors and words):
                print(f"line {number}, {row['protocol']}, {row.get('server', '')}: {result}: {words}")
        server.shutdown()
    for result, count in sorted(counts.items()):
        print(f"{count:5} {result}")
    return int(any(result.startswith("FAULT") for result in counts))


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
