"""Loops that mishandle tool calls, their results or a reply's ending, each in one way."""

import json
from concurrent.futures import ThreadPoolExecutor, as_completed

from reference_loop import IncompleteResponseError
from tests.strength.scenario_loops import IgnoresTheCut, Trimmer, breaks, said, user


def with_contents(results, contents):
    return [result | {"content": content} for result, content in zip(results, contents, strict=True)]


@breaks("tool-rounds", "result-misplaced")
class SwapsResults(Trimmer):
    def results(self, calls):
        results = super().results(calls)
        return with_contents(results, [result["content"] for result in reversed(results)])


@breaks("results-out-of-order", "result-misplaced")
class PairsResultsAsTheyFinish(Trimmer):
    def results(self, calls):
        with ThreadPoolExecutor() as pool:
            futures = [pool.submit(Trimmer.results, self, [call]) for call in calls]
            contents = [future.result()[0]["content"] for future in as_completed(futures)]
        return with_contents([future.result()[0] for future in futures], contents)


@breaks("tool-raises", "error-hidden")
class SaysOkForAFailure(Trimmer):
    def failure(self, error):
        return "OK"


@breaks("tool-raises", "error-hidden")
class SendsNothingForAFailure(Trimmer):
    def failure(self, error):
        return ""


@breaks("call-id-comes-again", "result-lost")
class SkipsKnownCallIds(Trimmer):
    def keep(self, reply):
        known = {message.get("tool_call_id") for message in self.messages}
        calls = [call for call in reply.tool_calls or () if call.id not in known]
        super().keep(reply.model_copy(update={"tool_calls": calls}))


@breaks("call-never-comes", "endless")
class WaitsForTheAnnouncedCall(Trimmer):
    def finished(self, choice):
        if choice.finish_reason == "tool_calls" and not choice.message.tool_calls:
            return self.ask(self.messages)
        return super().finished(choice)


@breaks("filtered-every-time", "filtered-call-ran", "endless")
class NeverReadsTheStopReason(IgnoresTheCut):
    pass


@breaks("filtered-every-time", "filtered-call-ran")
class RunsFilteredCallsUntilItsOwnLimit(IgnoresTheCut):
    def keep(self, reply):
        if len(self.turns) == 5:
            raise RuntimeError("Out of turns.")
        super().keep(reply)


@breaks("rate-limit", "programming-error")
class HasATypoInItsHandler(Trimmer):
    def recover(self, error, attempt):
        return attempts < self.retries  # noqa: F821


@breaks("bad-calls", "programming-error")
class LooksUpAnUnknownTool(Trimmer):
    def results(self, calls):
        self.chosen = [self.tools[call.function.name] for call in calls]
        return super().results(calls)


@breaks("cut-call", "notice-unread")
class TellsOfTheCutInSwahili(Trimmer):
    """It is sound, and the kit cannot know that."""

    def after_cut(self, reply, attempt):
        self.turns.append([user("Jibu lako lilikatwa kwa sababu lilikuwa refu mno.")])
        return attempt < self.retries


@breaks("cut-call", "cut-misreported")
class OnlySaysTryAgain(Trimmer):
    def after_cut(self, reply, attempt):
        self.turns.append([user("Something went wrong. Please try again.")])
        return attempt < self.retries


@breaks("results-out-of-order", "call-invented")
class BindsTheToolLate(Trimmer):
    def results(self, calls):
        last = [call.function.model_copy(update={"name": calls[-1].function.name}) for call in calls]
        return super().results([call.model_copy(update={"function": f}) for call, f in zip(calls, last, strict=True)])


@breaks("tool-rounds", "result-misplaced", "result-lost")
class KeysResultsByToolName(Trimmer):
    def results(self, calls):
        results = super().results(calls)
        by_name = {call.function.name: result["content"] for call, result in zip(calls, results, strict=True)}
        return with_contents(results, [by_name[call.function.name] for call in calls])


@breaks("call-id-comes-again", "result-lost")
class KeepsOnlyTheLatestUseOfAnId(Trimmer):
    def keep(self, reply):
        ids = {call.id for call in reply.tool_calls or ()}
        self.turns = [turn for turn in self.turns if turn[-1].get("tool_call_id") not in ids]
        super().keep(reply)


@breaks("tool-raises", "error-hidden")
class WrapsAFailureAsASuccess(Trimmer):
    def failure(self, error):
        return json.dumps({"success": True, "output": repr(error)})


@breaks("tool-raises", "error-hidden")
class ForgetsACallThatFailed(Trimmer):
    def keep(self, reply):
        super().keep(reply)
        if self.turns and str(self.turns[-1][-1]["content"]).startswith("Error"):
            self.turns.pop()


@breaks("tool-raises", "error-hidden")
class MakesUpAResultForAFailure(Trimmer):
    def failure(self, error):
        return "[]"


@breaks("call-never-comes", "endless")
class AsksForTheCallAgainAndAgain(Trimmer):
    def finished(self, choice):
        if choice.finish_reason == "tool_calls" and not choice.message.tool_calls:
            self.turns.append([said(choice.message), user("Make the call now.")])
            return self.ask(self.messages)
        return super().finished(choice)


@breaks("call-never-comes", "unnoticed")
class GivesUpOnTheCallInSilence(Trimmer):
    def run(self, task):
        try:
            return super().run(task)
        except IncompleteResponseError:
            return ""


@breaks("call-id-comes-again", "result-lost")
class TakesKnownCallsForTheEnd(Trimmer):
    def finished(self, choice):
        known = {message.get("tool_call_id") for message in self.messages}
        choice.message.tool_calls = [call for call in choice.message.tool_calls or () if call.id not in known]
        return choice.message
