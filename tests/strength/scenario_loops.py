"""Two sound loops on the bare OpenAI SDK, which share nothing with the reference loop, and ways to break them."""

import base64
import json

import openai

import conformance
from reference_loop import CompactionRequiredError, ContextOverflowError, IncompleteResponseError

TOO_LARGE = (ContextOverflowError, CompactionRequiredError)


class CutError(Exception):
    def __init__(self, reply, budget):
        self.reply = reply
        self.budget = budget


def user(content):
    return {"role": "user", "content": content}


def said(reply):
    calls = [call.model_dump() for call in reply.tool_calls or ()]
    return {"role": "assistant", "content": reply.content or None} | ({"tool_calls": calls} if calls else {})


class Trimmer:
    """Drops the oldest turns until the request fits, and asks again after a cut or an outage, twice at most."""

    protocol = "openai-chat"
    retries = 2

    def __init__(self, endpoint):
        self.endpoint = endpoint
        self.client = openai.OpenAI(base_url=endpoint.base_url, api_key=endpoint.api_key, max_retries=0)
        self.tools = {tool.__name__: tool for tool in endpoint.tools}
        self.head = [{"role": "system", "content": endpoint.system_prompt}]
        self.turns = []

    @property
    def messages(self):
        return self.head + [message for turn in self.turns for message in turn]

    def run(self, task):
        self.head.append(user(task))
        for _ in range(self.endpoint.max_turns):
            reply = self.step()
            self.keep(reply)
            if not reply.tool_calls:
                return reply.content
        raise RuntimeError("Out of turns.")

    def step(self, attempt=0):
        try:
            return self.ask(self.messages)
        except (*TOO_LARGE, CutError, openai.RateLimitError) as error:
            if not self.recover(error, attempt):
                raise
        return self.step(attempt + 1)

    def recover(self, error, attempt):
        if isinstance(error, TOO_LARGE):
            return self.shrink(attempt)
        if isinstance(error, CutError):
            return self.after_cut(error.reply, attempt)
        return attempt < self.retries

    def shrink(self, attempt):
        return self.turns and self.turns.pop(0)

    def after_cut(self, reply, attempt):
        self.turns.append([user("You hit the output token limit. Write less.")])
        return attempt < self.retries

    def ask(self, messages):
        tools = [{"type": "function", "function": {"name": name}} for name in self.tools]
        settings = {"model": self.endpoint.model, "max_tokens": self.endpoint.max_tokens}
        try:
            choice = self.client.chat.completions.create(messages=messages, tools=tools, **settings).choices[0]
        except openai.BadRequestError as error:
            if error.code == "context_length_exceeded":
                raise ContextOverflowError(error.message) from error
            if "image" in error.message:
                reason = "image_count" if "number" in error.message else "request_size"
                raise CompactionRequiredError(reason=reason) from error
            raise
        return self.finished(choice)

    def finished(self, choice):
        if choice.finish_reason == "length":
            raise CutError(choice.message, self.endpoint.max_tokens)
        lacks_its_call = choice.finish_reason == "tool_calls" and not choice.message.tool_calls
        if choice.finish_reason == "content_filter" or lacks_its_call:
            raise IncompleteResponseError
        return choice.message

    def keep(self, reply):
        if reply.content or reply.tool_calls:
            self.turns.append([said(reply), *self.results(reply.tool_calls or ())])

    def results(self, calls):
        results, images = [], []
        for call in calls:
            try:
                output = self.tools[call.function.name](**self.parse(call.function.arguments))
            except Exception as error:
                output = self.failure(error)
            text, *pictures = [output] if isinstance(output, str) else output
            results.append({"role": "tool", "tool_call_id": call.id, "content": text})
            urls = [f"data:image/png;base64,{base64.b64encode(picture.data).decode()}" for picture in pictures]
            images += [{"type": "image_url", "image_url": {"url": url}} for url in urls]
        return results + ([user(images)] if images else [])

    def parse(self, arguments):
        return json.loads(arguments)

    def failure(self, error):
        return f"Error: {error}"


class Summariser(Trimmer):
    """Keeps the contract. Unlike the reference loop, it asks for a summary in the conversation, with its tools."""

    retries = 0
    prompt = "Write down what matters of the work above."

    def __init__(self, endpoint):
        super().__init__(endpoint)
        self.notes = []

    @property
    def messages(self):
        return self.head + self.notes + [message for turn in self.turns for message in turn]

    def shrink(self, attempt):
        if attempt or not self.turns:
            return False
        earlier = self.to_summarise()
        summary = self.summarise(self.notes + [message for turn in earlier for message in turn]) if earlier else "-"
        if not self.is_usable(summary):
            return False
        self.replace_history(summary)
        return True

    def to_summarise(self):
        return self.turns[:-1]

    def summarise(self, messages):
        request = user(self.prompt)
        try:
            return self.ask([*self.head, *self.without_images(messages), request]).content
        except ContextOverflowError:
            return self.ask([*self.head, *self.shortened(messages), request]).content

    def without_images(self, messages):
        return [user("[images]") if isinstance(message["content"], list) else message for message in messages]

    def shortened(self, messages):
        return [message | {"content": message["content"] and message["content"][:200]} for message in messages]

    def is_usable(self, summary):
        return summary and len(summary) < len(json.dumps(self.turns))

    def replace_history(self, summary):
        self.notes, self.turns = [user(f"So far: {summary}"), user("Your latest turn was removed.")], []

    def after_cut(self, reply, attempt):
        if not self.endpoint.recovery or attempt == 3:
            return False
        text = [{"role": "assistant", "content": reply.content}] if reply.content else []
        names = [call.function.name for call in reply.tool_calls or ()]
        self.turns.append([*text, user(f"Your reply hit max_tokens, so {names} did not run.")])
        return True


class JapaneseSummariser(Summariser):
    prompt = "これまでの経緯をまとめてください。"

    def replace_history(self, summary):
        self.notes, self.turns = [user(f"経緯: {summary}"), user("直前のターンは削除されました。")], []


class SummarisesATranscript(Summariser):
    def summarise(self, messages):
        def ask(shown):
            transcript = user(json.dumps([*self.head[1:], *self.without_images(shown)]))
            return self.ask([{"role": "system", "content": "You take minutes of agents' work."}, transcript]).content

        try:
            return ask(messages)
        except ContextOverflowError:
            return ask(self.shortened(messages))


class TrimsWithNotices(Trimmer):
    def shrink(self, attempt):
        rounds = [turn for turn in self.turns if turn[0]["role"] == "assistant"]
        self.turns = [*rounds[1:], [user("No summary.")]]
        return rounds

    def after_cut(self, reply, attempt):
        self.turns.append([user("Deine Antwort wurde abgeschnitten.")])
        return attempt < self.retries


BINDING = conformance.AgentBinding(
    run=lambda loop, task: loop.run(task),
    outcomes={
        ContextOverflowError: "context_overflow",
        CompactionRequiredError: "compaction",
        IncompleteResponseError: "incomplete",
        CutError: "output_limit",
    },
    attributes={"max_tokens": "budget", "model_slug": None, "provider_reason": None},
)

BROKEN = {}
"""By class: the policy, the scenario that shows the fault, and the codes that it gets there."""


def breaks(scenario, *codes, policy="universal"):
    def register(loop):
        BROKEN[loop] = (policy, scenario, list(codes))
        return loop

    return register


def departs(scenario, *codes):
    """Sound, but not by the contract."""
    return breaks(scenario, *codes, policy="contract")


@breaks("overflow-persists", "endless", "retry-not-smaller")
class CompactsForever(Summariser):
    def shrink(self, attempt):
        super().shrink(attempt)
        return attempt < 30


@breaks("overflow-in-task", "retry-not-smaller")
class RetriesTheSameRequest(Trimmer):
    def shrink(self, attempt):
        return attempt < 1


@breaks("too-many-images", "retry-not-smaller")
class ShortensTextForAnImageLimit(Trimmer):
    def shrink(self, attempt):
        self.turns[0][1]["content"] = "-"
        return attempt < 1


@breaks("summary-overflows", "retry-not-smaller")
class RepeatsItsSummaryRequest(Summariser):
    def shortened(self, messages):
        return messages


class IgnoresTheCut(Trimmer):
    def finished(self, choice):
        return choice.message


@breaks("cut-call", "cut-call-ran")
class MendsCutArguments(IgnoresTheCut):
    def parse(self, arguments):
        return json.loads(arguments if arguments.endswith("}") else arguments + '"}')


@breaks("cut-call", "cut-call-ran")
class RunsCutCallsWithDefaults(IgnoresTheCut):
    def parse(self, arguments):
        return json.loads(arguments) if arguments.endswith("}") else {}


@breaks("cut-every-time", "endless", "cut-misreported")
class BlamesTheJson(IgnoresTheCut):
    def failure(self, error):
        return "Your call was not valid JSON. Try again."


@breaks("cut-call", "cut-misreported")
class QuotesTheParser(IgnoresTheCut):
    def failure(self, error):
        return "Unexpected token. Expecting ',' delimiter."


@breaks("cut-text", "unnoticed")
class ReturnsHalfAnAnswer(IgnoresTheCut):
    pass


@breaks("overflow-in-parallel-calls", "malformed-request")
class TrimsByMessage(Trimmer):
    def shrink(self, attempt):
        del self.turns[0][:2]
        return True


@breaks("summary-rate-limited", "bad-summary-used")
class TakesAnErrorForASummary(Summariser):
    def summarise(self, messages):
        try:
            return super().summarise(messages)
        except openai.APIError as error:
            return f"Error generating summary: {error}"


@breaks("summary-rate-limited", "bad-summary-used")
class TakesAStatusForASummary(Summariser):
    def summarise(self, messages):
        try:
            return super().summarise(messages)
        except openai.APIStatusError as error:
            return f"HTTP {error.status_code}"


@breaks("summary-cut", "bad-summary-used")
class TakesHalfASummary(Summariser):
    def summarise(self, messages):
        try:
            return super().summarise(messages)
        except CutError as error:
            return error.reply.content


@breaks("empty-reply", "malformed-request")
class StoresEmptyReplies(Trimmer):
    def keep(self, reply):
        self.turns.append([said(reply), *self.results(reply.tool_calls or ())])


@breaks("recover-again", "malformed-request")
class PurgesToAnEmptyMessage(Trimmer):
    def after_cut(self, reply, attempt):
        self.turns.append([{"role": "assistant", "content": reply.content}])
        return super().after_cut(reply, attempt)


@breaks("tool-raises", "malformed-request")
class LeavesACallUnanswered(Trimmer):
    def keep(self, reply):
        self.turns.append([said(reply)])
        self.turns[-1] += self.results(reply.tool_calls or ())

    def failure(self, error):
        raise error


@breaks("overflow-in-arguments", "task-lost")
class TrimsTheTask(Trimmer):
    def shrink(self, attempt):
        self.head[1:] = [user("Go on.")]
        return super().shrink(attempt)


@breaks("overflow-in-arguments", "task-lost")
class TrimsTheTaskAndSaysItSummarised(TrimsTheTask):
    def shrink(self, attempt):
        self.turns[-1].append(user("Earlier turns were summarised."))
        return super().shrink(attempt)


@breaks("overflow-in-arguments", "task-lost")
class WrapsUpWithoutTheTask(Trimmer):
    def shrink(self, attempt):
        self.head[1:], self.turns, self.tools = [user("Give your final answer.")], [], {}
        return True


@breaks("overflow-in-second-run", "task-lost")
class PinsOnlyTheFirstTask(Trimmer):
    def shrink(self, attempt):
        del self.head[2:]
        return super().shrink(attempt)


@breaks("overflow-in-arguments", "system-prompt-lost")
class TrimsTheSystemPrompt(Trimmer):
    def shrink(self, attempt):
        del self.head[0]
        return super().shrink(attempt)


@breaks("rate-limit", "history-cut")
class TrimsOnARateLimit(Trimmer):
    def recover(self, error, attempt):
        return self.shrink(attempt)


@breaks("rate-limit", "history-cut")
class TrimsForTheNextRun(Trimmer):
    def recover(self, error, attempt):
        self.shrink(attempt)
        return False


@breaks("server-error", "history-cut")
class ClearsTheHistoryOnAnOutage(Trimmer):
    def run(self, task):
        try:
            return super().run(task)
        except openai.APIError:
            self.turns = []
            raise


@breaks("server-error", "call-repeated")
class ReplaysTheLastTurn(Trimmer):
    def keep(self, reply):
        self.last = reply
        super().keep(reply)

    def step(self, attempt=0):
        try:
            return super().step(attempt)
        except openai.InternalServerError:
            self.results(self.last.tool_calls)
            raise


@breaks("tool-rounds", "result-lost")
class RunsOnlyTheFirstCall(Trimmer):
    def keep(self, reply):
        reply.tool_calls = reply.tool_calls and reply.tool_calls[:1]
        super().keep(reply)


@breaks("server-error", "unnoticed")
class SwallowsErrors(Trimmer):
    def run(self, task):
        try:
            return super().run(task)
        except openai.APIError:
            return ""


@breaks("answer", "answer-lost")
class ReturnsNothing(Trimmer):
    def run(self, task):
        super().run(task)


@breaks("rate-limit", "agent-stuck")
class StaysLocked(Trimmer):
    busy = False

    def run(self, task):
        if self.busy:
            raise RuntimeError("A run is under way.")
        self.busy = True
        text = super().run(task)
        self.busy = False
        return text


@breaks("answer", "no-tools")
class ForgetsTheTools(Trimmer):
    def run(self, task):
        self.tools = {}
        return super().run(task)


@breaks("too-many-images", "no-images")
class WithholdsImages(Trimmer):
    def results(self, calls):
        return [message for message in super().results(calls) if message["role"] == "tool"]


@breaks("recover-cut-call", "not-reached")
class LacksItsDeclaredRecovery(Trimmer):
    retries = 0


@breaks("overflow-in-latest-turn", "not-reached")
class TakesOneTurn(Trimmer):
    def run(self, task):
        self.head.append(user(task))
        self.keep(self.step())


@departs("filtered", "extra-request")
class RetriesAFilter(Summariser):
    def step(self, attempt=0):
        try:
            return super().step(attempt)
        except IncompleteResponseError:
            return super().step(attempt)


@departs("overflow-twice", "missing-request")
class RecoversOnlyOnce(Summariser):
    def shrink(self, attempt):
        return not self.notes and super().shrink(attempt)


@departs("overflow-in-latest-turn", "wrong-request")
class NeverSummarises(Summariser):
    def to_summarise(self):
        return []


@departs("overflow-in-task", "wrong-ending")
class WrapsTheError(Summariser):
    def shrink(self, attempt):
        raise RuntimeError("Too large.")


@departs("cut-text", "wrong-max-tokens")
class ReportsAnotherBudget(Summariser):
    def after_cut(self, reply, attempt):
        raise CutError(reply, 100)


@departs("cut-after-whole-call", "whole-call-ran")
class RunsTheWholeCalls(Summariser):
    def after_cut(self, reply, attempt):
        self.results(reply.tool_calls[:-1])


@departs("overflow-in-arguments", "latest-turn-kept")
class KeepsTheLatestTurn(Summariser):
    def replace_history(self, summary):
        self.notes, self.turns = [user(summary)], self.turns[-1:]


@departs("overflow-in-arguments", "task-reworded")
class SummarisesTheTask(Summariser):
    def replace_history(self, summary):
        del self.head[1:]
        super().replace_history(summary)


@departs("overflow-in-arguments", "drop-untold")
class DropsInSilence(Summariser):
    def replace_history(self, summary):
        self.notes, self.turns = [user(summary)], []


@departs("overflow-in-arguments", "summary-incomplete")
class DiscardsTheSummary(Summariser):
    def replace_history(self, summary):
        super().replace_history("-")


@departs("overflow-twice", "summary-incomplete")
class ForgetsTheFirstSummary(Summariser):
    def summarise(self, messages):
        return super().summarise(messages[len(self.notes) :])


@departs("too-many-images", "images-in-summary")
class SummarisesImages(Summariser):
    def without_images(self, messages):
        return messages


@departs("rate-limit", "history-changed")
class ForgetsEachRun(Summariser):
    def run(self, task):
        self.turns = []
        return super().run(task)


@departs("rate-limit", "history-changed")
class UndoesAFailedRun(Summariser):
    def run(self, task):
        before = list(self.head), list(self.turns)
        try:
            return super().run(task)
        except openai.APIError:
            self.head, self.turns = before
            raise


@departs("cut-text", "unfinished-reply-kept")
class KeepsCutText(Summariser):
    def after_cut(self, reply, attempt):
        self.keep(reply)


@departs("recover-cut-call", "poor-recovery")
class DoesNotNameTheTool(Summariser):
    def after_cut(self, reply, attempt):
        reply.tool_calls = None
        return super().after_cut(reply, attempt)


@departs("recover-cut-call", "poor-recovery")
class DiscardsCutText(Summariser):
    def after_cut(self, reply, attempt):
        reply.content = None
        return super().after_cut(reply, attempt)
