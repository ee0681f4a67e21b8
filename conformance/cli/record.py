"""The flags of `record`, `drift` and `add`."""

import argparse
import json
from pathlib import Path
from typing import Any

from pytest_llm_conformance.options import seconds


def register(commands: Any) -> None:
    recording = commands.add_parser("record", help="make cases from a live server, or from a program's own traffic")
    _server_flags(recording)
    _folder_flags(recording)
    recording.add_argument("--strict", action="store_true", help="exit 1 if the server deviates from its protocol")
    recording.add_argument("--proxy", action="store_true", help="pass a program's traffic through, and record that")
    recording.add_argument("--port", type=int, default=0, help="the proxy's port (default: any free one)")
    recording.set_defaults(run=_runner("record"))

    drifting = commands.add_parser("drift", help="record again, and report changes in what decides the outcome")
    drifting.add_argument("folder", nargs="?", type=Path, metavar="DIR", help="the earlier recordings")
    drifting.add_argument("--out", "--cases", type=Path, metavar="DIR", help="the same, as a flag; nothing is written")
    _server_flags(drifting)
    drifting.set_defaults(run=_runner("drift"))

    adding = commands.add_parser("add", help="make cases from vcrpy cassettes, or from a pasted error")
    adding.add_argument("files", nargs="+", metavar="FILE", help="a cassette, body, curl output or log; - is stdin")
    adding.add_argument("--protocol", required=True, metavar="P", help="the protocol of the exchange")
    adding.add_argument(
        "--expect", required=True, type=_words, metavar="OUTCOME", help="the right outcome; with commas, any of several"
    )
    adding.add_argument("--status", type=_positive, metavar="N", help="the HTTP status, where the file has none")
    adding.add_argument("--exchange", type=_positive, metavar="N", help="take the Nth model call (default: the last)")
    adding.add_argument("--name", help="the case's name (default: the file's)")
    adding.add_argument("--why", metavar="TEXT", help="why this is the right outcome, shown when an adapter fails")
    adding.add_argument("--api-key-env", metavar="NAME", help="a variable that holds a key to scrub")
    _folder_flags(adding)
    adding.set_defaults(run=_runner("add"))

    for parser in (recording, drifting, adding):
        parser.add_argument("--provider", type=str.lower, metavar="NAME", help="whose server it is, for providers=")


def _server_flags(parser: argparse.ArgumentParser) -> None:
    flag = parser.add_argument
    flag("--preset", type=str.lower, metavar="NAME", help="a known provider's protocol, base URL and key variable")
    flag("--protocol", metavar="P", help="what the server speaks")
    flag("--base-url", metavar="URL", help="as the protocol's official SDK takes it")
    flag("--model", metavar="M", help="the model to ask for")
    flag("--api-key-env", metavar="NAME", help="the variable that holds the key (default: send no key)")
    flag("--context-window", type=_positive, metavar="N", help="the model's window in tokens, to overflow it")
    flag("--only", type=_words, action="extend", default=[], metavar="CONDITION,...", help="send only these")
    flag("--skip", type=_words, action="extend", default=[], metavar="CONDITION,...", help="send all but these")
    flag("--images", type=_positive, metavar="N", help="how many images are too many")
    flag("--request-mib", type=_positive, metavar="N", help="how many MiB are too many")
    flag("--budget-field", choices=("max_tokens", "max_completion_tokens"), help="the budget's name on openai-chat")
    flag("--extra", type=_json_object, default={}, metavar="JSON", help="fields to merge into every request")
    flag("--timeout", type=seconds, default=60.0, metavar="SECONDS", help="the longest silence (default 60)")
    flag("--yes", "-y", action="store_true", help="send without asking")


def _folder_flags(parser: argparse.ArgumentParser) -> None:
    flag = parser.add_argument
    flag("--out", required=True, type=Path, metavar="DIR", help="the folder for the cases")
    flag("--source", metavar="TEXT", help="where the reply is from, such as the server and its version")
    flag("--keep-text", action="store_true", help="keep the model's text and tool arguments, and use no stand-ins")
    flag("--keep-prompts", action="store_true", help="keep those, and your own prompts too")
    flag("--replace", action="store_true", help="replace a case that has the same name")


def _runner(command: str) -> Any:
    def run(options: argparse.Namespace) -> int:
        from conformance.cli.record_commands import run_command

        return run_command(command, options)

    return run


def _words(text: str) -> list[str]:
    return [word.strip().lower() for word in text.split(",")]


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("should be a whole number above zero")
    return int(text)


def _json_object(text: str) -> dict[str, Any]:
    try:
        value = json.loads(text)
    except ValueError:
        value = None
    if not isinstance(value, dict):
        raise argparse.ArgumentTypeError("""should be a JSON object, such as '{"temperature": 0}'""")
    return value
