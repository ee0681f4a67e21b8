"""What a pytest item is to the kit."""

from collections.abc import Iterable
from typing import Any

from conformance.model.result import Key
from conformance.runner.subject import Subject
from conformance.runner.trial import Trial


def trial_of(item: Any) -> Trial | None:
    trial: Trial | None = item.callspec.params.get("llm_trial") if hasattr(item, "callspec") else None
    return trial


def subject_of(item: Any) -> Subject:
    subject: Subject = item.function.llm_subject
    return subject


def adapter_name(item: Any, trial: Trial) -> str:
    """The factory's name, with the ids of any parameters that the user gave it."""
    variant = "-".join(filter(None, (part.strip("-") for part in item.callspec.id.split(trial.blank.label))))
    return factory_name(subject_of(item), item) + (f"[{variant}]" if variant else "")


def factory_name(subject: Subject, node: Any) -> str:
    # Test classes that inherit one factory are different adapters.
    return f"{node.cls.__name__}.{subject.factory.__name__}" if node.cls else subject.name


def keys_of(items: Iterable[Any]) -> set[Key]:
    trials = ((item, trial) for item in items if (trial := trial_of(item)))
    return {(adapter_name(item, trial), trial.blank.case, trial.blank.mode) for item, trial in trials}
