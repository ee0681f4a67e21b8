"""The fixture `llm_replay`: cases in the user's own test, which the kit neither guards nor judges."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from difflib import get_close_matches

import pytest

from conformance.cases.catalogue import Catalogue
from conformance.cases.model import Case, budget_holder
from conformance.model.conversation import Query
from conformance.model.endpoint import Endpoint
from conformance.model.errors import UsageError
from conformance.model.result import mode_name
from conformance.model.wire import Request, Response
from conformance.plugin.catalogue import catalogue_of
from conformance.protocols import get_protocol
from conformance.server.provider import MAX_REQUESTS, Provider
from conformance.server.replay import ReplayServer, endpoint_at

_CATALOGUE = pytest.StashKey[Catalogue]()

_Forms = dict[bool, Case]
"""A case in each mode that it may be played in."""


@dataclass(frozen=True)
class Replay(Endpoint):
    """A provider that plays some cases until the test ends."""

    requests: list[Request] = field(default_factory=list, repr=False, compare=False)
    """The model calls that have arrived, each with its `method`, `path`, `headers`, `body` and `json`."""


class Replayer:
    def __init__(self, config: pytest.Config) -> None:
        # A test may have changed the working directory. The user's cases are read once in a run.
        self._catalogue = config.stash.setdefault(_CATALOGUE, catalogue_of(config, config.invocation_params.dir))
        self._cleanup = ExitStack()
        self._scripts: list[_Script] = []

    def __call__(self, *ids: str | Sequence[str], stream: bool | None = None) -> Replay:
        """Start a provider that gives these cases in order, and then the last one again.

        With no `stream`, each reply is plain or streamed as its request asks.
        """
        __tracebackhide__ = True
        listed = [one for given in ids for one in ([given] if isinstance(given, str) else given)]
        if not listed or stream not in (None, False, True):
            raise UsageError("llm_replay takes one or more case ids, and stream=True, stream=False or neither.")
        script = _Script([self._forms_of(case_id, stream) for case_id in listed])
        self._scripts.append(script)
        server = ReplayServer()
        self._cleanup.callback(server.close)
        root_url = self._cleanup.enter_context(server.serving(script.provider))
        first, streams = script.first, False not in script.cases[0]
        endpoint = endpoint_at(root_url, script.provider.protocol, first.model, first.max_tokens, streams)
        return Replay(**vars(endpoint), requests=script.requests)

    def close(self) -> None:
        """An error of the kit's own making may be just what the test expects, so it must not pass."""
        self._cleanup.close()
        if faults := [fault for script in self._scripts for fault in script.faults()]:
            pytest.fail(f"llm_replay: {faults[0]}", pytrace=False)

    def _forms_of(self, case_id: str, stream: bool | None) -> _Forms:
        __tracebackhide__ = True
        # Reports and pytest's ids show a case with its mode.
        name, _, mode = case_id.strip().partition(":")
        if not (cases := self._catalogue.named(name)) or mode not in ("", "plain", "stream"):
            raise UsageError(f"No case has the id {case_id!r}.{self._suggestion(name)}")
        forms = {streams: case for case in cases for streams in case.modes}
        wanted = {s: case for s, case in forms.items() if stream in (None, s) and mode in ("", mode_name(s))}
        if not wanted:
            raise UsageError(f"{case_id} cannot be played in that mode. It has: {', '.join(map(mode_name, forms))}.")
        return wanted

    def _suggestion(self, name: str) -> str:
        ids = sorted(self._catalogue.ids())
        nearest = [one for one in ids if one.endswith(f"/{name}")] or get_close_matches(name.lower(), ids, cutoff=0.5)
        return f" The nearest are: {', '.join(nearest[:6])}." if nearest else " `llm-conformance list` shows them all."


class _Script:
    def __init__(self, cases: list[_Forms]) -> None:
        self.cases = cases
        self.requests: list[Request] = []
        self._wrong_modes: list[str] = []
        metas = [case.meta for forms in cases for case in forms.values()]
        if len(protocols := sorted({meta.protocol for meta in metas})) > 1:
            raise UsageError(f"One provider speaks one protocol. Call llm_replay once each for {', '.join(protocols)}.")
        self.first = budget_holder(metas)
        self.provider = Provider(
            get_protocol(self.first.protocol),
            self._reply,
            model=self.first.model,
            stream=False,
            takes_either_mode=True,
            most_requests=len(cases) + MAX_REQUESTS,
        )
        # An SDK retries as it would in production, but without its sleep. The case's own `retry-after` stays.
        self.provider.error_headers = {"retry-after-ms": "1"}

    def _reply(self, request: Request, query: Query, earlier: int) -> Response:
        self.requests.append(request)
        forms = self.cases[min(earlier, len(self.cases) - 1)]
        if query.stream in forms:
            return forms[query.stream].response
        self._wrong_modes.append(
            f"request {earlier + 1} was in {mode_name(query.stream)} mode, and "
            f"{forms[not query.stream].meta.id} was to be played in {mode_name(not query.stream)} mode."
        )
        return self.provider.protocol.reject("invalid_request", f"llm_replay: {self._wrong_modes[-1]}")

    def faults(self) -> Iterator[str]:
        provider = self.provider
        yield from self._wrong_modes
        if provider.exhausted:
            yield f"the last reply was repeated {MAX_REQUESTS} times, and further requests were refused."
        if not self.requests and (posts := [one for one in provider.side_requests if one.startswith("POST")]):
            yield f"{posts[0]} is no model call on {provider.protocol.name}, so it got a 404 and not the case."
