# pytester forgets whatever an inner run imports, so what every run needs is loaded once, here.
import anthropic  # noqa: F401
import jsonschema  # noqa: F401
import openai.resources.chat  # noqa: F401
import pytest
import vcr  # noqa: F401

import conformance.plugin.collection
import conformance.report.saving
import conformance.runner.adapters
import conformance.runner.agents  # noqa: F401
from reference_loop.clients import OpenAIChatClient  # noqa: F401
from tests.running import Kit


@pytest.fixture
def kit(pytester):
    return Kit(pytester)


@pytest.fixture(autouse=True)
def _not_on_github(monkeypatch):
    """An inner run must not write to the summary of the job that runs these tests."""
    monkeypatch.delenv("GITHUB_ACTIONS", raising=False)
    monkeypatch.delenv("GITHUB_STEP_SUMMARY", raising=False)
