"""The CI runner's step summary, which belongs to the outermost run and not to any that its tests start."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

_CLAIM = "LLM_CONFORMANCE_STEP"


@contextmanager
def claim_github_step() -> Iterator[bool]:
    """Whether this run is on GitHub Actions and is the first to ask."""
    step = os.environ.get("GITHUB_STEP_SUMMARY") or os.environ.get("GITHUB_ACTIONS")
    if not step or step == (outer := os.environ.get(_CLAIM)):
        yield False
        return
    os.environ[_CLAIM] = step
    try:
        yield True
    finally:
        os.environ.pop(_CLAIM, None)
        os.environ.update({_CLAIM: outer} if outer else {})
