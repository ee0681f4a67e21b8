"""The plugin as an adapter's author meets it."""

import shlex

import pytest

from conformance.cases.catalogue import SHIPPED
from tests.running import CUT, TEXT

NO_LENGTH_BRANCH = """
    class Careless(OpenAIChatClient):
        async def generate(self, messages, tools):
            try:
                return await super().generate(messages, tools)
            except OutputTokenLimitError:
                return AssistantMessage(content="half")

    @conformance.adapter("openai-chat", stream="both")
    def careless(endpoint):
        return build(endpoint, Careless)
"""


def sound(arguments='"openai-chat"', parameters="endpoint"):
    return f"@conformance.adapter({arguments})\ndef mine({parameters}):\n    return build(endpoint)\n"


def test_one_missing_branch_is_one_finding_that_explains_itself(kit):
    kit.write(NO_LENGTH_BRANCH)
    run = kit.pytest("-k", "/output-limit/")
    summary = run.output.partition("LLM conformance")[2]
    assert run.verdicts.count("fail") > 10
    assert summary.count("FAIL careless") == 1
    for part in ("; core, from openai", "stop reason length", "raise OutputTokenLimitError", "returned text 'half'"):
        assert part in summary
    assert "hint:" in summary
    assert "execution.py" not in run.output


def test_the_rerun_command_runs_just_that_case(kit):
    kit.write(NO_LENGTH_BRANCH)
    [first] = kit.pytest("-k", CUT).results
    program, *arguments = shlex.split(first["rerun"])
    assert (program, arguments) == ("pytest", [f"test_adapters.py::careless[openai-chat/{CUT}]"])
    assert kit.pytest(*arguments).results == [first]


def test_a_failed_text_control_leads_the_summary(kit):
    kit.write("""
        class Mute(OpenAIChatClient):
            async def generate(self, messages, tools):
                await super().generate(messages, tools)
                return AssistantMessage()

        @conformance.adapter("openai-chat")
        def mute(endpoint):
            return build(endpoint, Mute)
    """)
    summary = kit.pytest("-k", "/control/").output.partition("LLM conformance")[2].splitlines()
    assert "text control failed" in summary[2]


def test_factories_of_every_shape(kit):
    kit.pytester.makeini("[pytest]\nasyncio_mode = auto\nasyncio_default_fixture_loop_scope = function")
    kit.write("""
        import anyio, sqlite3
        log = []

        @pytest.fixture
        async def budget():
            return 77

        @pytest.fixture(params=["a", "b"])
        def model(request):
            return request.param

        @conformance.adapter("openai-chat")
        def with_fixtures(budget, endpoint: conformance.Endpoint, model, unused=1):
            return build(endpoint, model=model, max_tokens=budget)

        @conformance.adapter("openai-chat")
        def yields(ep):
            database = sqlite3.connect(":memory:")
            yield build(ep, model=asyncio.run(asyncio.sleep(0, "own-loop")))
            database.close()
            log.append("sync")

        @conformance.adapter("openai-chat")
        async def yields_async(endpoint):
            async with anyio.create_task_group(), build(endpoint) as client:
                yield client
            log.append("async")

        class TestGroup:
            @conformance.adapter("openai-chat")
            async def method(self, endpoint):
                return build(endpoint)

        def test_teardown_ran():
            assert log == ["sync", "async"]
    """)
    run = kit.pytest("-k", f"{CUT} or teardown")
    run.process.assert_outcomes(passed=6)
    names = ["TestGroup.method", "with_fixtures[a]", "with_fixtures[b]", "yields", "yields_async"]
    assert [result["adapter"] for result in run.results] == names


def test_decorators_stack(kit):
    kit.write("""
        from reference_loop.clients import AnthropicClient

        @conformance.adapter("anthropic")
        @conformance.adapter("openai-chat")
        def either(endpoint):
            return build(endpoint, AnthropicClient if endpoint.protocol == "anthropic" else OpenAIChatClient)
    """)
    assert kit.pytest("-k", TEXT).verdicts == ["pass", "pass"]


def test_an_adapter_that_two_modules_import_runs_once(kit):
    kit.write(sound(), name="adapters")
    kit.pytester.makepyfile(test_a="from adapters import mine", test_b="from adapters import mine")
    kit.pytest("-k", TEXT).process.assert_outcomes(passed=1)


def test_classes_that_inherit_a_factory_are_each_judged(kit):
    kit.write("""
        class Base:
            @conformance.adapter("openai-chat")
            def client(self, endpoint):
                return self.make(endpoint)

        class TestSound(Base):
            make = staticmethod(build)

        class TestWrong(Base):
            make = staticmethod(lambda endpoint: object())
    """)
    verdicts = {result["adapter"]: result["verdict"] for result in kit.pytest("-k", TEXT).results}
    assert verdicts == {"TestSound.client": "pass", "TestWrong.client": "error"}


def test_several_node_ids_of_one_adapter_all_run(kit):
    kit.write(sound())
    run = kit.pytest(*(f"test_adapters.py::mine[openai-chat/{case}]" for case in (TEXT, CUT)))
    assert run.verdicts == ["pass", "pass"]


def test_an_own_case_for_the_other_mode_is_named_as_left_out(kit):
    kit.write(sound())
    text = (SHIPPED / "openai-chat/control/text.stream.yaml").read_text(encoding="utf-8")
    (kit.pytester.mkdir("cases") / "own.yaml").write_text(text.replace("control/text", "control/own"), encoding="utf-8")
    assert "needs stream=True" in kit.pytest("--llm-cases=cases", "-k", TEXT).output


def test_it_works_while_pytest_recording_blocks_the_network(kit):
    kit.write(sound())
    assert kit.pytest("-k", TEXT, "--block-network").verdicts == ["pass"]


@pytest.mark.parametrize("mark", ["vcr", "block_network", "asyncio", "anyio"])
def test_a_mark_that_is_meant_for_the_other_tests_of_the_module_changes_nothing(kit, mark):
    kit.write(f"pytestmark = pytest.mark.{mark}\n{sound()}")
    assert kit.pytest("-k", TEXT, "-W", "error::pytest.PytestWarning").verdicts == ["pass"]


def test_providers_leaves_out_other_wordings_and_keeps_the_standard_cases(kit):
    kit.write(sound('"openai-chat", providers=["vLLM"], without=["images"]'))
    run = kit.pytest()
    ran, left_out = {r["case"] for r in run.results}, {s["case"]: s["reason"] for s in run.report["skipped"]}
    assert {"openai-chat/output-limit/text", "openai-chat/request-size/nginx-413"} <= ran
    assert any(case.startswith("openai-chat/context-overflow/vllm") for case in ran)
    assert left_out["openai-chat/context-overflow/openai-classic"] == "another provider's wording"
    assert "needs images" in left_out.values()
    assert not any("image-count" in case for case in ran)


def test_listings_are_answered_and_other_side_requests_are_mentioned(kit):
    kit.write("""
        import openai

        @conformance.adapter("openai-chat")
        def curious(endpoint):
            with openai.OpenAI() as sdk:
                assert [model.id for model in sdk.models.list()] == [endpoint.model]
                with pytest.raises(openai.NotFoundError):
                    sdk.post("/tokenize", cast_to=object)
            return build(endpoint)
    """)
    run = kit.pytest("-k", CUT)
    assert run.verdicts == ["pass"]
    assert "POST /v1/tokenize" in run.output


def test_the_vcr_transport_serves_a_hard_coded_host(kit):
    kit.write("""
        import socket
        with socket.create_server(("127.0.0.1", 0)) as unused:
            URL = "http://127.0.0.1:%d/v1" % unused.getsockname()[1]

        @conformance.adapter("openai-chat", stream="both", transport="vcr", providers=["openai"])
        def patched(endpoint):
            return build(endpoint, base_url=URL)

        @conformance.adapter("openai-chat")
        def unpatched(endpoint):
            return build(endpoint, base_url=URL, max_retries=0)
    """)
    run = kit.pytest("-k", f"not unpatched or {TEXT}")
    assert len(run.results) > 50
    assert set(run.verdicts[:-1]) == {"pass"}
    assert run.codes[-1] == ["no-request", "network"]
    assert 'transport="vcr"' in run.output
    assert "needs a real socket" in {skip["reason"] for skip in run.report["skipped"]}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ('"openai_chat"', "Did you mean 'openai-chat'?"),
        ('"openai-chat", providers=["vlm"]', "Unknown provider 'vlm'"),
        ('"openai-chat", providers=[]', "providers is empty"),
        ('"openai-chat", framework="stirup"', "Unknown framework 'stirup'"),
        ('"openai-chat", without=["sound"]', "Unknown feature 'sound'"),
        ('"openai-chat", transport="tape"', "Unknown transport 'tape'"),
        ('"openai-chat", stream="yes"', 'should be False, True or "both"'),
    ],
)
def test_a_bad_argument_stops_the_run_with_one_message(kit, arguments, message):
    kit.write(sound(arguments))
    run = kit.pytest()
    assert run.status == pytest.ExitCode.INTERRUPTED
    assert message in run.output
    assert "UsageError" not in run.output


def test_a_decorator_with_no_protocol_is_not_silently_dropped(kit):
    kit.write("@conformance.adapter\ndef mine(endpoint): ...\ndef test_other(): ...")
    run = kit.pytest()
    assert run.status != 0
    assert "needs a protocol" in run.output


def test_two_adapters_of_one_name_are_refused(kit):
    kit.write(sound(), name="test_a")
    kit.write(sound(), name="test_b")
    run = kit.pytest()
    assert run.status != 0
    assert "Rename one" in run.output


@pytest.mark.parametrize(
    ("parameters", "body", "code", "message"),
    [
        ("endpoint", "raise KeyError('region')", "factory-failed", "KeyError: 'region' (at test_adapters.py:"),
        ("endpoint", "sys.exit(3)", "factory-failed", "SystemExit"),
        ("endpoint", "yield build(endpoint); 1 / 0", "factory-failed", "Closing the adapter raised ZeroDivision"),
        ("endpoint, absent", "pass", "factory-failed", "'absent', which does not exist"),
        ("endpoint", "build(endpoint)", "wrong-framework", "gave None"),
        ("endpoint", "return object()", "wrong-framework", "no `generate(messages, tools)`"),
    ],
)
def test_a_case_that_cannot_be_judged_is_an_error(kit, parameters, body, code, message):
    kit.write(f'@conformance.adapter("openai-chat")\ndef mine({parameters}):\n    {body}')
    run = kit.pytest("-k", "openai-auth")
    assert (run.status, run.verdicts, run.codes) == (1, ["error"], [[code]])
    assert message in run.output


def test_a_factory_may_skip(kit):
    kit.write('@conformance.adapter("openai-chat")\ndef mine(endpoint):\n    pytest.importorskip("not_a_package")')
    run = kit.pytest("-k", TEXT)
    run.process.assert_outcomes(skipped=1)
    assert "not_a_package" in run.report["skipped"][0]["reason"]


@pytest.mark.parametrize(("others", "is_green"), [("", False), ("def test_other(): ...", True)])
def test_a_run_of_nothing_but_skipped_cases_is_not_green(kit, others, is_green):
    kit.write(f"pytestmark = pytest.mark.skip\n{sound()}{others}")
    assert (kit.pytest("-k", f"{TEXT} or other").status == 0) == is_green


def test_a_selection_with_no_case_is_not_green_beside_other_tests(kit):
    kit.write(sound() + "def test_other(): ...")
    run = kit.pytest("--llm-protocol=anthropic")
    assert run.status != 0
    assert "No case matches the selection" in run.output


def test_an_unused_plugin_loads_nothing_heavy(kit):
    kit.pytester.makepyfile("""
        import sys

        def test_light():
            assert not {"conformance", "openai", "anthropic", "pydantic", "vcr", "yaml"} & set(sys.modules)
    """)
    result = kit.pytester.runpytest_subprocess("-p", "no:recording", "-p", "no:hypothesispytest")
    result.assert_outcomes(passed=1)
    result.stdout.no_fnmatch_line("*LLM conformance*")
