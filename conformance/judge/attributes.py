"""The attributes of an output-limit error, held against what was on the wire."""

from collections.abc import Iterator, Sequence

from conformance.cases.model import Metadata
from conformance.judge.fairness import WHOLE_CONTRACT, is_promised
from conformance.judge.problems import problem
from conformance.model.observation import MISSING, Promises, Reaction, SeenRequest
from conformance.model.result import Problem


def attribute_problems(
    case: Metadata, reaction: Reaction, requests: Sequence[SeenRequest], promises: Promises = WHOLE_CONTRACT
) -> Iterator[Problem]:
    # A client with no `model_slug` of its own may name the model as it was given or as it was sent.
    slugs = [reaction.own_model_slug] if reaction.own_model_slug else [case.model, *(r.model for r in requests)]
    accepted: dict[str, Sequence[object]] = {
        "model_slug": [slug for slug in dict.fromkeys(slugs) if slug],
        "max_tokens": (requests[-1].budgets or (None,)) if requests else (),
        "provider_reason": case.provider_reasons,
    }
    for name, value in reaction.attributes.items():
        if not _is_right(name, value, accepted[name]):
            wanted = " or ".join(map(repr, accepted[name])) or "a non-empty string"
            actual = "missing" if value == MISSING else repr(value)
            renaming = " A Binding gives other names in `attributes`." if value == MISSING else ""
            message = f"{name} is {actual}, and should be {wanted}."
            code = f"wrong-{name.replace('_', '-')}"
            if accepted[name] == (None,):
                message = f"{name} is {actual}, but the request had no budget."
            yield problem(code, message, promised=is_promised(case, promises, code), advice=renaming)


def _is_right(name: str, value: object, accepted: Sequence[object]) -> bool:
    if name == "max_tokens":
        if accepted == (None,):
            return value in (None, MISSING)
        return not accepted or (type(value) is int and value in accepted)
    return isinstance(value, str) and (value in accepted if accepted else bool(value.strip()) and value != MISSING)
