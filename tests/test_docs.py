"""The manual's examples run, and its links lead somewhere."""

import inspect
import re
from pathlib import Path

import pytest

import conformance
from scripts import problems

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def save_examples(page, folder):
    """Write out each code block whose first line is a comment with a file name."""
    text = (ROOT / page).read_text(encoding="utf-8")
    for body, name in re.findall(r"^```\w+\n(# (\S+\.\w+)\n.*?)^```", text, re.MULTILINE | re.DOTALL):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(body, encoding="utf-8")


@pytest.mark.parametrize("page", ["README.md", "docs/adapters.md"])
def test_the_first_factory_passes_with_the_example_case(kit, page):
    save_examples(page, kit.path)
    save_examples("docs/cases.md", kit.path)
    run = kit.pytest("test_conformance.py", "--llm-cases=cases", "-k", "acme or control/text:")
    assert run.verdicts == ["pass"] * 4


def test_the_in_house_example_has_the_faults_that_the_page_names(kit):
    save_examples("docs/adapters.md", kit.path)
    verdicts = {r["case"].partition("/")[2]: r["verdict"] for r in kit.pytest("test_in_house.py").results}
    assert verdicts["control/text"] == verdicts["output-limit/text"] == "pass"
    assert verdicts["context-overflow/openai-classic"] == "pass"
    assert verdicts["incomplete/content-filter"] == verdicts["request-size/nginx-413"] == "fail"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    for target, anchor in re.findall(r"\]\((?!<?https?:)([^)#\s]*)#?([^)\s]*)\)", page.read_text(encoding="utf-8")):
        file = page.parent / target if target else page
        assert file.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", file.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_the_page_of_problems_is_current():
    assert problems.PAGE.read_text(encoding="utf-8") == problems.page(), "Run: python -m scripts.problems"


def test_the_api_reference_has_every_public_name_and_argument():
    page = (ROOT / "docs/api.md").read_text(encoding="utf-8")
    names = set(conformance.__all__)
    for name in ("adapter", "agent", "gateway", "Route", "Binding", "AgentBinding", "AgentEndpoint", "Prompt", "Reply"):
        names |= set(inspect.signature(getattr(conformance, name)).parameters)
    assert [name for name in sorted(names) if f"`{name}`" not in page] == []


def test_the_example_sequence_runs(kit):
    save_examples("README.md", kit.path)
    save_examples("docs/sequences.md", kit.path)
    assert kit.pytest("--llm-cases=cases", "-k", "busy-then-cut").verdicts == ["pass", "pass"]
