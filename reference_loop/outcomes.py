"""The ways in which a model call can end."""

from typing import Literal

CompactionReason = Literal["image_count", "request_size"]

Outcome = Literal["ok", "context_overflow", "image_count", "request_size", "output_limit", "incomplete", "passthrough"]
"""`ok` returns a message, `passthrough` raises the provider's own error, and the rest raise a contract error."""
