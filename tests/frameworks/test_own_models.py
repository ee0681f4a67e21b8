"""A user's own factory under `framework=NAME`."""

import json
from importlib.util import find_spec
from textwrap import dedent, indent

import pytest

from conformance.frameworks import FRAMEWORKS
from conformance.frameworks.framework import installed_version
from tests.running import TEXT

# Each relies on the environment of the case for its URL and key.
FACTORIES = {
    "strands": """
        from strands.models.openai import OpenAIModel
        return OpenAIModel(model_id=endpoint.model, stream=endpoint.stream)
    """,
    "pydantic-ai": """
        from pydantic_ai.models.openai import OpenAIChatModel
        return OpenAIChatModel(endpoint.model)
    """,
    "langchain": """
        from langchain_openai import ChatOpenAI
        return ChatOpenAI(model=endpoint.model)
    """,
    "litellm": """
        import functools, litellm
        return functools.partial(litellm.acompletion, model="openai/gpt-4o")
    """,
    "openai-agents": """
        import agents, openai
        return agents.OpenAIChatCompletionsModel(endpoint.model, openai.AsyncOpenAI())
    """,
}

LOG_REQUESTS = """
from conformance.server.provider import Provider

def answer(stage, request, answer=Provider.answer):
    with open("requests.jsonl", "ab") as log:
        log.write(request.body + b"\\n")
    return answer(stage, request)

Provider.answer = answer
"""


def installed(name):
    missing = FRAMEWORKS[name].requirement.complaint() or (name == "langchain" and not find_spec("langchain_openai"))
    return pytest.mark.skipif(bool(missing), reason=f"needs the {name} extra")


each_framework = pytest.mark.parametrize("name", [pytest.param(name, marks=installed(name)) for name in FACTORIES])


def check(kit, name, factory, cases, prelude=""):
    decorator = f'@conformance.adapter("openai-chat", framework="{name}", stream="both")'
    kit.write(f"{prelude}\n{decorator}\ndef mine(endpoint):\n{indent(dedent(factory), '    ')}")
    return kit.check("test_adapters.py", "-k", cases)


@each_framework
def test_images_tools_and_the_schema_reach_the_wire(kit, name):
    cases = "azure-max-images or control/structured or control/tool-call"
    run = check(kit, name, FACTORIES[name], cases, LOG_REQUESTS)
    assert run.verdicts == ["pass"] * 4 + ["gap"] * 2
    bodies = (kit.path / "requests.jsonl").read_text(encoding="utf-8").splitlines()
    for asked, sent in (("pictures", "data:image/png;base64"), ("a title", '"summary"'), ("Save a note", "write_file")):
        requests = [body for body in bodies if asked in body]
        assert all(sent in body for body in requests)
        assert {bool(json.loads(body).get("stream")) for body in requests} == {False, True}


@each_framework
def test_a_client_of_another_framework_is_an_error_that_names_it(kit, name):
    run = check(kit, name, "return build(endpoint)", TEXT)
    assert (run.status, run.codes) == (2, [["wrong-framework"]])
    assert 'Set framework="reference"' in run.output


@pytest.mark.parametrize("name", [pytest.param(name, marks=installed(name)) for name in ("langchain", "openai-agents")])
def test_a_users_model_keeps_its_own_settings(kit, name):
    """The built-in sets pass this case, because they set what the official host would."""
    run = check(kit, name, FACTORIES[name], "no-final-event:stream")
    assert run.codes == [["unnoticed"]]


@pytest.mark.parametrize("name", FACTORIES)
def test_a_release_that_is_too_old_gets_the_install_command(kit, name):
    needed = FRAMEWORKS[name].requirement
    found = kit.path / f"{needed.distribution.replace('-', '_')}-0.0.1.dist-info"
    found.mkdir()
    (found / "METADATA").write_text(f"Name: {needed.distribution}\nVersion: 0.0.1\n", encoding="utf-8")
    run = kit.check(name)
    install = f"pip install 'pytest-llm-conformance[{name}]'"
    complaint = f"llm-conformance: {needed.distribution} 0.0.1 is older than {needed.oldest}. Run: {install}"
    assert (run.status, run.process.errlines) == (2, [complaint])


@pytest.mark.skipif(installed_version("openai-agents") is not None, reason="needs an environment without the SDK")
def test_a_missing_framework_gets_the_install_command(kit):
    for run in (kit.check("openai-agents"), check(kit, "openai-agents", "return None", TEXT)):
        (line,) = run.process.errlines
        assert run.status == 2
        assert line.endswith("is not installed. Run: pip install 'pytest-llm-conformance[openai-agents]'")
