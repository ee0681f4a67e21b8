"""Replies that take time: stalls, keep-alives and cancellation.

Each step waits for an event. A number of seconds only bounds the wait for an event that may never come.
"""

import threading
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from conformance.cases.sequence import CANCELLATIONS, Delivery
from conformance.model.call import Call
from conformance.model.wire import Response
from conformance.protocols.base import WireProtocol
from conformance.server.connection import Connection, pause
from conformance.system.clock import now

PATIENCE_SECONDS = 3
"""How long past its timeout a client may take to give up, or to act on a cancellation."""
_KEEP_ALIVES = 8
"""They come three to a timeout."""


@dataclass
class Timeout:
    """The client's timeout, in a case that stalls."""

    seconds: float
    taken: threading.Event = field(default_factory=threading.Event)
    """Set by the runner once it knows that the client has been given it."""


@dataclass
class SlowReply:
    """One reply that the server holds back in some way, and what came of that."""

    protocol: WireProtocol
    call: Call
    delivery: Delivery
    timeout: Timeout | None
    unfit: str = ""
    """Why this client cannot take part."""
    outwaited: bool = False
    was_late: bool = False
    """The server took so long that the client may have timed out before the stall."""
    superseded: bool = False
    """The client has sent another request for the call."""
    _asked_at: float = field(default_factory=now)

    def send(self, connection: Connection, response: Response) -> None:
        if self.timeout and self.delivery not in CANCELLATIONS and not self.timeout.taken.is_set():
            self.unfit = "needs a factory that passes on endpoint.timeout"
            connection.deliver(response)
            return
        before, after = split_before_stop(self.protocol, response)
        if self.delivery == "keeps-alive":
            # With text still to come, a client that stops here has something to lose.
            half = (len(before) + 1) // 2
            before, after = before[:half], before[half:] + after
        if self.delivery not in ("silent", "cancelled-early"):
            connection.begin(response, will_drop=self.delivery != "keeps-alive")
            connection.write(before + after if self.delivery == "held-open" else before)
            if self.delivery == "stalls" and response.is_stream:
                connection.write([self.protocol.keep_alive])
            connection.flush()
        if self.delivery in CANCELLATIONS:
            self.cancel()
            return
        assert self.timeout is not None
        self.was_late = now() - self._asked_at > self.timeout.seconds / 2
        if self.delivery == "keeps-alive":
            self._keep_alive(connection, response, after, self.timeout.seconds)
        elif not self.call.ended.wait(self.timeout.seconds + PATIENCE_SECONDS):
            self.outwaited = not (self.superseded or connection.is_hung_up())

    def cancel(self) -> None:
        let_read([self.call])
        if self.call.cancel:
            self.call.cancel()
            self.outwaited = not self.call.ended.wait(PATIENCE_SECONDS)
        else:
            self.unfit = "a sync call cannot be cancelled"

    def _keep_alive(self, connection: Connection, response: Response, rest: list[bytes], timeout: float) -> None:
        for _ in range(_KEEP_ALIVES):
            if self.call.ended.wait(timeout / 3):
                return
            connection.write([self.protocol.keep_alive])
            connection.flush()
        connection.write(rest)
        connection.end(response)


def let_read(calls: Iterable[Call]) -> None:
    """Wait for the client to deal with what it has been sent."""
    # Nothing tells when a thread or another process has read, so it gets a moment as well.
    pause()
    for call in calls:
        if call.catch_up and not call.ended.is_set():
            call.catch_up()
            return


def split_before_stop(protocol: WireProtocol, response: Response) -> tuple[list[bytes], list[bytes]]:
    """The chunks before the one that says how the reply ends, and the others. A plain body is cut in half."""
    if len(response.chunks) == 1 and not response.is_stream:
        half = len(response.body) // 2
        return [response.body[:half]], [response.body[half:]]
    count = _chunks_before_stop(protocol, response.chunks)
    return list(response.chunks[:count]), list(response.chunks[count:])


@lru_cache(maxsize=64)
def _chunks_before_stop(protocol: WireProtocol, chunks: tuple[bytes, ...]) -> int:
    for count in range(len(chunks), 0, -1):
        answer = protocol.read_response(Response(200, {}, chunks[:count]))
        if not (answer.stops or answer.fault):
            return count
    return 0
