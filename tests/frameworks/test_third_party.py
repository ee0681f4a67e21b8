"""Other people's provider packages."""

from pathlib import Path

import pytest

from tests.running import skip_without

HERE = Path(__file__).parent
REPAIRS_A_CUT_CALL = ("output-limit/cut-tool-call", True, "call-runnable")
MISSES_A_CUT_STREAM = ("transport/no-final-event", True, "unnoticed")


def assert_fair(run, *faults):
    results = {(result["case"].partition("/")[2], result["stream"]): result for result in run.results}
    assert "error" not in run.verdicts
    controls = [result for result in run.results if result["condition"] == "control" and result["level"] == "core"]
    assert "fail" not in {result["verdict"] for result in controls}
    # Most of these packages set only the provider's raw word.
    assert results["output-limit/text", True]["verdict"] == "pass"
    assert results["incomplete/unknown-reason", True]["verdict"] == "pass"
    for case, stream, code in faults:
        result = results[case, stream]
        assert (result["verdict"], result["problems"][0]["code"]) == ("fail", code)


@pytest.mark.parametrize(
    ("factory", "package", "faults"),
    [
        ("groq", "langchain_groq", [REPAIRS_A_CUT_CALL]),
        (
            "mistral",
            "langchain_mistralai",
            [REPAIRS_A_CUT_CALL, ("context-overflow/mistral-prompt-too-large", False, "wrong-class")],
        ),
        ("ollama", "langchain_ollama", [("context-overflow/ollama-cloud-prompt-too-long", True, "wrong-class")]),
        ("azure", "langchain_openai", [REPAIRS_A_CUT_CALL, ("context-overflow/openai-classic", False, "wrong-class")]),
    ],
)
def test_a_langchain_package_gets_a_fair_run_from_one_factory(kit, factory, package, faults):
    skip_without(package)
    kit.pytester.makepyfile(test_provider=(HERE / "third_party.py").read_text(encoding="utf-8"))
    run = kit.check(f"test_provider.py::{factory}", "-k", "not sequence/")
    assert_fair(run, MISSES_A_CUT_STREAM, *faults)
