"""A provider on loopback, and the recording commands as users run them."""

import json
import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass, replace
from http.client import HTTPConnection
from urllib.parse import urlsplit

import yaml

from conformance.cases.catalogue import Catalogue
from conformance.cli import main
from conformance.model.conversation import Answer, Call, Query, Turn
from conformance.model.wire import Request, Response
from conformance.protocols import get_protocol
from conformance.server.loopback import Listener, headers_of
from conformance.server.replay import send_response

KEY = "Zq7-plain-looking-0451-key"
"""It has no secret's shape, so only knowing it can hide it."""
WINDOW = 2000


class Provider:
    """Keeps to its protocol, unless `reply` is replaced. That may return a response, or write to the socket itself."""

    def __init__(self, protocol="openai-chat"):
        self.protocol = get_protocol(protocol)
        self.requests = []
        self.reply = self.by_the_book
        self._listener = Listener("provider", self._handle)
        self.root = f"http://127.0.0.1:{self._listener.port}"
        self.url = self.root + self.protocol.base_path

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._listener.close()

    def flags(self):
        return ["--protocol", self.protocol.name, "--base-url", self.url, "--model", "m-1", "--api-key-env", "MY_VAR"]

    def _handle(self, client, head, body):
        path, _, query = head.target.decode().partition("?")
        self.requests.append(request := Request(head.method.decode(), path, body, headers_of(head), query))
        if response := self.reply(request, client):
            send_response(client, response)

    def by_the_book(self, request, client=None):
        protocol = self.protocol
        if not any(KEY in value for value in request.headers.values()):
            return protocol.reject("auth")
        if len(request.body) > 2**20:
            return protocol.reject("request_size")
        query = protocol.read_request(request)
        if len(query.turns[-1].images) > 20:
            return protocol.reject("image_count")
        if len(query.turns[-1].text) > 4 * WINDOW:
            return protocol.reject("context_overflow")
        return self.says(self.answer_to(query), query.stream)

    def answer_to(self, query):
        words = self.protocol.stop_words
        cut = Answer(stops=(words["output_limit"],), output_tokens=query.max_tokens)
        if query.tools and query.max_tokens < 40:
            return replace(cut, calls=(Call(query.tools[0].name, '{"content": "The wind tur'),))
        if query.tools:
            return Answer(calls=(Call(query.tools[0].name, '{"city": "Paris"}'),), stops=(words["tool_call"],))
        if query.max_tokens < 40:
            return replace(cut, text="Once upon a")
        return Answer("Once upon a", stops=(words["stop_sequence" if query.stop_sequences else "text"],))

    def says(self, answer, stream=False):
        return self.protocol.write_response(answer, model="m-1", stream=stream)


@dataclass
class Ran:
    status: int
    output: str

    def row(self, condition, mode="plain"):
        return re.search(rf"^{condition} +{mode} +(.*)$", self.output, re.MULTILINE)[1]


def run(capsys, *arguments):
    status = main([str(argument) for argument in arguments])
    return Ran(status, "".join(capsys.readouterr()))


def record(capsys, provider, out, *more):
    sizes = ("--context-window", WINDOW, "--request-mib", 2, "--images", 30)
    return run(capsys, "record", *provider.flags(), *sizes, "--out", out, "--yes", *more)


def cases_in(folder):
    """By file name. They load as a run loads them."""
    if not list(folder.glob("*.yaml")):
        return {}
    return {case.path.name: case for case in Catalogue([folder], shipped=False)}


def verdicts_of_reference(folder):
    report = folder.with_name("report.json")
    words = ["check", "reference", "--no-shipped-cases", "--cases", folder, "--json", report]
    words += [f"--protocol={name}" for name in {case.meta.protocol for case in cases_in(folder).values()}]
    subprocess.run([sys.executable, "-m", "conformance", *words], check=False, capture_output=True, cwd=folder.parent)
    return [(result["case"], result["verdict"]) for result in json.loads(report.read_text("utf-8"))["results"]]


def question(protocol="openai-chat", text="Hello there.", *, stream=False, budget=77, system=None):
    protocol = get_protocol(protocol)
    turns = (*([Turn("system", system)] if system else []), Turn("user", text))
    request = protocol.write_request(Query("m-1", turns, budget, stream), KEY)
    return replace(request, path=protocol.base_path + request.path)


def interaction(request: Request, response: Response):
    """One exchange as vcrpy writes it."""
    query = f"?{request.query}" if request.query else ""
    return {
        "request": {
            "method": request.method,
            "uri": f"https://gateway.corp.example{request.path}{query}",
            "headers": {name.title(): [value] for name, value in request.headers.items()},
            "body": request.body.decode(),
        },
        "response": {
            "status": {"code": response.status, "message": "OK"},
            "headers": {name.title(): [value] for name, value in response.headers.items()},
            "body": {"string": response.body},
        },
    }


def cassette(path, *interactions):
    path.write_text(yaml.safe_dump({"interactions": list(interactions), "version": 1}), encoding="utf-8")
    return path


class RunningProxy:
    def __init__(self, process):
        self.process = process
        self.output = process.stdout.readline()
        self.url = re.search(r"http://\S+", self.output)[0]

    def open(self, request):
        link = HTTPConnection(urlsplit(self.url).netloc, timeout=20)
        link.request(request.method, f"{request.path}?{request.query}".rstrip("?"), request.body, request.headers)
        return link.getresponse()

    def next_report(self):
        """Waits for the line that the proxy prints once it has dealt with a call."""
        while not re.match(r"\[\d+\]|llm-conformance:", line := self.process.stdout.readline()):
            assert line, self.output
            self.output += line
        self.output += line
        return line

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        self.output += self.process.stdout.read()
        return self.process.wait(20)


@contextmanager
def proxy_to(provider, out, *more):
    words = ["record", "--proxy", "--protocol", provider.protocol.name, "--base-url", provider.url, "--out", out, *more]
    with subprocess.Popen(
        [sys.executable, "-m", "conformance", *words], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as process:
        try:
            yield RunningProxy(process)
        finally:
            process.kill()
