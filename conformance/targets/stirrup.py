"""Stirrup's own clients, which do not stream."""

import inspect
from typing import Any

from conformance import Endpoint, adapter
from conformance.frameworks import STIRRUP
from conformance.run.subject import requires


def _build(client: Any, endpoint: Endpoint, **settings: object) -> Any:
    # Releases before 0.2 have one number for the budget and the window.
    if "context_window_tokens" in inspect.signature(client).parameters:
        settings["context_window_tokens"] = endpoint.context_window_tokens
    return client(model=endpoint.model, max_tokens=endpoint.max_tokens, api_key=endpoint.api_key, **settings)


@requires(STIRRUP)
@adapter("openai-chat", framework="stirrup")
def stirrup_chat(endpoint: Endpoint) -> Any:
    from stirrup.clients.chat_completions_client import ChatCompletionsClient

    return _build(ChatCompletionsClient, endpoint, base_url=endpoint.base_url, max_retries=0)


@requires(STIRRUP)
@adapter("openai-responses", framework="stirrup")
def stirrup_responses(endpoint: Endpoint) -> Any:
    from stirrup.clients.open_responses_client import OpenResponsesClient

    return _build(OpenResponsesClient, endpoint, base_url=endpoint.base_url, max_retries=0)
