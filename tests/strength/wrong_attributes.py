"""Mutants that raise the right error for an output limit, with an attribute from the wrong source."""

from functools import wraps

from reference_loop import OutputTokenLimitError
from tests.strength.mutant import ALL, mutant
from tests.strength.seams import Anthropic, Bedrock, Chat, Gemini, Ollama, Responses


def reports(attribute, *bases):
    """The function gives the attribute's value. It is asked only where a reply came, not for an HTTP error."""

    def register(source):
        @wraps(source)
        async def around(self, ask):
            try:
                return await ask()
            except OutputTokenLimitError as error:
                if error.partial:
                    setattr(error, attribute, source(self, error))
                raise

        return mutant("around", f"wrong-{attribute.replace('_', '-')}", "output-limit", *bases)(around)

    return register


@reports("max_tokens", *ALL)
def reports_usage_as_the_budget(self, error):
    return error.partial.usage.output_tokens or self.max_tokens


@reports("max_tokens", Bedrock)
def reports_its_default_budget(self, error):
    return 4096


@reports("max_tokens", Ollama)
def reports_the_window_as_the_budget(self, error):
    return self.context_window_tokens


@reports("model_slug", Chat, Responses, Anthropic, Gemini)
def reports_the_model_of_the_reply(self, error):
    first = self.seen[0]
    if isinstance(self, Gemini):
        return first.model_version
    return (first.get("response") or first.get("message") or first)["model"]


@reports("provider_reason", Chat, Anthropic)
def always_says_length(self, error):
    return "length"


@reports("provider_reason", Responses)
def reports_the_status_as_the_reason(self, error):
    return "incomplete"


@reports("provider_reason", Gemini)
def prints_the_enum(self, error):
    return str(self.seen[-1].candidates[0].finish_reason)


@reports("provider_reason", Gemini)
def lowers_the_case_of_the_reason(self, error):
    return error.provider_reason.lower()


@reports("model_slug", Bedrock)
def strips_the_vendor_from_the_model(self, error):
    return self.model_slug.partition(".")[2]


@reports("model_slug", Ollama)
def strips_the_tag_from_the_model(self, error):
    return self.model_slug.partition(":")[0]


@reports("model_slug", Chat)
def strips_the_route_from_the_model(self, error):
    return self.model_slug.rpartition("/")[2]
