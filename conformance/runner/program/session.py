"""One life of a client or an agent inside a program: the messages of one job."""

import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import Any

from conformance.frameworks.binding import Binding
from conformance.model.call import Call
from conformance.model.endpoint import Endpoint
from conformance.model.observation import Reaction, SeenCall, SetupFailure
from conformance.model.prompt import OfferedTool, Prompt
from conformance.privacy.masking import excerpt
from conformance.runner.interface import AgentSettings, Job
from conformance.runner.program.lines import BreachError, CrashError, Message
from conformance.runner.program.program import POLL_SECONDS, Program
from conformance.runner.program.reactions import reaction_to
from conformance.runner.program.tools import Tool, as_offered, describe_tool, in_base64, parsed_arguments, result_of
from conformance.runner.workbench import Workbench
from conformance.server.pacing import PATIENCE_SECONDS
from conformance.system.clock import now

_READING_SECONDS = 0.05
"""What a program that answers no ping is given to read the start of a reply, before the call is cancelled."""
_PONG_SECONDS = 1

_clients = count(1)


@dataclass(frozen=True)
class Guest:
    """An adapter or an agent that a program has declared."""

    program: Program
    name: str
    binding: Binding
    may_cancel: bool


class OverdueError(Exception):
    """A call has had its time."""


@dataclass
class _Sent:
    """What has to be kept of a call, for as long as a message about it may come."""

    tools: Sequence[OfferedTool]
    agent_tools: Mapping[str, Tool]
    contacts: list[str]
    late_failures: list[SetupFailure]
    answer: Message | None = None
    is_answered: bool = False
    cancelled_at: float | None = None
    was_cancelled_first: bool = False

    def take(self, program: Program, message: Message) -> None:
        if message.kind == "ran":
            self._note_run(message.body)
        elif message.kind == "use":
            self._start_tool(program, message)
        elif message.kind == "blocked":
            self.contacts.append(message.body["address"])
        elif message.kind == "pong":
            raise BreachError(f"sent a pong for call {message.id}.")
        elif self.is_answered:
            again = f"The program answered call {message.id} twice, the second time with {excerpt(str(message.body))}."
            self.late_failures.append(SetupFailure("program-garbled", again))
        else:
            self.answer, self.is_answered, self.was_cancelled_first = message, True, self.cancelled_at is not None

    def _note_run(self, ran: Mapping[str, Any]) -> None:
        # With no tool on offer, it can only be one that the library added, as for structured output.
        if self.tools:
            tool = next((tool for tool in self.tools if tool.name == ran["name"]), self.tools[0])
            tool.runs.append(SeenCall(ran["name"], parsed_arguments(ran)))

    def _start_tool(self, program: Program, message: Message) -> None:
        use = message.body
        if use["name"] not in self.agent_tools:
            raise BreachError(f"asked for the tool {excerpt(repr(use['name']))}, which its agent was not given.")

        def run() -> None:
            result = result_of(self.agent_tools[use["name"]], use)
            program.send({"op": "result", "id": message.id, "key": use["key"], **result})

        # One tool may wait for another.
        threading.Thread(target=run, name="tool", daemon=True).start()


class Session:
    def __init__(self, guest: Guest, job: Job, endpoint: Endpoint, bench: Workbench) -> None:
        self._guest, self._program, self._job, self._endpoint, self._bench = guest, guest.program, job, endpoint, bench
        self._client = f"c{next(_clients)}"
        self.reactions: list[Reaction] = []
        self.contacts: list[str] = []
        self.outwaited_cancel = False
        """A cancelled call raised only once the server had hung up, so the kit caused that error."""

    def run(self) -> None:
        """Raises `BreachError` or `OverdueError`."""
        self._program.prepare()
        for step in self._job.steps:
            for call in step:
                call.begin()
            try:
                self._take(step)
            except CrashError as crash:
                # The last case may have left the process dying. If a new one gets further, that is what happened.
                if self._job.provider.served or not (blame_last_case := self._program.start_afresh(crash)):
                    raise
                self._take(step)
                blame_last_case()
            self.reactions += [call.reaction for call in step if call.reaction]
        self._program.send({"op": "close", "client": self._client})

    def _take(self, step: Sequence[Call]) -> None:
        self._bench.begin_call(self._job.is_stuck)
        waiting = {call: self._send(call) for call in step}
        while waiting:
            self._program.listen(POLL_SECONDS)
            # First, since a client whose own timeout is the deadline would otherwise earn a pass by hanging.
            # A probe ends a call that it no longer waits for.
            if self._bench.is_overdue() or any(call.ended.is_set() for call in waiting):
                raise OverdueError
            for call, sent in list(waiting.items()):
                if answer := sent.answer:
                    del waiting[call]
                    sent.answer = None
                    if answer.kind == "error" and sent.cancelled_at is not None:
                        self.outwaited_cancel |= now() - sent.cancelled_at >= PATIENCE_SECONDS
                    call.end(reaction_to(answer, self._guest.binding, was_cancelled=sent.was_cancelled_first))

    def _send(self, call: Call) -> _Sent:
        program, agent = self._program, self._job.agent
        agent_tools = {tool.__name__: tool for tool in agent.tools} if agent else {}
        sent = _Sent(call.prompt.tools, agent_tools, self.contacts, self._bench.late_failures)
        number = program.new_id(partial(sent.take, program))
        if program.greeting.get("answers_ping"):
            call.catch_up = self._ping
        if self._guest.may_cancel:
            call.cancel = partial(self._cancel, call, number, sent)
        what = self._run(agent, call.prompt) if agent else self._call(call.prompt)
        program.send({"op": what["op"], "id": number, "client": self._client, "endpoint": vars(self._endpoint), **what})
        return sent

    def _call(self, prompt: Prompt) -> dict[str, Any]:
        fields = {
            "text": prompt.text,
            "messages": prompt.messages,
            "images": in_base64(prompt.images),
            "structured": prompt.structured,
            "tools": [describe_tool(tool) for tool in prompt.tools],
        }
        if prompt.schema:
            fields["schema"] = {**prompt.schema.model_json_schema(), "additionalProperties": False}
        return {"op": "call", "adapter": self._guest.name, "prompt": fields}

    def _run(self, agent: AgentSettings, prompt: Prompt) -> dict[str, Any]:
        settings = {**vars(agent), "tools": [describe_tool(as_offered(tool)) for tool in agent.tools]}
        return {"op": "run", "agent": self._guest.name, "settings": settings, "task": prompt.text}

    def _cancel(self, call: Call, number: int, sent: _Sent) -> None:
        if not call.catch_up:
            call.ended.wait(_READING_SECONDS)
        sent.cancelled_at = now()
        self._program.send({"op": "cancel", "id": number})

    def _ping(self) -> None:
        """From one of the server's threads, while the case's own listens."""
        answered = threading.Event()
        self._program.send({"op": "ping", "id": self._program.new_id(lambda message: answered.set())})
        answered.wait(_PONG_SECONDS)
