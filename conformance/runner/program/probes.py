"""Finding out whether an adapter acts on `cancel` and on `timeout`, which every program is sent and few must use.

A probe holds a reply back for a moment, and then sends it whole, so that a client that waits on loses little time.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Literal

from conformance.model.call import Call
from conformance.model.conversation import Answer, Query
from conformance.model.observation import Observation
from conformance.model.prompt import Prompt
from conformance.model.wire import Request, Response
from conformance.protocols.base import WireProtocol
from conformance.runner.interface import Job
from conformance.server.connection import Connection, Paced
from conformance.server.pacing import Timeout
from conformance.server.provider import Provider

Control = Literal["cancel", "timeout"]

_ROUNDS = ((0.2, 0.5), (1.5, 2.5))
"""The timeout, and how long the client has to act. The second round settles what a busy machine left in doubt."""
_NO_TIMEOUT = 600.0
_SECONDS_TO_ANSWER = 2


def honours(
    control: Control, protocol: WireProtocol, stream: bool, observe: Callable[[Job], Observation]
) -> bool | None:
    """None if the adapter is too broken to tell."""
    for timeout, patience in _ROUNDS:
        probe = _Probe(control, protocol, patience + (timeout if control == "timeout" else 0))
        job = Job(
            provider=Provider(protocol, probe.answer, model=protocol.default_model, stream=stream),
            steps=[[probe.call]],
            max_tokens=256,
            timeout=Timeout(timeout if control == "timeout" else _NO_TIMEOUT),
        )
        seen = observe(job)
        if seen.setup_failure or (seen.hang and not probe.was_released):
            return None
        if probe.has_acted:
            return True
        if probe.was_released and (seen.hang or any(reaction.returned for reaction in seen.reactions)):
            return False
    return False if probe.was_released else None


class _Probe:
    def __init__(self, control: Control, protocol: WireProtocol, seconds: float) -> None:
        self.call = Call(Prompt("Is the harbour open?"))
        self._control, self._protocol, self._seconds = control, protocol, seconds
        self._is_held = self._has_retried = self.was_released = False

    @property
    def has_acted(self) -> bool:
        has_answered = self.call.ended.is_set() and not self.was_released
        return self._is_held and (has_answered or (self._has_retried and self._control == "timeout"))

    def answer(self, request: Request, query: Query, earlier: int) -> Response | Paced:
        reply = Answer(text="It is.", stops=(self._protocol.stop_words["text"],), input_tokens=9, output_tokens=3)
        response = self._protocol.write_response(reply, model=query.model, stream=query.stream)
        if earlier:
            self._has_retried = True
            return response
        self._is_held = True
        return Paced(response, self._hold)

    def _hold(self, connection: Connection, response: Response) -> None:
        if self._control == "cancel":
            # A client that reads on a thread can often be stopped only once it has a response to close.
            connection.begin(response, will_drop=False)
            connection.flush()
            if self.call.cancel:
                self.call.cancel()
        if self.call.ended.wait(self._seconds):
            return
        self.was_released = True
        if self._control == "timeout":
            connection.begin(response, will_drop=False)
        with suppress(OSError):
            connection.write(response.chunks)
            connection.end(response)
        if self._control == "cancel" and not self.call.ended.wait(_SECONDS_TO_ANSWER):
            # It has dropped the call without a word.
            self.call.ended.set()
