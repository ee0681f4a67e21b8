"""Bodies that came with status 200, where an SDK raises nothing whatever they hold."""

import json
from collections.abc import Mapping

from reference_loop.classify import ProviderError
from reference_loop.clients.draft import Json


def is_plain(headers: Mapping[str, str]) -> bool:
    """Whether the body is one document. Gateways send an error that way even when asked for a stream."""
    return headers.get("content-type", "").lower().startswith(("application/json", "text/html"))


def json_object(content: str | bytes) -> Json:
    try:
        body = json.loads(content)
    except ValueError as error:
        text = content if isinstance(content, str) else content.decode("utf-8", "replace")
        raise ProviderError(f"The reply is not JSON: {text[:200]!r}", body=text) from error
    if not isinstance(body, dict):
        raise ProviderError(f"The reply is not a JSON object: {content[:200]!r}", body=body)
    return body


def reported_error(body: Json) -> ProviderError:
    return ProviderError(f"The provider reported an error: {str(body.get('error') or body)[:1000]}", body=body)
