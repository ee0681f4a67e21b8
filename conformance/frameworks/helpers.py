"""Public helpers for writing a binding."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from conformance.frameworks import framework_of
from conformance.model.errors import UsageError
from reference_loop.outcomes import Outcome

_Sense = TypeVar("_Sense")

# How a caller who knows the provider reads its stop words, in lower case.
_STOP_WORDS: dict[Outcome, str] = {
    "ok": "stop end_turn stop_sequence tool_calls tool_call tool_use function_call completed complete eos eos_token",
    "output_limit": "length max_tokens max_output_tokens",
    "context_overflow": "model_context_window_exceeded context_exceeded model_length",
    "passthrough": "error failed network_error",
}
_OUTCOME_OF = {word: outcome for outcome, words in _STOP_WORDS.items() for word in words.split()}


def read_stop_word(word: object) -> Outcome:
    """Any word but the known ones still tells the caller that the reply did not end normally."""
    return _OUTCOME_OF.get(str(word).lower(), "incomplete") if word else "ok"


def classes_in(module: object, meanings: Mapping[str, _Sense]) -> dict[type[BaseException], _Sense]:
    """`outcomes` or `kinds`, for the classes that this release has. What it raises in their place is judged too."""
    return {getattr(module, name): meaning for name, meaning in meanings.items() if hasattr(module, name)}


def expecting(wanted: str, fits: Callable[[object], bool]) -> Callable[[object], None]:
    """A `check` that names the right framework for an object of another one."""

    def check(client: object) -> None:
        if not fits(client):
            owner = framework_of(client)
            advice = f' Set framework="{owner}", and return the model itself.' if owner else ""
            raise UsageError(f"The factory gave a {type(client).__name__}, which is not {wanted}.{advice}")

    return check


def expecting_agent(kind: type, description: str) -> Callable[[object], None]:
    def check(agent: object) -> None:
        if not isinstance(agent, kind):
            raise UsageError(f"The factory gave a {type(agent).__name__}, and should give {description}.")

    return check
