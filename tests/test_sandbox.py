"""Whatever an adapter does costs only its own case, and it sees neither the user's keys nor the network."""

import socket

import pytest

from tests.running import CUT, TEXT, skip_without

HANGS = {
    "an await": "await asyncio.Event().wait()",
    "a blocked loop": "time.sleep(600)",
    "a spin": "while True: pass",
    "swallowed cancellation": "await stubborn()",
    "a stuck pool": "await asyncio.to_thread(time.sleep, 600)",
}


@pytest.fixture
def other_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        yield listener


def was_reached(listener):
    try:
        listener.accept()[0].close()
    except BlockingIOError:
        return False
    return True


def test_hung_adapters_fail_at_the_deadline_and_the_run_ends(kit):
    classes = "".join(
        f"""
class Hung{number}(OpenAIChatClient):
    async def generate(self, messages, tools):
        await super().generate(messages, tools)
        {line}

@conformance.adapter("openai-chat")
def hung_{number}(endpoint):
    return build(endpoint, Hung{number})
"""
        for number, line in enumerate(HANGS.values())
    )
    kit.write(f"""
async def stubborn():
    while True:
        try:
            await asyncio.sleep(600)
        except BaseException:
            pass
{classes}
@conformance.adapter("openai-chat", framework=conformance.Binding(call=lambda client, prompt: time.sleep(600)))
def hung_sync(endpoint):
    return object()

@conformance.adapter("openai-chat")
def sound(endpoint):
    return build(endpoint)
""")
    run = kit.check("test_adapters.py", "-k", TEXT, "--deadline", "1.5")
    assert run.status == 1
    assert run.codes == [["timeout"]] * 6 + [[]]
    assert all("at test_adapters.py:" in result["happened"] for result in run.results[:-1])


@pytest.mark.parametrize("workers", [[], ["-n", "1"]])
def test_a_case_that_would_take_the_process_is_named_and_the_rest_still_run(kit, workers):
    kit.write("""
        import ctypes, re

        @conformance.adapter("openai-chat")
        def aborts(endpoint):
            os.abort()

        @conformance.adapter("openai-chat")
        def crashes(endpoint):
            ctypes.string_at(0)

        @conformance.adapter("openai-chat")
        def first(endpoint):
            return build(endpoint)

        @conformance.adapter("openai-chat")
        def quits(endpoint):
            os._exit(0)

        @conformance.adapter("openai-chat")
        def runaway(endpoint):
            re.match("(a+)+$", "a" * 80 + "!")

        @conformance.adapter("openai-chat")
        def sound(endpoint):
            return build(endpoint)

        @pytest.fixture(autouse=True)
        def short_deadline_for_the_runaway(request, monkeypatch):
            if "runaway" in request.node.name:
                monkeypatch.setattr(signal, "setitimer", lambda which, first, *rest: SET(which, min(first, 0.6), *rest))

        import signal
        SET = signal.setitimer
    """)
    run = kit.check("test_adapters.py", "-k", TEXT, *workers)
    assert (run.status, run.codes) == (2, [["timeout"], ["timeout"], [], ["factory-failed"], ["timeout"], []])
    named = [reason.split()[0] for reason in run.report["interruptions"]]
    assert named == [f"{name}[openai-chat/{TEXT}]" for name in ("aborts", "crashes", "quits", "runaway")]
    assert "at test_adapters.py:" in run.results[4]["happened"]


def test_a_leaked_thread_does_not_keep_pytest_from_exiting(kit):
    kit.write("""
        @conformance.adapter("openai-chat")
        def leaky(endpoint):
            threading.Thread(target=time.sleep, args=(600,), daemon=False).start()
            return build(endpoint)
    """)
    result = kit.pytester.runpytest_subprocess("-k", TEXT, timeout=120)
    assert result.ret == 0
    result.assert_outcomes(passed=1)


@pytest.mark.parametrize(
    "contact",
    [
        "socket.create_connection(ADDRESS)",
        "await asyncio.open_connection(*ADDRESS)",
        "await asyncio.to_thread(socket.create_connection, ADDRESS)",
        "thread = threading.Thread(target=lambda: quietly(ADDRESS)); thread.start(); thread.join()",
        "POOL.submit(socket.create_connection, ADDRESS).result()",
    ],
)
def test_a_connection_elsewhere_is_blocked_and_fails_the_case(kit, other_port, contact):
    kit.write(f"""
        import concurrent.futures, contextlib, socket
        ADDRESS = {other_port.getsockname()}
        POOL = concurrent.futures.ThreadPoolExecutor(1)
        POOL.submit(int).result()

        def quietly(address):
            with contextlib.suppress(OSError):
                socket.create_connection(address)

        @conformance.adapter("openai-chat")
        async def chatty(endpoint):
            with contextlib.suppress(OSError):
                {contact}
            return build(endpoint)
    """)
    run = kit.pytest("-k", TEXT)
    assert (run.verdicts, run.codes) == (["fail"], [["network"]])
    assert not was_reached(other_port)


def test_the_guard_outlives_an_abandoned_case_and_spares_other_tests(kit, other_port):
    kit.write(f"""
        import socket
        ADDRESS = {other_port.getsockname()}
        go, tried, outcome = threading.Event(), threading.Event(), []

        def connect_late():
            go.wait()
            try:
                socket.create_connection(ADDRESS).close()
            except OSError as error:
                outcome.append(str(error))
            tried.set()

        @conformance.adapter("openai-chat")
        def hung(endpoint):
            threading.Thread(target=connect_late).start()
            go.wait()

        def test_unrelated():
            go.set()
            assert tried.wait(30) and "blocked" in outcome[0]
            socket.create_connection(ADDRESS).close()
    """)
    run = kit.pytest("-k", f"{TEXT} or unrelated", "--llm-deadline=0.3")
    run.process.assert_outcomes(failed=1, passed=1)
    assert run.codes == [["timeout"]]
    assert [was_reached(other_port), was_reached(other_port)] == [True, False]


def test_a_url_expires_with_its_case(kit):
    kit.write("""
        clients = []

        @conformance.adapter("openai-chat")
        def cached(endpoint):
            clients.append(endpoint.base_url)
            return build(endpoint, base_url=clients[0])
    """)
    run = kit.pytest("-k", f"{TEXT} or {CUT}")
    assert run.codes == [[], ["no-request"]]
    assert "build the client in the factory" in run.output


def test_keys_and_proxies_are_hidden_during_a_case_only(kit, monkeypatch, other_port):
    real = {
        "OPENAI_API_KEY": "real-openai-value",
        "ACME_API_KEY": "real-acme-value",
        "HF_TOKEN": "real-hub-value",
        "http_proxy": "http://{}:{}".format(*other_port.getsockname()),
    }
    for name, value in real.items():
        monkeypatch.setenv(name, value)
    kit.write(f"""
        REAL = {real}
        BEFORE, START = dict(os.environ), threading.Thread.start

        @conformance.adapter("openai-chat")
        def from_environment(endpoint, monkeypatch):
            assert not set(REAL.values()) & set(os.environ.values())
            monkeypatch.setenv("OPENAI_API_KEY", "mine")
            return build(endpoint, base_url=None, api_key=None)

        def test_unrelated():
            assert {{**os.environ, "PYTEST_CURRENT_TEST": ""}} == {{**BEFORE, "PYTEST_CURRENT_TEST": ""}}
            assert threading.Thread.start is START
    """)
    kit.pytest("-k", f"{TEXT} or unrelated").process.assert_outcomes(passed=2)
    assert not was_reached(other_port)


def test_the_users_cloud_settings_do_not_lead_a_client_astray(kit, monkeypatch):
    skip_without("botocore")
    for name in ("AWS_USE_FIPS_ENDPOINT", "AWS_USE_DUALSTACK_ENDPOINT"):
        monkeypatch.setenv(name, "true")
    kit.write("""
        from reference_loop.clients import BedrockClient

        @conformance.adapter("bedrock")
        def mine(endpoint):
            return build(endpoint, BedrockClient)
    """)
    assert kit.pytest("-k", TEXT).verdicts == ["pass"]


def test_a_key_that_was_read_at_import_is_masked_in_the_output(kit, monkeypatch):
    monkeypatch.setenv("ACME_API_KEY", "plain-looking-value")
    kit.write("""
        KEY = os.environ["ACME_API_KEY"]

        @conformance.adapter("openai-chat")
        def talkative(endpoint):
            raise ValueError(f"bad key {KEY}")
    """)
    run = kit.pytest("-k", TEXT)
    assert "bad key REDACTED" in run.output
    assert "plain-looking-value" not in run.output + str(run.report)


def test_clients_that_are_never_closed_make_no_noise(kit):
    kit.write("""
        import gc, openai

        async def first_chunk(client, prompt):
            stream = await client.chat.completions.create(model="m", messages=prompt.messages, stream=True)
            await anext(stream)
            raise RuntimeError("left open")

        @conformance.adapter("openai-chat", stream=True, framework=conformance.Binding(call=first_chunk))
        def unclosed(endpoint):
            return openai.AsyncOpenAI()

        def test_unrelated():
            gc.collect()
    """)
    run = kit.pytest("-k", "/passthrough/ or /transport/ or unrelated", "-W", "error", fresh=True)
    assert run.status == 0
    assert len(run.results) > 20
    assert "Event loop is closed" not in run.output


def test_a_cached_function_leaves_other_tests_the_real_environment(kit, monkeypatch):
    real = {"DB_PASSWORD": "real-database-value", "OPENAI_API_KEY": "real-openai-value"}
    for name, value in real.items():
        monkeypatch.setenv(name, value)
    kit.write(f"""
        import functools
        NAMES = [*{list(real)}, "SSL_CERT_FILE", "OPENAI_BASE_URL", "https_proxy"]
        BEFORE, by_hand = [os.environ.get(name) for name in NAMES], {{}}

        @functools.cache
        def settings():
            return [os.environ.get(name) for name in NAMES]

        @conformance.adapter("openai-chat")
        def mine(endpoint):
            by_hand.update(os.environ)
            assert settings()[1] == endpoint.api_key
            return build(endpoint)

        def test_later():
            assert settings() == BEFORE
            assert [by_hand.get(name) for name in ("DB_PASSWORD", "SSL_CERT_FILE")] == [BEFORE[0], BEFORE[2]]
    """)
    kit.pytest("-k", f"{TEXT} or later").process.assert_outcomes(passed=2)


def test_check_masks_keys_before_it_imports_a_file(kit, monkeypatch):
    monkeypatch.setenv("ACME_API_KEY", "real-acme-value")
    monkeypatch.setenv("DB_PASSWORD", "real-database-value")
    (kit.path / ".env").write_bytes(b"\xef\xbb\xbfexport GROQ_API_KEY='real-groq-value'\r\nDB_HOST=here\r\n")
    kit.write("""
        os.environ.setdefault("GROQ_API_KEY", "real-groq-value")
        AT_IMPORT = [os.environ.get(name) for name in ("ACME_API_KEY", "GROQ_API_KEY", "DB_PASSWORD", "DB_HOST")]

        @conformance.adapter("openai-chat")
        def mine(endpoint):
            assert AT_IMPORT == [endpoint.api_key, endpoint.api_key, "real-database-value", None]
            return build(endpoint)
    """)
    assert kit.check("test_adapters.py", "-k", TEXT).verdicts == ["pass"]


def test_children_and_uvloop_reach_only_the_replay_server(kit, other_port):
    skip_without("uvloop")
    address = "{}:{}".format(*other_port.getsockname())
    kit.write(f"""
        import httpx, subprocess
        GET = "import sys, urllib.request as r; r.urlopen(sys.argv[1], timeout=5)"

        def get(url, **settings):
            return subprocess.run([sys.executable, "-c", GET, url], capture_output=True, **settings).returncode

        @conformance.adapter("openai-chat")
        def child(endpoint):
            get("http://{address}/")
            return build(endpoint)

        @conformance.adapter("openai-chat")
        def child_of_a_shell(endpoint):
            os.system(f'{{sys.executable}} -c "{{GET}}" https://{address}/')
            return build(endpoint)

        @conformance.adapter("openai-chat")
        def child_with_its_own_environment(endpoint):
            get("http://{address}/", env={{}})
            return build(endpoint)

        @conformance.adapter("openai-chat")
        def on_uvloop(endpoint):
            import uvloop
            uvloop.run(httpx.AsyncClient().get("http://{address}/"))
            return build(endpoint)

        @conformance.adapter("openai-chat")
        def sound(endpoint):
            assert get(endpoint.base_url + "/models") == 0
            assert httpx.get(endpoint.base_url + "/models", proxy=os.environ["http_proxy"], trust_env=False).is_success
            return build(endpoint)
    """)
    run = kit.pytest("-k", TEXT, fresh=True)
    assert run.codes == [["network"]] * 4 + [[]]
    assert not was_reached(other_port)
