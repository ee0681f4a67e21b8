"""Takes out of a history the images that a provider will not accept. Left in, one would fail every later request."""

import re
from collections.abc import Callable

from reference_loop.messages import AssistantMessage, Image, Message, ToolMessage, parts_of

_IN_ITS_PLACE = "[An image was removed: the provider rejected the request that held it.]"
_BAD_REQUEST = (400, 415, 422)
# The key, the account or the server's load is at fault, whatever the message speaks of.
_NOT_THE_REQUEST = (401, 402, 403, 408, 429, 502, 503, 504, 529)
_OF_AN_IMAGE = re.compile(r"(?<![a-z-])(?:images?|vision|multi-?modal|media|mime)(?![a-z-])", re.IGNORECASE)


def remove_rejected_images(history: list[Message], error: Exception) -> bool:
    """Returns whether the user's own images are still in, although the error may be about them.

    A tool's image goes after any rejection, as the tool can be run again. The user's goes only if images are blamed.
    """
    status = _status(error)
    if status in _NOT_THE_REQUEST:
        return False
    if _OF_AN_IMAGE.search(str(error)):
        # If none is new, the provider or the model has changed since the older ones were accepted.
        if not remove_new_images(history):
            _remove_images(history, 0, lambda _: True)
        return False
    if status not in _BAD_REQUEST:
        return False
    return not _remove_images(history, _start_of_new(history), lambda message: isinstance(message, ToolMessage))


def remove_new_images(history: list[Message]) -> bool:
    """Removes the images that came after the latest reply, and returns whether there were any."""
    return _remove_images(history, _start_of_new(history), lambda _: True)


def _start_of_new(history: list[Message]) -> int:
    return max((index for index, message in enumerate(history) if isinstance(message, AssistantMessage)), default=0)


def _remove_images(history: list[Message], start: int, applies: Callable[[Message], bool]) -> bool:
    removed = False
    for index, message in enumerate(history[start:], start):
        parts = parts_of(message.content)
        if applies(message) and any(isinstance(part, Image) for part in parts):
            # A copy, so that the trace keeps the image.
            content = [_IN_ITS_PLACE if isinstance(part, Image) else part for part in parts]
            history[index] = message.model_copy(update={"content": content})
            removed = True
    return removed


def _status(error: Exception) -> object:
    # The classifier compiles its patterns on import, which a run that does not fail need not pay for.
    from reference_loop.classifier.exceptions import provider_answer

    return provider_answer(error)[0] or (error.__cause__ and provider_answer(error.__cause__)[0])
