"""What a project sets up for its other tests changes no verdict."""

import sys

from tests.running import TEXT, skip_without

CUT_CALL = "output-limit/cut-tool-call:plain"


def test_a_case_that_failed_on_any_try_keeps_its_failure(kit):
    skip_without("pytest_rerunfailures")
    kit.write("""
        import itertools
        TRIES = {name: itertools.count() for name in ("client", "skips", "fixture")}

        class Mute(OpenAIChatClient):
            async def generate(self, messages, tools):
                await super().generate(messages, tools)
                return AssistantMessage()

        @pytest.fixture
        def unsteady():
            assert next(TRIES["fixture"])

        @conformance.adapter("openai-chat")
        def client(endpoint):
            return build(endpoint, OpenAIChatClient if next(TRIES["client"]) else Mute)

        @conformance.adapter("openai-chat")
        def fixture(endpoint, unsteady):
            return build(endpoint)

        @conformance.adapter("openai-chat")
        def skips(endpoint):
            return pytest.skip() if next(TRIES["skips"]) else build(endpoint, Mute)
    """)
    run = kit.pytest("-k", TEXT, "-p", "rerunfailures", "--reruns=2")
    assert (run.status, run.verdicts, run.report["complete"]) == (1, ["fail", "error", "fail"], True)
    run.process.assert_outcomes(failed=3)


def test_frozen_time_blocked_sockets_and_http_mocks(kit):
    for package in ("freezegun", "pytest_socket", "respx", "responses"):
        skip_without(package)
    kit.write("""
        import freezegun, httpx, pytest_socket, requests, responses, respx, socket

        @pytest.fixture(autouse=True)
        def for_other_tests():
            with freezegun.freeze_time("2020-01-01"), responses.RequestsMock(False), respx.mock:
                respx.get("http://127.0.0.1:1/token").respond(text="mocked")
                yield

        @conformance.adapter("openai-chat")
        async def mine(endpoint):
            await asyncio.sleep(0.001)
            asyncio.get_running_loop().call_later(0.01, int)
            assert {each.get(endpoint.base_url + "/models").status_code for each in (httpx, requests)} == {200}
            assert httpx.get("http://127.0.0.1:1/token").text == "mocked"
            return build(endpoint)

        def test_still_blocked():
            with pytest.raises(pytest_socket.SocketBlockedError):
                socket.socket()
    """)
    run = kit.pytest("-k", f"{TEXT} or {CUT_CALL} or still", "--disable-socket", fresh=True)
    run.process.assert_outcomes(passed=3)


def test_a_mock_that_starts_at_import_is_named(kit):
    kit.write("""
        import socket

        def refuse(*args, **kwargs):
            raise RuntimeError("no network")

        socket.socket.connect = refuse

        @conformance.adapter("openai-chat")
        def mine(endpoint):
            return build(endpoint)
    """)
    assert "test_adapters replaced socket.connect" in kit.pytest("-k", TEXT, fresh=True).output


def test_pdb_opens_where_the_client_raised_or_else_on_the_result(kit):
    kit.write("""
        class Wrong(OpenAIChatClient):
            async def generate(self, messages, tools):
                await super().generate(messages, tools)
                return self.ending()

        @pytest.mark.parametrize("ending", [lambda: {}["absent"], AssistantMessage])
        @conformance.adapter("openai-chat")
        def mine(endpoint, ending):
            client = build(endpoint, Wrong)
            client.ending = ending
            return client
    """)
    commands = b"up\np messages\nc\np result\nc\n"
    run = kit.pytester.run(sys.executable, "-m", "pytest", "--pdb", "-k", TEXT, stdin=commands)
    run.stdout.fnmatch_lines(["*Pdb*UserMessage(*", "*Pdb*Result(*"])
