"""One call on a subject, while it is under way. The runner makes it, and the provider's script may wait on it."""

import threading
from collections.abc import Callable

from conformance.model.observation import Reaction
from conformance.model.prompt import Prompt


class Call:
    def __init__(self, prompt: Prompt) -> None:
        self.prompt = prompt
        self.reaction: Reaction | None = None
        self.ended = threading.Event()
        self.has_asked = False
        """Whether a request for this call has reached the provider."""
        self.cancel: Callable[[], object] | None = None
        """Set by the runner while the call can be cancelled, which a sync one never can. Any thread may call it."""
        self.catch_up: Callable[[], object] | None = None
        """Set by a runner that can tell: it returns once the subject has dealt with what it was sent so far."""

    def begin(self) -> None:
        """The runner calls this just before it gives the subject the prompt."""

    def end(self, reaction: Reaction) -> None:
        self.reaction = reaction
        self.ended.set()
