"""The replies of overlapping calls, sent a piece at a time so that their chunks reach the client in turns."""

import threading
from contextlib import suppress
from dataclasses import dataclass
from itertools import product

from conformance.model.call import Call
from conformance.model.wire import Response
from conformance.protocols.base import WireProtocol
from conformance.server.connection import Connection, Paced
from conformance.server.pacing import SlowReply, let_read, split_before_stop

_PARTNER_SECONDS = 0.3
"""How long one call waits for the other, whose request a client that serialises never sends."""

_FIRST_HALF, _SECOND_HALF, _STOP, _USAGE, _END = _PIECES = range(5)


@dataclass(frozen=True)
class _Waiting:
    call: Call
    connection: Connection
    response: Response
    cancellation: SlowReply | None


class Turns:
    def __init__(self, protocol: WireProtocol, calls: list[Call], *, nested: bool) -> None:
        """If `nested`, the later calls begin and end while the first is halfway. Otherwise all keep in step."""
        self._protocol, self._calls, self._nested = protocol, calls, nested
        self._waiting: list[_Waiting] = []
        self._is_open = True
        self._all_here, self._done = threading.Event(), threading.Event()
        self._lock = threading.Lock()

    def send(self, call: Call, cancellation: SlowReply | None, connection: Connection, response: Response) -> None:
        """The thread of the first request sends for all, while the others keep their connections open."""
        with self._lock:
            is_in_time, is_first = self._is_open, not self._waiting
            if is_in_time:
                self._waiting.append(_Waiting(call, connection, response, cancellation))
                if len(self._waiting) == len(self._calls):
                    self._all_here.set()
        if not is_in_time:
            connection.deliver(Paced(response, cancellation.send) if cancellation else response)
        elif not is_first:
            self._done.wait()
        else:
            self._all_here.wait(_PARTNER_SECONDS)
            with self._lock:
                self._is_open = False
            try:
                self._send_in_turns()
            finally:
                self._done.set()

    def _send_in_turns(self) -> None:
        first, *others = present = sorted(self._waiting, key=lambda waiting: self._calls.index(waiting.call))
        pieces = {waiting.call: _in_pieces(self._protocol, waiting.response) for waiting in present}
        if self._nested:
            order = [(_FIRST_HALF, first), *product(_PIECES, others), *product(_PIECES[1:], [first])]
        else:
            order = list(product(_PIECES, present))
        for piece, waiting in order:
            # A client may hang up on one reply, which is no reason to break off the other.
            with suppress(OSError):
                self._send_piece(waiting, piece, pieces[waiting.call][piece])
            if piece == _END and self._nested and waiting is not first:
                waiting.call.ended.wait(_PARTNER_SECONDS)

    def _send_piece(self, waiting: _Waiting, piece: int, chunks: list[bytes]) -> None:
        connection, response = waiting.connection, waiting.response
        if waiting.cancellation and piece >= _STOP:
            if piece == _STOP:
                waiting.cancellation.cancel()
            return
        if piece == _FIRST_HALF:
            connection.begin(response, will_drop=response.ending == "dropped" or waiting.cancellation is not None)
        connection.write(chunks)
        if piece == _END:
            connection.end(response)
        else:
            connection.flush()
        if chunks and len(self._waiting) > 1:
            let_read(self._calls)


def _in_pieces(protocol: WireProtocol, response: Response) -> list[list[bytes]]:
    """Two halves of the content, which meet inside an event, the stop reason, any usage, and the last event."""
    if not response.is_stream and len(response.chunks) <= 1:
        return [[], [], [response.body], [], []]
    before, after = split_before_stop(protocol, response)
    middle = len(before) // 2
    first, second = before[:middle], before[middle:]
    if second:
        half = len(second[0]) // 2
        first, second = [*first, second[0][:half]], [second[0][half:], *second[1:]]
    return [first, second, after[:1], after[1:-1], after[1:][-1:]]
