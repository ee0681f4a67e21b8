"""What `record` and `drift` share: say what will be sent, ask, and send it."""

import sys
import time
from collections.abc import Sequence
from dataclasses import replace

from conformance.model.errors import UsageError
from conformance.model.result import mode_name
from conformance.record.capture import TOO_LARGE, Capture
from conformance.record.console import Console
from conformance.record.live_server import LOCAL_HOSTS
from conformance.record.recipes import Probe
from conformance.record.signs import recognise
from conformance.record.upstream import NoReplyError, calling

_TIMEOUTS_IN_ALL = 5
"""A server that keeps a reply alive with pings is never silent, so the whole call has a bound too."""


def title(probe: Probe) -> str:
    return f"{probe.recipe.name}:{mode_name(probe.stream)}"


def agree_on(probes: Sequence[Probe], console: Console, *, yes: bool) -> None:
    """Returns only if the user wants the requests sent."""
    if not probes:
        raise UsageError("Nothing is left to send. Check --only, --skip and --context-window.")
    server = probes[0].settings.server
    rows = [(title(probe), f"{probe.input_tokens:,}", f"{probe.budget:,}", _load(probe)) for probe in probes]
    console.table([("REQUEST", "TOKENS IN", "TOKENS OUT", ""), *rows])
    console.say(
        "",
        f"{len(probes)} requests to {server.origin} for {probes[0].settings.model}: about "
        f"{sum(probe.input_tokens for probe in probes):,} tokens in, and at most "
        f"{sum(probe.budget for probe in probes):,} out. A request that is refused is usually free.",
    )
    if server.key and server.address.scheme == "http" and server.address.hostname not in LOCAL_HOSTS:
        console.say("The URL is not https, so the key travels unencrypted.")
    if yes:
        return
    if not (sys.stdin and sys.stdin.isatty()):
        raise UsageError("Nothing was sent: there is no terminal to ask on. Give --yes to send these requests.")
    print("Send them? [y/N] ", end="", flush=True)
    if sys.stdin.readline().strip().lower() not in ("y", "yes"):
        raise UsageError("Nothing was sent.")


def _load(probe: Probe) -> str:
    if probe.padding:
        return f"{probe.padding >> 20} MiB of white space"
    return f"{probe.image_count:,} small images" if probe.image_count else ""


def send(probe: Probe) -> Capture:
    server, timeout, request = probe.settings.server, probe.settings.timeout, probe.request()
    deadline = time.monotonic() + timeout * _TIMEOUTS_IN_ALL
    padded = b"".join([request.body[:-1], *[b" " * 2**20] * (probe.padding >> 20), request.body[-1:]])
    with calling(
        server.address,
        replace(request, body=padded, headers={**request.headers, "user-agent": "llm-conformance"}),
        timeout=timeout,
        give_up=lambda silence: silence > timeout or time.monotonic() > deadline,
    ) as reply:
        if any(reply.is_too_large for _ in reply.pieces()):
            raise UsageError(TOO_LARGE)
    capture = Capture(server.protocol, server.origin, request, reply.response())
    if reply.abandoned and not capture.is_stopped_stream:
        raise NoReplyError(f"{server.address.netloc} did not finish its reply in time (--timeout is {timeout:g} s).")
    return capture


def check_access(probe: Probe, capture: Capture, console: Console, *, must_finish: bool = False) -> None:
    """Raises `UsageError` if the reply shows that no further request can work."""
    status, label = capture.response.status, recognise(capture)
    if 300 <= status < 400:
        reason = "The server redirects, and the key goes to no other address. Give the final one as --base-url"
    elif label and label.sign == "bad-key" and not probe.recipe.key:
        reason = "The server refused the key. Check --api-key-env"
    elif must_finish and label and label.sign in ("rate-limit", "server-error"):
        reason = "The server is over a limit or out of order. Try again later"
    elif must_finish and not (status == 200 and capture.answer.stops):
        reason = "The simplest request failed. Check --base-url, --protocol and --model"
    else:
        return
    raise UsageError(f"{reason}. It sent: {console.gist(capture)}")
