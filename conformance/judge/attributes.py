"""The attributes of an output-limit error, held against what was on the wire."""

from collections.abc import Iterator, Sequence

from conformance.cases.model import Metadata
from conformance.model.observation import MISSING, Reaction, SeenRequest
from conformance.model.result import Problem
from conformance.privacy.masking import excerpt

_HINTS = {
    "model_slug": "Pass the client's own model_slug.",
    "max_tokens": "Pass the budget that went into the request, after any override.",
    "provider_reason": "Pass the provider's raw word, not a translation of it.",
}


def attribute_problems(case: Metadata, reaction: Reaction, requests: Sequence[SeenRequest]) -> Iterator[Problem]:
    # A client with no `model_slug` of its own may name the model as it was given or as it was sent.
    slugs = [reaction.own_model_slug] if reaction.own_model_slug else [case.model, *(r.model for r in requests)]
    accepted: dict[str, Sequence[object]] = {
        "model_slug": [slug for slug in dict.fromkeys(slugs) if slug],
        "max_tokens": requests[-1].budgets if requests else (),
        "provider_reason": case.provider_reasons,
    }
    for name, value in reaction.attributes.items():
        if not _is_right(name, value, accepted[name]):
            wanted = " or ".join(map(repr, accepted[name])) or "a non-empty string"
            actual = "missing" if value == MISSING else repr(value)
            renaming = " A Binding gives other names in `attributes`." if value == MISSING else ""
            yield Problem(
                f"wrong-{name.replace('_', '-')}",
                f"an output-limit error has the wrong {name}",
                excerpt(f"{name} is {actual}, and should be {wanted}."),
                _HINTS[name] + renaming,
            )


def _is_right(name: str, value: object, accepted: Sequence[object]) -> bool:
    if name == "max_tokens":
        return not accepted or (type(value) is int and value in accepted)
    return isinstance(value, str) and (value in accepted if accepted else bool(value.strip()) and value != MISSING)
