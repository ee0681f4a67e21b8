"""How a mutant is declared: a correct client, one replaced method, and the problem that the kit must find."""

from dataclasses import dataclass
from functools import partial

import conformance
from tests.strength.raw_chat import RawChatClient
from tests.strength.seams import Anthropic, Bedrock, Chat, Gemini, Ollama, Responses

Raw = RawChatClient
PROTOCOL_OF = {
    Chat: "openai-chat",
    Responses: "openai-responses",
    Anthropic: "anthropic",
    Gemini: "gemini",
    Bedrock: "bedrock",
    Ollama: "ollama",
    Raw: "openai-chat",
}
ALL = (Chat, Responses, Anthropic, Gemini, Bedrock, Ollama)


@dataclass(frozen=True)
class Mutant:
    name: str
    base: type
    client: type
    stream: bool | str
    code: str
    condition: str

    @property
    def modes(self):
        return (False, True) if self.stream == "both" else (self.stream,)


MUTANTS = []


def mutant(seam, code, condition, *bases, stream="both"):
    """The function replaces the method `seam` in each base. It must be caught in each mode, on each protocol."""

    def register(function):
        for base in bases:
            name = f"{function.__name__}_{base.__name__.lower()}"
            MUTANTS.append(Mutant(name, base, type(name, (base,), {seam: function}), stream, code, condition))
        return function

    return register


plain_mutant = partial(mutant, stream=False)
stream_mutant = partial(mutant, stream=True)


def adapter(name, base, client, stream="both"):
    def factory(endpoint):
        settings = ("model", "max_tokens", "context_window_tokens", "base_url", "api_key", "stream", "timeout")
        retries = {} if base is Raw else {"max_retries": 0}
        return client(**{setting: getattr(endpoint, setting) for setting in settings}, **retries)

    factory.__name__ = factory.__qualname__ = name
    return conformance.adapter(PROTOCOL_OF[base], stream=stream)(factory)
