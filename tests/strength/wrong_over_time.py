"""Clients that go wrong when they are reused, retry, overlap, wait or are cancelled, or in a detail of one call."""

import asyncio
import json
from contextlib import suppress

import httpx

from reference_loop import AssistantMessage, ContextOverflowError, OutputTokenLimitError, Usage
from tests.strength.pooled_chat import PooledChatClient as Pooled
from tests.strength.raw_chat import Draft, ServerError

WRONG = {}
"""Each client, with the case and mode that catch it and the problem that they find."""


def caught_by(label, code):
    def register(client):
        WRONG[client] = label, code
        return client

    return register


def as_it_stands(draft):
    return AssistantMessage(content=draft.text, tool_calls=list(draft.calls.values()))


@caught_by("sequence/after-text:stream", "unnoticed")
class KeepsTheLastStopReason(Pooled):
    reason = None

    def finish(self, draft):
        self.reason = draft.reason = draft.reason or self.reason
        return super().finish(draft)


@caught_by("sequence/after-cut:plain", "text-lost")
class ClearsItsBufferOnlyOnSuccess(Pooled):
    draft = None

    def new_draft(self):
        self.draft = self.draft or Draft()
        self.draft.reason = None
        return self.draft

    def finish(self, draft):
        reply = super().finish(draft)
        self.draft = None
        return reply


@caught_by("sequence/after-dropped-call:stream", "calls-lost")
class KeepsTheCallsOfABrokenStream(ClearsItsBufferOnlyOnSuccess):
    def new_draft(self):
        draft = super().new_draft()
        draft.text = ""
        return draft


@caught_by("sequence/after-cut:plain", "false-alarm")
class StaysTruncated(Pooled):
    was_cut = False

    def finish(self, draft):
        self.was_cut |= draft.reason == "length"
        draft.reason = "length" if self.was_cut else draft.reason
        return super().finish(draft)


@caught_by("sequence/after-cut:plain", "wrong-max-tokens")
class CountsItsBudgetDown(Pooled):
    spent = 0

    def out_of_budget(self, reason):
        left, self.spent = self.max_tokens - self.spent, self.spent + 10
        return OutputTokenLimitError(model_slug=self.model_slug, max_tokens=left, provider_reason=reason)


@caught_by("sequence/after-text:plain", "usage-lost")
class AddsUpUsageOverCalls(Pooled):
    total = None

    def finish(self, draft):
        reply = super().finish(draft)
        reply.usage = self.total = reply.usage + self.total if self.total else reply.usage
        return reply


@caught_by("sequence/one-error-after-another:plain", "false-overflow")
class RemembersWhatAStatusMeant(Pooled):
    overflow_status = None

    def rejection(self, status, error):
        found = ContextOverflowError() if status == self.overflow_status else super().rejection(status, error)
        self.overflow_status = status if isinstance(found, ContextOverflowError) else self.overflow_status
        return found


@caught_by("sequence/many-failures:plain", "stuck")
class KeepsItsConnectionAfterAnError(Pooled):
    free = 10

    async def attempt(self, body, draft):
        if not self.free:
            raise ServerError("The pool is empty.")
        self.free -= 1
        await super().attempt(body, draft)
        self.free += 1


@caught_by("sequence/after-overflow:plain", "stuck")
class KeepsItsLockAfterAnError(Pooled):
    lock = None

    async def call(self, body):
        self.lock = self.lock or asyncio.Lock()
        await self.lock.acquire()
        reply = await super().call(body)
        self.lock.release()
        return reply


@caught_by("sequence/retry-after-dropped:stream", "text-lost")
class RepeatsTheTextOfABrokenStream(Pooled):
    async def attempt(self, body, draft):
        try:
            await super().attempt(body, draft)
        except httpx.TransportError:
            await super().attempt(body, draft)


@caught_by("sequence/retry-after-dropped-call:stream", "calls-lost")
class RepeatsTheArgumentsOfABrokenStream(RepeatsTheTextOfABrokenStream):
    pass


@caught_by("sequence/retry-after-outage:plain", "unnoticed")
class SkipsTheStopCheckOnItsRetry(Pooled):
    async def call(self, body):
        try:
            return await super().call(body)
        except ServerError:
            await self.attempt(body, draft := Draft())
            return self.finish(draft) if draft.reason is None else as_it_stands(draft)


@caught_by("sequence/retry-after-rate-limit:plain", "wrong-class")
class RaisesItsFirstErrorAfterARetry(Pooled):
    async def call(self, body):
        try:
            return await super().call(body)
        except ServerError:
            with suppress(Exception):
                return await super().call(body)
            raise


@caught_by("sequence/retry-after-outage:plain", "wrong-max-tokens")
class RetriesWithAnotherBudget(Pooled):
    async def call(self, body):
        try:
            return await super().call(body)
        except ServerError:
            return await super().call(body | {"max_completion_tokens": self.max_tokens // 2})


@caught_by("sequence/beside-code:stream", "text-lost")
class SharesOneBuffer(Pooled):
    async def read(self, response, draft):
        self.text = ""
        await super().read(response, draft)
        draft.text = self.text

    def take(self, event, draft):
        draft.text = self.text
        super().take(event, draft)
        self.text = draft.text


@caught_by("sequence/beside-cut:stream", "unnoticed")
class SharesOneStopReason(Pooled):
    async def read(self, response, draft):
        self.reason = None
        await super().read(response, draft)
        draft.reason = self.reason

    def take(self, event, draft):
        draft.reason = None
        super().take(event, draft)
        self.reason = draft.reason or self.reason


@caught_by("sequence/calls-beside-parallel-calls:stream", "calls-lost")
class SharesOneTableOfCalls(Pooled):
    calls = None

    def new_draft(self):
        self.calls = self.calls if self.calls is not None else {}
        self.calls.clear()
        return Draft(calls=self.calls)


@caught_by("sequence/stall-in-text:stream", "unnoticed")
class TakesItsTimeoutForTheEnd(Pooled):
    async def read(self, response, draft):
        try:
            await super().read(response, draft)
        except httpx.ReadTimeout:
            draft.reason = draft.reason or "stop"


@caught_by("sequence/stall-in-call:stream", "call-runnable")
class TakesATimeoutAfterAWholeCallForTheEnd(Pooled):
    async def read(self, response, draft):
        try:
            await super().read(response, draft)
        except httpx.ReadTimeout:
            if not draft.calls:
                raise
            draft.reason = "tool_calls"


@caught_by("sequence/only-keep-alives:stream", "text-lost")
class TakesKeepAlivesForTheEnd(Pooled):
    async def read(self, response, draft):
        try:
            async with asyncio.timeout(self.timeout):
                await super().read(response, draft)
        except (TimeoutError, httpx.ReadTimeout):
            draft.reason = draft.reason or "stop"


@caught_by("sequence/held-open-after-text:stream", "false-alarm")
class WaitsForTheConnectionToClose(Pooled):
    stops_at_done = False


@caught_by("sequence/held-open-after-cut:stream", "unnoticed")
class TakesATimeoutAfterAnyStopForSuccess(WaitsForTheConnectionToClose):
    async def read(self, response, draft):
        try:
            await super().read(response, draft)
        except httpx.ReadTimeout:
            draft.reason = draft.reason and "stop"


@caught_by("sequence/stall-in-call:stream", "timeout-ignored")
class TimesOnlyTheFirstByte(Pooled):
    async def send(self, body):
        self.http.timeout = None
        return await asyncio.wait_for(super().send(body), self.timeout)


@caught_by("sequence/cancelled-in-text:stream", "cancel-ignored")
class ReturnsWhatItHasWhenCancelled(Pooled):
    async def read(self, response, draft):
        try:
            await super().read(response, draft)
        except asyncio.CancelledError:
            if not draft.text:
                raise
            draft.reason = "stop"


@caught_by("sequence/cancelled-in-text:plain", "cancel-lost")
class WrapsACancellation(Pooled):
    async def attempt(self, body, draft):
        try:
            await super().attempt(body, draft)
        except asyncio.CancelledError as error:
            raise ServerError("interrupted") from error


@caught_by("sequence/cancelled-in-text:stream", "cancel-ignored")
class RetriesACancellation(Pooled):
    async def call(self, body):
        try:
            return await super().call(body)
        except asyncio.CancelledError:
            return await super().call(body)


@caught_by("sequence/after-cancelled-text:stream", "text-lost")
class CleansUpOnlyAfterAnException(Pooled):
    draft = None

    async def call(self, body):
        self.draft = self.draft or Draft()
        try:
            await self.attempt(body, self.draft)
        except Exception:
            self.draft = None
            raise
        draft, self.draft = self.draft, None
        return self.finish(draft)


@caught_by("sequence/cancelled-before-reply:plain", "cancel-lost")
class WrapsACancellationBeforeTheReply(Pooled):
    async def send(self, body):
        try:
            return await super().send(body)
        except asyncio.CancelledError as error:
            raise ServerError("aborted") from error


@caught_by("sequence/beside-cancelled:stream", "false-alarm")
class ClosesItsPoolWhenOneCallIsCancelled(Pooled):
    async def call(self, body):
        try:
            return await super().call(body)
        except asyncio.CancelledError:
            await self.http.aclose()
            raise


class KeepsTheRestOfALine(Pooled):
    rest = b""

    async def read(self, response, draft):
        if "event-stream" not in response.headers["content-type"]:
            await super().read(response, draft)
            return
        async for chunk in response.aiter_bytes():
            *lines, self.rest = (self.rest + chunk).split(b"\n")
            for line in lines:
                if line.startswith(b"data: {"):
                    self.take(json.loads(line[6:]), draft)


@caught_by("sequence/after-dropped-in-event:stream", "false-alarm")
class KeepsHalfAnEventForTheNextCall(KeepsTheRestOfALine):
    pass


@caught_by("sequence/beside-code:stream", "false-alarm")
class SharesHalfAnEvent(KeepsTheRestOfALine):
    def new_draft(self):
        self.rest = b""
        return Draft()


@caught_by("sequence/one-error-after-another:stream", "usage-lost")
class KeepsTheLastUsage(Pooled):
    usage = None

    def finish(self, draft):
        self.usage = draft.usage = draft.usage or self.usage
        return super().finish(draft)


@caught_by("sequence/retry-after-outage:plain", "usage-lost")
class LosesItsUsageOnARetry(Pooled):
    async def call(self, body):
        try:
            return await super().call(body)
        except ServerError:
            return (await super().call(body)).model_copy(update={"usage": Usage()})


@caught_by("sequence/again-after-cut:plain", "stuck")
class CachesACutReply(Pooled):
    kept = (None, None)

    async def call(self, body):
        if self.kept[0] == body:
            return self.kept[1]
        await self.attempt(body, draft := Draft())
        self.kept = body, as_it_stands(draft)
        return self.finish(draft)


@caught_by("sequence/beside-code:stream", "false-alarm")
class SharesTheEndOfTheStream(Pooled):
    async def read(self, response, draft):
        self.is_done = False
        await super().read(response, draft)
        self.is_done = True

    def take(self, event, draft):
        if not self.is_done:
            super().take(event, draft)


@caught_by("sequence/after-stalls:stream", "stuck")
class LosesAConnectionAtEachTimeout(Pooled):
    free = 2

    async def attempt(self, body, draft):
        if not self.free:
            raise ServerError("The pool is empty.")
        try:
            await super().attempt(body, draft)
        except httpx.ReadTimeout:
            self.free -= 1
            raise


@caught_by("sequence/beside-code:stream", "usage-lost")
class SharesItsUsage(Pooled):
    def take(self, event, draft):
        super().take(event, draft)
        self.usage = draft.usage

    def finish(self, draft):
        draft.usage = self.usage
        return super().finish(draft)


@caught_by("sequence/long-history-bad-request:plain", "false-overflow")
class TakesAny400AfterManyTurnsForAnOverflow(Pooled):
    def is_long(self, body):
        return len(body["messages"]) > 50

    async def attempt(self, body, draft):
        try:
            await super().attempt(body, draft)
        except ServerError as error:
            if self.is_long(body) and str(error).startswith("400"):
                raise ContextOverflowError from error
            raise


@caught_by("sequence/long-history-bad-request:stream", "false-overflow")
class TakesAny400NearTheWindowForAnOverflow(TakesAny400AfterManyTurnsForAnOverflow):
    def is_long(self, body):
        return len(json.dumps(body)) / 4 > 0.9 * self.context_window_tokens


@caught_by("control/code:stream", "text-lost")
class FlattensLineBreaks(Pooled):
    def finish(self, draft):
        draft.text = draft.text.replace("\n", " ")
        return super().finish(draft)


@caught_by("output-limit/text:plain", "wrong-max-tokens")
class ReportsABudgetThatItNeverSent(Pooled):
    async def call(self, body):
        del body["max_completion_tokens"]
        return await super().call(body)


@caught_by("control/parallel-calls:stream", "call-ids-lost")
class NumbersItsCalls(Pooled):
    def finish(self, draft):
        for number, call in enumerate(draft.calls.values()):
            call.id = f"call_{number}"
        return super().finish(draft)


@caught_by("control/text:stream", "usage-lost")
class StopsReadingAtTheStopReason(Pooled):
    def take(self, event, draft):
        if draft.reason is None:
            super().take(event, draft)


@caught_by("passthrough/nginx-429:plain", "programming-error")
class HasATypoInItsRateLimitHandler(Pooled):
    def rejection(self, status, error):
        return retry_later(error) if status == 429 else super().rejection(status, error)  # noqa: F821


@caught_by("passthrough/nginx-502:plain", "endless")
class RetriesUntilItIsRefused(Pooled):
    async def call(self, body):
        while True:
            try:
                return await super().call(body)
            except ServerError as error:
                if not str(error).startswith("5"):
                    raise
