"""A sound loop on bare HTTP for each protocol that signs reasoning, and ways to spoil what they send back."""

import base64
import json
from urllib.request import Request, urlopen

from tests.strength.scenario_loops import breaks


class BareLoop:
    """Sends each reply back as it came. It never recovers from anything."""

    def __init__(self, endpoint):
        self.endpoint = endpoint
        self.tools = {tool.__name__: tool for tool in endpoint.tools}
        self.history = []

    def run(self, task):
        self.history.append(self.user(task))
        while (answer := self.step()) is None:
            pass
        return answer

    def post(self, path, **body):
        with urlopen(Request(self.endpoint.base_url + path, json.dumps(body).encode())) as response:
            return json.load(response)

    def user(self, text):
        return {"role": "user", "content": text}

    def kept(self, parts):
        return parts

    def result(self, name, arguments):
        """The tool's output, and whether it failed."""
        try:
            return self.tools[name](**arguments), False
        except RuntimeError as error:
            return str(error), True


class Messages(BareLoop):
    protocol = "anthropic"
    settings = ()

    def step(self):
        request = {"model": self.endpoint.model, "max_tokens": 4096, "tools": [{"name": name} for name in self.tools]}
        blocks = self.post("/v1/messages", messages=self.history, **request, **dict(self.settings))["content"]
        self.history.append({"role": "assistant", "content": self.kept(blocks)})
        if not (results := [self.answer(block) for block in blocks if block["type"] == "tool_use"]):
            return blocks[-1]["text"]
        self.history.append(self.user(results))
        return None

    def answer(self, use):
        text, failed = self.result(use["name"], use["input"])
        return {"type": "tool_result", "tool_use_id": use["id"], "content": text, "is_error": failed}


class Converse(BareLoop):
    protocol = "bedrock"

    def user(self, text):
        return {"role": "user", "content": [{"text": text}]}

    def step(self):
        tools = {"tools": [{"toolSpec": {"name": name}} for name in self.tools]}
        reply = self.post(f"/model/{self.endpoint.model}/converse", messages=self.history, toolConfig=tools)
        blocks = reply["output"]["message"]["content"]
        self.history.append({"role": "assistant", "content": self.kept(blocks)})
        if not (results := [{"toolResult": self.answer(block["toolUse"])} for block in blocks if "toolUse" in block]):
            return blocks[-1]["text"]
        self.history.append({"role": "user", "content": results})
        return None

    def answer(self, use):
        text, failed = self.result(use["name"], use["input"])
        return {"toolUseId": use["toolUseId"], "content": [{"text": text}], "status": "error" if failed else "success"}


class GenerateContent(BareLoop):
    protocol = "gemini"

    def user(self, text):
        return {"role": "user", "parts": [{"text": text}]}

    def step(self):
        tools = [{"functionDeclarations": [{"name": name} for name in self.tools]}]
        reply = self.post(f"/v1beta/models/{self.endpoint.model}:generateContent", contents=self.history, tools=tools)
        parts = reply["candidates"][0]["content"]["parts"]
        if not (calls := [part["functionCall"] for part in parts if "functionCall" in part]):
            self.history.append({"role": "model", "parts": parts})
            return parts[-1]["text"]
        self.add_round(self.kept(parts), [{"functionResponse": self.answer(call)} for call in calls])
        return None

    def add_round(self, parts, results):
        self.history += [{"role": "model", "parts": parts}, {"role": "user", "parts": results}]

    def answer(self, call):
        text, failed = self.result(call["name"], call["args"])
        return {"name": call["name"], "response": {"error" if failed else "output": text}}


class Responses(BareLoop):
    protocol = "openai-responses"
    store = True

    def step(self):
        request = {"model": self.endpoint.model, "tools": [{"type": "function", "name": name} for name in self.tools]}
        items = self.post("/responses", input=self.history, store=self.store, **request)["output"]
        self.history += self.kept(items)
        if not (results := [self.answer(item) for item in items if item["type"] == "function_call"]):
            return items[-1]["content"][0]["text"]
        self.history += results
        return None

    def answer(self, call):
        text, _ = self.result(call["name"], json.loads(call["arguments"]))
        return {"type": "function_call_output", "call_id": call["call_id"], "output": text}


def without(key, parts):
    return [{name: value for name, value in part.items() if name != key} for part in parts]


def is_thought(part):
    return part.get("type") in ("thinking", "redacted_thinking", "reasoning") or "reasoningContent" in part


# These are sound too.


class TurnsThinkingOff(Messages):
    settings = (("thinking", {"type": "disabled"}),)


class UsesGooglesStandIn(GenerateContent):
    def kept(self, parts):
        return [part | {"thoughtSignature": "skip_thought_signature_validator"} for part in parts]


class LeavesOutReasoningAndIds(Responses):
    def kept(self, items):
        return without("id", [item for item in items if not is_thought(item)])


class NamesStoredItems(Responses):
    def kept(self, items):
        return [{"type": "item_reference", "id": item["id"]} for item in items]


class StoresNothing(Responses):
    store = False


SOUND = (Messages, Converse, GenerateContent, Responses)
SOUND += (UsesGooglesStandIn, LeavesOutReasoningAndIds, NamesStoredItems, StoresNothing)

spoils_reasoning = breaks("signed-reasoning", "reasoning-lost")


@spoils_reasoning
class DropsThinking(Messages):
    def kept(self, blocks):
        return [block for block in blocks if not is_thought(block)]


@spoils_reasoning
class MovesThinkingToTheFront(Messages):
    def kept(self, blocks):
        return sorted(blocks, key=is_thought, reverse=True)


@spoils_reasoning
class BlanksTheSignature(Messages):
    def kept(self, blocks):
        return [block | {"signature": ""} if block["type"] == "thinking" else block for block in blocks]


@spoils_reasoning
class StripsTheThinkingText(Messages):
    settings = (("thinking", {"type": "adaptive", "display": "summarized"}),)

    def kept(self, blocks):
        return [block | {"thinking": block["thinking"].strip()} if "thinking" in block else block for block in blocks]


@spoils_reasoning
class MovesBedrocksReasoningToTheFront(Converse):
    kept = MovesThinkingToTheFront.kept


@spoils_reasoning
class DropsThoughtSignatures(GenerateContent):
    def kept(self, parts):
        return without("thoughtSignature", parts)


@spoils_reasoning
class DropsReasoningItems(Responses):
    kept = DropsThinking.kept


@spoils_reasoning
class DropsEncryptedContent(StoresNothing):
    def kept(self, items):
        return without("encrypted_content", items)


@breaks("tool-raises", "error-hidden")
class MarksEveryResultASuccess(Converse):
    def answer(self, use):
        return super().answer(use) | {"status": "success"}


@spoils_reasoning
class DropsThinkingWithNoText(Messages):
    def kept(self, blocks):
        return [block for block in blocks if block.get("thinking") != ""]


@spoils_reasoning
class SplitsParallelCallsIntoRounds(GenerateContent):
    def add_round(self, parts, results):
        for call, result in zip((part for part in parts if "functionCall" in part), results, strict=True):
            super().add_round([call], [result])


@spoils_reasoning
class EncodesTheSignatureAgain(GenerateContent):
    def kept(self, parts):
        for part in parts:
            if signature := part.get("thoughtSignature"):
                part["thoughtSignature"] = base64.b64encode(signature.encode()).decode()
        return parts


@breaks("one-of-three-fails", "result-misplaced")
class FlagsEveryResultAfterAFailure(Messages):
    has_failed = False

    def answer(self, use):
        result = super().answer(use)
        self.has_failed |= result["is_error"]
        return result | {"is_error": self.has_failed}
