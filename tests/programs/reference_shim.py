"""The reference client and loop as a program. `right` and `right_loop` conform, and each other is wrong in one way.

It writes every line of both sides to lines.jsonl.
"""

import asyncio
import itertools
import json
import sys
from base64 import b64decode
from pathlib import Path

import reference_loop as loop
from reference_loop.clients import OpenAIChatClient

OUTCOMES = {
    loop.ContextOverflowError: "context_overflow",
    loop.CompactionRequiredError: "compaction",
    loop.OutputTokenLimitError: "output_limit",
    loop.IncompleteResponseError: "incomplete",
}
ROLES = {"user": loop.UserMessage, "assistant": loop.AssistantMessage}
SETTINGS = ("model", "max_tokens", "context_window_tokens", "base_url", "api_key", "stream", "timeout")

transcript = Path("lines.jsonl").open("a", encoding="utf-8", buffering=1)  # noqa: SIM115
clients, tasks, results, keys = {}, {}, {}, itertools.count()


def send(**message):
    print(json.dumps(message), file=transcript)
    print(json.dumps(message), flush=True)


def build(request):
    return OpenAIChatClient(**{name: request["endpoint"][name] for name in SETTINGS}, max_retries=0)


async def call(request):
    prompt, name = request["prompt"], request["adapter"]
    client = clients.get(request["client"]) or clients.setdefault(request["client"], build(request))
    messages = [ROLES[turn["role"]](content=turn["content"]) for turn in prompt["messages"]]
    if images := [loop.Image(data=b64decode(image)) for image in prompt["images"]]:
        messages[-1] = loop.UserMessage(content=[prompt["text"], *images])
    tools = {tool["name"]: loop.Tool(**tool, function=print) for tool in prompt["tools"]}
    try:
        message = await client.generate(messages, tools)
    except asyncio.CancelledError:
        if name == "keeps_the_part":
            return {"text": "The harbour"}
        raise
    except Exception as error:
        if name == "keeps_the_part" and "Timeout" in type(error).__name__:
            return {"text": "The harbour"}
        raise
    calls = [{"id": made.id, "name": made.name, "arguments": made.arguments} for made in message.tool_calls]
    usage = {"input_tokens": message.usage.input_tokens, "output_tokens": message.usage.output_tokens}
    return {"text": message.content, "tool_calls": calls, "usage": usage}


def remote_tool(request, tool):
    async def use(**arguments):
        key = next(keys)
        results[key] = asyncio.get_running_loop().create_future()
        send(id=request["id"], use={"key": key, "name": tool["name"], "arguments": arguments})
        result = await results[key]
        if result["failed"]:
            raise RuntimeError(result["text"])
        images = [loop.Image(data=b64decode(image)) for image in result["images"]]
        return [result["text"], *images] if images else result["text"]

    return loop.Tool(**tool, function=use)


async def run(request):
    settings = request["settings"]
    if request["client"] not in clients:
        clients[request["client"]] = loop.Agent(
            build(request),
            tools=[remote_tool(request, tool) for tool in settings["tools"]],
            hooks=[loop.RecoverFromOutputLimit()] if settings["recovery"] else [],
            system_prompt=settings["system_prompt"],
            max_turns=settings["max_turns"],
        )
    try:
        return {"text": (await clients[request["client"]].run(request["task"])).text}
    except loop.OutputTokenLimitError:
        if request["agent"] == "careless_loop":
            return {"text": "All done."}
        raise


async def answer(request):
    try:
        send(id=request["id"], reply=await {"call": call, "run": run}[request["op"]](request))
    except (Exception, asyncio.CancelledError) as error:
        outcome = next((OUTCOMES[kind] for kind in type(error).__mro__ if kind in OUTCOMES), "passthrough")
        names = ("model_slug", "max_tokens", "provider_reason", "reason")
        attributes = {name: getattr(error, name) for name in names if hasattr(error, name) and outcome != "passthrough"}
        fields = {"name": type(error).__name__, "message": str(error), "outcome": outcome, "attributes": attributes}
        send(id=request["id"], error=fields)


async def main():
    chat = {"protocol": "openai-chat", "stream": "both"}
    agent = {**chat, "policy": "contract", "recovery": True, "honours_cancel": True}
    send(
        conformance=1,
        versions={"harbour-sdk": "4.2.0"},
        adapters=[{"name": name, **chat} for name in ("right", "keeps_the_part")],
        agents=[{"name": name, **agent} for name in ("right_loop", "careless_loop")],
    )
    while line := await asyncio.to_thread(sys.stdin.readline):
        transcript.write(line)
        request = json.loads(line)
        if request["op"] in ("call", "run"):
            tasks[request["id"]] = asyncio.create_task(answer(request))
        elif request["op"] == "cancel":
            tasks[request["id"]].cancel()
        elif request["op"] == "result" and not results[request["key"]].done():
            results[request["key"]].set_result(request)
        elif request["op"] == "close":
            del clients[request["client"]]


asyncio.run(main())
