"""A framework that another package declares by entry point."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest

from tests.running import TEXT, skip_without

PROJECT = Path(__file__).parents[2]
EXAMPLE = PROJECT / "examples" / "llama-index"


@pytest.fixture
def site(tmp_path, monkeypatch):
    """A folder of installed packages, which the kit's process sees."""
    (folder := tmp_path / "site").mkdir()
    monkeypatch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
    return folder


def declare(site, name, source):
    (site / f"{name}.py").write_text(dedent(source), encoding="utf-8")
    (info := site / f"{name}-1.0.dist-info").mkdir()
    (info / "METADATA").write_text(f"Name: {name}\nVersion: 1.0\n", encoding="utf-8")
    (info / "entry_points.txt").write_text(f"[llm_conformance.frameworks]\n{name} = {name}:FRAMEWORK", encoding="utf-8")


def test_the_example_package_installs_and_judges_llama_index(kit, site, tmp_path):
    skip_without("llama_index")
    source = shutil.copytree(EXAMPLE, tmp_path / "source")
    build = "from setuptools.build_meta import build_wheel; build_wheel('dist')"
    subprocess.run([sys.executable, "-c", build], cwd=source, check=True, capture_output=True)
    shutil.unpack_archive(next(source.glob("dist/*.whl")), site, "zip")

    run = kit.check("llama-index", "-k", "not sequence/ or long-history-text or silent-server")
    results = {(result["case"].partition("/")[2], result["stream"]): result for result in run.results}
    assert "error" not in run.verdicts
    assert results["control/text", True]["verdict"] == results["control/tool-call", False]["verdict"] == "pass"
    assert {result["verdict"] for result in run.results if result["kind"] == "sequence"} == {"pass"}
    # The provider's reply says that it was cut, but LlamaIndex only carries that along.
    cut = results["output-limit/text", False]
    assert (cut["verdict"], cut["problems"][0]["code"]) == ("fail", "unnoticed")
    assert cut["rerun"].startswith("llm-conformance check llama-index -k ")
    assert "llama-index-llms-openai" in run.report["versions"]


def test_the_page_shows_the_example_as_it_is():
    page = (PROJECT / "docs" / "new-binding.md").read_text(encoding="utf-8")
    example = "".join(
        file.read_text(encoding="utf-8") for file in EXAMPLE.rglob("*") if file.suffix in (".py", ".toml")
    )
    blocks = re.findall(r"```(?:python|toml)\n(.*?)```", page, re.DOTALL)
    assert len(blocks) > 4
    assert [block for block in blocks if block not in example] == []


def test_a_broken_package_stops_only_the_runs_that_name_it(kit, site):
    declare(site, "broken", "import absent_sdk")
    declare(
        site,
        "acme",
        """
        import conformance
        FRAMEWORK = conformance.Framework(
            name="acme", binding="conformance.frameworks.reference.binding:BINDING", offline={"ACME_UPLOADS": "off"}
        )
        """,
    )
    kit.write("""
        @conformance.adapter("openai-chat", framework="acme")
        def mine(endpoint):
            assert os.environ["ACME_UPLOADS"] == "off"
            return build(endpoint)
    """)
    assert kit.check("test_adapters.py", "-k", TEXT).verdicts == ["pass"]
    for name, complaint in (("broken", "at broken:FRAMEWORK, does not load"), ("acme", "acme has no built-in set")):
        run = kit.check(name)
        assert run.status == 2
        assert complaint in run.output
