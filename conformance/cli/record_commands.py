"""From the flags of `record`, `drift` and `add` to the work itself."""

from argparse import Namespace
from datetime import UTC, datetime
from typing import cast, get_args

from conformance.model.errors import UsageError, unknown
from conformance.privacy.masking import one_line, secrets_in_environment
from conformance.protocols import get_protocol
from conformance.record.add import Import
from conformance.record.console import Console
from conformance.record.describe import Origin, slug
from conformance.record.drift import find_drift
from conformance.record.folder import Folder
from conformance.record.live_server import LiveServer, find_server, key_in, public_origin
from conformance.record.provoke import Recording
from conformance.record.proxy import Proxy
from conformance.record.recipes import Probe, Settings, chosen
from conformance.record.scrub import Keep, in_address
from conformance.record.signs import Label
from reference_loop.outcomes import Outcome

_LIMITS = {"context_window": 20_000_000, "images": 100_000, "request_mib": 1024}


def run_command(command: str, options: Namespace) -> int:
    secrets = secrets_in_environment()
    try:
        if options.provider is not None and options.provider != (slug(options.provider) or None):
            raise UsageError("--provider takes a short name of letters, digits, dots and hyphens, such as llama.cpp.")
        if command == "add":
            secrets = secrets.plus([key_in(options.api_key_env)] if options.api_key_env else [])
            return _add(options, Console(secrets))
        is_proxy = command == "record" and options.proxy
        protocol = options.protocol and options.protocol.lower()
        server = find_server(options.preset, protocol, options.base_url, options.api_key_env, sends_key=not is_proxy)
        secrets = secrets.plus([server.key, *in_address(server.address.path, server.address.query)])
        run = _proxy if is_proxy else _record if command == "record" else _drift
        return run(options, server, Console(secrets))
    except UsageError as error:
        raise UsageError(one_line(secrets.mask(str(error)))) from None


def _record(options: Namespace, server: LiveServer, console: Console) -> int:
    # The prompts are the kit's own.
    folder = Folder(options.out, console.secrets, keep="prompts", replace=options.replace)
    recording = Recording(folder, _origin("recorded", options, server), console)
    states = recording.run(_probes(options, server), yes=options.yes)
    console.say("", ", ".join(f"{number} {state}" for state, number in states.items()) + ".")
    return 2 if states["failed"] else 1 if options.strict and states["deviates"] else 0


def _proxy(options: Namespace, server: LiveServer, console: Console) -> int:
    folder = Folder(options.out, console.secrets, _keep(options), options.replace)
    return Proxy(server, folder, _origin("proxied", options, server), console, options.timeout).serve(options.port)


def _drift(options: Namespace, server: LiveServer, console: Console) -> int:
    if len(folders := {options.folder, options.out} - {None}) != 1:
        raise UsageError("Name one folder of earlier recordings, as in `llm-conformance drift DIR`.")
    provider = options.provider or options.preset
    return find_drift(folders.pop(), _probes(options, server), provider, console, yes=options.yes)


def _add(options: Namespace, console: Console) -> int:
    expected = tuple(dict.fromkeys(word.replace("-", "_") for word in options.expect))
    if strangers := set(expected) - set(get_args(Outcome)):
        raise unknown("outcome", min(strangers), get_args(Outcome))
    return Import(
        protocol=get_protocol(options.protocol.lower()),
        label=Label(cast("tuple[Outcome, ...]", expected), options.why or "Whoever added the case chose its outcome."),
        folder=Folder(options.out, console.secrets, _keep(options), options.replace),
        console=console,
        provider=options.provider,
        source=options.source,
        name=options.name,
        status=options.status,
        position=options.exchange,
    ).run(options.files)


def _keep(options: Namespace) -> Keep:
    return "prompts" if options.keep_prompts else "text" if options.keep_text else "nothing"


def _origin(group: str, options: Namespace, server: LiveServer) -> Origin:
    source = options.source or f"{public_origin(server.origin)} on {datetime.now(UTC):%Y-%m-%d}"
    return Origin(group, "recorded", source, options.provider or options.preset)


def _probes(options: Namespace, server: LiveServer) -> list[Probe]:
    if not options.model:
        raise UsageError("Name the model with --model.")
    for name, limit in _LIMITS.items():
        if (getattr(options, name) or 0) > limit:
            raise UsageError(f"--{name.replace('_', '-')} is over the limit of {limit:,}.")
    settings = Settings(
        server=server,
        model=options.model,
        context_window=options.context_window,
        images=options.images,
        mebibytes=options.request_mib,
        budget_field=options.budget_field,
        extra=options.extra,
        timeout=options.timeout,
    )
    return [
        Probe(recipe, stream, settings) for recipe in chosen(options.only, options.skip) for stream in (False, True)
    ]
