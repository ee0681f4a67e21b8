"""Ollama's own chat protocol, whose reason is a free string."""

from collections.abc import Iterator

from conformance.model.conversation import Answer
from scripts.catalogue import samples as s
from scripts.catalogue.draft import PLAIN, UNFINISHED, Draft

TITLE = "Ollama /api/chat"
INTRO = """\
A reply is finished when `done` is true, and says why in `done_reason`. That is a free string, and a tool call ends with
`stop` like any text. An error is one string under `error`, in a body or as a line of a stream. By default a local
server shortens a prompt that does not fit and answers as usual, so no client can see that overflow on the wire."""
SOURCE = "ollama/_types.py"
STREAM_SOURCE = "ollama/_client.py"
OVERFLOW = "ollama-input-length"


def drafts() -> Iterator[Draft]:
    yield Draft(
        "not-done",
        UNFINISHED,
        "The body is whole JSON, but `done` is false and there is no reason. The text is only part of an answer.",
        Answer(s.CUT_TEXT),
        condition="transport",
        modes=PLAIN,
    )
