"""`record --proxy`: pass a program's traffic through as it arrives, and keep each model call."""

import re
import signal
import socket
import sys
import threading
import time
from contextlib import suppress
from itertools import count
from queue import Empty, SimpleQueue
from select import select

import h11

from conformance.model.errors import UsageError
from conformance.model.wire import Request, Response
from conformance.record.capture import Capture
from conformance.record.console import Console
from conformance.record.describe import UNNAMED_PROVIDER, Origin
from conformance.record.folder import Folder
from conformance.record.live_server import LiveServer
from conformance.record.signs import recognise
from conformance.record.upstream import IncomingReply, NoReplyError, calling
from conformance.server.loopback import FRAMING_HEADERS, HOST, Listener, headers_of
from conformance.server.replay import send_response

_NOT_FORWARDED = FRAMING_HEADERS | {"host", "accept-encoding", "expect", "te", "upgrade", "proxy-authorization"}
_GRACE_SECONDS = 1.0
"""An SDK hangs up at the last event, a moment before the body's end arrives."""
_SHUTDOWN_SECONDS = 5.0
_LULL_SECONDS = 0.02
_LONGEST_LAG_SECONDS = 1.0
_SWITCH_SECONDS = 0.0001


class Proxy:
    def __init__(self, server: LiveServer, folder: Folder, origin: Origin, console: Console, timeout: float) -> None:
        self._server = server
        self._folder = folder
        self._origin = origin
        self._console = console
        self._timeout = timeout
        self._numbers = count(1)
        self._stopping = threading.Event()
        self._busy: set[threading.Thread] = set()
        self._finished: SimpleQueue[tuple[float, Request, IncomingReply]] = SimpleQueue()
        self._last_call = 0.0
        self._lost = False

    def serve(self, port: int) -> int:
        """Runs until Ctrl-C or SIGTERM, and returns the exit status. This thread does all the writing."""
        self._folder.check_writable()
        try:
            listener = Listener("proxy", self._handle, port)
        except (OSError, OverflowError) as error:
            raise UsageError(f"Port {port} cannot be used: {error}.") from error
        # Scrubbing one call must not hold up the next for the usual 5 ms at a time.
        sys.setswitchinterval(_SWITCH_SECONDS)
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: self._stopping.set())
        self._console.say(
            f"Base URL for your program: http://{HOST}:{listener.port}{self._server.protocol.base_path}",
            f"Each model call is written to {self._folder.path}. Stop with Ctrl-C.",
        )
        while not self._stopping.is_set():
            self._keep_next()
        listener.close()
        deadline = time.monotonic() + _SHUTDOWN_SECONDS
        while (self._busy and time.monotonic() < deadline) or not self._finished.empty():
            self._keep_next()
        return 2 if self._lost else 0

    def _keep_next(self) -> None:
        try:
            finished_at, request, reply = self._finished.get(timeout=0.1)
        except Empty:
            return
        # The program's next call goes first, for a while.
        while time.monotonic() < min(self._last_call + _LULL_SECONDS, finished_at + _LONGEST_LAG_SECONDS):
            time.sleep(_LULL_SECONDS / 4)
        self._keep(request, reply)

    def _handle(self, client: socket.socket, head: h11.Request, body: bytes) -> None:
        self._last_call = time.monotonic()
        self._busy.add(threading.current_thread())
        try:
            self._pass_on(client, head, body)
        finally:
            self._busy.discard(threading.current_thread())

    def _pass_on(self, client: socket.socket, head: h11.Request, body: bytes) -> None:
        request, caller = self._forwarded(head, body), _Caller(client, self._stopping)
        try:
            with calling(
                self._server.address,
                request,
                timeout=self._timeout,
                give_up=lambda silence: caller.has_left(),
            ) as reply:
                _relay(reply, caller, has_body=request.method != "HEAD")
        except NoReplyError as error:
            if not caller.has_left():
                self._console.warn(str(error))
                send_response(client, Response.of_json({"error": {"message": f"Recording proxy: {error}"}}, 502))
            return
        if self._server.protocol.is_model_call(request):
            self._finished.put((time.monotonic(), request, reply))

    def _forwarded(self, head: h11.Request, body: bytes) -> Request:
        """Whatever host the request names, it goes to the one server."""
        path, _, query = re.sub(r"^\w+://[^/]*", "", head.target.decode("latin-1")).partition("?")
        bases = (self._server.base_path, self._server.protocol.base_path)
        base = next((base for base in bases if base and path.startswith(f"{base}/")), "")
        path = f"{self._server.base_path}/{path.removeprefix(base).lstrip('/')}"
        headers = {name: value for name, value in headers_of(head).items() if name not in _NOT_FORWARDED}
        return Request(head.method.decode(), path, body, headers, self._server.query(query))

    def _keep(self, request: Request, reply: IncomingReply) -> None:
        number = next(self._numbers)
        name = f"{self._origin.provider or UNNAMED_PROVIDER}-call-{number}"
        try:
            capture = Capture(self._server.protocol, self._server.origin, request, reply.response())
            if reply.abandoned and not capture.is_stopped_stream:
                lines = [f"[{number}] not kept: the program hung up, or the proxy stopped, before the reply ended."]
            # A prompt that an error quotes must not decide its label.
            elif label := recognise(self._console.scrubbed(capture, "text") if capture.answer.fault else capture):
                saved = self._folder.save(capture, label, self._origin, name)
                lines = [f"[{number}] {' or '.join(label.expected)}: {saved}"]
            else:
                command = self._folder.set_aside(capture, name, self._origin.provider)
                gist = self._console.gist(capture, self._folder.keep)
                lines = [f"[{number}] not confirmed: {gist}", f"  To keep it: {command}"]
        except UsageError as error:
            self._lost = True
            self._console.warn(f"call {number} was passed on, but nothing was written: {error}")
        else:
            self._console.say(*lines)


class _Caller:
    """The program's end of one call."""

    def __init__(self, client: socket.socket, stopping: threading.Event) -> None:
        self._client = client
        self._stopping = stopping
        self._left_at: float | None = None
        # A program that pauses between reads has not left.
        client.settimeout(None)

    def send(self, data: bytes) -> None:
        try:
            self._client.sendall(data)
        except OSError:
            self._left_at = self._left_at or time.monotonic()

    def hang_up(self) -> None:
        with suppress(OSError):
            self._client.shutdown(socket.SHUT_WR)

    def has_left(self) -> bool:
        if self._left_at is None and (self._stopping.is_set() or self._is_closed()):
            self._left_at = time.monotonic()
        return self._left_at is not None and time.monotonic() - self._left_at > _GRACE_SECONDS

    def _is_closed(self) -> bool:
        try:
            return bool(select([self._client], [], [], 0)[0]) and not self._client.recv(1, socket.MSG_PEEK)
        except OSError:
            return True


def _relay(reply: IncomingReply, caller: _Caller, *, has_body: bool) -> None:
    """A body that breaks off upstream breaks off here too: it lacks its last chunk, or falls short of its length."""
    head, framing = reply.head, headers_of(reply.head)
    has_length = "content-length" in framing and "transfer-encoding" not in framing
    chunked = has_body and not has_length and head.status_code not in (204, 304)
    lines = [b"HTTP/1.1 %d %b" % (head.status_code, head.reason), b"connection: close"]
    lines += [b"%b: %b" % pair for pair in head.headers.raw_items() if pair[0].decode().lower() not in FRAMING_HEADERS]
    lines += [b"transfer-encoding: chunked"] if chunked else []
    lines += [f"content-length: {framing['content-length']}".encode()] if has_length else []
    caller.send(b"\r\n".join([*lines, b"", b""]))
    for piece in filter(None, reply.pieces()):
        caller.send(b"%x\r\n%b\r\n" % (len(piece), piece) if chunked else piece)
    if chunked and not (reply.dropped or reply.abandoned):
        caller.send(b"0\r\n\r\n")
    caller.hang_up()
