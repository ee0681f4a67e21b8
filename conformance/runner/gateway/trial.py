"""Running one of the upstream's cases through a gateway."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import pytest

from conformance.cases.digest import digest, digest_of
from conformance.cases.model import Case
from conformance.cases.prompts import prompt_for
from conformance.judge.gateway import gateway_duty, gateway_problems, outcome_of
from conformance.judge.gateway_reading import read_reply
from conformance.judge.problems import problem
from conformance.model.conversation import Query, ToolSpec, Turn
from conformance.model.observation import SeenRequest
from conformance.model.result import Result, RoundTrip, mode_name, verdict_of, worst_first
from conformance.privacy.masking import excerpt
from conformance.runner.call_trials import blank_of
from conformance.runner.gateway.running import Passage, RunningGateway, Settings, UnjudgedError
from conformance.runner.workbench import Build, Workbench

_COOLED = "The kit had to wait out its cool-downs. Turn them off for this route, and the run is quicker."


@dataclass(frozen=True, repr=False)
class GatewayTrial:
    settings: Settings
    forms: Mapping[bool, Case]
    """The case in each mode that it has."""
    stream: bool
    """What the kit asks of the gateway."""

    @property
    def case(self) -> Case:
        return self.forms[self.stream]

    @cached_property
    def blank(self) -> Result:
        return replace(blank_of(self.case, self.stream, "gateway"), kind="gateway")

    def run(self, build: Build, bench: Workbench) -> Result:
        gateway = bench.gateway = bench.gateway or RunningGateway(self.settings, bench)
        if gateway.reason_to_skip:
            pytest.skip(gateway.reason_to_skip)
        try:
            passage = gateway.carry(build, self._query(), {mode: case.response for mode, case in self.forms.items()})
        except UnjudgedError as error:
            found = problem(error.key, str(error))
            if not error.is_only_this_case:
                gateway.reason_to_skip = found.cause
            return replace(self.blank, problems=(found,))
        streams = passage.play.provider.served[-1].query.stream
        if streams not in self.forms:
            pytest.skip(f"the gateway asks its upstream in {mode_name(streams)} mode, which the case does not have")
        result = self._judged(self.forms[streams], passage)
        return replace(result, notes=(*result.notes, _COOLED)) if gateway.seconds_cooling else result

    def _query(self) -> Query:
        meta = self.case.meta
        prompt = prompt_for(meta)
        return Query(
            model="",
            turns=(Turn("user", prompt.text, prompt.images),),
            max_tokens=meta.max_tokens,
            stream=self.stream,
            tools=tuple(ToolSpec(tool.name, tool.description, tool.parameters) for tool in prompt.tools),
            stop_sequences=("END",) if meta.only_if_asked == "stop_sequences" else (),
        )

    def _judged(self, case: Case, passage: Passage) -> Result:
        front, provider, response = self.settings.front, passage.play.provider, passage.received.response
        got = read_reply(front, response)
        reply = digest_of(front, response) if response.status else "no HTTP reply"
        if provider.exhausted:
            problems = [problem("endless.gateway", f"It sent {len(provider.served)} requests for one reply.")]
        elif passage.received.is_unending:
            problems = [problem("timeout.gateway", "The upstream had replied, and its own reply never ended.")]
        else:
            queries = (served.query for served in provider.served)
            requests = [SeenRequest(query.model, query.stream, (), (), query.features) for query in queries]
            problems = gateway_problems(case, got, self.stream, requests)
        result = replace(
            self.blank,
            expected=case.meta.expected,
            observed="timeout" if passage.received.is_unending else outcome_of(got),
            verdict=verdict_of(problems),
            happened=f"gave {reply}",
            notes=tuple(f"It asked for {request}, and got a 404." for request in dict.fromkeys(provider.side_requests)),
        )
        if not problems:
            return result
        traffic = tuple(_traffic(passage, reply))
        return replace(
            result, problems=worst_first(problems), duty=gateway_duty(case, front), sent=digest(case), traffic=traffic
        )


def _traffic(passage: Passage, reply: str) -> Iterator[RoundTrip]:
    """Both hops, less the random mark, so that two runs give the same report."""
    request, mark = passage.request, f"{passage.play.mark}: "
    asked = excerpt(f"{request.method} {request.path} {request.body.decode()}".replace(mark, ""), 1200)
    yield RoundTrip(f"To the gateway: {asked}", reply)
    for trip in passage.play.provider.traffic():
        yield RoundTrip(f"To the upstream: {trip.request.replace(mark, '')}", trip.reply)
