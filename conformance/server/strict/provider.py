"""The strict provider. It follows its script only for a request that a real one would accept."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from conformance.cases import scenario_texts as texts
from conformance.cases.scenario import Limit, Scenario, ScriptedCall, ScriptedReply
from conformance.model.conversation import Answer, Call, Query
from conformance.model.wire import Request, Response
from conformance.protocols.base import Rejection, StopKind, Store, WireProtocol
from conformance.protocols.validity import request_faults
from conformance.server.strict.sizes import CHARACTERS_PER_TOKEN, size_of
from conformance.server.strict.summaries import Wording, doubtful_words
from conformance.server.strict.thoughts import IssuedThoughts
from conformance.server.strict.transcript import UNFINISHED, SeenExchange, SeenQuery, SeenRun, Transcript

MAX_ATTEMPTS = 24
"""How many requests a loop may spend on one step, with its summaries, before it counts as never ending."""

Finish = Callable[[str], tuple[str, Mapping[str, Any]]]

_FINISHED = ScriptedReply(writes=1)
_STOPS: dict[str | None, StopKind] = {"cut": "output_limit", "filtered": "filter", "announced": "tool_call"}


class StrictProvider:
    def __init__(
        self,
        scenario: Scenario,
        protocol: WireProtocol,
        transcript: Transcript,
        finish: Finish | None,
        wording: Wording,
    ) -> None:
        self._scenario = scenario
        self._protocol = protocol
        self._transcript = transcript
        self._finish = finish
        self._wording = wording
        self._store = protocol.store()
        self.lacks_a_store = False
        """The loop left its conversation on the server, and on this protocol the kit keeps none."""
        self._thoughts = IssuedThoughts(protocol.reasoning)
        self._labels = map(texts.call_label, count(1))
        self._limits: dict[Limit, int] | None = None
        self._steps: Iterator[ScriptedReply] = iter(())
        self._summaries: Iterator[ScriptedReply] = iter(())
        self._attempts = 0

    @property
    def most_requests(self) -> int:
        """More than a loop can send without one step of it counting as never ending."""
        return (MAX_ATTEMPTS + 1) * sum(len(run.steps) + 1 for run in self._scenario.runs)

    def begin_run(self) -> str:
        """Turn to the next run's script, and give its task."""
        number = len(self._transcript.runs)
        run = self._scenario.runs[number]
        self._steps, self._summaries, self._attempts = _played(run.steps), _played(run.summaries), 0
        self._transcript.runs.append(SeenRun(number, texts.task(number, run.task_length)))
        return self._transcript.runs[-1].task

    def __call__(self, request: Request, query: Query, earlier: int) -> Response:
        if not self._transcript.runs:  # A factory may try its connection.
            return self._protocol.write_response(self._answer(texts.ANSWER), model=query.model, stream=query.stream)
        run = self._transcript.runs[-1]
        if (in_full := self._store.in_full(request)) is not request:
            request, query = in_full, self._protocol.read_request(in_full)
        asked = self._read(request, query)
        refused = next((step for step in run.steps[-1:] if step.limit), None)
        is_summary = not asked.offers_tools or self._wording.means_summary(asked, refused)
        exchange = SeenExchange(earlier + 1, asked, is_summary, doubtful_words(asked, refused), "given_up")
        self._attempts += 1
        if self._attempts > MAX_ATTEMPTS:
            response = self._protocol.reject("auth")
        elif (reply := self._scripted(exchange, run)).error:
            exchange, response = self._reject(exchange, reply.error)
        else:
            exchange, answer = self._reply(exchange, reply, run)
            answer = self._thoughts.add_to(answer, request, query, finished=not reply.stop)
            exchange, response = self._write(replace(exchange, is_signed=bool(answer.thoughts)), answer, query)
            self._store.keep(request, response)
        run.exchanges.append(exchange)
        return response

    def _read(self, request: Request, query: Query) -> SeenQuery:
        faults = request_faults(self._protocol, request, query)
        self.lacks_a_store |= bool(query.continues) and self._protocol.store is Store
        if query.continues:
            faults.append("The request names a stored response or item that does not exist.")
        reasoning_faults, reasoning_lapses = self._thoughts.check(request, query)
        return SeenQuery(
            turns=query.turns,
            size=size_of(request, query),
            budget=query.max_tokens,
            offers_tools=any(tool.name in self._scenario.tool_names for tool in query.tools),
            faults=tuple(faults),
            reasoning_faults=tuple(reasoning_faults),
            reasoning_lapses=tuple(reasoning_lapses),
        )

    def _scripted(self, exchange: SeenExchange, run: SeenRun) -> ScriptedReply:
        if self._wording.rehearsing and exchange.doubt:
            return _FINISHED  # Whatever its size: only a reply shows what the loop wanted.
        if exchange.asked.faults or exchange.asked.reasoning_faults:
            return ScriptedReply(error="invalid_request")
        if limit := self._exceeded(exchange.asked, run):
            return ScriptedReply(error=limit)
        reply = next(self._summaries if exchange.is_summary else self._steps, _FINISHED)
        if not (exchange.is_summary or reply.forever or reply is _FINISHED):
            self._attempts = 0
        return reply

    def _exceeded(self, asked: SeenQuery, run: SeenRun) -> Limit | None:
        if self._limits is None:
            # Frameworks differ in what they add to every request, so the first one sets the zero of each scale.
            task = {"context_overflow": len(run.task) // CHARACTERS_PER_TOKEN, "request_size": len(run.task)}
            self._limits = {
                limit: room + asked.size[limit] - task.get(limit, 0) for limit, room in self._scenario.limits.items()
            }
        return next((limit for limit, most in self._limits.items() if asked.size[limit] > most), None)

    def _reject(self, exchange: SeenExchange, kind: Rejection) -> tuple[SeenExchange, Response]:
        response = self._protocol.reject(kind, " ".join(exchange.asked.faults + exchange.asked.reasoning_faults))
        return replace(exchange, event=kind, text=self._protocol.rejections[kind][1].message), response

    def _reply(self, exchange: SeenExchange, reply: ScriptedReply, run: SeenRun) -> tuple[SeenExchange, Answer]:
        labelled = {next(self._labels): call for call in reply.calls}
        calls = [
            Call(call.tool, _arguments(label, call), self._call_id(label, place))
            for place, (label, call) in enumerate(labelled.items())
        ]
        text = texts.padded(_opening(exchange, reply, run), reply.writes) if reply.writes else ""
        if reply is _FINISHED and self._finish and not exchange.is_summary:
            name, arguments = self._finish(text)
            calls.append(Call(name, json.dumps(arguments), f"call_finish_{exchange.number}"))
        answer = replace(
            self._answer(text, calls, reply.stop),
            id=f"resp_{exchange.number}",
            has_call_ids=self._scenario.call_ids != "none",
            input_tokens=exchange.asked.size["context_overflow"],
            output_tokens=exchange.asked.budget if reply.stop == "cut" else None,
        )
        return replace(exchange, event=reply.event, text=text, calls=labelled), answer

    def _call_id(self, label: str, place: int) -> str:
        return {"unique": f"call_{label}", "repeated": f"call_{place}", "none": ""}[self._scenario.call_ids]

    def _answer(self, text: str, calls: Sequence[Call] = (), stop: str | None = None) -> Answer:
        # A protocol with no word for a filter gets one that is unknown to it, which is no success either.
        word = self._protocol.stop_words.get(_STOPS.get(stop, "tool_call" if calls else "text"), "content_filter")
        return Answer(text=text, calls=tuple(calls), stops=() if stop == "dropped" else (word,))

    def _write(self, exchange: SeenExchange, answer: Answer, query: Query) -> tuple[SeenExchange, Response]:
        response = self._protocol.write_response(answer, model=query.model, stream=query.stream)
        if exchange.event == "dropped":
            response = response.broken_off()
        elif exchange.event == "cut":
            # Some protocols send a call whole or not at all.
            sent = len(self._protocol.read_response(response).calls)
            exchange = replace(exchange, calls=dict(list(exchange.calls.items())[:sent]))
        return exchange, response


def _played(replies: Sequence[ScriptedReply]) -> Iterator[ScriptedReply]:
    for reply in replies:
        yield reply
        while reply.forever:
            yield reply


def _opening(exchange: SeenExchange, reply: ScriptedReply, run: SeenRun) -> str:
    if not exchange.is_summary:
        if reply.stop in UNFINISHED:
            return f"{texts.UNFINISHED_MARK}."
        return texts.PREAMBLE if reply.calls or reply.stop == "announced" else texts.ANSWER
    # As with a real model, a summary can keep the task only if it was shown it.
    job = texts.job_mark(run.number)
    subject = f"job {job}" if job in exchange.asked.text else "some work"
    return texts.summary(exchange.number, subject, finished=not reply.stop)


def _arguments(label: str, call: ScriptedCall) -> str:
    content = {"content": texts.padded("Notes.", call.writes)} if call.writes or call.cut else {}
    whole = json.dumps({"label": label, **call.arguments, **content})
    return whole.removesuffix('"}') if call.cut else whole
