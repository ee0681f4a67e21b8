"""The replies to a client's calls: one case, or a sequence of them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from conformance.cases.model import Case
from conformance.cases.prompts import shared_prompts
from conformance.cases.sequence import CANCELLATIONS, PlannedCall
from conformance.model.call import Call
from conformance.model.conversation import Answer, Query
from conformance.model.prompt import Prompt
from conformance.model.wire import Request, Response
from conformance.protocols.base import WireProtocol
from conformance.server.connection import Paced
from conformance.server.forms import Form, form_asked
from conformance.server.pacing import SlowReply, Timeout
from conformance.server.turns import Turns

_MARK = re.compile(rb"This is question Q-(\d{1,3})\.")


def marked(prompt: Prompt, number: int) -> Prompt:
    """A prompt by which the script can tell whose request it has, and which no cache has seen."""
    return replace(prompt, text=f"{prompt.text} This is question Q-{number}.")


class ScriptedCall(Call):
    def __init__(self, plan: PlannedCall, prompt: Prompt) -> None:
        super().__init__(prompt)
        self.plan = plan
        self.requests: list[int] = []
        """The place of each of its requests among all that the provider got."""
        self.planned_case: Case = plan.replies[0][prompt.stream]
        """The reply that decides the call's outcome: the last of the planned ones that it was sent."""
        self.case = self.planned_case
        """The same in the form that the request asked for."""
        self.repeats = 0
        """How many requests came at or after that reply."""
        self.slow: SlowReply | None = None
        """How that reply was held back, if it was."""
        self.form: Form | None = None
        """The structured form that it was put in, if any."""
        self.unfit = ""
        """Why this client cannot take part."""
        self.turns: Turns | None = None
        self.messages_sent = 0

    def goes_on_with(self, query: Query) -> bool:
        """Whether a further request takes the last reply as finished, as opposed to trying again."""
        meta = self.case.meta
        if meta.expected == ("ok",) or meta.resumable:
            return True
        return "ok" in meta.expected and (len(query.turns) > self.messages_sent or query.continues is not None)


class CallScript:
    def __init__(
        self, protocol: WireProtocol, steps: Sequence[Sequence[ScriptedCall]], timeout: Timeout | None
    ) -> None:
        self._protocol, self._timeout = protocol, timeout
        self.calls = [call for step in steps for call in step]
        self.slow_replies: list[SlowReply] = []
        for step in steps:
            turns = Turns(protocol, list(step), nested=step[-1].plan.overlaps == "within") if len(step) > 1 else None
            for call in step:
                call.turns = turns

    def __call__(self, request: Request, query: Query, earlier: int) -> Response | Paced:
        call = self._call_of(request)
        if call.ended.is_set():
            return self._protocol.reject("invalid_request", "The call that this request belongs to has ended.")
        attempt = len(call.requests)
        call.requests.append(earlier)
        call.has_asked = True
        call.repeats += 1
        if call.slow:
            call.slow.superseded = True
        elif attempt and call.goes_on_with(query):
            return self._final_answer(call, query)
        call.messages_sent = len(query.turns)
        position = min(attempt, len(call.plan.replies) - 1)
        # A client may retry in the other mode, which the case may have no reply for.
        if (case := call.plan.replies[position].get(query.stream)) is None:
            return self._protocol.reject("server_error")
        if attempt == position:
            call.repeats = 1
        self._choose_form(call, case, query)
        return self._paced(call, position, attempt)

    def _call_of(self, request: Request) -> ScriptedCall:
        if len(self.calls) == 1:
            return self.calls[0]
        # A client that keeps a history sends the earlier questions too.
        numbers = [number for number in map(int, _MARK.findall(request.body)) if 0 < number <= len(self.calls)]
        if numbers:
            return self.calls[numbers[-1] - 1]
        call = next((call for call in self.calls if not call.ended.is_set()), self.calls[-1])
        if call.turns:
            call.unfit = "needs a binding that sends prompt.text"
        return call

    def _choose_form(self, call: ScriptedCall, case: Case, query: Query) -> None:
        call.planned_case, call.case, call.form = case, case, None
        if form := form_asked(query, call.prompt):
            if reshaped := form.applied_to(self._protocol, case):
                call.case, call.form = reshaped, form
            elif case.meta.expected == ("ok",) and case.meta.text and not call.prompt.structured:
                call.unfit = "it always asks for structured output"

    def _paced(self, call: ScriptedCall, position: int, attempt: int) -> Response | Paced:
        response, delivery = call.case.response, call.plan.delivery
        if call.slow and call.slow.delivery in CANCELLATIONS:
            # It has asked again in spite of the cancellation, and is judged on that.
            return response
        call.slow = None
        if position == 0 and delivery != "whole":
            call.slow = SlowReply(self._protocol, call, delivery, self._timeout)
            self.slow_replies.append(call.slow)
        if call.turns and not attempt and delivery in ("whole", "cancelled"):
            return Paced(response, partial(call.turns.send, call, call.slow))
        return Paced(response, call.slow.send) if call.slow else response

    def _final_answer(self, call: ScriptedCall, query: Query) -> Response:
        """A finished reply is not repeated, or a framework that runs its tools would never stop."""
        stop = self._protocol.stop_words["text"]
        answer = Answer(text=shared_prompts()["final_answer"], stops=(stop,), input_tokens=40, output_tokens=3)
        if form := form_asked(query, call.prompt):
            answer = form.holding(self._protocol, answer, is_whole=True)
        return self._protocol.write_response(answer, model=call.case.meta.model, stream=query.stream)
