"""The four errors of the contract."""

import copy
import pickle

import pytest

from reference_loop import (
    AssistantMessage,
    CompactionRequiredError,
    ContextOverflowError,
    IncompleteResponseError,
    OutputTokenLimitError,
    ToolCall,
)
from reference_loop.classify import ProviderError, raise_for_error

PARTIAL = AssistantMessage(content="Half", tool_calls=[ToolCall(id="a", name="write", arguments='{"pa')])
ADVICE = {
    ContextOverflowError("Too long.", partial=PARTIAL): "Too long. Shorten or summarise",
    CompactionRequiredError("Too many", reason="image_count"): "fewer images",
    CompactionRequiredError(reason="request_size"): "fewer bytes",
    OutputTokenLimitError(model_slug="m", max_tokens=9, provider_reason="length", partial=PARTIAL): (
        "m used up its budget of 9 output tokens (length). Raise max_tokens"
    ),
    IncompleteResponseError("Filtered", provider_reason="SAFETY", partial=PARTIAL): "Filtered. Change the request",
}


@pytest.mark.parametrize("error", ADVICE, ids=lambda error: type(error).__name__)
class TestEachError:
    def test_says_what_to_do(self, error):
        assert ADVICE[error] in str(error)

    def test_derives_from_exception_alone(self, error):
        assert type(error).__bases__ == (Exception,)

    @pytest.mark.parametrize("clone", [copy.copy, copy.deepcopy, lambda error: pickle.loads(pickle.dumps(error))])
    def test_survives_copying_and_pickling(self, error, clone):
        twin = clone(error)
        assert (type(twin), twin.args, str(twin), vars(twin)) == (type(error), error.args, str(error), vars(error))


@pytest.mark.parametrize(
    ("status", "message", "expected"),
    [
        (400, "prompt is too long: 210000 tokens > 200000 maximum", ContextOverflowError),
        (413, "Request Entity Too Large", CompactionRequiredError),
        (400, "Output blocked by content filtering policy", IncompleteResponseError),
    ],
)
def test_the_providers_error_is_the_cause(status, message, expected):
    original = ProviderError(message, status=status)
    with pytest.raises(expected, match=message) as caught:
        raise_for_error(original, model_slug="m", max_tokens=9)
    assert caught.value.__cause__ is original
