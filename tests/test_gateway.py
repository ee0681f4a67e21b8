"""`@conformance.gateway` through pytest, with gateways on real sockets."""

import signal
import socket
import subprocess
import sys
import time
from collections import Counter

import pytest

import tests.gateways  # noqa: F401  An inner run finds it among the loaded modules.
from conformance.runner.gateway import running
from tests.test_docs import save_examples

IMPORTS = """
    import asyncio, os, subprocess, sys, time
    import conformance, pytest
    from dataclasses import replace
    from conformance.model.conversation import Fault
    from conformance.model.wire import Response
    from tests.gateways import Translator, fetch, relay, serving
"""
FEW = "control/text: or output-limit/text: or transport/dropped: or passthrough/nginx-502"


def run(kit, source, *arguments, only=FEW):
    kit.pytester.makepyfile(test_gateways=IMPORTS + source)
    return kit.pytest("-k", only, *arguments)


def outcomes(run):
    """By adapter, how many results have each verdict and first code."""
    found = {}
    for result, codes in zip(run.results, run.codes, strict=True):
        found.setdefault(result["adapter"], Counter())[" ".join([result["verdict"], *codes[:1]])] += 1
    return found


@pytest.fixture(autouse=True)
def _no_other_plugins(kit, monkeypatch):
    """They would be most of the cost of each run."""
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    monkeypatch.setenv("PYTEST_ADDOPTS", "-p pytest_llm_conformance.plugin")


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(running, "_SECONDS_TO_LISTEN", 0.1)
    monkeypatch.setattr(running, "_LONGEST_COOL_DOWN", 0.3)


def test_the_starter_is_a_relay_that_passes_every_case(kit):
    assert kit.command("init", "--gateway").status == 0
    done = kit.pytest("test_conformance.py")
    assert set(done.verdicts) == {"pass"}
    assert len(done.results) > 100
    assert {result["kind"] for result in done.results} == {"gateway"}


def test_the_example_has_the_fault_that_the_page_names(kit):
    save_examples("docs/gateways.md", kit.path)
    done = kit.pytest("test_gateway.py", "-k", "control/text: or window-full or output-limit/text:")
    assert {result["case"]: codes for result, codes in zip(done.results, done.codes, strict=True)} == {
        "anthropic/control/text": [],
        "anthropic/output-limit/text": [],
        "anthropic/context-overflow/window-full": ["unnoticed"],
    }


def test_right_gateways_of_many_habits_pass(kit):
    source = """
    class Retries(Translator):
        def ask(self, query):
            first = super().ask(query)
            return super().ask(query) if first.is_error or first.ending == "dropped" else first

    class AlwaysStreams(Translator):
        def ask(self, query):
            return super().ask(replace(query, stream=True))

    class NeverStreams(Translator):
        def ask(self, query):
            return super().ask(replace(query, stream=False))

    class Caches(Translator):
        cache = {}
        def answer(self, request):
            return self.cache.get(request.body) or self.cache.setdefault(request.body, super().answer(request))

    class ReplacesThePrompt(Translator):
        def ask(self, query):
            return super().ask(replace(query, model="other", turns=(replace(query.turns[0], text="Hello."),)))

    class RepeatsEarlierRequests(Translator):
        earlier = None
        def ask(self, query):
            if self.earlier:
                assert self.back.read_response(super().ask(self.earlier)).text == "All done."
            self.earlier = replace(query, turns=(replace(query.turns[0], text=query.turns[0].text.upper()),))
            return super().ask(self.earlier)

    @pytest.mark.parametrize(
        "kind", [Retries, AlwaysStreams, NeverStreams, Caches, ReplacesThePrompt, RepeatsEarlierRequests]
    )
    @conformance.gateway("openai-responses", upstream="bedrock", stream="both")
    def translator(kind, upstream):
        with kind(upstream, "openai-responses").serving() as route:
            yield route

    @pytest.mark.parametrize("framing", ["chunked", "close", "gzip"])
    @conformance.gateway("anthropic", stream="both")
    def relays(upstream, framing):
        with relay(upstream, framing) as route:
            yield route

    @conformance.gateway("anthropic", stream="both")
    async def on_the_factorys_loop(upstream):
        async def pipe(reader, writer):
            while data := await reader.read(2**16):
                writer.write(data)
            writer.close()

        async def forward(reader, writer):
            back_reader, back_writer = await asyncio.open_connection(*upstream.root_url[7:].split(":"))
            await asyncio.gather(pipe(reader, back_writer), pipe(back_reader, writer))

        async with await asyncio.start_server(forward, "127.0.0.1", 0) as server:
            yield conformance.Route(f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/")
    """
    found = outcomes(run(kit, source))
    assert len(found) == 10
    assert all(counts == {"pass": 8} for counts in found.values()), found


def test_a_reply_that_is_over_need_not_be_closed_and_any_other_must(kit, monkeypatch):
    monkeypatch.setattr(running.RunningGateway, "_patience", lambda self, has_asked: 2 if has_asked else 30)
    source = """
    @conformance.gateway("anthropic", stream=True)
    def stays_open(upstream):
        with relay(upstream, "open") as route:
            yield route
    """
    done = run(kit, source, only="control/text: or error-in-stream or transport/dropped:")
    assert outcomes(done) == {"stays_open": {"pass": 2, "fail timeout": 1}}


def test_a_case_that_lacks_the_mode_which_the_gateway_asks_for_is_left_out(kit):
    source = """
    class NeverStreams(Translator):
        def ask(self, query):
            return super().ask(replace(query, stream=False))

    @conformance.gateway("openai-chat", upstream="gemini", stream=True)
    def buffers(upstream):
        with NeverStreams(upstream).serving() as route:
            yield route
    """
    done = run(kit, source, only="control/text: or no-final-event:")
    assert done.verdicts == ["pass"]
    assert "Left out 1 case: the gateway asks its upstream in plain mode" in done.output


def test_the_factory_and_its_fixtures_live_once_for_all_cases_and_see_no_real_key(kit, monkeypatch):
    monkeypatch.setenv("MISTRAL_API_KEY", "a-real-key-0123456789")
    source = """
    log = []

    @pytest.fixture
    def resource():
        log.append("fixture")
        yield
        log.append("fixture ends")

    @conformance.gateway("anthropic", stream="both")
    def lasting(resource, upstream, tmp_path, monkeypatch):
        monkeypatch.setenv("OPENAI_API_KEY", "the factory's")
        log.append(subprocess.check_output("echo $MISTRAL_API_KEY", shell=True, text=True).strip())
        def answer(request):
            assert os.environ["OPENAI_API_KEY"] == "the factory's" and tmp_path.is_dir()
            return fetch(upstream, request)
        with serving(answer, front="anthropic") as route:
            yield route
        log.append("gateway ends")

    def test_afterwards():
        assert log == ["fixture", "replay-key", "gateway ends", "fixture ends"]
        assert os.environ["MISTRAL_API_KEY"] == "a-real-key-0123456789"
        assert os.environ.get("OPENAI_API_KEY") not in ("the factory's", "replay-key")
    """
    run(kit, source, only=f"{FEW} or afterwards").process.assert_outcomes(passed=9)


def test_a_gateway_that_cannot_be_judged_gives_one_error_and_no_pass(kit, impatient):
    source = """
    @conformance.gateway("openai-chat")
    def raises(upstream):
        sys.exit("no licence")

    @conformance.gateway("openai-chat")
    def gives_a_url(upstream):
        return upstream.base_url

    @conformance.gateway("openai-chat")
    def has_stopped(upstream):
        with relay(upstream) as route:
            return route

    @conformance.gateway("openai-chat")
    def makes_up_errors(upstream):
        with serving(lambda request: Response.of_json({"error": {"message": "Bad gateway"}}, 502)) as route:
            yield route

    @conformance.gateway("openai-chat", upstream="anthropic")
    def speaks_another_protocol(upstream):
        with serving(lambda request: fetch(upstream, request)) as route:
            yield route

    @conformance.gateway("openai-chat")
    def skips(upstream):
        pytest.skip("no Docker here")
    """
    done = run(kit, source)
    assert outcomes(done) == {
        "raises": {"error factory-failed": 1},
        "gives_a_url": {"error factory-failed": 1},
        "has_stopped": {"error gateway-down": 1},
        "makes_up_errors": {"error no-request": 1},
        "speaks_another_protocol": {"error no-request": 1},
    }
    for words in ("no licence", "not a Route", "POST /chat/completions, which is no model call", "no Docker here"):
        assert words in done.output


def test_a_gateway_that_never_starts_or_answers_is_waited_for_once(kit):
    source = """
    import socket

    @conformance.gateway("openai-chat")
    def never_starts(upstream, tmp_path):
        try:
            while True:
                time.sleep(0.01)
        finally:
            open("cleaned-up", "w").close()

    @conformance.gateway("openai-chat")
    def never_answers(upstream):
        with socket.create_server(("127.0.0.1", 0)) as server:
            yield conformance.Route(f"http://127.0.0.1:{server.getsockname()[1]}/v1")
    """
    done = run(kit, source, "--llm-deadline=0.2")
    assert outcomes(done) == {"never_starts": {"error factory-failed": 1}, "never_answers": {"error gateway-down": 1}}
    assert (kit.path / "cleaned-up").exists()


def test_what_goes_wrong_in_one_case_is_never_a_pass_in_it_or_a_later_one(kit, impatient):
    source = """
    class CoolsDown(Translator):
        refusals, left = 2, 0
        def answer(self, request):
            if self.left:
                self.left -= 1
                return self.error(Fault("No deployment is available."), 502)
            reply = super().answer(request)
            self.left = self.refusals if reply.is_error else 0
            return reply

    class StaysCool(CoolsDown):
        refusals = 10**6

    class Crashes(Translator):
        def broken(self, answer, query):
            self.ask = None
            self.front = None

    class RetriesForEver(Translator):
        def ask(self, query):
            while (reply := super().ask(query)).status == 502:
                pass
            return reply

    class TakesNoTools(Translator):
        def answer(self, request):
            return self.error(Fault("No tools."), 400) if b"tools" in request.body else super().answer(request)

    @pytest.mark.filterwarnings("ignore")
    @pytest.mark.parametrize("kind", [CoolsDown, StaysCool, Crashes, RetriesForEver, TakesNoTools])
    @conformance.gateway("openai-chat", upstream="ollama")
    def g(upstream, kind):
        with kind(upstream).serving() as route:
            yield route
    """
    done = run(kit, source, only=f"{FEW} or control/tool-call")
    assert outcomes(done) == {
        "g[CoolsDown]": {"pass": 5},
        "g[StaysCool]": {"pass": 4, "error cooling-down": 1},
        "g[Crashes]": {"pass": 3, "error gateway-down": 1},
        "g[RetriesForEver]": {"pass": 4, "fail endless": 1},
        "g[TakesNoTools]": {"pass": 4, "error no-request": 1},
    }
    assert "disable_cooldowns" in done.output
    assert "Note on g[CoolsDown]" in done.output


STACKED = """
    class InventsStops(Translator):
        def broken(self, answer, query):
            return self.reply(replace(answer, stops=(self.front.stop_words["text"],)), query)

    @conformance.gateway("openai-chat", upstream="gemini", stream=True, port=PORT)
    @conformance.gateway("anthropic", upstream="gemini", stream=True, port=PORT)
    @conformance.gateway("anthropic", upstream="ollama", stream=True, port=PORT)
    def routes(upstream):
        assert upstream.base_url == "http://127.0.0.1:PORT"
        chat, claude = InventsStops(upstream), Translator(upstream, "anthropic")
        def answer(request):
            return (claude if request.path.endswith("/messages") else chat).answer(request)
        with serving(answer, front="anthropic") as route:
            yield route
"""


def test_stacked_routes_on_a_fixed_port_share_reports_baselines_and_workers(kit, monkeypatch, pytestconfig):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        source = STACKED.replace("PORT", str(taken.getsockname()[1]))
        assert "cannot open port" in run(kit, source, "--llm-protocol=ollama").output
    done = run(kit, source, "--llm-baseline=known.toml", "--llm-update-baseline", "--llm-html=page.html")
    assert outcomes(done) == {
        "routes[anthropic]": {"pass": 8},
        "routes[openai-chat]": {"pass": 3, "known invented-stop": 1},
    }
    (wrong,) = (result for result in done.results if result["problems"])
    assert [trip["request"].partition(":")[0] for trip in wrong["traffic"]] == ["To the gateway", "To the upstream"]
    assert kit.pytest(wrong["rerun"].split(" ", 1)[1].strip("'")).codes == [["invented-stop"]]
    monkeypatch.setenv("PYTHONPATH", str(pytestconfig.rootpath))
    shared = kit.pytest("-k", FEW, "--llm-baseline=known.toml", "-p", "xdist.plugin", "-n2", fresh=True)
    assert (shared.status, outcomes(shared)) == (0, outcomes(done))


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ('"gemini"', "Unknown front protocol 'gemini'"),
        ('"anthropic", upstream="antropic"', "Did you mean 'anthropic'?"),
        ('"anthropic", port="5055"', "port is '5055'"),
    ],
)
def test_a_wrong_argument_is_named(kit, arguments, words):
    assert words in run(kit, f"\n    @conformance.gateway({arguments})\n    def g(upstream): ...").output


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_ctrl_c_stops_the_gateway_before_its_fixtures(kit):
    source = """
    import socket

    @pytest.fixture
    def resource():
        yield
        print("fixture", file=open("log", "a"), flush=True)

    @conformance.gateway("anthropic")
    def hangs(upstream, resource):
        with socket.create_server(("127.0.0.1", 0)) as server:
            open("started", "w").close()
            yield conformance.Route(f"http://127.0.0.1:{server.getsockname()[1]}")
        print("gateway", file=open("log", "a"), flush=True)
    """
    kit.pytester.makepyfile(f"    import conformance, pytest{source}")
    command = [sys.executable, "-m", "pytest", "-k", FEW]
    with subprocess.Popen(command, cwd=kit.path, stdout=subprocess.DEVNULL, preexec_fn=_take_interrupts) as process:
        while not (kit.path / "started").exists() and process.poll() is None:
            time.sleep(0.05)
        time.sleep(0.2)
        process.send_signal(signal.SIGINT)
    assert (kit.path / "log").read_text().split() == ["gateway", "fixture"]


def _take_interrupts():
    """A job in the background inherits a setting to ignore them."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
