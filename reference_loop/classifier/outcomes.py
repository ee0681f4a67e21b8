"""The ways in which a model call can end."""

from typing import Literal

Outcome = Literal["ok", "context_overflow", "image_count", "request_size", "output_limit", "incomplete", "passthrough"]
"""`passthrough` is any failure that is not about a limit or a stopped reply: a bad key, a rate limit, a cut stream."""
